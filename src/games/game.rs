//! A running game, as the cabinet drives it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::made::Verdict;
use super::rooms::Message;
use super::{Context, DrawContext, State};
use crate::audio::Tune;
use crate::input::InputEvent;
use crate::script::SetError;
use crate::ui::Surface;

/// On each tick the cabinet calls [`Game::input`] for every event that arrived, in order, and then
/// [`Game::tick`]. It keeps Esc, `?`, Ctrl-C and the pad's Start, and all input while it shows
/// a screen of its own. A game is never drawn or ticked at less than 80x22.
pub trait Game: Send {
    /// One event: menus, clicks, text, the pointer's path. Held controls are read in [`Game::tick`].
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen>;

    fn tick(&mut self, ctx: &mut Context);

    /// False if the last tick left the picture as it was, which spares drawing it. Input needn't
    /// be counted.
    fn has_moved(&self) -> bool {
        true
    }

    /// Covers the whole surface, with a line of keys.
    fn draw(&self, surface: &mut Surface, ctx: DrawContext);

    /// The action alone, with no HUD, for the launcher. The surface is 44x12 cells or more, anywhere in the frame.
    fn draw_preview(&self, surface: &mut Surface, ctx: DrawContext);

    fn state(&self, ctx: DrawContext) -> State;

    /// The state's `screen`.
    fn screen(&self) -> &'static str;

    fn pace(&self) -> Pace;

    /// What is to be playing now. Naming the same track again doesn't restart it.
    fn music(&self) -> Option<Tune>;

    /// Esc was pressed. `None` if the game went back a screen by itself.
    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen>;

    /// The pause menu's "Game menu".
    fn go_to_menu(&mut self, ctx: &mut Context);

    /// Whether the pause menu offers [`Game::restart`].
    fn can_restart(&self) -> bool {
        false
    }

    fn restart(&mut self, _ctx: &mut Context) {}

    /// Saves whatever must outlive this run. Called before quitting, before leaving for the launcher
    /// or the game's menu, and when the link drops; the game may well go on afterwards.
    fn keep(&mut self, _ctx: &mut Context) {}

    /// True while a text field has the keys, `?` included.
    fn takes_text(&self) -> bool {
        false
    }

    /// How the try at a level file has ended, from the tick that decides it until the next try.
    /// `None` after a cheat.
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    /// Whether this screen is one that watchers may see. One that takes text never is.
    fn is_on_show(&self) -> bool {
        !matches!(self.pace(), Pace::Ambient | Pace::Still)
            || ["won", "lost"].contains(&self.screen())
    }

    /// Whether anyone may watch without the player's leave, as they could by joining the room.
    fn is_public(&self) -> bool {
        false
    }

    /// A script's `set` step: gives a field of the state this value, to set up a scene. The arcade
    /// sees to it that the run then earns and saves nothing.
    fn set(&mut self, _field: &str, _value: &Value) -> Result<(), SetError> {
        Err(SetError::Fixed(&[]))
    }

    /// A message from this game's [`RoomServer`](super::rooms::RoomServer).
    fn receive(&mut self, _letter: &Message, _ctx: &mut Context) {}
}

/// A `set` step's value as a number in `range`.
pub fn number_to_set<T>(value: &Value, range: RangeInclusive<T>) -> Result<T, SetError>
where
    T: DeserializeOwned + PartialOrd + Display,
{
    let number = T::deserialize(value).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        SetError::Expected(format!("a number from {} to {}", range.start(), range.end()))
    })
}

/// How a screen moves, which tells the cabinet when to pause and when to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Play that can go wrong unattended. It pauses when focus or the link is lost.
    Playing,
    /// Play with other people. It goes on behind the pause menu, with no input.
    Shared,
    /// A sequence that runs to its end, such as a cutscene.
    Animated,
    /// A menu with idle motion. Over SSH it freezes after 30 s without input.
    Ambient,
    /// Nothing changes without input, so nothing is drawn and ticks may be skipped.
    Still,
}

/// A screen of the arcade's own. A game goes to one by returning it, and in no other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArcadeScreen {
    Launcher,
    Pause,
    Help,
    Settings,
    Scores,
    /// The day's challenges, with this game's result.
    Daily,
    /// The list of this game's made levels; or, from one of them, wherever it was started.
    MadeLevels,
}
