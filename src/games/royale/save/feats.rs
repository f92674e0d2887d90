//! What earns achievements and adds to totals, by the ids in `levels/royale/achievements.ron`.

use strum::IntoStaticStr;

use super::circuit::CircuitRun;
use crate::games::Context;
use crate::games::royale::content::{CIRCUIT, Difficulty, Weapon};
use crate::games::royale::rules::{Event, Fighter, Harm, Outcome, Snapshot};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    Opening,
    Knife,
    BankShot,
    Storm,
    Untouched,
    Traveller,
    Hardcore,
    Circuit,
    Flawless,
}

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Total {
    Matches,
    Wins,
    Eliminations,
    Damage,
}

fn award<const N: usize>(feats: [(bool, Feat); N], ctx: &mut Context) {
    feats.into_iter().filter(|feat| feat.0).for_each(|feat| ctx.achieve(feat.1));
}

pub fn award_eliminations(events: &[Event], now: &Snapshot, player: &Fighter, ctx: &mut Context) {
    let victim = |event: &Event| match *event {
        Event::Eliminated { who, by, .. } if by == player.id && who != by => now.fighter(who),
        _ => None,
    };
    for victim in events.iter().filter_map(victim) {
        let harm = victim.fate.map(|fate| fate.harm);
        let has_best_gun = victim.upgrades == victim.class.most_upgrades();
        let feats = [
            (victim.is_open(), Feat::Opening),
            (harm == Some(Harm::Shot(Weapon::Knife)) && has_best_gun, Feat::Knife),
            (matches!(harm, Some(Harm::Ricochet(_))), Feat::BankShot),
            (now.is_in_storm(player.pos()) && player.health > 0, Feat::Storm),
        ];
        award(feats, ctx);
    }
}

pub fn award_match(now: &Snapshot, player: &Fighter, ctx: &mut Context) {
    let has_won = now.outcome(player.id) == Some(Outcome::Won);
    ctx.tally(Total::Matches, 1);
    ctx.tally(Total::Wins, has_won.into());
    ctx.tally(Total::Eliminations, player.eliminations.into());
    ctx.tally(Total::Damage, player.figures.dealt.into());
    award([(has_won && now.options.difficulty == Difficulty::Hardcore, Feat::Hardcore)], ctx);
}

/// For a round that was just won.
pub fn award_round(run: &CircuitRun, player: &Fighter, ctx: &mut Context) {
    let feats = [
        (player.figures.taken == 0, Feat::Untouched),
        (run.is_won(), Feat::Circuit),
        (run.is_won() && run.lives == CIRCUIT.lives, Feat::Flawless),
    ];
    award(feats, ctx);
}
