//! Weapons, skills and monsters.

use strum::VariantArray;

use super::*;
use crate::games::semoga::content::{Difficulty, MoveStep, WeaponClass};
use crate::games::semoga::rules::progress::QuestState;

const WEAPONS: [&str; 5] = ["rusty_sword", "ash_spear", "mallet", "short_bow", "reed_staff"];
const SPITTER: &str = r#"'m': Monster("spitter")"#;

fn one_blow(world: &mut World, command: Command) -> Vec<u32> {
    hits(&press(world, command, 55))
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
        assert!(matches!(kind.attack[0], MoveStep::Tell(Ticks(24..))), "{id}");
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

#[test]
fn a_shield_stops_a_sword_from_the_front_but_not_from_behind_nor_a_spear_or_a_hammer() {
    const BULWARK: &str = r#"'m': Monster("bulwark")"#;
    for (weapon, lands) in WEAPONS.into_iter().zip([false, true, true, false, false]) {
        let mut world = facing(BULWARK, 2);
        wield(&mut world, weapon);
        assert_eq!(!hits(&press(&mut world, attack(), 30)).is_empty(), lands, "{weapon}");
    }
    let mut world = facing(BULWARK, 2);
    wait(&mut world, 20);
    press(&mut world, dodge(), 24);
    assert_eq!(hits(&press(&mut world, attack(), 12)), [6]);
}

#[test]
fn a_mender_heals_its_friends_and_a_puffball_bursts_on_them() {
    let things = |other| format!(r#"'m': Monster("knight"), 'o': Monster("{other}")"#);
    let mut world = world(&things("mender"), &["@.m...o", "#######"]);
    let events = press(&mut world, attack(), 60);
    assert!(events.iter().any(|it| matches!(it, Event::Mended(_, 6))));

    let mut world = super::world(&things("puffball"), &["@.om...", "#######"]);
    assert_eq!(hits(&press(&mut world, attack(), 70)), [6, 6, 11]);
}

#[test]
fn each_class_has_foes_that_are_weak_to_it_and_two_techniques_that_wait_for_their_rank() {
    for weapon in WEAPONS {
        let performed = |hits| {
            let mut world = world("", &["....@.......", "############"]);
            wield(&mut world, weapon);
            world.progress.hero.practice.insert(world.progress.hero.class(), hits);
            let mut events = press(&mut world, dodge(), 22);
            events.extend(run(&mut world, attack(), 150));
            events.extend(run(&mut world, Command { attack: true, ..jump() }, 90));
            let names = events.into_iter().filter_map(|event| match event {
                Event::Performed(name) => Some(name),
                _ => None,
            });
            names.collect::<std::collections::BTreeSet<_>>().len()
        };
        assert_eq!([0, 80, 290].map(performed), [0, 1, 2], "{weapon}");
        let class = id::<crate::games::semoga::content::ItemId>(weapon).weapon().map(|it| it.0);
        assert!(CONTENT.monsters.values().any(|it| it.weak_to == class), "{weapon}");
        assert!(CONTENT.bosses.values().any(|it| it.weak_to == class), "{weapon}");
    }
}

#[test]
fn a_drink_takes_time_and_a_blow_stops_it_but_leaves_the_potion() {
    for (is_struck, hp, potions) in [(false, 45, 1), (true, 5, 2)] {
        let mut world = world("", &["@...", "####"]);
        world.progress.hero.hp = 10;
        press(&mut world, Command { drink: true, ..Command::default() }, 40);
        assert_eq!(world.progress.hero.hp, 10);
        assert_eq!(is_struck && combat::hurt_hero(&mut world, 5.0, Vec2::ZERO), is_struck);
        wait(&mut world, 40);
        assert_eq!((world.progress.hero.hp, world.progress.hero.potions()), (hp, potions));
    }
}

#[test]
fn the_bag_is_no_quicker_way_to_drink_in_a_fight() {
    for (distance, hp) in [(2, 10), (19, 45)] {
        let mut world = facing(SPITTER, distance);
        world.progress.hero.hp = 10;
        world
            .step(Command { choice: Some(WindowCommand::Use(id("potion"))), ..Command::default() });
        assert_eq!(world.progress.hero.hp, hp);
    }
}

#[test]
fn a_gentle_game_hurts_less_and_a_harsh_one_more() {
    let left = Difficulty::VARIANTS.iter().map(|&difficulty| {
        let mut world = world("", &["@", "#"]);
        world.difficulty = difficulty;
        combat::hurt_hero(&mut world, 20.0, Vec2::ZERO);
        world.progress.hero.hp
    });
    assert_eq!(left.collect::<Vec<_>>(), [40, 30, 20]);
}

#[test]
fn the_first_region_teaches_no_rank_above_the_second() {
    for (before, after) in [(39, 40), (40, 40)] {
        let mut world = facing(SPITTER, 2);
        world.progress.hero.practice.insert(WeaponClass::Sword, before);
        one_blow(&mut world, attack());
        assert_eq!(world.progress.hero.hits(WeaponClass::Sword), after);
    }
}
