//! One person's part in a shared match: their controls while they live, and then whom they watch.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::chat::{self, Chat, TALK};
use super::keys::{KeyHints, hints};
use super::request;
use super::sidebar::SidebarAreas;
use crate::audio::Cue;
use crate::games::royale::controls::{Controls, MENU, SAVE};
use crate::games::royale::online::{ClientMessage, MatchUpdate, RoomInfo, RoomMember};
use crate::games::royale::rules::{Fighter, Snapshot};
use crate::games::royale::screens::{backdrop, hud};
use crate::games::royale::view::{View, ending_cue, picture_area};
use crate::games::{Context, DrawContext};
use crate::gfx::{Font, Paint, Viewport};
use crate::input::{Device, InputEvent, Key};
use crate::sim::Id;
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::ui::{Nav, Surface, Turn, between, bold, bottom_row, centred};

/// How long the camera stays on someone who has fallen, and the match on show after its end.
const LINGER: Ticks = Ticks::seconds(2.0);
/// How far above a fighter's middle their call shows, in tiles.
const CALL_HEIGHT: f32 = 2.6;
const FEED_COLUMNS: u16 = 44;

pub struct SharedPlay {
    /// By seat.
    people: Vec<RoomMember>,
    pub view: View,
    controls: Controls,
    /// The latest, with all the events since the last tick.
    update: MatchUpdate,
    /// None for someone who came too late to play.
    own: Option<Id>,
    /// Since the fighter in view fell, or the match ended.
    lingered: Ticks,
}

impl SharedPlay {
    /// None until the room has told of this round.
    pub fn new(room: &RoomInfo, update: &MatchUpdate, ctx: &mut Context) -> Option<Box<Self>> {
        let own = room.seat_of(&ctx.player().id).and_then(|seat| update.snapshot.seated(seat));
        let subject =
            own.or(update.snapshot.everyone().next()).filter(|_| room.round == update.round)?;
        let names = room.seats.iter().map(|person| person.name.clone()).collect();
        ctx.sounds.play(Cue::new("countdown").with_bell());
        Some(Box::new(Self {
            people: room.seats.clone(),
            view: View::new(room.arena(room.map)?, subject, names),
            controls: Controls::default(),
            update: update.clone(),
            own: own.map(|fighter| fighter.id),
            lingered: Ticks::ZERO,
        }))
    }

    pub fn is_of(&self, update: &MatchUpdate) -> bool {
        self.update.round == update.round
    }

    /// Whether its end has been on show for long enough.
    pub fn is_done(&self) -> bool {
        self.snapshot().is_over() && self.lingered >= LINGER
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.update.snapshot
    }

    /// Alive or fallen.
    pub fn own(&self) -> Option<&Fighter> {
        self.snapshot().fighter(self.own?)
    }

    pub fn is_playing(&self) -> bool {
        self.own.is_some_and(|own| self.snapshot().alive(own).is_some())
    }

    pub fn has_won(&self) -> bool {
        let standings = self.snapshot().standings();
        standings.iter().any(|&(place, fighter)| place == 1 && Some(fighter.id) == self.own)
    }

    pub fn follow(&mut self, update: &MatchUpdate, ctx: &mut Context) {
        let before = std::mem::replace(&mut self.update, update.clone());
        self.update.events.splice(..0, before.events);
        if seconds(before.countdown) != seconds(update.countdown) {
            ctx.sounds.play(if update.countdown.is_zero() { "start" } else { "countdown" });
        }
        for (seat, person) in (0..).zip(&self.people) {
            let is_alive = update.snapshot.fighters.iter().any(|f| f.seat == Some(seat));
            match (before.stand_ins.contains(&seat), update.stand_ins.contains(&seat)) {
                (false, true) if is_alive => ctx.notify(format!("A bot plays for {}", person.name)),
                (true, false) if is_alive => ctx.notify(format!("{} is back", person.name)),
                _ => {}
            }
        }
        if update.snapshot.is_over() {
            self.lingered = Ticks::ZERO;
            ctx.sounds.play(ending_cue(self.has_won()));
        }
    }

    /// Only for someone who is watching: a fighter's line of keys is the HUD's.
    pub fn keys(&self, ctx: DrawContext) -> Option<KeyHints> {
        let leave = ctx.settings().bindings.keys(MENU, Device::Keyboard).next();
        let keys = [
            Some((Key::Right, "Watch another")),
            self.update.has_only_bots().then_some((Key::Enter, "Skip to the end")),
            Some((TALK, "Talk")),
            leave.map(|key| (key, "Leave")),
            Some((Key::Esc, "Pause")),
        ];
        self.is_watching().then(|| hints(keys.into_iter().flatten()))
    }

    pub fn chat_area(&self, screen: Rect) -> Option<Rect> {
        self.is_watching().then(|| SidebarAreas::new(screen, self.snapshot()).chat)
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) {
        if ctx.input.presses(event, MENU) {
            request(ClientMessage::Browse, ctx);
        } else if ctx.input.presses(event, SAVE) {
            ctx.notify("A shared match can't be saved");
            ctx.sounds.play("denied");
        } else if self.is_watching() {
            match Nav::of(event) {
                Some(Nav::Left) => self.watch_next(Turn::Back),
                Some(Nav::Right) => self.watch_next(Turn::Forward),
                Some(Nav::Choose) if self.update.has_only_bots() => {
                    request(ClientMessage::Hurry, ctx)
                }
                _ if event.click().is_some() => self.watch_next(Turn::Forward),
                _ => {}
            }
        }
    }

    /// False while someone's own fall is still on show, when their fingers are still fighting.
    fn is_watching(&self) -> bool {
        Some(self.view.subject()) != self.own
    }

    /// While one's team lives, only that: one could tell it where the others hide.
    fn watchable(&self) -> Vec<Fighter> {
        let living = &self.snapshot().fighters;
        let is_mate = |other: &&Fighter| self.own().is_some_and(|own| !own.is_foe_of(other));
        let mates: Vec<_> = living.iter().filter(is_mate).cloned().collect();
        if mates.is_empty() { living.clone() } else { mates }
    }

    fn watch_next(&mut self, turn: Turn) {
        let living = self.watchable();
        let now = living.iter().position(|fighter| fighter.id == self.view.subject());
        if let Some(next) = living.get(turn.index(now.unwrap_or(0), living.len())) {
            self.view.watch(next);
        }
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        let (snapshot, events) =
            (self.update.snapshot.clone(), std::mem::take(&mut self.update.events));
        let me = self.own.and_then(|own| snapshot.alive(own)).filter(|_| !snapshot.is_over());
        if let Some(me) = me {
            let (camera, map) = (self.view.camera(ctx.for_draw()), &self.view.arena.tiles);
            let command = self.controls.command(&ctx.input, camera, me, &snapshot, map);
            request(ClientMessage::Steer(command), ctx);
        }
        self.view.tick(&snapshot, &events, me.and(self.controls.crosshair()), ctx);
        let goes_on = !snapshot.is_over() && snapshot.alive(self.view.subject()).is_some();
        self.lingered = if goes_on { Ticks::ZERO } else { self.lingered + Ticks(1) };
        if self.lingered >= LINGER && !snapshot.is_over() {
            // A person if one is left, or else whoever felled the one in view.
            let victor =
                self.view.knockouts.iter().find(|k| k.who == self.view.subject()).map(|k| k.by);
            let interest =
                |next: &Fighter| (next.seat.is_none(), next.seat, Some(next.id) != victor);
            self.watchable().into_iter().min_by_key(interest).inspect(|next| self.view.watch(next));
        }
    }

    pub fn draw(&self, surface: &mut Surface, room: &RoomInfo, chat: &Chat, ctx: DrawContext) {
        let (screen, snapshot) = (surface.area(), self.snapshot());
        if self.is_watching() {
            let areas = SidebarAreas::new(screen, snapshot);
            self.draw_match(&mut surface.within(areas.picture), chat);
            areas.draw(surface, &self.view, snapshot, room);
            chat.draw(surface, areas.chat, room, ctx);
        } else {
            self.draw_match(surface, chat);
            self.draw_own_part(surface, room, chat, ctx);
        }
        self.draw_countdown(surface);
    }

    /// With each fresh call over its caller.
    fn draw_match(&self, surface: &mut Surface, chat: &Chat) {
        let picture = picture_area(surface.area());
        hud::draw_match(surface, &self.view, self.snapshot());
        let camera = self.view.camera_in(picture, surface.look());
        for line in chat.fresh().filter(|line| line.is_call) {
            let seat = self.people.iter().position(|person| person.id == line.from);
            let caller =
                self.snapshot().fighters.iter().find(|it| it.seat.map(usize::from) == seat);
            if let Some(caller) = caller.filter(|_| seat.is_some()) {
                let at = camera.cell_of(caller.pos() + Vec2::Y * CALL_HEIGHT);
                surface.pin(picture, at, bold(&line.text, Paint::Cream).into());
            }
        }
    }

    fn draw_own_part(&self, surface: &mut Surface, room: &RoomInfo, chat: &Chat, ctx: DrawContext) {
        let feed = between(picture_area(surface.area()), 0, 1);
        let rows = chat.fresh().flat_map(|line| chat::rows_of(line, FEED_COLUMNS, room, ctx));
        for (line, row) in rows.rev().zip(feed.rows().rev()) {
            surface.plate(row, Vec2::ZERO, line, Paint::Night);
        }
        let mut hints = Vec::new();
        match self.own().filter(|_| self.is_playing()) {
            Some(own) => hints = self.controls.hints(own.class, self.snapshot().options, ctx),
            None => caption(surface, "You are out"),
        }
        hints.push(("1-4".to_owned(), "Call"));
        hud::draw_keys(surface, hints);
    }

    fn draw_countdown(&self, surface: &mut Surface) {
        let screen = surface.area();
        if !self.update.countdown.is_zero() {
            let area = Rect { y: screen.y + 2, ..centred(screen, 13, 6) };
            surface.picture(Viewport::new(area), |canvas| {
                canvas.clear(Paint::Night);
                let digit = seconds(self.update.countdown).to_string();
                backdrop::headline(
                    canvas,
                    &digit,
                    canvas.size() / IVec2::splat(2),
                    Font::Bold,
                    None,
                );
            });
        }
    }
}

fn seconds(time: Ticks) -> u32 {
    time.0.div_ceil(TICKS_PER_SECOND)
}

/// A strip just above the line of keys.
fn caption(surface: &mut Surface, text: &str) {
    let (strip, line) =
        (bottom_row(picture_area(surface.area())), bold(format!("  {text}  "), Paint::White));
    surface.plate(strip, Vec2::X * f32::from(strip.width - 1) / 2.0, line.into(), Paint::Purple);
}
