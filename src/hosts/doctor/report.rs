//! The doctor's findings and advice, in words.

use std::fmt;
use std::time::Duration;

use ratatui::layout::Size;

use crate::audio::SpeakerStatus;
use crate::gfx::Look;
use crate::settings::Settings;
use crate::term::{ColorDepth, Probe};

#[derive(Clone, Debug)]
pub struct Report {
    pub probe: Probe,
    pub settings: Settings,
    pub size: Size,
    pub sound: SpeakerStatus,
    pub round_trip: Option<Duration>,
    pub seen_release: bool,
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
        let name = match (found.name.as_deref(), term) {
            (Some(name), _) => name.to_owned(),
            (None, "") => "unnamed".to_owned(),
            (None, term) => format!("TERM={term}"),
        };
        let cell = found.cell_size.map(|cell| format!(", each {cell} pixels"));
        let chosen = (look.depth != detected).then(|| format!(", set to {}", look.depth));
        let blocks = if found.wide_blocks { " (blocks are too wide)" } else { "" };
        let keys = match (self.seen_release, self.offers_releases()) {
            (true, _) => "presses and releases",
            (false, true) => "releases offered: press a key",
            (false, false) => "presses only",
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
            ("Graphics", format!("{}{blocks}", look.glyphs)),
            ("Keys", keys.to_owned()),
            ("Mouse", mouse.to_owned()),
            ("Frames", frames.to_owned()),
            ("Link", link),
            ("Sound", self.sound.to_string()),
        ]
    }

    /// The most pressing first. Never empty.
    pub fn advice(&self) -> Vec<&'static str> {
        let depth = self.probe.traits().depth;
        let detected = |wanted| depth == wanted && self.look().depth == wanted;
        let multiplexed = self.probe.environment().is_multiplexed();
        let presses_only = !self.seen_release && !self.offers_releases();
        let tips = [
            (self.size.width < 80 || self.size.height < 22, "Make the window at least 80x22."),
            (
                self.probe.findings().wide_blocks,
                "Use UTF-8, with ambiguous-width characters narrow.",
            ),
            (detected(ColorDepth::Mono), "For colour, unset NO_COLOR or use --color 256."),
            (detected(ColorDepth::Basic), "Try --color 256: if the card has 41 shades, keep it."),
            (
                detected(ColorDepth::Indexed),
                "Try --color truecolor: if the card looks right, keep it.",
            ),
            (
                matches!(self.sound, SpeakerStatus::Silent(_)) && !self.settings.mute,
                "For sound, run PipeWire or PulseAudio, or install aplay.",
            ),
            (
                presses_only && multiplexed,
                "tmux and screen hide key releases; outside them control is tighter.",
            ),
            (
                presses_only && !multiplexed,
                "Control is tighter in kitty, foot, Ghostty, Alacritty or Windows Terminal.",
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
