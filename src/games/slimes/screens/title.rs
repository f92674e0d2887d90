//! The title screen, from which a level is chosen.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::Go;
use super::cover::{
    GROUND, SLIME_BANDS, draw_above_panel, draw_heading, draw_scenery, lettering_scale, panel,
};
use super::level_grid::{GridCell, LINKS, draw_grid};
use crate::games::slimes::content::campaign::{Campaign, stars_to_open};
use crate::games::slimes::rules::Round;
use crate::games::slimes::save::{LEVELS, Progress};
use crate::games::slimes::view::{Art, View, draw_frame, draw_slime_sprite, idle_pose};
use crate::games::sling::hud::is_roomy;
use crate::games::sling::{Preview, preview_size};
use crate::games::{ArcadeScreen, Context};
use crate::gfx::{Canvas, GOLD_BANDS, Paint, Stamp, noise};
use crate::input::{InputEvent, Key, MouseAction, MouseEvent, PadButton};
use crate::time::Ticks;
use crate::ui::{Action, Actions, Nav, Surface, bold, row, span};

#[derive(Clone, Copy)]
enum Wanted {
    Nav(Nav),
    Screen(ArcadeScreen),
}

fn actions() -> Actions<Wanted> {
    Actions::new([
        Action::new(Wanted::Nav(Nav::Right), Key::Right, PadButton::Right, "Move").shown_as("←→↑↓"),
        Action::choose(Wanted::Nav(Nav::Choose), "Choose"),
        Action::new(
            Wanted::Screen(ArcadeScreen::MadeLevels),
            Key::Char('m'),
            PadButton::North,
            "Made levels",
        ),
        Action::new(Wanted::Screen(ArcadeScreen::Help), Key::Char('?'), PadButton::Select, "Help"),
        Action::back(Wanted::Screen(ArcadeScreen::Launcher)),
    ])
}

pub struct Title {
    /// The level that is described, which stays while a link has the focus.
    level: u32,
    focus: GridCell,
    time: Ticks,
    preview: Preview<Round, View>,
}

impl Title {
    pub fn new(level: u32) -> Self {
        Self {
            level,
            focus: GridCell::Level(level),
            time: Ticks::ZERO,
            preview: Preview::default(),
        }
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn tick(&mut self, screen: Rect) -> Option<Go> {
        self.preview.select(self.level, screen);
        self.time.count_up();
        None
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let nav = match actions().chosen(ctx.area(), event) {
            Some(Wanted::Screen(screen)) => return Some(Go::Arcade(screen)),
            Some(Wanted::Nav(nav)) => Some(nav),
            None => Nav::of(event),
        };
        let pointed = match *event {
            InputEvent::Mouse(MouseEvent {
                action: MouseAction::Move | MouseAction::Down(_),
                at,
            }) => GridCell::all().find(|spot| at.is_in(spot.place(ctx.area()))),
            _ => None,
        };
        let digit = match event.pressed_key() {
            Some(Key::Char(digit @ '1'..='9')) => digit.to_digit(10),
            _ => None,
        };
        let typed = digit.map(|digit| GridCell::in_campaign(Campaign::of(self.level), digit - 1));
        let moved = || self.focus.neighbour(nav?, self.level);
        let focus = pointed.or(typed).or_else(moved).unwrap_or(self.focus);
        if std::mem::replace(&mut self.focus, focus) != focus {
            ctx.sounds.play("move");
        }
        if let GridCell::Level(level) = focus {
            self.level = level;
        }
        if nav != Some(Nav::Choose) && !(pointed.is_some() && event.click().is_some()) {
            return None;
        }
        let go = match focus {
            GridCell::Level(level) => {
                ctx.saves.get::<Progress>().is_open(level).then_some(Go::Level(level))
            }
            GridCell::Link(index) => LINKS.get(index).map(|&(_, screen)| Go::Arcade(screen)),
        };
        ctx.sounds.play(if go.is_some() { "choose" } else { "denied" });
        go
    }

    pub fn draw(&self, surface: &mut Surface, progress: &Progress) {
        let (area, panel) = (surface.area(), panel(surface.area()));
        draw_above_panel(surface, |canvas| draw_cover(canvas, self.time));
        surface.fill(Rect { y: panel.y, height: 2, ..area }, Paint::Ink);
        surface.text(row(panel, panel.height - 2), bold("Slime Siege", Paint::Lime));
        draw_grid(surface, self.focus, progress);
        actions().draw(surface);

        let Some(card) = progress.card(self.level) else { return };
        card.draw_strip(surface, panel);
        let missing = stars_to_open(self.level).saturating_sub(progress.stars(LEVELS));
        if !card.standing.is_open {
            let words = format!("Locked: {missing} more stars will open it.");
            surface.bar(row(panel, 1), span(words, Paint::Coral), "");
        } else if card.standing.was_won && card.standing.best.is_none() {
            surface.bar(row(panel, 1), span("Won with Lindsay's help", Paint::Ash), "");
        }
        if is_roomy(area) {
            let picture = Rect::from(((panel.x, panel.y + 2).into(), preview_size(area)));
            self.preview.draw(surface, picture, card.brief.size);
            let below = Rect { y: picture.bottom(), height: 2, ..picture };
            surface.paragraph(below, card.brief.hint, Paint::Mist);
        }
    }
}

/// The slingshot faces a crowd of slimes, under a logo that drips.
fn draw_cover(canvas: &mut Canvas, time: Ticks) {
    let camera = draw_scenery(canvas, time);
    draw_frame(canvas, camera, Vec2::new(9.5, 14.0), GROUND, Stamp::TOP_LEFT);
    let crowd = [
        (32.0, 1.0, false),
        (42.0, 1.5, false),
        (55.0, 2.0, false),
        (67.0, 1.5, true),
        (75.5, 1.0, false),
    ];
    for (who, (x, size, is_explosive)) in (0..).zip(crowd) {
        let (art, feet) = (Art::at(camera.scale() * size), camera.project(Vec2::new(x, GROUND)));
        draw_slime_sprite(
            canvas,
            art,
            feet,
            idle_pose(who, time),
            is_explosive.then_some(time),
            Stamp::TOP_LEFT,
        );
    }

    let scale = lettering_scale(canvas);
    let slime = draw_heading(canvas, "Slime", -18, SLIME_BANDS);
    draw_heading(canvas, "Siege", 18, GOLD_BANDS);
    for (drip, x) in (0..).zip([-13, -6, 1, 12]) {
        let swell = (time.as_seconds() * 0.3 + noise(drip, 3)).fract();
        let top = slime + IVec2::new(x, 3) * scale + IVec2::Y * ((scale + 1) / 2);
        let length = 1 + (swell * 3.0) as i32;
        canvas.rect(top, IVec2::new(1, length) * scale, Paint::Leaf);
        canvas.rect(top + IVec2::Y * length * scale, IVec2::splat(scale), Paint::Lime);
    }
}
