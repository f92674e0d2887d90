//! What a game may know of its player, and ask of its cabinet. A function that needs one part
//! takes that part alone: feedback takes [`Sounds`], controls take [`Input`], and drawing takes a
//! [`DrawContext`].

mod dailies;
mod documents;
mod draw;
mod gallery;
mod ranks;
mod server;
mod sounds;
mod stored;
mod trophies;

pub use documents::Documents;
pub use draw::DrawContext;
pub use ranks::SharedRequest;
pub use server::{
    Activity, BroadcastId, LiveGame, LivePicture, RecentFeat, RemoteSound, ServerNews,
    ServerStatus, WatcherView,
};
pub use sounds::Sounds;

use std::collections::BTreeMap;
use std::sync::Arc;

use ratatui::layout::{Rect, Size};

use super::{Boards, DailyResult};
use crate::audio::Sound;
use crate::gfx::Look;
use crate::input::{Input, InputEvent};
use crate::script::{Message, Player, Replay, ReplayId, Start, Today, WorkshopJob};
use crate::settings::Settings;
use crate::store::SaveRequest;
use crate::term::Traits;
use crate::time::Ticks;
use crate::ui::{Cursor, Menu, Reply};

/// A line that shows over the screen for a few seconds.
pub enum Notice {
    /// Such as a failed save, which the player must not miss.
    News(String),
    /// An achievement. It comes at a moment worth seeing, so it keeps out of the way.
    Cheer(String),
}

pub struct Context {
    pub input: Input,
    pub sounds: Sounds,
    pub saves: Documents,
    pub server: ServerStatus,
    size: Size,
    terminal: Traits,
    player: Player,
    is_seed_known: bool,
    link_delay: Ticks,
    is_covered: bool,
    settings: Settings,
    boards: Arc<Boards>,
    /// These two are by document.
    confirmations: BTreeMap<&'static str, stored::Confirmation>,
    totals: BTreeMap<&'static str, stored::Totals>,
    notices: Vec<Notice>,
    messages: Vec<(&'static str, Message)>,
    shared: Vec<SharedRequest>,
    jobs: Vec<WorkshopJob>,
    gallery: gallery::Gallery,
    clipboard: Option<String>,
    today: Today,
    last_daily: Option<DailyResult>,
    fetched: Option<(ReplayId, Option<Replay>)>,
    /// A script has set up a scene, so nothing more is earned or saved.
    is_staged: bool,
}

/// What one tick asks of the host.
#[derive(Default)]
pub struct Output {
    pub sounds: Vec<Sound>,
    pub saves: Vec<SaveRequest>,
    /// For the room server of the game with that id.
    pub messages: Vec<(&'static str, Message)>,
    /// Only over SSH.
    pub shared: Vec<SharedRequest>,
    pub jobs: Vec<WorkshopJob>,
    pub bell: bool,
    pub clipboard: Option<String>,
}

/// For games and screens.
impl Context {
    pub fn for_draw(&self) -> DrawContext<'_> {
        DrawContext(self, None)
    }

    /// The whole screen, for laying out what input must hit.
    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height)
    }

    /// How pictures are shown, for input that must find what is drawn. Rules never read it.
    pub fn look(&self) -> Look {
        self.settings.look(self.terminal)
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Whether `--seed` was given, so that the player may know what chance will bring.
    pub fn is_seed_known(&self) -> bool {
        self.is_seed_known
    }

    /// The link's round trip; zero if it is unknown.
    pub fn link_delay(&self) -> Ticks {
        self.link_delay
    }

    /// Lets `menu` answer an event, with the sound that goes with its reply.
    pub fn menu<T: Copy>(
        &mut self,
        menu: &Menu<T>,
        cursor: &mut Cursor,
        event: &InputEvent,
    ) -> Option<Reply<T>> {
        let reply = menu.respond(cursor, event)?;
        self.sounds.play(match reply {
            Reply::Moved => "move",
            Reply::Refused => "denied",
            Reply::Chosen(_) => "choose",
            Reply::Turned(..) | Reply::Slid(..) => "adjust",
        });
        Some(reply)
    }

    /// Shows a line over the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::News(text.into()));
    }

    /// Offers `text` to the clipboard of the player's terminal. Only when the player asks for it.
    pub fn copy(&mut self, text: String) {
        self.clipboard = Some(text);
    }

    /// The answer comes as an [`Event::Job`](crate::script::Event::Job).
    pub fn ask_host(&mut self, job: WorkshopJob) {
        self.jobs.push(job);
    }

    pub fn send(&mut self, message: Message) {
        self.messages.push((self.sounds.bank(), message));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// `change` must set values, not step them, since flags may have overridden the saved ones.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        change(&mut self.settings);
        self.saves.update(change);
        self.input.configure(self.settings.keys, &self.settings.bindings, self.settings.latched);
    }

    pub fn today(&self) -> Today {
        self.today
    }

    /// The running game's id, or `arcade`.
    fn game(&self) -> &'static str {
        self.sounds.bank()
    }
}

/// For the cabinet.
impl Context {
    pub fn new(start: &Start) -> Self {
        let settings = start.saves.load::<Settings>().overridden(&start.flags);
        let mut input = Input::new(settings.keys);
        input.configure(settings.keys, &settings.bindings, settings.latched);
        Self {
            input,
            sounds: Sounds::new("arcade"),
            saves: Documents::new(start.saves.clone()),
            server: ServerStatus::default(),
            size: start.size,
            terminal: Traits::default(),
            player: start.player.clone(),
            is_seed_known: start.is_seed_known,
            link_delay: Ticks::ZERO,
            is_covered: false,
            settings,
            boards: start.saves.get(),
            confirmations: BTreeMap::new(),
            totals: BTreeMap::new(),
            notices: Vec::new(),
            messages: Vec::new(),
            shared: Vec::new(),
            jobs: Vec::new(),
            gallery: gallery::Gallery::default(),
            clipboard: None,
            today: start.today,
            last_daily: None,
            fetched: None,
            is_staged: false,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    pub fn set_terminal(&mut self, terminal: Traits) {
        self.terminal = terminal;
    }

    pub fn set_link_delay(&mut self, delay: Ticks) {
        self.link_delay = delay;
    }

    pub fn set_today(&mut self, today: Today) {
        self.today = today;
    }

    pub fn stage(&mut self) {
        self.is_staged = true;
    }

    pub fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// All that has been asked of the host since the last call.
    pub fn take_output(&mut self) -> Output {
        let sounds = self.sounds.take();
        let rings = |sound: &Sound| matches!(sound, Sound::Effect { cue, .. } if cue.rings_bell);
        Output {
            bell: self.settings.bell && sounds.iter().any(rings),
            sounds,
            jobs: std::mem::take(&mut self.jobs),
            clipboard: self.clipboard.take(),
            saves: Some(self.saves.take()).filter(|_| !self.is_staged).unwrap_or_default(),
            shared: std::mem::take(&mut self.shared),
            messages: std::mem::take(&mut self.messages),
        }
    }
}
