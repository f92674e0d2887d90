//! The words and menus round the picture.

mod banner;
mod closing;
mod hud;
mod tableau;
mod title;

pub use banner::{Banner, Message};
pub use closing::Closing;
pub use hud::draw_play;
pub use title::{Choice, Title};
