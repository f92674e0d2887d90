//! The line at the foot of a round: what is being played, and the keys.

use crate::games::DrawContext;
use crate::games::defuse::content::Mission;
use crate::games::defuse::controls::{MARK, VIEW};
use crate::games::defuse::rules::{Bomb, Outcome, Phase, Round};
use crate::games::defuse::save::Mode;
use crate::gfx::Paint;
use crate::time::minutes;
use crate::ui::{Surface, bold, bottom_row, hints, span};

pub fn verdict(bomb: &Bomb) -> &'static str {
    match bomb.outcome() {
        Some(Outcome::OutOfTime) => "Out of time",
        Some(Outcome::OutOfAttempts) => "Out of attempts",
        _ => "Bomb defused",
    }
}

pub fn draw(surface: &mut Surface, mode: Mode, round: &Round, ctx: DrawContext) {
    let bomb = round.bomb();
    let (mark, view, digits) = (ctx.key(MARK), ctx.key(VIEW), bomb.profile.range());
    let name = match mode {
        Mode::Quick => "Quick Game".to_owned(),
        Mode::Career { mission, .. } => format!("Mission {mission}"),
        Mode::Practice { .. } => "Practice".to_owned(),
    };
    let (caption, keys): (_, &[_]) = match round.phase() {
        Phase::Intro => {
            let title = mode.mission().map(|number| Mission::numbered(number).title);
            let title = title.as_ref().unwrap_or(&bomb.profile.name);
            (format!("{title}, {}", bomb.site.name()), &[("Enter", "Skip")])
        }
        Phase::Laptop => (
            String::new(),
            &[
                (&digits, "Type"),
                ("Enter", "Try"),
                (&mark, "Rule out"),
                (&view, "View"),
                ("?", "Help"),
                ("Esc", "Pause"),
            ],
        ),
        Phase::Overview => {
            let time = bomb.clock().map(|clock| minutes(clock.shown()) + "  ").unwrap_or_default();
            let caption = format!("{time}Attempts left {}", bomb.attempts_left());
            (caption, &[(&view, "Laptop"), ("Esc", "Pause")])
        }
        Phase::Ending => (verdict(bomb).to_owned(), &[("Enter", "Skip")]),
        Phase::Results => (String::new(), &[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Menu")]),
    };
    let caption = vec![bold(name, Paint::Mint), span(format!("  {caption}"), Paint::White)];
    let area = bottom_row(surface.area());
    surface.bar(area, caption, hints(keys, area.width.saturating_sub(12), surface.device()));
}
