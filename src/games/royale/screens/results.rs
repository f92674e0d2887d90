//! How the match went, and what to do next.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use strum::VariantArray;

use super::backdrop;
use crate::games::Context;
use crate::games::royale::content::tuning::TUNING;
use crate::games::royale::rules::Difficulty;
use crate::games::royale::screens::play::{Outcome, Play};
use crate::games::royale::view::{Egg, Mood, Soldier, Stance};
use crate::gfx::{Font, Paint, RED_BANDS};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, bold, row, span, thousands};

const PANEL_WIDTH: u16 = 40;
const PANEL_HEIGHT: u16 = 13;
/// The tally takes the rows above the menu.
const TALLY_ROWS: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultsChoice {
    Again,
    ChangeClass,
    Menu,
}

#[derive(Clone, Copy, Debug)]
pub struct Results {
    cursor: Cursor,
    high_score: u32,
    is_new: bool,
}

fn panel(screen: Rect) -> Rect {
    let x = (screen.width * 2 / 3).saturating_sub(PANEL_WIDTH / 2);
    let y = (screen.height * 5 / 9).saturating_sub(PANEL_HEIGHT / 2);
    Rect::new(screen.x + x, screen.y + y, PANEL_WIDTH, PANEL_HEIGHT)
}

fn menu(screen: Rect) -> Menu<ResultsChoice> {
    let inner = panel(screen).inner(Margin::new(1, 1));
    let items = [
        Item::action(ResultsChoice::Again, "Play again"),
        Item::action(ResultsChoice::ChangeClass, "Change class"),
        Item::action(ResultsChoice::Menu, "Menu"),
    ];
    Menu::new(Rect { y: inner.y + TALLY_ROWS, height: inner.height - TALLY_ROWS, ..inner }, items)
}

impl Results {
    /// `is_new` if this match set the high score.
    pub fn new(high_score: u32, is_new: bool) -> Self {
        Self { cursor: Cursor::default(), high_score, is_new }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ResultsChoice> {
        match ctx.menu(&menu(ctx.area()), &mut self.cursor, event)? {
            Reply::Chosen(choice) => Some(choice),
            _ => None,
        }
    }

    pub fn draw(&self, surface: &mut Surface, solo: &Play, time: Ticks) {
        let (screen, snapshot) = (surface.area(), solo.snapshot());
        let (left, all) = (snapshot.fighters.len(), snapshot.everyone().count());
        let (headline, title) = match solo.outcome() {
            Some(Outcome::Won) => ("VICTORY!", "You are the last one standing".to_owned()),
            Some(Outcome::OutOfTime) => ("TIME UP", format!("Time ran out with {left} standing")),
            _ => ("DEFEAT", format!("Eliminated: number {} of {all} overall", left + 1)),
        };
        draw_scene(surface, solo, headline, time);
        let dialog = Dialog::at(&title, panel(screen));
        dialog.draw(surface);
        for (index, (label, value)) in (0..).zip(self.tally(solo)) {
            surface.ends(row(dialog.inner(), index), label, value);
        }
        menu(screen).draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back")]);
    }

    fn tally(&self, solo: &Play) -> [(Line<'static>, Line<'static>); 7] {
        let (player, points) = (solo.player(), &TUNING.points);
        let plain = |label: &'static str, value: String| {
            (span(label, Paint::Mist).into(), span(value, Paint::White).into())
        };
        let earned = |label, count: u32, each: u32| {
            plain(label, format!("{count} × {each:<3} {:>6}", thousands(count * each)))
        };
        let standing = match (solo.is_cheating(), solo.arena().number()) {
            (true, _) => {
                let (found, all) = (solo.view().eggs().len(), Egg::VARIANTS.len());
                plain("No high score. Secrets", format!("{found}/{all}"))
            }
            (false, None) => plain("No high score on this map", String::new()),
            _ if self.is_new => (bold("★ New high score!", Paint::Gold).into(), Line::default()),
            _ => plain("High score", thousands(self.high_score)),
        };
        [
            Default::default(),
            earned("✗ Eliminations", player.eliminations, points.elimination),
            earned("▲ Upgrades", player.upgrades, points.upgrade),
            earned("◆ Armor", player.armors_taken, points.armor),
            match solo.snapshot().settings.difficulty {
                Difficulty::Normal => Default::default(),
                Difficulty::Hardcore => plain("  Hardcore", "× 1.5".to_owned()),
            },
            (bold("Score", Paint::White).into(), bold(thousands(solo.score()), Paint::Gold).into()),
            standing,
        ]
    }
}

fn draw_scene(surface: &mut Surface, solo: &Play, headline: &str, time: Ticks) {
    surface.picture(backdrop::viewport(surface.area()), |canvas| {
        let ground = backdrop::draw(canvas, solo.arena().file.theme, time);
        let (player, won) = (solo.player(), solo.outcome() == Some(Outcome::Won));
        let weapon = won.then(|| player.weapon());
        let soldier = Soldier::new(player.class, solo.view().uniform(player), weapon);
        let feet = IVec2::new(canvas.size().x / 5, ground);
        if won {
            let hop = (libm::sinf(time.as_seconds() * 6.0) * 5.0).max(0.0) as i32;
            backdrop::confetti(canvas, time);
            soldier.draw_portrait(canvas, feet - IVec2::Y * hop, Ticks::ZERO);
        } else {
            let dazed = Soldier { stance: Stance::Sit, mood: Mood::Hurt, ..soldier };
            dazed.draw_portrait(canvas, feet, time);
            backdrop::stars(canvas, feet - IVec2::Y * 19, 6.0, time);
        }
        let bands = (!won).then_some(RED_BANDS);
        backdrop::headline(canvas, headline, IVec2::new(canvas.size().x / 2, 6), Font::Bold, bands);
    });
}
