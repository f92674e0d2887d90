//! One connection: an 80x24 truecolor terminal with key releases, and someone at it.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::ensure;
use russh::client::{self, Handle, Msg};
use russh::keys::{Algorithm, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::{sleep, timeout_at};

use crate::wire::{Act, acts};

/// In a routine, stands for opening the help, timing that, and closing it.
const TIMED_KEY: &str = "# help\n";
/// What comes before it is played once, and what follows for ever.
const REPEAT: &str = "# repeat\n";
/// Esc, pressed and released.
const RESUME: &str = "\x1b[27u\x1b[27;1:3u";
/// Ends each frame.
const PING: &str = "\x1b[6n";
const FIRST_FRAME: &str = "\x1b[?1049h";
const HELP_TITLE: &str = "Help:";
const HELP_PATIENCE: Duration = Duration::from_secs(2);
/// Longer than the server takes to drop a stalled client, who then comes back.
const STALL: Duration = Duration::from_secs(75);

/// This client adjusts its window when half is used, which is then about as often as OpenSSH does.
const LISTENERS_WINDOW: u32 = 96 << 10;
/// Not the players' size, so that no picture of theirs would do.
const WATCHERS_SIZES: [(u32, u32); 2] = [(80, 25), (100, 30)];

const ALONE: &str =
    concat!(include_str!("routines/royale.play"), include_str!("routines/fight.play"));
const TOGETHER: &str =
    concat!(include_str!("routines/together.play"), include_str!("routines/fight.play"));

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Role {
    Slimes,
    David,
    Defuse,
    Royale,
    Semoga,
    Together,
    Launcher,
    Still,
    #[value(hide = true)]
    Probe,
}

impl Role {
    /// The SSH command, and what to do there.
    fn routine(self) -> (&'static str, &'static str) {
        match self {
            Self::Slimes => ("slimes", include_str!("routines/slimes.play")),
            Self::David => ("david", include_str!("routines/david.play")),
            Self::Defuse => ("defuse", include_str!("routines/defuse.play")),
            Self::Royale => ("royale", ALONE),
            Self::Semoga => ("semoga", include_str!("routines/semoga.play")),
            Self::Together => ("royale", TOGETHER),
            Self::Launcher => ("", "# repeat\nwait 600\npress down\n"),
            Self::Still => ("", "press o\n# repeat\nwait 600\n"),
            Self::Probe => ("", "wait 60\n# repeat\n# help\nwait 5\n"),
        }
    }

    pub fn command(self) -> &'static str {
        self.routine().0
    }

    /// The steps that get past the menus.
    pub fn opening(self) -> &'static str {
        self.routine().1.split(REPEAT).next().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub listens: bool,
    pub lets_others_watch: bool,
}

/// What a group of connections has seen.
#[derive(Default)]
pub struct Seen {
    pub bytes: usize,
    pub frames: usize,
    pub sound_bytes: usize,
    /// From each timed key to the frame that showed its effect.
    pub latencies: Vec<Duration>,
}

#[derive(Default)]
pub struct Figures(Mutex<Seen>);

impl Figures {
    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self) -> Seen {
        std::mem::take(&mut self.seen())
    }
}

/// The server is this process's own child.
struct OwnServer;

impl client::Handler for OwnServer {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub struct Terminal {
    pub channel: Channel<Msg>,
    _connection: Handle<OwnServer>,
    figures: Arc<Figures>,
    /// Where the cursor is said to be, first for the questions of the probes.
    columns: Option<std::vec::IntoIter<u16>>,
}

impl Terminal {
    pub async fn open(server: SocketAddr, user: &str, command: &str) -> anyhow::Result<Self> {
        let has_sound = command.starts_with("sound");
        let mut config = client::Config { nodelay: true, ..Default::default() };
        if has_sound {
            config.window_size = LISTENERS_WINDOW;
        }
        let key = Arc::new(PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?);
        let mut connection = client::connect(Arc::new(config), server, OwnServer).await?;
        let login = connection.authenticate_publickey(user, PrivateKeyWithHashAlg::new(key, None));
        ensure!(login.await?.success(), "the server refused a key");
        let channel = connection.channel_open_session().await?;
        channel.request_pty(false, "xterm-kitty", 80, 24, 0, 0, &[]).await?;
        channel.exec(false, command).await?;
        let columns = Some(if has_sound { vec![1, 1, 2, 4] } else { vec![2, 4] }.into_iter());
        Ok(Self { channel, _connection: connection, figures: Arc::default(), columns })
    }

    /// Reads and answers for `time`, or until `awaited` comes.
    pub async fn watch(&mut self, time: Duration, awaited: Option<&str>) -> anyhow::Result<()> {
        let deadline = tokio::time::Instant::now() + time;
        while let Ok(message) = timeout_at(deadline, self.channel.wait()).await {
            let Some(message) = message else { anyhow::bail!("the server hung up") };
            if let ChannelMsg::ExtendedData { data, .. } = &message {
                self.figures.seen().sound_bytes += data.len();
            }
            let ChannelMsg::Data { data } = message else { continue };
            let text = String::from_utf8_lossy(&data);
            let questions = text.matches(PING).count();
            if let Some(columns) = &mut self.columns {
                let answer = |_| format!("\x1b[1;{}R", columns.next().unwrap_or(80));
                self.channel.data_bytes((0..questions).map(answer).collect::<String>()).await?;
            }
            if text.contains("Paused") {
                // The server stalled, and counts that. A game left paused would lighten the load.
                self.channel.data_bytes(RESUME).await?;
            }
            let mut seen = self.figures.seen();
            (seen.bytes, seen.frames) = (seen.bytes + data.len(), seen.frames + questions);
            if awaited.is_some_and(|awaited| text.contains(awaited)) {
                break;
            }
        }
        Ok(())
    }

    async fn act(&mut self, steps: &str) -> anyhow::Result<()> {
        for act in acts(steps) {
            match act {
                Act::Send(bytes) => self.channel.data_bytes(bytes).await?,
                Act::Wait(time) => self.watch(time, None).await?,
            }
        }
        Ok(())
    }

    pub async fn perform(&mut self, routine: &str) -> anyhow::Result<()> {
        for (index, steps) in routine.split(TIMED_KEY).enumerate() {
            if index > 0 {
                // People don't press keys in step with frames.
                self.watch(Duration::from_millis(rand::random_range(0..34)), None).await?;
                let start = Instant::now();
                self.act("press ?").await?;
                self.watch(HELP_PATIENCE, Some(HELP_TITLE)).await?;
                self.figures.seen().latencies.push(start.elapsed());
                self.act("press esc").await?;
                // If the help opened again before a frame had shown it closed, nothing would change.
                self.watch(HELP_PATIENCE, Some(PING)).await?;
            }
            self.act(steps).await?;
        }
        Ok(())
    }
}

/// Ends only with an error.
pub async fn play(
    server: SocketAddr,
    role: Role,
    habits: Habits,
    figures: Arc<Figures>,
) -> anyhow::Result<()> {
    let (command, routine) = role.routine();
    let command = if habits.listens { &format!("sound {command}") } else { command };
    let (opening, round) = routine.split_once(REPEAT).unwrap_or_default();
    let user = if matches!(role, Role::Probe) { "probe" } else { "active" };
    let mut terminal = Terminal { figures, ..Terminal::open(server, user, command).await? };
    // What is typed before the first frame is lost to the probe for sound.
    terminal.watch(HELP_PATIENCE, Some(FIRST_FRAME)).await?;
    terminal.perform(opening).await?;
    if habits.lets_others_watch {
        terminal.perform("press ctrl-o").await?;
    }
    loop {
        terminal.perform(round).await?;
    }
}

/// Follows the game that is so many after the first. Ends only with an error.
pub async fn spectate(server: SocketAddr, game: u32, figures: Arc<Figures>) -> anyhow::Result<()> {
    let mut terminal = Terminal { figures, ..Terminal::open(server, "watcher", "watch").await? };
    let (columns, rows) = WATCHERS_SIZES[game as usize % WATCHERS_SIZES.len()];
    terminal.channel.window_change(columns, rows, 0, 0).await?;
    terminal.watch(HELP_PATIENCE, Some("LIVE")).await?;
    terminal.perform(&"press right; wait 1;".repeat(game as usize)).await?;
    loop {
        terminal.watch(STALL, None).await?;
    }
}

/// Starts a match and stops reading. The server can't pace a terminal that never `answers`.
pub async fn stall(server: SocketAddr, answers: bool) -> anyhow::Result<()> {
    loop {
        let mut terminal = Terminal::open(server, "stalled", Role::Royale.command()).await?;
        terminal.columns.take_if(|_| !answers);
        terminal.perform(Role::Royale.opening()).await?;
        sleep(STALL).await;
    }
}
