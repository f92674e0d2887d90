//! Asks the terminal what it can do. Nothing waits for the answers: each one upgrades the session.

use ratatui::layout::Size;

use super::modes::{PIXEL_MOUSE, SYNCHRONIZED_OUTPUT, WIN32_INPUT};
use super::{Blocks, ColorDepth, Dialect, Environment, Reply, Traits, name};

/// Prints `▀` and asks where the cursor went, then again after repeating another one twice.
const ASK_GLYPHS: &str = "\x1b[H▀\x1b[6n\x1b[H▀\x1b[2b\x1b[6n";
/// Sets a colour that no palette has, and reads it back.
const ASK_TRUECOLOR: &str = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m";
const ASK_MODES: &str = "\x1b[?2026$p\x1b[?1016$p\x1b[?9001$p";
const ASK_NAME: &str = "\x1b[>q";
const ASK_CELL_SIZE: &str = "\x1b[16t";
const ASK_KEYBOARD: &str = "\x1b[?u\x1b[c";
/// The reply marks the place in the input where cells give way to pixels.
const START_PIXEL_MOUSE: &str = "\x1b[?1016h\x1b[?1016$p";

/// What the terminal has said of itself so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// Whether it has answered anything at all.
    pub answers: bool,
    pub name: Option<String>,
    pub truecolor: bool,
    pub wide_blocks: bool,
    pub repeats_glyphs: bool,
    pub synchronized: bool,
    pub kitty_keys: bool,
    pub win32_keys: bool,
    /// One cell, in pixels.
    pub cell_size: Option<Size>,
    pixel_mouse: PixelMouse,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum PixelMouse {
    #[default]
    Unknown,
    Offered,
    Requested,
    On,
}

impl Findings {
    /// The size of a cell, while the mouse is reported in pixels.
    pub fn mouse_scale(&self) -> Option<Size> {
        self.cell_size.filter(|_| self.pixel_mouse == PixelMouse::On)
    }
}

#[derive(Clone, Debug)]
pub struct Probe {
    environment: Environment,
    findings: Findings,
    cursor_reports_due: u8,
    /// Whether the cell size is the terminal's own word, rather than worked out from the window.
    cell_size_reported: bool,
}

impl Probe {
    pub fn new(environment: Environment) -> Self {
        let findings = Findings::default();
        Self { environment, findings, cursor_reports_due: 0, cell_size_reported: false }
    }

    /// Asks everything. Some terminals print questions as text, so a full redraw must follow.
    pub fn ask(&mut self, out: &mut Vec<u8>) {
        self.cursor_reports_due = 2;
        self.findings.pixel_mouse = PixelMouse::Unknown;
        let color = if self.environment.depth().is_none() { ASK_TRUECOLOR } else { "" };
        for question in [ASK_GLYPHS, color, ASK_MODES, ASK_NAME, ASK_CELL_SIZE, ASK_KEYBOARD] {
            out.extend(question.as_bytes());
        }
    }

    /// Takes in a new window size, in cells and in pixels (zero if unknown): the font may differ.
    pub fn resized(&mut self, cells: Size, pixels: Size, out: &mut Vec<u8>) {
        if self.cell_size_reported {
            out.extend(ASK_CELL_SIZE.as_bytes());
        } else if let Some(cell) = cell_size(cells, pixels) {
            self.findings.cell_size = Some(cell);
        }
    }

    /// Whether the next cursor report answers the probe rather than the pacer.
    pub fn awaits_cursor(&self) -> bool {
        self.cursor_reports_due > 0
    }

    /// Takes in a reply, and writes any request that follows from it.
    pub fn hear(&mut self, reply: Reply, out: &mut Vec<u8>) {
        let found = &mut self.findings;
        found.answers = true;
        match reply {
            Reply::Cursor { column } => {
                match self.cursor_reports_due {
                    // Two columns under CJK settings; three where each byte is a character.
                    2 => found.wide_blocks = matches!(column, 3 | 4),
                    1 => found.repeats_glyphs = column == 4 && !found.wide_blocks,
                    _ => {}
                }
                self.cursor_reports_due = self.cursor_reports_due.saturating_sub(1);
            }
            Reply::Mode { mode: SYNCHRONIZED_OUTPUT, known } => found.synchronized = known,
            Reply::Mode { mode: WIN32_INPUT, known } => found.win32_keys = known,
            Reply::Mode { mode: PIXEL_MOUSE, known: true } => {
                found.pixel_mouse = match found.pixel_mouse {
                    PixelMouse::Unknown | PixelMouse::Offered => PixelMouse::Offered,
                    PixelMouse::Requested | PixelMouse::On => PixelMouse::On,
                }
            }
            Reply::CellSize(size) => {
                found.cell_size = Some(size);
                self.cell_size_reported = true;
            }
            Reply::Pen(pen) => found.truecolor = pen.replace(':', ";").contains(";1;2;3"),
            Reply::Name(name) => found.name = Some(name),
            Reply::KittyKeys => found.kitty_keys = true,
            Reply::Mode { .. } | Reply::Attributes | Reply::Ready => {}
        }
        if found.pixel_mouse == PixelMouse::Offered && found.cell_size.is_some() {
            found.pixel_mouse = PixelMouse::Requested;
            out.extend(START_PIXEL_MOUSE.as_bytes());
        }
    }

    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn traits(&self) -> Traits {
        let probed =
            if self.findings.truecolor { ColorDepth::Truecolor } else { ColorDepth::Indexed };
        Traits {
            depth: self.environment.depth().unwrap_or(probed),
            narrow_blocks: !self.findings.wide_blocks,
            octants: self.findings.name.as_deref().is_some_and(name::draws_octants)
                && !self.environment.is_multiplexed()
                && !self.findings.wide_blocks,
        }
    }

    pub fn dialect(&self) -> Dialect {
        Dialect {
            synchronized: self.findings.synchronized,
            blocks: self.blocks(),
            repeat: self.findings.repeats_glyphs,
            ..Dialect::default()
        }
    }

    fn blocks(&self) -> Blocks {
        let is_xterm = self.findings.name.as_ref().is_some_and(|name| name.starts_with("XTerm"));
        if is_xterm || self.environment.takes_blocks_from_font() {
            Blocks::Lower
        } else if self.findings.synchronized && !self.environment.is_multiplexed() {
            // Terminals new enough to have that mode draw block glyphs themselves.
            Blocks::All
        } else {
            Blocks::Halves
        }
    }
}

/// Padding round the grid would skew the result, so only an exact fit counts.
fn cell_size(cells: Size, pixels: Size) -> Option<Size> {
    let exactly = |pixels: u16, cells: u16| {
        pixels.checked_div(cells).filter(|&each| each > 0 && each * cells == pixels)
    };
    Some(Size::new(exactly(pixels.width, cells.width)?, exactly(pixels.height, cells.height)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PIXELS_KNOWN: Reply = Reply::Mode { mode: PIXEL_MOUSE, known: true };

    /// The probe after these replies, and what it wrote in answer to them.
    fn after(replies: impl IntoIterator<Item = Reply>) -> (Probe, Vec<u8>) {
        let mut probe = Probe::new(Environment::default());
        probe.ask(&mut Vec::new());
        let mut out = Vec::new();
        replies.into_iter().for_each(|reply| probe.hear(reply, &mut out));
        (probe, out)
    }

    #[test]
    fn a_silent_terminal_gets_256_colours_and_the_plainest_dialect() {
        let (probe, _) = after([]);
        assert_eq!(probe.traits(), Traits { depth: ColorDepth::Indexed, ..Traits::default() });
        assert_eq!(probe.dialect(), Dialect::default());
    }

    #[test]
    fn truecolor_needs_the_very_colour_back() {
        let depth = |pen: &str| after([Reply::Pen(pen.into())]).0.traits().depth;
        assert_eq!(depth("0;48:2::1:2:3m"), ColorDepth::Truecolor);
        assert_eq!(depth("48;2;1;2;3m"), ColorDepth::Truecolor);
        assert_eq!(depth("0;48;5;16m"), ColorDepth::Indexed);
    }

    #[test]
    fn the_cursor_shows_how_wide_blocks_are_and_whether_they_repeat() {
        let found = |columns: [u16; 2]| {
            let (probe, _) = after(columns.map(|column| Reply::Cursor { column }));
            (probe.traits().narrow_blocks, probe.dialect().repeat)
        };
        assert_eq!(found([2, 2]), (true, false));
        assert_eq!(found([2, 4]), (true, true));
        assert_eq!(found([3, 7]), (false, false));
    }

    #[test]
    fn the_pixel_mouse_needs_the_mode_the_cell_size_and_a_confirmation() {
        let cell = Size::new(9, 18);
        assert_eq!(after([PIXELS_KNOWN]).1, b"");
        assert_eq!(after([Reply::CellSize(cell)]).1, b"");
        let (mut probe, mut out) = after([PIXELS_KNOWN, Reply::CellSize(cell)]);
        assert_eq!((&out[..], probe.findings().mouse_scale()), (START_PIXEL_MOUSE.as_ref(), None));
        probe.hear(PIXELS_KNOWN, &mut out);
        assert_eq!(probe.findings().mouse_scale(), Some(cell));
    }

    #[test]
    fn a_padded_window_does_not_give_a_cell_size() {
        let cells = Size::new(80, 24);
        assert_eq!(cell_size(cells, Size::new(720, 432)), Some(Size::new(9, 18)));
        assert_eq!(cell_size(cells, Size::new(724, 436)), None);
        assert_eq!(cell_size(Size::ZERO, Size::ZERO), None);
    }
}
