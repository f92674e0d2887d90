//! The steps that can fail a script: what is on the screen, in the state, and in a recording's checksums.

use std::collections::VecDeque;

use super::{Check, Failure, Subject};

/// Digests of the latest ticks. They cost time, so they are kept only from a script's first `trail` on.
#[derive(Default)]
pub struct RecentDigests(VecDeque<u16>);

impl RecentDigests {
    pub fn note(&mut self, subject: &dyn Subject) {
        if !self.0.is_empty() {
            self.0.truncate(Check::LONGEST_TRAIL);
            self.0.push_front(Check::digest(subject.checksum()));
        }
    }

    /// How many ticks ago the run first parted from `recorded`.
    fn parting(&mut self, recorded: &[u16], subject: &dyn Subject) -> Option<usize> {
        if self.0.is_empty() {
            self.0.push_front(Check::digest(subject.checksum()));
        }
        self.0.iter().zip(recorded.iter().rev()).rposition(|(own, recorded)| own != recorded)
    }
}

pub fn check(
    check: &Check,
    subject: &mut dyn Subject,
    sounds: &[String],
    trail: &mut RecentDigests,
) -> Result<(), Failure> {
    let now = subject.now().0;
    let differs = |tick| {
        Failure::divergence(format!("the run first differs from its recording at tick {tick}"))
    };
    match check {
        Check::Expect(text) if !subject.draw().text().contains(text) => {
            Err(Failure::seen(format!("expected `{text}` on the screen, at tick {now}")))
        }
        Check::Reject(text) if subject.draw().text().contains(text) => {
            Err(Failure::seen(format!("expected no `{text}` on the screen, at tick {now}")))
        }
        Check::Assert(comparison) => {
            let mut state = subject.state();
            state.insert("sounds".to_owned(), sounds.into());
            let held = comparison.test(&state, subject.entity_kinds());
            held.map_err(|fault| Failure::seen(format!("{fault} (at tick {now})")))
        }
        Check::Checksum(sum) if *sum != subject.checksum() => Err(Failure::divergence(format!(
            "the checksum differs from the recorded one at tick {now}"
        ))),
        Check::Trail(recorded) => {
            trail.parting(recorded, subject).map_or(Ok(()), |ago| Err(differs(now - ago as u32)))
        }
        Check::Expect(_) | Check::Reject(_) | Check::Checksum(_) => Ok(()),
    }
}
