//! How the hero gets about: a walker, his dodge and his abilities, as a step that needs only tiles.
//! The rules run it, and so do the searches that prove a map.

use glam::{IVec2, Vec2};

use super::{Abilities, Ability, TileKind};
use crate::sim::platform::{Gait, Jump, Motion, Physique, Side, Terrain, TileMap, Walker, tile_at};
use crate::time::{DT, Ticks};

/// From one dodge to the next, and how much of that nothing can hit him.
const DODGE_CYCLE: Ticks = Ticks(44);
const UNTOUCHABLE_FOR: Ticks = Ticks(22);
/// Each dodge adds the first to his strain, up to the second. One begun above the third is winded,
/// and covers him only for the last: so two in a row are safe, and no more.
const DODGE_STRAIN: Ticks = Ticks(100);
const MOST_STRAIN: Ticks = Ticks(170);
const WINDED_ABOVE: Ticks = Ticks(90);
const WINDED_COVER: Ticks = Ticks(4);
/// A press this early still counts.
const DODGE_BUFFER: Ticks = Ticks(8);
const ROLL: (f32, Ticks) = (11.0, Ticks(20));
const DASH: (f32, Ticks) = (19.0, Ticks(15));
const CLIMB_SPEED: f32 = 5.5;
/// Above his feet.
const HANDS: f32 = 1.0;
/// A wall is caught only once a jump has slowed to this.
const CATCHING_RISE: f32 = 4.0;
/// So many tiles of a shut gate can be climbed: enough to be off the floor, and not to get over.
const GATE_GRIP: i32 = 4;
const KICK_TIME: Ticks = Ticks(10);
const VAULT: (f32, Ticks) = (1.6, Ticks(14));
const GLIDE_SINK: f32 = 2.5;
const THERMAL_LIFT: f32 = 9.0;
/// Nearer the ground than this, the jump key means the next jump.
const LOWEST_GLIDE: f32 = 1.2;
const POUND_HANG: Ticks = Ticks(6);
const POUND_SPEED: f32 = 28.0;
const CROUCH_TIME: Ticks = Ticks(12);

/// What is asked of his body in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    pub motion: Motion,
    pub dodge: bool,
    pub pound: bool,
}

impl From<Motion> for Intent {
    fn from(motion: Motion) -> Self {
        Self { motion, ..Self::default() }
    }
}

/// What he is doing besides running and jumping. A time is what is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Maneuver {
    #[default]
    Free,
    Roll(Ticks),
    Dash(Ticks),
    /// To the wall on this side.
    Cling(Side),
    /// In the air off a wall, or over its top. He can't steer until the time is up.
    Kick(Side, Ticks),
    Glide,
    /// He hangs, then drops.
    Pound(Ticks),
    Crouch(Ticks),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Agility {
    pub maneuver: Maneuver,
    until_dodge: Ticks,
    untouchable: Ticks,
    strain: Ticks,
    dodge_wanted: Ticks,
    /// In the air, since he last stood or clung.
    has_dashed: bool,
}

impl Agility {
    pub fn is_untouchable(self) -> bool {
        !self.untouchable.is_zero()
    }

    /// Whether the dodge that has just begun was one too many.
    pub fn is_winded(self) -> bool {
        self.untouchable <= WINDED_COVER
    }

    pub fn can_dodge(self) -> bool {
        self.until_dodge.is_zero()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mover {
    pub body: Walker,
    pub facing: Side,
    pub agility: Agility,
}

/// What happened in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moved {
    pub jumped: bool,
    pub bounced: bool,
    /// The speed of the fall that ended.
    pub landed: Option<f32>,
    pub hazard: Option<IVec2>,
    pub began: Option<Maneuver>,
    /// A pound met the floor. Breaking it is the caller's to do: see [`Mover::tiles_underfoot`].
    pub pounded: bool,
}

impl Mover {
    pub fn standing(feet: Vec2) -> Self {
        let mut body = Walker::new(feet, &Physique::default());
        body.on_ground = true;
        Self { body, ..Self::default() }
    }

    pub fn tiles_underfoot(&self) -> [IVec2; 2] {
        [-0.49, 0.49].map(|edge| tile_at(self.body.feet + Vec2::new(edge * self.body.size.x, -0.5)))
    }

    pub fn step(&mut self, intent: Intent, abilities: Abilities, map: &TileMap) -> Moved {
        let agility = &mut self.agility;
        for time in [&mut agility.until_dodge, &mut agility.untouchable, &mut agility.strain] {
            time.count_down();
        }
        agility.dodge_wanted =
            if intent.dodge { DODGE_BUFFER } else { agility.dodge_wanted - Ticks(1) };
        agility.has_dashed &=
            !self.body.on_ground && !matches!(agility.maneuver, Maneuver::Cling(_));
        let mut began = self.choose(intent, abilities, map);
        self.agility.maneuver = began.unwrap_or(self.agility.maneuver);
        let moved = self.carry_out(intent.motion, map);
        // Only now is it known that the key was too late for a jump off the ground or a wall.
        let spreads = intent.motion.jump == Jump::Start && !moved.jumped;
        if spreads && abilities.has(Ability::Glide) && self.has_room_to_glide(map) {
            (self.agility.maneuver, began) = (Maneuver::Glide, Some(Maneuver::Glide));
        }
        Moved { began, ..moved }
    }

    /// The maneuver that takes the place of the one under way, if any does.
    fn choose(&mut self, intent: Intent, abilities: Abilities, map: &TileMap) -> Option<Maneuver> {
        use Maneuver::{Cling, Crouch, Dash, Kick, Pound, Roll};
        let Self { body, facing, agility } = self;
        let (motion, is_aloft) = (intent.motion, !body.on_ground && !body.in_water);
        if matches!(agility.maneuver, Pound(_) | Crouch(_)) {
            return None;
        }
        if intent.pound && is_aloft && abilities.has(Ability::Pound) {
            return Some(Pound(POUND_HANG));
        }
        let dashes = abilities.has(Ability::Dash) && !agility.has_dashed;
        if !agility.dodge_wanted.is_zero() && agility.can_dodge() && (dashes || body.on_ground) {
            (agility.until_dodge, agility.dodge_wanted) = (DODGE_CYCLE, Ticks::ZERO);
            agility.untouchable =
                if agility.strain > WINDED_ABOVE { WINDED_COVER } else { UNTOUCHABLE_FOR };
            agility.strain = (agility.strain + DODGE_STRAIN).min(MOST_STRAIN);
            agility.has_dashed = !body.on_ground;
            *facing = match agility.maneuver {
                Cling(wall) => wall.opposite(),
                _ => motion.heading.unwrap_or(*facing),
            };
            return Some(if dashes { Dash(DASH.1) } else { Roll(ROLL.1) });
        }
        let side = motion.heading.filter(|_| is_aloft && abilities.has(Ability::Climb))?;
        let is_busy = matches!(agility.maneuver, Cling(_) | Kick(_, Ticks(1..)));
        let catches = !is_busy && !motion.drop && body.velocity.y < CATCHING_RISE;
        (catches && gives_grip(map, self.tile_at_hands(side))).then_some(Cling(side))
    }

    fn carry_out(&mut self, motion: Motion, map: &TileMap) -> Moved {
        use Maneuver::{Cling, Crouch, Dash, Free, Glide, Kick, Pound, Roll};
        let (usual, less) = (Physique::default(), |time: Ticks| time - Ticks(1));
        let jumps_out = motion.jump == Jump::Start && self.body.on_ground;
        let (next, motion, physique) = match self.agility.maneuver {
            Cling(wall) => return self.climb(wall, motion, map),
            Pound(hang) => return self.drop_hard(hang, map),
            Roll(left) | Dash(left) if left.is_zero() || jumps_out => {
                self.body.velocity.x =
                    self.body.velocity.x.clamp(-usual.run_speed, usual.run_speed);
                (Free, motion, usual)
            }
            Roll(left) => {
                self.agility.maneuver = Roll(less(left));
                return self.rush(ROLL.0, map);
            }
            Dash(left) => {
                self.agility.maneuver = Dash(less(left));
                return self.rush(DASH.0, map);
            }
            Crouch(left @ Ticks(1..)) => (Crouch(less(left)), Motion::default(), usual),
            Kick(side, left @ Ticks(1..)) => (Kick(side, less(left)), Motion::run(side), usual),
            // With presses only, the press that left the wall may have been taken for a step.
            kick @ Kick(..) => (kick, Motion { gait: Gait::Run, ..motion }, usual),
            Glide if !motion.drop => {
                let rises = TileKind::at(map, tile_at(self.body.centre())) == TileKind::Thermal;
                let max_fall_speed = if rises { -THERMAL_LIFT } else { GLIDE_SINK };
                (Glide, motion, Physique { max_fall_speed, ..usual })
            }
            Free | Glide | Crouch(_) => (Free, motion, usual),
        };
        self.facing = motion.heading.unwrap_or(self.facing);
        let moved = self.walk(motion, &physique, map);
        let is_down = self.body.on_ground || self.body.in_water;
        self.agility.maneuver =
            if is_down && matches!(next, Glide | Kick(..)) { Free } else { next };
        moved
    }

    fn walk(&mut self, motion: Motion, physique: &Physique, map: &TileMap) -> Moved {
        let stepped = self.body.step(motion, physique, Terrain::of(map));
        let (jumped, bounced) = (stepped.jumped, stepped.bounced);
        Moved {
            jumped,
            bounced,
            landed: stepped.landed,
            hazard: stepped.hazard,
            ..Moved::default()
        }
    }

    /// One tick of a roll, a dash or a lunge. On the ground it never goes over an edge.
    pub fn rush(&mut self, speed: f32, map: &TileMap) -> Moved {
        let mut physique = Physique { run_speed: speed, ..Physique::default() };
        self.body.velocity.x = self.facing.sign() * speed;
        if self.agility.has_dashed && matches!(self.agility.maneuver, Maneuver::Dash(_)) {
            (physique.gravity, self.body.velocity.y) = (0.0, 0.0);
        }
        self.walk(Motion { gait: Gait::Walk(u8::MAX), ..Motion::run(self.facing) }, &physique, map)
    }

    /// Towards the wall climbs it, and away from it leaps, so that no two keys are needed at once.
    fn climb(&mut self, wall: Side, motion: Motion, map: &TileMap) -> Moved {
        let (usual, hands) = (Physique::default(), self.tile_at_hands(wall));
        let (away, climbs) = (wall.opposite(), motion.heading == Some(wall));
        let jumped = motion.jump == Jump::Start || motion.heading == Some(away);
        let kick = Vec2::new(away.sign() * usual.run_speed, usual.jump_speed());
        let (next, velocity) = if jumped && climbs {
            (Maneuver::Free, kick.with_x(0.0))
        } else if jumped {
            (Maneuver::Kick(away, KICK_TIME), kick)
        } else if climbs && !map.is_solid(hands) {
            (Maneuver::Kick(wall, VAULT.1), Vec2::Y * usual.speed_to_rise(VAULT.0))
        } else if motion.drop || !gives_grip(map, hands) {
            (Maneuver::Free, Vec2::ZERO)
        } else {
            let step = Vec2::Y * CLIMB_SPEED * DT;
            let next_hold = hands.with_y(tile_at(self.body.feet + Vec2::Y * HANDS + step).y);
            let goes_on = climbs && (gives_grip(map, next_hold) || !map.is_solid(next_hold));
            let before = self.body.feet;
            self.body.shove(if goes_on { step } else { Vec2::ZERO }, Terrain::of(map));
            (Maneuver::Cling(wall), (self.body.feet - before) / DT)
        };
        self.body.launch(velocity, Ticks::ZERO);
        // At rest he looks out from the wall, and so can fight from it.
        (self.agility.maneuver, self.facing) = (next, if climbs { wall } else { away });
        let core = self.body.bounds().add_half_extents(-self.body.size * 0.2);
        let hazard = Terrain::of(map).touched(&core, |tile| tile.hazard);
        Moved { jumped, hazard, ..Moved::default() }
    }

    fn drop_hard(&mut self, hang: Ticks, map: &TileMap) -> Moved {
        let speed = if hang.is_zero() { POUND_SPEED } else { 0.0 };
        self.body.launch(Vec2::NEG_Y * speed, Ticks::ZERO);
        let physique = Physique { gravity: 0.0, ..Physique::default() };
        let moved = self.walk(Motion::default(), &physique, map);
        let pounded = self.body.on_ground;
        self.agility.maneuver =
            if pounded { Maneuver::Crouch(CROUCH_TIME) } else { Maneuver::Pound(hang - Ticks(1)) };
        Moved { pounded, ..moved }
    }

    fn tile_at_hands(&self, side: Side) -> IVec2 {
        tile_at(self.body.feet + Vec2::new(side.sign() * (self.body.size.x / 2.0 + 0.1), HANDS))
    }

    fn has_room_to_glide(&self, map: &TileMap) -> bool {
        let Self { body, agility, .. } = self;
        let is_borne =
            |share: f32| Terrain::of(map).bears(body.feet - Vec2::Y * LOWEST_GLIDE * share);
        let is_landing = body.velocity.y <= 0.0 && [0.0, 0.5, 1.0].into_iter().any(is_borne);
        matches!(agility.maneuver, Maneuver::Free | Maneuver::Kick(..))
            && !(body.in_water || is_landing)
    }
}

fn gives_grip(map: &TileMap, tile: IVec2) -> bool {
    match TileKind::at(map, tile) {
        TileKind::Climbable => true,
        TileKind::Gate => {
            let is_gate = |up: i32| TileKind::at(map, tile + IVec2::Y * up) == TileKind::Gate;
            !is_gate(-GATE_GRIP) && (1..=GATE_GRIP).all(is_gate)
        }
        _ => false,
    }
}
