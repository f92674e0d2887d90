//! A running arcade under a test's control.

use super::{Error, Frame};
use crate::data::Source;
use crate::hosts::script::Session;
use crate::script::Script;

/// One player's arcade. Time passes only in `wait` and `until` steps.
pub struct Arcade {
    session: Session,
}

impl Arcade {
    pub(super) fn new(session: Session) -> Self {
        Self { session }
    }

    /// Runs one step, or several on lines of their own, and gives back what `screen` and `state` printed.
    ///
    /// ```
    /// let mut arcade = glyphcade::testing::Setup::new().start()?;
    /// arcade.run("press o \n wait 1 \n expect Music volume")?;
    /// assert!(arcade.run("expect Treble").is_err());
    /// # Ok::<(), glyphcade::testing::Error>(())
    /// ```
    pub fn run(&mut self, steps: impl AsRef<str>) -> Result<String, Error> {
        let Script { name, steps } =
            Script::parse(&Source::new("steps", steps)).map_err(Error::of)?;
        let mut printed = Vec::new();
        self.session.run(&name, steps.into_iter().map(Ok), &mut printed).map_err(Error::of)?;
        Ok(String::from_utf8_lossy(&printed).into_owned())
    }

    /// The state, as the `state` step prints it: `sounds` holds the cues since it was last read.
    pub fn state(&mut self) -> serde_json::Value {
        self.session.take_state()
    }

    /// The screen as it is now.
    pub fn frame(&mut self) -> Frame {
        Frame::new(self.session.cabinet().draw().to_buffer())
    }

    /// Whether the player has quit. Later checks fail, and other steps do nothing.
    pub fn has_quit(&mut self) -> bool {
        self.session.cabinet().has_quit()
    }

    /// Quits as Ctrl-C does, so that a data folder gets all that there is to save. It is an
    /// error if any of that can't be written.
    pub fn quit(self) -> Result<(), Error> {
        self.session.finish().map_err(Error::of)
    }
}
