//! A panic, which no input can cause in the real binary. So this test runs itself on a pty.

use std::io::Read;
use std::{env, fs};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::term::modes;

const RECORDING: &str = "GLYPHCADE_TEST_RECORDING";

struct Faulty;

impl HostHooks for Faulty {
    fn frames_per_second(&self) -> u32 {
        TICKS_PER_SECOND
    }

    fn before_tick(&mut self) -> Vec<Event> {
        Vec::new()
    }

    fn after_tick(&mut self, cabinet: &Cabinet, _: Output) {
        assert!(cabinet.now().0 < 5, "a planted bug");
    }
}

fn play_until_the_panic(recording: &Path) {
    let start = Start::default();
    let cabinet = Cabinet::new(&start).unwrap();
    let recorder = Recorder::create(recording, &start, &cabinet).unwrap();
    let mut live = LiveCabinet::new(cabinet, None, Some(recorder), Faulty);
    assert!(Terminal::find().unwrap().run(&mut live).is_err());
    live.finish().unwrap();
}

#[test]
fn a_panic_restores_the_terminal_then_shows_its_message_and_keeps_the_recording() {
    if let Some(recording) = env::var_os(RECORDING) {
        return play_until_the_panic(recording.as_ref());
    }
    let recording = tempfile::NamedTempFile::new().unwrap();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(RECORDING, recording.path());
    command.env("TERM", "xterm");
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let termios = pty.master.get_termios();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert!(child.wait().unwrap().success(), "{output}");
    let (during, after) = output.split_once(modes::SCREEN_OFF).unwrap();
    assert!(during.contains(modes::INPUT_OFF) && after.contains("a planted bug"));
    assert_eq!(pty.master.get_termios(), termios);
    assert!(fs::read_to_string(recording).unwrap().contains("\nwait 5\ntrail "));
}
