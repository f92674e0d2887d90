//! Plays a track in a loop, with an echo, and fades from one track to the next.

use std::ptr;

use super::generator::{Generator, fade};
use super::track::Track;
use super::voice::{Note, Voice};
use super::{BLOCK_FRAMES, BLOCK_SECONDS, SAMPLE_RATE, SILENCE, SampleBlock};

const MAX_VOICES: usize = 40;
const FADE_SECONDS: f32 = 0.3;
const ECHO_BEATS: f32 = 0.75;
const ECHO_FEEDBACK: f32 = 0.4;
/// Each repeat is duller than the last.
const ECHO_BRIGHTNESS: f32 = 0.3;

#[derive(Default)]
pub struct Sequencer {
    playing: Option<Performance>,
    /// Each with what is left of its volume.
    leaving: Vec<(Performance, f32)>,
}

impl Sequencer {
    /// The track that is already playing only changes its pace, which multiplies its tempo.
    pub fn play(&mut self, track: &'static Track, pace: f32) {
        let pace = if pace.is_nan() { 1.0 } else { pace.clamp(0.25, 4.0) };
        match &mut self.playing {
            Some(playing) if ptr::eq(playing.track, track) => playing.pace = pace,
            _ => {
                self.stop();
                self.playing = Some(Performance::new(track, pace));
            }
        }
    }

    pub fn stop(&mut self) {
        let heard = self.playing.take().filter(|playing| playing.beat > 0.0);
        self.leaving.extend(heard.map(|playing| (playing, 1.0)));
    }
}

impl Generator for Sequencer {
    const GAIN: f32 = 0.25;

    fn render(&mut self) -> SampleBlock {
        let mut mix = self.playing.as_mut().map_or(SILENCE, Performance::render);
        self.leaving.retain_mut(|(performance, volume)| {
            let mut block = performance.render();
            let lower = (*volume - BLOCK_SECONDS / FADE_SECONDS).max(0.0);
            fade(&mut block, *volume, lower);
            *volume = lower;
            let samples = mix.as_flattened_mut().iter_mut().zip(block.as_flattened());
            samples.for_each(|(sum, sample)| *sum += sample);
            lower > 0.0
        });
        mix
    }

    fn is_idle(&self) -> bool {
        self.playing.is_none() && self.leaving.is_empty()
    }
}

struct Performance {
    track: &'static Track,
    pace: f32,
    beat: f64,
    next_event: usize,
    voices: Vec<Voice>,
    echo: Echo,
}

impl Performance {
    fn new(track: &'static Track, pace: f32) -> Self {
        let echo = Echo::new(ECHO_BEATS * 60.0 / track.tempo);
        Self { track, pace, beat: 0.0, next_event: 0, voices: Vec::new(), echo }
    }

    fn render(&mut self) -> SampleBlock {
        self.start_due_notes();
        let (mut mix, mut send) = (SILENCE, [0.0; BLOCK_FRAMES]);
        self.voices.retain_mut(|voice| {
            let (samples, echo) = (voice.render(&mut mix), voice.echo());
            if echo > 0.0 {
                (0..BLOCK_FRAMES).for_each(|i| send[i] += samples[i] * echo);
            }
            !voice.is_over()
        });
        self.echo.render(&send, &mut mix);
        mix
    }

    fn start_due_notes(&mut self) {
        // Voices and the echo ring on across the loop's end, so there is no seam.
        if self.beat >= self.track.beats {
            (self.beat, self.next_event) = (self.beat - self.track.beats, 0);
        }
        let beats_a_second = self.track.tempo * self.pace / 60.0;
        self.beat += f64::from(beats_a_second * BLOCK_SECONDS);
        while let Some(event) = self.track.events.get(self.next_event)
            && event.beat < self.beat
        {
            self.next_event += 1;
            let note = Note { held: event.note.held + event.beats / beats_a_second, ..event.note };
            if self.voices.len() < MAX_VOICES {
                let noise_seed = (self.next_event as u32).wrapping_mul(0x9e37_79b9);
                self.voices.push(Voice::new(note, noise_seed));
            }
        }
    }
}

/// A delay line whose repeats bounce from side to side.
struct Echo {
    line: Vec<SampleBlock>,
    position: usize,
    dulled: f32,
}

impl Echo {
    fn new(seconds: f32) -> Self {
        let blocks = (seconds * SAMPLE_RATE as f32) as usize / BLOCK_FRAMES;
        Self { line: vec![SILENCE; blocks.max(1)], position: 0, dulled: 0.0 }
    }

    fn render(&mut self, send: &[f32; BLOCK_FRAMES], mix: &mut SampleBlock) {
        // Keeps a dying echo clear of subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;
        let block = &mut self.line[self.position];
        for i in 0..BLOCK_FRAMES {
            let [left, right] = block[i];
            mix[i][0] += left;
            mix[i][1] += right;
            self.dulled +=
                ECHO_BRIGHTNESS * (send[i] + right * ECHO_FEEDBACK + FLOOR - self.dulled);
            block[i] = [self.dulled, left * (1.0 + ECHO_FEEDBACK) / 2.0];
        }
        self.position = (self.position + 1) % self.line.len();
    }
}
