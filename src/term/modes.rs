//! The terminal modes that the arcade runs in, and the way back out of them.

pub const ALTERNATE_SCREEN: u16 = 1049;

/// Reports the mouse in pixels. The probe turns it on where it is safe.
pub const PIXEL_MOUSE: u16 = 1016;

/// Holds painting back until a whole frame has arrived.
pub const SYNCHRONIZED_OUTPUT: u16 = 2026;

/// Sends key events as the Windows console has them, releases included.
pub const WIN32_INPUT: u16 = 9001;

/// The alternate screen, no cursor, no autowrap.
pub const SCREEN_ON: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";

/// Also undoes whatever half a frame may have left set, and clears the screen for a terminal
/// that has no other to go back to.
pub const SCREEN_OFF: &str = "\x1b[?2026l\x1b[r\x1b[m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l";

/// Undoes what another program's output may have left set: a scroll region, origin or insert mode,
/// another character set, the cursor, autowrap.
pub const SCREEN_AGAIN: &str = "\x1b[r\x1b[?6l\x1b[4l\x1b(B\x0f\x1b[?25l\x1b[?7l";

/// Key releases (kitty and Windows), all mouse motion in SGR form, focus and bracketed paste.
/// Each screen has its own kitty flags, so this follows [`SCREEN_ON`].
pub const INPUT_ON: &str =
    "\x1b[>31u\x1b[?9001h\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?1004h\x1b[?2004h";

/// Comes before [`SCREEN_OFF`].
pub const INPUT_OFF: &str = "\x1b[?2004l\x1b[?1004l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?1016l\
                             \x1b[?1006l\x1b[?9001l\x1b[<u";

/// Asks for [`TerminalReply::Ready`](super::Reply::Ready), which follows all earlier input and replies.
pub const FENCE: &str = "\x1b[5n";
