//! The lobby: the list of rooms.

use ratatui::layout::{Margin, Rect};

use super::keys::{KeyHints, hints};
use super::{request, tally};
use crate::games::Context;
use crate::games::royale::content::Theme;
use crate::games::royale::online::{CODE_LETTERS, ClientMessage, MOST_PEOPLE, RoomId, RoomInfo};
use crate::games::royale::rules::MatchSetup;
use crate::games::royale::screens::panels::{draw_map_card, map_card_size};
use crate::games::royale::screens::{Go, backdrop};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::time::Ticks;
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, SizeClass, Surface, TextField, between, bottom_row, centred,
    row, span,
};

const PEOPLE_ROWS: u16 = 6;
const HOW_IT_WORKS: &str = "Whoever makes a room sets its rules, and everyone votes on the map. \
                            Late arrivals watch, and a bot plays for anyone whose link drops.";
pub const FIND: Key = Key::Char('f');

#[derive(Clone, Copy)]
enum MenuChoice {
    Join(RoomId),
    Create,
    Code,
    Back,
}

#[derive(Default)]
pub struct RoomList {
    pub rooms: Vec<RoomInfo>,
    cursor: Cursor,
    /// A private room's, while it is being typed.
    code: Option<TextField>,
}

/// For the list, and in a large window for the people and the map of the room that is picked out.
fn panels(rooms: &[RoomInfo], screen: Rect) -> [Rect; 3] {
    if SizeClass::of(screen) == SizeClass::Small {
        let height = (rooms.len().clamp(2, 16) as u16 + 7).min(screen.height / 2);
        return [centred(between(screen, 3, 0), 62, height), Rect::ZERO, Rect::ZERO];
    }
    let (width, height) = map_card_size(screen);
    let all = centred(between(screen, screen.height / 5, 0), 66 + 1 + width, height + PEOPLE_ROWS);
    let side = Rect { x: all.x + 67, width, ..all };
    [Rect { width: 66, ..all }, between(side, height, 0), Rect { height, ..side }]
}

fn draw_people(surface: &mut Surface, area: Rect, room: Option<&RoomInfo>) {
    let dialog = Dialog::at(if room.is_some() { "People" } else { "Playing together" }, area);
    dialog.draw(surface);
    let names = |room: &RoomInfo| {
        let names = room.people.iter().map(|person| &*person.name).collect::<Vec<_>>();
        format!("{}\n{}", names.join(", "), tally::terms(room.terms))
    };
    surface.paragraph(dialog.inner(), &room.map_or(HOW_IT_WORKS.to_owned(), names), Paint::Mist);
}

fn entry(room: &RoomInfo) -> MenuItem<MenuChoice> {
    let host = room.host().map_or("", |host| &host.name);
    let (count, teams) = (room.people.len(), tally::teams(room.terms.options.teams));
    let state = if room.is_playing() { "playing" } else { "waiting" };
    let note = format!("{teams} · {count}/{MOST_PEOPLE} · {state}");
    MenuItem::noted(MenuChoice::Join(room.id), format!("Join {host}"), note)
        .enabled(!room.is_full())
}

/// Open rooms come first, so that Enter joins a friend if it can and makes a room if not.
fn menu(rooms: &[RoomInfo], screen: Rect) -> Menu<MenuChoice> {
    let is_open = |room: &&RoomInfo| !room.is_playing() && !room.is_full();
    let (open, others): (Vec<_>, Vec<_>) = rooms.iter().partition(is_open);
    let items = (open.into_iter().map(entry))
        .chain([MenuItem::action(MenuChoice::Create, "New room")])
        .chain(others.into_iter().map(entry))
        .chain([
            MenuItem::action(MenuChoice::Code, "Join by code"),
            MenuItem::action(MenuChoice::Back, "Back"),
        ]);
    let inner = panels(rooms, screen)[0].inner(Margin::new(1, 1));
    Menu::new(Rect { height: inner.height.saturating_sub(1), ..inner }, items)
        .roomy(SizeClass::of(screen))
}

impl RoomList {
    pub fn of(rooms: Vec<RoomInfo>) -> Self {
        Self { rooms, ..Self::default() }
    }

    pub fn takes_text(&self) -> bool {
        self.code.is_some()
    }

    pub fn keys(&self) -> KeyHints {
        match self.code {
            Some(_) => hints([(Key::Enter, "Join"), (Key::Esc, "Cancel")]),
            None => hints([
                (Key::Down, "Choose"),
                (Key::Enter, "Go"),
                (FIND, "Find a room"),
                (Key::Esc, "Back"),
            ]),
        }
    }

    pub fn back(&mut self) -> Option<Go> {
        self.code.take().is_none().then_some(Go::Title)
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        if let Some(code) = &mut self.code {
            if !code.respond(event) && event.pressed_key() == Some(Key::Enter) {
                request(ClientMessage::JoinByCode(code.text().to_owned()), ctx);
            }
            return None;
        } else if event.pressed_key() == Some(FIND) {
            request(ClientMessage::Find, ctx);
        }
        match ctx.menu(&menu(&self.rooms, ctx.area()), &mut self.cursor, event)?.chosen()? {
            MenuChoice::Join(room) => request(ClientMessage::Join(room), ctx),
            MenuChoice::Create => request(ClientMessage::Create, ctx),
            MenuChoice::Code => self.code = Some(TextField::new("", CODE_LETTERS)),
            MenuChoice::Back => return Some(Go::Title),
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks) {
        let (screen, Self { rooms, cursor, code }) = (surface.area(), self);
        backdrop::draw(surface, Theme::default(), time, |canvas, _| {
            backdrop::banner(canvas, "TOGETHER", None);
        });
        let [list, people, card] = panels(rooms, screen);
        let (dialog, menu) = (Dialog::at("Rooms", list), menu(rooms, screen));
        dialog.draw(surface);
        menu.draw(surface, *cursor);
        let picked = match menu.selected(*cursor) {
            Some(MenuChoice::Join(id)) => rooms.iter().find(|room| room.id == id),
            _ => None,
        };
        if !card.is_empty() {
            draw_map_card(
                surface,
                card,
                &picked.map_or_else(MatchSetup::default, |room| {
                    room.setup_on(room.leading_maps().first())
                }),
            );
            draw_people(surface, people, picked);
        }
        let explanation = match menu.selected(*cursor) {
            _ if picked.is_some_and(RoomInfo::is_playing) => {
                "Watch this match, or take your fighter back."
            }
            _ if let Some(room) = picked => &tally::terms(room.terms),
            Some(MenuChoice::Code) => "For a private room. Its host has the code.",
            Some(MenuChoice::Back) => "To the game's menu.",
            _ if rooms.is_empty() => "No rooms yet. Make one, and friends will see it here.",
            _ => "Two to eight people, with bots or without.",
        };
        surface.centred_text(bottom_row(dialog.inner()), span(explanation, Paint::Ash));
        if let Some(code) = code {
            surface.dim();
            let dialog = Dialog::new("Join by code", screen, 36, 5).accented(Paint::Gold);
            dialog.draw(surface);
            let words = span("The five letters that the room shows", Paint::Mist);
            surface.centred_text(row(dialog.inner(), 1), words);
            code.draw(surface, centred(row(dialog.inner(), 3), CODE_LETTERS as u16 + 1, 1), true);
        }
    }
}
