//! Asks the terminal what it can do. Nothing waits for the answers: each one upgrades the session.

use ratatui::layout::Size;

use super::decoder::TerminalReply;
use super::encoder::{Blocks, Dialect};
use super::environment::Environment;
use super::modes::{ALTERNATE_SCREEN, PIXEL_MOUSE, SYNCHRONIZED_OUTPUT, WIN32_INPUT};
use super::name::{Multiplexer, Name};
use super::quirks::Quirks;
use super::traits::{ColorDepth, Traits};
use super::window::Window;

/// Prints `▀` and asks where the cursor went.
const ASK_WIDTH: &str = "\x1b[H▀\x1b[6n";
/// Again, with two repeats. Before it go eight letters of two bytes, and eight steps back: they
/// cancel out only in UTF-8.
const ASK_REPEAT_AND_UTF8: &str = "\x1b[Hññññññññ\x1b[8D▀\x1b[2b\x1b[6n";
/// Sets a colour that no palette has, and reads it back.
const ASK_TRUECOLOR: &str = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m";
const ASK_MODES: &str = "\x1b[?2026$p\x1b[?1016$p\x1b[?9001$p\x1b[?1049$p";
const ASK_NAME: &str = "\x1b[>q\x1b[>c";
const ASK_TEXT_AREA: &str = "\x1b[14t";
const ASK_CELL_SIZE: &str = "\x1b[16t";
const ASK_KEYBOARD: &str = "\x1b[?u\x1b[c";
/// The reply marks the place in the input where cells give way to pixels.
const START_PIXEL_MOUSE: &str = "\x1b[?1016h\x1b[?1016$p";

/// What the terminal has said of itself so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProbeResults {
    /// Whether it has answered anything at all.
    pub answers: bool,
    pub name: Option<Name>,
    pub truecolor: bool,
    pub utf8: Option<bool>,
    pub wide_blocks: bool,
    pub repeats_glyphs: bool,
    pub synchronized: bool,
    pub kitty_keys: bool,
    pub win32_keys: bool,
    pub lacks_alternate_screen: bool,
    /// One cell, in pixels.
    pub cell_size: Option<Size>,
    text_area: Option<Size>,
    pub pixel_mouse: PixelMouse,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PixelMouse {
    #[default]
    Unknown,
    Offered,
    /// Offered, but the pixels can't be turned into cells.
    Refused,
    Requested,
    On,
}

impl ProbeResults {
    /// The size of a cell, while the mouse is reported in pixels.
    pub fn mouse_scale(&self) -> Option<Size> {
        self.cell_size.filter(|_| self.pixel_mouse == PixelMouse::On)
    }
}

#[derive(Clone, Debug)]
pub struct Probe {
    environment: Environment,
    findings: ProbeResults,
    window: Window,
    cursor_reports_due: u8,
    /// Whether the cell size is the terminal's own word, rather than worked out from the window.
    cell_size_reported: bool,
}

impl Probe {
    pub fn new(environment: Environment) -> Self {
        let findings = ProbeResults::default();
        Self {
            environment,
            findings,
            window: Window::default(),
            cursor_reports_due: 0,
            cell_size_reported: false,
        }
    }

    /// Asks everything. Some terminals print questions as text, so a full redraw must follow.
    pub fn ask(&mut self, out: &mut Vec<u8>) {
        self.cursor_reports_due = 2;
        let color = if self.depth().is_none() { ASK_TRUECOLOR } else { "" };
        // The name and the sizes come before the modes, whose answers are weighed against them.
        let rest = [ASK_NAME, ASK_TEXT_AREA, ASK_CELL_SIZE, ASK_MODES, ASK_KEYBOARD];
        for question in [ASK_WIDTH, ASK_REPEAT_AND_UTF8, color].into_iter().chain(rest) {
            out.extend(question.as_bytes());
        }
    }

    /// Takes in a new window size: the font may differ.
    pub fn resized(&mut self, window: Window, out: &mut Vec<u8>) {
        self.window = window;
        if self.cell_size_reported {
            out.extend(ASK_CELL_SIZE.as_bytes());
        } else if let Some(cell) = window.cell_size() {
            self.findings.cell_size = Some(cell);
        }
    }

    /// Whether the next cursor report answers the probe rather than the pacer.
    pub fn awaits_cursor(&self) -> bool {
        self.cursor_reports_due > 0
    }

    /// Takes in a reply, and writes any request that follows from it.
    pub fn hear(&mut self, reply: TerminalReply, out: &mut Vec<u8>) {
        let found = &mut self.findings;
        found.answers = true;
        match reply {
            TerminalReply::Cursor { column } => {
                match self.cursor_reports_due {
                    2 => found.wide_blocks = column > 2,
                    1 => {
                        found.utf8 = Some(column < 9);
                        found.repeats_glyphs = column == 4 && !found.wide_blocks;
                    }
                    _ => {}
                }
                self.cursor_reports_due = self.cursor_reports_due.saturating_sub(1);
            }
            TerminalReply::Mode { mode: SYNCHRONIZED_OUTPUT, known } => found.synchronized = known,
            TerminalReply::Mode { mode: WIN32_INPUT, known } => found.win32_keys = known,
            TerminalReply::Mode { mode: ALTERNATE_SCREEN, known } => {
                found.lacks_alternate_screen = !known
            }
            TerminalReply::Mode { mode: PIXEL_MOUSE, known: true } => {
                found.pixel_mouse = match found.pixel_mouse {
                    PixelMouse::Requested | PixelMouse::On => PixelMouse::On,
                    _ => PixelMouse::Offered,
                }
            }
            TerminalReply::CellSize(size) => {
                found.cell_size = Some(size);
                self.cell_size_reported = true;
            }
            TerminalReply::TextArea(size) => found.text_area = Some(size),
            TerminalReply::Pen(pen) => found.truecolor = pen.replace(':', ";").contains(";1;2;3"),
            TerminalReply::Name(name) => found.name = Some(name),
            TerminalReply::Model(model) => {
                found.name = found.name.take().or(Name::from_attributes(model))
            }
            TerminalReply::KittyKeys => found.kitty_keys = true,
            TerminalReply::Mode { .. } | TerminalReply::Attributes | TerminalReply::Ready => {}
        }
        if let (PixelMouse::Offered, Some(cell)) = (found.pixel_mouse, found.cell_size) {
            self.findings.pixel_mouse = PixelMouse::Refused;
            if self.trusts_pixels(cell) {
                self.findings.pixel_mouse = PixelMouse::Requested;
                out.extend(START_PIXEL_MOUSE.as_bytes());
            }
        }
    }

    /// A cell size that is rounded, or in other units than the mouse, makes the aim drift.
    fn trusts_pixels(&self, cell: Size) -> bool {
        let is_off_by = |area: Size, cells_off: f32| {
            let sides = [
                (area.width, cell.width, self.window.cells.width),
                (area.height, cell.height, self.window.cells.height),
            ];
            sides.into_iter().any(|(pixels, cell, cells)| {
                pixels > 0
                    && (f32::from(pixels) / f32::from(cell) - f32::from(cells)).abs() > cells_off
            })
        };
        !(self.environment.has_unreliable_pixels()
            || self.is_named("xterm.js")
            || self.is_named("iTerm2")
            || self.findings.text_area.is_some_and(|area| is_off_by(area, 0.5))
            // The window's own figure may count its padding.
            || is_off_by(self.window.pixels, 6.0))
    }

    fn is_named(&self, program: &str) -> bool {
        self.findings.name.as_ref().is_some_and(|name| name.is(program))
    }

    /// Its own word comes before the variables, which may be inherited or, over SSH, missing.
    pub fn multiplexer(&self) -> Option<Multiplexer> {
        self.findings.name.as_ref().and_then(Name::multiplexer).or(self.environment.multiplexer())
    }

    fn depth(&self) -> Option<ColorDepth> {
        let proven = self.findings.truecolor || self.is_named("VTE");
        self.environment.depth(self.multiplexer()).or(proven.then_some(ColorDepth::Truecolor))
    }

    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    pub fn window(&self) -> Window {
        self.window
    }

    pub fn findings(&self) -> &ProbeResults {
        &self.findings
    }

    pub fn traits(&self) -> Traits {
        let Quirks { not_utf8, wide_ambiguous, .. } = self.quirks();
        let narrow_blocks = !not_utf8 && !wide_ambiguous;
        let octants = self.findings.name.as_ref().is_some_and(Name::draws_octants);
        Traits {
            depth: self.depth().unwrap_or(ColorDepth::Indexed),
            narrow_blocks,
            octants: octants && narrow_blocks && self.multiplexer().is_none(),
        }
    }

    pub fn quirks(&self) -> Quirks {
        Quirks {
            not_utf8: !self.findings.utf8.unwrap_or(!self.environment.denies_utf8()),
            wide_ambiguous: self.findings.wide_blocks,
            linux_console: self.environment.is_linux_console(),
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
        if self.is_named("XTerm") || self.environment.takes_blocks_from_font() {
            Blocks::Lower
        } else if self.findings.synchronized && self.multiplexer().is_none() {
            // Terminals new enough to have that mode draw block glyphs themselves.
            Blocks::All
        } else {
            Blocks::Halves
        }
    }
}

#[cfg(test)]
#[path = "../../tests/unit/term/probe.rs"]
mod tests;
