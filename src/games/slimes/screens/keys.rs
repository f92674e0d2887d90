//! The line of keys under a level, and what a click on it does. No click on it fires.

use ratatui::layout::Rect;

use super::Go;
use crate::games::slimes::controls::{
    BOULDER, EASE, FIRE, LOOK, LOWER, PULL, RAISE, RESTART, SPLIT,
};
use crate::games::slimes::rules::{Phase, Round};
use crate::games::{ArcadeScreen, DrawContext};
use crate::input::{Control, InputEvent};
use crate::ui::{Surface, clicked_hint};

#[derive(Clone, Copy)]
pub enum KeyAction {
    Press(Control),
    Go(Go),
}

/// Each entry's keys, its words, and what a click on it does.
#[derive(Default)]
pub struct KeyLine(Vec<(String, String, Option<KeyAction>)>);

impl KeyLine {
    /// A ranked try offers no restart and no boulder.
    pub fn of(round: &Round, is_ranked: bool, ctx: DrawContext) -> Self {
        let pair = |controls: [Control; 2]| controls.map(|control| ctx.key(control)).concat();
        let shown = |keys: String, words: &str| (keys, words.to_owned(), None);
        let press = |control, words: &str| {
            (ctx.key(control), words.to_owned(), Some(KeyAction::Press(control)))
        };
        let (angle, power, fire) = (pair([RAISE, LOWER]), pair([PULL, EASE]), ctx.key(FIRE));
        let mut entries = match (round.phase(), round.pull()) {
            // The result has a line of its own.
            (Phase::Won | Phase::Lost, _) if !round.tempo().is_slow() => {
                return Self::default();
            }
            (Phase::Intro | Phase::Interval | Phase::Won | Phase::Lost, _) => Vec::new(),
            (_, Some(pull)) => vec![
                shown(angle, &format!("Angle {:2.0}", pull.angle().to_degrees())),
                shown(power, &format!("Power {:3.0}%", pull.power() * 100.0)),
                shown(format!("Let go/{fire}"), "Fire"),
            ],
            _ if round.splittable().is_some() => {
                let keys = format!("{}/Click", ctx.key(SPLIT));
                vec![
                    (keys, "Split".into(), Some(KeyAction::Press(SPLIT))),
                    press(RESTART, "Restart"),
                ]
            }
            _ => vec![
                shown(format!("Drag/{angle}{power}"), "Aim"),
                shown(fire, "Fire"),
                press(RESTART, "Restart"),
                if round.level().is_wide() {
                    press(LOOK, "Look")
                } else {
                    press(BOULDER, "Lindsay")
                },
            ],
        };
        entries.retain(|(_, words, _)| !is_ranked || words != "Restart" && words != "Lindsay");
        for (key, words, screen) in
            [("?", "Help", ArcadeScreen::Help), ("Esc", "Pause", ArcadeScreen::Pause)]
        {
            entries.push((key.into(), words.into(), Some(KeyAction::Go(Go::Arcade(screen)))));
        }
        Self(entries)
    }

    pub fn clicked(&self, screen: Rect, event: &InputEvent) -> Option<KeyAction> {
        self.0.get(clicked_hint(&self.pairs(), screen, event)?)?.2
    }

    pub fn draw(&self, surface: &mut Surface) {
        if !self.0.is_empty() {
            surface.hints(&self.pairs());
        }
    }

    fn pairs(&self) -> Vec<(&str, &str)> {
        self.0.iter().map(|(keys, words, _)| (keys.as_str(), words.as_str())).collect()
    }
}
