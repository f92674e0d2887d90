//! What scripts are told of the game.

use std::collections::BTreeMap;

use serde_json::json;
use strum::VariantArray;

use super::content::{Flight, RegionKind, Thing, WeaponClass};
use super::rules::{Fighter, Fixture, Foe, Loot, Pickup, Strike, Team, World};
use crate::games::{EntityState, State};
use crate::gfx::Camera;
use crate::sim::Id;
use crate::sim::platform::Walker;

pub fn fields(world: &World) -> State {
    let (region, hero) = (&world.region, &world.progress.hero);
    let level = (region.kind == RegionKind::Wild).then_some(region.tier);
    let ranks: BTreeMap<_, _> =
        WeaponClass::VARIANTS.iter().map(|&class| (class, hero.rank(class))).collect();
    let sheet = json!({
        "level": hero.level,
        "xp": hero.xp,
        "hp": hero.hp,
        "max_hp": hero.max_hp(),
        "attack": hero.attack(),
        "defense": hero.defense(),
        "gold": hero.gold,
        "weapon": hero.weapon,
        "mastery": hero.rank(hero.class()),
        "masteries": ranks,
        "points": hero.points(),
        "items": hero.bag,
    });
    State::new(level, world.progress.score())
        .with("region", &region.id)
        .with("hero", sheet)
        .with("materials", hero.materials())
}

pub fn entities(world: &World, camera: Camera) -> Vec<EntityState> {
    let entity = |id: Id, kind, body: &Walker| {
        EntityState::new(id, kind, body.centre(), body.velocity, camera.cell_of(body.centre()))
    };
    let mut all = Vec::new();
    for (id, body, _) in world.all::<Fighter>() {
        all.push(entity(id, "player", &body).with("on_ground", body.on_ground));
    }
    for (id, body, foe) in world.all::<Foe>() {
        let kind = if foe.breed.is_boss() { "boss" } else { "monster" };
        let named = entity(id, kind, &body).with("name", foe.breed.name());
        all.push(named.with("hp", foe.hp).with("max_hp", foe.max_hp));
    }
    for (id, body, strike) in world.all::<Strike>() {
        if strike.attack.flight != Flight::Held {
            all.push(
                entity(id, "projectile", &body).with("hostile", strike.caster.team == Team::Foes),
            );
        }
    }
    for (id, body, pickup) in world.all::<Pickup>() {
        let name = match &pickup.loot {
            Loot::Coin(_) => "coin",
            Loot::Heart => "heart",
            Loot::Item(item) | Loot::Material(item) => item,
        };
        all.push(entity(id, "item", &body).with("name", name));
    }
    for (id, body, fixture) in world.all::<Fixture>() {
        all.push(match &fixture.thing {
            Thing::Person(_) if !world.is_present(&fixture) => continue,
            Thing::Person(person) => entity(id, "npc", &body).with("name", person),
            Thing::Door(door) => entity(id, "door", &body).with("to", &door.to),
            Thing::Checkpoint => entity(id, "checkpoint", &body),
            Thing::Crystal => entity(id, "crystal", &body),
            Thing::Sign(_) => entity(id, "sign", &body),
            _ if world.is_spent(&fixture) => continue,
            _ => entity(id, "chest", &body),
        });
    }
    all
}
