//! What a game may know of its player, and ask of its cabinet.

use ratatui::layout::{Rect, Size};

use super::hall::Letter;
use super::{Boards, Ranking};
use crate::audio::{self, Cue, Sound};
use crate::input::{Control, Input, InputEvent};
use crate::script::{Player, Seat, Start};
use crate::settings::Settings;
use crate::store::{Document, SaveRequest, Saves};
use crate::time::Ticks;
use crate::ui::{Cursor, Menu, Reply};

pub struct Context {
    pub input: Input,
    pub size: Size,
    pub player: Player,
    /// The link's round trip; zero if it is unknown.
    pub link_delay: Ticks,
    /// True while pause, help or settings lie over the game.
    pub covered: bool,
    /// The folder of `sounds/` that cues come from.
    pub bank: &'static str,
    pub outbox: Outbox,
    settings: Settings,
    saves: Saves,
    boards: Boards,
}

/// What has been asked for since the cabinet last looked.
#[derive(Default)]
pub struct Outbox {
    pub sounds: Vec<Sound>,
    pub saves: Vec<SaveRequest>,
    /// For the hall of the game with that id.
    pub letters: Vec<(&'static str, Letter)>,
    pub notices: Vec<String>,
    pub wish: Option<Wish>,
}

/// A screen of the arcade's that a game's own menu can lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Launcher,
    Help,
    Settings,
    Scores,
}

impl Context {
    pub fn new(start: &Start) -> Self {
        let settings = start.saves.load::<Settings>().overridden(&start.flags);
        let mut input = Input::new(settings.keys);
        input.configure(settings.keys, &settings.bindings, settings.latched);
        Self {
            input,
            size: start.size,
            player: start.player.clone(),
            link_delay: Ticks::ZERO,
            covered: false,
            bank: "arcade",
            outbox: Outbox::default(),
            settings,
            saves: start.saves.clone(),
            boards: start.saves.load(),
        }
    }

    /// The whole screen, for laying out what input must hit.
    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height)
    }

    /// The key to show for `control`.
    pub fn key(&self, control: Control) -> String {
        self.settings.bindings.label(control)
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        let cue = cue.into();
        debug_assert!(
            audio::has_effect(self.bank, &cue.name),
            "no effect is called `{}`",
            cue.name
        );
        self.outbox.sounds.push(Sound::Effect { bank: self.bank, cue });
    }

    /// Lets `menu` answer an event, with the sound that goes with its reply.
    pub fn menu<T: Copy>(
        &mut self,
        menu: &Menu<T>,
        cursor: &mut Cursor,
        event: &InputEvent,
    ) -> Option<Reply<T>> {
        let reply = menu.respond(cursor, event)?;
        self.play(match reply {
            Reply::Moved => "move",
            Reply::Refused => "denied",
            Reply::Chosen(_) => "choose",
            Reply::Turned(..) | Reply::Slid(..) => "adjust",
        });
        Some(reply)
    }

    /// Shows a line over the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.outbox.notices.push(text.into());
    }

    pub fn open(&mut self, wish: Wish) {
        self.outbox.wish = Some(wish);
    }

    pub fn send(&mut self, letter: Letter) {
        self.outbox.letters.push((self.bank, letter));
    }

    /// Parses a saved document: do it once, and keep the result.
    pub fn load<D: Document>(&self) -> D {
        self.saves.load()
    }

    /// Makes `change` to the game's own `copy` and to the store. The store's may have moved on in
    /// another running arcade, so write a change that merges: "at least this score", not "these scores".
    pub fn save<D: Document>(
        &mut self,
        copy: &mut D,
        change: impl Fn(&mut D) + Send + Sync + 'static,
    ) {
        change(copy);
        self.request(SaveRequest::new(change));
    }

    fn request(&mut self, request: SaveRequest) {
        self.saves.apply(&request);
        self.outbox.saves.push(request);
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// Takes in a document as the store now has it.
    pub fn refresh(&mut self, name: &str, text: String) {
        self.saves.insert(name, text);
        if name == Boards::NAME {
            self.boards = self.saves.load();
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// `change` must set values, not step them, since flags may have overridden the saved ones.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        change(&mut self.settings);
        self.input.configure(self.settings.keys, &self.settings.bindings, self.settings.latched);
        self.request(SaveRequest::new(change));
    }

    /// This player's own boards, or over SSH the whole server's.
    pub fn boards(&self) -> &Boards {
        &self.boards
    }

    /// Enters a result, which must be by the standard rules. Guests are not ranked.
    pub fn rank(&mut self, ranking: Ranking) {
        let player = self.player.clone();
        self.change_boards(move |boards| boards.enter(&player, &ranking));
    }

    /// Takes this player's row `slot` off a board.
    pub fn unrank(&mut self, board: &'static str, slot: String) {
        let player = self.player.id.clone();
        self.change_boards(move |boards| boards.remove(board, &player, &slot));
    }

    fn change_boards(&mut self, change: impl Fn(&mut Boards) + Send + Sync + 'static) {
        if self.player.seat != Seat::Guest {
            change(&mut self.boards);
            self.request(SaveRequest::new(change));
        }
    }
}
