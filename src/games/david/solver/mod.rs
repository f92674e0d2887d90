//! Searches for throws that win a level with room for human error, and writes them as a script.

mod throw;

use std::ops::RangeInclusive;

use self::throw::Throw;
use super::game::{David, ScreenId};
use super::rules::{Round, Swing};
use crate::games::SolverRun;
use crate::games::david::content::Piece;
use crate::games::sling::{Attempt, Effort, Verdict, search};
use crate::input::{Button, CellPos, Key};
use crate::script::{Gesture, Setup, Step};
use crate::sim::siege::{Thing, ballistic};

/// Any one release may be this many ticks late, and the level must still be won.
const SLIPS: &[i32] = &[-4, 4, -2, 2];
const RADII: [u32; 9] = [15, 10, 9, 8, 7, 6, 5, 4, 3];
const MOVES: RangeInclusive<u32> = 24..=72;
const AIMS: RangeInclusive<f32> = -18.0..=62.0;
const EFFORT: Effort = Effort { beam: 3, shots: 120 };

pub fn solve(header: &[Setup]) -> Result<String, String> {
    let mut run = SolverRun::new(header, David::launch)?;
    run.perform(Step::Gesture(Gesture::Click(Button::Left, CellPos::new(24.0, 11.0))));
    run.perform(Step::Until(<&str>::from(ScreenId::Loaded).into()));
    let round = run.game().play().ok_or("the level didn't start")?.round.clone();

    // A level whose top par is out of reach, or that allows no slip, still gets a script.
    let [.., top_par] = round.level().par.0;
    let goals = [(top_par, SLIPS), (0, SLIPS), (0, &[])];
    let throws = goals.into_iter().find_map(|(score, slips)| {
        search(Trial { round: round.clone(), slipped: Vec::new(), slips, score }, EFFORT)
    });
    let throws = throws.ok_or("no throws were found that topple every enemy")?;

    throws.into_iter().flat_map(Throw::steps).for_each(|step| run.perform(step));
    run.perform(Step::press(Key::Char('n')));
    run.perform(Step::wait(1));
    run.perform(Step::assert("screen", <&str>::from(ScreenId::EndLevel)));
    run.finish()
}

#[derive(Clone)]
struct Trial {
    round: Round,
    /// The same round as it would be had one release slipped.
    slipped: Vec<Round>,
    slips: &'static [i32],
    /// The least that a win must score.
    score: u32,
}

impl Attempt for Trial {
    type Shot = Throw;

    /// Throws that pass near something, those nearest to an enemy first.
    fn shots(&self) -> Vec<Throw> {
        let things: Vec<_> = self.round.camp().siege.things().collect();
        let throws =
            RADII.into_iter().flat_map(|radius| MOVES.map(move |moves| Throw { radius, moves }));
        let rated = throws.filter_map(|throw| {
            let swing = throw.swing();
            let is_sound = swing.can_throw() && AIMS.contains(&swing.aim.to_degrees());
            let misses = things.iter().map(|thing| {
                self.miss(swing, thing) + if thing.kind.enemy().is_some() { 0.0 } else { 2.0 }
            });
            is_sound.then(|| (misses.fold(f32::MAX, f32::min), throw))
        });
        let mut rated: Vec<_> = rated.collect();
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        rated.into_iter().map(|(_, throw)| throw).collect()
    }

    fn play(&mut self, throw: &Throw) -> Verdict {
        let before = self.round.clone();
        throw.play(&mut self.round, 0);
        let is_last = self.round.rocks().is_empty() || self.round.can_next();
        let falls_short = !self.round.can_next() || self.round.closing_score() < self.score;
        if self.round.score() == before.score() || is_last && falls_short {
            return Verdict::Lost;
        }
        let earlier = std::mem::take(&mut self.slipped).into_iter().map(|round| (round, 0));
        for (mut round, late) in
            self.slips.iter().map(|&late| (before.clone(), late)).chain(earlier)
        {
            throw.play(&mut round, late);
            if is_last && !round.can_next() {
                return Verdict::Lost;
            }
            self.slipped.push(round);
        }
        if is_last {
            return Verdict::Won;
        }
        let worst = self.slipped.iter().chain([&self.round]).map(resistance).fold(0.0, f32::max);
        Verdict::Open { merit: self.round.score() as f32 / 20_000.0 - worst }
    }
}

impl Trial {
    /// How near a free flight comes to the middle of `thing`.
    fn miss(&self, swing: Swing, thing: &Thing<Piece>) -> f32 {
        let pace = self.round.rocks().first().map_or(1.0, |rock| rock.tuning().pace);
        let from = self.round.level().sling() + swing.offset();
        let path =
            (0..100).map(|step| ballistic(from, swing.velocity() * pace, step as f32 * 0.025));
        path.map(|point| point.distance(thing.pos)).fold(f32::MAX, f32::min)
    }
}

/// How much enemy is left.
fn resistance(round: &Round) -> f32 {
    round.camp().enemies().map(|enemy| 2.0 - enemy.wear).sum()
}

#[cfg(test)]
#[path = "../../../../tests/unit/david/replay.rs"]
mod tests;
