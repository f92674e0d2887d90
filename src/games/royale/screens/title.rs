//! The title, and the choices that shape a match.

use glam::{IVec2, Vec2};
use ratatui::layout::{Margin, Rect};

use super::choices::{Choices, SetupRow};
use super::hud::clock;
use super::online::FIND;
use super::panels::{draw_map_card, map_card_size, side_by_side};
use super::{Go, backdrop};
use crate::data::plain_within;
use crate::games::royale::content::{Class, Difficulty};
use crate::games::royale::online::ClientMessage;
use crate::games::royale::save::{Progress, ResumePoints, SavedCircuit, SavedGame, SavedMatch};
use crate::games::royale::view::Soldier;
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::gfx::{Font, Paint};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, bottom_row, row, span, thousands,
};

const PANEL_WIDTH: u16 = 38;
const TITLE_ROWS: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuChoice {
    Play,
    Together,
    Circuit,
    Continue,
    Resume(usize),
    Setup(SetupRow),
    Schaub,
    Arcade(ArcadeScreen),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Title {
    cursor: Cursor,
}

/// The boxes of the map's card and of the menu, right of the soldiers and under the title; and the menu.
fn layout(choices: &Choices, ctx: DrawContext) -> ([Rect; 2], Menu<MenuChoice>) {
    let (screen, items) = (ctx.area(), items(choices, ctx));
    let boxes = if SizeClass::of(screen) == SizeClass::Small {
        let room = screen.height.saturating_sub(TITLE_ROWS + 2);
        let height = room.min(items.len() as u16 + 2);
        let x = (screen.width * 3 / 4).saturating_sub(PANEL_WIDTH / 2);
        [Rect::ZERO, Rect::new(x, TITLE_ROWS + (room - height) * 2 / 3, PANEL_WIDTH, height)]
    } else {
        let spaced = SizeClass::Medium.menu_rows(items.len()) + 2;
        let height =
            if spaced + 2 <= screen.height * 2 / 3 { spaced } else { items.len() as u16 + 2 };
        side_by_side(screen, [map_card_size(screen), (PANEL_WIDTH, height)])
    };
    (boxes, Menu::new(boxes[1].inner(Margin::new(1, 1)), items).spaced())
}

fn items(choices: &Choices, ctx: DrawContext) -> Vec<MenuItem<MenuChoice>> {
    let note = |kind, saved: &SavedMatch| format!("{kind}, {}", clock(saved.snapshot.time_left));
    let saved = ctx.saved::<SavedGame>().0.as_ref().map(|saved| note("your save", saved));
    let best = thousands(ctx.saved::<Progress>().best(choices.setup.options.difficulty));
    let mut items = vec![MenuItem::action(MenuChoice::Play, "Play")];
    items.extend(
        ctx.player()
            .seat
            .is_remote()
            .then(|| MenuItem::noted(MenuChoice::Together, "Play together", "F finds a room")),
    );
    items.push(
        MenuItem::noted(MenuChoice::Continue, "Continue", saved.as_deref().unwrap_or(""))
            .enabled(saved.is_some()),
    );
    for (index, point) in ctx.saved::<ResumePoints>().0.iter().enumerate() {
        items.push(MenuItem::noted(
            MenuChoice::Resume(index),
            "Resume",
            note("unfinished", &point.saved),
        ));
    }
    let run = ctx.saved::<SavedCircuit>();
    let standing = run.0.as_ref().filter(|run| run.next_round().is_some());
    let standing =
        standing.map(|run| format!("{} won, {}", run.won, "♥".repeat(run.lives as usize)));
    items.push(MenuItem::noted(MenuChoice::Circuit, "Circuit", standing.unwrap_or_default()));
    items.extend(SetupRow::items(&choices.setup, MenuChoice::Setup));
    items.extend([
        MenuItem::action(MenuChoice::Schaub, "Schaub Mode"),
        MenuItem::noted(MenuChoice::Arcade(ArcadeScreen::Scores), "Scores", format!("★ {best}")),
        MenuItem::action(MenuChoice::Arcade(ArcadeScreen::Settings), "Settings"),
        MenuItem::action(MenuChoice::Arcade(ArcadeScreen::Help), "Help"),
        MenuItem::action(MenuChoice::Arcade(ArcadeScreen::MadeLevels), "Made levels"),
        MenuItem::action(MenuChoice::Arcade(ArcadeScreen::Launcher), "Exit"),
    ]);
    items
}

/// Says `what` a kept match is, and where it stands.
fn describe(what: &str, saved: &SavedMatch, is_ranked: bool) -> String {
    let (title, left) = (plain_within(&saved.map.title, 24), clock(saved.snapshot.time_left));
    format!("{what}: {title}, {left} to go.{}", if is_ranked { "" } else { " Not ranked." })
}

fn explain(entry: MenuChoice, choices: &Choices, ctx: DrawContext) -> String {
    let difficulty = choices.setup.options.difficulty;
    let (fighters, time) = (difficulty.challenge().fighters, clock(difficulty.challenge().time));
    let harder = match difficulty {
        Difficulty::Normal => "",
        Difficulty::Hardcore => ", less gear, sharper bots. Score × 1.5",
    };
    let points = ctx.saved::<ResumePoints>();
    match entry {
        MenuChoice::Play if points.replaceable().is_some() && points.0.len() > 1 => {
            "A new match. If you leave it unfinished, it replaces the last in Resume."
        }
        MenuChoice::Play if points.replaceable().is_some() => {
            "A new match. If you leave it unfinished, it replaces the one in Resume."
        }
        MenuChoice::Play => "Last One Standing: outlast them all before time runs out.",
        MenuChoice::Together => "Play a series with other people on this server.",
        MenuChoice::Circuit => {
            "Nine rivals, nine twists, three lives, and a perk after each match."
        }
        MenuChoice::Continue => match &ctx.saved::<SavedGame>().0 {
            Some(saved) => return describe("The match that you last saved", saved, false),
            None => "You have saved no match yet.",
        },
        MenuChoice::Resume(index) => match points.0.get(index) {
            Some(point) => {
                return describe(
                    "The match that you left unfinished",
                    &point.saved,
                    point.unranked().is_none(),
                );
            }
            None => "",
        },
        MenuChoice::Setup(SetupRow::Map) => &choices.setup.arena.file.blurb,
        MenuChoice::Setup(SetupRow::Difficulty) => {
            return format!("{fighters} fighters, {time} on the clock{harder}.");
        }
        MenuChoice::Setup(SetupRow::Boxes) => {
            "Build boxes to stand on, to heal behind, or to shoot over."
        }
        MenuChoice::Schaub => "Cheat: be the boss. No saving, no high score, some secrets.",
        MenuChoice::Arcade(ArcadeScreen::Settings) => "Keys, sound and display.",
        MenuChoice::Arcade(ArcadeScreen::Help) => "The goal and the controls.",
        MenuChoice::Arcade(ArcadeScreen::Scores) => {
            "The best matches on each difficulty, and the best circuit."
        }
        MenuChoice::Arcade(ArcadeScreen::MadeLevels) => "Maps that you and others have made.",
        MenuChoice::Arcade(_) => "Back to the arcade.",
    }
    .to_owned()
}

impl Title {
    pub fn input(
        &mut self,
        event: &InputEvent,
        choices: &mut Choices,
        ctx: &mut Context,
    ) -> Option<Go> {
        if event.pressed_key() == Some(FIND) && ctx.player().seat.is_remote() {
            return Some(Go::Online(ClientMessage::Find));
        }
        let reply = ctx.menu(&layout(choices, ctx.for_draw()).1, &mut self.cursor, event)?;
        Some(match reply {
            Reply::Chosen(MenuChoice::Play) => Go::ClassSelect,
            Reply::Chosen(MenuChoice::Together) => Go::Online(ClientMessage::Browse),
            Reply::Chosen(MenuChoice::Circuit) => Go::Circuit,
            Reply::Chosen(MenuChoice::Continue) => Go::Continue,
            Reply::Chosen(MenuChoice::Resume(index)) => {
                Go::Resume(ctx.saves.get::<ResumePoints>().0.get(index)?.clone().into())
            }
            Reply::Chosen(MenuChoice::Schaub) => Go::Opening(Class::Boss),
            Reply::Chosen(MenuChoice::Arcade(screen)) => Go::Arcade(screen),
            Reply::Turned(MenuChoice::Setup(row), turn) => {
                row.turn(turn, &mut choices.setup);
                return None;
            }
            _ => return None,
        })
    }

    pub fn draw(&self, surface: &mut Surface, choices: &Choices, time: Ticks, ctx: DrawContext) {
        let screen = surface.area();
        Self::draw_poster(surface, choices, time);
        let ([card, panel], menu) = layout(choices, ctx);
        if !card.is_empty() {
            draw_map_card(surface, card, &choices.setup);
        }
        Dialog::at("", panel).draw(surface);
        menu.draw(surface, self.cursor);
        let note = row(screen, bottom_row(screen).y.saturating_sub(screen.y + 1));
        surface.fill(note, Paint::Night);
        let explanation = menu.selected(self.cursor).map(|entry| explain(entry, choices, ctx));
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
        backdrop::draw(surface, choices.setup.arena.file.theme, time, |canvas, ground| {
            let (theme, scale) =
                (choices.setup.arena.file.theme, backdrop::lettering_scale(canvas));
            let (middle, top) = (canvas.size().x / 2, (canvas.size().y - 42 * scale).max(0) / 8);
            let line = |y: i32| IVec2::new(middle, top + y);
            backdrop::headline(canvas, "LAST ONE", line(4), Font::Small, Some(&[Paint::White]));
            backdrop::headline(canvas, "STANDING", line(7 + 4 * scale), Font::Bold, None);
            let squad = [
                (Class::Support, theme.enemy(2), Vec2::NEG_X, -9),
                (Class::Tank, theme.enemy(1), Vec2::X, 11),
                (Class::Gunner, theme.scenery().own, Vec2::X, 1),
            ];
            for (class, uniform, aim, offset) in squad {
                let soldier = Soldier::new(class, uniform, Some(class.weapon(1)));
                let soldier = Soldier { aim, shielding: class == Class::Tank, ..soldier };
                let feet =
                    IVec2::new((middle / 2).min(22) + offset, ground + i32::from(offset == 1) * 2);
                soldier.draw_portrait(canvas, feet, time + Ticks(class as u32 * 27));
            }
        });
    }
}
