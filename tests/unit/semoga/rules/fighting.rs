//! Weapons, skills and monsters.

use super::*;
use crate::games::semoga::content::{Step, WeaponClass};
use crate::games::semoga::rules::progress::QuestState;

const WEAPONS: [&str; 5] = ["rusty_sword", "ash_spear", "mallet", "short_bow", "reed_staff"];
const SPITTER: &str = r#"'m': Monster("spitter")"#;

/// The hero, with a monster this many tiles ahead.
fn facing(things: &str, distance: usize) -> World {
    let row = format!("....@{}m{}", ".".repeat(distance - 1), ".".repeat(20 - distance));
    world(things, &[&row, &"#".repeat(25)])
}

fn one_blow(world: &mut World, command: Command) -> Vec<u32> {
    let mut events = run(world, command, 1);
    events.extend(wait(world, 55));
    hits(&events)
}

#[test]
fn each_weapon_has_its_own_reach_and_pace() {
    let manner = |weapon| {
        let reaches = |distance: &usize| {
            let mut world = facing(SPITTER, *distance);
            wield(&mut world, weapon);
            !one_blow(&mut world, attack()).is_empty()
        };
        let mut world = world("", &["@", "#"]);
        wield(&mut world, weapon);
        let events = run(&mut world, attack(), 600);
        let swings = events.iter().filter(|event| matches!(event, Event::Unleashed(_))).count();
        ((1..=9).rfind(reaches).unwrap(), swings)
    };
    let [sword, spear, hammer, bow, staff] = WEAPONS.map(manner);
    assert!(sword.0 < spear.0 && spear.0 < bow.0 && spear.0 < staff.0);
    assert!(hammer.1 < spear.1 && spear.1 < sword.1 && staff.1 < bow.1);
}

#[test]
fn the_third_blow_of_a_sword_is_the_heaviest() {
    let mut world = facing(r#"'m': Monster("knight")"#, 2);
    assert_eq!(hits(&run(&mut world, attack(), 52)), [6, 6, 9]);
}

#[test]
fn each_skill_outdoes_a_plain_blow_and_must_then_recover() {
    let skill = Command { skill: true, ..Command::default() };
    for weapon in WEAPONS {
        let [mut plain, mut skilled] = [(); 2].map(|()| facing(r#"'m': Monster("knight")"#, 2));
        wield(&mut plain, weapon);
        wield(&mut skilled, weapon);
        let dealt = |world: &mut World, command| one_blow(world, command).iter().sum::<u32>();
        assert!(dealt(&mut skilled, skill) >= dealt(&mut plain, attack()) * 2, "{weapon}");
        assert_eq!(dealt(&mut skilled, skill), 0, "{weapon}");
    }
}

#[test]
fn hits_teach_only_the_weapon_that_made_them() {
    let mut world = facing(SPITTER, 3);
    wield(&mut world, "ash_spear");
    one_blow(&mut world, attack());
    let hero = &world.progress.hero;
    assert_eq!((hero.hits(WeaponClass::Spear), hero.hits(WeaponClass::Sword)), (1, 0));
}

#[test]
fn a_kill_gives_experience_and_gold_and_counts_for_a_quest() {
    let mut world = facing(r#"'m': Monster("slime")"#, 2);
    world.progress.journal.quests.insert(id("slimes"), QuestState::Active { slain: 0 });
    run(&mut world, attack(), 200);
    run(&mut world, right(), 120);
    assert_eq!((world.progress.hero.xp, world.progress.tally(id("slimes")).0), (4, 1));
    assert!(world.progress.hero.gold > 10);
}

#[test]
fn every_monster_warns_and_then_hurts_a_hero_who_stands_still() {
    for (id, kind) in &CONTENT.monsters {
        let id = id.as_str();
        assert!(matches!(kind.attack[0], Step::Tell(Ticks(24..))), "{id}");
        let events = wait(&mut facing(&format!("'m': Monster({id:?})"), 6), 420);
        let first = |is: fn(&Event) -> bool| events.iter().position(is).expect(id);
        assert!(first(|it| matches!(it, Event::Warned)) < first(|it| matches!(it, Event::Hurt(_))));
    }
}

#[test]
fn a_monster_can_be_passed() {
    let mut world = facing(r#"'m': Monster("skeleton")"#, 6);
    assert_eq!(hurts(&run(&mut world, right(), 150)), 0);
    assert!(feet(&world).x > 20.0);
}

#[test]
fn a_hit_gives_a_moment_of_mercy() {
    let mut world = world("", &["@", "#"]);
    assert!(combat::hurt_hero(&mut world, 5.0, Vec2::ZERO));
    wait(&mut world, 40);
    assert!(!combat::hurt_hero(&mut world, 5.0, Vec2::ZERO));
    wait(&mut world, 30);
    assert!(combat::hurt_hero(&mut world, 5.0, Vec2::ZERO));
}

#[test]
fn a_jump_pressed_during_a_hit_stop_is_not_lost() {
    let mut world = world("", &["@", "#"]);
    world.hit_stop = Ticks(4);
    run(&mut world, jump(), 1);
    wait(&mut world, 12);
    assert!(feet(&world).y > 2.0);
}

#[test]
fn the_same_monster_is_tougher_in_every_later_tier() {
    let slime = |tier| {
        let region = CONTENT.wild(tier).unwrap();
        let mut world = World::new(region.clone(), Progress::new_game(), 0);
        let slime = spawn::monster(&mut world, id("slime"), Vec2::ZERO);
        let (health, power) = world.ecs.query_one_mut::<(&Health, &Power)>(slime).unwrap();
        (health.hp, power.0)
    };
    assert!((1..=7).map(slime).is_sorted_by(|one, next| one.0 < next.0 && one.1 < next.1));
}
