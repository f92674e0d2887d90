//! The title, and the choices that shape a match.

use glam::{IVec2, Vec2};
use ratatui::layout::{Margin, Rect};
use strum::VariantArray;

use super::backdrop;
use crate::data::plain_within;
use crate::games::royale::content::level::ARENAS;
use crate::games::royale::rules::{Class, Difficulty, SavedMatch};
use crate::games::royale::save::Kept;
use crate::games::royale::screens::choices::Choices;
use crate::games::royale::view::{Soldier, Uniform, clock};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::gfx::{Font, Paint};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, bottom_row, row, span, thousands};

const PANEL_WIDTH: u16 = 38;
const TITLE_ROWS: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuChoice {
    Play,
    Together,
    Continue,
    Resume,
    Schaub,
    Arcade(ArcadeScreen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Go(MenuChoice),
    Map,
    Difficulty,
    Boxes,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Title {
    cursor: Cursor,
}

/// The box right of the soldiers and under the title, and the menu in it.
fn layout(choices: &Choices, kept: &Kept, ctx: DrawContext) -> (Rect, Menu<Entry>) {
    let (screen, items) = (ctx.area(), items(choices, kept, ctx));
    let room = screen.height.saturating_sub(TITLE_ROWS + 2);
    let height = room.min(items.len() as u16 + 2);
    let x = (screen.width * 3 / 4).saturating_sub(PANEL_WIDTH / 2);
    let panel = Rect::new(x, TITLE_ROWS + (room - height) * 2 / 3, PANEL_WIDTH, height);
    (panel, Menu::new(panel.inner(Margin::new(1, 1)), items))
}

fn items(choices: &Choices, kept: &Kept, ctx: DrawContext) -> Vec<Item<Entry>> {
    let restore = |choice, label, kind, saved: &Option<SavedMatch>| {
        let note = saved.as_ref().map(|s| format!("{kind}, {}", clock(s.snapshot.time_left)));
        Item::noted(Entry::Go(choice), label, note.unwrap_or_default()).enabled(saved.is_some())
    };
    let best = kept.progress.best(choices.settings.difficulty);
    let go = |choice, label| Item::action(Entry::Go(choice), label);
    let scores = Entry::Go(MenuChoice::Arcade(ArcadeScreen::Scores));
    let items = [
        Some(go(MenuChoice::Play, "Play")),
        ctx.player().seat.is_remote().then(|| go(MenuChoice::Together, "Play together")),
        Some(restore(MenuChoice::Continue, "Continue", "your save", &kept.saved.0)),
        kept.resume
            .0
            .is_some()
            .then(|| restore(MenuChoice::Resume, "Resume", "unfinished", &kept.resume.0)),
    ];
    let rest = [
        Item::choice(Entry::Map, "Map", plain_within(&choices.arena.file.title, 14)),
        Item::choice(Entry::Difficulty, "Difficulty", choices.settings.difficulty),
        Item::switch(Entry::Boxes, "Boxes", choices.settings.building),
        go(MenuChoice::Schaub, "Schaub Mode"),
        Item::noted(scores, "Scores", format!("★ {}", thousands(best))),
        go(MenuChoice::Arcade(ArcadeScreen::Settings), "Settings"),
        go(MenuChoice::Arcade(ArcadeScreen::Help), "Help"),
        go(MenuChoice::Arcade(ArcadeScreen::Launcher), "Exit"),
    ];
    items.into_iter().flatten().chain(rest).collect()
}

/// Says `what` a kept match is, and where it stands.
fn describe(what: &str, saved: Option<&SavedMatch>) -> String {
    let Some(SavedMatch { map, snapshot, .. }) = saved else { return format!("{what}.") };
    format!("{what}: {}, {} to go.", plain_within(&map.title, 24), clock(snapshot.time_left))
}

fn explain(entry: Entry, choices: &Choices, kept: &Kept) -> String {
    let challenge = choices.settings.difficulty.challenge();
    let terms = format!("{} fighters, {} on the clock", challenge.fighters, clock(challenge.time));
    match entry {
        Entry::Go(MenuChoice::Play) if kept.resume.0.is_some() => {
            "A new match. If you leave it unfinished, it replaces the one in Resume."
        }
        Entry::Go(MenuChoice::Play) => "Last One Standing: outlast them all before time runs out.",
        Entry::Go(MenuChoice::Together) => "Share a match with other people on this server.",
        Entry::Go(MenuChoice::Continue) => {
            return describe("The match that you last saved", kept.saved.0.as_ref());
        }
        Entry::Go(MenuChoice::Resume) => {
            return describe("The match that you last left unfinished", kept.resume.0.as_ref());
        }
        Entry::Go(MenuChoice::Schaub) => {
            "Cheat: be the boss. No saving, no high score, some secrets."
        }
        Entry::Go(MenuChoice::Arcade(ArcadeScreen::Settings)) => "Keys, sound and display.",
        Entry::Go(MenuChoice::Arcade(ArcadeScreen::Help)) => "The goal and the controls.",
        Entry::Go(MenuChoice::Arcade(ArcadeScreen::Scores)) => {
            "The best matches on each difficulty."
        }
        Entry::Go(MenuChoice::Arcade(_)) => "Back to the arcade.",
        Entry::Map => &choices.arena.file.blurb,
        Entry::Boxes => "Build a few boxes to stand on or hide behind.",
        Entry::Difficulty => {
            return match choices.settings.difficulty {
                Difficulty::Normal => format!("{terms}."),
                Difficulty::Hardcore => format!("{terms}, less gear, sharper bots. Score × 1.5."),
            };
        }
    }
    .to_owned()
}

impl Title {
    pub fn input(
        &mut self,
        event: &InputEvent,
        choices: &mut Choices,
        kept: &Kept,
        ctx: &mut Context,
    ) -> Option<MenuChoice> {
        let reply = ctx.menu(&layout(choices, kept, ctx.for_draw()).1, &mut self.cursor, event)?;
        let settings = &mut choices.settings;
        match reply {
            Reply::Chosen(Entry::Go(choice)) => return Some(choice),
            Reply::Turned(Entry::Map, turn) => {
                let now = choices.arena.number().map_or(0, |number| number as usize - 1);
                choices.arena = ARENAS.get(turn.index(now, ARENAS.len()))?.clone();
            }
            Reply::Turned(Entry::Difficulty, turn) => {
                settings.difficulty = turn.among(Difficulty::VARIANTS, settings.difficulty);
            }
            Reply::Turned(Entry::Boxes, _) => settings.building = !settings.building,
            _ => {}
        }
        None
    }

    pub fn draw(
        &self,
        surface: &mut Surface,
        choices: &Choices,
        kept: &Kept,
        time: Ticks,
        ctx: DrawContext,
    ) {
        let screen = surface.area();
        Self::draw_poster(surface, choices, time);
        let (panel, menu) = layout(choices, kept, ctx);
        Dialog::at("", panel).draw(surface);
        menu.draw(surface, self.cursor);
        let note = row(screen, bottom_row(screen).y.saturating_sub(screen.y + 1));
        surface.fill(note, Paint::Night);
        let explanation = menu.selected(self.cursor).map(|entry| explain(entry, choices, kept));
        surface.centred_text(note, span(explanation.unwrap_or_default(), Paint::Mist));
        surface.hints(&[
            ("↑↓", "Move"),
            ("←→", "Change"),
            ("Enter", "Choose"),
            ("Esc", "Back"),
            ("?", "Help"),
        ]);
    }

    /// The title over the three classes, in the chosen map's scenery.
    pub fn draw_poster(surface: &mut Surface, choices: &Choices, time: Ticks) {
        surface.picture(backdrop::viewport(surface.area()), |canvas| {
            let ground = backdrop::draw(canvas, choices.arena.file.theme, time);
            let (middle, top) = (canvas.size().x / 2, (canvas.size().y - 42).max(0) / 4);
            backdrop::headline(
                canvas,
                "LAST ONE",
                IVec2::new(middle, top + 4),
                Font::Small,
                Some(&[Paint::White]),
            );
            backdrop::headline(canvas, "STANDING", IVec2::new(middle, top + 11), Font::Bold, None);
            let squad = [
                (Class::Support, Uniform::enemy(1), Vec2::NEG_X, -9),
                (Class::Tank, Uniform::enemy(0), Vec2::X, 11),
                (Class::Gunner, Uniform::OWN, Vec2::X, 1),
            ];
            for (class, uniform, aim, offset) in squad {
                let soldier = Soldier::new(class, uniform, class.weapons().get(1).copied());
                let soldier = Soldier { aim, shielding: class == Class::Tank, ..soldier };
                let feet = IVec2::new(middle / 2 + offset, ground + i32::from(offset == 1) * 2);
                soldier.draw_portrait(canvas, feet, time + Ticks(class as u32 * 27));
            }
        });
    }
}
