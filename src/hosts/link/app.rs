//! What a link can run: a cabinet, or anything else that fills the screen.

use std::time::Duration;

use crate::input::InputEvent;
use crate::term::{FrameBuffer, Probe};
use crate::time::TICKS_PER_SECOND;

pub trait App {
    fn input(&mut self, event: InputEvent);

    /// More is known about the terminal.
    fn learn(&mut self, probe: &Probe);

    /// The link's round trip has been measured, or has changed by a tick or more.
    fn learn_delay(&mut self, _round_trip: Duration) {}

    /// The player can't have been following: the host stalled, or the link has gone quiet.
    fn interrupt(&mut self) {}

    fn tick(&mut self);

    /// Whether ticks change nothing until the next input, so that most may be skipped.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether [`draw`](Self::draw) might differ from last time.
    fn has_changed(&self) -> bool;

    /// Whether no frame may be drawn just now.
    fn holds_frames(&self) -> bool {
        false
    }

    fn draw(&mut self) -> &FrameBuffer;

    /// Text that the player has asked to copy.
    fn take_clipboard(&mut self) -> Option<String> {
        None
    }

    /// True once for each time that the terminal's bell should ring.
    fn take_bell(&mut self) -> bool {
        false
    }

    fn frames_per_second(&self) -> u32 {
        TICKS_PER_SECOND
    }

    /// The session is being ended from outside: save now.
    fn quit(&mut self) {}

    fn has_quit(&self) -> bool;
}
