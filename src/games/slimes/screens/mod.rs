//! The words and menus round the picture.

mod closing;
mod cover;
mod hud;
mod play;
mod results;
mod title;

pub use closing::Closing;
pub use hud::draw_play;
pub use play::Play;
pub use results::{Banner, Message};
pub use title::{Choice, Title};
