//! Through the real OpenSSH client, which `.ci/ssh` installs.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::rig::{Keyboard, Login, Server, Ssh, arguments, make_key, pty_size, relay};

impl Ssh {
    /// Into a match that can't be lost, through a link of that many kbit/s.
    fn in_a_match(server: &Server, flags: &str, kilobits: f64, size: (u16, u16)) -> Self {
        let port = relay(server, Duration::from_millis(100), kilobits);
        let words = format!("{flags} -p {port} -o SetEnv=COLORTERM=truecolor -t ada@arcade royale");
        let ssh = Self::sized(server, None, &words, size);
        ssh.click("Schaub Mode").send("\r");
        ssh.screen.shows("♥");
        ssh
    }

    /// Runs right and then left, jumping once a second, until `is_done` says so after a second.
    fn run_about(&self, seconds: u32, is_done: impl Fn() -> bool) {
        for second in (0..seconds).take_while(|_| !is_done()) {
            let (held, other) = if second % 10 < 5 { (100, 97) } else { (97, 100) };
            let resume = if self.screen.text().contains("Paused") { "\x1b[27u" } else { "" };
            self.on("", &format!("{resume}\x1b[{other};1:3u\x1b[{held}u\x1b[32u"));
            sleep(Duration::from_millis(300));
            self.on("", "\x1b[32;1:3u");
            sleep(Duration::from_millis(700));
        }
    }
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn each_key_type_keeps_its_saves_and_no_key_is_a_guest() {
    let server = Server::start("");
    for kind in ["ed25519", "ecdsa", "rsa"] {
        let key = make_key(&server, kind);
        let mut first = Ssh::start(&server, Some(&key), "-C ada@arcade");
        first.on("Settings", "o");
        first.on("Terminal bell", "\x1b[<0;22;8M\x1b[<0;22;8m");
        first.screen.pairs("Terminal bell", "on");
        first.on("Terminal bell", "\x03");
        assert_eq!(first.exit_code(), 0);
        let second = Ssh::start(&server, Some(&key), "ada@arcade");
        second.on("Settings", "o");
        second.screen.pairs("Terminal bell", "on");
    }
    assert_eq!(server.player_dirs().len(), 3);
    Ssh::start(&server, None, "ada@arcade").screen.shows("You are a guest");
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn a_resize_arrives_and_sigterm_restores_the_terminal() {
    let mut server = Server::start("");
    let mut ssh = Ssh::start(&server, None, "-t ada@arcade doctor");
    ssh.screen.shows("80x24");
    ssh.screen.terminal().resize((100, 30));
    ssh.pty.resize(pty_size(100, 30)).unwrap();
    ssh.screen.shows("100x30");
    assert!(server.stop(Signal::TERM).success());
    assert_eq!(ssh.exit_code(), 0);
    ssh.screen.shows("shutting down");
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn refusals_are_printed() {
    let said = |server: &Server, words| {
        let output = Command::new("ssh").args(arguments(server, None, words)).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8_lossy(&output.stderr).into_owned()
    };
    let server = Server::start("--handshake-time 3");
    assert!(said(&server, "ada@arcade royale").contains("Connect with `ssh -t`"));
    assert!(said(&server, "ada@arcade ls").contains("with no shell"));
    assert!(said(&server, "-s ada@arcade sftp").contains("subsystem request failed"));
    assert!(said(&server, "-N ada@arcade").contains("You took too long"));
    let server = Server::start("--max-connections 1");
    let _other = Login::guest(&server);
    assert!(said(&server, "ada@arcade").contains("too many connections"));
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn a_client_in_fips_mode_connects_with_any_one_of_its_algorithms() {
    let server = Server::start("");
    let key = make_key(&server, "rsa");
    for (kex, cipher, mac) in [
        ("ecdh-sha2-nistp256", "aes128-gcm@openssh.com", "hmac-sha2-256"),
        ("ecdh-sha2-nistp384", "aes256-gcm@openssh.com", "hmac-sha2-256"),
        ("ecdh-sha2-nistp521", "aes128-ctr", "hmac-sha2-256"),
        ("diffie-hellman-group14-sha256", "aes256-ctr", "hmac-sha2-512"),
        ("diffie-hellman-group16-sha512", "aes256-ctr", "hmac-sha2-256-etm@openssh.com"),
        ("diffie-hellman-group18-sha512", "aes256-ctr", "hmac-sha2-512-etm@openssh.com"),
        ("diffie-hellman-group-exchange-sha256", "aes256-ctr", "hmac-sha2-256"),
    ] {
        let words = format!(
            "-o KexAlgorithms={kex} -o HostKeyAlgorithms=ecdsa-sha2-nistp256,rsa-sha2-512 \
             -o PubkeyAcceptedAlgorithms=rsa-sha2-256 -c {cipher} -m {mac} ada@arcade"
        );
        let mut ssh = Ssh::start(&server, Some(&key), &words);
        assert!(!ssh.screen.shows("Settings").contains("guest"), "{kex}");
        ssh.on("Settings", "\x03");
        assert_eq!(ssh.exit_code(), 0, "{kex}");
    }
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn a_slow_key_exchange_is_not_offered_to_a_client_that_has_a_fast_one() {
    let server = Server::start("");
    let words = "-v -o KexAlgorithms=diffie-hellman-group18-sha512,ecdh-sha2-nistp256 ada@arcade";
    let output = Command::new("ssh").args(arguments(&server, None, words)).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("kex: algorithm: ecdh-sha2-nistp256"));
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn a_variable_that_is_not_utf8_ends_the_login_and_the_log_has_the_cure() {
    let server = Server::start("");
    let mut ssh = Command::new("ssh");
    ssh.args(arguments(&server, None, "-o SendEnv=LC_NAME ada@arcade"));
    assert!(!ssh.env("LC_NAME", OsStr::from_bytes(b"Jos\xe9")).output().unwrap().status.success());
    assert!(server.logs("reason", "not_utf8")["cure"].as_str().unwrap().contains("LC_*"));
}

#[test]
#[ignore = "needs the OpenSSH client"]
fn a_slow_link_is_told_of_compression_unless_it_has_it() {
    let server = Server::start("--seed 0 --keys release");
    let [plain, compressed] = [("", 256.0), ("-C", 64.0)]
        .map(|(flags, kilobits)| Ssh::in_a_match(&server, flags, kilobits, (120, 40)));
    let is_told = |ssh: &Ssh| ssh.screen.terminal().count("`ssh") > 0;
    std::thread::scope(|scope| {
        let compressed = scope.spawn(move || {
            compressed.run_about(20, || false);
            is_told(&compressed)
        });
        plain.run_about(60, || is_told(&plain));
        assert_eq!([is_told(&plain), compressed.join().unwrap()], [true, false]);
    });
}

#[test]
#[ignore = "a measurement, which needs the OpenSSH client"]
fn measure_frames_on_a_slow_link() {
    for (flags, kilobits) in [("", 256.0), ("-C", 256.0), ("-C", 10_000.0)] {
        let server = Server::start("--seed 0 --keys release");
        let ssh = Ssh::in_a_match(&server, flags, kilobits, (120, 40));
        ssh.run_about(5, || false);
        let frames = || ssh.screen.terminal().count("\x1b[6n");
        let (start, before) = (Instant::now(), frames());
        ssh.run_about(15, || false);
        let rate = (frames() - before) as f64 / start.elapsed().as_secs_f64();
        ssh.on("♥", "\x1b[27u");
        let pressed = Instant::now();
        ssh.screen.shows("Paused");
        println!(
            "{kilobits} kbit/s, ssh {flags}: {rate:.1} frames a second, Esc to the menu {:.0?}",
            pressed.elapsed()
        );
    }
}
