//! Three cards, one for each class; the chosen one shows off its weapons.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::panels::{CardPick, cards};
use super::{Choices, Go, backdrop};
use crate::games::Context;
use crate::games::royale::content::{Class, Weapon};
use crate::games::royale::rules::MatchSetup;
use crate::games::royale::view::{Expression, Soldier};
use crate::gfx::{Layer, Paint, Viewport};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Dialog, SizeClass, Surface, between, bold, meter, span, top_row};

/// How long each weapon is shown for, in ticks.
const SHOWING: u32 = 70;

pub struct ClassSelect;

fn areas(screen: Rect) -> [Rect; 3] {
    cards(screen, SizeClass::of(screen).pick([(26, 18), (36, 29), (52, 39)]))
}

/// Two bars that compare a weapon with the best there is to pick.
fn meters(weapon: Weapon, width: u16) -> [Line<'static>; 2] {
    let bar = |label, unit: &str, measure: fn(Weapon) -> f32| {
        let all = Class::FAIR.iter().flat_map(|class| &class.stats().weapons);
        let most = all.map(|&other| measure(other)).fold(0.0, f32::max);
        let mut spans = vec![span(format!("  {label:<7}"), Paint::Ash)];
        spans.extend(meter(measure(weapon) / most, width.saturating_sub(19), Paint::Sky));
        spans.push(span(format!(" {:.0}{unit}", measure(weapon)), Paint::Mist));
        Line::from(spans)
    };
    let rate = |weapon: Weapon| {
        let stats = weapon.stats();
        (stats.damage * stats.shots) as f32 / stats.cooldown.as_seconds()
    };
    [bar("Range", " tiles", |weapon| weapon.stats().range), bar("Damage", " a sec", rate)]
}

fn pitch(class: Class) -> [&'static str; 2] {
    match class {
        Class::Support => ["A spread of pellets.", "Get close."],
        Class::Tank => ["Two shots at a time,", "and a shield that tires."],
        Class::Gunner | Class::Boss => ["Fast and accurate.", "Keep your distance."],
    }
}

impl ClassSelect {
    pub fn input(
        &self,
        event: &InputEvent,
        choices: &mut Choices,
        ctx: &mut Context,
    ) -> Option<Go> {
        let selected = Class::FAIR.iter().position(|&class| class == choices.class).unwrap_or(0);
        let CardPick { index, is_chosen: chosen } =
            CardPick::of(event, selected, areas(ctx.area()))?;
        let class = *Class::FAIR.get(index)?;
        if std::mem::replace(&mut choices.class, class) != class || chosen {
            ctx.sounds.play(if chosen { "choose" } else { "move" });
        }
        chosen.then_some(Go::Opening(class))
    }

    pub fn draw(&self, surface: &mut Surface, choices: &Choices, time: Ticks) {
        let screen = surface.area();
        let MatchSetup { arena, options } = &choices.setup;
        backdrop::draw(surface, arena.file.theme, time, |_, _| {});
        let terms = format!("{} · {}", arena.file.title, options.difficulty);
        surface.bar(
            top_row(screen),
            bold("Pick your class", Paint::White),
            span(terms, Paint::Ash),
        );
        for (class, area) in Class::FAIR.into_iter().zip(areas(screen)) {
            Self::draw_card(surface, class, area, choices, time);
        }
        surface.hints(&[("←→", "Move"), ("Enter", "Choose"), ("Esc", "Back"), ("?", "Help")]);
    }

    fn draw_card(surface: &mut Surface, class: Class, area: Rect, choices: &Choices, time: Ticks) {
        let selected = class == choices.class;
        let title = if selected { format!("▶ {class} ◀") } else { class.to_string() };
        let accent = if selected { Paint::Gold } else { Paint::Steel };
        Dialog::at(&title, area).accented(accent).draw(surface);
        let (inner, weapons) = (area.inner(Margin::new(1, 1)), &class.stats().weapons);
        let shown = if selected { (time.frame(SHOWING) + 1) % weapons.len() } else { 1 };
        let beat = time.0 % SHOWING;
        let size = SizeClass::of(surface.area());
        let portrait = Rect { height: size.pick([10, 11, 21]), ..inner };
        surface.picture(Viewport::zoomed(portrait, size.pick([1, 1, 2])), |canvas| {
            canvas.clear(if selected { Paint::Ice } else { Paint::Slate });
            let feet = IVec2::new(canvas.size().x / 2 - 3, canvas.size().y - 1);
            canvas.set_layer(Layer::Terrain);
            canvas.rect(
                feet.with_x(0),
                canvas.size(),
                if selected { Paint::Leaf } else { Paint::Dusk },
            );
            canvas.set_layer(Layer::Actor);
            let soldier = Soldier::new(
                class,
                choices.setup.arena.file.theme.scenery().own,
                weapons.get(shown).copied(),
            );
            let shielding = class.stats().has_shield && (!selected || beat >= 48);
            let fires = selected && (15..48).contains(&beat) && beat % 15 < 5;
            let mood = if fires { Expression::Attacking } else { Expression::Calm };
            let time = if selected { time } else { Ticks::ZERO };
            Soldier { mood, shielding, ..soldier }.draw_portrait(canvas, feet, time);
        });
        let mut lines = Vec::new();
        for (step, &weapon) in weapons.iter().enumerate() {
            let paint = if selected && step == shown { Paint::White } else { Paint::Ash };
            let mark = if step == 0 { "· " } else { "▲ " };
            let name = Line::from(vec![span(mark, Paint::Gold), span(&weapon.art().name, paint)]);
            match size {
                SizeClass::Small => lines.push(name),
                _ => lines
                    .extend([Line::default(), name].into_iter().chain(meters(weapon, inner.width))),
            }
        }
        let paint = if selected { Paint::Sky } else { Paint::Ash };
        lines.push(Line::default());
        lines.extend(pitch(class).map(|words| Line::from(span(words, paint)).centered()));
        surface.lines(between(inner, portrait.height, 0), lines);
    }
}
