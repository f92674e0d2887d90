//! Sound effects: their layers as written in RON, and the capped set that is playing.

use std::ptr;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::generator::Generator;
use super::harmony::{Pitch, pitch_of, semitones};
use super::instrument::{Instrument, Wave, within};
use super::pattern::Pattern;
use super::voice::{Note, Voice};
use super::{BLOCK_SECONDS, Cue, SILENCE, SampleBlock};

const MAX_PLAYING: usize = 10;
const MAX_OF_ONE_KIND: usize = 3;
/// Copies that start closer than this would only be heard as one louder copy.
const RETRIGGER_SECONDS: f32 = 0.03;
/// Semitones either way. Jingles vary less, to stay in tune with the music.
const VARIATION: f32 = 0.6;
const JINGLE_VARIATION: f32 = 0.1;

/// `docs/sound.md` explains each field.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EffectLayer {
    wave: Wave,
    hz: f32,
    to: Option<f32>,
    notes: Option<String>,
    length: f32,
    delay: f32,
    attack: f32,
    hold: f32,
    ring: f32,
    volume: f32,
    vibrato: (f32, f32),
    repeat: u8,
}

impl Default for EffectLayer {
    fn default() -> Self {
        Self {
            wave: Wave::Pulse(0.5),
            hz: 440.0,
            to: None,
            notes: None,
            length: 0.1,
            delay: 0.0,
            attack: 0.0,
            hold: 0.0,
            ring: 0.0,
            volume: 0.5,
            vibrato: (0.0, 0.0),
            repeat: 1,
        }
    }
}

impl EffectLayer {
    fn notes(&self) -> Result<Vec<Note>, String> {
        let Self { wave, volume, attack, vibrato, hz, .. } = *self;
        let instrument = Instrument { wave, volume, attack, vibrato, ..Instrument::default() };
        instrument.validate()?;
        let to = self.to.unwrap_or(hz);
        within("hz", hz, 10.0..=20_000.0)?;
        within("to", to, 10.0..=20_000.0)?;
        within("length", self.length, 0.005..=10.0)?;
        within("hold", self.hold, 0.0..=1.0)?;
        within("attack", attack, 0.0..=self.length)?;

        let text = self.notes.as_deref().unwrap_or("hz");
        let mut pattern = Pattern::default();
        pattern.append(text, 1)?;
        let round = self.length * text.split_whitespace().count() as f32 / pattern.bars as f32;
        let mut notes = Vec::new();
        for step in &pattern.steps {
            let length = step.length as f32 * round;
            let held = attack.max(length * self.hold);
            let instrument = Instrument { release: length - held + self.ring, ..instrument };
            for name in step.word.split('+') {
                let (pitch, slide) = match self.notes {
                    Some(_) => (name.parse::<Pitch>()?.0 as f32, 0.0),
                    None => (pitch_of(to), semitones(hz / to)),
                };
                let note = Note { slide: (slide, length), held, ..Note::new(instrument, pitch) };
                notes.extend((0..self.repeat).map(|turn| {
                    let rounds = f32::from(turn) * pattern.bars as f32 + step.start as f32;
                    Note { delay: self.delay + rounds * round, ..note }
                }));
            }
        }
        Ok(notes)
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<EffectLayer>")]
pub struct SoundEffect {
    pub notes: Vec<Note>,
    variation: f32,
}

impl TryFrom<Vec<EffectLayer>> for SoundEffect {
    type Error = String;

    fn try_from(layers: Vec<EffectLayer>) -> Result<Self, String> {
        let notes = layers.iter().map(EffectLayer::notes).collect::<Result<Vec<_>, _>>()?.concat();
        let is_jingle = layers.iter().any(|layer| layer.notes.is_some());
        Ok(Self { notes, variation: if is_jingle { JINGLE_VARIATION } else { VARIATION } })
    }
}

struct Playing {
    effect: &'static SoundEffect,
    voices: Vec<Voice>,
    age: f32,
}

pub struct EffectPlayer {
    /// Oldest first.
    playing: Vec<Playing>,
    /// Voices that gave way to newer ones; they fade out over the next block.
    evicted: Vec<Voice>,
    random: Pcg32,
}

impl Default for EffectPlayer {
    fn default() -> Self {
        Self { playing: Vec::new(), evicted: Vec::new(), random: Pcg32::seed_from_u64(0) }
    }
}

impl EffectPlayer {
    pub fn play(&mut self, effect: &'static SoundEffect, cue: &Cue) {
        let is_same = |playing: &Playing| ptr::eq(playing.effect, effect);
        let same: Vec<_> = (0..self.playing.len()).filter(|&i| is_same(&self.playing[i])).collect();
        let is_echo = same.iter().any(|&i| self.playing[i].age < RETRIGGER_SECONDS);
        if is_echo || !(cue.pitch.is_normal() && cue.pitch > 0.0 && cue.loudness > 0.0) {
            return;
        }
        let oldest = if same.len() >= MAX_OF_ONE_KIND {
            same.first().copied()
        } else {
            (self.playing.len() >= MAX_PLAYING).then_some(0)
        };
        if let Some(oldest) = oldest.map(|index| self.playing.remove(index)) {
            self.evicted.extend(oldest.voices.into_iter().filter(|_| oldest.age > 0.0));
        }
        let shift = semitones(cue.pitch) + self.random.random_range(-1.0..1.0) * effect.variation;
        let voices = effect.notes.iter().map(|&note| {
            let note = Note { pitch: note.pitch + shift, ..note }.louder(cue.loudness.min(1.0));
            Voice::new(note, self.random.random())
        });
        self.playing.push(Playing { effect, voices: voices.collect(), age: 0.0 });
    }

    pub fn stop(&mut self) {
        self.playing.clear();
    }
}

impl Generator for EffectPlayer {
    const GAIN: f32 = 0.55;

    fn render(&mut self) -> SampleBlock {
        let mut mix = SILENCE;
        if !self.evicted.is_empty() {
            for mut voice in self.evicted.drain(..) {
                voice.render(&mut mix);
            }
            super::generator::fade(&mut mix, 1.0, 0.0);
        }
        self.playing.retain_mut(|playing| {
            playing.age += BLOCK_SECONDS;
            playing.voices.retain_mut(|voice| {
                voice.render(&mut mix);
                !voice.is_over()
            });
            !playing.voices.is_empty()
        });
        mix
    }

    fn is_idle(&self) -> bool {
        self.playing.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::library;

    fn effect(name: &str) -> &'static SoundEffect {
        library::effect("arcade", name).unwrap()
    }

    #[test]
    fn voices_are_capped_and_the_newest_is_always_heard() {
        let mut player = EffectPlayer::default();
        for _ in 0..8 {
            (0..50).for_each(|_| player.play(effect("start"), &Cue::new("start")));
            (0..50).for_each(|_| _ = player.render());
        }
        assert_eq!(player.playing.len(), MAX_OF_ONE_KIND);
        for name in
            ["move", "choose", "back", "denied", "adjust", "type", "pause", "resume", "notice"]
        {
            player.play(effect(name), &Cue::new(name));
        }
        assert_eq!(player.playing.len(), MAX_PLAYING);
        assert!(ptr::eq(player.playing[MAX_PLAYING - 1].effect, effect("notice")));
    }
}
