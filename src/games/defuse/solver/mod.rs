//! Writes the script that wins a quick game, by deduction and at a pace that is good to watch.

mod guess;

pub use guess::next_guess;

use super::game::{Defuser, ScreenId};
use crate::games::SolverRun;
use crate::input::Key;
use crate::script::{Setup, Step};
use crate::sim::{Random, Stream};

const TICKS_PER_KEY: u32 = 7;
const TICKS_TO_THINK: u32 = 40;

pub fn solve(header: &[Setup]) -> Result<String, String> {
    let mut run = SolverRun::new(header, Defuser::launch)?;
    let mut random = Random::new(0, Stream::Cosmetics);
    run.perform(Step::Until(<&str>::from(ScreenId::Guessing).to_owned()));
    while let Some(bomb) = run.game().play().map(|play| play.round.bomb())
        && bomb.outcome().is_none()
    {
        let guesses: Vec<_> = bomb.guesses().collect();
        let guess = next_guess(&bomb.profile, &guesses, &mut random);
        let digits = guess.ok_or("no code fits the answers")?.to_string();
        run.perform(Step::wait(TICKS_TO_THINK));
        for key in digits.chars().map(Key::Char).chain([Key::Enter]) {
            run.perform(Step::press(key));
            run.perform(Step::wait(TICKS_PER_KEY));
        }
    }
    run.perform(Step::Until(<&str>::from(ScreenId::Results).to_owned()));
    run.perform(Step::assert("outcome", "defused"));
    run.finish()
}
