//! Note names and chord symbols.

use std::str::FromStr;

use serde::Deserialize;

const OCTAVE: i32 = 12;
const A4: (f32, f32) = (69.0, 440.0);

/// Semitones above the root of a chord's third, fifth and seventh, or what stands in for them.
const QUALITIES: [(&str, [i32; 3]); 11] = [
    ("", [4, 7, 12]),
    ("m", [3, 7, 12]),
    ("5", [7, 7, 12]),
    ("6", [4, 7, 9]),
    ("m6", [3, 7, 9]),
    ("7", [4, 7, 10]),
    ("m7", [3, 7, 10]),
    ("maj7", [4, 7, 11]),
    ("sus2", [2, 7, 12]),
    ("sus4", [5, 7, 12]),
    ("dim", [3, 6, 12]),
];

pub fn hertz(pitch: f32) -> f32 {
    A4.1 * libm::exp2f((pitch - A4.0) / OCTAVE as f32)
}

/// The interval between two frequencies with this ratio.
pub fn semitones(ratio: f32) -> f32 {
    OCTAVE as f32 * libm::log2f(ratio)
}

pub fn pitch_of(hertz: f32) -> f32 {
    A4.0 + semitones(hertz / A4.1)
}

/// A MIDI note number, written as `c4` (middle C, 60), `f#5` or `bb2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(pub i32);

impl FromStr for Pitch {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = split_root(text).and_then(|(root, octave)| {
            let octave = octave.parse::<u8>().ok().filter(|&octave| octave <= 9)?;
            Some(Self(root + OCTAVE * (i32::from(octave) + 1)))
        });
        parsed.ok_or_else(|| format!("`{text}` is not a note such as c4, f#5 or bb2"))
    }
}

impl TryFrom<String> for Pitch {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// Semitones above C.
    root: i32,
    intervals: [i32; 3],
}

impl Chord {
    pub fn transposed(self, semitones: i32) -> Self {
        Self { root: self.root + semitones, ..self }
    }

    /// A degree such as 1, 5 or 10, with the root in the octave that starts at `register`.
    pub fn degree(self, degree: u8, register: Pitch) -> Option<i32> {
        let steps = i32::from(degree.checked_sub(1)?);
        let interval = match steps % 7 {
            0 => 0,
            2 => self.intervals[0],
            4 => self.intervals[1],
            6 => self.intervals[2],
            _ => return None,
        };
        Some(fold(self.root, register) + interval + OCTAVE * (steps / 7))
    }

    /// Every note, within the octave that starts at `register`, so that changes move by step.
    pub fn voicing(self, register: Pitch) -> Vec<i32> {
        let intervals = self.intervals.into_iter().chain([0]);
        let mut notes: Vec<_> = intervals.map(|above| fold(self.root + above, register)).collect();
        notes.sort_unstable();
        notes.dedup();
        notes
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = split_root(text).and_then(|(root, quality)| {
            let &(_, intervals) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
            Some(Self { root, intervals })
        });
        parsed.ok_or_else(|| format!("`{text}` is not a chord such as C, F#m or Bb7"))
    }
}

fn fold(note: i32, register: Pitch) -> i32 {
    register.0 + (note - register.0).rem_euclid(OCTAVE)
}

/// Takes a letter and its sharp or flat off the front, as semitones above C.
fn split_root(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_ascii_lowercase())? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_midi_numbers() {
        let numbers = ["c4", "a4", "f#5", "bb2", "b2"].map(|name| name.parse::<Pitch>().unwrap().0);
        assert_eq!(numbers, [60, 69, 78, 46, 47]);
        assert!(["h4", "c", "c44", "é4", ""].iter().all(|name| name.parse::<Pitch>().is_err()));
    }

    #[test]
    fn chords_are_built_in_the_register() {
        let (chord, c4) = ("Am7".parse::<Chord>().unwrap(), Pitch(60));
        assert_eq!(chord.voicing(c4), [60, 64, 67, 69]);
        let degrees = [1, 3, 7, 8, 12, 2].map(|degree| chord.degree(degree, c4));
        assert_eq!(degrees, [Some(69), Some(72), Some(79), Some(81), Some(88), None]);
    }
}
