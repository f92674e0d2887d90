//! The lobby: the list of rooms.

use ratatui::layout::{Margin, Rect};

use super::panels::{draw_map_card, map_card_size};
use super::{Go, backdrop, request};
use crate::games::Context;
use crate::games::royale::content::Theme;
use crate::games::royale::online::{ClientMessage, MOST_PEOPLE, RoomId, RoomInfo};
use crate::games::royale::rules::MatchSetup;
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{
    Cursor, Dialog, Item, Menu, Reply, SizeClass, Surface, between, bottom_row, centred, span,
};

const PEOPLE_ROWS: u16 = 6;
const HOW_IT_WORKS: &str = "Whoever makes a room picks the map and starts the match. Late arrivals watch, and a bot plays for anyone whose link drops.";

#[derive(Clone, Copy)]
enum Entry {
    Join(RoomId),
    Create,
    Back,
}

pub struct RoomList {
    pub rooms: Vec<RoomInfo>,
    cursor: Cursor,
}

/// For the list, and in a large window for the people and the map of the room that is picked out.
fn panels(rooms: &[RoomInfo], screen: Rect) -> [Rect; 3] {
    if SizeClass::of(screen) == SizeClass::Small {
        let height = (rooms.len().clamp(2, 16) as u16 + 6).min(screen.height / 2);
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
        room.people.iter().map(|person| &*person.name).collect::<Vec<_>>().join(", ")
    };
    surface.paragraph(dialog.inner(), &room.map_or(HOW_IT_WORKS.to_owned(), names), Paint::Mist);
}

fn entry(room: &RoomInfo) -> Item<Entry> {
    let host = room.host().map_or("", |host| &host.name);
    let (count, map) = (room.people.len(), &room.setup.arena.file.title);
    let state = if room.is_playing() { "playing" } else { "waiting" };
    let note = format!("{map} · {count}/{MOST_PEOPLE} · {state}");
    Item::noted(Entry::Join(room.id), format!("Join {host}"), note).enabled(count < MOST_PEOPLE)
}

/// Open rooms come first, so that Enter joins a friend if it can and makes a room if not.
fn menu(rooms: &[RoomInfo], screen: Rect) -> Menu<Entry> {
    let is_open = |room: &&RoomInfo| !room.is_playing() && room.people.len() < MOST_PEOPLE;
    let (open, others): (Vec<_>, Vec<_>) = rooms.iter().partition(is_open);
    let items = (open.into_iter().map(entry))
        .chain([Item::action(Entry::Create, "New room")])
        .chain(others.into_iter().map(entry))
        .chain([Item::action(Entry::Back, "Back")]);
    let inner = panels(rooms, screen)[0].inner(Margin::new(1, 1));
    Menu::new(Rect { height: inner.height.saturating_sub(1), ..inner }, items)
        .roomy(SizeClass::of(screen))
}

impl RoomList {
    pub fn new(rooms: Vec<RoomInfo>) -> Self {
        Self { rooms, cursor: Cursor::default() }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        match ctx.menu(&menu(&self.rooms, ctx.area()), &mut self.cursor, event)? {
            Reply::Chosen(Entry::Join(room)) => request(ClientMessage::Join(room), ctx),
            Reply::Chosen(Entry::Create) => request(ClientMessage::Create, ctx),
            Reply::Chosen(Entry::Back) => Some(Go::Title),
            _ => None,
        }
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks) {
        let (screen, Self { rooms, cursor }) = (surface.area(), self);
        backdrop::draw(surface, Theme::default(), time, |canvas, _| {
            backdrop::banner(canvas, "TOGETHER", None);
        });
        let [list, people, card] = panels(rooms, screen);
        let (dialog, menu) = (Dialog::at("Rooms", list), menu(rooms, screen));
        dialog.draw(surface);
        menu.draw(surface, *cursor);
        let is_picked = |room: &&RoomInfo| matches!(menu.selected(*cursor), Some(Entry::Join(id)) if id == room.id);
        let picked = rooms.iter().find(is_picked);
        if !card.is_empty() {
            draw_map_card(
                surface,
                card,
                &picked.map_or_else(MatchSetup::default, |room| room.setup.clone()),
            );
            draw_people(surface, people, picked);
        }
        let explanation = match menu.selected(*cursor) {
            _ if picked.is_some_and(RoomInfo::is_playing) => {
                "Watch this match, or take your fighter back."
            }
            Some(Entry::Back) => "To the game's menu.",
            _ if rooms.is_empty() => "No rooms yet. Make one, and friends will see it here.",
            _ => "Two to eight people; bots fill the empty places.",
        };
        surface.centred_text(bottom_row(dialog.inner()), span(explanation, Paint::Ash));
        surface.hints(&[("↑↓", "Choose"), ("Enter", "Go"), ("Esc", "Back")]);
    }
}
