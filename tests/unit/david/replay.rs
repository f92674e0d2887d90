//! A run is its commands, whatever the window.

use super::*;
use crate::games::david::content::campaign;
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
    let throws = search(Trial { round, slipped: Vec::new(), slips: &[], score: 0 }, EFFORT);
    commands.extend(throws.unwrap().into_iter().flat_map(|throw| throw.commands(0)));
    commands.push(Command { next_level: true, ..Command::default() });
    assert_won_alike("david", 2, &commands, |play: &Play, surface, ctx| {
        play.draw(surface, ctx);
        state::of(Some(play), 2, ctx)
    });
}
