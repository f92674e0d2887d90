//! Golden frames: their text, insta's files of them, and what differs between two.

mod difference;
mod files;
mod read;
mod write;

pub use difference::Difference;
pub use files::{GoldenFiles, GoldenMismatch};
pub use write::FrameText;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// Hides what `area` shows, so that it may change.
pub fn mask(frame: &mut Buffer, area: Rect) {
    for at in area.intersection(frame.area).positions() {
        frame[at].reset();
        frame[at].set_char('/');
    }
}
