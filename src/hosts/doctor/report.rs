//! The doctor's findings and advice, in words.

use std::fmt;
use std::time::Duration;

use ratatui::layout::Size;

use crate::audio::SpeakerStatus;
use crate::gfx::{GlyphSet, Look};
use crate::input::KeyMode;
use crate::settings::Settings;
use crate::term::{ColorDepth, Multiplexer, PixelMouse, Probe};

/// Beyond this round trip, play feels late.
const SLOW_LINK: Duration = Duration::from_millis(150);

#[derive(Clone, Debug)]
pub struct Report {
    pub probe: Probe,
    pub settings: Settings,
    pub size: Size,
    pub sound: SpeakerStatus,
    pub round_trip: Option<Duration>,
    /// Once a release has come: whether any was true, and not made up along with its press.
    pub releases: Option<bool>,
}

impl Report {
    pub fn look(&self) -> Look {
        self.settings.look(self.probe.traits())
    }

    fn offers_releases(&self) -> bool {
        let found = self.probe.findings();
        found.kitty_keys || found.win32_keys || cfg!(windows)
    }

    /// Labels and their values.
    pub fn facts(&self) -> [(&'static str, String); 9] {
        let (found, term) = (self.probe.findings(), self.probe.environment().term());
        let (detected, look) = (self.probe.traits().depth, self.look());
        let name = match (&found.name, term) {
            (Some(name), _) => name.to_string(),
            (None, "") => "unnamed".to_owned(),
            (None, term) => format!("TERM={term}"),
        };
        let cell = found.cell_size.map(|cell| format!(", each {cell} pixels"));
        let chosen = (look.depth != detected).then(|| format!(", set to {}", look.depth));
        let quirks = self.probe.quirks();
        let glyphs = match self.probe.traits().octants {
            _ if quirks.not_utf8 => "not UTF-8",
            _ if quirks.wide_ambiguous => "blocks are too wide",
            true => "octants are built in",
            false => "octants depend on the font",
        };
        let keys = match (self.releases, self.offers_releases()) {
            (Some(true), _) => "presses and releases",
            (Some(false), _) => "presses only; releases are made up",
            (None, true) => "releases offered: press a key",
            (None, false) => "presses only",
        };
        let mouse = if found.mouse_scale().is_some() { "pixel-precise" } else { "whole cells" };
        let frames = if found.synchronized { "synchronised" } else { "not synchronised" };
        let link = self.round_trip.map_or("no answers; frames are not paced".to_owned(), |trip| {
            format!("{} ms round trip", trip.as_millis())
        });
        [
            ("Terminal", name),
            ("Size", format!("{} cells{}", self.size, cell.unwrap_or_default())),
            ("Colour", format!("{detected}{}", chosen.unwrap_or_default())),
            ("Graphics", format!("{} ({glyphs})", look.glyphs)),
            ("Keys", keys.to_owned()),
            ("Mouse", mouse.to_owned()),
            ("Frames", frames.to_owned()),
            ("Link", link),
            ("Sound", self.sound.to_string()),
        ]
    }

    /// The most pressing first. Never empty.
    pub fn advice(&self) -> Vec<&'static str> {
        let (found, quirks, traits) =
            (self.probe.findings(), self.probe.quirks(), self.probe.traits());
        let detected = |depth| traits.depth == depth && self.look().depth == depth;
        let multiplexer = self.probe.multiplexer();
        let in_screen = multiplexer == Some(Multiplexer::Screen);
        let presses_only = !self.releases.unwrap_or(self.offers_releases());
        let tips = [
            (self.size.width < 80 || self.size.height < 22, "Make the window at least 80x22."),
            (
                self.probe.window().is_guessed,
                "The terminal gave no size. Set it with `stty cols 120 rows 40`, or `resize`.",
            ),
            (quirks.not_utf8, "For pixels, set the terminal to UTF-8 (screen: start it with -U)."),
            (
                quirks.wide_ambiguous && !quirks.not_utf8,
                "For pixels, set ambiguous-width characters to narrow.",
            ),
            (
                presses_only && self.settings.keys == KeyMode::Release,
                "Keys will stick, as no releases come: use --keys auto.",
            ),
            (
                self.look().glyphs == GlyphSet::Octant && !traits.octants,
                "If the octant ball is broken, use --graphics half.",
            ),
            (detected(ColorDepth::Mono), "For colour, unset NO_COLOR or use --color 256."),
            (
                quirks.linux_console,
                "The Linux console has few colours and glyphs, and no mouse: \
                 use a terminal window.",
            ),
            (
                detected(ColorDepth::Basic) && !quirks.linux_console,
                "Try --color 256: if the card has 41 shades, keep it.",
            ),
            (
                detected(ColorDepth::Indexed) && in_screen,
                "GNU screen has 256 colours, and 16 unless it starts \
                 under a TERM that ends in -256color.",
            ),
            (
                detected(ColorDepth::Indexed) && !in_screen,
                "Try --color truecolor: if the card looks right, keep it.",
            ),
            (
                matches!(self.sound, SpeakerStatus::Silent(_)) && !self.settings.mute,
                "For sound, run PipeWire or PulseAudio, or install aplay.",
            ),
            (
                presses_only && multiplexer.is_some(),
                "tmux and screen hide key releases; outside them control is tighter.",
            ),
            (
                presses_only && multiplexer.is_none(),
                "Control is tighter in kitty, foot, Ghostty, Alacritty or Windows Terminal.",
            ),
            (
                found.pixel_mouse == PixelMouse::Refused,
                "This terminal's pixels are unreliable, so aim is by cells: \
                 a smaller font makes it finer.",
            ),
            (
                self.round_trip.is_some_and(|trip| trip > SLOW_LINK),
                "The link is slow: try ssh -C, a smaller window or --fps 30.",
            ),
            (
                !found.answers && !cfg!(windows),
                "The terminal answers no questions. If it falls behind, use --fps 30.",
            ),
            (
                in_screen,
                "For a quicker Esc and your screen back on leaving, put `maptimeout 10` and \
                 `altscreen on` in ~/.screenrc. If Esc still waits for the next key, \
                 as in screen 4.9, stop play with `?`.",
            ),
            (
                multiplexer == Some(Multiplexer::Tmux),
                "For a quick Esc, put `set -s escape-time 10` in ~/.tmux.conf.",
            ),
            (
                found.lacks_alternate_screen,
                "Leaving will clear the screen: turn on the terminal's alternate screen.",
            ),
            (
                self.look().glyphs == GlyphSet::Half,
                "If the octant ball is round, --graphics octant gives four times the pixels.",
            ),
            (true, "If the card shows gaps or boxes, try another font or --graphics ascii."),
        ];
        tips.into_iter().filter_map(|(applies, tip)| applies.then_some(tip)).collect()
    }
}

/// As plain text, for a bug report.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.facts().iter().try_for_each(|(label, value)| writeln!(f, "{label:<10}{value}"))?;
        self.advice().iter().try_for_each(|tip| writeln!(f, "- {tip}"))
    }
}
