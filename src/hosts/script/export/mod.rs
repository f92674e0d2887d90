//! A run written out as a GIF, an asciicast or sound, while it plays.

mod cast;
mod gif;

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Observer;
use crate::arcade::{Cabinet, Output};
use crate::audio::{Sound, WavWriter};
use crate::time::{TICKS_PER_SECOND, Ticks};

type Sink = BufWriter<File>;

#[derive(Clone, Copy, Debug)]
pub enum ExportFormat {
    Gif,
    Cast,
    Wav,
}

impl ExportFormat {
    pub fn create(self, path: &Path) -> io::Result<Box<dyn Observer>> {
        let sink = BufWriter::new(File::create(path)?);
        Ok(match self {
            Self::Gif => Box::new(gif::Gif::new(sink)),
            Self::Cast => Box::new(cast::Cast::new(sink)),
            Self::Wav => Box::new(WavWriter::new(sink)?),
        })
    }
}

/// Whether this tick gets a frame, at the run's frame cap or else at `usual_fps`.
fn is_frame_due(cabinet: &Cabinet, usual_fps: u32, most_fps: u32) -> bool {
    let fps = cabinet.settings().fps.unwrap_or(usual_fps).clamp(1, most_fps);
    (cabinet.now() - Ticks(1)).0.is_multiple_of(TICKS_PER_SECOND.div_ceil(fps))
}

impl Observer for WavWriter<Sink> {
    /// Muting spares whoever played, and isn't part of the run.
    fn tick(&mut self, cabinet: &mut Cabinet, output: &Output) -> io::Result<()> {
        let settings = cabinet.settings();
        let volumes =
            Sound::Volumes { music: settings.music_volume, effects: settings.effects_volume };
        let sounds = output.sounds.iter().filter(|sound| !matches!(sound, Sound::Volumes { .. }));
        WavWriter::tick(self, [&volumes].into_iter().chain(sounds))
    }

    fn finish(self: Box<Self>, _: &mut Cabinet) -> io::Result<()> {
        WavWriter::finish(*self)
    }
}

/// A bar on stderr, if that is a terminal and the work turns out to be long.
pub struct ExportProgress(ProgressBar);

impl ExportProgress {
    pub fn new(length: Option<Ticks>) -> Self {
        let template = if length.is_some() {
            "Exporting {wide_bar} {percent}% {eta}"
        } else {
            "Exporting {spinner} tick {pos}"
        };
        let bar = ProgressBar::with_draw_target(
            length.map(|ticks| ticks.0.into()),
            ProgressDrawTarget::hidden(),
        );
        Self(bar.with_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        ))
    }
}

impl Observer for ExportProgress {
    fn tick(&mut self, cabinet: &mut Cabinet, _: &Output) -> io::Result<()> {
        if self.0.is_hidden() && self.0.elapsed() > Duration::from_millis(300) {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.set_position(cabinet.now().0.into());
        Ok(())
    }

    fn finish(self: Box<Self>, _: &mut Cabinet) -> io::Result<()> {
        self.0.finish_and_clear();
        Ok(())
    }
}
