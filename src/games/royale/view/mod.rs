//! One person's window on a match that it doesn't own: camera, effects and sounds.

mod art;
mod feedback;
mod fighters;
pub mod minimap;
mod schaub;
pub mod sketch;
mod soldier;
mod weather;
mod world;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use glam::Vec2;
use ratatui::layout::Rect;

pub use art::{SPRITES, Uniform, health_paint};
pub use feedback::ending_cue;
pub use schaub::Egg;
pub use soldier::{Expression, Posture, Soldier, is_line_art};

use self::schaub::Schaub;
use super::content::{Arena, Class, Persona};
use super::controls::Crosshair;
use super::rules::{Event, Fighter, Snapshot};
use crate::games::{Context, DrawContext, Sounds};
use crate::gfx::tiles::{self, Follow, FollowTuning};
use crate::gfx::{Cached, Camera, Effects, Look};
use crate::sim::Id;
use crate::time::Ticks;
use crate::ui::{SizeClass, Surface, between, playfield};

/// How far beyond a map's sides and top the camera goes, to show whoever is there whole.
const MARGIN: Vec2 = Vec2::new(1.0, 9.0);
/// How far above the highest ground a tall picture reaches, unless the subject needs more.
const SKY: f32 = 3.0;
/// Stands over the viewer's own fighter, in every graphics mode and colour depth.
pub const OWN_MARK: &str = "▼";
/// What a player with no name is called.
pub const UNNAMED: &str = "You";
const FLINCH: Ticks = Ticks(12);
const RECOIL: Ticks = Ticks(5);
const STANDARD_SCREEN: Rect = Rect::new(0, 0, 80, 24);

/// The part of `screen` that shows the match: all but the top bar, any dashboard, and the keys.
pub fn picture_area(screen: Rect) -> Rect {
    between(playfield(screen), 0, SizeClass::of(screen).pick([0, 8, 10]))
}

/// When a fighter last did what shows for a moment, by the view's clock.
#[derive(Clone, Copy, Debug, Default)]
struct Moments {
    fired: Option<Ticks>,
    hurt: Option<Ticks>,
}

/// An elimination, which is shown on the spot and then in the feed.
#[derive(Clone, Copy, Debug)]
pub struct Knockout {
    pub who: Id,
    pub by: Id,
    direction: Vec2,
    pub when: Ticks,
}

pub struct View {
    pub arena: Arc<Arena>,
    /// The ground in the minimap.
    pub minimap: Cached<()>,
    scenery: art::ArenaCache,
    subject: Id,
    /// By seat.
    names: Vec<String>,
    follow: Follow,
    effects: Effects,
    clock: Ticks,
    crosshair: Option<Crosshair>,
    moments: BTreeMap<Id, Moments>,
    /// The latest first.
    pub knockouts: VecDeque<Knockout>,
    /// A line across the picture, and when it appeared.
    pub banner: Option<(String, Ticks)>,
    /// A remark in a corner of the picture, and when it appeared.
    pub note: Option<(String, Ticks)>,
    /// The bots that have been introduced, one of each character.
    met: Vec<Persona>,
    /// Where the last hit on the subject came from, as a direction, and when.
    shot_from: Option<(Vec2, Ticks)>,
    /// The look that the viewer has chosen, and their own fighter.
    outfit: (Option<&'static str>, Id),
    /// Whether it shows those who are hidden from the subject.
    pub sees_all: bool,
    /// The last whole second of the match's timer that was seen.
    second: u32,
    schaub: Option<Schaub>,
}

impl View {
    /// Follows `subject`. `names` are those of the people, by seat.
    pub fn new(arena: Arc<Arena>, subject: &Fighter, names: Vec<String>) -> Self {
        Self {
            arena,
            minimap: Cached::default(),
            scenery: Cached::default(),
            subject: subject.id,
            names,
            follow: Follow::new(FollowTuning::PERSON, &subject.body),
            effects: Effects::new(subject.id.0.into()),
            clock: Ticks::ZERO,
            crosshair: None,
            moments: BTreeMap::new(),
            knockouts: VecDeque::new(),
            banner: None,
            note: None,
            met: Vec::new(),
            shot_from: None,
            outfit: (None, subject.id),
            sees_all: false,
            second: 0,
            schaub: (subject.class == Class::Boss).then(Schaub::default),
        }
    }

    pub fn subject(&self) -> Id {
        self.subject
    }

    /// Moves the camera and the HUD to another fighter.
    pub fn watch(&mut self, subject: &Fighter) {
        (self.subject, self.follow) =
            (subject.id, Follow::new(FollowTuning::PERSON, &subject.body));
    }

    /// The easter eggs found so far; none outside Schaub Mode.
    pub fn eggs(&self) -> &[Egg] {
        self.schaub.as_ref().map_or(&[], Schaub::found)
    }

    /// Call once a tick, with the events since the last one.
    pub fn tick(
        &mut self,
        snapshot: &Snapshot,
        events: &[Event],
        crosshair: Option<Crosshair>,
        ctx: &mut Context,
    ) {
        self.crosshair = crosshair;
        self.dress(ctx.for_draw().outfit());
        self.advance(snapshot, events, ctx.area(), &mut ctx.sounds);
        self.hunt_eggs(snapshot, events, &ctx.input, &mut ctx.sounds);
    }

    /// As [`View::tick`], for a match that nobody is playing.
    pub fn advance(
        &mut self,
        snapshot: &Snapshot,
        events: &[Event],
        screen: Rect,
        sounds: &mut Sounds,
    ) {
        self.clock.count_up();
        self.effects.tick();
        if let Some(fighter) = snapshot.alive(self.subject) {
            self.follow.tick(&fighter.body, self.lead(fighter, screen));
        }
        events.iter().for_each(|&event| self.react(event, snapshot, sounds));
        self.mark_time(snapshot, sounds);
        self.introduce_bots(snapshot);
    }

    /// Puts a look on the fighter that the view began with.
    pub fn dress(&mut self, outfit: Option<&'static str>) {
        self.outfit.0 = outfit;
    }

    /// The living whom the subject can make out.
    pub fn others<'a>(&'a self, now: &'a Snapshot) -> impl Iterator<Item = &'a Fighter> {
        let viewer = now.alive(self.subject).filter(|_| !self.sees_all);
        now.fighters.iter().filter(move |other| {
            other.id != self.subject
                && viewer.is_none_or(|viewer| now.reveals(other, viewer, &self.arena.tiles))
        })
    }

    pub fn has_fired_within(&self, fighter: Id, time: Ticks) -> bool {
        self.since(self.moments.get(&fighter).and_then(|moments| moments.fired)) < time
    }

    /// Which way the camera should lead, from -1 to 1.
    fn lead(&self, fighter: &Fighter, screen: Rect) -> Option<f32> {
        match self.crosshair {
            // By the screen and not by the world, or the camera would chase its own movement.
            Some(Crosshair::Pointer(cell)) => {
                Some(((cell.col / f32::from(screen.width.max(1)) - 0.5) * 6.0).trunc() / 2.0)
            }
            _ => (fighter.body.velocity.x.abs() > 3.0).then(|| fighter.aim.side().sign()),
        }
    }

    /// The steady camera, in play.
    pub fn camera(&self, ctx: DrawContext) -> Camera {
        self.camera_in(picture_area(ctx.area()), ctx.look())
    }

    pub fn camera_in(&self, area: Rect, look: Look) -> Camera {
        let corner = self.arena.tiles.size().as_vec2() + MARGIN;
        let within =
            |viewport, corner| self.follow.camera(viewport, Vec2::NEG_X * MARGIN.x, corner);
        let (close, standard) =
            (tiles::viewport(area), tiles::viewport(playfield(STANDARD_SCREEN)));
        let viewport = close.widened(look);
        if viewport.size().y <= standard.size().y {
            return within(viewport, corner);
        }
        // A taller picture spends its extra rows on the map below, not on empty sky.
        let standard_top = within(standard, corner).visible().1.y;
        within(viewport, corner.with_y(standard_top.max(self.arena.summit + SKY)))
    }

    /// The action alone, over the whole surface.
    pub fn draw_preview(&self, surface: &mut Surface, snapshot: &Snapshot) {
        self.draw(surface, self.camera_in(surface.area(), surface.look()), snapshot, false);
    }

    pub fn name(&self, fighter: &Fighter) -> &str {
        let person = fighter.seat.and_then(|seat| self.names.get(usize::from(seat)));
        let sign = fighter.persona.map_or("Someone", |persona| &persona.0.name);
        let is_taken = self.names.iter().any(|name| name.eq_ignore_ascii_case(sign));
        person.map_or(if is_taken { "(a bot)" } else { sign }, String::as_str)
    }

    /// A bot wears its character's.
    pub fn hat(&self, fighter: &Fighter) -> Option<&'static str> {
        let own = self.outfit.0.filter(|_| fighter.id == self.outfit.1 && self.schaub.is_none());
        fighter.persona.map(|persona| persona.character.key()).or(own)
    }

    pub fn uniform(&self, fighter: &Fighter) -> Uniform {
        self.arena.file.theme.uniform(fighter, fighter.id == self.subject)
    }

    pub fn mood(&self, fighter: Id) -> Expression {
        match self.moments.get(&fighter) {
            Some(moments) if self.since(moments.fired) < RECOIL => Expression::Attacking,
            Some(moments) if self.since(moments.hurt) < FLINCH => Expression::Hurt,
            _ => Expression::Calm,
        }
    }

    /// How long ago something happened; for ever, if it never did.
    pub fn since(&self, moment: impl Into<Option<Ticks>>) -> Ticks {
        moment.into().map_or(Ticks(u32::MAX), |moment| self.clock - moment)
    }
}
