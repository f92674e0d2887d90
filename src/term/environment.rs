//! What the player's environment variables say about their terminal.

use super::ColorDepth;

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
    multiplexed: bool,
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
            "TMUX" | "STY" => self.multiplexed |= !value.is_empty(),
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

    /// Whether tmux or screen stands between the arcade and the real terminal.
    pub fn is_multiplexed(&self) -> bool {
        self.multiplexed || self.term.starts_with("tmux") || self.term.starts_with("screen")
    }

    /// Whether block glyphs come from the font, which may not reach the top of the cell.
    pub fn takes_blocks_from_font(&self) -> bool {
        self.xterm || self.program == "Apple_Terminal"
    }

    /// The colour depth, where the variables settle it. `xterm-256color` doesn't: most
    /// truecolor terminals call themselves that.
    pub fn depth(&self) -> Option<ColorDepth> {
        let term = self.term.as_str();
        let names = format!("{term} {}", self.program).to_ascii_lowercase();
        let ends_with_any = |endings: &[&str]| endings.iter().any(|end| term.ends_with(end));
        if self.no_color {
            Some(ColorDepth::Mono)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_follows_no_color_then_colorterm_then_term() {
        let depth = |list: &str| {
            list.split(' ').filter_map(|pair| pair.split_once('=')).collect::<Environment>().depth()
        };
        assert_eq!(depth("NO_COLOR=1 COLORTERM=truecolor"), Some(ColorDepth::Mono));
        assert_eq!(depth("NO_COLOR= COLORTERM=24bit TERM=linux"), Some(ColorDepth::Truecolor));
        assert_eq!(depth("TERM=xterm-kitty"), Some(ColorDepth::Truecolor));
        assert_eq!(depth("TERM=linux"), Some(ColorDepth::Basic));
        assert_eq!(depth("TERM=vt100"), Some(ColorDepth::Mono));
        assert_eq!(depth("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal"), None);
    }
}
