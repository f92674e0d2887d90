//! A terminal's name and version as it reports them, and what follows from them.

use std::fmt;

use strum::Display;

/// The first version of each terminal that draws octants itself. VTE reports 0.78.0 as 7800.
const OCTANTS_SINCE: [(&str, [u32; 3]); 4] =
    [("kitty", [0, 40, 0]), ("ghostty", [1, 1, 1]), ("foot", [1, 20, 0]), ("VTE", [7800, 0, 0])];

/// What may stand between the arcade and the real terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Multiplexer {
    Tmux,
    Screen,
}

/// Such as `kitty(0.40.1)` or `tmux 3.3a`. It holds only printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// From the answer to XTVERSION.
    pub fn new(text: &str) -> Self {
        Self(text.chars().filter(|c| matches!(c, ' '..='~')).take(64).collect())
    }

    /// From the secondary device attributes, for the terminals that these give away.
    pub fn from_attributes(attributes: [u32; 3]) -> Option<Self> {
        Some(Self(match attributes {
            [61 | 65, version, 1] if version >= 3600 => format!("VTE({version})"),
            [83, ..] => "screen".into(),
            [84, ..] => "tmux".into(),
            [0, 276, 0] => "xterm.js".into(),
            _ => return None,
        }))
    }

    fn program_and_version(&self) -> (&str, &str) {
        self.0.split_once(['(', ' ']).unwrap_or((&self.0, ""))
    }

    pub fn is(&self, program: &str) -> bool {
        self.program_and_version().0.eq_ignore_ascii_case(program)
    }

    pub fn multiplexer(&self) -> Option<Multiplexer> {
        [Multiplexer::Tmux, Multiplexer::Screen].into_iter().find(|it| self.is(&it.to_string()))
    }

    pub fn draws_octants(&self) -> bool {
        let numbers = self.program_and_version().1.split(|c: char| !c.is_ascii_digit());
        let mut numbers = numbers.map_while(|number| number.parse().ok()).fuse();
        let version = [0; 3].map(|zero| numbers.next().unwrap_or(zero));
        OCTANTS_SINCE.iter().any(|&(program, since)| self.is(program) && version >= since)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
