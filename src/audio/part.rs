//! Turns the words of a pattern into one instrument's notes.

use super::harmony::{Chord, Pitch};
use super::instrument::Instrument;
use super::voice::Note;

const SLIDE_SECONDS: f32 = 0.07;
const CHORUS_WIDTH: f32 = 0.5;

/// One instrument's way through a section.
pub struct Part {
    /// This part's own transposition, and the section's, which its chords already have.
    shift: i32,
    transpose: i32,
    last_pitch: Option<f32>,
}

impl Part {
    pub fn new(shift: i32, transpose: i32) -> Self {
        Self { shift, transpose, last_pitch: None }
    }

    pub fn notes(
        &mut self,
        word: &str,
        instrument: &Instrument,
        chord: Option<Chord>,
    ) -> Result<Vec<Note>, String> {
        let mut pitches = Vec::new();
        for name in word.trim_start_matches('~').split('+') {
            pitches.extend(self.pitches(name, chord, instrument.register)?);
        }
        let note = |&pitch: &i32| Note::new(*instrument, (pitch + self.shift) as f32);
        let mut notes: Vec<_> = pitches.iter().map(note).collect();
        if instrument.arpeggio > 0.0 {
            notes.truncate(1);
            for note in &mut notes {
                // A triad goes up and back down.
                let visit = |turn: usize| pitches.get(turn).or(pitches.get(turn % 2));
                note.arpeggio = [0, 1, 2, 3]
                    .map(|turn| visit(turn).map_or(0.0, |pitch| (pitch - pitches[0]) as f32));
            }
        }
        if let Some(note) = notes.first_mut()
            && let Some(last) = self.last_pitch.replace(note.pitch)
            && word.starts_with('~')
        {
            note.slide = (last - note.pitch, SLIDE_SECONDS);
        }
        Ok(notes.into_iter().flat_map(thicken).collect())
    }

    fn pitches(&self, name: &str, chord: Option<Chord>, low: Pitch) -> Result<Vec<i32>, String> {
        let chord = || chord.ok_or_else(|| format!("`{name}` needs a chord, and none has begun"));
        if name == "*" {
            Ok(chord()?.voicing(low))
        } else if let Ok(degree) = name.parse() {
            let pitch = chord()?.degree(degree, low);
            Ok(vec![pitch.ok_or_else(|| format!("a chord has no degree {degree}"))?])
        } else {
            Ok(vec![name.parse::<Pitch>()?.0 + self.transpose])
        }
    }
}

/// The voices that one note takes, with its instrument's chorus and overtone.
fn thicken(note: Note) -> Vec<Note> {
    let Instrument { chorus, overtone, pan, decay, .. } = note.instrument;
    let copy = |side: f32| {
        let pan = (pan + side * CHORUS_WIDTH).clamp(-1.0, 1.0);
        let instrument = Instrument { pan, ..note.instrument };
        Note { pitch: note.pitch + side * chorus / 2.0, instrument, ..note }.louder(0.65)
    };
    let mut notes = if chorus > 0.0 { vec![copy(-1.0), copy(1.0)] } else { vec![note] };
    notes.extend(overtone.map(|(above, share)| {
        let instrument = Instrument { decay: decay / 2.0, ..note.instrument };
        Note { pitch: note.pitch + above, instrument, ..note }.louder(share)
    }));
    notes
}
