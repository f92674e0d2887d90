//! A track as written in RON, and the timed notes that it comes to.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::effect::SoundEffect;
use super::harmony::Chord;
use super::instrument::{Instrument, within};
use super::part::Part;
use super::pattern::{Pattern, PatternStep};
use super::voice::Note;
use crate::data::{Problem, Source};

/// The part whose words name drums, not notes.
const DRUMS: &str = "drums";
const ACCENT: f32 = 1.3;
const GHOST: f32 = 0.5;

/// What every track may use without defining it.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    instruments: BTreeMap<String, Instrument>,
    drums: BTreeMap<String, SoundEffect>,
    patterns: BTreeMap<String, String>,
}

/// `docs/sound.md` explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    tempo: f32,
    beats: usize,
    volume: f32,
    #[serde(default)]
    swing: f64,
    #[serde(default)]
    instruments: BTreeMap<String, Instrument>,
    patterns: BTreeMap<String, String>,
    order: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    chords: String,
    #[serde(default)]
    transpose: i32,
    play: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug)]
pub struct TimedNote {
    pub beat: f64,
    /// How long the note is held on top of its own time, which a drum has and a tune doesn't.
    pub beats: f32,
    pub note: Note,
}

#[derive(Debug)]
pub struct Track {
    /// Beats a minute.
    pub tempo: f32,
    /// The length of the loop.
    pub beats: f64,
    /// In order of time.
    pub events: Vec<TimedNote>,
}

impl Track {
    pub fn parse(source: &Source, band: &Band) -> Result<Self, Problem> {
        let file: TrackFile = source.parse()?;
        within("tempo", file.tempo, 20.0..=400.0).map_err(|why| source.problem("tempo", why))?;
        let mut arranger = Arranger { source, file: &file, band, bar: 0, events: Vec::new() };
        for (index, section) in file.order.iter().enumerate() {
            arranger.add_section(section, &format!("order.{index}"))?;
        }
        let Arranger { bar, mut events, .. } = arranger;
        if events.is_empty() {
            return Err(source.problem("order", "the track plays no notes"));
        }
        events.sort_by(|a, b| a.beat.total_cmp(&b.beat));
        Ok(Self { tempo: file.tempo, beats: (bar * file.beats) as f64, events })
    }
}

struct Arranger<'a> {
    source: &'a Source,
    file: &'a TrackFile,
    band: &'a Band,
    /// Where the section in hand starts.
    bar: usize,
    events: Vec<TimedNote>,
}

impl<'a> Arranger<'a> {
    fn add_section(&mut self, section: &Section, path: &str) -> Result<(), Problem> {
        let source = self.source;
        let chords_path = format!("{path}.chords");
        let (progression, shift) = self.phrase(&section.chords, &chords_path)?;
        let parse = |step: &PatternStep| {
            Ok((step.start, step.word.parse::<Chord>()?.transposed(section.transpose + shift)))
        };
        let chords: Result<Vec<_>, String> = progression.steps.iter().map(parse).collect();
        let chords = chords.map_err(|why| source.problem(&chords_path, why))?;

        for (player, names) in &section.play {
            let path = format!("{path}.play.{player}");
            let (phrase, shift) = self.phrase(names, &path)?;
            let (bars, all_bars) = (phrase.bars, progression.bars);
            if !all_bars.is_multiple_of(bars) {
                let why = format!("{bars} bars don't fit the section's {all_bars}");
                return Err(source.problem(&path, why));
            }
            let mut part = Part::new(shift, section.transpose);
            for first_bar in (0..all_bars).step_by(bars.max(1)) {
                for step in &phrase.steps {
                    let step = PatternStep { start: step.start + first_bar as f64, ..*step };
                    let chord = chords.iter().rfind(|(start, _)| *start <= step.start + 1e-6);
                    self.add_step(player, &mut part, step, chord.map(|&(_, chord)| chord))
                        .map_err(|why| source.problem(&path, why))?;
                }
            }
        }
        self.bar += progression.bars;
        Ok(())
    }

    /// Joins the named patterns. A number among the names is returned as a transposition.
    fn phrase(&self, names: &str, path: &str) -> Result<(Pattern<'a>, i32), Problem> {
        let (mut phrase, mut shift) = (Pattern::default(), 0);
        for name in names.split_whitespace() {
            if let Ok(semitones) = name.parse::<i8>() {
                shift = semitones.into();
            } else if let Some(text) = self.file.patterns.get(name) {
                let place = |why| self.source.problem(&format!("patterns.{name}"), why);
                phrase.append(text, self.file.beats).map_err(place)?;
            } else {
                let text = self.band.patterns.get(name).ok_or_else(|| "there is none".to_owned());
                text.and_then(|text| phrase.append(text, self.file.beats))
                    .map_err(|why| self.source.problem(path, format!("pattern `{name}`: {why}")))?;
            }
        }
        Ok((phrase, shift))
    }

    fn add_step(
        &mut self,
        player: &str,
        part: &mut Part,
        step: PatternStep,
        chord: Option<Chord>,
    ) -> Result<(), String> {
        let (word, stress) = match (step.word.strip_suffix('!'), step.word.strip_suffix('?')) {
            (Some(word), _) => (word, ACCENT),
            (_, Some(word)) => (word, GHOST),
            _ => (step.word, 1.0),
        };
        let (beat, end) = (self.beat_at(step.start), self.beat_at(step.start + step.length));
        let (notes, beats) = if player == DRUMS {
            (self.drum_notes(word)?, 0.0)
        } else {
            let instrument =
                self.file.instruments.get(player).or(self.band.instruments.get(player));
            let instrument =
                instrument.ok_or_else(|| format!("there is no instrument `{player}`"))?;
            instrument.validate()?;
            (part.notes(word, instrument, chord)?, (end - beat) as f32 * instrument.gate)
        };
        let notes = notes.into_iter().map(|note| note.louder(stress * self.file.volume));
        self.events.extend(notes.map(|note| TimedNote { beat, beats, note }));
        Ok(())
    }

    fn drum_notes(&self, word: &str) -> Result<Vec<Note>, String> {
        let mut notes = Vec::new();
        for name in word.split('+') {
            let drum = self.band.drums.get(name);
            notes.extend(&drum.ok_or_else(|| format!("there is no drum `{name}`"))?.notes);
        }
        Ok(notes)
    }

    /// Swing moves the middle of each beat later.
    fn beat_at(&self, bars_into_section: f64) -> f64 {
        let beat = (self.bar as f64 + bars_into_section) * self.file.beats as f64;
        beat + self.file.swing * (0.5 - (beat.fract() - 0.5).abs()) / 3.0
    }
}
