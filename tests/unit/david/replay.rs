//! A run is its commands, whatever the window; and every camp that a daily can have can be won.

use std::sync::Arc;

use super::*;
use crate::data::{LevelFile, Source};
use crate::games::david::content::{campaign, daily};
use crate::games::david::rules::{Command, Phase};
use crate::games::david::screens::Play;
use crate::games::david::state;
use crate::games::sling::Rules;
use crate::games::sling::replay::assert_won_alike;

#[test]
fn one_list_of_commands_wins_alike_at_any_size() {
    let mut round = Round::new(campaign::level(2).unwrap().clone(), 1);
    let mut commands = Vec::new();
    while round.phase() != Phase::Loaded {
        commands.push(Command::default());
        round.step(Command::default());
    }
    for turn in find(&round, ProofGoal::Win, &[], QUICK).unwrap().0 {
        commands.extend(turn.throw.commands(0));
        commands.extend((0..turn.play(&mut round, None)).map(|_| Command::default()));
    }
    commands.push(Command { next_level: true, ..Command::default() });
    assert_won_alike("david", 2, &commands, |play: &Play, surface, ctx| {
        play.draw(surface, ctx);
        state::of(Some(play), 2, ctx)
    });
}

#[test]
fn every_pair_of_daily_parts_is_sound_and_falls_to_smooth_stones() {
    for (name, camp) in daily::every_camp() {
        assert_eq!(camp.faults(&Source::new("daily", "")), [], "{name}");
        let start = players::loaded(Arc::new(camp));
        assert!(
            [QUICK, USUAL]
                .iter()
                .any(|&effort| find(&start, ProofGoal::Win, &[], effort).is_some()),
            "{name}"
        );
    }
}
