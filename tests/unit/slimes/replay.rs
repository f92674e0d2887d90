//! A run is its commands, whatever the window.

use super::*;
use crate::games::slimes::content::campaign::BUILT_IN;
use crate::games::slimes::rules::{Command, Phase, Pull, Round};
use crate::games::sling::replay::assert_won_alike;

#[test]
fn one_list_of_commands_wins_alike_at_any_size() {
    let attempt = |degrees: u8| {
        let pull = Some(Pull::aimed(f32::from(degrees).to_radians(), 0.9));
        let mut round = Round::new(BUILT_IN.level(1).unwrap().clone(), 1);
        let mut commands = Vec::new();
        while round.outcome().is_none() {
            let fire = pull.filter(|_| round.age().0 > 60);
            commands.push(Command { pull, fire, split: round.age().0 == 50, boulder: false });
            round.step(commands[commands.len() - 1]);
        }
        (round.phase() == Phase::Won).then_some(commands)
    };
    let commands = (20..60).step_by(3).find_map(attempt).unwrap();
    assert_won_alike("slimes", 1, &commands, |play: &Play, surface, ctx| {
        play.draw(surface, ctx);
        of_play(play, ctx.area())
    });
}
