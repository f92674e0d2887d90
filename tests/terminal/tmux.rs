//! The real binary inside a real tmux, whose pane is compared with the expected frame.

use std::num::NonZeroU16;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use crate::rig::{binary, expect_frame};

/// An 80x24 window, less the status bar.
const PANE: (u16, u16) = (80, 23);

/// A server of our own, on a socket of our own.
struct Tmux(TempDir);

impl Tmux {
    fn start(arguments: &str) -> Self {
        let tmux = Self(TempDir::new().unwrap());
        let game = format!(
            "COLORTERM=truecolor exec '{}' {arguments} --mute --data-dir . --record run.play",
            binary().display()
        );
        let (columns, rows) = (PANE.0.to_string(), PANE.1.to_string());
        tmux.run(&["new-session", "-d", "-x", &columns, "-y", &rows, &game]);
        tmux
    }

    fn home(&self) -> &Path {
        self.0.path()
    }

    fn run(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("tmux");
        command.args(["-u", "-f", "/dev/null", "-S", "socket"]).args(arguments);
        command.current_dir(self.home()).env_remove("TMUX").env_remove("NO_COLOR");
        let output = command.env("LC_ALL", "C.UTF-8").env("SHELL", "/bin/sh").output();
        String::from_utf8(output.expect("tmux isn't installed").stdout).unwrap()
    }

    fn until(&self, what: &str, holds: impl Fn(&str) -> bool) {
        let start = Instant::now();
        loop {
            let pane = self.run(&["capture-pane", "-p"]);
            if holds(&pane) {
                return;
            }
            assert!(start.elapsed() < Duration::from_secs(30), "never saw {what}:\n{pane}");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Pauses, and checks every cell against a replay of the session's own recording.
    fn expect_true_picture(&self) {
        self.run(&["send-keys", "Escape"]);
        self.until("the pause menu", |pane| pane.contains("Paused"));
        thread::sleep(Duration::from_millis(300));
        let pane = self.run(&["capture-pane", "-p", "-e", "-N"]);
        self.run(&["send-keys", "C-c"]);
        self.until("the end", str::is_empty);

        let [columns, rows] = [PANE.0, PANE.1].map(|count| NonZeroU16::new(count).unwrap());
        let mut shown = vt100::Parser::new(rows, columns, 0);
        shown.process(pane.trim_end_matches('\n').replace('\n', "\r\n").as_bytes());
        let recording = fs::read_to_string(self.home().join("run.play")).unwrap();
        let (before_quitting, _) = recording.split_once("key press ctrl-c").unwrap();
        expect_frame(shown.screen(), before_quitting);
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_shot_in_a_scrolling_level_leaves_the_pane_as_the_frame_is() {
    let tmux = Tmux::start("play slimes --level 8 --seed 0");
    tmux.until("the level", |pane| pane.contains("AMMO"));
    tmux.until("a shot", |pane| {
        tmux.run(&["send-keys", "Enter"]);
        pane.contains("90,000")
    });
    thread::sleep(Duration::from_secs(1));
    tmux.expect_true_picture();
}

#[test]
#[ignore = "needs tmux"]
fn running_and_jumping_with_presses_only_leaves_the_pane_as_the_frame_is() {
    let tmux = Tmux::start("play royale --level 1 --seed 0 -o cheat=on");
    tmux.until("the level", |pane| pane.contains("Jump"));
    for stroke in 0..60 {
        tmux.run(&["send-keys", if stroke % 20 == 19 { "Space" } else { "d" }]);
        thread::sleep(Duration::from_millis(30));
    }
    tmux.expect_true_picture();
}
