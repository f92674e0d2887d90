//! The steps that can fail a script: what is on the screen, in the state, and in a recording's checksums.

use std::collections::VecDeque;
use std::io;

use serde_json::Value;

use super::{Check, Subject};

pub struct Failure {
    pub message: String,
    pub shows_screen: bool,
    pub is_divergence: bool,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), shows_screen: false, is_divergence: false }
    }

    /// One that the screen helps to explain.
    pub fn seen(message: String) -> Self {
        Self { shows_screen: true, ..Self::new(message) }
    }

    fn divergence(message: String) -> Self {
        Self { is_divergence: true, ..Self::seen(message) }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(format!("can't write: {error}"))
    }
}

/// Digests of the latest ticks. They cost time, so they are kept only from a script's first `trail` on.
#[derive(Default)]
pub struct Trail(VecDeque<u16>);

impl Trail {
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
    trail: &mut Trail,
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
        Check::Assert { field, value } => {
            let mut state = subject.state();
            state.insert("sounds".to_owned(), sounds.into());
            assert_field(&state.into(), field, value)
                .map_err(|fault| Failure::seen(format!("{fault}, at tick {now}")))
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

fn assert_field(state: &Value, field: &str, wanted: &Value) -> Result<(), String> {
    match state.pointer(&format!("/{}", field.replace('.', "/"))) {
        Some(found) if same(found, wanted) => Ok(()),
        Some(found) => Err(format!("`{field}` is {found}, not {wanted}")),
        None => {
            let fields: Vec<_> =
                state.as_object().into_iter().flat_map(|fields| fields.keys().cloned()).collect();
            Err(format!("the state has no field `{field}` (it has {})", fields.join(", ")))
        }
    }
}

/// JSON has one kind of number, so 2 and 2.0 are the same.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        _ => a == b,
    }
}
