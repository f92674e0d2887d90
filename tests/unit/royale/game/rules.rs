//! Gear, scores, endings, boxes and maps.

use glam::IVec2;

use super::*;
use crate::games::royale::MAPS;
use crate::games::royale::content::Class::{Gunner, Support, Tank};
use crate::games::royale::content::Difficulty::{Hardcore, Normal};
use crate::games::royale::content::TUNING;
use crate::games::royale::content::Weapon::*;
use crate::games::royale::content::level::{ARENAS, SPAWN};

const BUILD: fn() -> Command = || Command { build: true, ..Command::default() };

#[test]
fn each_upgrade_is_one_step_and_what_is_of_no_use_stays() {
    let ladders = [
        (Gunner, [AssaultRifle, AdvancedAssaultRifle]),
        (Support, [Shotgun, AdvancedShotgun]),
        (Tank, [Pistol, AdvancedPistol]),
    ];
    for (class, [first, second]) in ladders {
        let mut duel = Duel::new(&["S @   U   U A U A "], [class; 2]);
        let start = duel.get(ME);
        assert_eq!((start.weapon(), start.armor, start.health), (Knife, false, 100));
        for weapon in [first, second, second, second] {
            duel.act(moving(Motion::run(Side::Right)), 32);
            assert_eq!(duel.get(ME).weapon(), weapon);
        }
        let left: Vec<_> = duel.now().pickups.iter().map(|pickup| pickup.tile.x).collect();
        assert_eq!((left, duel.get(ME).armor), (vec![14, 16], true));
    }
}

#[test]
fn eliminations_upgrades_and_armor_score_and_hardcore_adds_half() {
    let mut duel = Duel::new(&["@ U A     S  "], [Gunner; 2]);
    duel.act(moving(Motion::run(Side::Right)), 36);
    assert_eq!(duel.now().score(&duel.get(ME)), 30);
    let events = duel.act(fire(Side::Right), 600);
    assert!(events.iter().any(|event| matches!(event, Event::Eliminated { who: FOE, by: ME, .. })));
    let score = |difficulty| {
        let options = MatchOptions { difficulty, ..MatchOptions::default() };
        Snapshot { options, ..duel.now().clone() }.score(&duel.get(ME))
    };
    assert_eq!([Normal, Hardcore].map(score), [130, 195]);
}

#[test]
fn a_bullet_in_the_air_cannot_eliminate_the_last_one_standing() {
    let duel = Duel::new(&["@   S"], [Gunner; 2]).upgraded(ME, 1).upgraded(FOE, 1);
    let mut duel = duel.with(|now| now.fighters.iter_mut().for_each(|f| f.health = 1));
    duel.play(fire(Side::Right), fire(Side::Left), 60);
    assert_eq!(duel.now().fighters.len(), 1);
}

#[test]
fn the_timer_ends_the_match() {
    let mut duel = Duel::new(&["@   S"], [Gunner; 2]).with(|now| now.time_left = Ticks(3));
    duel.act(Command::default(), 2);
    assert!(!duel.now().is_over());
    duel.act(Command::default(), 1);
    assert!(duel.now().is_over() && duel.act(fire(Side::Right), 9).is_empty());
}

#[test]
fn hardcore_is_shorter_more_crowded_poorer_and_sharper() {
    for arena in ARENAS.iter() {
        let [normal, hardcore] = [Normal, Hardcore].map(|difficulty| {
            let options = MatchOptions { difficulty, ..MatchOptions::default() };
            start(arena.clone(), options, &[Gunner], 0).snapshot().clone()
        });
        assert!(hardcore.time_left < normal.time_left);
        assert!(hardcore.fighters.len() > normal.fighters.len());
        assert!(hardcore.pickups.len() < normal.pickups.len());
    }
    assert!(Hardcore.challenge().skill.aim_error < Normal.challenge().skill.aim_error);
}

#[test]
fn a_box_can_be_stood_on_and_shot_apart() {
    let mut duel = Duel::new(&["S  @    "], [Gunner; 2]).upgraded(ME, 1);
    duel.act(BUILD(), 1);
    assert_eq!(duel.now().boxes[0].tile, IVec2::new(4, 1));
    duel.act(moving(Motion::run(Side::Right).jumping()), 1);
    duel.act(moving(Motion::run(Side::Right)), 13);
    duel.act(Command::default(), 60);
    assert_eq!((duel.get(ME).body.feet.y, duel.get(ME).body.on_ground), (2.0, true));
    let down = Aim::along(duel.now().boxes[0].pos() - duel.get(ME).pos());
    let events = duel.act(Command { aim: down, ..fire(Side::Right) }, 200);
    assert!(events.iter().any(|event| matches!(event, Event::BoxBroke { .. })));
    assert_eq!(duel.get(ME).body.feet.y, 1.0);
}

#[test]
fn boxes_stack_into_cover_and_run_out() {
    let mut duel = Duel::new(&["@    S"], [Gunner; 2]).upgraded(FOE, 1);
    let events = duel.act(BUILD(), 3);
    assert_eq!(events.last(), Some(&Event::CouldNotBuild { who: ME }));
    assert_eq!((duel.now().boxes.len(), duel.get(ME).boxes), (2, TUNING.boxes.stock - 2));
    duel.play(Command::default(), fire(Side::Left), 40);
    assert_eq!(duel.get(ME).health, 100);
    let mut duel = Duel::new(&["@    S"], [Gunner; 2]).with(|now| now.fighters[0].boxes = 0);
    assert_eq!(duel.act(BUILD(), 1), [Event::CouldNotBuild { who: ME }]);
}

#[test]
fn one_box_is_cover_to_shoot_over_and_boxes_come_back() {
    let mut duel = Duel::new(&["@     S"], [Gunner; 2]).upgraded(ME, 1).upgraded(FOE, 1);
    duel.act(BUILD(), 1);
    duel.play(fire(Side::Right), fire(Side::Left), 80);
    assert!(duel.get(ME).health == 100 && duel.get(FOE).health <= 70);
    duel.act(Command::default(), TUNING.boxes.restock.0 * 2);
    assert_eq!(duel.get(ME).boxes, TUNING.boxes.stock);
}

#[test]
fn crystal_bounces_a_bullet_and_rock_does_not() {
    for (wall, hits) in [('*', true), ('#', false)] {
        let mut duel = Duel::new(&[&format!("S @  {wall}")], [Gunner; 2]).upgraded(ME, 1);
        duel.fire_once();
        assert_eq!((duel.get(FOE).health < 100, duel.get(ME).health), (hits, 100));
    }
}

#[test]
fn molten_metal_burns_and_throws_and_a_bot_gets_out() {
    let duel = Duel::new(&["@              S    ", "########!!!#########"], [Gunner; 2]);
    let mut duel = duel.with(|now| now.fighters[1].body.feet.x = 9.5);
    duel.face(Command::default(), 150);
    assert_eq!(duel.get(FOE).health, 100 - TUNING.melt_damage);
}

#[test]
fn reeds_and_darkness_hide_the_distant_until_they_fire() {
    for (row, twist) in [("@       ;S", None), ("@        S", Some("darkness"))] {
        let mut duel = Duel::new(&[row], [Gunner; 2]).with(|now| {
            now.options = twist.map(twisted).unwrap_or_default();
            now.fighters[1].body.feet.x = 8.5;
        });
        let is_seen =
            |duel: &Duel| duel.now().reveals(&duel.get(FOE), &duel.get(ME), &duel.0.arena.tiles);
        assert!(!is_seen(&duel));
        duel.play(Command::default(), fire(Side::Left), 1);
        assert!(is_seen(&duel));
        duel.act(Command::default(), 130);
        assert!(!is_seen(&duel));
        duel.act(moving(Motion::run(Side::Right)), 48);
        assert!(is_seen(&duel));
    }
}

#[test]
fn every_map_is_large_and_every_pickup_is_reachable_from_every_spawn() {
    assert_eq!(ARENAS.len(), MAPS as usize);
    for arena in ARENAS.iter() {
        // A screen is 20 by 11 tiles.
        assert!(arena.tiles.size().cmpge(IVec2::new(60, 30)).all());
        assert!(arena.spawns().count() >= Hardcore.challenge().fighters, "{}", arena.file.title);
        for spawn in arena.tiles.find(SPAWN) {
            let reached = arena.nav().reachable_from(spawn);
            let mut gear = arena.tiles.find('U').chain(arena.tiles.find('A'));
            assert!(gear.all(|tile| reached.contains(&tile)), "{} {spawn}", arena.file.title);
        }
    }
}
