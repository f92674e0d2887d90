//! A game that may be watched, as its host sees it.

use std::sync::Arc;

use super::too_small;
use crate::data::Date;
use crate::games::{BroadcastId, DrawContext, Game, LivePicture, WatcherView};
use crate::term::FrameBuffer;
use crate::ui::Surface;

pub struct OnAir<'a> {
    /// False on a screen that is the player's alone.
    pub is_on_show: bool,
    pub(super) id: &'static str,
    pub(super) daily: Option<Date>,
    pub(super) game: &'a dyn Game,
    pub(super) ctx: DrawContext<'a>,
}

impl OnAir<'_> {
    /// The game alone, with none of the arcade's screens or notices. It only reads the game.
    pub fn picture(&self, of: BroadcastId, view: WatcherView) -> LivePicture {
        let frame = (self.is_on_show && !too_small::applies(view.size)).then(|| {
            let mut frame = FrameBuffer::new(view.size);
            self.game.draw(&mut Surface::new(&mut frame, view.look), self.ctx.seen_in(view));
            Arc::new(frame)
        });
        LivePicture {
            of,
            daily: self.daily.map(|date| (self.id.to_owned(), date)),
            frame,
            music: self.game.music().map(|tune| (self.id, tune)),
            effects: Vec::new(),
        }
    }
}
