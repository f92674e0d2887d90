//! What a monster does between attacks: roam, notice the hero, and close in.

use glam::Vec2;
use hecs::Entity;

use super::moves::Drive;
use super::{Breed, Foe, World, combat};
use crate::games::semoga::content::{Approach, CONTENT, MonsterKind, Pose, TileKind};
use crate::sim::platform::{Side, Terrain, Walker, tile_at};

/// No monster notices the hero from off a small screen.
const NOTICE: Vec2 = Vec2::new(9.5, 6.0);
const PATROL: f32 = 3.0;
/// How far above the hero's feet a flyer keeps: within reach of a jump.
const HOVER: f32 = 3.2;
/// One that walks attacks only a hero on about its own level.
const SAME_LEVEL: f32 = 3.5;

pub fn spawn(world: &mut World, id: &str, feet: Vec2) {
    if let Some((id, kind)) = CONTENT.monsters.get_key_value(id) {
        world.spawn(feet, kind.size, Foe::new(Breed::Monster(id, kind), feet, world.region.tier));
    }
}

pub fn think(world: &World, body: &Walker, foe: &mut Foe, kind: &'static MonsterKind) -> Drive {
    if !foe.stagger.is_zero() {
        foe.stagger.count_down();
        foe.pose = Pose::Hurt;
        return Drive::Still;
    }
    let hero = world.hero().0;
    let line = hero.feet - body.feet;
    let is_in_sight = || {
        kind.approach == Approach::Drift
            || Terrain::of(world.land.map()).is_in_sight(body.centre(), hero.centre())
    };
    let notices = line.abs().cmplt(NOTICE).all() && is_in_sight();
    // A boarder knows what it came for.
    if !notices && world.region.voyage.is_none() {
        return roam(world, body, foe, kind);
    }
    (foe.facing, foe.pose) = (Side::of(line.x), Pose::Move);
    let is_in_range = match kind.approach {
        Approach::Walk => line.x.abs() < kind.range && line.y.abs() < SAME_LEVEL && body.on_ground,
        Approach::Fly | Approach::Drift => line.length() < kind.range,
    };
    if is_in_range && notices {
        foe.begin(&kind.attack);
        return Drive::Still;
    }
    match kind.approach {
        Approach::Walk if line.x.abs() < 0.5 || kind.speed == 0.0 => {
            foe.pose = Pose::Idle;
            Drive::Still
        }
        Approach::Walk => Drive::Walk(kind.speed),
        Approach::Fly => Drive::Fly((line + Vec2::Y * HOVER).clamp_length_max(1.0) * kind.speed),
        Approach::Drift => Drive::Fly(line.clamp_length_max(1.0) * kind.speed),
    }
}

fn roam(world: &World, body: &Walker, foe: &mut Foe, kind: &MonsterKind) -> Drive {
    if kind.speed == 0.0 {
        foe.pose = Pose::Idle;
        return Drive::Still;
    }
    let strayed = body.feet.x - foe.home.x;
    let ahead = body.centre() + Vec2::X * foe.facing.sign() * (body.size.x / 2.0 + 0.2);
    let is_blocked = match kind.approach {
        Approach::Walk => foe.pose == Pose::Move && body.on_ground && body.velocity.x == 0.0,
        Approach::Fly | Approach::Drift => world.land.map().is_solid(tile_at(ahead)),
    };
    if is_blocked {
        (foe.facing, foe.home.x) = (foe.facing.opposite(), body.feet.x);
    } else if strayed.abs() > PATROL {
        foe.facing = Side::of(-strayed);
    }
    foe.pose = Pose::Move;
    let speed = kind.speed / 2.0;
    match kind.approach {
        Approach::Walk => Drive::Walk(speed),
        Approach::Fly | Approach::Drift => {
            Drive::Fly(Vec2::new(foe.facing.sign() * speed, (foe.home.y - body.feet.y).min(speed)))
        }
    }
}

/// One that is thrown into deep water or off the map is as good as slain.
pub fn drown(world: &mut World, entity: Entity, body: &Walker, foe: &Foe) {
    let is_under = world.land.kind(tile_at(body.centre())) == TileKind::Deep && !foe.breed.flies();
    if let Breed::Monster(id, kind) = foe.breed
        && (is_under || body.feet.y < -2.0)
    {
        combat::slay(world, entity, body, id, kind);
    }
}
