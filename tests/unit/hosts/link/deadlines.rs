//! The time limits that players feel, held on a made-up clock round a real cabinet.

use ratatui::layout::Size;

use super::*;
use crate::arcade::{Cabinet, Output};
use crate::hosts::{HostHooks, LiveCabinet};
use crate::script::{Event, LevelChoice, Start};
use crate::term::emulator::Emulator;

const SIZE: Size = Size::new(80, 24);

struct Unplugged;

impl HostHooks for Unplugged {
    fn frames_per_second(&self) -> u32 {
        60
    }

    fn before_tick(&mut self) -> Vec<Event> {
        Vec::new()
    }

    fn after_tick(&mut self, _: &Cabinet, _: Output) {}
}

/// A terminal that answers nothing. The link runs only when it asks to, or when input comes.
struct Rig {
    link: Link,
    live: LiveCabinet<Unplugged>,
    terminal: Emulator,
    now: Instant,
    writes: u32,
}

impl Rig {
    fn playing(game: &str) -> Self {
        let (game, level) = (Some(game.to_owned()), Some(LevelChoice::Number(1)));
        let cabinet = Cabinet::new(&Start { game, level, size: SIZE, ..Start::default() }).unwrap();
        let mut live = LiveCabinet::new(cabinet, None, None, Unplugged);
        let (now, window) = (Instant::now(), Window { cells: SIZE, ..Window::default() });
        let link = Link::new(InputFormat::Bytes, Environment::default(), window, now, &mut live);
        let terminal = Emulator::new(SIZE.width, SIZE.height);
        let mut rig = Self { link, live, terminal, now, writes: 0 };
        rig.turn();
        rig
    }

    fn turn(&mut self) {
        self.link.advance(self.now, &mut self.live);
        if let Some(bytes) = self.link.take_output() {
            self.terminal.feed(&bytes);
            self.writes += 1;
            self.link.written();
        }
    }

    fn send(&mut self, bytes: &[u8]) {
        self.link.receive(bytes, self.now, &mut self.live);
        self.turn();
    }

    fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while self.link.deadline() <= end {
            self.now = self.link.deadline().max(self.now);
            self.turn();
        }
        self.now = end;
    }

    fn wait_millis(&mut self, millis: u64) {
        self.wait(Duration::from_millis(millis));
    }

    /// What the terminal shows, having checked it cell by cell.
    fn shown(&mut self) -> String {
        let frame = self.live.draw();
        assert_eq!(self.terminal.difference(&frame.to_buffer()), None);
        frame.text()
    }
}

#[test]
fn a_terminal_that_answers_nothing_has_its_first_frame_at_once() {
    assert!(Rig::playing("slimes").shown().contains("Esc"));
}

#[test]
fn a_key_shows_within_two_frames_at_any_phase_of_a_tick() {
    let mut rig = Rig::playing("royale");
    for phase in 0..17 {
        rig.wait_millis(50 + phase);
        rig.send(b"\x1b[27u\x1b[27;1:3u");
        rig.wait(TICK * 2);
        assert_eq!(rig.shown().contains("Paused"), phase % 2 == 0);
    }
}

#[test]
fn a_lone_esc_acts_within_200_ms_even_on_a_still_screen() {
    let mut rig = Rig::playing("slimes");
    for pauses in [true, false] {
        rig.wait_millis(3000);
        rig.send(b"\x1b");
        rig.wait_millis(200);
        assert_eq!(rig.shown().contains("Paused"), pauses);
    }
}

#[test]
fn an_arrow_whose_bytes_come_20_ms_apart_is_no_esc() {
    let mut rig = Rig::playing("slimes");
    for byte in b"\x1b[A\x1bOA" {
        rig.send(&[*byte]);
        rig.wait_millis(20);
    }
    rig.wait_millis(500);
    assert!(!rig.shown().contains("Paused"));
}

#[test]
fn after_2000_mouse_moves_in_a_second_esc_pauses_within_100_ms() {
    let mut rig = Rig::playing("royale");
    for step in 0..2000 {
        rig.send(format!("\x1b[<35;{};{}M", 1 + step % 80, 1 + step % 24).as_bytes());
        rig.wait(Duration::from_micros(500));
    }
    assert!((30..=61).contains(&rig.writes), "{} frames", rig.writes);
    rig.send(b"\x1b");
    rig.wait_millis(100);
    assert!(rig.shown().contains("Paused"));
}
