//! A terminal's answers to our questions.

use ratatui::layout::Size;

use super::lexer::Params;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Where the cursor is, counting from 1.
    Cursor { column: u16 },
    /// The answer to a status request.
    Ready,
    /// The primary device attributes, which nearly every terminal gives.
    Attributes,
    /// The kitty keyboard protocol is spoken.
    KittyKeys,
    /// Whether a private mode can be used.
    Mode { mode: u16, known: bool },
    /// In pixels, and never zero.
    CellSize(Size),
    /// The SGR parameters in force.
    Pen(String),
    /// The terminal's name and version.
    Name(String),
}

impl Reply {
    pub(super) fn from_csi(body: &str, last: u8) -> Option<Self> {
        let private = body.strip_prefix('?');
        let params = Params(private.unwrap_or(body).trim_end_matches('$'));
        match (private.is_some(), last) {
            // With an event type in it, this is F3.
            (false, b'R') if !body.contains(':') => Some(Self::Cursor { column: params.get(1)? }),
            (false, b'n') => Some(Self::Ready),
            (false, b't') if params.get(0) == Some(6) => {
                let size = Size::new(params.get(2)?, params.get(1)?);
                (size.width > 0 && size.height > 0).then_some(Self::CellSize(size))
            }
            (true, b'c') => Some(Self::Attributes),
            (true, b'u') => Some(Self::KittyKeys),
            (true, b'y') => {
                Some(Self::Mode { mode: params.get(0)?, known: matches!(params.get(1)?, 1..=3) })
            }
            _ => None,
        }
    }

    pub(super) fn from_dcs(body: &str) -> Option<Self> {
        let after = |prefix| body.strip_prefix(prefix).map(str::to_owned);
        after("1$r").map(Self::Pen).or_else(|| after(">|").map(Self::Name))
    }
}
