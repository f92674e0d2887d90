//! What a try has done towards its stars and feats, and whether it can still be won.

use super::{Event, Phase, Round};
use crate::games::slimes::content::{Ammo, Count, Need, Piece};
use crate::games::sling::rules::{Brief, Rated, Rules};
use crate::sim::siege::SiegeEvent;

impl Rated for Round {
    type Count = Count;

    fn brief(&self) -> Brief<'_, Count> {
        self.level.brief()
    }

    fn count(&self, what: Count) -> u32 {
        let tally = &self.tally;
        match what {
            Count::Shots => tally.shots,
            Count::Blocks => tally.blocks(),
            Count::Broken(material) => tally.broken(material),
            Count::RopesCut => tally.ropes_cut,
            Count::BestShot => tally.best_shot,
            Count::Struck => tally.struck,
            Count::Crushed => tally.crushed,
            Count::Blasted => tally.blasted,
            Count::Dropped => tally.dropped,
            Count::Bounces | Count::Splits | Count::Trips | Count::Popped | Count::Escaped => {
                self.own_counts.get(&what).copied().unwrap_or(0)
            }
        }
    }

    fn has_shot(&self) -> bool {
        self.score.ammo_used > 0
    }

    fn closing_score(&self) -> u32 {
        self.score.total()
    }

    fn is_assisted(&self) -> bool {
        self.score.used_boulder
    }

    fn dead_end(&self) -> Option<String> {
        let why = match self.unmet_need()? {
            Need::Blast => "only a blast could reach a slime.",
            Need::Homing => "only a homing shot could reach a slime.",
        };
        Some(why.to_owned())
    }
}

impl Round {
    /// Like the score, the counts stop once the level is decided.
    pub(super) fn count_events(&mut self) {
        if self.is_decided() {
            return;
        }
        for event in &self.events {
            let own = match event {
                Event::World(SiegeEvent::Impact(impact))
                    if impact.first.kind.shot().is_some()
                        && impact.second.is_some_and(|other| other.kind == Piece::Barrier) =>
                {
                    Count::Bounces
                }
                Event::Split { .. } => Count::Splits,
                Event::Teleported(_) => Count::Trips,
                Event::Popped { was_hit: true, .. } => Count::Popped,
                Event::Popped { was_hit: false, .. } => Count::Escaped,
                Event::World(event) => {
                    self.tally.note(event, Piece::is_slime);
                    continue;
                }
                _ => continue,
            };
            *self.own_counts.entry(own).or_default() += 1;
        }
    }

    /// What a slime needs that is no longer to be had, once no shot is on its way.
    fn unmet_need(&self) -> Option<Need> {
        let is_settled = self.phase == Phase::Aiming && !self.siege.has_lit_fuse();
        if !is_settled || self.airborne().next().is_some() || self.is_cleared() {
            return None;
        }
        let has = |wanted| self.ammo().any(|ammo| ammo == wanted);
        let slimes = || self.slimes().filter_map(|slime| slime.kind.slime());
        let is_met = |need: &Need| match need {
            Need::Homing => has(Ammo::Homing),
            Need::Blast => {
                has(Ammo::Bomb) || slimes().any(|slime| slime.explosive && slime.needs.is_none())
            }
        };
        slimes().filter_map(|slime| slime.needs).find(|need| !is_met(need))
    }
}
