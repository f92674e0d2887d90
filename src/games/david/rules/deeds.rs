//! What has been done in a try, for feats and achievements to count.

use super::{Event, WhirlState};
use crate::games::david::content::{Act, Count, Fitting, Piece, Smashup, TUNING};
use crate::games::sling::rules::Tally;
use crate::sim::siege::SiegeEvent;

#[derive(Clone, Debug, Default)]
pub struct Deeds {
    pub tally: Tally,
    pub has_hit_lamb: bool,
    smashups: u32,
    lobs: u32,
    soft: u32,
    ricochets: u32,
    staggers: u32,
    spears: u32,
    dodges: u32,
    /// The latest throw, and whether it has rung a gong.
    throw: Option<(WhirlState, bool)>,
}

impl Deeds {
    pub(super) fn note(&mut self, event: &Event) {
        match *event {
            Event::Thrown { swing, .. } => {
                self.tally.note_shot();
                self.throw = Some((swing, false));
            }
            Event::World(event) => {
                self.tally.note(&event, |piece| piece.enemy().is_some());
                self.note_world(&event);
            }
            Event::Giant(Act::Stagger) => self.staggers += 1,
            Event::SpearLanded { has_struck: true } => self.spears += 1,
            Event::SpearLanded { has_struck: false } => self.dodges += 1,
            _ => {}
        }
    }

    fn note_world(&mut self, event: &SiegeEvent<Piece>) {
        let Some((swing, has_rung)) = &mut self.throw else { return };
        match *event {
            SiegeEvent::Impact(impact) if matches!(impact.first.kind, Piece::Rock(_)) => {
                *has_rung |=
                    impact.second.is_some_and(|it| it.kind == Piece::Fixture(Fitting::Gong));
            }
            SiegeEvent::Broken { victim, .. } => match victim.kind {
                Piece::Enemy(..) => {
                    self.lobs += u32::from(swing.aim.to_degrees() >= TUNING.lob);
                    self.soft += u32::from(swing.power() <= TUNING.soft);
                    self.ricochets += u32::from(*has_rung);
                }
                Piece::Smashup(Smashup::Lamb) => self.has_hit_lamb = true,
                Piece::Smashup(_) => self.smashups += 1,
                Piece::Block | Piece::Rock(_) | Piece::Fixture(_) => {}
            },
            _ => {}
        }
    }

    pub fn count(&self, what: Count) -> u32 {
        let tally = &self.tally;
        match what {
            Count::Rocks => tally.shots,
            Count::Blocks => tally.blocks(),
            Count::Broken(material) => tally.broken(material),
            Count::Smashups => self.smashups,
            Count::Ropes => tally.ropes_cut,
            Count::BestThrow => tally.best_shot,
            Count::Struck => tally.struck,
            Count::Crushed => tally.crushed,
            Count::Blasted => tally.blasted,
            Count::Dropped => tally.dropped,
            Count::Lobs => self.lobs,
            Count::Soft => self.soft,
            Count::Ricochets => self.ricochets,
            Count::Staggers => self.staggers,
            Count::Spears => self.spears,
            Count::Dodges => self.dodges,
        }
    }

    /// Enemies, however they fell.
    pub fn toppled(&self) -> u32 {
        self.tally.struck + self.tally.crushed + self.tally.blasted + self.tally.dropped
    }
}
