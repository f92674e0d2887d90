//! Sound on stderr, through the real OpenSSH client.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::rig::{Client, Keyboard, Login, Manner, PATIENCE, Server, Ssh, Tty};
use crate::rig::{eventually, glyphcade, make_key};

const RATE: usize = 16_000;
/// The header and its padding.
const HEADER: usize = 512;
const AUDIBLE: f32 = 0.004;

/// All that came on stderr, each byte with the time that it came.
#[derive(Clone, Default)]
struct Tape(Arc<Mutex<Vec<(u8, Instant)>>>);

impl Tape {
    fn record(server: &Server, command: &str) -> (Ssh, Self) {
        let (fifo, tape) = (server.home.path().join("fifo"), Self::default());
        assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
        let (key, words) = (make_key(server, "ed25519"), format!("-qt ada@arcade {command}"));
        let ssh = Ssh::redirected(server, Some(&key), &words, &format!("2> {}", fifo.display()));
        let (mut fifo, bytes) = (File::open(fifo).unwrap(), tape.0.clone());
        std::thread::spawn(move || {
            let mut piece = [0; 4096];
            while let Ok(length @ 1..) = fifo.read(&mut piece) {
                let now = Instant::now();
                bytes.lock().unwrap().extend(piece[..length].iter().map(|&byte| (byte, now)));
            }
        });
        (ssh, tape)
    }

    fn length(&self) -> usize {
        self.0.lock().unwrap().len().saturating_sub(HEADER)
    }

    fn samples(&self, from: usize) -> Vec<(f32, Instant)> {
        let bytes = self.0.lock().unwrap();
        bytes.iter().skip(HEADER + from).map(|&(byte, time)| (from_mu_law(byte), time)).collect()
    }

    fn awaits(&self, samples: usize) {
        eventually(PATIENCE, || (self.length() >= samples).then_some(()))
            .expect("too little sound");
    }
}

fn from_mu_law(byte: u8) -> f32 {
    let size = (((i32::from(!byte & 0xf) << 3) + 132) << (!byte >> 4 & 7)) - 132;
    (if byte < 0x80 { -size } else { size }) as f32 / 32768.0
}

/// Two seconds of the launcher's music, as `script --wav` exports it: 48 kHz, made mono.
fn launcher_music(dir: &Path) -> Vec<f32> {
    let (script, wav) = (dir.join("wait.play"), dir.join("wait.wav"));
    fs::write(&script, "wait 120").unwrap();
    assert!(
        glyphcade().arg("script").arg(script).arg("--wav").arg(&wav).status().unwrap().success()
    );
    let samples: Vec<i16> = hound::WavReader::open(wav).unwrap().samples().flatten().collect();
    samples.chunks(2).map(|pair| (f32::from(pair[0]) + f32::from(pair[1])) / 65536.0).collect()
}

/// The correlation of the first second and a half of each, where they are best aligned.
fn likeness(heard: &[f32], exported: &[f32]) -> f32 {
    let start = |samples: &[f32]| samples.iter().position(|it| it.abs() > AUDIBLE).unwrap();
    let heard = &heard[start(heard) + 50..][..RATE * 3 / 2];
    let at = |offset: usize| {
        let exported = exported[start(exported) + offset..].iter().step_by(3);
        let sum = |term: fn(f32, f32) -> f32| -> f32 {
            heard.iter().zip(exported.clone()).map(|(&a, &b)| term(a, b)).sum()
        };
        sum(|a, b| a * b) / (sum(|a, _| a * a) * sum(|_, b| b * b)).sqrt()
    };
    (0..300).map(at).fold(0.0, f32::max)
}

/// Moves through the settings for so long, with the music off, and times each click.
fn keeps_up_with_the_picture(time: Duration) {
    let server = Server::start("");
    let (ssh, tape) = Tape::record(&server, "sound");
    tape.awaits(3 * RATE);
    let (heard, times): (Vec<_>, Vec<_>) = tape.samples(0).into_iter().unzip();
    let likeness = likeness(&heard, &launcher_music(server.home.path()));
    ssh.on("Settings", "o");
    ssh.on("Music volume", &"\x1b[D".repeat(10));
    assert!(!ssh.screen.text().contains("For sound"));
    sleep(Duration::from_secs(2));

    // In milliseconds after the picture: as it came, and as a player that never waits would play it.
    let (started, mut gaps) = (times[0], Vec::new());
    for (key, row) in [("\x1b[B", "▶ Effects volume"), ("\x1b[A", "▶ Music volume")].iter().cycle()
    {
        let from = tape.length();
        ssh.send(key);
        ssh.screen.shows(row);
        let shown = started.elapsed().as_secs_f64();
        sleep(Duration::from_secs(1));
        let mut samples = (from..).zip(tape.samples(from));
        let (index, (_, came)) = samples.find(|(_, (it, _))| it.abs() > AUDIBLE).expect("no click");
        let at = [(came - started).as_secs_f64(), index as f64 / RATE as f64];
        gaps.push(at.map(|at| (at - shown) * 1e3));
        if started.elapsed() > time {
            break;
        }
    }
    let worst = |index: usize| gaps.iter().map(|gap| gap[index].abs()).fold(0.0, f64::max);
    let mean = |gaps: &[[f64; 2]]| gaps.iter().map(|gap| gap[1]).sum::<f64>() / gaps.len() as f64;
    let tenth = gaps.len().div_ceil(10);
    let drift = mean(&gaps[gaps.len() - tenth..]) - mean(&gaps[..tenth]);
    let kilobits = tape.length() as f64 * 0.008 / started.elapsed().as_secs_f64();
    println!(
        "{} clicks in {time:?}: likeness {likeness:.3}, {kilobits:.1} kbit/s, at worst {:.0} ms from \
         the picture as they came and {:.0} ms as played, drift {drift:.0} ms",
        gaps.len(),
        worst(0),
        worst(1),
    );
    assert!(likeness > 0.9 && (120.0..136.0).contains(&kilobits));
    assert!(worst(0) < 250.0 && worst(1) < 250.0 && drift.abs() < 100.0);
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn openssh_carries_the_games_own_sound_in_step_with_the_picture() {
    keeps_up_with_the_picture(Duration::from_secs(12));
}

#[test]
#[ignore = "a measurement, which needs the OpenSSH client"]
fn measure_sound() {
    let seconds = std::env::var("SOUND_SECONDS").map_or(300, |text| text.parse().unwrap());
    keeps_up_with_the_picture(Duration::from_secs(seconds));
}

#[test]
#[ignore = "needs the OpenSSH client, aplay and sox"]
fn openssh_feeds_players_that_are_told_no_format() {
    let server = Server::start("");
    let said = server.home.path().join("said");
    for (player, format) in
        [("aplay -D null", "Mu-Law, Rate 16000 Hz, Mono"), ("sox -V3 - -n", "8-bit u-law")]
    {
        let redirection = format!("2> >(LC_ALL=C {player} 2> {})", said.display());
        let _ssh = Ssh::redirected(&server, None, "-qt ada@arcade sound royale", &redirection);
        let has_read = || fs::read_to_string(&said).ok().filter(|text| text.contains(format));
        assert!(!eventually(PATIENCE, has_read).expect(player).contains("WARN"));
    }
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn openssh_with_no_redirection_gets_advice_and_no_noise() {
    let server = Server::start("");
    let mut ssh = Ssh::start(&server, None, "-qt ada@arcade sound");
    assert_eq!(ssh.exit_code(), 2);
    let command = format!("ssh -qt -p {} 127.0.0.1 sound 2> >(aplay -q)", server.address.port());
    assert!(ssh.screen.shows(&command).starts_with("Sound comes on stderr"));
    assert!(ssh.screen.terminal().log.len() < 1000);
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn openssh_whose_player_dies_or_stalls_keeps_its_frames_and_a_flag_limits_listeners() {
    let server = Server::start("--max-listeners 2");
    let listen = |redirection| {
        let ssh = Ssh::redirected(&server, None, "-qt ada@arcade sound", redirection);
        ssh.on("Settings", "o");
        ssh
    };
    let listeners = ["2> >(true)", "2> >(sleep 40)"].map(listen);
    listen("2> /dev/null").screen.shows("no room for another listener");
    for ssh in &listeners {
        let is_told = || (ssh.screen.terminal().count("stopped:") > 0).then_some(());
        eventually(PATIENCE, is_told).expect("never told");
        ssh.send("\x1b[B");
        ssh.screen.shows("▶ Effects volume");
    }
}

/// This client writes stderr to its terminal.
#[test]
fn sound_never_goes_to_a_screen_unasked() {
    let server = Server::start("");
    let silent = Login::guest(&server).run("sound", Tty { manner: Manner::Silent, ..Tty::USUAL });
    let answering = Client::guest(&server, "sound royale");
    silent.shows("Press Y or N");
    silent.send("n");
    for client in [answering, silent] {
        assert_eq!(client.exit_status(), 2);
        client.shows("2> >(aplay -q)");
        assert!(client.terminal().log.len() < 1000);
    }
}
