//! The lobby: the list of rooms.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};

use crate::games::Context;
use crate::games::royale::content::level::ARENAS;
use crate::games::royale::online::messages::{Ask, MOST_PEOPLE, RoomId, RoomNews, Terms};
use crate::games::royale::rules::Settings;
use crate::games::royale::screens::backdrop;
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

fn panel(rooms: &[RoomNews], screen: Rect) -> Rect {
    let below_title = Rect { y: screen.y + 3, height: screen.height.saturating_sub(3), ..screen };
    centred(below_title, 62, (rooms.len().clamp(2, 16) as u16 + 6).min(screen.height / 2))
}

fn entry(room: &RoomNews) -> Item<Entry> {
    let host = room.host().map_or("", |host| &host.name);
    let (count, map) = (room.people.len(), &room.terms.arena.file.title);
    let state = if room.is_playing { "playing" } else { "waiting" };
    let note = format!("{map} · {count}/{MOST_PEOPLE} · {state}");
    Item::noted(Entry::Join(room.id), format!("Join {host}"), note).enabled(count < MOST_PEOPLE)
}

/// Open rooms come first, so that Enter joins a friend if it can and makes a room if not.
fn menu(rooms: &[RoomNews], screen: Rect) -> Menu<Entry> {
    let is_open = |room: &&RoomNews| !room.is_playing && room.people.len() < MOST_PEOPLE;
    let (open, others): (Vec<_>, Vec<_>) = rooms.iter().partition(is_open);
    let items = (open.into_iter().map(entry))
        .chain([Item::action(Entry::Create, "New room")])
        .chain(others.into_iter().map(entry))
        .chain([Item::action(Entry::Back, "Back")]);
    let inner = panel(rooms, screen).inner(Margin::new(1, 1));
    Menu::new(Rect { height: inner.height.saturating_sub(1), ..inner }, items)
}

pub fn input(
    rooms: &[RoomNews],
    cursor: &mut Cursor,
    event: &InputEvent,
    ctx: &mut Context,
) -> Option<Ask> {
    let Reply::Chosen(entry) = ctx.menu(&menu(rooms, ctx.area()), cursor, event)? else {
        return None;
    };
    Some(match entry {
        Entry::Join(room) => Ask::Join(room),
        Entry::Create => {
            Ask::Create(Terms { arena: ARENAS.first()?.clone(), settings: Settings::default() })
        }
        Entry::Back => Ask::Exit,
    })
}

pub fn draw(surface: &mut Surface, rooms: &[RoomNews], cursor: Cursor, time: Ticks) {
    let screen = surface.area();
    surface.picture(backdrop::viewport(screen), |canvas| {
        if let Some(arena) = ARENAS.first() {
            backdrop::draw(canvas, arena.file.theme, time);
        }
        let at = IVec2::new(canvas.size().x / 2, 7);
        backdrop::headline(canvas, "TOGETHER", at, Font::Bold, None);
    });
    let (dialog, menu) = (Dialog::at("Rooms", panel(rooms, screen)), menu(rooms, screen));
    dialog.draw(surface);
    menu.draw(surface, cursor);
    let is_playing = |id| rooms.iter().any(|room| room.id == id && room.is_playing);
    let explanation = match menu.selected(cursor) {
        Some(Entry::Join(id)) if is_playing(id) => "Watch this match, or take your fighter back.",
        Some(Entry::Back) => "To the game's menu.",
        _ if rooms.is_empty() => "No rooms yet. Make one, and friends will see it here.",
        _ => "Two to eight people; bots fill the empty places.",
    };
    surface.centred_text(bottom_row(dialog.inner()), span(explanation, Paint::Ash));
    surface.hints(&[("↑↓", "Choose"), ("Enter", "Go"), ("Esc", "Back")]);
}
