//! Three perks after a match of the circuit, of which the player keeps one.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::ladder::{draw_bar, theme_of};
use super::panels::{CardPick, cards};
use super::{Go, backdrop};
use crate::games::royale::content::Perk;
use crate::games::royale::save::SavedCircuit;
use crate::games::royale::view::SPRITES;
use crate::games::{Context, DrawContext};
use crate::gfx::{Layer, Paint, SpriteScale, Stamp};
use crate::input::{InputEvent, Key, PadButton};
use crate::time::Ticks;
use crate::ui::{
    Action, Actions, Dialog, SizeClass, Surface, Turn, between, bold, row, span, wrap,
};

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Take,
    Back,
}

#[derive(Default)]
pub struct PerkChoice {
    selected: usize,
}

fn areas(screen: Rect) -> [Rect; 3] {
    cards(screen, SizeClass::of(screen).pick([(26, 16), (34, 23), (46, 31)]))
}

fn actions() -> Actions<Choice> {
    Actions::new([
        Action::new(Choice::Next, Key::Right, PadButton::Right, "Move").shown_as("←→"),
        Action::choose(Choice::Take, "Take it"),
        Action::back(Choice::Back),
    ])
}

impl PerkChoice {
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let saved = ctx.saves.get::<SavedCircuit>();
        let Some((run, offer)) = saved.0.as_ref().map(|run| (run, run.offer())) else {
            return Some(Go::Circuit);
        };
        let pick = match CardPick::of(event, self.selected, areas(ctx.area())) {
            Some(pick) => pick,
            None => match actions().chosen(ctx.area(), event)? {
                Choice::Next => {
                    CardPick { index: Turn::Forward.index(self.selected, 3), is_chosen: false }
                }
                Choice::Take => CardPick { index: self.selected, is_chosen: true },
                Choice::Back => return Some(Go::Title),
            },
        };
        if std::mem::replace(&mut self.selected, pick.index) != pick.index || pick.is_chosen {
            ctx.sounds.play(if pick.is_chosen { "upgrade" } else { "move" });
        }
        if let Some(&perk) = offer.get(pick.index).filter(|_| pick.is_chosen) {
            run.update(&mut ctx.saves, move |run| run.take(perk));
        }
        pick.is_chosen.then_some(Go::Circuit)
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks, ctx: DrawContext) {
        let (screen, saved) = (surface.area(), ctx.saved::<SavedCircuit>());
        let next = saved.0.as_ref().and_then(|run| Some((run, run.next_round()?)));
        backdrop::draw(surface, next.map(|it| theme_of(it.1)).unwrap_or_default(), time, |_, _| {});
        if let Some((run, round)) = next {
            draw_bar(surface, run, run.class);
            let prompt =
                format!("Take one perk. Next: {}, {}.", round.rival.name, round.twist.name);
            surface.fill(row(screen, 1), Paint::Night);
            surface.centred_text(row(screen, 1), bold(prompt, Paint::Gold));
            for (index, (perk, area)) in run.offer().into_iter().zip(areas(screen)).enumerate() {
                draw_card(surface, area, perk, index == self.selected, time);
            }
        }
        actions().draw(surface);
    }
}

fn draw_card(surface: &mut Surface, area: Rect, perk: Perk, is_selected: bool, time: Ticks) {
    let title = if is_selected { format!("▶ {} ◀", perk.name) } else { perk.name.clone() };
    let dialog =
        Dialog::at(&title, area).accented(if is_selected { Paint::Gold } else { Paint::Steel });
    dialog.draw(surface);
    let size = SizeClass::of(surface.area());
    let picture = Rect { height: size.pick([10, 15, 21]), ..area.inner(Margin::new(1, 1)) };
    surface.fine_picture(picture, |canvas| {
        canvas.clear(if is_selected { Paint::Navy } else { Paint::Dusk });
        canvas.set_layer(Layer::Actor);
        let (icon, detail) =
            (SPRITES.get(&format!("perk_{}", perk.key())), canvas.viewport().detail());
        let bob = IVec2::Y * detail * i32::from(is_selected && time.frame(25) % 2 == 1);
        let scale = SpriteScale::within((size.pick([2, 3, 4]) * detail) as f32);
        scale.stamp(canvas, icon, canvas.size() / 2 - bob, Stamp::CENTRE);
    });
    let words = between(dialog.inner(), picture.height + size.pick([0, 1, 2]), 0);
    let paint = if is_selected { Paint::White } else { Paint::Ash };
    let lines = wrap(&perk.blurb, words.width).into_iter();
    surface.lines(words, lines.map(|line| Line::from(span(line, paint)).centered()));
}
