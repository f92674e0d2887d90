//! Real sound, recorded from a null sink of a PulseAudio server of our own.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::rig::{Session, Setup};

const SAMPLES_A_SECOND: usize = 2 * 48_000;

struct Helper(Child);

impl Drop for Helper {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A server whose socket is in `folder`, and a recorder of what it plays.
struct Server<'a> {
    folder: &'a Path,
    _helpers: [Helper; 2],
}

fn address(folder: &Path) -> String {
    format!("unix:{}", folder.join("socket").display())
}

fn helper(folder: &Path, program: &str, arguments: &[&str], output: Stdio) -> Helper {
    let mut command = Command::new(program);
    command.args(arguments).stdout(output).stderr(Stdio::null());
    command.envs(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"].map(|name| (name, folder)));
    command.env("PULSE_SERVER", address(folder)).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    Helper(command.spawn().expect("PulseAudio isn't installed"))
}

impl<'a> Server<'a> {
    /// `session` runs on meanwhile.
    fn start(folder: &'a Path, session: &mut Session) -> Self {
        let socket = folder.join("socket");
        let _ = fs::remove_file(&socket);
        let protocol =
            format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
        let sink = "module-null-sink sink_name=null rate=48000";
        let options =
            ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", sink, "-L", &protocol];
        let server = helper(folder, "pulseaudio", &options, Stdio::null());
        session.until("the sound server", |_| socket.exists());
        let format =
            ["-d", "null.monitor", "--raw", "--format=s16le", "--rate=48000", "--latency-msec=20"];
        let recording = File::create(folder.join("sound.raw")).unwrap();
        Self { folder, _helpers: [helper(folder, "parec", &format, recording.into()), server] }
    }

    fn levels(&self) -> Vec<u16> {
        let bytes = fs::read(self.folder.join("sound.raw")).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).unsigned_abs()).collect()
    }

    fn hear(&self, session: &mut Session) {
        session.until("a second of music", |session| {
            session.run_for(200);
            self.levels().into_iter().filter(|&level| level > 200).count() > SAMPLES_A_SECOND
        });
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_launcher_s_music_reaches_the_sound_server_unclipped() {
    let folder = tempfile::tempdir().unwrap();
    let address = address(folder.path());
    let variables = [("PULSE_SERVER", address.as_str())];
    let setup = Setup { variables: &variables, ..Setup::default() };
    let mut muted = setup.start("--mute");
    let server = Server::start(folder.path(), &mut muted);
    muted.until("a second of recording", |_| server.levels().len() > SAMPLES_A_SECOND);
    muted.quit();
    assert_eq!(server.levels().into_iter().max(), Some(0), "--mute is silent");

    let mut session = setup.start("");
    server.hear(&mut session);
    session.quit();
    assert!((1000..32_000).contains(&server.levels().into_iter().max().unwrap()));

    setup.start("doctor").expect("Sound     PulseAudio");
}

#[test]
#[ignore = "needs PulseAudio"]
fn sound_comes_by_itself_to_a_server_that_starts_late_or_restarts() {
    let folder = tempfile::tempdir().unwrap();
    let address = address(folder.path());
    let variables = [("PULSE_SERVER", address.as_str())];
    let mut session = Setup { variables: &variables, ..Setup::default() }.start("");
    for _ in 0..2 {
        session.run_for(500);
        Server::start(folder.path(), &mut session).hear(&mut session);
    }
    session.quit();
}
