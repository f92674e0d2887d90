//! What has happened in a try, for feats to count.

use std::collections::BTreeMap;

use crate::sim::siege::{Cause, Material, Role, SiegeEvent};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub shots: u32,
    pub ropes_cut: u32,
    /// The most enemies that fell between one shot and the next.
    pub best_shot: u32,
    /// Enemies, by what felled them: a shot itself, another body, a blast, or a fall.
    pub struck: u32,
    pub crushed: u32,
    pub blasted: u32,
    pub dropped: u32,
    since_shot: u32,
    broken: BTreeMap<Material, u32>,
}

impl Tally {
    pub fn note_shot(&mut self) {
        self.shots += 1;
        self.since_shot = 0;
    }

    pub fn note<K: Copy>(&mut self, event: &SiegeEvent<K>, is_enemy: impl Fn(K) -> bool) {
        match *event {
            SiegeEvent::RopeCut { .. } => self.ropes_cut += 1,
            SiegeEvent::Broken { victim, cause } if is_enemy(victim.kind) => {
                self.since_shot += 1;
                self.best_shot = self.best_shot.max(self.since_shot);
                *match cause {
                    Cause::Thing(thing) if thing.role == Role::Projectile => &mut self.struck,
                    Cause::Thing(_) => &mut self.crushed,
                    Cause::Blast(_) => &mut self.blasted,
                    Cause::Terrain | Cause::LeftTheLevel => &mut self.dropped,
                } += 1;
            }
            SiegeEvent::Broken { victim, .. } => {
                if let Some(material) = victim.material() {
                    *self.broken.entry(material).or_default() += 1;
                }
            }
            _ => {}
        }
    }

    /// The blocks of one material that are broken.
    pub fn broken(&self, material: Material) -> u32 {
        self.broken.get(&material).copied().unwrap_or(0)
    }

    pub fn blocks(&self) -> u32 {
        self.broken.values().sum()
    }
}
