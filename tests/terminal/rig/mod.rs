//! The real binary on a pty, with an emulated terminal and link on the other side.

mod emulator;
mod line;
mod picture;

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use glyphcade::testing;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use serde_json::Value;
use tempfile::TempDir;

pub use emulator::{Emulator, Manner};
use line::Line;
pub use picture::expect_frame;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// `GLYPHCADE_BINARY` names another build, such as the release one for measurements.
pub fn binary() -> PathBuf {
    env::var_os("GLYPHCADE_BINARY").map_or(env!("CARGO_BIN_EXE_glyphcade").into(), |path| {
        fs::canonicalize(path).expect("GLYPHCADE_BINARY names no file")
    })
}

#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub manner: Manner,
    pub size: (u16, u16),
    pub variables: &'a [(&'a str, &'a str)],
    pub round_trip: Duration,
    pub kilobits_per_second: f64,
    /// A shell command to start the binary with, as `"$@"`.
    pub shell: Option<&'a str>,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        Self {
            manner: Manner::Plain,
            size: (80, 24),
            variables: &[("COLORTERM", "truecolor")],
            round_trip: Duration::ZERO,
            kilobits_per_second: f64::INFINITY,
            shell: None,
        }
    }
}

impl Setup<'_> {
    /// The home folder is a new one, with no sound server to be found from it.
    pub fn start(self, arguments: &str) -> Session {
        let home = TempDir::new().unwrap();
        let mut command = CommandBuilder::new(self.shell.map_or(binary(), |_| "/bin/sh".into()));
        if let Some(shell) = self.shell {
            command.args(["-c", shell, "sh"]);
            command.arg(binary());
        }
        command.args(arguments.split_whitespace());
        command.cwd(home.path());
        command.env_clear();
        for name in ["HOME", "XDG_RUNTIME_DIR", "PATH", "GLYPHCADE_DATA_DIR"] {
            command.env(name, home.path());
        }
        command.env("PULSE_SERVER", format!("unix:{}/none", home.path().display()));
        command.env("TERM", "xterm-256color");
        self.variables.iter().for_each(|(name, value)| command.env(name, value));

        let pair = portable_pty::native_pty_system().openpty(pty_size(self.size)).unwrap();
        let first_termios = format!("{:?}", pair.master.get_termios());
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, writer) = (pair.master.try_clone_reader(), pair.master.take_writer());
        let (chunks, output) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let (reader, mut buffer) = (reader.as_mut().unwrap(), vec![0; 1 << 16]);
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && chunks.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Session {
            terminal: Emulator::new(self.manner, self.size),
            pty: Some(Pty { master: pair.master, writer: writer.unwrap(), output }),
            down: Line::new(self.round_trip / 2, self.kilobits_per_second),
            up: Line::new(self.round_trip / 2, f64::INFINITY),
            child,
            first_termios,
            started,
            home,
        }
    }
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

struct Pty {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

/// The terminal reads and answers only while a method here runs.
pub struct Session {
    pub terminal: Emulator,
    pub started: Instant,
    pty: Option<Pty>,
    down: Line,
    up: Line,
    child: Box<dyn Child + Send + Sync>,
    first_termios: String,
    home: TempDir,
}

impl Session {
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, text: &str) {
        self.up.send(text.as_bytes());
        self.pass_input();
    }

    fn pass_input(&mut self) {
        if let Some(pty) = &mut self.pty {
            // This fails once the program has gone, which the test will notice for itself.
            let _ = pty.writer.write_all(&self.up.receive());
        }
    }

    /// Gives whether the pty has closed and all its output has been shown.
    fn pump(&mut self) -> bool {
        let moment = Duration::from_millis(1);
        let read = self.pty.as_ref().map(|pty| pty.output.recv_timeout(moment));
        let closed = matches!(read, None | Some(Err(mpsc::RecvTimeoutError::Disconnected)));
        match read {
            Some(Ok(bytes)) => self.down.send(&bytes),
            _ if closed => thread::sleep(moment),
            _ => {}
        }
        let answers = self.terminal.feed(&self.down.receive());
        self.send(&answers);
        closed && self.down.is_empty()
    }

    pub fn run_for(&mut self, millis: u64) {
        let end = Instant::now() + Duration::from_millis(millis);
        while Instant::now() < end {
            self.pump();
        }
    }

    /// Gives how long it took.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> Duration {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what}:\n{}", self.terminal.text());
            self.pump();
        }
        start.elapsed()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> Duration {
        self.until(text, |session| session.terminal.text().contains(text))
    }

    #[track_caller]
    pub fn expect_gone(&mut self, text: &str) {
        self.until(&format!("the end of {text}"), |session| {
            !session.terminal.text().contains(text)
        });
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        self.terminal.resize(size);
        self.pty.as_ref().unwrap().master.resize(pty_size(size)).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.process(), signal).unwrap();
    }

    /// Closes the terminal's side of the pty.
    pub fn hang_up(&mut self) {
        let Pty { master, writer, output } = self.pty.take().unwrap();
        drop(output);
        // The reading thread lets go of its descriptor at the next output, which this provokes.
        master.resize(pty_size((81, 25))).unwrap();
        drop((master, writer));
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        self.until("an exit", |session| session.child.try_wait().unwrap().is_some());
        self.until("the last output", Self::pump);
        self.child.wait().unwrap()
    }

    /// Waits for an exit without reading anything more.
    pub fn exits_unread(&mut self) -> ExitStatus {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "never saw an exit");
            thread::sleep(Duration::from_millis(10));
        }
        self.child.wait().unwrap()
    }

    pub fn is_stopped(&self) -> bool {
        let options = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        waitid(WaitId::Pid(self.process()), options).unwrap().is_some()
    }

    fn process(&self) -> Pid {
        Pid::from_raw(self.pid().cast_signed()).unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let termios = format!("{:?}", self.pty.as_ref().unwrap().master.get_termios());
        termios == self.first_termios && self.terminal.modes_changed().is_empty()
    }

    /// Waits for a clean exit that leaves the terminal as it was found.
    #[track_caller]
    pub fn expect_clean_exit(&mut self) {
        let status = self.exit_status();
        assert!(status.success(), "{status}:\n{}", self.terminal.text());
        assert!(self.is_restored(), "termios, or {:?}", self.terminal.modes_changed());
    }

    #[track_caller]
    pub fn quit(&mut self) {
        self.send("\x03");
        self.expect_clean_exit();
    }

    /// Ends a session started with `--record run.play`, and gives the recording without its end.
    pub fn recording(&mut self) -> String {
        self.signal(Signal::TERM);
        self.expect_clean_exit();
        let recording = fs::read_to_string(self.home().join("run.play")).unwrap();
        recording.lines().take_while(|line| *line != "quit").flat_map(|line| [line, "\n"]).collect()
    }

    /// Ends such a session, and gives the state that its recording leads to.
    pub fn final_state(&mut self) -> Value {
        testing::Setup::new().play(&self.recording()).unwrap().state()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

/// The pause menu of the first Slime Siege level: a still screen with a selection.
pub fn paused(setup: Setup, flags: &str) -> Session {
    let mut session = aiming(setup, flags);
    session.send("\x1b");
    session.expect("Paused");
    session
}

/// The first Slime Siege level, once its opening message has gone.
pub fn aiming(setup: Setup, flags: &str) -> Session {
    let mut session = setup.start(&format!("play slimes --level 1 --seed 0 {flags}"));
    session.expect("Knock Knock");
    session.until("the opening to end", |session| {
        // A machine too busy to keep time pauses the game.
        if session.terminal.text().contains("Paused") {
            session.send("\x1b[27u");
            session.expect_gone("Paused");
        }
        session.terminal.text().contains("Restart")
    });
    session
}
