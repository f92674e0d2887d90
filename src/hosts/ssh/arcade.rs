//! One player's cabinet, wired to their saves, the shared data, the room servers and their
//! watchers. It outlives a connection.

use std::sync::Arc;

use tracing::warn;

use super::meter::CpuBudget;
use super::players::PlayerSaves;
use super::program::Program;
use super::rooms::{Mailbox, RoomServers};
use super::shared_data::DataLine;
use super::watching::Audience;
use crate::arcade::{Cabinet, Output};
use crate::audio::Sound;
use crate::data::Date;
use crate::games::rooms::Presence;
use crate::games::{CARTRIDGES, LaunchError, RemoteSound, ServerNews, SharedRequest};
use crate::hosts::{HostHooks, LiveCabinet};
use crate::script::{Event, LevelChoice, Player, Start};
use crate::store::{StoreReport, Unsaved};

const FRAMES_PER_SECOND: u32 = 30;

pub type HostedArcade = LiveCabinet<Services>;

pub struct Services {
    pub player: Arc<Player>,
    /// Set when the arcade moves to another terminal.
    pub has_new_keyboard: bool,
    /// For what the player's input causes, in the cabinet and in a room.
    budget: CpuBudget,
    /// A guest has none.
    saves: Option<PlayerSaves>,
    /// The last that was logged.
    last_notice: Option<String>,
    data: DataLine,
    audience: Audience,
    rooms: RoomServers,
    /// The running game's id, and the player's place in its room server if it has one.
    game: Option<&'static str>,
    mailbox: Option<Mailbox>,
    presence: Presence,
    /// Not yet taken by the session.
    sounds: Vec<Sound>,
}

/// Has every game parse its levels and art now, lest its first player's wait hold up the others.
pub fn warm_up() -> Result<(), LaunchError> {
    for game in CARTRIDGES {
        let (game, level) = (Some(game.id.to_owned()), Some(LevelChoice::Number(1)));
        let mut cabinet = Cabinet::new(&Start { game, level, ..Start::default() })?;
        cabinet.tick();
        cabinet.draw();
    }
    Ok(())
}

impl Services {
    pub fn new(
        player: Arc<Player>,
        saves: Option<PlayerSaves>,
        data: DataLine,
        audience: Audience,
        rooms: RoomServers,
    ) -> Self {
        Self {
            player,
            has_new_keyboard: false,
            budget: CpuBudget::default(),
            saves,
            last_notice: None,
            data,
            audience,
            rooms,
            game: None,
            mailbox: None,
            presence: Presence::Here,
            sounds: Vec::new(),
        }
    }

    fn share(&mut self, request: SharedRequest) {
        match request {
            SharedRequest::Enter { board, ranking, replay } => {
                self.data.enter(board, ranking, replay);
            }
            SharedRequest::Remove { board, slot } => self.data.remove(board, slot),
            SharedRequest::FetchReplay(id) => self.data.fetch_replay(id),
            SharedRequest::Gallery(request) => self.data.gallery.ask(request),
            SharedRequest::Publish { level, score } => self.data.gallery.publish(level, score),
            SharedRequest::Feat { game, text } => {
                self.audience.directory.announce(&self.player, game, text);
            }
        }
    }
}

/// Waits until all that the cabinet has saved is on disk, and says what isn't.
pub fn close(mut arcade: HostedArcade) -> Result<(), Unsaved> {
    let saves = arcade.hooks.saves.take();
    // Only its recording can fail here, which has been logged.
    let _ = arcade.finish();
    tokio::task::block_in_place(|| saves.map_or(Ok(()), PlayerSaves::close))
}

impl HostHooks for Services {
    fn frames_per_second(&self) -> u32 {
        FRAMES_PER_SECOND
    }

    fn salt(&self, date: Date) -> u64 {
        self.data.data.salt(date)
    }

    fn holds_frames(&self) -> bool {
        self.data.awaits_the_disk()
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
        let news = self.audience.news().into_iter().map(Event::from).chain(self.data.news());
        keyboard.into_iter().chain(messages).chain(reports.map(Event::from)).chain(news).collect()
    }

    fn after_tick(&mut self, cabinet: &Cabinet, output: Output) {
        output.shared.into_iter().for_each(|request| self.share(request));
        if let Some(saves) = &self.saves {
            output.saves.into_iter().for_each(|request| saves.store.submit(request));
        }
        self.audience.follow(cabinet, &output.sounds, self.presence == Presence::Here);
        self.sounds.extend(output.sounds);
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

impl Program for HostedArcade {
    fn report(&mut self, presence: Presence) {
        self.hooks.presence = presence;
    }

    fn budget(&self) -> CpuBudget {
        self.hooks.budget.clone()
    }

    fn was_answered(&self) -> bool {
        self.hooks.data.had_answers
    }

    fn notify(&mut self, text: String) {
        self.send(Event::Notice(text));
    }

    fn set_sound(&mut self, sound: RemoteSound) {
        self.hooks.sounds.clear();
        self.send(ServerNews::Sound(sound).into());
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.hooks.sounds)
    }

    fn note_frame(&mut self) {
        self.hooks.audience.note_frame();
    }

    fn serve_others(&mut self) {
        let (services, cabinet) = self.parts();
        services.audience.serve(cabinet);
    }
}
