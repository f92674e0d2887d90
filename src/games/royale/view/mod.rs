//! One person's window on a match that it doesn't own: camera, effects, sounds and HUD.

mod art;
mod feedback;
mod hud;
mod schaub;
mod soldier;
mod world;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use glam::Vec2;
use ratatui::layout::Rect;

pub use art::{SPRITES, Uniform};
pub use hud::{clock, weapon_name};
pub use schaub::Egg;
pub use soldier::{Mood, Soldier, Stance, draw_outlined};

use self::schaub::Schaub;
use super::rules::{Class, Event, Fighter, Snapshot};
use crate::games::royale::content::level::Arena;
use crate::games::{Context, EntityState};
use crate::gfx::tiles::{self, Follow, Framing};
use crate::gfx::{Camera, Effects};
use crate::input::CellPos;
use crate::sim::Id;
use crate::sim::platform::Walker;
use crate::time::Ticks;
use crate::ui::{Surface, playfield};

/// Bots' names, by their ids.
const CALL_SIGNS: [&str; 13] = [
    "Kestrel", "Viper", "Badger", "Moth", "Jackal", "Heron", "Lynx", "Wasp", "Otter", "Raven",
    "Gecko", "Bison", "Mantis",
];
/// How far beyond a map's sides and top the camera goes, to show whoever is there whole.
const MARGIN: Vec2 = Vec2::new(1.0, 9.0);
/// How far above the highest ground a tall picture reaches, unless the subject needs more.
const SKY: f32 = 3.0;
const STANDARD_SCREEN: Rect = Rect::new(0, 0, 80, 24);

/// Where someone aims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crosshair {
    Pointer(CellPos),
    Free(Vec2),
    /// On an enemy.
    Locked(Vec2),
}

impl Crosshair {
    pub fn in_world(self, camera: Camera) -> Vec2 {
        match self {
            Self::Pointer(cell) => camera.world_at(cell),
            Self::Free(at) | Self::Locked(at) => at,
        }
    }
}

/// When a fighter last did what shows for a moment, by the view's clock.
#[derive(Clone, Copy, Debug, Default)]
struct Moments {
    fired: Option<Ticks>,
    hurt: Option<Ticks>,
}

/// An elimination, which is shown on the spot and then in the feed.
#[derive(Clone, Copy, Debug)]
struct Knockout {
    who: Id,
    by: Id,
    direction: Vec2,
    when: Ticks,
}

pub struct View {
    arena: Arc<Arena>,
    subject: Id,
    /// By seat.
    names: Vec<String>,
    follow: Follow,
    effects: Effects,
    clock: Ticks,
    crosshair: Option<Crosshair>,
    moments: BTreeMap<Id, Moments>,
    knockouts: VecDeque<Knockout>,
    /// A line across the picture, and when it appeared.
    banner: Option<(String, Ticks)>,
    /// When the subject last got a new weapon.
    rearmed: Option<Ticks>,
    /// The last whole second of the match's timer that was seen.
    second: u32,
    schaub: Option<Schaub>,
}

impl View {
    /// Follows `subject`. `names` are those of the people, by seat.
    pub fn new(arena: Arc<Arena>, snapshot: &Snapshot, subject: Id, names: Vec<String>) -> Self {
        let fighter = snapshot.fighter(subject);
        let body = fighter.map_or_else(Walker::default, |fighter| fighter.body);
        Self {
            arena,
            subject,
            names,
            follow: Follow::new(Framing::PERSON, &body),
            effects: Effects::new(subject.0.into()),
            clock: Ticks::ZERO,
            crosshair: None,
            moments: BTreeMap::new(),
            knockouts: VecDeque::new(),
            banner: None,
            rearmed: None,
            second: 0,
            schaub: fighter.filter(|f| f.class == Class::Boss).map(|_| Schaub::default()),
        }
    }

    pub fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    pub fn subject(&self) -> Id {
        self.subject
    }

    pub fn is_aimed_by_mouse(&self) -> bool {
        matches!(self.crosshair, Some(Crosshair::Pointer(_)))
    }

    /// Moves the camera and the HUD to another fighter.
    pub fn watch(&mut self, snapshot: &Snapshot, subject: Id) {
        if let Some(fighter) = snapshot.fighter(subject) {
            (self.subject, self.follow) = (subject, Follow::new(Framing::PERSON, &fighter.body));
        }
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
        self.clock.count_up();
        self.crosshair = crosshair;
        self.effects.tick();
        if let Some(fighter) = snapshot.alive(self.subject) {
            self.follow.tick(&fighter.body, self.look(fighter, ctx.area()));
        }
        events.iter().for_each(|&event| self.react(event, snapshot, ctx));
        self.mark_time(snapshot, ctx);
        self.hunt_eggs(snapshot, events, ctx);
    }

    /// Which way the camera should lead, from -1 to 1.
    fn look(&self, fighter: &Fighter, screen: Rect) -> Option<f32> {
        match self.crosshair {
            // By the screen and not by the world, or the camera would chase its own movement.
            Some(Crosshair::Pointer(cell)) => {
                Some(((cell.col / f32::from(screen.width.max(1)) - 0.5) * 6.0).trunc() / 2.0)
            }
            _ => (fighter.body.velocity.x.abs() > 3.0).then(|| fighter.aim.side().sign()),
        }
    }

    /// The steady camera, when the view has all of `screen`.
    pub fn camera(&self, screen: Rect) -> Camera {
        self.camera_in(playfield(screen))
    }

    fn camera_in(&self, area: Rect) -> Camera {
        let corner = self.arena.tiles.size().as_vec2() + MARGIN;
        let within =
            |viewport, corner| self.follow.camera(viewport, Vec2::NEG_X * MARGIN.x, corner);
        let (viewport, standard) =
            (tiles::viewport(area), tiles::viewport(playfield(STANDARD_SCREEN)));
        if viewport.size().y <= standard.size().y {
            return within(viewport, corner);
        }
        // A taller picture spends its extra rows on the map below, not on empty sky.
        let standard_top = within(standard, corner).visible().1.y;
        within(viewport, corner.with_y(standard_top.max(self.arena.summit + SKY)))
    }

    /// Draws all but the bottom row, which is for the caller's line of keys.
    pub fn draw(&self, surface: &mut Surface, snapshot: &Snapshot) {
        self.draw_world(surface, self.camera(surface.area()), snapshot, true);
        self.draw_hud(surface, snapshot);
    }

    /// The action alone, over the whole surface.
    pub fn draw_bare(&self, surface: &mut Surface, snapshot: &Snapshot) {
        self.draw_world(surface, self.camera_in(surface.area()), snapshot, false);
    }

    pub fn name(&self, fighter: &Fighter) -> &str {
        let person = fighter.seat.and_then(|seat| self.names.get(usize::from(seat)));
        person.map_or(CALL_SIGNS[fighter.id.0 as usize % CALL_SIGNS.len()], String::as_str)
    }

    pub fn uniform(&self, fighter: &Fighter) -> Uniform {
        Uniform::of(fighter, fighter.id == self.subject)
    }

    /// How long ago something happened; for ever, if it never did.
    fn since(&self, moment: Option<Ticks>) -> Ticks {
        moment.map_or(Ticks(u32::MAX), |moment| self.clock - moment)
    }

    /// The live things of the match, for the state.
    pub fn entities(&self, snapshot: &Snapshot, screen: Rect) -> Vec<EntityState> {
        let camera = self.camera(screen);
        let entity = |id, kind, pos, vel| EntityState::new(id, kind, pos, vel, camera.cell_of(pos));
        let fighters = snapshot.fighters.iter().map(|f| {
            entity(f.id, if f.seat.is_some() { "player" } else { "bot" }, f.pos(), f.body.velocity)
                .with("class", f.class)
                .with("health", f.health)
                .with("armor", f.armor)
                .with("weapon", f.weapon())
                .with("shielding", f.shielding)
                .with("on_ground", f.body.on_ground)
                .with("aim", f.aim.direction())
                .with("boxes", f.boxes)
                .with("eliminations", f.eliminations)
        });
        let bullets = snapshot.bullets.iter();
        let bullets =
            bullets.map(|b| entity(b.id, "bullet", b.pos, b.velocity).with("owner", b.owner));
        let pickups =
            snapshot.pickups.iter().map(|p| entity(p.id, p.gear.into(), p.pos(), Vec2::ZERO));
        let boxes = snapshot.boxes.iter();
        let boxes =
            boxes.map(|b| entity(b.id, "box", b.pos(), Vec2::ZERO).with("health", b.health));
        fighters.chain(bullets).chain(pickups).chain(boxes).collect()
    }
}
