//! One player's cabinet, wired to their saves, the leaderboards and the room servers. It outlives a
//! connection.

use std::sync::Arc;

use ratatui::layout::Size;
use tracing::warn;

use super::boards::SharedBoards;
use super::identity::Identity;
use super::meter::CpuBudget;
use super::players::PlayerSaves;
use super::program::Program;
use super::rooms::{Mailbox, RoomServers};
use super::shared::{Shared, fresh_start};
use crate::arcade::{Cabinet, Output};
use crate::games::rooms::Presence;
use crate::games::{Boards, CARTRIDGES, LaunchError};
use crate::hosts::{HostHooks, LiveCabinet, Recorder};
use crate::script::{Event, Level, Player, PlayerId, Seat, Start};
use crate::store::{Document, Loaded, StoreReport, Unsaved};

const FRAMES_PER_SECOND: u32 = 30;
const GUEST_NOTICE: &str = "You are a guest: nothing is kept.";

pub type Arcade = LiveCabinet<Services>;

pub struct Services {
    pub player: Arc<Player>,
    /// The running game's id and the screen, as the last tick left them.
    pub game: Option<&'static str>,
    pub screen: &'static str,
    /// Set when the arcade moves to another terminal.
    pub has_new_keyboard: bool,
    /// For what the player's input causes, in the cabinet and in a room.
    budget: CpuBudget,
    /// A guest has none.
    saves: Option<PlayerSaves>,
    /// The last that was logged.
    last_notice: Option<String>,
    boards: SharedBoards,
    rooms: RoomServers,
    /// In the running game's room server, if it has one.
    mailbox: Option<Mailbox>,
    presence: Presence,
}

/// Has every game parse its levels and art now, lest its first player's wait hold up the others.
pub fn warm_up() -> Result<(), LaunchError> {
    for game in CARTRIDGES {
        let (game, level) = (Some(game.id.to_owned()), Some(Level::Number(1)));
        let mut cabinet = Cabinet::new(&Start { game, level, ..Start::default() })?;
        cabinet.tick();
        cabinet.draw();
    }
    Ok(())
}

/// Reads the player's saves, so it waits for the disk.
pub fn open(
    shared: &Shared,
    identity: &Identity,
    game: Option<&'static str>,
    size: Size,
) -> Result<Arcade, LaunchError> {
    let Identity { key, name, address } = identity.clone();
    let (id, saves, mut loaded) =
        match key.map(|key| (shared.players.open_saves(&key, address), key)) {
            Some((Ok((saves, loaded)), key)) => (key, Some(saves), loaded),
            Some((Err(why), _)) => guest(Some(format!("{why} {GUEST_NOTICE}"))),
            // The launcher says so by itself.
            None => guest(game.map(|_| GUEST_NOTICE.to_owned())),
        };
    let mut boards = shared.boards.clone();
    loaded.saves.insert(Boards::NAME, boards.read());
    let seat = if saves.is_some() { Seat::Member } else { Seat::Guest };
    let player = shared.introduce(Player { id, name, seat }, &loaded.saves.get());
    let start = Start {
        size,
        saves: loaded.saves,
        game: game.map(str::to_owned),
        player: Player::clone(&player),
        ..fresh_start(&shared.setups)
    };
    let cabinet = Cabinet::new(&start)?;
    let recorder = shared.recordings.as_ref().and_then(|recordings| {
        let file = recordings.create(&player.id);
        let recorder = file.and_then(|file| Recorder::new(Box::new(file), &start, &cabinet));
        recorder.inspect_err(|error| warn!(%error, "can't record")).ok()
    });
    loaded.notices.extend(recorder.as_ref().map(|_| "This server records your play.".to_owned()));
    let services = Services {
        player,
        budget: CpuBudget::default(),
        game: None,
        screen: cabinet.screen(),
        has_new_keyboard: false,
        saves,
        last_notice: None,
        boards,
        rooms: shared.rooms.clone(),
        mailbox: None,
        presence: Presence::Here,
    };
    // It gets no store, since the boards go to another than the rest.
    let mut arcade = LiveCabinet::new(cabinet, None, recorder, services);
    loaded.notices.into_iter().for_each(|notice| arcade.notify(notice));
    Ok(arcade)
}

fn guest(notice: Option<String>) -> (PlayerId, Option<PlayerSaves>, Loaded) {
    let id = PlayerId(format!("guest-{:016x}", rand::random::<u64>()));
    (id, None, Loaded { notices: Vec::from_iter(notice), ..Loaded::default() })
}

/// Waits until all that the cabinet has saved is on disk, and says what isn't.
pub fn close(mut arcade: Arcade) -> Result<(), Unsaved> {
    let saves = arcade.hooks.saves.take();
    // Only its recording can fail here, which has been logged.
    let _ = arcade.finish();
    tokio::task::block_in_place(|| saves.map_or(Ok(()), PlayerSaves::close))
}

impl HostHooks for Services {
    fn frames_per_second(&self) -> u32 {
        FRAMES_PER_SECOND
    }

    fn before_tick(&mut self) -> Vec<Event> {
        let keyboard = std::mem::take(&mut self.has_new_keyboard).then_some(Event::NewKeyboard);
        let messages = std::iter::from_fn(|| self.mailbox.as_mut()?.take());
        let reports = self.saves.iter().flat_map(|saves| saves.store.poll());
        let reports = reports.inspect(|report| {
            if let StoreReport::Notice(notice) = report
                && self.last_notice.replace(notice.clone()).as_ref() != Some(notice)
            {
                warn!(notice, "saves");
            }
        });
        let reports = reports.chain(self.boards.news()).map(Event::from);
        keyboard.into_iter().chain(messages).chain(reports).collect()
    }

    fn after_tick(&mut self, cabinet: &Cabinet, output: Output) {
        for request in output.saves {
            match &self.saves {
                Some(_) if request.name == Boards::NAME => self.boards.submit(request),
                Some(saves) => saves.store.submit(request),
                None => {}
            }
        }
        self.screen = cabinet.screen();
        if std::mem::replace(&mut self.game, cabinet.game()) != self.game {
            self.mailbox = self
                .game
                .and_then(|game| self.rooms.enter(game, self.player.clone(), self.budget.clone()));
        }
        if let Some(mailbox) = &mut self.mailbox {
            mailbox.report(self.presence);
            output.messages.into_iter().for_each(|(game, message)| mailbox.send(game, message));
        }
    }
}

impl Program for Arcade {
    fn report(&mut self, presence: Presence) {
        self.hooks.presence = presence;
    }

    fn budget(&self) -> CpuBudget {
        self.hooks.budget.clone()
    }

    fn notify(&mut self, text: String) {
        self.send(Event::Notice(text));
    }
}
