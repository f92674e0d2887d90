//! Widgets that the arcade and its games share. All take keys, mouse and pad.
//!
//! A widget is a description, built afresh for input and for drawing, so drawing only reads.
//! What must last, such as a [`Cursor`], is kept by the screen.

mod actions;
mod button;
mod caption;
mod dialog;
mod key_line;
mod layout;
mod menu;
mod nav;
mod panel;
mod size;
mod surface;
mod table;
mod text;
mod text_field;
mod transport;

pub use actions::{Action, Actions};
pub use button::PushButton;
pub use dialog::Dialog;
pub use key_line::key_line;
pub use layout::{above_hints, between, bottom_row, centred, playfield, row, top_row};
pub use menu::{Cursor, Menu, MenuItem, Reply};
pub use nav::{Nav, Turn};
pub use size::SizeClass;
pub use surface::Surface;
pub use table::{Column, Scroll, Table};
pub use text::{bold, clicked_hint, hints, meter, span, thousands, wrap};
pub use text_field::TextField;
pub use transport::{Seek, Transport, TransportKey};
