//! A terminal's answers to our questions.

use ratatui::layout::Size;

use super::lexer::Params;
use crate::term::name::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalReply {
    /// Where the cursor is, counting from 1.
    Cursor {
        column: u16,
    },
    /// The answer to a status request.
    Ready,
    /// The primary device attributes, which nearly every terminal gives.
    Attributes,
    /// The secondary ones: a model, a version and one more number.
    Model([u32; 3]),
    /// The kitty keyboard protocol is spoken.
    KittyKeys,
    /// Whether a private mode can be used.
    Mode {
        mode: u16,
        known: bool,
    },
    /// In pixels, and never zero.
    CellSize(Size),
    /// All the cells together, in pixels.
    TextArea(Size),
    /// The SGR parameters in force.
    Pen(String),
    Name(Name),
}

impl TerminalReply {
    pub(super) fn from_csi(body: &str, last: u8) -> Option<Self> {
        let rest = body.trim_start_matches(['?', '>']);
        let params = Params(rest.trim_end_matches('$'));
        let size = || {
            Some(Size::new(params.get(2)?, params.get(1)?))
                .filter(|size| size.width > 0 && size.height > 0)
        };
        match (&body[..body.len() - rest.len()], last) {
            // With an event type in it, this is F3.
            ("", b'R') if !body.contains(':') => Some(Self::Cursor { column: params.get(1)? }),
            ("", b'n') => Some(Self::Ready),
            ("", b't') if params.get(0) == Some(4) => size().map(Self::TextArea),
            ("", b't') if params.get(0) == Some(6) => size().map(Self::CellSize),
            (">", b'c') => Some(Self::Model([0, 1, 2].map(|it| params.get(it).unwrap_or(0)))),
            ("?", b'c') => Some(Self::Attributes),
            ("?", b'u') => Some(Self::KittyKeys),
            ("?", b'y') => {
                Some(Self::Mode { mode: params.get(0)?, known: matches!(params.get(1)?, 1..=3) })
            }
            _ => None,
        }
    }

    pub(super) fn from_dcs(body: &str) -> Option<Self> {
        let after = |prefix| body.strip_prefix(prefix).map(str::to_owned);
        after("1$r").map(Self::Pen).or_else(|| after(">|").map(|it| Self::Name(Name::new(&it))))
    }
}
