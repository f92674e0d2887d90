//! A room between matches: who is in it, and what they will play.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use strum::VariantArray;

use crate::games::royale::content::level::ARENAS;
use crate::games::royale::online::messages::{Ask, MOST_PEOPLE, RoomNews};
use crate::games::royale::rules::{Class, Difficulty};
use crate::games::royale::screens::backdrop;
use crate::games::royale::view::{Soldier, Uniform};
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, bold, bottom_row, centred, row, span};

/// The pixels that a portrait needs if it is to hold a gun.
const ARMED_WIDTH: i32 = 22;

#[derive(Clone, Copy)]
enum Entry {
    Start,
    Class,
    Map,
    Difficulty,
    Boxes,
    Leave,
}

/// For the people, and for the menu.
fn panels(screen: Rect) -> [Rect; 2] {
    let sky = Rect { height: screen.height * 5 / 9, ..screen };
    let both = centred(sky, 76, MOST_PEOPLE as u16 + 2);
    Layout::horizontal([Constraint::Length(33), Constraint::Fill(1)]).spacing(2).areas(both)
}

fn own_class(room: &RoomNews, ctx: DrawContext) -> Class {
    let own = room.people.iter().find(|person| person.id == ctx.player().id);
    own.map(|person| person.class).unwrap_or_default()
}

fn menu(room: &RoomNews, ctx: DrawContext) -> Menu<Entry> {
    let (hosts, settings) = (room.is_hosted_by(&ctx.player().id), room.terms.settings);
    let items = [
        Item::action(Entry::Start, "Start the match").enabled(hosts),
        Item::choice(Entry::Class, "Your class", own_class(room, ctx)),
        Item::choice(Entry::Map, "Map", &room.terms.arena.file.title).enabled(hosts),
        Item::choice(Entry::Difficulty, "Difficulty", settings.difficulty).enabled(hosts),
        Item::switch(Entry::Boxes, "Boxes", settings.building).enabled(hosts),
        Item::action(Entry::Leave, "Leave"),
    ];
    let inner = panels(ctx.area())[1].inner(Margin::new(1, 1));
    Menu::new(Rect { height: items.len() as u16, ..inner }, items)
}

/// Changes `room` as the server will, so that a second turn needn't wait for its answer.
pub fn input(
    room: &mut RoomNews,
    cursor: &mut Cursor,
    event: &InputEvent,
    ctx: &mut Context,
) -> Option<Ask> {
    let (entry, turn) = match ctx.menu(&menu(room, ctx.for_draw()), cursor, event)? {
        Reply::Chosen(Entry::Leave) => return Some(Ask::Browse),
        Reply::Chosen(_) if room.can_start() => return Some(Ask::Start),
        Reply::Chosen(_) => {
            ctx.notify("A match needs two people. Ask a friend to connect!");
            return None;
        }
        Reply::Turned(entry, turn) => (entry, turn),
        _ => return None,
    };
    let terms = &mut room.terms;
    match entry {
        Entry::Class => {
            let own = room.people.iter_mut().find(|person| person.id == ctx.player().id)?;
            own.class = turn.among(&Class::FAIR, own.class);
            return Some(Ask::Pick(own.class));
        }
        Entry::Map => {
            let now = terms.arena.number().map_or(0, |number| number as usize - 1);
            terms.arena = ARENAS.get(turn.index(now, ARENAS.len()))?.clone();
        }
        Entry::Difficulty => {
            terms.settings.difficulty = turn.among(Difficulty::VARIANTS, terms.settings.difficulty);
        }
        Entry::Boxes => terms.settings.building ^= true,
        Entry::Start | Entry::Leave => return None,
    }
    Some(Ask::Propose(terms.clone()))
}

pub fn draw(surface: &mut Surface, room: &RoomNews, cursor: Cursor, time: Ticks, ctx: DrawContext) {
    let screen = surface.area();
    let uniform = |index: usize| match room.people.get(index) {
        Some(person) if person.id == ctx.player().id => Uniform::OWN,
        // As in the match, where fighters' ids count from 1.
        _ => Uniform::enemy(index + 1),
    };
    surface.picture(backdrop::viewport(screen), |canvas| {
        let ground = backdrop::draw(canvas, room.terms.arena.file.theme, time);
        let count = room.people.len() as i32;
        let pitch = (canvas.size().x / count.max(1)).min(ARMED_WIDTH);
        let left = (canvas.size().x - pitch * (count - 1)) / 2 - 1;
        for (index, person) in room.people.iter().enumerate().rev() {
            let weapon = person.class.weapons().get(1).copied().filter(|_| pitch == ARMED_WIDTH);
            let soldier = Soldier::new(person.class, uniform(index), weapon);
            let feet = IVec2::new(left + pitch * index as i32, ground);
            soldier.draw_portrait(canvas, feet, time + Ticks(index as u32 * 23));
        }
    });

    let [people, choices] = panels(screen);
    let title = format!("People {}/{MOST_PEOPLE}", room.people.len());
    let dialog = Dialog::at(&title, people);
    dialog.draw(surface);
    for index in 0..MOST_PEOPLE {
        let area = row(dialog.inner(), index as u16);
        let Some(person) = room.people.get(index) else {
            surface.text(area, span("○ a bot, or a friend", Paint::Steel));
            continue;
        };
        let (mark, paint) =
            (if room.is_hosted_by(&person.id) { "★ " } else { "● " }, uniform(index).0[2]);
        surface.text(area, vec![span(mark, paint), bold(&person.name, paint)]);
        let note = if person.is_away { "away".to_owned() } else { person.class.to_string() };
        surface.text(area, Line::from(span(note, Paint::Mist)).right_aligned());
    }

    let dialog = Dialog::at("Next match", choices);
    dialog.draw(surface);
    menu(room, ctx).draw(surface, cursor);
    let status = match room.host() {
        _ if !room.can_start() => span("Waiting for a second person", Paint::Orange),
        Some(host) if host.id != ctx.player().id => {
            span(format!("{} will start", host.name), Paint::Mist)
        }
        _ => span("Start when all are here", Paint::Lime),
    };
    surface.centred_text(bottom_row(dialog.inner()), status);
    surface.hints(&[("↑↓", "Choose"), ("←→", "Change"), ("Enter", "Go"), ("Esc", "Leave")]);
}
