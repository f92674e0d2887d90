//! The screens. Each says how it is to be left, and `game.rs` decides where that leads.

mod cutscene;
mod hud;
mod map;
mod new_page;
mod options;
mod play;
mod results;
mod title;

pub use cutscene::Cutscene;
pub use map::Map;
pub use new_page::NewPage;
pub use options::Options;
pub use play::Play;
pub use title::Title;

use glam::IVec2;
use ratatui::layout::Rect;

use super::save::Win;
use crate::gfx::Viewport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    /// The screen has run its course, or was skipped.
    Done,
    /// Make this level current.
    GoTo(u32),
    Play(u32),
    Options,
    Story,
    Restart,
    /// A win that counts; the screen stays until it is done.
    Won(Win),
}

/// For a picture drawn to suit 80x24, whose pixels double as the window allows.
fn poster(area: Rect) -> Viewport {
    Viewport::showing(area, IVec2::new(80, 36))
}
