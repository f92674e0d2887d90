//! The title, and the choices that shape a match.

use glam::{IVec2, Vec2};
use ratatui::layout::{Margin, Rect};
use strum::VariantArray;

use super::stage;
use crate::games::Context;
use crate::games::royale::arena::ARENAS;
use crate::games::royale::choices::Choices;
use crate::games::royale::rules::{Class, Difficulty, SavedMatch};
use crate::games::royale::saves::Kept;
use crate::games::royale::view::{Soldier, Uniform, clock};
use crate::gfx::{Font, Paint};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, bottom_row, row, span, thousands};

const PANEL_WIDTH: u16 = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuChoice {
    Play,
    Together,
    Continue,
    Resume,
    Schaub,
    Scores,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Go(MenuChoice),
    Map,
    Difficulty,
    Boxes,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MainMenu {
    cursor: Cursor,
}

/// Right of the soldiers, and under the title.
fn panel(ctx: &Context) -> Rect {
    let (screen, height) = (ctx.area(), if ctx.player.seat.is_remote() { 12 } else { 11 });
    let x = (screen.width * 3 / 4).saturating_sub(PANEL_WIDTH / 2);
    let y = (screen.height * 5 / 8).saturating_sub(height / 2);
    Rect::new(x, y.min(screen.height.saturating_sub(height + 2)), PANEL_WIDTH, height)
}

fn menu(choices: &Choices, kept: &Kept, ctx: &Context) -> Menu<Entry> {
    let restore = |choice, label, saved: &Option<SavedMatch>| {
        let note =
            saved.as_ref().map(|s| format!("{} {}", s.map.title, clock(s.snapshot.time_left)));
        Item::noted(Entry::Go(choice), label, note.unwrap_or_default()).enabled(saved.is_some())
    };
    let best = kept.progress.best(choices.settings.difficulty);
    let mut items = vec![
        Item::action(Entry::Go(MenuChoice::Play), "Play"),
        restore(MenuChoice::Continue, "Continue", &kept.saved.0),
        restore(MenuChoice::Resume, "Resume", &kept.resume.0),
        Item::choice(Entry::Map, "Map", &choices.arena.file.title),
        Item::choice(Entry::Difficulty, "Difficulty", choices.settings.difficulty),
        Item::switch(Entry::Boxes, "Boxes", choices.settings.building),
        Item::action(Entry::Go(MenuChoice::Schaub), "Schaub Mode"),
        Item::noted(Entry::Go(MenuChoice::Scores), "High scores", format!("★ {}", thousands(best))),
        Item::action(Entry::Go(MenuChoice::Exit), "Exit"),
    ];
    if ctx.player.seat.is_remote() {
        items.insert(1, Item::action(Entry::Go(MenuChoice::Together), "Play together"));
    }
    Menu::new(panel(ctx).inner(Margin::new(1, 1)), items)
}

fn explain(entry: Entry, choices: &Choices) -> String {
    let challenge = choices.settings.difficulty.challenge();
    let terms = format!("{} fighters, {} on the clock", challenge.fighters, clock(challenge.time));
    match entry {
        Entry::Go(MenuChoice::Play) => "Last One Standing: outlast them all before time runs out.",
        Entry::Go(MenuChoice::Together) => "Share a match with other people on this server.",
        Entry::Go(MenuChoice::Continue) => "The match that you last saved.",
        Entry::Go(MenuChoice::Resume) => "The match that you last left unfinished.",
        Entry::Go(MenuChoice::Schaub) => {
            "Cheat: be the boss. No saving, no high score, some secrets."
        }
        Entry::Go(MenuChoice::Scores) => "The best matches on each difficulty.",
        Entry::Go(MenuChoice::Exit) => "Back to the arcade.",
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

impl MainMenu {
    pub fn input(
        &mut self,
        event: &InputEvent,
        choices: &mut Choices,
        kept: &Kept,
        ctx: &mut Context,
    ) -> Option<MenuChoice> {
        let reply = ctx.menu(&menu(choices, kept, ctx), &mut self.cursor, event)?;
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
        ctx: &Context,
    ) {
        let screen = surface.area();
        Self::draw_poster(surface, choices, time);
        let menu = menu(choices, kept, ctx);
        Dialog::at("", panel(ctx)).draw(surface);
        menu.draw(surface, self.cursor);
        let note = row(screen, bottom_row(screen).y.saturating_sub(screen.y + 1));
        surface.fill(note, Paint::Night);
        let explanation = menu.selected(self.cursor).map(|entry| explain(entry, choices));
        surface.centred_text(note, span(explanation.unwrap_or_default(), Paint::Mist));
        surface.hints(&[("↑↓", "choose"), ("←→", "change"), ("Enter", "go"), ("Esc", "exit")]);
    }

    /// The title over the three classes, in the chosen map's scenery.
    pub fn draw_poster(surface: &mut Surface, choices: &Choices, time: Ticks) {
        surface.picture(stage::viewport(surface.area()), |canvas| {
            let ground = stage::draw(canvas, choices.arena.file.theme, time);
            let (middle, top) = (canvas.size().x / 2, (canvas.size().y - 42).max(0) / 4);
            stage::headline(
                canvas,
                "LAST ONE",
                IVec2::new(middle, top + 4),
                Font::Small,
                Some(&[Paint::White]),
            );
            stage::headline(canvas, "STANDING", IVec2::new(middle, top + 11), Font::Bold, None);
            let squad = [
                (Class::Tank, Uniform::enemy(0), Vec2::NEG_X, -11),
                (Class::Support, Uniform::enemy(3), Vec2::new(0.6, 0.8), 13),
                (Class::Gunner, Uniform::OWN, Vec2::X, 1),
            ];
            for (class, uniform, aim, offset) in squad {
                let soldier = Soldier::new(class, uniform, class.weapons().last().copied());
                let soldier = Soldier { aim, scale: 2, shielding: class == Class::Tank, ..soldier };
                let feet = IVec2::new(middle / 2 + offset + 1, ground);
                soldier.draw(canvas, feet, time + Ticks(class as u32 * 27));
            }
        });
    }
}
