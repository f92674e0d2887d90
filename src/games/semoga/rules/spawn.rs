//! Which components each kind of entity is made of.

use glam::Vec2;
use hecs::{DynamicBundle, Entity, EntityBuilder};

use super::World;
use super::components::{
    Boss, Bulk, ContactDamage, Cooldown, Cover, Drive, Drunk, Health, Hunter, Locomotion, Loose,
    Loot, Mercy, Move, Pickup, Pose, Power, Reflexes, Rescue, Species, Stagger, Swing,
};
use crate::games::semoga::content::{
    Agility, Approach, BossId, CONTENT, MapThing, MonsterId, Thing,
};
use crate::sim::platform::{Physique, Side, Walker, tile_floor};
use crate::time::Ticks;

const PICKUP_SIZE: Vec2 = Vec2::splat(0.8);
const FIXTURE_SIZE: Vec2 = Vec2::new(1.5, 2.0);

pub fn body(feet: Vec2, size: Vec2) -> Walker {
    Walker::new(feet, &Physique { size, ..Physique::default() })
}

pub fn entity(world: &mut World, parts: impl DynamicBundle) -> Entity {
    world.ecs.spawn(EntityBuilder::new().add(world.ids.fresh()).add_bundle(parts).build())
}

pub fn hero(world: &mut World, feet: Vec2) -> Entity {
    let mut body = Walker::new(feet, &Physique::default());
    body.on_ground = true;
    let facing = Side::of(world.region.layout.tiles.size().x as f32 * 0.75 - feet.x);
    let rescue = Rescue { firm_ground: feet, winded: Ticks::ZERO };
    let fighter = (
        Swing::default(),
        Cooldown::default(),
        Mercy::default(),
        Reflexes::default(),
        Drunk::default(),
    );
    entity(
        world,
        EntityBuilder::new()
            .add_bundle(fighter)
            .add_bundle((body, facing, Agility::default(), rescue))
            .build(),
    )
}

/// What a map has at one tile, unless it is gone for good.
pub fn placed(world: &mut World, placed: &MapThing) {
    let feet = tile_floor(placed.tile);
    let is_found = world.progress.journal.taken.contains(&placed.id);
    let lying = |pickup| (body(feet, PICKUP_SIZE), pickup, placed.id);
    match placed.thing {
        Thing::Coin if !is_found => entity(world, lying(Pickup::Coin(1))),
        Thing::Item(item) if !is_found => entity(world, lying(Pickup::Item(item))),
        Thing::Monster(id) => monster(world, id, feet),
        Thing::Boss(id) if world.progress.hero.count(id.material) == 0 => boss(world, id, feet),
        ref thing if thing.is_fixture() => {
            entity(world, (body(feet, FIXTURE_SIZE), placed.clone()))
        }
        _ => return,
    };
}

/// What every foe has. `hp` and `damage` are those of tier 1.
fn foe(world: &World, body: Walker, hp: u32, damage: u32) -> EntityBuilder {
    let tier = CONTENT.tuning.tier(world.tier);
    let hp = (hp as f32 * tier.toughness).round() as u32;
    let mut parts = EntityBuilder::new();
    parts.add_bundle((body, Side::Left, Pose::Idle, Move::default(), Drive::default()));
    parts.add(Health { hp, max: hp, flash: Ticks::ZERO });
    parts.add_bundle((Power(damage as f32 * tier.menace), ContactDamage::default()));
    parts
}

pub fn monster(world: &mut World, id: MonsterId, home: Vec2) -> Entity {
    let kind = id.entry();
    let (approach, speed) = (kind.approach, kind.speed);
    let mut parts = foe(world, body(home, kind.size), kind.hp, kind.damage);
    parts.add_bundle((
        Species::Monster(id),
        Cover::default(),
        Hunter {
            approach,
            speed,
            range: kind.range,
            attack: &kind.attack,
            also: &kind.also,
            moves_made: 0,
            home,
        },
        Loot { xp: kind.xp * world.tier, item: kind.loot },
        match approach {
            // A boarder must not hide in the rigging.
            Approach::Walk if world.region.voyage.is_some() => Locomotion::Plods,
            Approach::Walk => Locomotion::Walks,
            Approach::Fly => Locomotion::Flies,
            Approach::Drift => Locomotion::Drifts,
        },
    ));
    if kind.elite {
        parts.add(Bulk);
    } else {
        parts.add(Stagger { is_heavy: kind.heavy, is_rooted: speed == 0.0, left: Ticks::ZERO });
    }
    entity(world, parts.build())
}

pub fn boss(world: &mut World, id: BossId, feet: Vec2) -> Entity {
    let mut parts = foe(world, body(feet, id.size), id.hp, id.damage);
    parts.add_bundle((
        Species::Boss(id),
        Cover { hidden: 0.0, is_asleep: true },
        Boss { id, is_enraged: false, moves_made: 0, temper: 0.0 },
        Bulk,
        if id.flies { Locomotion::Soars } else { Locomotion::Plods },
    ));
    entity(world, parts.build())
}

/// Tosses a pickup out of a foe. It is seen to fly for `wait` before it can be taken.
pub fn spoils(world: &mut World, pickup: Pickup, from: Vec2, wait: Ticks) {
    let toss = Vec2::new(world.random.spread(4.0), world.random.between(8.0..13.0));
    let mut body = body(from, PICKUP_SIZE);
    body.launch(toss, Ticks::ZERO);
    entity(world, (body, pickup, Loose::Spoils(wait)));
}

pub fn underfoot(world: &mut World, pickup: Pickup) {
    entity(world, (body(world.hero_body().feet, PICKUP_SIZE), pickup, Loose::Underfoot));
}
