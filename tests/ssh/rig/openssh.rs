//! The real OpenSSH client on a pty. It reads none of the user's files.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::{Keyboard, Manner, PATIENCE, Screen, Server, eventually};

pub fn make_key(server: &Server, kind: &str) -> PathBuf {
    let path = server.home.path().join(format!("{kind}-{}", rand::random::<u32>()));
    let made =
        Command::new("ssh-keygen").args(["-q", "-N", "", "-t", kind, "-f"]).arg(&path).status();
    assert!(made.unwrap().success());
    path
}

/// `words` are any flags, the user, and the command.
pub fn arguments(server: &Server, key: Option<&Path>, words: &str) -> Vec<String> {
    let options = [
        format!("UserKnownHostsFile={}", server.home.path().join("known_hosts").display()),
        format!("IdentityFile={}", key.map_or("none".into(), Path::to_string_lossy)),
        format!("Port={}", server.address.port()),
    ];
    let fixed = "StrictHostKeyChecking=accept-new IdentitiesOnly=yes IdentityAgent=none \
                 GlobalKnownHostsFile=/dev/null HostName=127.0.0.1";
    let options = options.iter().map(String::as_str).chain(fixed.split_whitespace());
    let options = options.flat_map(|option| ["-o", option]);
    // The first value of an option wins.
    let (flags, rest) =
        words.split_at(words[..words.rfind('@').unwrap()].rfind(' ').map_or(0, |at| at + 1));
    ["-F", "/dev/null"]
        .into_iter()
        .chain(flags.split_whitespace())
        .chain(options)
        .chain(rest.split(' '))
        .map(str::to_owned)
        .collect()
}

pub struct Ssh {
    pub screen: Screen,
    keys: Arc<Mutex<Box<dyn Write + Send>>>,
    pub pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
}

pub fn pty_size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

impl Ssh {
    pub fn start(server: &Server, key: Option<&Path>, words: &str) -> Self {
        Self::sized(server, key, words, (80, 24))
    }

    pub fn sized(server: &Server, key: Option<&Path>, words: &str, size: (u16, u16)) -> Self {
        let mut command = CommandBuilder::new("ssh");
        command.args(arguments(server, key, words));
        Self::spawn(command, size)
    }

    /// From bash, with a redirection such as `2> >(cat)` after the command.
    pub fn redirected(server: &Server, key: Option<&Path>, words: &str, redirection: &str) -> Self {
        let mut command = CommandBuilder::new("bash");
        command.args(["-c", &format!(r#"exec ssh "$@" {redirection}"#), "bash"]);
        command.args(arguments(server, key, words));
        Self::spawn(command, (80, 24))
    }

    fn spawn(mut command: CommandBuilder, size: (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(pty_size(size.0, size.1)).unwrap();
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        let screen = Screen::new(Manner::Plain, size);
        let keys = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let (mut output, shown, answers) =
            (pair.master.try_clone_reader().unwrap(), screen.clone(), keys.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                let answer = shown.terminal().feed(&bytes[..length]);
                let _ = answers.lock().unwrap().write_all(answer.as_bytes());
            }
        });
        Self { screen, keys, pty: pair.master, child }
    }

    /// Types `keys` once `text` shows.
    #[track_caller]
    pub fn on(&self, text: &str, keys: &str) {
        self.screen.shows(text);
        assert!(self.send(keys));
    }

    /// With no goodbye to the server.
    pub fn drop_link(&mut self) {
        let id = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(id, Signal::KILL).unwrap();
    }

    pub fn exit_code(&mut self) -> u32 {
        let status = eventually(PATIENCE, || self.child.try_wait().unwrap()).unwrap();
        let is_restored = || self.screen.terminal().modes_changed().is_empty().then_some(());
        eventually(PATIENCE, is_restored).unwrap();
        status.exit_code()
    }
}

impl Drop for Ssh {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
    }
}

impl Keyboard for Ssh {
    fn screen(&self) -> &Screen {
        &self.screen
    }

    fn send(&self, bytes: &str) -> bool {
        self.keys.lock().unwrap().write_all(bytes.as_bytes()).is_ok()
    }
}
