//! The seven duels, in their own arenas.

use std::collections::BTreeSet;

use super::*;
use crate::games::semoga::content::{Step, TIERS};

/// The least warning before anything that hurts: twice a slow reaction.
const FAIR_WARNING: Ticks = Ticks(30);

/// A fit hero, `across` tiles inside the arena of a region.
fn duel(tier: u32, across: f32) -> World {
    let region = CONTENT.wild(tier).unwrap().clone();
    let arena = region.arena.unwrap();
    let world = World::new(region.clone(), Progress::fit_for(&region), 0);
    world.ecs.get::<&mut Walker>(world.hero).unwrap().feet =
        Vec2::new(arena.left + across, arena.floor);
    world
}

fn wound_boss(world: &mut World, share: f32) {
    let (entity, _, &boss) =
        world.ecs.query_mut::<(hecs::Entity, &Boss, &Health)>().into_iter().next().unwrap();
    let (damage, class) = (boss.max as f32 * share, world.progress.hero.class());
    combat::hurt_foe(
        world,
        entity,
        combat::Blow { damage, knock: 0.0, towards: Side::Right, class },
    );
}

/// Whether he wins by holding every attack key at this place in the arena.
fn wins_standing(tier: u32, weapon: &str, place: Vec2, facing: Side) -> bool {
    let mut world = duel(tier, 4.0);
    wield(&mut world, weapon);
    wait(&mut world, 1);
    let (body, side) = world.ecs.query_one_mut::<(&mut Walker, &mut Side)>(world.hero).unwrap();
    (body.feet, *side) = (body.feet + place - Vec2::X * 4.0, facing);
    let mash = Command { attack: true, skill: true, ..Command::default() };
    while world.progress.hero.hp > 0 && world.boss().is_some() {
        assert!(world.clock < Ticks::seconds(600.0), "boss {tier} never reaches {place}");
        world.step(mash);
    }
    world.boss().is_none()
}

#[test]
fn standing_still_and_attacking_beats_no_boss() {
    let floor = [0.5, 3.0, 9.0, 13.0, 17.5].map(|x| Vec2::new(x, 0.0));
    let ledges = [3.5, 9.0, 14.5].map(|x| Vec2::new(x, 3.5));
    let mut wins = Vec::new();
    for tier in 1..=TIERS {
        let gear = CONTENT.tuning.tier(tier).gear.iter();
        for weapon in gear.filter(|item| item.weapon().is_some()).map(|item| item.as_str()) {
            for place in floor.into_iter().chain(ledges) {
                let facings = Side::BOTH.into_iter();
                let winning = facings.filter(|&facing| wins_standing(tier, weapon, place, facing));
                wins.extend(winning.map(|facing| format!("{tier} {weapon} {place} {facing:?}")));
            }
        }
    }
    assert_eq!(wins, [""; 0]);
}

#[test]
fn whatever_hurts_is_announced_half_a_second_before() {
    for (id, boss) in &CONTENT.bosses {
        for steps in boss.phases.iter().flatten() {
            let mut warned = Ticks::ZERO;
            for step in steps {
                warned = match step {
                    Step::Tell(time) => *time,
                    Step::Rest(_) | Step::Dazed(_) => Ticks::ZERO,
                    _ => warned,
                };
                let own = match step {
                    Step::Cast(attack) => CONTENT.attacks[attack].warning,
                    Step::Erupt(warning) => *warning,
                    Step::Charge { .. } | Step::Leap { .. } | Step::Swoop { .. } => Ticks::ZERO,
                    _ => continue,
                };
                assert!(warned.max(own) >= FAIR_WARNING, "{id:?}: {step:?}");
            }
        }
    }
}

#[test]
fn no_two_bosses_share_an_attack_and_each_learns_one_in_its_second_phase() {
    let mut seen = BTreeSet::new();
    for (id, boss) in &CONTENT.bosses {
        let [first, second] = boss.phases.each_ref().map(|moves| {
            let named = moves.iter().flatten().filter_map(|step| match step {
                Step::Cast(attack) => Some(attack.as_str()),
                Step::Gust { .. } => Some(id.as_str()),
                _ => None,
            });
            named.collect::<BTreeSet<_>>()
        });
        assert!(!second.is_subset(&first), "{id:?}");
        assert!(first.union(&second).all(|&attack| seen.insert(attack)), "{id:?}");
    }
}

#[test]
fn a_duel_shuts_the_gates_has_two_phases_and_ends_with_the_material() {
    for tier in 1..=TIERS {
        let mut world = duel(tier, 4.0);
        let gates = world.region.layout.tiles.find('G').count();
        let shut = |world: &World| world.land.map().find('G').count();
        assert!(shut(&world) < gates);
        wait(&mut world, 10);
        assert_eq!((world.duel, shut(&world)), (Duel::Fighting, gates));
        wound_boss(&mut world, 0.6);
        wait(&mut world, 100);
        assert!(world.boss().unwrap().0.is_enraged);
        wound_boss(&mut world, 0.6);

        wait(&mut world, 300);
        assert_eq!((world.progress.hero.materials(), shut(&world)), (tier, 0));
        assert!(World::new(world.region.clone(), world.progress.clone(), 0).boss().is_none());
    }
}

#[test]
fn a_boss_stays_beaten_however_the_hero_leaves_after_the_last_blow() {
    let choose = |choice| Command { choice: Some(choice), ..Command::default() };
    for (tier, way) in (1..=TIERS).zip(["quit", "restart", "die"].into_iter().cycle()) {
        let mut world = duel(tier, 4.0);
        wait(&mut world, 10);
        wound_boss(&mut world, 1.0);
        wait(&mut world, 5);
        assert_eq!(world.duel, Duel::Spoils);
        let mut events = match way {
            "quit" => {
                world = World::new(world.region.clone(), world.progress_on_leaving(), 0);
                Vec::new()
            }
            "restart" => world.step(choose(Choice::GiveUp)),
            _ => {
                assert!(combat::hurt_hero(&mut world, 1e6, Vec2::ZERO));
                world.step(choose(Choice::Revive))
            }
        };
        events.extend(wait(&mut world, 2));
        assert_eq!(
            (world.boss().is_none(), world.progress.hero.materials()),
            (true, tier),
            "{way}"
        );
        assert_eq!(
            events.iter().filter(|it| matches!(it, Event::SceneBegan(_))).count(),
            1,
            "{way}"
        );
    }
}
