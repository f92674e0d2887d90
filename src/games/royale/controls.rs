//! The bindings, and how keys and mouse become one [`Command`] a tick.

use glam::Vec2;

use super::content::{Class, TUNING};
use super::rules::{Aim, Command, Fighter, MatchOptions, Snapshot};
use crate::games::DrawContext;
use crate::gfx::Camera;
use crate::input::Key::Pad;
use crate::input::{Button, CellPos, Control, Device, Input, Key, PadButton};
use crate::sim::Id;
use crate::sim::platform::{MoveControls, Side, Steering, Terrain, TileMap};
use crate::time::Ticks;

const LEFT: Control =
    Control::new("royale.left", "Move left", &[Key::Char('a'), Pad(PadButton::Left)]);
const RIGHT: Control =
    Control::new("royale.right", "Move right", &[Key::Char('d'), Pad(PadButton::Right)]);
const JUMP: Control = Control::new(
    "royale.jump",
    "Jump",
    &[Key::Space, Key::Char('w'), Pad(PadButton::South), Pad(PadButton::Lt)],
);
const DOWN: Control =
    Control::new("royale.down", "Stop, drop through", &[Key::Char('s'), Pad(PadButton::Down)]);
pub const FIRE: Control = Control::new(
    "royale.fire",
    "Shoot",
    &[Key::Char('e'), Pad(PadButton::Rt), Pad(PadButton::West)],
);
pub const SHIELD: Control = Control::new(
    "royale.shield",
    "Tank's shield",
    &[Key::Char('f'), Pad(PadButton::Lb), Pad(PadButton::East)],
);
pub const BUILD: Control =
    Control::new("royale.build", "Build a box (if on)", &[Key::Char('q'), Pad(PadButton::Rb)]);
pub const HEAL: Control =
    Control::new("royale.heal", "Use a medkit", &[Key::Char('r'), Pad(PadButton::Up)]);
const AIM_LEFT: Control = Control::new("royale.aim_left", "Aim left", &[Key::Left]);
const AIM_RIGHT: Control = Control::new("royale.aim_right", "Aim right", &[Key::Right]);
const AIM_UP: Control = Control::new("royale.aim_up", "Aim up", &[Key::Up]);
const AIM_DOWN: Control = Control::new("royale.aim_down", "Aim down", &[Key::Down]);
pub const SAVE: Control =
    Control::new("royale.save", "Save", &[Key::F(1), Key::Char('k'), Pad(PadButton::North)]);
pub const MENU: Control = Control::new("royale.menu", "Exit to menu", &[Key::F(2), Key::Char('m')]);

pub const MOVE: MoveControls = MoveControls { left: LEFT, right: RIGHT, jump: JUMP, down: DOWN };

pub const ALL: &[Control] = &[
    LEFT, RIGHT, JUMP, DOWN, FIRE, SHIELD, BUILD, HEAL, AIM_LEFT, AIM_RIGHT, AIM_UP, AIM_DOWN,
    SAVE, MENU,
];

pub const ARROWS: [(Control, Vec2); 4] =
    [(AIM_LEFT, Vec2::NEG_X), (AIM_RIGHT, Vec2::X), (AIM_UP, Vec2::Y), (AIM_DOWN, Vec2::NEG_Y)];
/// The aim snaps to enemies within the angle that has this cosine.
const SNAP_CONE: f32 = 0.6;
/// A locked aim makes up this much of its lag in a tick, and allows for this share of the way that
/// a runner goes while the bullet flies. A good hand on a mouse allows for more.
const TRACKING: f32 = 0.4;
const LEAD: f32 = 0.6;
/// A stick points better than arrows do, so it gets less help.
const STICK_CONE: f32 = 0.95;
/// For this long after an arrow, walking doesn't turn the aim round.
const ARROW_HOLD: Ticks = Ticks::seconds(1.0);
/// Two arrows this close together make a diagonal, even where keys can't be held.
const ARROW_CHORD: Ticks = Ticks(6);
/// A tap this long before the weapon is ready still fires it.
const TRIGGER_BUFFER: Ticks = Ticks(5);
/// How far away the crosshair floats when it is on nobody, in tiles.
const FREE_AIM: f32 = 3.5;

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

#[derive(Clone, Debug, Default)]
pub struct Controls {
    steering: Steering,
    /// Where the mouse last was, and whether it has moved since the last arrow.
    pointer: (Option<CellPos>, bool),
    /// Where the arrows, or else the feet, last pointed.
    bearing: Option<Vec2>,
    arrow_hold: Ticks,
    /// The enemy that the aim has snapped to, and where it takes them to be.
    lock: Option<(Id, Vec2)>,
    trigger: Ticks,
    right_button: bool,
    crosshair: Option<Crosshair>,
    /// As the last command found the fighter.
    is_aloft: bool,
    can_heal: bool,
    can_build: bool,
}

impl Controls {
    /// Call once a tick. The camera serves only to find what the mouse points at.
    pub fn command(
        &mut self,
        input: &Input,
        camera: Camera,
        me: &Fighter,
        snapshot: &Snapshot,
        map: &TileMap,
    ) -> Command {
        let motion = self.steering.read(input, &MOVE, &me.body);
        if input.pointer() != self.pointer.0 {
            self.pointer = (input.pointer(), true);
        }
        self.read_arrows(input, motion.heading);
        if let Some(lean) = input.aim() {
            (self.bearing, self.arrow_hold) = (Some(lean.normalize()), ARROW_HOLD);
            (self.pointer.1, self.lock) = (false, None);
        }
        let cone = if input.aim().is_some() { STICK_CONE } else { SNAP_CONE };
        let crosshair = match self.pointer {
            (Some(cell), true) => Crosshair::Pointer(cell),
            _ => self.snap(me, cone, snapshot, map),
        };
        self.crosshair = Some(crosshair);
        (self.is_aloft, self.can_heal) = (me.parachute.is_some(), me.can_heal());
        self.can_build = me.box_stock(snapshot.options) > 0;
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
            build: self.can_build && input.pressed(BUILD),
            heal: input.pressed(HEAL),
        }
    }

    /// Where the last command aimed.
    pub fn crosshair(&self) -> Option<Crosshair> {
        self.crosshair
    }

    /// The keys that a fighter needs, each with what it does.
    pub fn hints(
        &self,
        class: Class,
        options: MatchOptions,
        ctx: DrawContext,
    ) -> Vec<(String, &'static str)> {
        let arrows =
            || [AIM_LEFT, AIM_UP, AIM_DOWN, AIM_RIGHT].map(|arrow| ctx.key(arrow)).concat();
        // With presses only, a key to shoot would end the repeats of the key that runs.
        let (aim, fire) = match self.crosshair {
            Some(Crosshair::Pointer(_)) => ("Mouse".to_owned(), "Click".to_owned()),
            _ if ctx.device() == Device::Pad => ("R-stick".to_owned(), ctx.key(FIRE)),
            _ => (arrows(), ctx.key(FIRE)),
        };
        let walk = format!("{} {}", ctx.key(LEFT), ctx.key(RIGHT));
        if self.is_aloft {
            return vec![(walk, "Steer"), (ctx.key(DOWN), "Dive past ledges")];
        }
        let mut hints =
            vec![(walk, "Move"), (ctx.key(JUMP), "Jump"), (aim, "Aim"), (fire, "Shoot")];
        hints.extend(self.can_heal.then(|| (ctx.key(HEAL), "Heal")));
        hints.extend(ctx.needs_key_to_stop().then(|| (ctx.key(DOWN), "Stop")));
        hints.extend(class.stats().has_shield.then(|| (ctx.key(SHIELD), "Shield")));
        hints.extend((options.building || self.can_build).then(|| (ctx.key(BUILD), "Box")));
        hints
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

    /// Aims at the nearest enemy who is in reach, in the clear, and roughly where it points.
    fn snap(&mut self, me: &Fighter, cone: f32, snapshot: &Snapshot, map: &TileMap) -> Crosshair {
        let bearing = *self.bearing.get_or_insert(me.aim.direction());
        let (terrain, lock) = (Terrain::of(map), self.lock.take());
        let tracked = |other: &Fighter| lock.filter(|lock| lock.0 == other.id).map(|lock| lock.1);
        let offset = |other: &Fighter| other.pos() - me.pos();
        let is_candidate = |other: &&Fighter| {
            let ahead = offset(other).normalize_or(bearing).dot(bearing) >= cone;
            other.is_foe_of(me)
                && (ahead || tracked(other).is_some())
                && other.parachute.is_none()
                && snapshot.reveals(other, me, map)
                && offset(other).abs().cmple(TUNING.fair_reach).all()
                && terrain.is_in_sight(me.pos(), other.pos())
        };
        let candidates = snapshot.fighters.iter().filter(is_candidate);
        let target = candidates.min_by(|a, b| offset(a).length().total_cmp(&offset(b).length()));
        self.lock = target.map(|enemy| {
            let speed = me.weapon().stats().speed;
            let flight = if speed > 0.0 { offset(enemy).length() / speed } else { 0.0 };
            let spot = enemy.pos() + Vec2::X * enemy.body.velocity.x * flight * LEAD;
            (enemy.id, tracked(enemy).map_or(spot, |at| at.lerp(spot, TRACKING)))
        });
        match self.lock {
            Some((_, at)) => Crosshair::Locked(at),
            None => Crosshair::Free(me.pos() + bearing * FREE_AIM),
        }
    }
}
