//! Watching a script in a terminal, with pause, single step and speed. It writes no files.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::checks::{Trail, check};
use crate::arcade::Playback;
use crate::data::{Problem, Source};
use crate::gfx::{Paint, finish};
use crate::hosts::link::App;
use crate::hosts::local::LazySpeaker;
use crate::input::{InputEvent, Key};
use crate::script::{Check, Start};
use crate::settings::Flags;
use crate::term::{Probe, Traits};
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::ui::{Surface, bold, bottom_row, centred, hints, span, top_row};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 3;
/// Where the controls would cover the picture, they show for this long after a key.
const CONTROLS_LINGER: Ticks = Ticks::seconds(3.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Transport {
    Playing,
    Paused,
    Ended,
}

pub struct Replay {
    script: Source,
    /// The watcher's own, which win over the script's.
    flags: Flags,
    playback: Playback,
    trail: Trail,
    /// The first check that failed.
    fault: Option<Problem>,
    transport: Transport,
    speed: usize,
    /// Ticks due at this speed, with the fraction left over.
    owed: f32,
    controls_left: Ticks,
    window: Size,
    terminal: Traits,
    speaker: LazySpeaker,
    frame: Buffer,
    changed: bool,
    has_quit: bool,
}

impl Replay {
    pub fn new(script: Source, flags: Flags) -> Result<Self, Problem> {
        let playback = Playback::new(&script, Start::scripted())?;
        Ok(Self {
            window: playback.cabinet().size(),
            script,
            flags,
            playback,
            trail: Trail::default(),
            fault: None,
            transport: Transport::Playing,
            speed: NORMAL_SPEED,
            owed: 0.0,
            controls_left: CONTROLS_LINGER,
            terminal: Traits::default(),
            speaker: LazySpeaker::default(),
            frame: Buffer::default(),
            changed: true,
            has_quit: false,
        })
    }

    /// Whether all that was watched was as the script says.
    pub fn verdict(self) -> Result<(), Problem> {
        self.fault.map_or(Ok(()), Err)
    }

    fn step(&mut self) {
        let had_fault = self.fault.is_some();
        let output = self.playback.tick_checking(|place, wanted, cabinet| {
            // What a script has printed decides its `sounds`, and a replay prints nothing.
            let is_about_sounds =
                matches!(wanted, Check::Assert { field, .. } if field.starts_with("sounds"));
            if let (Err(failure), false) =
                (check(wanted, cabinet, &[], &mut self.trail), is_about_sounds)
            {
                self.fault.get_or_insert(Problem::at(&self.script.name, place, failure.message));
            }
        });
        self.changed = true;
        let Some(output) = output else { return self.transport = Transport::Ended };
        self.trail.note(self.playback.cabinet());
        self.speaker.play(
            output.sounds.into_iter().filter(|_| !self.flags.mute).collect(),
            self.flags.mute,
        );
        if self.fault.is_some() != had_fault {
            self.transport = Transport::Paused;
        }
    }

    fn rewind(&mut self) {
        if let Ok(playback) = Playback::new(&self.script, Start::scripted()) {
            (self.playback, self.trail, self.transport) =
                (playback, Trail::default(), Transport::Playing);
        }
    }

    fn draw_controls(&self, surface: &mut Surface) {
        let (status, space) = match self.transport {
            Transport::Playing => ("Playing", "Pause"),
            Transport::Paused => ("Paused", "Play"),
            Transport::Ended => ("The end", "Again"),
        };
        let figures = format!(" ×{} tick {}", SPEEDS[self.speed], self.playback.cabinet().now().0);
        let keys = hints(
            &[("Space", space), ("→", "Step"), ("↑↓", "Speed"), ("R", "Restart"), ("Q", "Quit")],
            54,
        );
        surface.bar(
            bottom_row(surface.area()),
            vec![bold(status, Paint::White), span(figures, Paint::Mist)],
            keys,
        );
        if let Some(fault) = &self.fault {
            surface.bar(top_row(surface.area()), bold(&fault.message, Paint::Red), Line::default());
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

    fn draw(&mut self) -> &Buffer {
        let look =
            self.playback.cabinet().settings().clone().overridden(&self.flags).look(self.terminal);
        let mut picture = Buffer::default();
        self.playback.cabinet().compose(&mut picture, look);

        let mut frame = Buffer::empty(Rect::new(0, 0, self.window.width, self.window.height));
        let shown = centred(frame.area, picture.area.width, picture.area.height);
        for at in shown.positions() {
            frame[at] = picture[(at.x - shown.x, at.y - shown.y)].clone();
        }
        let has_room = shown.bottom() < frame.area.bottom();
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
mod tests {
    use super::*;
    use crate::hosts::script::screen_text;
    use crate::input::{KeyEvent, Phase};

    fn watch(script: &str) -> Replay {
        Replay::new(Source::new("run.play", script), Flags { mute: true, ..Flags::default() })
            .unwrap()
    }

    /// The script's tick after a key and then some of the watcher's ticks.
    fn after(replay: &mut Replay, key: Key, ticks: u32) -> u32 {
        replay.input(InputEvent::Key(KeyEvent::new(key, Phase::Press)));
        (0..ticks).for_each(|_| replay.tick());
        replay.playback.cabinet().now().0
    }

    #[test]
    fn it_pauses_steps_changes_speed_and_restarts() {
        let mut replay = watch("wait 100");
        let keys =
            [Key::Up, Key::Space, Key::Right, Key::Down, Key::Down, Key::Space, Key::Char('r')];
        assert_eq!(keys.map(|key| after(&mut replay, key, 10)), [20, 20, 21, 21, 21, 26, 5]);
    }

    #[test]
    fn it_writes_no_picture_and_stops_at_a_difference() {
        let folder = tempfile::tempdir().unwrap();
        let mut replay =
            watch(&format!("png {}/a.png\nwait 3\nchecksum 0\nwait 50", folder.path().display()));
        assert_eq!(after(&mut replay, Key::Tab, 30), 4);
        assert!(screen_text(replay.draw()).contains("differs from the recorded one at tick 3"));
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        assert_eq!(replay.verdict().unwrap_err().place.unwrap().line, 3);
    }
}
