//! What the player's environment variables say about their terminal.

use super::name::Multiplexer;
use super::traits::ColorDepth;

/// Parts of `TERM` or `TERM_PROGRAM` that only truecolor terminals use.
const TRUECOLOR_NAMES: [&str; 11] = [
    "direct",
    "truecolor",
    "24bit",
    "kitty",
    "alacritty",
    "wezterm",
    "foot",
    "ghostty",
    "contour",
    "iterm",
    "vscode",
];

/// The variables that matter, from the local process or from an SSH client.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    term: String,
    program: String,
    truecolor: bool,
    no_color: bool,
    tmux: bool,
    screen: bool,
    /// `LC_ALL`, `LC_CTYPE` and `LANG`: the first that is set counts.
    locales: [String; 3],
    xterm: bool,
}

impl Environment {
    /// Takes in one variable. Those that don't matter are dropped, so any number may be offered.
    pub fn set(&mut self, name: &str, value: &str) {
        let tidy = || value.chars().filter(char::is_ascii_graphic).take(64).collect::<String>();
        match name {
            "TERM" => self.term = tidy(),
            "TERM_PROGRAM" => self.program = tidy(),
            "COLORTERM" => self.truecolor |= matches!(value, "truecolor" | "24bit"),
            "WT_SESSION" => self.truecolor = true,
            "NO_COLOR" => self.no_color = !value.is_empty(),
            "XTERM_VERSION" => self.xterm = true,
            "TMUX" => self.tmux = !value.is_empty(),
            "STY" => self.screen = !value.is_empty(),
            "LC_TERMINAL" if self.program.is_empty() => self.program = tidy(),
            "LC_ALL" => self.locales[0] = tidy(),
            "LC_CTYPE" => self.locales[1] = tidy(),
            "LANG" => self.locales[2] = tidy(),
            _ => {}
        }
    }

    pub fn term(&self) -> &str {
        &self.term
    }

    /// Whether the terminal can't even move its cursor.
    pub fn is_dumb(&self) -> bool {
        self.term == "dumb"
    }

    /// tmux may call itself `screen` too.
    pub fn multiplexer(&self) -> Option<Multiplexer> {
        if self.term.starts_with("tmux") || self.tmux && !self.screen {
            Some(Multiplexer::Tmux)
        } else {
            (self.screen || self.term.starts_with("screen")).then_some(Multiplexer::Screen)
        }
    }

    pub fn is_linux_console(&self) -> bool {
        self.term.starts_with("linux")
    }

    /// Whether the locale names an encoding other than UTF-8. `C` names none.
    pub fn denies_utf8(&self) -> bool {
        let locale = self.locales.iter().find(|locale| !locale.is_empty());
        let encoding = locale.and_then(|locale| locale.split_once('.')).map(|(_, it)| it);
        encoding.is_some_and(|it| !it.to_ascii_lowercase().starts_with("utf"))
    }

    /// Whether it is VS Code or iTerm2, whose cell size and pixel mouse may disagree.
    pub fn has_unreliable_pixels(&self) -> bool {
        self.program == "vscode" || self.program.starts_with("iTerm")
    }

    /// Whether block glyphs come from the font, which may not reach the top of the cell.
    pub fn takes_blocks_from_font(&self) -> bool {
        self.xterm || self.program == "Apple_Terminal"
    }

    /// The colour depth, where the variables settle it. `xterm-256color` doesn't: most
    /// truecolor terminals call themselves that.
    pub fn depth(&self, multiplexer: Option<Multiplexer>) -> Option<ColorDepth> {
        let term = self.term.as_str();
        let names = format!("{term} {}", self.program).to_ascii_lowercase();
        let ends_with_any = |endings: &[&str]| endings.iter().any(|end| term.ends_with(end));
        if self.no_color {
            Some(ColorDepth::Mono)
        } else if multiplexer == Some(Multiplexer::Screen) {
            // The other variables are the outer terminal's, and screen makes a jumble of truecolor.
            Some(ColorDepth::Indexed)
        } else if self.truecolor || TRUECOLOR_NAMES.iter().any(|name| names.contains(name)) {
            Some(ColorDepth::Truecolor)
        } else if matches!(term, "vt100" | "vt102" | "vt220") || ends_with_any(&["-mono", "-m"]) {
            Some(ColorDepth::Mono)
        } else if matches!(term, "linux" | "ansi" | "cygwin")
            || ends_with_any(&["-16color", "-8color", "-color"])
        {
            Some(ColorDepth::Basic)
        } else {
            None
        }
    }
}

impl<N: AsRef<str>, V: AsRef<str>> FromIterator<(N, V)> for Environment {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(variables: I) -> Self {
        let mut environment = Self::default();
        for (name, value) in variables {
            environment.set(name.as_ref(), value.as_ref());
        }
        environment
    }
}
