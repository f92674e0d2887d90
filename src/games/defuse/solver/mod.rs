//! Writes the script that wins a bomb, by deduction and at a pace that is good to watch.

mod balance;
mod deduction;
mod guess;
mod players;

pub use balance::balance;
pub use deduction::Deduction;

use super::game::{Defuser, ScreenId};
use crate::games::SolverRun;
use crate::input::Key;
use crate::script::{HeaderStep, Step};
use crate::sim::{Random, Stream};

const TICKS_PER_KEY: u32 = 7;
const TICKS_TO_THINK: u32 = 40;

pub fn solve(header: &[HeaderStep]) -> Result<String, String> {
    let mut run = SolverRun::new(header, Defuser::launch)?;
    let (mut deduction, mut random) = (Deduction::default(), Random::new(0, Stream::Cosmetics));
    if run.game().screen_id() == ScreenId::Briefing {
        run.perform(Step::press(Key::Enter));
    }
    run.perform(until(ScreenId::Guessing));
    while let Some(bomb) = run.game().play().map(|play| play.bomb())
        && bomb.outcome().is_none()
    {
        let guess = deduction.next_guess(bomb, &mut random);
        let digits = guess.ok_or("no code fits the answers")?.to_string();
        run.perform(Step::wait(TICKS_TO_THINK));
        for key in digits.chars().map(Key::Char).chain([Key::Enter]) {
            run.perform(Step::press(key));
            run.perform(Step::wait(TICKS_PER_KEY));
        }
    }
    run.perform(until(ScreenId::Results));
    run.perform(Step::assert("outcome", "defused"));
    run.finish()
}

fn until(screen: ScreenId) -> Step {
    Step::Until(<&str>::from(screen).to_owned())
}
