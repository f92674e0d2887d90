//! What bots do, and what they may not.

use std::collections::HashSet;

use ratatui::layout::Rect;

use super::*;
use crate::games::Context;
use crate::games::royale::content::ARENAS;

use crate::games::royale::content::Class::Gunner;
use crate::games::royale::content::{Difficulty, TUNING, Weapon};
use crate::games::royale::controls::Crosshair;
use crate::games::royale::view::View;
use crate::input::CellPos;
use crate::script::Start;

impl Duel {
    /// The foe is left to its bot. Gives the tick on which it first fires.
    fn first_shot(&mut self, ticks: u32) -> Option<u32> {
        let fired = |event: &Event| matches!(event, Event::Fired { who: FOE, .. });
        (0..ticks).find(|_| bot::step(&mut self.0, &[(ME, Command::default())]).iter().any(fired))
    }
}

#[test]
fn spawns_and_classes_differ_with_the_seed() {
    let starts = (0..8).map(|seed| {
        let rules = start(ARENAS[0].clone(), MatchOptions::default(), &[Gunner], seed);
        let bot = rules.snapshot().fighters[1];
        (bot.body.tile().x, bot.class as u8)
    });
    let (places, classes): (HashSet<_>, HashSet<_>) = starts.unzip();
    assert!(places.len() > 3 && classes.len() == 3);
}

#[test]
fn a_bot_jumps_between_platforms_for_a_gun() {
    let rows = [
        "           U #  ",
        "          ===#  ",
        "             #  ",
        "             #  ",
        "     ===     #  ",
        "             #  ",
        "S            # @",
    ];
    let mut duel = Duel::new(&rows, [Gunner; 2]);
    duel.first_shot(600);
    assert_eq!(duel.get(FOE).weapon(), Weapon::AssaultRifle);
}

#[test]
fn a_bot_takes_time_to_react_and_longer_while_it_is_kind() {
    let challenge = Difficulty::Normal.challenge();
    for (seconds, skill) in [(0.0, challenge.kindness.skill), (100.0, challenge.skill)] {
        let mut duel = Duel::new(&["@    S"], [Gunner; 2]).against("bison").at(seconds);
        let reaction = skill.reaction.0 + skill.hesitation.0;
        assert!((reaction - 1..reaction + 10).contains(&duel.first_shot(300).unwrap()));
    }
}

#[test]
fn normal_is_kind_for_half_a_minute() {
    for seed in 0..12 {
        let arena = ARENAS[seed as usize % ARENAS.len()].clone();
        let mut duel = Duel(start(arena, MatchOptions::default(), &[Gunner], seed));
        duel.face(Command::default(), Ticks::seconds(30.0).0);
        assert!(duel.get(ME).health > 0, "seed {seed}");
    }
}

#[test]
fn a_rusher_fights_from_nearer_than_a_sniper() {
    let [rusher, sniper] = ["viper", "heron"].map(|bot| {
        let duel = Duel::new(&["@                S          "], [Gunner; 2]).against(bot).at(80.0);
        let mut duel = duel.with(|now| (now.storm, now.fighters[0].health) = (None, 10_000));
        let away = |_| {
            duel.face(Command::default(), 10);
            duel.get(FOE).pos().x
        };
        // From when it has come near until it grows restless, and moves off.
        (0..40).map(away).skip(10).sum::<f32>()
    });
    assert!(rusher < sniper * 0.8, "{rusher} {sniper}");
}

#[test]
fn a_builder_builds_only_when_it_has_boxes() {
    for (boxes, builds) in [(6, true), (0, false)] {
        let duel = Duel::new(&["@     S   "], [Gunner; 2]).against("bison");
        let mut duel = duel.with(|now| now.fighters[1].boxes = boxes);
        duel.face(Command::default(), 100);
        assert_eq!(!duel.now().boxes.is_empty(), builds);
    }
}

#[test]
fn a_hurt_bot_runs_for_cover_and_heals_there() {
    let rows = ["              #       ", "@     S       #       "];
    let mut duel = Duel::new(&rows, [Gunner; 2]).against("moth").with(|now| {
        let bot = &mut now.fighters[1];
        (bot.health, bot.medkits.count, bot.boxes) = (20, 1, 0);
    });
    duel.face(Command::default(), 420);
    assert_eq!(duel.get(FOE).figures.healed, TUNING.medkit.heals);
}

#[test]
fn a_rusher_gets_behind_a_shield() {
    let duel = Duel::new(&["        @    S   "], [Class::Tank, Gunner]).against("viper").at(80.0);
    let mut duel = duel.with(|now| (now.fighters[0].shielding, now.fighters[1].boxes) = (true, 0));
    let is_behind = |_| {
        duel.face(Command::default(), 1);
        duel.get(FOE).pos().x < duel.get(ME).pos().x
    };
    assert!((0..120).any(is_behind));
}

#[test]
fn a_bot_needs_a_line_of_sight() {
    let rows = ["  #  ", "  #  ", "  #  ", "  #  ", "  #  ", "@ # S"];
    assert_eq!(Duel::new(&rows, [Gunner; 2]).upgraded(FOE, 2).first_shot(900), None);
}

#[test]
fn a_bot_hunts_late_in_a_match_and_not_before() {
    let row = format!("@{:>70}", "S");
    for (time_left, hunts) in [(None, false), (Some(Ticks::seconds(30.0)), true)] {
        let duel = Duel::new(&[&row], [Gunner; 2]).upgraded(FOE, 1);
        let mut duel = duel
            .with(|now| (now.time_left, now.storm) = (time_left.unwrap_or(now.time_left), None));
        assert_eq!(duel.first_shot(660).is_some(), hunts);
    }
}

#[test]
fn a_bot_breaks_the_boxes_that_someone_hides_behind() {
    let mut duel = Duel::new(&["########", "        ", "@      S"], [Gunner; 2]);
    duel.act(Command { build: true, ..Command::default() }, 2);
    let mut duel = duel.with(|now| now.time_left = Ticks::seconds(40.0));
    (0..2400).for_each(|_| drop(bot::step(&mut duel.0, &[(ME, Command::default())])));
    assert_eq!(duel.get(ME).health, 0);
}

#[test]
fn a_fighter_passes_between_a_person_and_a_bot_at_any_tick() {
    let mut duel = Duel::new(&["@                    U         S"], [Gunner; 2]);
    let mut hand_over = |given: &[(Id, Command)]| {
        let before = duel.get(FOE).pos();
        (0..180).for_each(|_| drop(bot::step(&mut duel.0, given)));
        duel.get(FOE).pos().distance(before)
    };
    let still = [(ME, Command::default()), (FOE, Command::default())];
    assert_eq!(hand_over(&still), 0.0);
    assert!(hand_over(&still[..1]) > 2.0);
    assert!(hand_over(&still) < 0.5);
}

/// Two bots fight, and one is watched at 80x24 with the camera swinging from side to side.
#[test]
fn whoever_shoots_at_the_player_is_on_an_80x24_screen() {
    let (mut ctx, mut shots) = (Context::new(&Start::scripted()), 0);
    ctx.sounds.set_bank("royale");
    for seed in 0..30 {
        let arena = &ARENAS[seed as usize % ARENAS.len()];
        let duel = Duel(start(arena.clone(), MatchOptions::default(), &[Gunner; 2], seed));
        let Duel(mut rules) = duel.upgraded(FOE, 2).with(|now| {
            now.fighters.truncate(2);
            now.storm = None;
            now.time_left = Ticks::seconds(40.0);
        });
        let mut view = View::new(arena.clone(), &rules.snapshot().fighters[0], Vec::new());
        while !rules.snapshot().is_over() {
            let events = bot::step(&mut rules, &[]);
            let col = (rules.snapshot().time_left.frame(100) % 2 * 79) as f32;
            let crosshair = Crosshair::Pointer(CellPos::new(col, 12.0));
            view.tick(rules.snapshot(), &events, Some(crosshair), &mut ctx);
            for event in events {
                if let Event::Fired { who: FOE, at, .. } = event {
                    let cell = view.camera(ctx.for_draw()).cell_of(at);
                    assert!(cell.is_in(Rect::new(0, 1, 80, 22)), "seed {seed}: {cell:?}");
                    shots += 1;
                }
            }
        }
    }
    assert!(shots > 300, "{shots}");
}
