//! Turns one person's keys and mouse into commands.

use glam::Vec2;

use super::controls::{AIM_DOWN, AIM_LEFT, AIM_RIGHT, AIM_UP, BUILD, FIRE, MOVE, SHIELD};
use super::rules::{Aim, Command, Fighter, Snapshot};
use super::view::{Crosshair, View};
use crate::games::Context;
use crate::gfx::Camera;
use crate::input::{Button, CellPos, Control, Input};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Side, Steering, Terrain};
use crate::time::Ticks;

const ARROWS: [(Control, Vec2); 4] =
    [(AIM_LEFT, Vec2::NEG_X), (AIM_RIGHT, Vec2::X), (AIM_UP, Vec2::Y), (AIM_DOWN, Vec2::NEG_Y)];
/// The aim snaps to enemies within the angle that has this cosine.
const SNAP_CONE: f32 = 0.6;
/// For this long after an arrow, walking doesn't turn the aim round.
const ARROW_HOLD: Ticks = Ticks::seconds(1.0);
/// Two arrows this close together make a diagonal, even where keys can't be held.
const ARROW_CHORD: Ticks = Ticks(6);
/// A tap this long before the weapon is ready still fires it.
const TRIGGER_BUFFER: Ticks = Ticks(5);
/// How far away the crosshair floats when it is on nobody, in tiles.
const FREE_AIM: f32 = 3.5;

#[derive(Clone, Debug, Default)]
pub struct Pilot {
    steering: Steering,
    /// Where the mouse last was, and whether it has moved since the last arrow.
    pointer: (Option<CellPos>, bool),
    /// Where the arrows, or else the feet, last pointed.
    bearing: Option<Vec2>,
    arrow_hold: Ticks,
    lock: Option<Id>,
    trigger: Ticks,
    right_button: bool,
    crosshair: Option<Crosshair>,
}

impl Pilot {
    /// Call once a tick, for the fighter that `view` follows.
    pub fn command(&mut self, view: &View, snapshot: &Snapshot, ctx: &Context) -> Command {
        let Some(me) = snapshot.alive(view.subject()) else {
            *self = Self::default();
            return Command::default();
        };
        let (input, camera) = (&ctx.input, view.camera(ctx.area()));
        let motion = self.steering.read(input, &MOVE, me.body.on_ground);
        if input.pointer() != self.pointer.0 {
            self.pointer = (input.pointer(), true);
        }
        self.read_arrows(input, motion.heading);
        let crosshair = match self.pointer {
            (Some(cell), true) => Crosshair::Pointer(cell),
            _ => self.snap(me, snapshot, view, camera),
        };
        self.crosshair = Some(crosshair);
        self.trigger.count_down();
        if input.held(FIRE) || input.button_held(Button::Left) {
            self.trigger = if me.shielding { Ticks(1) } else { TRIGGER_BUFFER };
        }
        let was_down = std::mem::replace(&mut self.right_button, input.button_held(Button::Right));
        Command {
            motion,
            aim: Aim::along(crosshair.in_world(camera) - me.pos()),
            fire: !self.trigger.is_zero(),
            toggle_shield: input.pressed(SHIELD) || (self.right_button && !was_down),
            build: snapshot.settings.building && input.pressed(BUILD),
        }
    }

    /// Where the last command aimed.
    pub fn crosshair(&self) -> Option<Crosshair> {
        self.crosshair
    }

    fn read_arrows(&mut self, input: &Input, heading: Option<Side>) {
        self.arrow_hold.count_down();
        let held: Vec2 = ARROWS.iter().filter(|arrow| input.held(arrow.0)).map(|a| a.1).sum();
        if ARROWS.iter().any(|arrow| input.pressed(arrow.0)) && held != Vec2::ZERO {
            let chord = self.arrow_hold + ARROW_CHORD > ARROW_HOLD;
            let other = self.bearing.filter(|last| chord && last.dot(held) == 0.0);
            self.bearing = Some((held + other.unwrap_or_default()).normalize());
            (self.pointer.1, self.lock) = (false, None);
        }
        if held != Vec2::ZERO {
            self.arrow_hold = ARROW_HOLD;
        } else if let Some(side) = heading.filter(|_| self.arrow_hold.is_zero()) {
            // Backing away from someone keeps the aim on them.
            self.bearing = self.bearing.filter(|_| self.lock.is_some());
            self.bearing.get_or_insert(Vec2::X * side.sign());
        }
    }

    /// Aims at the nearest enemy who is on the screen, in the clear, and roughly where it points.
    fn snap(
        &mut self,
        me: &Fighter,
        snapshot: &Snapshot,
        view: &View,
        camera: Camera,
    ) -> Crosshair {
        let bearing = *self.bearing.get_or_insert(me.aim.direction());
        let (blocks, (min, max)) = (snapshot.blocks(), camera.visible());
        let terrain = Terrain { map: &view.arena().tiles, blocks: &blocks };
        let offset = |other: &Fighter| other.pos() - me.pos();
        let is_candidate = |other: &&Fighter| {
            let ahead = offset(other).normalize_or(bearing).dot(bearing) >= SNAP_CONE;
            other.id != me.id
                && (ahead || self.lock == Some(other.id))
                && Aabb::new(min, max).contains_local_point(other.pos())
                && terrain.is_in_sight(me.pos(), other.pos())
        };
        let candidates = snapshot.fighters.iter().filter(is_candidate);
        let target = candidates.min_by(|a, b| offset(a).length().total_cmp(&offset(b).length()));
        self.lock = target.map(|enemy| enemy.id);
        match target {
            Some(enemy) => Crosshair::Locked(enemy.pos()),
            None => Crosshair::Free(me.pos() + bearing * FREE_AIM),
        }
    }
}
