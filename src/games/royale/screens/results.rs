//! How the match went, and what to do next.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use strum::VariantArray;

use super::panels::{draw_standings, side_by_side};
use super::{Go, Play, backdrop};
use crate::games::royale::content::{Difficulty, TUNING};
use crate::games::royale::rules::Outcome;
use crate::games::royale::save::{Progress, Unranked};
use crate::games::royale::view::{Egg, Mood, Soldier, Stance};
use crate::games::{Context, DrawContext};
use crate::gfx::{Paint, RED_BANDS};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{
    Cursor, Dialog, Item, Menu, Reply, SizeClass, Surface, bold, row, span, thousands,
};

const PANEL_WIDTH: u16 = 40;
const PANEL_HEIGHT: u16 = 13;
/// In pixels: left of every panel.
const PORTRAIT_X: i32 = 13;
/// The tally takes the rows above the menu.
const TALLY_ROWS: u16 = 8;

#[derive(Clone, Copy)]
enum Entry {
    Again,
    ChangeClass,
    Menu,
}

pub struct Results {
    pub play: Box<Play>,
    cursor: Cursor,
}

/// For the standings, which a small window leaves out, and for the tally.
fn panels(screen: Rect) -> [Rect; 2] {
    match SizeClass::of(screen) {
        SizeClass::Small => {
            let x = (screen.width * 2 / 3).saturating_sub(PANEL_WIDTH / 2);
            let y = (screen.height * 5 / 9).saturating_sub(PANEL_HEIGHT / 2);
            [Rect::ZERO, Rect::new(screen.x + x, screen.y + y, PANEL_WIDTH, PANEL_HEIGHT)]
        }
        SizeClass::Medium => side_by_side(screen, [(42, 15), (PANEL_WIDTH, 15)]),
        SizeClass::Large => side_by_side(screen, [(84, 22), (PANEL_WIDTH, 22)]),
    }
}

fn menu(screen: Rect) -> Menu<Entry> {
    let inner = panels(screen)[1].inner(Margin::new(1, 1));
    let items = [
        Item::action(Entry::Again, "Play again"),
        Item::action(Entry::ChangeClass, "Change class"),
        Item::action(Entry::Menu, "Menu"),
    ];
    Menu::new(Rect { y: inner.y + TALLY_ROWS, height: inner.height - TALLY_ROWS, ..inner }, items)
        .roomy(SizeClass::of(screen))
}

impl Results {
    pub fn new(play: Box<Play>) -> Self {
        Self { play, cursor: Cursor::default() }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        match ctx.menu(&menu(ctx.area()), &mut self.cursor, event)? {
            Reply::Chosen(Entry::Again) => Some(Go::Opening(self.play.player.class)),
            Reply::Chosen(Entry::ChangeClass) => Some(Go::ClassSelect),
            Reply::Chosen(Entry::Menu) => Some(Go::Title),
            _ => None,
        }
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks, ctx: DrawContext) {
        let (screen, play, snapshot) = (surface.area(), &self.play, self.play.snapshot());
        let (left, all) = (snapshot.fighters.len(), snapshot.everyone().count());
        let (headline, title) = match play.outcome() {
            Some(Outcome::Won) => ("VICTORY!", "You are the last one standing".to_owned()),
            Some(Outcome::OutOfTime) => ("TIME UP", format!("Time ran out with {left} standing")),
            _ => ("DEFEAT", format!("Eliminated: number {} of {all} overall", left + 1)),
        };
        draw_scene(surface, play, headline, time);
        let [table, tally] = panels(screen);
        if !table.is_empty() {
            let dialog = Dialog::at("Standings", table);
            dialog.draw(surface);
            draw_standings(surface, dialog.inner(), &play.view, snapshot, Some(play.player.id));
        }
        let dialog = Dialog::at(&title, tally);
        dialog.draw(surface);
        for (index, (label, value)) in (0..).zip(self.tally(&ctx.saved())) {
            surface.ends(row(dialog.inner(), index), label, value);
        }
        menu(screen).draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back")]);
    }

    fn tally(&self, progress: &Progress) -> [(Line<'static>, Line<'static>); 7] {
        let (play, points) = (&self.play, &TUNING.points);
        let (player, difficulty) = (&play.player, play.snapshot().options.difficulty);
        let plain = |label: &'static str, value: String| {
            (span(label, Paint::Mist).into(), span(value, Paint::White).into())
        };
        let earned = |label, count: u32, each: u32| {
            plain(label, format!("{count} × {each:<3} {:>6}", thousands(count * each)))
        };
        let standing = match (play.is_cheating(), play.view.arena.number) {
            (true, _) => {
                let (found, all) = (play.view.eggs().len(), Egg::VARIANTS.len());
                plain("No high score. Secrets", format!("{found}/{all}"))
            }
            (false, None) => plain("No high score on this map", String::new()),
            _ if play.set_high_score => {
                (bold("★ New high score!", Paint::Gold).into(), Line::default())
            }
            _ => plain("High score", thousands(progress.best(difficulty))),
        };
        [
            match play.unranked.filter(|_| !play.is_cheating()) {
                None => Default::default(),
                Some(Unranked::Reloaded) => plain("Not ranked", "reloaded from a save".to_owned()),
                Some(Unranked::ResumedTwice) => plain("Not ranked", "resumed twice".to_owned()),
                Some(Unranked::KnownSeed) => plain("Not ranked", "played with --seed".to_owned()),
            },
            earned("✗ Eliminations", player.eliminations, points.elimination),
            earned("▲ Upgrades", player.upgrades, points.upgrade),
            earned("◆ Armor", player.armors_taken, points.armor),
            match difficulty {
                Difficulty::Normal => Default::default(),
                Difficulty::Hardcore => plain("  Hardcore", "× 1.5".to_owned()),
            },
            (bold("Score", Paint::White).into(), bold(thousands(play.score()), Paint::Gold).into()),
            standing,
        ]
    }
}

fn draw_scene(surface: &mut Surface, play: &Play, headline: &str, time: Ticks) {
    backdrop::draw(surface, play.view.arena.file.theme, time, |canvas, ground| {
        let (player, won) = (&play.player, play.outcome() == Some(Outcome::Won));
        let weapon = won.then(|| player.weapon());
        let soldier = Soldier::new(player.class, play.view.uniform(player), weapon);
        let feet = IVec2::new(PORTRAIT_X, ground);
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
        backdrop::banner(canvas, headline, bands);
    });
}
