//! A new pickup is data, and at most one system.

use glam::IVec2;
use hecs::Entity;

use super::*;
use crate::games::royale::content::Class::Gunner;
use crate::games::royale::content::{CatalogId, Gear, Weapon};
use crate::games::royale::rules::Pickup;
use crate::games::royale::rules::components::{Alive, Health};
use crate::sim::platform::{Aabb, Walker, overlap};

fn run_right() -> Command {
    Command { motion: Motion::run(Side::Right), ..Command::default() }
}

#[test]
fn a_chest_is_one_line_of_data() {
    let line = r#"(name: "chest", symbol: 'C', gives: [Upgrade, Upgrade, Armor])"#;
    let gear: Gear = CatalogId(Box::leak(ron::from_str(line).unwrap()));
    let mut duel = Duel::new(&["S @        "], [Gunner; 2]).upgraded(ME, 1);
    let id = duel.0.ids.fresh();
    duel.0.spawn_pickup(&Pickup { id, gear, tile: IVec2::new(5, 1), falling: Default::default() });
    let events = duel.act(run_right(), 40);
    assert!(events.iter().any(|event| matches!(event, Event::Took { points: 30, .. })));
    assert_eq!((duel.get(ME).weapon(), duel.get(ME).armor), (Weapon::AdvancedAssaultRifle, true));
    assert!(duel.now().pickups.is_empty());
}

#[test]
fn what_no_gift_does_yet_is_one_component_and_one_system() {
    struct Heals(u32);

    fn heal(rules: &mut Match) {
        let mut spent = Vec::new();
        for (kit, bounds, heals) in &mut rules.world.query::<(Entity, &Aabb, &Heals)>() {
            for (body, health) in &mut rules.world.query::<Alive<(&Walker, &mut Health)>>() {
                if overlap(&body.bounds(), bounds) {
                    health.0 += heals.0;
                    spent.push(kit);
                }
            }
        }
        spent.into_iter().for_each(|kit| rules.world.despawn(kit).unwrap());
    }

    let mut duel = Duel::new(&["S @        "], [Gunner; 2]).with(|now| now.fighters[0].health = 40);
    duel.0.world.spawn((Aabb::new((5.0, 1.0).into(), (6.0, 2.0).into()), Heals(25)));
    for _ in 0..60 {
        heal(&mut duel.0);
        duel.act(run_right(), 1);
    }
    assert_eq!(duel.get(ME).health, 65);
}

#[test]
fn gear_is_saved_by_its_name() {
    for gear in Gear::all() {
        assert_eq!(ron::to_string(&gear).unwrap(), gear.key());
        assert_eq!(ron::from_str(gear.key()), Ok(gear));
    }
    assert!(ron::from_str::<Gear>("jetpack").is_err());
}
