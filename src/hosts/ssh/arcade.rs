//! One player's cabinet, wired to their saves, the leaderboards and the room servers. It outlives a
//! connection.

use std::sync::Arc;

use tracing::warn;

use super::boards::SharedBoards;
use super::meter::CpuBudget;
use super::players::PlayerSaves;
use super::program::Program;
use super::rooms::{Mailbox, RoomServers};
use crate::arcade::{Cabinet, Output};
use crate::games::rooms::Presence;
use crate::games::{Boards, CARTRIDGES, LaunchError};
use crate::hosts::{HostHooks, LiveCabinet};
use crate::script::{Event, Level, Player, Start};
use crate::store::{Document, StoreReport, Unsaved};

const FRAMES_PER_SECOND: u32 = 30;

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

impl Services {
    pub fn new(
        player: Arc<Player>,
        cabinet: &Cabinet,
        saves: Option<PlayerSaves>,
        boards: SharedBoards,
        rooms: RoomServers,
    ) -> Self {
        Self {
            player,
            budget: CpuBudget::default(),
            game: None,
            screen: cabinet.screen(),
            has_new_keyboard: false,
            saves,
            last_notice: None,
            boards,
            rooms,
            mailbox: None,
            presence: Presence::Here,
        }
    }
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
