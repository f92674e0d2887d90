//! Drives the arcade from Rust, with no terminal, for tests and golden frames.
//!
//! The same [`Setup`] and steps always give the same frames. Steps are the lines of a script, as
//! `glyphcade script --help` lists them.
//!
//! ```
//! use glyphcade::testing::Setup;
//!
//! let mut arcade = Setup::game("slimes").level(1).effects(false).start()?;
//! arcade.run("until aiming \n press enter \n until flying")?;
//! assert_eq!(arcade.state()["ammo_used"], 1);
//! assert!(arcade.frame().contains("SCORE"));
//! # Ok::<(), glyphcade::testing::Error>(())
//! ```
//!
//! A recording made with `glyphcade --record bug.play` becomes a golden test like this:
//!
//! ```no_run
//! let mut arcade = glyphcade::testing::Setup::new().play_file("tests/bug.play")?;
//! glyphcade::assert_frame!(arcade.frame());
//! # Ok::<(), glyphcade::testing::Error>(())
//! ```

mod arcade;
mod frame;
mod golden;
mod setup;

use std::fmt;

pub use arcade::Arcade;
pub use frame::Frame;
#[doc(hidden)]
pub use golden::{explaining, insta};
pub use setup::Setup;

pub use crate::assert_frame;
pub use crate::gfx::Graphics;
pub use crate::input::KeyMode;
pub use crate::settings::ColorMode;

/// A bad choice, a step that can't be read, or a failed expectation with the screen that failed it.
pub struct Error(String);

impl Error {
    fn of(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same as `Display`, so that `unwrap` shows the screen as it looked.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
