//! What a level that plays says in vain: values with no effect, and feats that it has no means for.

use super::{Count, Enemy, Fitting, Level, Smashup};
use crate::data::Findings;
use crate::games::sling::level::breakable;

impl Level {
    pub(super) fn review_fields(&self, findings: &mut Findings) {
        self.brief().review(findings, |&count| self.most(count));
        for (index, fixture) in self.fixtures.iter().enumerate() {
            let path = format!("fixtures.{index}");
            fixture.track().review(&path, fixture.centre(), Self::SIZE, findings);
        }
        for (index, enemy) in self.enemies.iter().enumerate().filter(|it| it.1.patrol != 0.0) {
            let middle = enemy.at.x + enemy.patrol + enemy.kind.tuning().size.x / 2.0;
            let advice = "he walks out of the level; `patrol` is measured from `at`";
            let is_outside = !(0.0..=Self::SIZE.x).contains(&middle);
            findings.warn_if(is_outside, &format!("enemies.{index}.patrol"), advice);
        }
    }

    /// The most that a try can count, if there is a limit.
    fn most(&self, count: Count) -> Option<usize> {
        let has_blast = self.rocks.iter().any(|rock| rock.tuning().burst.is_some())
            || self.smashups.iter().any(|it| it.kind.tuning().burst.is_some());
        let has_gong = self.fixtures.iter().any(|fixture| fixture.kind == Fitting::Gong);
        let has_giant = self.enemies.iter().any(|enemy| enemy.kind == Enemy::Goliath);
        match count {
            Count::Rocks => Some(self.rocks.len()),
            Count::Blocks => Some(breakable(&self.blocks, None)),
            Count::Broken(material) => Some(breakable(&self.blocks, Some(material))),
            Count::Smashups => {
                Some(self.smashups.iter().filter(|it| it.kind != Smashup::Lamb).count())
            }
            Count::Ropes => Some(self.ropes.iter().filter(|rope| !rope.chain).count()),
            Count::Blasted if !has_blast => Some(0),
            Count::Ricochets if !has_gong => Some(0),
            Count::Staggers | Count::Spears | Count::Dodges => (!has_giant).then_some(0),
            Count::BestThrow
            | Count::Struck
            | Count::Crushed
            | Count::Blasted
            | Count::Dropped
            | Count::Lobs
            | Count::Soft
            | Count::Ricochets => Some(self.enemies.len()),
        }
    }
}
