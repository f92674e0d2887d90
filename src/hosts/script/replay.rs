//! Watching a script in a terminal, with pause, single step and speed. It writes no files.

use std::time::{Duration, Instant};

use ratatui::layout::Size;
use ratatui::text::Line;

use super::sandbox::Sandbox;
use crate::data::Problem;
use crate::gfx::{Paint, finish};
use crate::hosts::link::App;
use crate::hosts::local::LazySpeaker;
use crate::input::{InputEvent, Key};
use crate::script::{Playback, Script, Start, StepError};
use crate::settings::Flags;
use crate::term::{FrameBuffer, Probe, Traits};
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::ui::{Surface, bold, bottom_row, centred, hints, span, top_row};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 3;
/// Where the controls would cover the picture, they show for this long after a key.
const CONTROLS_LINGER: Ticks = Ticks::seconds(3.0);
/// How long the checks that the watcher didn't stay for may take.
const UNSEEN_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Transport {
    Playing,
    Paused,
    Ended,
}

pub struct Replay {
    script: Script,
    /// The watcher's own, which win over the script's.
    flags: Flags,
    playback: Playback<Sandbox>,
    /// The first check that failed.
    fault: Option<StepError>,
    transport: Transport,
    speed: usize,
    /// Ticks due at this speed, with the fraction left over.
    owed: f32,
    controls_left: Ticks,
    window: Size,
    terminal: Traits,
    speaker: LazySpeaker,
    frame: FrameBuffer,
    changed: bool,
    has_quit: bool,
}

impl Replay {
    pub fn new(script: Script, flags: Flags) -> Result<Self, Problem> {
        let playback = Playback::new(script.clone(), Start::scripted(), Sandbox::new)?;
        Ok(Self {
            window: playback.host.cabinet.size(),
            script,
            flags,
            playback,
            fault: None,
            transport: Transport::Playing,
            speed: NORMAL_SPEED,
            owed: 0.0,
            controls_left: CONTROLS_LINGER,
            terminal: Traits::default(),
            speaker: LazySpeaker::default(),
            frame: FrameBuffer::default(),
            changed: true,
            has_quit: false,
        })
    }

    /// What `script` would say. What the watcher left before seeing is run unseen, within reason.
    pub fn verdict(mut self) -> Result<(), StepError> {
        let since = Instant::now();
        while let (None, Some(place)) = (&self.fault, self.playback.next_check()) {
            if since.elapsed() > UNSEEN_PATIENCE {
                let message = "the replay was left long before this check, which never ran";
                return Err(Problem::at(&self.script.name, place, message).into());
            }
            self.fault = self.playback.tick().err();
        }
        self.fault.map_or(Ok(()), Err)
    }

    fn step(&mut self) {
        self.changed = true;
        match self.playback.tick() {
            Ok(true) => {
                let sounds = std::mem::take(&mut self.playback.host.sounds);
                self.speaker
                    .play(if self.flags.mute { Vec::new() } else { sounds }, self.flags.mute);
            }
            Ok(false) => self.transport = Transport::Ended,
            Err(fault) if self.fault.is_none() => {
                (self.fault, self.transport) = (Some(fault), Transport::Paused);
            }
            Err(_) => {}
        }
    }

    fn rewind(&mut self) {
        if let Ok(playback) = Playback::new(self.script.clone(), Start::scripted(), Sandbox::new) {
            (self.playback, self.transport) = (playback, Transport::Playing);
        }
    }

    fn draw_controls(&self, surface: &mut Surface) {
        let (status, space) = match self.transport {
            Transport::Playing => ("Playing", "Pause"),
            Transport::Paused => ("Paused", "Play"),
            Transport::Ended => ("The end", "Again"),
        };
        let figures =
            format!(" ×{} tick {}", SPEEDS[self.speed], self.playback.host.cabinet.now().0);
        let keys = hints(
            &[("Space", space), ("→", "Step"), ("↑↓", "Speed"), ("R", "Restart"), ("Q", "Quit")],
            54,
            surface.device(),
        );
        surface.bar(
            bottom_row(surface.area()),
            vec![bold(status, Paint::White), span(figures, Paint::Mist)],
            keys,
        );
        if let Some(fault) = &self.fault {
            surface.bar(
                top_row(surface.area()),
                bold(&fault.problem.message, Paint::Red),
                Line::default(),
            );
        }
    }
}

impl App for Replay {
    fn input(&mut self, event: InputEvent) {
        match (&event, event.struck_key(), self.transport) {
            (InputEvent::Resize(size), ..) => self.window = *size,
            (_, Some(Key::Char('q') | Key::Esc | Key::Ctrl('c')), _) => self.has_quit = true,
            (_, Some(Key::Char('r')), _) | (_, Some(Key::Space), Transport::Ended) => self.rewind(),
            (_, Some(Key::Space), Transport::Playing) => self.transport = Transport::Paused,
            (_, Some(Key::Space), Transport::Paused) => self.transport = Transport::Playing,
            (_, Some(Key::Right | Key::Char('.')), Transport::Playing | Transport::Paused) => {
                self.transport = Transport::Paused;
                self.step();
            }
            (_, Some(Key::Up | Key::Char('+' | '=')), _) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            (_, Some(Key::Down | Key::Char('-')), _) => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
        (self.controls_left, self.changed) = (CONTROLS_LINGER, true);
    }

    fn learn(&mut self, probe: &Probe) {
        (self.terminal, self.changed) = (probe.traits(), true);
    }

    fn tick(&mut self) {
        self.controls_left.count_down();
        self.owed = self.owed.fract() + SPEEDS[self.speed];
        for _ in 0..self.owed as u32 {
            if self.transport == Transport::Playing {
                self.step();
            }
        }
    }

    fn is_still(&self) -> bool {
        self.transport != Transport::Playing
    }

    fn has_changed(&self) -> bool {
        self.changed
    }

    fn draw(&mut self) -> &FrameBuffer {
        let look = self
            .playback
            .host
            .cabinet
            .settings()
            .clone()
            .overridden(&self.flags)
            .look(self.terminal);
        let mut picture = FrameBuffer::default();
        self.playback.host.cabinet.compose(&mut picture, look);

        let mut frame = FrameBuffer::new(self.window);
        let shown = centred(frame.area(), picture.area().width, picture.area().height);
        frame.paste(&picture, shown.as_position());
        let has_room = shown.bottom() < frame.area().bottom();
        if has_room || self.transport != Transport::Playing || !self.controls_left.is_zero() {
            self.draw_controls(&mut Surface::new(&mut frame, look));
        }
        finish(&mut frame, look);
        (self.frame, self.changed) = (frame, false);
        &self.frame
    }

    fn frames_per_second(&self) -> u32 {
        self.flags.fps.unwrap_or(TICKS_PER_SECOND)
    }

    fn quit(&mut self) {
        self.has_quit = true;
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/hosts/replay.rs"]
mod tests;
