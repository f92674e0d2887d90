//! One player's cabinet, wired to their saves, the leaderboards and the halls. It outlives a
//! connection.

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use tokio::sync::Notify;
use tokio::task::block_in_place;
use tracing::warn;

use super::House;
use super::boards::SharedBoards;
use super::halls::{Halls, Mailbox};
use super::identity::Identity;
use super::players::Locker;
use super::program::Program;
use crate::arcade::Cabinet;
use crate::games::hall::Presence;
use crate::games::{Boards, Cartridge, LaunchError};
use crate::hosts::link::App;
use crate::input::InputEvent;
use crate::script::{Event, Player, Seat, Start};
use crate::store::{Document, Report};
use crate::term::Probe;
use crate::time::Ticks;

const FRAMES_PER_SECOND: u32 = 30;

pub struct Arcade {
    cabinet: Cabinet,
    player: Arc<Player>,
    /// A guest has none.
    locker: Option<Locker>,
    boards: SharedBoards,
    halls: Halls,
    /// The game that `mailbox` was opened for.
    game: Option<&'static str>,
    mailbox: Option<Mailbox>,
    doorbell: Arc<Notify>,
    presence: Presence,
    bell: bool,
}

impl Arcade {
    /// Reads the player's saves, so it waits for the disk.
    pub fn open(
        house: &House,
        identity: &Identity,
        game: Option<&'static Cartridge>,
        size: Size,
    ) -> Result<Self, LaunchError> {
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
            loaded.notices.push("With no SSH key you are a guest: nothing is kept.".to_owned());
        }
        let mut boards = house.boards.clone();
        boards.read().into_iter().for_each(|text| loaded.saves.insert(Boards::NAME, text));
        let start = Start {
            size,
            saves: loaded.saves,
            game: game.map(|game| game.id.to_owned()),
            player: Player { id, name: identity.name.clone(), seat },
            ..house.start()
        };
        let mut cabinet = Cabinet::new(&start)?;
        loaded.notices.into_iter().for_each(|notice| cabinet.send(Event::Notice(notice)));
        Ok(Self {
            cabinet,
            player: Arc::new(start.player),
            locker,
            boards,
            halls: house.halls.clone(),
            game: None,
            mailbox: None,
            doorbell: Arc::default(),
            presence: Presence::Here,
            bell: false,
        })
    }

    pub fn cabinet(&self) -> &Cabinet {
        &self.cabinet
    }

    pub fn seat(&self) -> Seat {
        self.player.seat
    }

    /// Carries on at another terminal, which may have another keyboard.
    pub fn move_terminal(&mut self, size: Size) {
        self.cabinet.change_keyboard();
        self.cabinet.send(InputEvent::Resize(size));
        self.hear_link();
    }

    /// Waits until all that the cabinet has saved is on disk.
    pub fn close(self) {
        if let Some(locker) = self.locker {
            block_in_place(|| locker.close());
        }
    }

    /// Keeps the running game's hall told where the player is.
    fn visit_hall(&mut self) {
        let game = self.cabinet.game().filter(|_| !self.cabinet.has_quit());
        if std::mem::replace(&mut self.game, game) != game {
            let enter = |game| self.halls.enter(game, self.player.clone(), self.doorbell.clone());
            self.mailbox = game.and_then(enter);
        }
        if let Some(mailbox) = &mut self.mailbox {
            mailbox.report(self.presence);
        }
    }
}

impl Program for Arcade {
    fn collect_news(&mut self) {
        if let Some(text) = self.boards.news() {
            self.cabinet.send(Event::Saved { name: Boards::NAME.to_owned(), text });
        }
        for report in self.locker.iter().flat_map(|locker| locker.store.poll()) {
            self.cabinet.send(match report {
                Report::Saved { name, text } => Event::Saved { name, text },
                Report::Notice(notice) => {
                    warn!(notice, "saves");
                    Event::Notice(notice)
                }
            });
        }
        self.visit_hall();
        if let Some((game, mailbox)) = self.game.zip(self.mailbox.as_mut()) {
            while let Some(letter) = mailbox.take() {
                self.cabinet.deliver(game, &letter);
            }
        }
    }

    fn doorbell(&self) -> Arc<Notify> {
        self.doorbell.clone()
    }

    fn hear_link(&mut self) {
        self.presence = Presence::Here;
    }

    fn notify(&mut self, text: String) {
        self.cabinet.send(Event::Notice(text));
    }
}

impl App for Arcade {
    fn input(&mut self, event: InputEvent) {
        #[cfg(test)]
        assert_ne!(event, InputEvent::Paste(super::tests::POISON.into()), "a test's bug");
        self.cabinet.send(event);
    }

    fn learn(&mut self, probe: &Probe) {
        self.cabinet.send(Event::Terminal(probe.traits()));
    }

    fn learn_delay(&mut self, round_trip: Duration) {
        self.cabinet.send(Event::LinkDelay(Ticks::seconds(round_trip.as_secs_f32())));
    }

    fn interrupt(&mut self) {
        self.presence = Presence::Away;
        self.cabinet.send(Event::Stalled);
    }

    fn tick(&mut self) {
        let output = self.cabinet.tick();
        self.bell |= output.bell;
        for request in output.saves {
            match &self.locker {
                Some(_) if request.name == Boards::NAME => self.boards.submit(request),
                Some(locker) => locker.store.submit(request),
                None => {}
            }
        }
        self.visit_hall();
        for (game, letter) in output.letters {
            if let Some(mailbox) = self.mailbox.as_ref().filter(|_| self.game == Some(game)) {
                mailbox.send(letter);
            }
        }
    }

    fn is_still(&self) -> bool {
        self.cabinet.is_still()
    }

    fn has_changed(&self) -> bool {
        self.cabinet.needs_drawing()
    }

    fn draw(&mut self) -> &Buffer {
        self.cabinet.draw()
    }

    fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }

    fn frames_per_second(&self) -> u32 {
        self.cabinet.settings().fps.unwrap_or(FRAMES_PER_SECOND)
    }

    fn quit(&mut self) {
        self.cabinet.send(Event::Quit);
        self.tick();
    }

    fn has_quit(&self) -> bool {
        self.cabinet.has_quit()
    }
}
