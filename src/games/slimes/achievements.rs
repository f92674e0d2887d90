//! What a try adds to the player's totals, and the achievements that it earns.

use super::content::Count;
use super::content::campaign::Campaign;
use super::rules::Phase;
use super::save::{LEVELS, Progress};
use super::screens::Play;
use crate::games::Context;
use crate::games::sling::Rated;
use crate::games::sling::rules::Par;

/// Call it once for each try, when it is decided or left.
pub fn award(play: &Play, ctx: &mut Context) {
    let round = &play.round;
    if round.is_assisted() || !round.has_shot() || !(play.standing.is_open || play.daily.is_some())
    {
        return;
    }
    let (score, is_won) = (round.score(), round.phase() == Phase::Won);
    let totals = [
        ("slimes", score.kills),
        ("blocks", score.blocks_broken),
        ("shots", score.ammo_used),
        ("wins", is_won.into()),
    ];
    totals.into_iter().for_each(|(id, amount)| ctx.tally(id, amount.into()));

    let progress = ctx.saves.get::<Progress>();
    let is_perfect = |campaign: Campaign| {
        let most = campaign.levels().count() * Par::STARS;
        campaign != Campaign::Bonus && progress.stars(campaign.levels()) == most
    };
    let feats =
        LEVELS.filter_map(|level| progress.card(level)).flat_map(|card| card.standing.feats);
    let earned = [
        ("one_shot", is_won && score.ammo_used == 1),
        ("hands_off", is_won && round.count(Count::Struck) == 0),
        ("chain", round.count(Count::BestShot) >= 6),
        ("rattle", round.count(Count::Bounces) >= 15),
        ("let_go", round.count(Count::Escaped) > 0),
        ("commuter", round.count(Count::Trips) >= 5),
        ("queen", is_won && !round.level().queen.is_empty()),
        ("stars", Campaign::ALL.into_iter().any(is_perfect)),
        ("feats", feats.filter(|&is_done| is_done).count() >= 20),
        ("daily", play.daily.is_some() && round.stars() == Par::STARS),
    ];
    earned.into_iter().filter(|&(_, is_earned)| is_earned).for_each(|(id, _)| ctx.achieve(id));
}
