//! Watching a script in a terminal, with pause, single step and speed. It writes no files.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::sandbox::Sandbox;
use crate::data::Problem;
use crate::gfx::{Paint, finish};
use crate::hosts::link::App;
use crate::hosts::local::LazySpeaker;
use crate::input::{InputEvent, Key, PadButton};
use crate::script::{FailureCause, Playback, Script, Start, StepError};
use crate::settings::Flags;
use crate::term::{FrameBuffer, Probe, Traits};
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::ui::{Action, Actions, Seek, Surface, Transport, TransportKey, bold, centred, wrap};

/// Where the controls would cover the picture, they show for this long after a key.
const CONTROLS_LINGER: Ticks = Ticks::seconds(3.0);
/// How long the checks that the watcher didn't stay for may take.
const UNSEEN_PATIENCE: Duration = Duration::from_secs(5);

pub struct ScriptViewer {
    script: Script,
    /// The watcher's own, which win over the script's.
    flags: Flags,
    playback: Playback<Sandbox>,
    /// The first check that failed.
    fault: Option<StepError>,
    transport: Transport,
    controls_left: Ticks,
    window: Size,
    terminal: Traits,
    speaker: LazySpeaker,
    frame: FrameBuffer,
    changed: bool,
    has_quit: bool,
}

impl ScriptViewer {
    pub fn new(script: Script, flags: Flags) -> Result<Self, Problem> {
        let playback = Playback::new(script.clone(), Start::scripted(), Sandbox::new)?;
        Ok(Self {
            window: playback.host.cabinet.size(),
            script,
            flags,
            playback,
            fault: None,
            transport: Transport::default(),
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
            Ok(false) => self.transport.end(),
            // From there on it would show a run that nobody played.
            Err(fault) if fault.cause == FailureCause::Divergence => {
                self.fault.get_or_insert(fault);
                self.transport.end();
            }
            Err(fault) if self.fault.is_none() => {
                self.fault = Some(fault);
                self.transport.pause();
            }
            Err(_) => {}
        }
    }

    fn rewind(&mut self) {
        if let Ok(playback) = Playback::new(self.script.clone(), Start::scripted(), Sandbox::new) {
            self.playback = playback;
        }
    }

    /// With no key for the transport, quit.
    fn actions(&self) -> Actions<Option<TransportKey>> {
        self.transport.actions(Some).and([Action::new(
            None,
            Key::Char('q'),
            PadButton::East,
            "Quit",
        )])
    }

    fn draw_controls(&self, surface: &mut Surface) {
        let tick = format!("tick {}", self.playback.host.cabinet.now().0);
        self.transport.draw(surface, "", &tick);
        self.actions().draw(surface);
        if let Some(fault) = &self.fault {
            let area = surface.area();
            let lines = wrap(&fault.problem.message, area.width.saturating_sub(2));
            for (line, row) in lines.iter().zip(area.rows()) {
                surface.bar(row, bold(line, Paint::Red), Line::default());
            }
        }
    }
}

impl App for ScriptViewer {
    fn input(&mut self, event: InputEvent) {
        let choice = self.actions().chosen(Rect::from((Position::ORIGIN, self.window)), &event);
        if let InputEvent::Resize(size) = event {
            self.window = size;
        }
        self.has_quit |=
            choice == Some(None) || matches!(event.struck_key(), Some(Key::Esc | Key::Ctrl('c')));
        match self.transport.respond(&event, choice.flatten()) {
            Some(Seek::Step) => self.step(),
            Some(Seek::Rewind) => self.rewind(),
            None => {}
        }
        (self.controls_left, self.changed) = (CONTROLS_LINGER, true);
    }

    fn learn(&mut self, probe: &Probe) {
        (self.terminal, self.changed) = (probe.traits(), true);
    }

    fn tick(&mut self) {
        self.controls_left.count_down();
        for _ in 0..self.transport.due() {
            if self.transport.is_playing() {
                self.step();
            }
        }
    }

    fn is_still(&self) -> bool {
        !self.transport.is_playing()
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
        let has_room = shown.bottom() + 1 < frame.area().bottom();
        if has_room || !self.transport.is_playing() || !self.controls_left.is_zero() {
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
