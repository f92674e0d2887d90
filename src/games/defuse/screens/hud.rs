//! The line at the foot of a round: what is being played, and the keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::DrawContext;
use crate::games::defuse::content::Mission;
use crate::games::defuse::controls::{KeypadKey, MARK, NOTE, PIN, TOOL, VIEW};
use crate::games::defuse::rules::{Bomb, Outcome, Phase, Round};
use crate::games::defuse::save::BombPurpose;
use crate::gfx::Paint;
use crate::time::minutes;
use crate::ui::{Surface, bold, bottom_row, hints, key_line, span};

pub fn verdict(bomb: &Bomb) -> &'static str {
    match bomb.outcome() {
        Some(Outcome::OutOfTime) => "Out of time",
        Some(Outcome::OutOfAttempts) => "Out of attempts",
        _ => "Bomb defused",
    }
}

/// The keys that press one of the keypad's.
fn laptop_keys(bomb: &Bomb, ctx: DrawContext) -> Vec<(String, &'static str, KeypadKey)> {
    let tool = bomb.tool_in_hand().map(|_| (ctx.key(TOOL), "Tool", KeypadKey::Tool));
    let always = [
        ("Enter".to_owned(), "Try", KeypadKey::Enter),
        (ctx.key(MARK), "Rule out", KeypadKey::Mark),
        (ctx.key(NOTE), "Note", KeypadKey::Note),
        (ctx.key(PIN), "Pin", KeypadKey::Pin),
    ];
    always.into_iter().chain(tool).chain([(ctx.key(VIEW), "View", KeypadKey::View)]).collect()
}

fn laptop_line(name: &str, bomb: &Bomb, ctx: DrawContext) -> Line<'static> {
    let (keys, digits) = (laptop_keys(bomb, ctx), bomb.profile.range());
    let mut pairs = vec![(digits.as_str(), "Type"), ("←→", "Caret")];
    pairs.extend(keys.iter().map(|(key, action, _)| (key.as_str(), *action)));
    pairs.push(("Esc", "Pause"));
    let width = ctx.area().width.saturating_sub(name.len() as u16 + 4);
    key_line(&pairs, &["Type", "Caret", "View"], width, ctx.device())
}

/// Where each entry of the laptop's line of keys can be clicked.
pub fn targets(name: String, bomb: &Bomb, ctx: DrawContext) -> Vec<(Rect, KeypadKey)> {
    let (line, keys, row) =
        (laptop_line(&name, bomb, ctx), laptop_keys(bomb, ctx), bottom_row(ctx.area()));
    let mut x = row.right().saturating_sub(line.width() as u16 + 1);
    let target = |pair: &[Span]| {
        let width = pair.iter().map(Span::width).sum::<usize>() as u16;
        x += width;
        let label = pair.last()?.content.trim();
        let &(.., key) = keys.iter().find(|(_, action, _)| *action == label)?;
        Some((Rect { x: x - width, width, ..row }, key))
    };
    line.spans.chunks(2).filter_map(target).collect()
}

pub fn draw(
    surface: &mut Surface,
    name: String,
    mode: BombPurpose,
    round: &Round,
    ctx: DrawContext,
) {
    let (bomb, view, area) = (round.bomb(), ctx.key(VIEW), bottom_row(surface.area()));
    let (caption, keys): (_, &[_]) = match round.phase() {
        Phase::Intro => {
            let title = mode.mission().map(|number| Mission::numbered(number).title);
            let title = title.as_ref().unwrap_or(&bomb.profile.name);
            (format!("{title}, {}", bomb.site.name()), &[("Enter", "Skip")])
        }
        Phase::Laptop => {
            let keys = laptop_line(&name, bomb, ctx);
            return surface.bar(area, bold(name, Paint::Mint), keys);
        }
        Phase::Interlude => (bomb.profile.twists.names(), &[("Enter", "Skip")]),
        Phase::Overview => {
            let time = bomb.clock().map(|clock| minutes(clock.shown()) + "  ").unwrap_or_default();
            let caption = format!("{time}Attempts left {}", bomb.attempts_left());
            (caption, &[(&view, "Laptop"), ("Esc", "Pause")])
        }
        Phase::Ending => (verdict(bomb).to_owned(), &[("Enter", "Skip")]),
        Phase::Results => (String::new(), &[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back")]),
    };
    let caption = vec![bold(name, Paint::Mint), span(format!("  {caption}"), Paint::White)];
    surface.bar(area, caption, hints(keys, area.width.saturating_sub(12), surface.device()));
}
