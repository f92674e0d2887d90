//! One player's cabinet, wired to their saves, the leaderboards and the halls. It outlives a
//! connection.

use std::sync::Arc;

use ratatui::layout::Size;
use tracing::warn;

use super::House;
use super::boards::SharedBoards;
use super::halls::{Halls, Mailbox};
use super::identity::Identity;
use super::players::Locker;
use super::program::Program;
use crate::arcade::{Cabinet, Output};
use crate::games::rooms::Presence;
use crate::games::{Boards, CARTRIDGES, LaunchError};
use crate::hosts::{Peripherals, Station};
use crate::script::{Event, Level, Player, Seat, Start};
use crate::store::{Document, Report};

const FRAMES_PER_SECOND: u32 = 30;

pub type Arcade = Station<Wiring>;

pub struct Wiring {
    pub player: Arc<Player>,
    /// The running game's id and the screen, as the last tick left them.
    pub game: Option<&'static str>,
    pub screen: &'static str,
    /// Set when the arcade moves to another terminal.
    pub has_new_keyboard: bool,
    /// A guest has none.
    locker: Option<Locker>,
    boards: SharedBoards,
    halls: Halls,
    /// In the running game's hall, if it has one.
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
    house: &House,
    identity: &Identity,
    game: Option<&'static str>,
    size: Size,
) -> Result<Arcade, LaunchError> {
    let member = identity.key.as_ref().and_then(|key| Some((key, house.players.unlock(key)?)));
    let (id, seat, locker, mut loaded) = match member {
        Some((key, (locker, loaded))) => (key.clone(), Seat::Member, Some(locker), loaded),
        None => (house.guest_id(), Seat::Guest, None, Default::default()),
    };
    if seat == Seat::Guest && identity.key.is_some() {
        let notice = "This server can store no more players. You are a guest: nothing is kept.";
        loaded.notices.push(notice.to_owned());
    } else if seat == Seat::Guest && game.is_some() {
        // The launcher says so by itself.
        loaded.notices.push("You are a guest: nothing is kept.".to_owned());
    }
    let mut boards = house.boards.clone();
    boards.read().into_iter().for_each(|text| loaded.saves.insert(Boards::NAME, text));
    let start = Start {
        size,
        saves: loaded.saves,
        game: game.map(str::to_owned),
        player: Player { id, name: identity.name.clone(), seat },
        ..house.start()
    };
    let mut cabinet = Cabinet::new(&start)?;
    loaded.notices.into_iter().for_each(|notice| cabinet.send(Event::Notice(notice)));
    let wiring = Wiring {
        player: Arc::new(start.player),
        game: None,
        screen: cabinet.screen(),
        has_new_keyboard: false,
        locker,
        boards,
        halls: house.halls.clone(),
        mailbox: None,
        presence: Presence::Here,
    };
    // The station gets no store, since the boards go to another than the rest.
    Ok(Station::new(cabinet, None, None, wiring))
}

/// Waits until all that the cabinet has saved is on disk.
pub fn close(arcade: Arcade) {
    if let Some(locker) = arcade.peripherals.locker {
        tokio::task::block_in_place(|| locker.close());
    }
}

impl Peripherals for Wiring {
    fn frames_per_second(&self) -> u32 {
        FRAMES_PER_SECOND
    }

    fn before_tick(&mut self) -> Vec<Event> {
        let mut events = Vec::from_iter(
            std::mem::take(&mut self.has_new_keyboard).then_some(Event::NewKeyboard),
        );
        if let Some((game, mailbox)) = self.game.zip(self.mailbox.as_mut()) {
            while let Some(message) = mailbox.take() {
                events.push(Event::Message { game: game.to_owned(), message });
            }
        }
        let boards = self.boards.news();
        let boards =
            boards.map(|contents| Event::Saved { name: Boards::NAME.to_owned(), contents });
        let reports = self.locker.iter().flat_map(|locker| locker.store.poll());
        let news = reports.map(|report| match report {
            Report::Notice(notice) => {
                warn!(notice, "saves");
                Event::Notice(notice)
            }
            other => other.into(),
        });
        events.extend(news.chain(boards));
        events
    }

    fn after_tick(&mut self, cabinet: &Cabinet, output: Output) {
        for request in output.saves {
            match &self.locker {
                Some(_) if request.name == Boards::NAME => self.boards.submit(request),
                Some(locker) => locker.store.submit(request),
                None => {}
            }
        }
        self.screen = cabinet.screen();
        if std::mem::replace(&mut self.game, cabinet.game()) != self.game {
            self.mailbox = self.game.and_then(|game| self.halls.enter(game, self.player.clone()));
        }
        if let Some(mailbox) = &mut self.mailbox {
            mailbox.report(self.presence);
            let own = output.messages.into_iter().filter(|&(game, _)| self.game == Some(game));
            own.for_each(|(_, message)| mailbox.send(message));
        }
    }
}

impl Program for Arcade {
    fn report(&mut self, presence: Presence) {
        self.peripherals.presence = presence;
    }

    fn notify(&mut self, text: String) {
        self.send(Event::Notice(text));
    }
}
