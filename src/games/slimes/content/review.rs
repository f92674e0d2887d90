//! What a level that plays says in vain: text that is cut, and values with no effect.

use glam::Vec2;

use super::{Ammo, Breed, Count, Level, Need, Patrol, Perch, Wind};
use crate::data::Findings;
use crate::games::sling::level::breakable;

impl Level {
    pub(super) fn review_fields(&self, findings: &mut Findings) {
        self.brief().review(findings, |&count| self.most(count));
        let advice = "the sling is inside the ground; move it into the open";
        findings.require(!self.is_solid(self.sling), "sling", advice);
        review_winds("winds", &self.winds, findings);
        for (index, portal) in self.portals.iter().enumerate() {
            let is_second = self.portals.iter().take(index).any(|other| other.takes(portal.from));
            let advice = "this mouth is inside another, which takes all; move them apart";
            findings.warn_if(is_second, &format!("portals.{index}.from"), advice);
        }
        for (index, barrier) in self.barriers.iter().enumerate() {
            let Patrol { start, track } = barrier.patrol();
            track.review(&format!("barriers.{index}"), start, self.size, findings);
        }
        for (index, slime) in self.slimes.iter().enumerate() {
            let path = format!("slimes.{index}");
            self.review_flight(&path, slime.patrol(), findings);
            let advice = match slime.needs {
                Some(Need::Homing) if !self.has(Ammo::Homing) => {
                    "there is no homing shot; add `Homing` to `special`, or remove `needs`"
                }
                Some(Need::Blast) if !self.has_blast(|needs| needs.is_none()) => {
                    "nothing here can start a blast; add `Bomb` to `special`, or remove `needs`"
                }
                _ => continue,
            };
            findings.add(&format!("{path}.needs"), advice);
        }
        for (index, perch) in self.queen.iter().enumerate() {
            let path = format!("queen.{index}");
            findings.words(&format!("{path}.says"), &perch.says, Perch::SAYS_COLUMNS);
            self.review_flight(&path, perch.patrol(), findings);
            review_winds(&format!("{path}.winds"), &perch.winds, findings);
        }
    }

    fn review_flight(&self, path: &str, patrol: Patrol, findings: &mut Findings) {
        let Patrol { start, track } = patrol;
        track.review(path, start, self.size, findings);
        if let Some(index) = track.stops.iter().position(|&stop| self.is_solid(start + stop)) {
            let advice = "this stop is inside the ground; stops are measured from `at`";
            findings.warn(&format!("{path}.path.{index}"), advice);
        }
    }

    fn has(&self, ammo: Ammo) -> bool {
        self.ammo().contains(&ammo)
    }

    /// A bomb, or an explosive slime whose need `counts`.
    fn has_blast(&self, counts: impl Fn(Option<Need>) -> bool) -> bool {
        self.has(Ammo::Bomb) || self.slimes.iter().any(|it| it.explosive && counts(it.needs))
    }

    /// With a twin's halves, and each of the Queen's perches.
    pub fn most_kills(&self) -> usize {
        let twins = self.slimes.iter().filter(|slime| slime.size() == Breed::Twin.size());
        self.slimes.len() + 2 * twins.count() + self.queen.len()
    }

    /// The most that a try can count, if there is a limit.
    fn most(&self, count: Count) -> Option<usize> {
        let needing = |is_there: bool| (!is_there).then_some(0);
        match count {
            Count::Shots => Some(self.ammo().len()),
            Count::Blocks => Some(breakable(&self.blocks, None)),
            Count::Broken(material) => Some(breakable(&self.blocks, Some(material))),
            Count::RopesCut => Some(self.ropes.iter().filter(|rope| !rope.chain).count()),
            Count::Blasted if !self.has_blast(|_| true) => Some(0),
            Count::BestShot | Count::Struck | Count::Crushed | Count::Blasted | Count::Dropped => {
                Some(self.most_kills())
            }
            Count::Bounces => needing(!self.barriers.is_empty()),
            Count::Splits => Some(self.ammo().iter().filter(|&&it| it == Ammo::Multi).count()),
            Count::Trips => needing(!self.portals.is_empty()),
            Count::Popped | Count::Escaped => Some(self.balloons.len()),
        }
    }
}

fn review_winds(field: &str, winds: &[Wind], findings: &mut Findings) {
    for (index, wind) in winds.iter().enumerate() {
        let advice = "this wind doesn't blow; give it a push, such as `(-30, 0)`";
        findings.warn_if(wind.push == Vec2::ZERO, &format!("{field}.{index}.push"), advice);
    }
}
