//! The host's side: keys, what is refused, signals and logs.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use russh::ChannelMsg;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::rig::{Client, Keyboard, Login, Server, Tty, block_on, glyphcade, new_key};

#[test]
fn it_says_how_to_connect_and_keeps_its_host_keys_private() {
    let mut server = Server::start("");
    assert!(server.welcome.contains(&format!("ssh -p {} 127.0.0.1", server.address.port())));
    let fingerprint = |server: &Server| server.welcome.split_once("SHA256:").unwrap().1.to_owned();
    let first = fingerprint(&server);
    for file in ["host_key", "host_key_ecdsa"] {
        let mode = fs::metadata(server.dir().join(file)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
    assert!(server.stop(Signal::INT).success());
    server.restart();
    assert_eq!(fingerprint(&server), first);
}

#[test]
fn authorized_keys_let_in_only_those_listed_now() {
    let (dir, ada, bob) = (TempDir::new().unwrap(), new_key(), new_key());
    let file = dir.path().join("keys");
    let line = |key: &russh::keys::PrivateKey| key.public_key().to_openssh().unwrap();
    fs::write(&file, format!("# friends\n\n{} ada at home\n", line(&ada))).unwrap();
    let server = Server::start(&format!("--authorized-keys {}", file.display()));
    let admits = |key| Login::attempt(&server, "ada", key).is_some();
    assert_eq!([Some(&ada), Some(&bob), None].map(admits), [true, false, false]);
    fs::write(&file, format!("restrict,pty {}\n", line(&bob))).unwrap();
    assert_eq!([Some(&ada), Some(&bob), None].map(admits), [false, true, false]);
    fs::remove_file(&file).unwrap();
    assert_eq!([Some(&bob), None].map(admits), [false, false]);

    for bad in ["nonsense".to_owned(), format!("from=\"127.0.0.1\" {}", line(&ada))] {
        fs::write(&file, format!("# friends\n{bad}\n")).unwrap();
        let flags = format!("--authorized-keys {}", file.display());
        let output = Server::command(&dir, &flags).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains("keys:2:1: ") && said.contains("admits nobody"), "{said}");
    }
}

#[test]
fn authorized_keys_are_read_as_sshd_reads_them() {
    let lines: [(&[u8], bool); 12] = [
        (b"\xef\xbb\xbfTYPE KEY", true),
        (b"TYPE\tKEY\tada at home\r", true),
        (b"  TYPE   KEY  ", true),
        (b"TYPE KEY Jos\xe9's 15\" laptop #2", true),
        (b"Restrict,PTY TYPE KEY", true),
        (b"No-X11-Forwarding,no-agent-forwarding \t TYPE  KEY ada", true),
        (br#"environment="A=b, \"c\" #d",no-pty TYPE KEY"#, true),
        (b"nonsense", false),
        (b"# TYPE KEY", false),
        (br#"FROM="192.0.2.1" TYPE KEY"#, false),
        (br#"no-pty from="192.0.2.1" TYPE KEY"#, false),
        (br#"environment="A=b TYPE KEY c""#, false),
    ];
    let (dir, keys) = (TempDir::new().unwrap(), lines.map(|_| new_key()));
    let mut file = Vec::new();
    for ((line, _), key) in lines.iter().zip(&keys) {
        let public = key.public_key().to_openssh().unwrap();
        let (kind, base64) = public.split_once(' ').unwrap();
        let latin1: String = line.iter().copied().map(char::from).collect();
        file.extend(latin1.replace("TYPE", kind).replace("KEY", base64).chars().map(|c| c as u8));
        file.push(b'\n');
    }
    let path = dir.path().join("keys");
    fs::write(&path, file).unwrap();
    let server = Server::start(&format!("--authorized-keys {}", path.display()));
    assert!(server.log().contains("keys:8:1: "));
    let admitted = keys.each_ref().map(|key| Login::attempt(&server, "ada", Some(key)).is_some());
    assert_eq!(admitted, lines.map(|(_, admits)| admits));

    fs::write(&path, "# nobody yet\n").unwrap();
    let server = Server::start(&format!("--authorized-keys {}", path.display()));
    assert!(server.log().contains("admits nobody"));
}

#[test]
fn there_is_no_forwarding_or_sftp() {
    let server = Server::start("");
    let (handle, own_port) = (Login::guest(&server).handle, server.address.port().into());
    let socket = server.home.path().join("socket").display().to_string();
    block_on(async {
        assert!(
            handle.channel_open_direct_tcpip("127.0.0.1", own_port, "127.0.0.1", 1).await.is_err()
        );
        assert!(handle.tcpip_forward("127.0.0.1", 0).await.is_err());
        assert!(handle.channel_open_direct_streamlocal(&socket).await.is_err());
        assert!(handle.streamlocal_forward(&socket).await.is_err());
        let mut channel = handle.channel_open_session().await.unwrap();
        channel.request_subsystem(true, "sftp").await.unwrap();
        channel.agent_forward(true).await.unwrap();
        channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
        for _ in 0..3 {
            assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
        }
    });
}

#[test]
fn a_request_with_no_terminal_gets_a_helpful_line() {
    let server = Server::start("");
    for term in [None, Some("dumb")] {
        let client = Login::guest(&server).run("royale", Tty { term, ..Tty::USUAL });
        assert_eq!(client.exit_status(), 2);
        client.shows("Connect with `ssh -t`");
    }
}

#[test]
fn sigterm_saves_everyone_and_restores_their_terminals() {
    saves_everyone_on(Signal::TERM);
}

#[test]
fn so_does_sighup() {
    saves_everyone_on(Signal::HUP);
}

fn saves_everyone_on(signal: Signal) {
    let (mut server, keys) = (Server::start(""), [new_key(), new_key()]);
    let [live, parked] = keys.each_ref().map(|key| Client::member(&server, "ada", key, "royale"));
    let guest = Client::guest(&server, "");
    live.start_solo_match();
    parked.start_solo_match();
    parked.cut();
    server.logs("message", "parked");
    assert!(server.stop(signal).success());
    for client in [live, guest] {
        assert_eq!(client.exit_status(), 0);
        client.shows("The server is shutting down");
    }
    server.restart();
    keys.iter().for_each(|key| Client::member(&server, "ada", key, "royale").pairs("Resume", ":"));
}

#[test]
fn after_sigkill_in_the_midst_of_saving_every_save_opens() {
    let (mut server, key) = (Server::start(""), new_key());
    for round in 0..6 {
        let client = Client::member(&server, "ada", &key, "royale");
        client.start_solo_match().play("press k").shows("Match saved");
        client.play(&"press k; wait 1;".repeat(10));
        sleep(Duration::from_millis(round * 3));
        server.stop(Signal::KILL);
        server.restart();
    }
    let client = Client::member(&server, "ada", &key, "royale");
    assert!(!client.shows("Continue").contains(".ron"));
    client.click("Continue").shows("♥");
    let files = fs::read_dir(&server.player_dirs()[0]).unwrap();
    assert!(files.flatten().all(|file| !file.file_name().to_string_lossy().contains("damaged")));
}

#[test]
fn the_log_tells_who_came_from_where_and_why_they_left() {
    let server = Server::start("");
    let client = Client::member(&server, "ada\n", &new_key(), "royale");
    client.shows("Play together");
    client.quit();
    let left = server.logs("message", "left");
    assert_eq!(
        [&left["reason"], &left["game"], &left["spans"][1]["name"]],
        ["quit", "royale", "player"]
    );
    assert_eq!(left["spans"][1]["user"], "ada");
    assert!(left["spans"][0]["peer"].as_str().unwrap().starts_with("127.0.0.1:"));
}

#[test]
fn a_port_alone_or_with_localhost_listens_on_loopback() {
    let home = TempDir::new().unwrap();
    let serve = |flags: &str| {
        let mut command = glyphcade();
        command.arg("serve").args(flags.split(' ')).arg("--data-dir").arg(home.path());
        command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    };
    for listen in ["0", "localhost:0"] {
        let mut child = serve(&format!("--listen {listen} --public-name arcade.example.org:22"));
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let welcome = lines.take_while(|line| !line.contains("Saves:")).collect::<String>();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(welcome.contains("listening on 127.0.0.1:"), "{welcome}");
        assert!(welcome.contains("ssh -qt arcade.example.org sound 2> >(aplay -q)"), "{welcome}");
    }
    for flags in ["--listen 65536", "--listen localhost", "--listen 0 --public-name a;b"] {
        assert_eq!(serve(flags).wait().unwrap().code(), Some(2), "{flags}");
    }
}
