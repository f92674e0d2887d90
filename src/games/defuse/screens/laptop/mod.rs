//! Draws the laptop's screen.

pub mod history;
mod keypad;
mod large_history;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use crate::games::defuse::controls::{Controls, Keypad, Targets};
use crate::games::defuse::rules::{Bomb, Danger, Mark};
use crate::games::defuse::view::View;
use crate::gfx::{Font, Paint};
use crate::time::minutes;
use crate::ui::{Surface, between, bold, row, span, top_row};

const LEAST_COLUMNS: u16 = 42;
/// From this width on, the keys are wide.
const WIDE: u16 = 60;
/// From this size on, the keys are large and the entry is in pixels.
const ROOMY: Size = Size::new(76, 28);

/// Where things lie on the laptop's screen.
pub struct Laptop {
    screen: Rect,
    history: Rect,
    message: Rect,
    entry: Rect,
    legend: Rect,
    keypad: Keypad,
}

impl Laptop {
    /// How wide a screen this bomb needs.
    pub fn columns(bomb: &Bomb) -> u16 {
        (history::width(bomb.profile.digits) + 2).max(LEAST_COLUMNS)
    }

    pub fn new(screen: Rect) -> Self {
        let roomy = screen.width >= ROOMY.width && screen.height >= ROOMY.height;
        let inner = screen.inner(Margin::new(1, 0));
        let inner =
            Rect { height: inner.height.saturating_sub((screen.height > 17).into()), ..inner };
        let key = Size::new(if screen.width >= WIDE { 5 } else { 3 }, if roomy { 3 } else { 1 });
        let keypad = Keypad::new(inner, key);
        let pad = keypad.area;
        let message = Rect { y: pad.y.saturating_sub(1 + u16::from(roomy)), height: 1, ..inner };
        let top = inner.y + 1 + u16::from(screen.height > 19);
        let history = Rect { y: top, height: message.y.saturating_sub(top), ..inner };
        let width = pad.x.saturating_sub(inner.x + 1);
        let entry = Rect::new(inner.x, pad.y, width, if roomy { 7 } else { 3 });
        let rows = if roomy { 4 } else { 2 };
        let legend = Rect::new(inner.x + 1, pad.bottom() - rows, width.saturating_sub(1), rows);
        Self { screen, history, message, entry, legend, keypad }
    }

    pub fn targets(self, bomb: &Bomb) -> Targets {
        Targets {
            hidden_guesses: history::overflow(bomb, self.history.height),
            keypad: self.keypad,
        }
    }

    pub fn draw(&self, surface: &mut Surface, bomb: &Bomb, controls: &Controls, view: &View) {
        surface.fill(self.screen, Paint::Ink);
        draw_status(surface, top_row(self.screen), bomb);
        match large_history::places(self.history, bomb, surface.look().glyphs) {
            Some(places) => large_history::draw(surface, &places, bomb),
            None => history::draw(surface, self.history, bomb, controls.scrolled_back),
        }

        surface.text(self.message, span("─".repeat(self.message.width.into()), Paint::Dusk));
        if let Some((text, paint)) = message(bomb, controls, view) {
            surface.centred_text(self.message, bold(format!(" {text} "), paint));
        }
        draw_entry(surface, self.entry, bomb);
        surface.lines(self.legend, legend(bomb, self.legend));
        keypad::draw(surface, &self.keypad, bomb, controls);
    }
}

/// What the markers mean; and where there is room, the rest of this bomb's rules.
fn legend(bomb: &Bomb, area: Rect) -> Vec<Line<'static>> {
    let (profile, is_wide) = (&bomb.profile, area.height > 2);
    let words = match is_wide {
        true => [" a right digit in its place", " a right digit, but misplaced"],
        false => [" in place", " misplaced"],
    };
    let markers = [Mark::Exact, Mark::Misplaced].into_iter().zip(words);
    let markers =
        markers.map(|(mark, words)| vec![history::marker(mark), span(words, Paint::Ash)].into());
    let order = if bomb.assisted { "in order" } else { "in no order" };
    let mut rules = vec![format!("{} may repeat; markers {order}", profile.range())];
    if profile.timer && !profile.punishment.is_off() {
        rules.push(format!("Each wrong guess: {}", profile.punishment.as_punishment()));
    }
    markers.chain(rules.into_iter().map(|rule| span(rule, Paint::Steel).into())).collect()
}

fn message(bomb: &Bomb, controls: &Controls, view: &View) -> Option<(String, Paint)> {
    let contradiction = || {
        let index = bomb.contradiction()?;
        Some((format!("This contradicts guess {}", index + 1), Paint::Orange))
    };
    let welcome = || {
        let (digits, range) = (bomb.profile.digits, bomb.profile.range());
        let text = format!("{digits} digits of {range}, and they may repeat");
        (bomb.attempts_used() == 0).then_some((text, Paint::Mint))
    };
    let marking = controls.marking.then(|| ("Rule out which digit?".to_owned(), Paint::Red));
    marking.or_else(|| view.notice.clone()).or_else(contradiction).or_else(welcome)
}

fn draw_status(surface: &mut Surface, area: Rect, bomb: &Bomb) {
    let face = match bomb.danger() {
        Danger::Low => Paint::Jade,
        Danger::High => Paint::Gold,
        Danger::Dire => Paint::Red,
    };
    let clock = bomb.clock().map_or_else(
        || vec![span("No timer ", Paint::Ink)],
        |clock| {
            let pace = (clock.pace() != 100).then(|| format!("speed {}%  ", clock.pace()));
            vec![
                span(pace.unwrap_or_default(), Paint::Ink),
                bold(minutes(clock.shown()) + " ", Paint::Ink),
            ]
        },
    );
    surface.fill(area, face);
    let attempts = bold(bomb.attempts_left().to_string(), Paint::Ink);
    surface.text(area, vec![span(" Attempts left ", Paint::Ink), attempts]);
    surface.text(area, Line::from(clock).right_aligned());
}

fn draw_entry(surface: &mut Surface, area: Rect, bomb: &Bomb) {
    let (entry, digits) = (bomb.entry(), bomb.profile.digits as usize);
    let edge = match bomb.contradiction() {
        Some(_) => Paint::Red,
        None if entry.len() == digits => Paint::Lime,
        None => Paint::Gold,
    };
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().fg(edge.into()));
    surface.widget(area, frame.title(span(" Code ", Paint::Ash)));
    let inside = area.inner(Margin::new(1, 1));
    let paint = |digit| if bomb.is_ruled_out(digit) { Paint::Rose } else { Paint::White };
    if inside.height == 1 {
        let gap = if usize::from(inside.width) >= 2 * digits - 1 { " " } else { "" };
        let slots = (0..digits).flat_map(|at| {
            let slot = match entry.get(at) {
                Some(&digit) => bold(char::from(digit).to_string(), paint(digit)),
                None if at == entry.len() => span("_", Paint::Ink).bg(Paint::Gold),
                None => span("_", Paint::Steel),
            };
            [span(if at == 0 { "" } else { gap }, Paint::Ink), slot]
        });
        return surface.centred_text(row(inside, 0), slots.collect::<Vec<_>>());
    }
    let font = if usize::from(inside.width) >= 7 * digits { Font::Bold } else { Font::Small };
    let blank = |at| ('-', if at == entry.len() { Paint::Gold } else { Paint::Slate });
    let slots = (0..digits).map(|at| entry.get(at).map_or(blank(at), |&d| (d.into(), paint(d))));
    large_history::draw_digits(surface, between(inside, 1, 0), font, slots.collect(), Paint::Ink);
}
