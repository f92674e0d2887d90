//! How the match went, and what to do next.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use strum::VariantArray;

use super::hud::clock;
use super::panels::{draw_standings, side_by_side};
use super::recap::story;
use super::stakes::Stakes;
use super::{Go, Play, backdrop};
use crate::games::royale::content::{CIRCUIT, Difficulty, TUNING};
use crate::games::royale::daily;
use crate::games::royale::rules::Outcome;
use crate::games::royale::save::{Progress, SavedCircuit, Unranked};
use crate::games::royale::view::{Egg, Expression, Posture, Soldier};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::gfx::{Paint, RED_BANDS};
use crate::input::{InputEvent, Key, PadButton};
use crate::time::Ticks;
use crate::ui::{
    Action, Actions, Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, between, bold, row,
    span, thousands, wrap,
};

const PANEL_WIDTH: u16 = 56;
const PANEL_HEIGHT: u16 = 16;
/// In pixels: left of every panel.
const PORTRAIT_X: i32 = 11;
/// The story and the tally take the rows above the menu.
const TALLY_ROWS: u16 = 10;

#[derive(Clone, Copy)]
enum MenuChoice {
    Again,
    Recap,
    ChangeClass,
    Circuit,
    Daily,
    Menu,
    /// These two are only in the line of keys.
    Selected,
    Back,
}

type TallyRow = (Line<'static>, Line<'static>);

pub struct Results {
    pub play: Box<Play>,
    cursor: Cursor,
}

/// For the standings, which a small window leaves out, and for the tally.
fn panels(screen: Rect) -> [Rect; 2] {
    match SizeClass::of(screen) {
        SizeClass::Small => {
            let x = (screen.width * 16 / 25).saturating_sub(PANEL_WIDTH / 2);
            let y = (screen.height * 3 / 5).saturating_sub(PANEL_HEIGHT / 2);
            [Rect::ZERO, Rect::new(screen.x + x, screen.y + y, PANEL_WIDTH, PANEL_HEIGHT)]
        }
        SizeClass::Medium => side_by_side(screen, [(38, 19), (PANEL_WIDTH, 19)]),
        SizeClass::Large => side_by_side(screen, [(72, 25), (PANEL_WIDTH, 25)]),
    }
}

fn actions() -> Actions<MenuChoice> {
    Actions::new([
        Action::choose(MenuChoice::Selected, "Choose"),
        Action::new(MenuChoice::Recap, Key::Char('l'), PadButton::North, "Last seconds"),
        Action::back(MenuChoice::Back),
    ])
}

impl Results {
    pub fn new(play: Box<Play>) -> Self {
        Self { play, cursor: Cursor::default() }
    }

    fn menu(&self, screen: Rect) -> Menu<MenuChoice> {
        let recap = MenuItem::action(MenuChoice::Recap, "The last seconds again");
        let items = match self.play.stakes {
            Stakes::Single(_) => vec![
                MenuItem::action(MenuChoice::Again, "Play again"),
                MenuItem::action(MenuChoice::ChangeClass, "Change class"),
                recap,
                MenuItem::action(MenuChoice::Menu, "Menu"),
            ],
            Stakes::Circuit(_) => {
                vec![
                    MenuItem::action(MenuChoice::Circuit, "Go on"),
                    recap,
                    MenuItem::action(MenuChoice::Menu, "Menu"),
                ]
            }
            Stakes::Daily(_) => vec![
                MenuItem::action(MenuChoice::Daily, "Daily challenges"),
                MenuItem::action(MenuChoice::Again, "Play again, for practice"),
                recap,
            ],
        };
        let inner = panels(screen)[1].inner(Margin::new(1, 1));
        Menu::new(between(inner, TALLY_ROWS, 0), items).roomy(SizeClass::of(screen))
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let menu = self.menu(ctx.area());
        let entry = match ctx.menu(&menu, &mut self.cursor, event).and_then(Reply::chosen) {
            Some(entry) => entry,
            None => match actions().chosen(ctx.area(), event)? {
                MenuChoice::Selected => menu.selected(self.cursor)?,
                entry => entry,
            },
        };
        Some(match entry {
            MenuChoice::Again => Go::Again,
            MenuChoice::Recap => Go::Recap,
            MenuChoice::ChangeClass => Go::ClassSelect,
            MenuChoice::Circuit => Go::Circuit,
            MenuChoice::Daily => Go::Arcade(ArcadeScreen::Daily),
            MenuChoice::Menu | MenuChoice::Selected | MenuChoice::Back => Go::Title,
        })
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks, ctx: DrawContext) {
        let (screen, solo, snapshot) = (surface.area(), &self.play.solo, self.play.snapshot());
        let (place, all) = (snapshot.place_of(solo.player.id), snapshot.everyone().count());
        let (headline, title) = match solo.outcome() {
            Some(Outcome::Won) => ("VICTORY!", "You are the last one standing".to_owned()),
            Some(Outcome::OutOfTime) => {
                ("TIME UP", format!("Time up: {} of {all} standing", snapshot.fighters.len()))
            }
            _ => ("DEFEAT", format!("Eliminated: number {place} of {all} overall")),
        };
        self.draw_scene(surface, headline, time);
        let [table, tally] = panels(screen);
        if !table.is_empty() {
            let dialog = Dialog::at("Standings", table);
            dialog.draw(surface);
            draw_standings(surface, dialog.inner(), &solo.view, snapshot, Some(solo.player.id));
        }
        let dialog = Dialog::at(&title, tally);
        dialog.draw(surface);
        let [blow, rest] = story(solo);
        // A long name pushes the end of the first sentence onto the second line.
        let mut blow = wrap(&blow, dialog.inner().width).into_iter();
        let first = Line::from(bold(blow.next().unwrap_or_default(), Paint::White));
        let second = blow.map(|end| bold(end + " ", Paint::White)).chain([span(rest, Paint::Mist)]);
        let figures = span(self.figures(), Paint::Sky).into();
        surface.lines(dialog.inner(), [first, second.collect(), figures]);
        for (index, (label, value)) in (3..).zip(self.tally(ctx)) {
            surface.ends(row(dialog.inner(), index), label, value);
        }
        self.menu(screen).draw(surface, self.cursor);
        actions().draw(surface);
    }

    fn figures(&self) -> String {
        let (figures, lasted) =
            (self.play.solo.player.figures, clock(self.play.snapshot().elapsed()));
        let aim = u64::from(figures.hits) * 100 / u64::from(figures.shots.max(1));
        let (dealt, taken) = (figures.dealt, figures.taken);
        format!("Lasted {lasted} · dealt {dealt} · took {taken} · hit {}%", aim.min(100))
    }

    fn tally(&self, ctx: DrawContext) -> [TallyRow; 6] {
        let (play, points) = (&self.play, &TUNING.points);
        let (player, difficulty) = (&play.solo.player, play.snapshot().options.difficulty);
        let earned = |label, count: u32, each: u32| {
            plain(label, format!("{count} × {each:<3} {:>6}", thousands(count * each)))
        };
        let score =
            if difficulty == Difficulty::Hardcore { "Score, × 1.5 on Hardcore" } else { "Score" };
        [
            match play.aftermath.unranked.filter(|_| !play.is_cheating()) {
                None => Default::default(),
                Some(Unranked::Reloaded) => plain("Not ranked", "reloaded from a save".to_owned()),
                Some(Unranked::ResumedTwice) => plain("Not ranked", "resumed twice".to_owned()),
                Some(Unranked::KnownSeed) => plain("Not ranked", "played with --seed".to_owned()),
            },
            earned("✗ Eliminations", player.eliminations, points.elimination),
            earned("▲ Upgrades", player.upgrades, points.upgrade),
            earned("◆ Armor", player.armors_taken, points.armor),
            (bold(score, Paint::White).into(), bold(thousands(play.score()), Paint::Gold).into()),
            self.standing(ctx),
        ]
    }

    /// What the score comes to.
    fn standing(&self, ctx: DrawContext) -> TallyRow {
        let (play, circuit) = (&self.play, ctx.saved::<SavedCircuit>());
        match (&play.stakes, &circuit.0) {
            (Stakes::Circuit(_), Some(run)) => {
                let (rounds, lives) = (CIRCUIT.rounds.len(), "♥".repeat(run.lives as usize));
                plain(
                    &format!("Circuit: {} of {rounds} won {lives}", run.won),
                    thousands(run.score),
                )
            }
            (Stakes::Daily(attempt), _) => {
                let score = daily::result(play.snapshot(), &play.solo.player).score;
                plain(if attempt.is_ranked { "Ranked daily" } else { "Practice" }, thousands(score))
            }
            _ if play.is_cheating() => {
                let (found, all) = (play.solo.view.eggs().len(), Egg::VARIANTS.len());
                plain("No high score. Secrets", format!("{found}/{all}"))
            }
            _ if play.solo.rules.arena.number.is_none() => {
                plain("No high score on this map", String::new())
            }
            _ if play.aftermath.set_high_score => {
                (bold("★ New high score!", Paint::Gold).into(), Line::default())
            }
            _ => {
                let best = ctx.saved::<Progress>().best(play.snapshot().options.difficulty);
                plain("High score", thousands(best))
            }
        }
    }

    fn draw_scene(&self, surface: &mut Surface, headline: &str, time: Ticks) {
        let (solo, won) = (&self.play.solo, self.play.outcome() == Some(Outcome::Won));
        backdrop::draw(surface, solo.view.arena.file.theme, time, |canvas, ground| {
            let soldier = solo.view.at_ease(&solo.player);
            let feet = IVec2::new(PORTRAIT_X, ground);
            if won {
                let hop = (libm::sinf(time.as_seconds() * 6.0) * 5.0).max(0.0) as i32;
                backdrop::confetti(canvas, time);
                soldier.draw_portrait(canvas, feet - IVec2::Y * hop, Ticks::ZERO);
            } else {
                let dazed = Soldier {
                    stance: Posture::Sit,
                    mood: Expression::Hurt,
                    weapon: None,
                    ..soldier
                };
                dazed.draw_portrait(canvas, feet, time);
                backdrop::stars(canvas, feet - IVec2::Y * 19, 6.0, time);
            }
            backdrop::banner(canvas, headline, (!won).then_some(RED_BANDS));
        });
    }
}

fn plain(label: &str, value: String) -> TallyRow {
    (span(label.to_owned(), Paint::Mist).into(), span(value, Paint::White).into())
}
