//! One person's side of a room's talk: typing, calls, whom they have muted, and showing it.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::request;
use crate::games::royale::controls;
use crate::games::royale::online::{
    CALLS, ChatLine, ClientMessage, LINE_COLUMNS, RoomInfo, Speech,
};
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::script::PlayerId;
use crate::time::Ticks;
use crate::ui::{Dialog, Surface, TextField, between, bold, bottom_row, hints, span, wrap};

pub const TALK: Key = Key::Char('t');
const MUTE_LAST: char = '0';
/// How long a line shows over a match.
const FRESH_FOR: Ticks = Ticks::seconds(4.0);
const MOST_FRESH: usize = 3;
/// Sets a line's later rows in, so that none can pass for someone else's first.
const INDENT: &str = "  ";
/// A line of keys this wide has room for the calls.
const WIDE_FOOT: u16 = 30;

#[derive(Default)]
pub struct Chat {
    field: Option<TextField>,
    muted: BTreeSet<PlayerId>,
    /// The latest last, each with the time that it has left.
    fresh: Vec<(ChatLine, Ticks)>,
}

impl Chat {
    pub fn is_typing(&self) -> bool {
        self.field.is_some()
    }

    pub fn stop_typing(&mut self) {
        self.field = None;
    }

    pub fn is_muted(&self, player: &PlayerId) -> bool {
        self.muted.contains(player)
    }

    /// The other is never told.
    pub fn toggle_mute(&mut self, player: &PlayerId) {
        if !self.muted.remove(player) {
            self.muted.insert(player.clone());
            self.fresh.retain(|(line, _)| line.from != *player);
        }
    }

    pub fn fresh(&self) -> impl DoubleEndedIterator<Item = &ChatLine> {
        self.fresh.iter().map(|(line, _)| line)
    }

    /// The lines that `me` gets, the latest last.
    fn heard<'a>(&self, room: &'a RoomInfo, me: &PlayerId) -> Vec<&'a ChatLine> {
        let team = room.person(me).and_then(|own| own.picks.team);
        let is_for_me = |line: &&ChatLine| line.team.is_none() || line.team == team;
        room.chat.iter().filter(is_for_me).filter(|line| !self.is_muted(&line.from)).collect()
    }

    pub fn follow(&mut self, before: &RoomInfo, now: &RoomInfo, ctx: &mut Context) {
        let last = before.chat.back().map_or(0, |line| line.number);
        let heard = self.heard(now, &ctx.player().id).into_iter();
        for line in heard.filter(|line| before.id == now.id && line.number > last) {
            ctx.sounds.play(if line.is_call { "call" } else { "chat" });
            self.fresh.push((line.clone(), FRESH_FOR));
        }
        self.fresh.drain(..self.fresh.len().saturating_sub(MOST_FRESH));
    }

    pub fn tick(&mut self) {
        self.fresh.retain_mut(|(_, left)| !left.count_down());
    }

    /// Whether it took the event. One can type only where there is a `panel`.
    pub fn input(
        &mut self,
        event: &InputEvent,
        panel: Option<Rect>,
        room: &RoomInfo,
        ctx: &mut Context,
    ) -> bool {
        if let Some(field) = &mut self.field {
            if !field.respond(event) && event.pressed_key() == Some(Key::Enter) {
                let speech = Speech::Typed(field.text().to_owned());
                speech
                    .text()
                    .into_iter()
                    .for_each(|_| request(ClientMessage::Say(speech.clone()), ctx));
                self.field = None;
            }
            return true;
        }
        let is_rebound = controls::ALL.iter().any(|&control| ctx.input.presses(event, control));
        let key = event.pressed_key().filter(|_| !is_rebound);
        match key {
            _ if panel.is_some_and(|panel| key == Some(TALK) || event.clicks(panel)) => {
                self.field = Some(TextField::new("", LINE_COLUMNS));
            }
            Some(Key::Char(MUTE_LAST)) => self.mute_last_speaker(room, ctx),
            Some(Key::Char(digit @ '1'..='9')) => {
                request(ClientMessage::Say(Speech::Call(digit as usize - '1' as usize)), ctx);
            }
            _ => return false,
        }
        true
    }

    fn mute_last_speaker(&mut self, room: &RoomInfo, ctx: &mut Context) {
        let me = ctx.player().id.clone();
        if let Some(line) = self.heard(room, &me).into_iter().rfind(|line| line.from != me) {
            self.toggle_mute(&line.from);
            ctx.notify(format!("{} is muted. People, in the room, undoes that.", line.name));
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, room: &RoomInfo, ctx: DrawContext) {
        let accent = if self.is_typing() { Paint::Gold } else { Paint::Steel };
        let dialog = Dialog::at("Chat", area).accented(accent);
        dialog.draw(surface);
        let (log, foot) = (between(dialog.inner(), 0, 1), bottom_row(dialog.inner()));
        let heard = self.heard(room, &ctx.player().id).into_iter();
        let mut rows: Vec<_> = heard.flat_map(|line| rows_of(line, log.width, room, ctx)).collect();
        if rows.is_empty() {
            let call = |(key, call): (u32, &'static String)| {
                Line::from(vec![bold(format!("{key} "), Paint::Gold), span(call, Paint::Ash)])
            };
            rows.extend((1..).zip(&*CALLS).map(call));
        }
        surface.lines(log, rows.split_off(rows.len().saturating_sub(log.height.into())));
        match &self.field {
            Some(field) => field.draw(surface, foot, true),
            None => {
                let keys = [("T", "Talk"), ("0", "Mute"), ("1-4", "Calls")];
                let keys = &keys[..if foot.width < WIDE_FOOT { 2 } else { 3 }];
                surface.text(foot, hints(keys, foot.width, surface.device()));
            }
        }
    }
}

/// A line, wrapped to `width`.
pub fn rows_of(
    line: &ChatLine,
    width: u16,
    room: &RoomInfo,
    ctx: DrawContext,
) -> Vec<Line<'static>> {
    let team = room.person(&line.from).and_then(|person| person.picks.team);
    let own = if line.from == ctx.player().id { Paint::Lime } else { Paint::Sky };
    let name = format!("{}{}: ", line.name, if line.team.is_some() { " (team)" } else { "" });
    let paint = if line.is_call { Paint::Cream } else { Paint::White };
    let room_left = width.saturating_sub(name.width() as u16).max(1);
    let first = wrap(&line.text, room_left).into_iter().next().unwrap_or_default();
    let rest = line.text.strip_prefix(&first).unwrap_or_default().trim_start();
    let rest = wrap(rest, width.saturating_sub(INDENT.len() as u16).max(1)).into_iter();
    let head = vec![bold(name, team.map_or(own, |team| team.uniform().0[2])), span(first, paint)];
    [head.into()]
        .into_iter()
        .chain(rest.map(|row| span(INDENT.to_owned() + &row, paint).into()))
        .collect()
}
