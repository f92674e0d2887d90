//! An SSH client with a terminal, driven step by step.

use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::Duration;

use russh::client::{self, Handle, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::{Algorithm, HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use super::{Emulator, Keyboard, Manner, PATIENCE, Server, eventually};

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
    RUNTIME.block_on(work)
}

pub fn new_key() -> PrivateKey {
    PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap()
}

/// The test has just started the server, so there is nobody else that it could be.
pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// A connection, before it has a channel.
pub struct Login {
    pub handle: Handle<Trusting>,
    socket: TcpStream,
}

/// The terminal that a login asks for.
#[derive(Clone, Copy)]
pub struct Tty {
    /// With none, no pty.
    pub term: Option<&'static str>,
    pub size: (u16, u16),
    pub manner: Manner,
    pub variables: &'static [(&'static str, &'static str)],
}

impl Tty {
    pub const USUAL: Self = Self {
        term: Some("xterm-256color"),
        size: (80, 24),
        manner: Manner::Plain,
        variables: &[],
    };
}

impl Login {
    pub fn connect(server: &Server) -> Self {
        let socket = TcpStream::connect(server.address).unwrap();
        socket.set_nonblocking(true).unwrap();
        socket.set_nodelay(true).unwrap();
        // Small, so that a client that stops reading is soon felt.
        let config =
            client::Config { window_size: 8192, channel_buffer_size: 2, ..Default::default() };
        let handle = block_on(async {
            let stream = tokio::net::TcpStream::from_std(socket.try_clone().unwrap()).unwrap();
            client::connect_stream(Arc::new(config), stream, Trusting).await
        });
        Self { handle: handle.unwrap(), socket }
    }

    /// With no key, as a guest. `None` if that is refused or prompts for anything.
    pub fn attempt(server: &Server, user: &str, key: Option<&PrivateKey>) -> Option<Self> {
        let mut login = Self::connect(server);
        let is_in = match key {
            Some(key) => {
                let key = PrivateKeyWithHashAlg::new(Arc::new(key.clone()), Some(HashAlg::Sha256));
                block_on(login.handle.authenticate_publickey(user, key)).unwrap().success()
            }
            None => {
                let answer = login.handle.authenticate_keyboard_interactive_start(user, None);
                matches!(block_on(answer).unwrap(), KeyboardInteractiveAuthResponse::Success)
            }
        };
        is_in.then_some(login)
    }

    pub fn guest(server: &Server) -> Self {
        Self::attempt(server, "guest", None).unwrap()
    }

    /// An empty command asks for a shell.
    pub fn run(self, command: &str, tty: Tty) -> Client {
        block_on(async {
            let channel = self.handle.channel_open_session().await.unwrap();
            if let Some(term) = tty.term {
                let (columns, rows) = (tty.size.0.into(), tty.size.1.into());
                channel.request_pty(true, term, columns, rows, 0, 0, &[]).await.unwrap();
            }
            for &(name, value) in tty.variables {
                channel.set_env(false, name, value).await.unwrap();
            }
            match command {
                "" => channel.request_shell(true).await.unwrap(),
                _ => channel.exec(true, command).await.unwrap(),
            }
            let (reader, writer) = channel.split();
            let (writer, (reads, may_read)) = (Arc::new(writer), watch::channel(true));
            let screen = Screen::new(tty.manner, tty.size);
            let status = Arc::<Mutex<_>>::default();
            tokio::spawn(read(reader, writer.clone(), screen.clone(), status.clone(), may_read));
            Client { login: self, writer, screen, status, reads }
        })
    }
}

async fn read(
    mut reader: ChannelReadHalf,
    writer: Arc<ChannelWriteHalf<Msg>>,
    screen: Screen,
    status: Arc<Mutex<Option<u32>>>,
    mut may_read: watch::Receiver<bool>,
) {
    while may_read.wait_for(|&reads| reads).await.is_ok() {
        match reader.wait().await {
            Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => {
                let (answers, writer) = (screen.terminal().feed(&data), writer.clone());
                tokio::spawn(async move { writer.data_bytes(answers).await });
            }
            Some(ChannelMsg::ExitStatus { exit_status }) => {
                *status.lock().unwrap() = Some(exit_status)
            }
            Some(_) => {}
            None => return,
        }
    }
}

/// A terminal that something else writes to.
#[derive(Clone)]
pub struct Screen(Arc<Mutex<Emulator>>);

impl Screen {
    pub fn new(manner: Manner, size: (u16, u16)) -> Self {
        Self(Arc::new(Mutex::new(Emulator::new(manner, size))))
    }

    pub fn terminal(&self) -> MutexGuard<'_, Emulator> {
        self.0.lock().unwrap()
    }

    pub fn text(&self) -> String {
        self.terminal().text()
    }

    /// Gives the screen as it was when `test` held.
    #[track_caller]
    pub fn awaits(&self, what: &str, patience: Duration, test: impl Fn(&str) -> bool) -> String {
        let found = eventually(patience, || Some(self.text()).filter(|text| test(text)));
        let Some(text) = found else { panic!("never saw {what}:\n{}", self.text()) };
        text
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> String {
        self.awaits(text, PATIENCE, |screen| screen.contains(text))
    }

    #[track_caller]
    pub fn loses(&self, text: &str) {
        self.awaits(&format!("the last of {text}"), PATIENCE, |screen| !screen.contains(text));
    }

    /// Waits for a row that has both.
    #[track_caller]
    pub fn pairs(&self, label: &str, value: &str) {
        let pairs = |row: &str| row.split_once(label).is_some_and(|(_, rest)| rest.contains(value));
        self.awaits(&format!("{label} {value}"), PATIENCE, |screen| screen.lines().any(pairs));
    }
}

pub struct Client {
    pub login: Login,
    writer: Arc<ChannelWriteHalf<Msg>>,
    screen: Screen,
    status: Arc<Mutex<Option<u32>>>,
    reads: watch::Sender<bool>,
}

impl std::ops::Deref for Client {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        &self.screen
    }
}

impl Keyboard for Client {
    fn screen(&self) -> &Screen {
        &self.screen
    }

    fn send(&self, bytes: &str) -> bool {
        let sending = async {
            tokio::time::timeout(PATIENCE, self.writer.data_bytes(bytes.to_owned())).await
        };
        block_on(sending).is_ok_and(|sent| sent.is_ok())
    }
}

impl Client {
    pub fn member(server: &Server, user: &str, key: &PrivateKey, command: &str) -> Self {
        Login::attempt(server, user, Some(key)).unwrap().run(command, Tty::USUAL)
    }

    pub fn guest(server: &Server, command: &str) -> Self {
        Login::guest(server).run(command, Tty::USUAL)
    }

    pub fn resize(&self, size: (u16, u16)) {
        self.terminal().resize(size);
        block_on(self.writer.window_change(size.0.into(), size.1.into(), 0, 0)).unwrap();
    }

    pub fn set_reading(&self, reads: bool) {
        self.reads.send_replace(reads);
    }

    /// Drops the connection with no goodbye.
    pub fn cut(self) {
        self.login.socket.shutdown(Shutdown::Both).unwrap();
    }

    /// Waits for the exit status, and checks that the terminal was left as it was found.
    #[track_caller]
    pub fn exit_status(&self) -> u32 {
        let status = eventually(PATIENCE, || *self.status.lock().unwrap());
        let Some(status) = status else { panic!("never ended:\n{}", self.text()) };
        assert_eq!(self.terminal().modes_changed(), [""; 0]);
        status
    }

    /// From the launcher, turns the bell on or off, and leaves the settings open.
    pub fn toggle_bell(&self) -> &Self {
        self.shows("Settings");
        self.play("press o").click("Terminal bell")
    }

    /// From the launcher, opens the settings and waits until the bell is `on` or `off`.
    #[track_caller]
    pub fn has_bell(&self, state: &str) {
        self.shows("Settings");
        self.play("press o").pairs("Terminal bell", state);
    }

    #[track_caller]
    pub fn quit(&self) {
        self.send("\x03");
        assert_eq!(self.exit_status(), 0);
    }

    /// From Code Defuser's menu, to one click short of a career.
    pub fn name_operator(&self, name: &str) -> &Self {
        self.click("New Character").shows("Start career");
        self.send(&format!("{}{name}", "\x7f".repeat(20)));
        self.shows(name);
        self
    }

    /// From Code Defuser's menu, which puts an operator of this name on the Wall of Fame.
    pub fn start_career(&self, name: &str) -> &Self {
        self.name_operator(name).click("Start career").loses("Start career");
        self
    }

    /// From the menu of Last One Standing into a match against bots.
    pub fn start_solo_match(&self) -> &Self {
        self.shows("Play together");
        self.play("press enter").shows("Pick your class");
        self.play("press enter; wait 20; press enter").shows("♥");
        // A starved server pauses its games, as it should.
        if self.play("wait 10").text().contains("Paused") {
            self.play("press esc").loses("Paused");
        }
        self
    }
}
