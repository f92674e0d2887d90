//! A room between matches: who is in it, and what they will play.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::choices::SetupRow;
use super::panels::{draw_map_card, map_card_size};
use super::{Go, backdrop, request};
use crate::games::royale::content::Class;
use crate::games::royale::online::{ClientMessage, MOST_PEOPLE, RoomInfo};
use crate::games::royale::view::Soldier;
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{
    Cursor, Dialog, Item, Menu, Reply, SizeClass, Surface, between, bold, bottom_row, centred, row,
    span,
};

/// The pixels that a portrait needs if it is to hold a gun.
const ARMED_WIDTH: i32 = 22;

#[derive(Clone, Copy)]
enum Entry {
    Start,
    Class,
    Setup(SetupRow),
    Leave,
}

/// For the people, the menu, and in a large window the map's card: all above the soldiers' heads.
fn panels(screen: Rect) -> [Rect; 3] {
    let (size, card) = (SizeClass::of(screen), map_card_size(screen));
    let sky = Rect { height: screen.height * size.pick([5, 6, 5]) / 9, ..screen };
    let height = size.pick([MOST_PEOPLE as u16, 15, 18]) + 2;
    let [people, menu] = size.pick([[33, 41], [33, 38], [40, 44]]);
    let gap = size.pick([2, 1, 2]);
    let all = centred(sky, people + gap + menu + (card.0 + gap) * u16::from(card.0 > 0), height);
    let at = |x, width| Rect { x: all.x + x, width, ..all };
    [at(0, people), at(people + gap, menu), at(people + menu + 2 * gap, card.0)]
}

pub struct RoomMenu {
    pub room: RoomInfo,
    cursor: Cursor,
}

impl RoomMenu {
    pub fn new(room: RoomInfo) -> Self {
        Self { room, cursor: Cursor::default() }
    }

    fn menu(&self, ctx: DrawContext) -> Menu<Entry> {
        let own = self.room.people.iter().find(|person| person.id == ctx.player().id);
        let hosts = self.room.is_hosted_by(&ctx.player().id);
        let mut items = vec![
            Item::action(Entry::Start, "Start the match").enabled(hosts),
            Item::choice(Entry::Class, "Your class", own.map(|own| own.class).unwrap_or_default()),
        ];
        items.extend(SetupRow::items(&self.room.setup, Entry::Setup).map(|row| row.enabled(hosts)));
        items.push(Item::action(Entry::Leave, "Leave"));
        let inner = panels(ctx.area())[1].inner(Margin::new(1, 1));
        Menu::new(between(inner, 0, 2), items).roomy(SizeClass::of(ctx.area()))
    }

    /// Changes the room as the server will, so that a second turn needn't wait for its answer.
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let message = match ctx.menu(&self.menu(ctx.for_draw()), &mut self.cursor, event)? {
            Reply::Chosen(Entry::Leave) => ClientMessage::Browse,
            Reply::Chosen(_) if self.room.can_start() => ClientMessage::Start,
            Reply::Chosen(_) => {
                ctx.notify("A match needs two people. Ask a friend to connect!");
                return None;
            }
            Reply::Turned(Entry::Setup(row), turn) => {
                row.turn(turn, &mut self.room.setup);
                ClientMessage::Propose(self.room.setup.clone())
            }
            Reply::Turned(_, turn) => {
                let own = self.room.person_mut(&ctx.player().id)?;
                own.class = turn.among(&Class::FAIR, own.class);
                ClientMessage::Pick(own.class)
            }
            _ => return None,
        };
        request(message, ctx)
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks, ctx: DrawContext) {
        let (screen, room, theme) = (surface.area(), &self.room, self.room.setup.arena.file.theme);
        let uniform = |index: usize| match room.people.get(index) {
            Some(person) if person.id == ctx.player().id => theme.scenery().own,
            // As in the match, where fighters' ids count from 1.
            _ => theme.enemy(index + 1),
        };
        backdrop::draw(surface, theme, time, |canvas, ground| {
            let count = room.people.len() as i32;
            let pitch = (canvas.size().x / count.max(1)).min(ARMED_WIDTH);
            let left = (canvas.size().x - pitch * (count - 1)) / 2 - 1;
            for (index, person) in room.people.iter().enumerate().rev() {
                let weapon = (pitch == ARMED_WIDTH).then(|| person.class.weapon(1));
                let soldier = Soldier::new(person.class, uniform(index), weapon);
                let feet = IVec2::new(left + pitch * index as i32, ground);
                soldier.draw_portrait(canvas, feet, time + Ticks(index as u32 * 23));
            }
        });

        let [people, choices, card] = panels(screen);
        if !card.is_empty() {
            draw_map_card(surface, card, &room.setup);
        }
        let title = format!("People {}/{MOST_PEOPLE}", room.people.len());
        let dialog = Dialog::at(&title, people);
        dialog.draw(surface);
        for index in 0..MOST_PEOPLE {
            let area = row(dialog.inner(), index as u16 * SizeClass::of(screen).pick([1, 2, 2]));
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
        self.menu(ctx).draw(surface, self.cursor);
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
}
