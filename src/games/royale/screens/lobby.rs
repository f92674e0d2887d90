//! The lobby: the list of rooms.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};

use super::{Go, backdrop, request};
use crate::games::Context;
use crate::games::royale::content::Theme;
use crate::games::royale::online::{ClientMessage, MOST_PEOPLE, RoomId, RoomInfo};
use crate::gfx::{Font, Paint};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, bottom_row, centred, span};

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

fn panel(rooms: &[RoomInfo], screen: Rect) -> Rect {
    let below_title = Rect { y: screen.y + 3, height: screen.height.saturating_sub(3), ..screen };
    centred(below_title, 62, (rooms.len().clamp(2, 16) as u16 + 6).min(screen.height / 2))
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
    let inner = panel(rooms, screen).inner(Margin::new(1, 1));
    Menu::new(Rect { height: inner.height.saturating_sub(1), ..inner }, items)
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
            let at = IVec2::new(canvas.size().x / 2, 7);
            backdrop::headline(canvas, "TOGETHER", at, Font::Bold, None);
        });
        let (dialog, menu) = (Dialog::at("Rooms", panel(rooms, screen)), menu(rooms, screen));
        dialog.draw(surface);
        menu.draw(surface, *cursor);
        let is_playing = |id| rooms.iter().any(|room| room.id == id && room.is_playing());
        let explanation = match menu.selected(*cursor) {
            Some(Entry::Join(id)) if is_playing(id) => {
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
