//! The screens. Each says where it wants to [`Go`], and `game.rs` takes the player there.

mod cutscene;
mod details;
mod hud;
mod map;
mod new_page;
mod play;
mod results;
mod title;
mod volumes;

pub use cutscene::Cutscene;
pub use map::Map;
pub use new_page::NewPage;
pub use play::Play;
pub use title::Title;
pub use volumes::Volumes;

use glam::IVec2;
use ratatui::layout::Rect;

use crate::games::ArcadeScreen;
use crate::gfx::{Canvas, Look, SpriteScale, Viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Map,
    /// To another level's place on the map.
    Place(u32),
    Level(u32),
    Restart,
    /// Where a level that has ended leads by itself.
    Next,
    /// Straight into the level after the one that has ended.
    Onward,
    /// To the target range, against the clock or without it.
    Range,
    Practice,
    Options,
    /// That of the page on which David stands.
    Story,
    NewPage,
    Ending,
    Arcade(ArcadeScreen),
}

const POSTER: IVec2 = IVec2::new(80, 36);

/// For a picture drawn to suit 80x24, whose pixels double as the window allows.
fn poster(area: Rect, look: Look) -> Viewport {
    Viewport::showing(area, POSTER).refined(look)
}

/// The size of the figures on a poster.
fn figure_scale(canvas: &Canvas) -> SpriteScale {
    SpriteScale::within((canvas.size().as_vec2() / POSTER.as_vec2()).min_element().max(1.0))
}
