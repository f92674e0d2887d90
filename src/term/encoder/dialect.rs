//! What the encoder may assume of a terminal.

/// Which block glyphs look right. The more there are, the less often the pen must change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blocks {
    /// Only `▄`: these terminals leave a line of background above `▀`.
    Lower,
    #[default]
    Halves,
    /// `█` too, which fills its cell with no gap.
    All,
}

/// What the terminal understands beyond a VT102 with colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// Mode 2026: a frame shows all at once.
    pub synchronized: bool,
    pub blocks: Blocks,
    /// REP repeats any glyph.
    pub repeat: bool,
    /// The window is wider than the buffer, so a row must not be pushed over the buffer's edge.
    pub margin: bool,
}
