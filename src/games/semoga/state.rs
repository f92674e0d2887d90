//! What scripts are told of the game, and may set in it.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use strum::VariantArray;

use super::content::{FlagId, MapThing, RegionKind, Thing, Trajectory, WeaponClass};
use super::rules::World;
use super::rules::components::{Caster, Health, Pickup, Species, Strike, Striker, Swing};
use super::rules::progress::{MAX_LEVEL, Progress, QuestState};
use crate::games::{EntityState, State};
use crate::gfx::Camera;
use crate::script::SetError;
use crate::sim::Id;
use crate::sim::platform::Walker;

pub const ENTITY_KINDS: &[&str] = &[
    "player",
    "monster",
    "boss",
    "checkpoint",
    "chest",
    "crystal",
    "door",
    "item",
    "lever",
    "npc",
    "projectile",
    "sign",
    "trial",
];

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
        "abilities": hero.abilities,
    });
    let quests =
        world.progress.journal.quests.iter().map(|(quest, &state)| {
            (quest, if state == QuestState::Done { "done" } else { "active" })
        });
    State::new(level, world.score())
        .with("region", &region.file_stem)
        .with("difficulty", world.difficulty)
        .with("stage", world.attempt.map(|attempt| attempt.stage + 1))
        .with("hero", sheet)
        .with("explored", f64::from(world.progress.explored(region)) / 100.0)
        .with("secrets", world.progress.secrets_of(region).0)
        .with("materials", hero.materials())
        .with("completion", world.progress.completion())
        .with("quests", quests.collect::<BTreeMap<_, _>>())
        .with("flags", &world.progress.journal.flags)
}

/// A script's `set` step. Items and flags are added to those that he has.
pub fn set(progress: &mut Progress, field: &str, value: &Value) -> Result<(), SetError> {
    fn read<T: DeserializeOwned>(value: &Value, expected: &str) -> Result<T, SetError> {
        T::deserialize(value).map_err(|_| SetError::Expected(expected.to_owned()))
    }
    let whole = |least: u32, most: u32| {
        let expected = format!("a whole number from {least} to {most}");
        read(value, &expected)
            .ok()
            .filter(|it| (least..=most).contains(it))
            .ok_or(SetError::Expected(expected))
    };
    let hero = &mut progress.hero;
    match field {
        "hero.hp" => hero.hp = whole(1, hero.max_hp())?,
        "hero.gold" => hero.gold = whole(0, u32::MAX)?,
        "hero.level" => hero.level = whole(hero.level, MAX_LEVEL)?,
        "hero.abilities" => hero.abilities = read(value, r#"a list such as ["dash", "climb"]"#)?,
        "hero.items" => {
            let items: BTreeMap<_, _> = read(value, r#"items and counts, such as {"potion": 2}"#)?;
            items.into_iter().for_each(|(item, count)| _ = progress.receive(item, count));
        }
        "flags" => {
            let flags: Vec<FlagId> = read(value, r#"a list of flags, such as ["mine open"]"#)?;
            progress.journal.flags.extend(flags);
        }
        _ => {
            return Err(SetError::Fixed(&[
                "hero.hp",
                "hero.gold",
                "hero.level",
                "hero.abilities",
                "hero.items",
                "flags",
            ]));
        }
    }
    Ok(())
}

pub fn entities(world: &World, camera: Camera) -> Vec<EntityState> {
    type Body<'a> = (&'a Id, &'a Walker);
    let entity = |(&id, body): Body, kind| {
        EntityState::new(id, kind, body.centre(), body.velocity, camera.cell_of(body.centre()))
    };
    let mut all = Vec::new();
    world.each::<(Body, &Swing)>(|(body, _)| {
        all.push(entity(body, "player").with("on_ground", body.1.on_ground));
    });
    world.each::<(Body, &Species, &Health)>(|(body, species, health)| {
        let kind = if matches!(species, Species::Boss(_)) { "boss" } else { "monster" };
        let named = entity(body, kind).with("name", species.name());
        all.push(named.with("hp", health.hp).with("max_hp", health.max));
    });
    world.each::<(Body, &Strike, &Caster)>(|(body, strike, caster)| {
        if strike.attack.flight != Trajectory::Held {
            all.push(entity(body, "projectile").with("hostile", caster.team == Striker::Foes));
        }
    });
    world.each::<(Body, &Pickup)>(|(body, pickup)| {
        let name = match pickup {
            Pickup::Coin(_) => "coin",
            Pickup::Heart => "heart",
            Pickup::Item(item) => item.as_str(),
            Pickup::Material(boss) => boss.material.as_str(),
        };
        all.push(entity(body, "item").with("name", name));
    });
    world.each::<(Body, &MapThing)>(|(body, fixture)| {
        all.push(match &fixture.thing {
            Thing::Person(_) if !world.is_present(fixture) => return,
            Thing::Person(person) => entity(body, "npc").with("name", person),
            Thing::Door(door) => entity(body, "door").with("to", door.to),
            Thing::Checkpoint => entity(body, "checkpoint"),
            Thing::Crystal => entity(body, "crystal"),
            Thing::Sign(_) => entity(body, "sign"),
            Thing::Lever(_) => entity(body, "lever").with("pulled", world.is_spent(fixture)),
            Thing::Ambush(_) if !world.is_spent(fixture) => entity(body, "trial"),
            _ if world.is_spent(fixture) => return,
            _ => entity(body, "chest"),
        });
    });
    all
}
