//! A match from its landing to its last storm: gear, drops and healing.

use glam::IVec2;

use super::*;
use crate::games::royale::content::Class::Gunner;
use crate::games::royale::content::{ARENAS, Gift, TUNING};
use crate::games::royale::rules::{Harm, HealingStep};

fn alone_on(map: usize, seed: u64) -> Duel {
    Duel(start(ARENAS[map].clone(), MatchOptions::default(), &[Gunner; 2], seed))
}

#[test]
fn however_one_steers_one_lands_on_ground_that_leads_everywhere() {
    for (map, arena) in ARENAS.iter().enumerate() {
        for (seed, heading) in (0..).zip([None, Some(Side::Left), Some(Side::Right)].repeat(2)) {
            let (mut duel, drop) = (alone_on(map, seed), seed >= 3);
            let command =
                Command { fire: true, ..moving(Motion { heading, drop, ..Motion::default() }) };
            let has_landed = |_| {
                let events = duel.face(command, 1);
                let is_calm = !events.iter().any(|event| matches!(event, Event::Fired { .. }));
                assert!(is_calm || duel.now().truce.is_zero());
                duel.get(ME).parachute.is_none()
            };
            assert!((0..900).any(has_landed), "map {map}, seed {seed}");
            let me = duel.get(ME);
            let is_near = |place: IVec2| place.distance_squared(me.body.tile()) <= 1;
            assert!(arena.grounds().all().any(is_near), "map {map}, seed {seed}");
        }
    }
}

#[test]
fn a_dive_lands_lower() {
    let [floated, dived] = [false, true].map(|drop| {
        let mut duel = alone_on(2, 0);
        while duel.get(ME).parachute.is_some() {
            duel.face(moving(Motion { drop, ..Motion::default() }), 1);
        }
        duel.get(ME).pos().y
    });
    assert!(dived < floated);
}

#[test]
fn there_are_too_few_upgrades_for_more_than_one_best_gun() {
    for map in 0..ARENAS.len() {
        let duel = alone_on(map, 0);
        let upgrades = duel.now().pickups.iter().filter(|it| it.gear.gives(Gift::Upgrade)).count();
        assert_eq!(upgrades, duel.now().fighters.len() + 1);
    }
}

#[test]
fn the_storm_closes_in_stages_on_ground_and_drops_land_inside_it() {
    for (map, arena) in ARENAS.iter().enumerate() {
        let mut duel = alone_on(map, 1).with(|now| {
            now.fighters.truncate(2);
            now.fighters.iter_mut().for_each(|fighter| fighter.health = 10_000);
        });
        let (mut events, mut last) = (Vec::new(), duel.now().storm.unwrap().whole);
        assert_eq!(duel.now().safe_area(), None);
        while !duel.now().is_over() {
            let news = duel.act(Command::default(), 1);
            let safe = duel.now().safe_area().unwrap_or(last);
            assert!(safe.min.cmpge(last.min - 0.01).all() && safe.max.cmple(last.max + 0.01).all());
            assert!(
                news.iter()
                    .all(|it| !matches!(it, Event::DropLanded { at } if !safe.contains(*at)))
            );
            last = safe;
            events.extend(news);
        }
        for event in [Event::StormWarning, Event::StormCloses, Event::DropCalled] {
            assert_eq!(events.iter().filter(|it| **it == event).count(), 3, "{event:?}");
        }
        assert!((last.max - last.min).abs_diff_eq(TUNING.storm.eye, 0.01));
        assert!(
            arena.grounds().all().filter(|place| last.contains(place.as_vec2() + 0.5)).count() > 8
        );
    }
}

#[test]
fn the_storm_ignores_armor_and_credits_nobody() {
    let mut duel = Duel::new(&[&format!("@{:>99}", "S")], [Gunner; 2]).at(120.0).with(|now| {
        let storm = now.storm.as_mut().unwrap();
        (storm.eye.min.x, storm.eye.max.x, now.fighters[0].armor) = (85.0, 100.0, true);
    });
    duel.act(Command::default(), 600);
    let (me, foe) = (duel.get(ME), duel.get(FOE));
    assert_eq!((me.fate.unwrap().harm, me.armor), (Harm::Storm, true));
    assert_eq!((foe.health, foe.eliminations), (100, 0));
}

#[test]
fn the_fallen_leave_a_gun_and_their_medkits() {
    let duel = Duel::new(&["@    S      "], [Gunner; 2]).upgraded(ME, 1).upgraded(FOE, 2);
    let mut duel =
        duel.with(|now| (now.fighters[1].health, now.fighters[1].medkits.count) = (1, 2));
    duel.fire_once();
    let left: Vec<_> = duel.now().pickups.iter().map(|pickup| pickup.gear.key()).collect();
    assert_eq!(left, ["upgrade", "medkit", "medkit"]);
}

fn healing() -> Duel {
    let duel = Duel::new(&["@    S"], [Gunner; 2]).upgraded(FOE, 1);
    let mut duel =
        duel.with(|now| (now.fighters[0].health, now.fighters[0].medkits.count) = (30, 1));
    duel.act(Command { heal: true, ..Command::default() }, 1);
    duel
}

#[test]
fn a_medkit_takes_its_time_and_is_then_spent() {
    let mut duel = healing();
    duel.act(Command::default(), TUNING.medkit.takes.0 - 1);
    assert_eq!(duel.get(ME).health, 30);
    duel.act(Command::default(), 1);
    assert_eq!((duel.get(ME).health, duel.get(ME).medkits.count), (30 + TUNING.medkit.heals, 0));
    let refusal = Event::Healing { who: ME, step: HealingStep::Refused };
    assert_eq!(duel.act(Command { heal: true, ..Command::default() }, 1), [refusal]);
}

#[test]
fn a_hit_or_a_shot_interrupts_healing_and_keeps_the_medkit() {
    for [mine, theirs] in
        [[fire(Side::Left), Command::default()], [Command::default(), fire(Side::Left)]]
    {
        let mut duel = healing();
        duel.play(mine, theirs, 1);
        duel.act(Command::default(), 300);
        assert!(duel.get(ME).health <= 30 && duel.get(ME).medkits.count == 1);
    }
}
