//! The seven duels, in their own arenas.

use std::collections::BTreeSet;

use super::*;
use crate::games::semoga::content::{
    Abilities, AttackId, AttackOrigin, MoveStep, TIERS, WeaponClass,
};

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
    for (_, health) in world.ecs.query_mut::<(&Boss, &mut Health)>() {
        health.hp = health.hp.saturating_sub((health.max as f32 * share) as u32);
    }
}

/// A duel in which the boss has just begun the first of its moves that has a step like this one.
fn duel_at(tier: u32, is_it: fn(&MoveStep) -> bool) -> World {
    let mut world = World::of_challenge(Challenge::Duel(tier)).unwrap();
    wait(&mut world, 2);
    for (boss, under_way) in world.ecs.query_mut::<(&Boss, &mut Move)>() {
        let mut moves = boss.id.entry().phases.iter().flatten();
        under_way.begin(moves.find_map(|it| Some(&it[it.iter().position(is_it)?..])).unwrap());
    }
    world
}

/// A plain blow on the boss, from nowhere.
fn strike_boss(world: &mut World, attack: &str) -> Vec<Event> {
    let (boss, _) = world.ecs.query_mut::<(hecs::Entity, &Boss)>().into_iter().next().unwrap();
    let (attack, class) = (id::<AttackId>(attack).entry(), Some(WeaponClass::Staff));
    let blow =
        blows::Blow { attack, damage: 20.0, towards: Side::Right, class, is_returned: false };
    blows::hurt_foe(world, boss, blow);
    wait(world, 4)
}

fn stance(world: &World) -> Stance {
    world.champion().unwrap().2
}

/// Whether the boss is dazed at any time in so many ticks.
fn is_dazed_within(world: &mut World, command: Command, ticks: u32) -> bool {
    (0..ticks).any(|_| (world.step(command), stance(world)).1 == Stance::Dazed)
}

#[test]
fn a_blow_glances_off_a_braced_boss_lands_on_a_resting_one_and_tells_on_a_dazed_one() {
    let steps: [fn(&MoveStep) -> bool; 3] = [
        |it| matches!(it, MoveStep::Tell(_)),
        |it| matches!(it, MoveStep::Rest(_)),
        |it| matches!(it, MoveStep::Dazed(_)),
    ];
    assert_eq!(steps.map(|it| hits(&strike_boss(&mut duel_at(1, it), "orb"))[0]), [5, 20, 30]);
}

#[test]
fn a_run_of_blows_on_a_braced_boss_turns_its_next_opening_into_a_counter() {
    for blows in [1, 8] {
        let mut world = duel_at(1, |it| matches!(it, MoveStep::Tell(_)));
        (0..blows).for_each(|_| _ = strike_boss(&mut world, "orb"));
        assert_eq!(is_dazed_within(&mut world, Command::default(), 180), blows == 1);
    }
}

#[test]
fn a_parry_is_answered_by_waiting_a_gathering_by_blows_and_a_ball_by_sending_it_back() {
    for strikes in [false, true] {
        let blows = |world: &mut World| {
            (0..u32::from(strikes) * 2).for_each(|_| _ = strike_boss(world, "orb"))
        };
        let mut world = duel_at(2, |it| matches!(it, MoveStep::Parry { .. }));
        wait(&mut world, 60);
        blows(&mut world);
        assert_eq!(is_dazed_within(&mut world, Command::default(), 90), !strikes);

        let mut world = duel_at(6, |it| matches!(it, MoveStep::Gather { .. }));
        blows(&mut world);
        assert_eq!(is_dazed_within(&mut world, Command::default(), 200), strikes);

        let mut world = duel_at(5, |it| matches!(it, MoveStep::Cast(attack) if attack.returns));
        assert_eq!(
            is_dazed_within(&mut world, Command { attack: strikes, ..Command::default() }, 110),
            strikes
        );
    }
}

#[test]
fn a_pound_brings_a_burrower_up_dazed() {
    let mut world = duel_at(3, |it| matches!(it, MoveStep::Burrow { .. }));
    world.progress.hero.abilities = Abilities::ALL;
    wait(&mut world, 90);
    press(&mut world, jump(), 8);
    assert!(is_dazed_within(&mut world, Command { pound: true, ..Command::default() }, 25));
}

#[test]
fn each_boss_asks_something_that_no_other_does_and_the_last_asks_it_all() {
    let asks = |tier| {
        let steps =
            CONTENT.wild(tier).unwrap().boss().unwrap().entry().phases.iter().flatten().flatten();
        let asked = steps.filter_map(|step| match step {
            MoveStep::Charge { .. } => Some("get past"),
            MoveStep::Parry { .. } => Some("wait"),
            MoveStep::Burrow { .. } => Some("keep moving"),
            MoveStep::Cast(attack) if attack.aim == AttackOrigin::Across => Some("over or under"),
            MoveStep::Cast(attack) if attack.returns => Some("send back"),
            MoveStep::Gather { .. } => Some("interrupt"),
            _ => None,
        });
        asked.collect::<BTreeSet<_>>()
    };
    let six: Vec<_> = (1..TIERS).map(asks).collect();
    assert!(six.iter().all(|it| it.len() == 1));
    assert_eq!(six.into_iter().flatten().collect::<BTreeSet<_>>(), asks(TIERS));
    assert_eq!(asks(TIERS).len(), 6);
}

#[test]
fn what_was_drunk_in_a_duel_comes_back_once_however_it_is_lost_and_not_if_it_is_won() {
    let choose = |choice| Command { choice: Some(choice), ..Command::default() };
    for (way, potions) in [("die", 2), ("restart", 2), ("quit", 2), ("win", 1)] {
        let mut world = duel(1, 4.0);
        wait(&mut world, 2);
        world.progress.hero.hp = 10;
        press(&mut world, Command { drink: true, ..Command::default() }, 60);
        assert_eq!(world.progress.hero.potions(), 1);
        match way {
            "die" => {
                _ = (
                    combat::hurt_hero(&mut world, 1e6, Vec2::ZERO),
                    world.step(choose(WindowCommand::Revive)),
                )
            }
            "restart" => _ = world.step(choose(WindowCommand::GiveUp)),
            "win" => _ = (wound_boss(&mut world, 1.0), wait(&mut world, 60)),
            _ => {}
        }
        assert_eq!(world.progress_on_leaving().hero.potions(), potions, "{way}");
    }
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
        for steps in boss.phases.iter().flatten().chain([&boss.counter]) {
            let mut warned = Ticks::ZERO;
            for step in steps {
                warned = match step {
                    MoveStep::Tell(time) => *time,
                    MoveStep::Rest(_) | MoveStep::Dazed(_) => Ticks::ZERO,
                    _ => warned,
                };
                let own = match step {
                    MoveStep::Cast(attack) | MoveStep::Parry { answer: attack, .. } => {
                        attack.warning
                    }
                    MoveStep::Erupt(warning) => *warning,
                    MoveStep::Charge { .. } | MoveStep::Leap { .. } | MoveStep::Swoop { .. } => {
                        Ticks::ZERO
                    }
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
                MoveStep::Cast(attack) => Some(attack.as_str()),
                MoveStep::Gust { .. } => Some(id.as_str()),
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
            "restart" => world.step(choose(WindowCommand::GiveUp)),
            _ => {
                assert!(combat::hurt_hero(&mut world, 1e6, Vec2::ZERO));
                world.step(choose(WindowCommand::Revive))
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
