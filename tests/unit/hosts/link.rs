//! The link on a made-up clock.

use ratatui::layout::Size;

use super::*;
use crate::input::CellPos;
use crate::term::FrameBuffer;

/// Shows its tick count until it is interrupted.
#[derive(Default)]
struct Counter {
    ticks: u32,
    draws: u32,
    interruptions: u32,
    events: Vec<InputEvent>,
    frames_per_second: Option<u32>,
    frame: FrameBuffer,
}

impl App for Counter {
    fn input(&mut self, event: InputEvent) {
        self.events.push(event);
    }

    fn learn(&mut self, _: &Probe) {}

    fn interrupt(&mut self) {
        self.interruptions += 1;
    }

    fn tick(&mut self) {
        self.ticks += u32::from(self.interruptions == 0);
    }

    fn has_changed(&self) -> bool {
        true
    }

    fn draw(&mut self) -> &FrameBuffer {
        self.draws += 1;
        self.frame = FrameBuffer::new(Size::new(80, 24));
        self.frame.render(self.frame.area(), self.ticks.to_string());
        &self.frame
    }

    fn frames_per_second(&self) -> u32 {
        self.frames_per_second.unwrap_or(60)
    }

    fn has_quit(&self) -> bool {
        false
    }
}

struct Rig {
    link: Link,
    app: Counter,
    now: Instant,
    write_blocks: bool,
}

impl Rig {
    fn new() -> Self {
        let (now, window) =
            (Instant::now(), Window { cells: Size::new(80, 24), ..Window::default() });
        let mut app = Counter::default();
        let link = Link::new(InputFormat::Bytes, Environment::default(), window, now, &mut app);
        Self { link, app, now, write_blocks: false }
    }

    fn receive(&mut self, text: &str) {
        self.link.receive(text.as_bytes(), self.now, &mut self.app);
    }

    /// Gives what was written meanwhile.
    fn run(&mut self, millis: u32) -> String {
        let mut written = Vec::new();
        for _ in 0..millis {
            self.now += Duration::from_millis(1);
            self.link.advance(self.now, &mut self.app);
            written.extend(self.link.take_output().unwrap_or_default());
            if !self.write_blocks {
                self.link.written();
            }
        }
        String::from_utf8(written).unwrap()
    }
}

#[test]
fn the_frame_cap_leaves_the_tick_rate_alone() {
    for rate in [60, 45, 20] {
        let mut rig = Rig::new();
        rig.app.frames_per_second = Some(rate);
        rig.run(1000);
        assert_eq!((rig.app.ticks, rig.app.draws), (60, rate + 1));
    }
}

#[test]
fn after_a_stall_fifteen_ticks_are_caught_up_and_the_game_pauses() {
    let mut rig = Rig::new();
    rig.now += Duration::from_millis(200);
    rig.run(1);
    assert_eq!((rig.app.ticks, rig.app.interruptions), (12, 0));
    rig.now += Duration::from_secs(5);
    rig.run(1);
    assert_eq!((rig.app.ticks, rig.app.interruptions), (27, 1));
}

#[test]
fn a_blocked_write_holds_back_frames_but_not_ticks_or_input() {
    let mut rig = Rig::new();
    rig.write_blocks = true;
    rig.run(1000);
    rig.receive("x");
    assert_eq!((rig.app.ticks, rig.app.draws, rig.app.events.len()), (60, 1, 1));
}

#[test]
fn an_unchanged_screen_sends_nothing() {
    let mut rig = Rig::new();
    rig.app.interrupt();
    rig.run(100);
    rig.receive("\x1b[1;2R\x1b[1;2R");
    assert_eq!(rig.run(5000), "");
}

#[test]
fn only_a_terminal_that_was_answering_pauses_the_game_by_its_silence() {
    let mut rig = Rig::new();
    rig.run(1);
    rig.receive("\x1b[1;2R\x1b[1;2R");
    rig.run(1900);
    assert_eq!(rig.app.interruptions, 0);
    rig.run(9000);
    assert_eq!(rig.app.interruptions, 1);

    let mut rig = Rig::new();
    assert_eq!(rig.run(9000).matches("\x1b[6n").count(), 2, "the probe's, and no pings");
    assert_eq!(rig.app.interruptions, 0);
}

#[test]
fn a_bunch_of_mouse_moves_keeps_its_whole_path() {
    let mut rig = Rig::new();
    let path = [10, 20, 30, 20, 10];
    rig.receive(&path.map(|x| format!("\x1b[<32;{};1M", x + 1)).concat());
    rig.run(100);
    let moves =
        path.map(|x| MouseEvent { action: MouseAction::Move, at: CellPos::new(x as f32, 0.0) });
    assert_eq!(rig.app.events, moves.map(InputEvent::Mouse));
}

#[test]
fn a_flood_of_mouse_moves_is_thinned_and_keeps_its_end_and_its_place() {
    let mut rig = Rig::new();
    (1..=2000).for_each(|x| rig.receive(&format!("\x1b[<35;{x};1M")));
    rig.receive("\x1b");
    rig.run(100);
    let last = MouseEvent { action: MouseAction::Move, at: CellPos::new(1999.0, 0.0) };
    let [earlier @ .., end, key] = &rig.app.events[..] else { panic!("too few events") };
    assert!(earlier.len() < LONGEST_PATH);
    assert_eq!((end, key.pressed_key()), (&InputEvent::Mouse(last), Some(Key::Esc)));
}

#[test]
fn the_mouse_turns_to_pixels_exactly_where_the_terminal_confirms_it() {
    let mut rig = Rig::new();
    rig.receive("\x1b[?1016;2$y\x1b[6;20;10t");
    assert!(rig.run(1).contains("\x1b[?1016h"));
    rig.receive("\x1b[<0;31;11M\x1b[?1016;1$y\x1b[<0;305;210M");
    let clicks = rig.app.events.iter().filter_map(InputEvent::click).map(CellPos::whole);
    assert_eq!(clicks.collect::<Vec<_>>(), [CellPos::new(30.0, 10.0); 2]);
}

#[test]
fn leaving_swallows_input_until_the_fence_comes_back() {
    let mut rig = Rig::new();
    rig.run(300);
    rig.receive("\x1b[1;2R\x1b[1;2R");
    rig.link.leave(rig.now);
    assert!(rig.run(300).ends_with(modes::SCREEN_OFF));
    rig.receive("\x1b[99;5:3u\x1b[1;9R");
    assert!(!rig.link.has_left() && rig.app.events.is_empty());
    rig.receive("\x1b[0n");
    assert!(rig.link.has_left());
}
