//! One person's part in a shared match: their controls while they live, and then whom they watch.

use std::sync::Arc;

use glam::IVec2;
use ratatui::layout::{Margin, Rect};

use crate::audio::Cue;
use crate::games::royale::controls::{self, MENU, SAVE};
use crate::games::royale::online::messages::{Ask, Frame};
use crate::games::royale::online::standings::standings;
use crate::games::royale::pilot::Pilot;
use crate::games::royale::rules::{Event, Fighter, Snapshot};
use crate::games::royale::screens::backdrop;
use crate::games::royale::view::View;
use crate::games::{Context, DrawContext};
use crate::gfx::{Font, Paint, Viewport};
use crate::input::InputEvent;
use crate::sim::Id;
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::ui::{Nav, Surface, Turn, bold, centred, row};

/// How long the camera stays on someone who has fallen, and the match on show after its end.
const LINGER: Ticks = Ticks::seconds(2.0);

pub struct SharedPlay {
    frame: Frame,
    /// Since the last tick.
    events: Vec<Event>,
    /// None for someone who came too late to play.
    own: Option<Id>,
    view: View,
    pilot: Pilot,
    since_subject_fell: Ticks,
    /// Who felled the fighter in view, and is watched next.
    victor: Option<Id>,
    since_end: Ticks,
}

impl SharedPlay {
    pub fn new(frame: &Frame, ctx: DrawContext) -> Option<Self> {
        let (lineup, snapshot) = (&frame.lineup, &frame.snapshot);
        let own = lineup.seat_of(&ctx.player().id).and_then(|seat| snapshot.seated(seat));
        let subject = own.or(snapshot.everyone().next())?.id;
        let names = lineup.people.iter().map(|person| person.name.clone()).collect();
        Some(Self {
            frame: frame.clone(),
            events: Vec::new(),
            own: own.map(|fighter| fighter.id),
            view: View::new(lineup.arena.clone(), snapshot, subject, names),
            pilot: Pilot::default(),
            since_subject_fell: Ticks::ZERO,
            victor: None,
            since_end: Ticks::ZERO,
        })
    }

    pub fn is_of(&self, frame: &Frame) -> bool {
        Arc::ptr_eq(&self.frame.lineup, &frame.lineup)
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.frame.snapshot
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// Alive or fallen.
    pub fn own(&self) -> Option<&Fighter> {
        self.snapshot().fighter(self.own?)
    }

    pub fn is_playing(&self) -> bool {
        self.own.is_some_and(|own| self.snapshot().alive(own).is_some())
    }

    pub fn has_won(&self) -> bool {
        let standings = standings(self.snapshot());
        standings.iter().any(|&(place, fighter)| place == 1 && Some(fighter.id) == self.own)
    }

    /// Whether it is time for the results.
    pub fn is_finished(&self) -> bool {
        self.since_end >= LINGER
    }

    pub fn follow(&mut self, frame: &Frame, ctx: &mut Context) {
        let before = std::mem::replace(&mut self.frame, frame.clone());
        self.events.extend(&frame.events);
        if seconds(before.countdown) != seconds(frame.countdown) {
            ctx.sounds.play(if frame.countdown.is_zero() { "start" } else { "countdown" });
        }
        for (seat, person) in (0..).zip(&frame.lineup.people) {
            let is_alive = frame.snapshot.fighters.iter().any(|f| f.seat == Some(seat));
            match (before.stand_ins.contains(&seat), frame.stand_ins.contains(&seat)) {
                (false, true) if is_alive => ctx.notify(format!("A bot plays for {}", person.name)),
                (true, false) if is_alive => ctx.notify(format!("{} is back", person.name)),
                _ => {}
            }
        }
        if frame.snapshot.is_over() {
            ctx.sounds.play(Cue::new(if self.has_won() { "won" } else { "lost" }).with_bell());
        }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Ask> {
        if ctx.input.presses(event, MENU) {
            return Some(Ask::Browse);
        } else if ctx.input.presses(event, SAVE) {
            ctx.notify("A shared match can't be saved");
            ctx.sounds.play("denied");
        } else if self.is_watching() {
            match Nav::of(event) {
                Some(Nav::Left) => self.watch_next(Turn::Back),
                Some(Nav::Right) => self.watch_next(Turn::Forward),
                Some(Nav::Choose) if self.frame.has_only_bots() => return Some(Ask::Hurry),
                _ if event.click().is_some() => self.watch_next(Turn::Forward),
                _ => {}
            }
        }
        None
    }

    /// False while someone's own fall is still on show, when their fingers are still fighting.
    fn is_watching(&self) -> bool {
        Some(self.view.subject()) != self.own
    }

    fn watch_next(&mut self, turn: Turn) {
        let living: Vec<_> = self.snapshot().fighters.iter().map(|fighter| fighter.id).collect();
        if !living.is_empty() {
            self.watch(turn.among(&living, self.view.subject()));
        }
    }

    fn watch(&mut self, subject: Id) {
        self.view.watch(&self.frame.snapshot, subject);
        (self.since_subject_fell, self.victor) = (Ticks::ZERO, None);
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Ask> {
        let (snapshot, events) = (self.frame.snapshot.clone(), std::mem::take(&mut self.events));
        let steers = self.is_playing() && !snapshot.is_over();
        let command = steers.then(|| self.pilot.command(&self.view, &snapshot, ctx));
        self.view.tick(&snapshot, &events, self.pilot.crosshair().filter(|_| steers), ctx);
        if snapshot.is_over() {
            self.since_end.count_up();
        } else if snapshot.alive(self.view.subject()).is_none() {
            self.mourn(&events);
        }
        command.map(Ask::Steer)
    }

    fn mourn(&mut self, events: &[Event]) {
        for &event in events {
            if let Event::Eliminated { who, by, .. } = event
                && who == self.view.subject()
            {
                self.victor = Some(by);
            }
        }
        self.since_subject_fell.count_up();
        if self.since_subject_fell >= LINGER {
            let living = || self.snapshot().fighters.iter();
            let next = living().find(|fighter| fighter.seat.is_some());
            let next = next.or_else(|| living().find(|fighter| Some(fighter.id) == self.victor));
            if let Some(next) = next.or_else(|| living().next()) {
                self.watch(next.id);
            }
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (screen, snapshot) = (surface.area(), self.snapshot());
        self.view.draw(surface, snapshot);
        let mut hints = Vec::new();
        match snapshot.fighter(self.view.subject()) {
            Some(subject) if self.is_watching() => {
                let name = self.view.name(subject);
                caption(surface, format!("Watching {name}"));
                hints.push(("←→".to_owned(), "Watch another"));
                hints.extend(
                    self.frame.has_only_bots().then(|| ("Enter".to_owned(), "Skip to the end")),
                );
            }
            Some(own) if self.is_playing() => {
                hints = controls::hints(
                    own.class,
                    snapshot.settings,
                    self.view.is_aimed_by_mouse(),
                    ctx,
                )
            }
            _ => caption(surface, "You are out".to_owned()),
        }
        hints.extend([(ctx.key(MENU), "Leave"), ("Esc".to_owned(), "Pause")]);
        surface.key_line(&hints, controls::SPARE_HINTS);
        if !self.frame.countdown.is_zero() {
            let area = Rect { y: screen.y + 2, ..centred(screen, 13, 6) };
            surface.picture(Viewport::new(area), |canvas| {
                canvas.clear(Paint::Night);
                let digit = seconds(self.frame.countdown).to_string();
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
fn caption(surface: &mut Surface, text: String) {
    let (picture, text) = (surface.area().inner(Margin::new(0, 1)), bold(text, Paint::White));
    let strip = centred(row(picture, picture.height.saturating_sub(1)), text.width() as u16 + 4, 1);
    surface.fill(strip, Paint::Purple);
    surface.centred_text(strip, text);
}
