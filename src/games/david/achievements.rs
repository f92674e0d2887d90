//! When each of `levels/david/achievements.ron` is earned.

use super::content::Count;
use super::content::campaign::{LAST_LEVEL, LEVEL_COUNT};
use super::rules::Round;
use super::save::Progress;
use super::screens::Play;
use crate::games::Context;
use crate::games::sling::{Outcome, Rated, Rules, Venue};

const TOTALS: [&str; 4] = ["rocks", "toppled", "ricochets", "smashups"];
const SHARP_STREAK: u32 = 8;
const MANY_FEATS: usize = 24;

/// What the try in hand has already added to the totals.
#[derive(Default)]
pub struct Credited([u32; 4]);

impl Credited {
    /// For the end of a try, and for every way out of one. Practice and level files earn nothing.
    pub fn settle(&mut self, play: &Play, ctx: &mut Context) {
        let Some(venue) = play.venue().filter(|it| it.number().is_none() || play.standing.is_open)
        else {
            return;
        };
        let round = &play.round;
        let counts = totals(round);
        for ((id, now), before) in TOTALS.into_iter().zip(counts).zip(self.0) {
            ctx.tally(id, now.saturating_sub(before).into());
        }
        self.0 = counts;

        let progress = ctx.saves.get::<Progress>();
        let is_duel_won = round.camp().giant.is_some() && round.is_cleared();
        let earned = [
            ("three_at_once", round.count(Count::BestThrow) >= 3),
            ("soft_touch", round.is_cleared() && round.count(Count::Soft) >= 2),
            ("giant_killer", is_duel_won),
            (
                "untouched",
                is_duel_won && round.count(Count::Spears) == 0 && round.count(Count::Dodges) > 0,
            ),
            ("sharp_eye", round.range().is_some_and(|range| range.best_streak >= SHARP_STREAK)),
            ("raider", matches!(venue, Venue::Daily(_)) && round.outcome() == Some(Outcome::Won)),
            ("every_road", (1..=LAST_LEVEL).all(|level| progress.is_won(level))),
            ("off_the_road", (LAST_LEVEL + 1..=LEVEL_COUNT).all(|level| progress.is_won(level))),
            ("many_feats", progress.feats() >= MANY_FEATS),
        ];
        earned.into_iter().filter(|&(_, is_earned)| is_earned).for_each(|(id, _)| ctx.achieve(id));
    }

    /// A daily that is taken up again was credited when it was left.
    pub fn from_now(round: &Round) -> Self {
        Self(totals(round))
    }
}

fn totals(round: &Round) -> [u32; 4] {
    let count = |what| round.count(what);
    [count(Count::Rocks), round.deeds().toppled(), count(Count::Ricochets), count(Count::Smashups)]
}
