//! Real sound, recorded from a null sink of a PulseAudio server of our own.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use crate::rig::Setup;

const SAMPLES_A_SECOND: usize = 2 * 48_000;

struct Helper(Child);

impl Drop for Helper {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_launcher_s_music_reaches_the_sound_server_unclipped() {
    let folder = tempfile::tempdir().unwrap();
    let (socket, recording) = (folder.path().join("socket"), folder.path().join("sound.raw"));
    let address = format!("unix:{}", socket.display());
    let start = |program: &str, arguments: &[&str], output: Stdio| {
        let mut command = Command::new(program);
        command.args(arguments).stdout(output).stderr(Stdio::null()).env("PULSE_SERVER", &address);
        command
            .envs(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())));
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        Helper(command.spawn().expect("PulseAudio isn't installed"))
    };
    let protocol =
        format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
    let sink = "module-null-sink sink_name=null rate=48000";
    let options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", sink, "-L", &protocol];
    let _server = start("pulseaudio", &options, Stdio::null());

    let variables = [("PULSE_SERVER", address.as_str())];
    let setup = Setup { variables: &variables, ..Setup::default() };
    let mut muted = setup.start("--mute");
    muted.until("the sound server", |_| socket.exists());
    let format =
        ["-d", "null.monitor", "--raw", "--format=s16le", "--rate=48000", "--latency-msec=20"];
    let _recorder = start("parec", &format, File::create(&recording).unwrap().into());
    let samples = || -> Vec<u16> {
        let bytes = fs::read(&recording).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).unsigned_abs()).collect()
    };
    muted.until("a second of recording", |_| samples().len() > SAMPLES_A_SECOND);
    muted.quit();
    assert_eq!(samples().into_iter().max(), Some(0), "--mute is silent");

    let mut session = setup.start("");
    session.until("a second of music", |session| {
        session.run_for(200);
        samples().into_iter().filter(|&level| level > 200).count() > SAMPLES_A_SECOND
    });
    session.quit();
    assert!((1000..32_000).contains(&samples().into_iter().max().unwrap()));

    setup.start("doctor").expect("Sound     PulseAudio");
}
