//! What drawing may read of a [`Context`].

use std::sync::Arc;

use ratatui::layout::Rect;

use super::{Context, ServerStatus, WatcherView};
use crate::games::Boards;
use crate::gfx::Look;
use crate::input::{Button, Control, Device, KeyScheme};
use crate::script::{Player, Today};
use crate::settings::Settings;
use crate::store::{Document, Saves};

/// No keys, sounds or messages, and nothing to change: a frame depends on the game and on this alone.
#[derive(Clone, Copy)]
pub struct DrawContext<'a>(pub(super) &'a Context, pub(super) Option<WatcherView>);

impl<'a> DrawContext<'a> {
    /// For a frame in someone else's terminal.
    pub fn seen_in(self, view: WatcherView) -> Self {
        Self(self.0, Some(view))
    }

    /// The whole screen.
    pub fn area(self) -> Rect {
        self.1.map_or(self.0.area(), |view| view.size.into())
    }

    /// For a state's cells. To draw, take the surface's look, which a preview has from its launcher.
    pub fn look(self) -> Look {
        self.1.map_or(self.0.look(), |view| view.look)
    }

    /// The key to show for `control`.
    pub fn key(self, control: Control) -> String {
        self.0.settings.bindings.label(control, self.device())
    }

    /// Whether a walker can be left running with no key down.
    pub fn needs_key_to_stop(self) -> bool {
        self.key_scheme() == KeyScheme::PressesOnly || self.0.input.is_latched()
    }

    pub fn device(self) -> Device {
        self.0.input.device()
    }

    pub fn key_scheme(self) -> KeyScheme {
        self.0.input.scheme()
    }

    /// Whether the left button is down, so that a key line can name the mouse.
    pub fn is_dragging(self) -> bool {
        self.0.input.button_held(Button::Left)
    }

    /// True while pause, help or settings lie over the game.
    pub fn is_covered(self) -> bool {
        self.0.is_covered
    }

    pub fn player(self) -> &'a Player {
        &self.0.player
    }

    pub fn server(self) -> &'a ServerStatus {
        &self.0.server
    }

    pub fn settings(self) -> &'a Settings {
        &self.0.settings
    }

    /// The same as [`Documents::get`](super::Documents::get).
    pub fn saved<D: Document>(self) -> Arc<D> {
        self.0.saves.get()
    }

    pub fn all_saved(self) -> &'a Saves {
        self.0.saves.all()
    }

    pub fn today(self) -> Today {
        self.0.today
    }

    pub fn boards(self) -> &'a Boards {
        &self.0.boards
    }
}
