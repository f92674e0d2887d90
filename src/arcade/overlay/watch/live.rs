//! Someone else's game, as its pictures come.

use std::sync::Arc;

use glam::Vec2;

use crate::arcade::activity::title_of;
use crate::audio::Tune;
use crate::data::plain;
use crate::games::{LiveGame, LivePicture, Sounds};
use crate::gfx::Paint;
use crate::input::{Key, PadButton};
use crate::term::FrameBuffer;
use crate::ui::{Action, Actions, Dialog, Surface, Turn, above_hints, bold, bottom_row, row, span};

#[derive(Clone, Copy)]
pub enum LiveKey {
    Turn(Turn),
    Back,
}

pub struct FollowedGame {
    pub live: LiveGame,
    pub music: Option<(&'static str, Tune)>,
    /// The last that could be shown.
    frame: Option<Arc<FrameBuffer>>,
    is_hidden: bool,
}

pub fn actions() -> Actions<LiveKey> {
    Actions::new([
        Action::new(LiveKey::Turn(Turn::Back), Key::Left, PadButton::Left, "Previous game"),
        Action::new(LiveKey::Turn(Turn::Forward), Key::Right, PadButton::Right, "Next game"),
        Action::back(LiveKey::Back),
    ])
}

impl FollowedGame {
    pub fn new(live: LiveGame) -> Self {
        Self { live, music: None, frame: None, is_hidden: false }
    }

    pub fn show(&mut self, picture: &LivePicture, sounds: &mut Sounds) {
        self.is_hidden = picture.frame.is_none();
        self.frame = picture.frame.clone().or(self.frame.take());
        self.music = picture.music.clone().or(self.music.take());
        sounds.relay(&picture.effects);
    }

    pub fn draw(&self, surface: &mut Surface) {
        let (screen, name) = (surface.area(), plain(&self.live.name));
        match self.frame.as_ref().filter(|frame| frame.area() == screen) {
            Some(frame) => surface.replace_with(frame),
            None => surface.fill(screen, Paint::Night),
        }
        if self.is_hidden {
            surface.dim();
            let dialog =
                Dialog::new(title_of(&self.live.game), screen, 48, 4).accented(Paint::Violet);
            dialog.draw(surface);
            let words = vec![bold(&name, Paint::White), span(" is in a menu.", Paint::Mist)];
            surface.centred_text(row(dialog.inner(), 1), words);
            let advice = span("The picture comes back when they play on.", Paint::Ash);
            surface.centred_text(row(dialog.inner(), 2), advice);
        }
        let label = vec![
            span(" ● LIVE ", Paint::Red),
            bold(name, Paint::White),
            span(format!(" · {} watching ", self.live.watchers.max(1)), Paint::Ash),
        ];
        surface.plate(bottom_row(above_hints(screen)), Vec2::ZERO, label.into(), Paint::Ink);
        actions().draw(surface);
    }
}
