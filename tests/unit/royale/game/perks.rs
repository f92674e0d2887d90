//! Perks and twists.

use super::*;
use crate::games::royale::content::Class::Gunner;
use crate::games::royale::content::{ARENAS, CIRCUIT, Weapon};
use crate::games::royale::rules::Entrant;
use crate::games::royale::view::SPRITES;

fn armed(row: &str, perk: &str) -> Duel {
    Duel::new(&[row], [Gunner; 2]).upgraded(ME, 1).upgraded(FOE, 1).perked(ME, perk)
}

#[test]
fn perks_change_what_shots_do() {
    for (row, perk, lost) in [
        ("@    S", "ambush", 24),
        ("@    S", "glass_cannon", 13),
        ("@          S", "long_barrel", 8),
        ("S @  #", "rubber_rounds", 8),
    ] {
        let mut duel = armed(row, perk);
        duel.fire_once();
        assert_eq!(duel.get(FOE).health, 100 - lost, "{perk}");
    }
    let mut duel = armed("@    S     ", "slugs");
    duel.fire_once();
    assert!(duel.get(FOE).pos().x > 6.0);
    let mut duel = armed("S @   ", "bipod");
    duel.act(fire(Side::Right), 160);
    assert!(duel.get(ME).figures.shots > 16);
}

#[test]
fn perks_keep_a_fighter_alive() {
    let weak = |duel: Duel| duel.with(|now| now.fighters.iter_mut().for_each(|it| it.health = 5));
    let mut duel = weak(armed("@    S", "trophy"));
    duel.fire_once();
    assert_eq!(duel.get(ME).health, 35);

    let mut duel = weak(armed("@    S", "second_wind"));
    assert!(
        duel.play(Command::default(), fire(Side::Left), 15)
            .contains(&Event::SecondWind { who: ME })
    );
    duel.play(Command::default(), fire(Side::Left), 120);
    assert_eq!(duel.get(ME).health, 0);

    let mut duel = armed("@    S", "living_vest");
    for _ in 0..3 {
        duel.act(Command::default(), 260);
        duel.play(Command::default(), fire(Side::Left), 1);
    }
    assert_eq!(duel.get(ME).health, 100);

    let mut duel = armed("@     S", "chameleon");
    duel.face(Command::default(), 45);
    assert!(!duel.now().reveals(&duel.get(ME), &duel.get(FOE), &duel.0.arena.tiles));
}

#[test]
fn jet_boots_jump_twice_and_low_gravity_higher() {
    let peak = |mut duel: Duel| {
        let height = |tick| {
            duel.act(
                moving(if tick % 20 == 0 {
                    Motion::default().jumping()
                } else {
                    Motion::default()
                }),
                1,
            );
            duel.get(ME).body.feet.y - 1.0
        };
        (0..60).map(height).fold(0.0, f32::max)
    };
    let plain = || Duel::new(&["@    S"], [Gunner; 2]);
    assert!(peak(plain()) < 3.6);
    assert!((5.5..6.5).contains(&peak(plain().perked(ME, "jet_boots"))));
    assert!(peak(plain().with(|now| now.options = twisted("low_gravity"))) > 5.0);
}

#[test]
fn perks_and_twists_equip_fighters_at_the_start() {
    let perks = ["medic", "hot_drop", "mason"].into_iter().filter_map(Perk::find).collect();
    let first = |options| {
        let setup = MatchSetup { arena: ARENAS[0].clone(), options };
        Match::new(setup, &[Entrant { perks, ..Gunner.into() }], 0, Brain::new).snapshot().clone()
    };
    let me = first(MatchOptions::default()).fighters[0];
    assert_eq!((me.medkits.count, me.weapon(), me.boxes), (2, Weapon::AssaultRifle, 6));
    assert_eq!(first(twisted("knives")).fighters[0].weapon(), Weapon::Knife);
    assert_eq!(first(twisted("duel")).fighters.len(), 2);
    assert_eq!(first(twisted("boss")).fighters[1].health, 400);
    assert!(first(twisted("airlift")).pickups.is_empty());
}

#[test]
fn bots_finish_a_match_under_every_twist() {
    for (seed, twist) in (0..).zip(Twist::all()) {
        let arena = ARENAS[seed as usize % 2].clone();
        let mut rules = start(arena, twisted(twist.key()), &[], seed);
        while !rules.snapshot().is_over() {
            bot::step(&mut rules, &[]);
        }
        let now = rules.snapshot();
        assert!(now.is_decided(), "{twist:?}");
        assert!(!twist.no_guns || now.everyone().all(|it| it.weapon() == Weapon::Knife));
    }
}

#[test]
fn the_lists_fit_their_screens_and_have_their_art() {
    assert!(Twist::all().all(|twist| twist.name.len() <= 14 && twist.blurb.len() <= 60));
    let offered = Perk::all().filter(|perk| !perk.name.is_empty());
    assert!(offered.clone().all(|perk| SPRITES.has(&format!("perk_{}", perk.key()))));
    assert!(offered.count() > CIRCUIT.rounds.len() + CIRCUIT.lives as usize);
    let looks = &crate::games::AchievementList::of("royale").achievements;
    assert!(looks.iter().all(|look| SPRITES.has(&format!("hat_{}", look.id))));
}
