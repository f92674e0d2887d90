//! Draws the laptop's screen.

mod entry;
pub mod history;
mod keypad;
mod large_history;
mod message;

use message::LaptopMessage;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use crate::games::defuse::content::BombTwist;
use crate::games::defuse::controls::{Controls, Keypad, KeypadKey, Targets};
use crate::games::defuse::rules::{Bomb, Danger, Mark};
use crate::games::defuse::view::View;
use crate::gfx::Paint;
use crate::time::minutes;
use crate::ui::{Surface, bold, span, top_row};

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
    reason: Rect,
    entry: Rect,
    notes: Rect,
    legend: Rect,
    keypad: Keypad,
}

impl Laptop {
    /// How wide a screen this bomb needs.
    pub fn columns(bomb: &Bomb) -> u16 {
        // The keypad, and a box with three columns for each place, or two for the longest codes.
        let for_entry = 28 + bomb.digits() * if bomb.digits() <= 6 { 3 } else { 2 };
        ((2 * history::line_width(bomb) + 4).max(for_entry) as u16).max(LEAST_COLUMNS)
    }

    pub fn new(screen: Rect) -> Self {
        let roomy = screen.width >= ROOMY.width && screen.height >= ROOMY.height;
        let inner = screen.inner(Margin::new(1, 0));
        let inner =
            Rect { height: inner.height.saturating_sub((screen.height > 19).into()), ..inner };
        let rows = match screen.height {
            _ if roomy => [(0, 3), (4, 3), (8, 1), (10, 3)],
            22.. => [(0, 1), (2, 1), (4, 1), (6, 1)],
            _ => [(0, 1), (2, 1), (4, 1), (5, 1)],
        };
        let keypad = Keypad::new(inner, if screen.width >= WIDE { 5 } else { 3 }, rows);
        let pad = keypad.area;
        let message = Rect { y: pad.y.saturating_sub(2), height: 1, ..inner };
        let reason = Rect { y: message.y + 1, ..message };
        let top = inner.y + 1 + u16::from(screen.height > 22);
        let history = Rect { y: top, height: message.y.saturating_sub(top), ..inner };
        let width = pad.x.saturating_sub(inner.x + 1);
        let entry = Rect::new(inner.x, pad.y, width, if roomy { 8 } else { 3 });
        let notes = Rect { y: entry.bottom(), height: if roomy { 1 } else { 3 }, ..entry };
        let rows = if roomy { 4 } else { 2 };
        let legend = Rect::new(inner.x + 1, pad.bottom() - rows, width.saturating_sub(1), rows);
        Self { screen, history, message, reason, entry, notes, legend, keypad }
    }

    pub fn targets(self, bomb: &Bomb, hints: Vec<(Rect, KeypadKey)>) -> Targets {
        Targets {
            hidden_guesses: history::overflow(bomb, self.history.height),
            places: entry::places(self.entry, bomb.digits()),
            has_tool: bomb.tool_in_hand().is_some(),
            keypad: self.keypad,
            hints,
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
        let LaptopMessage { headline, reason, paint } =
            LaptopMessage::of(bomb, controls.waiting, view.notice.as_ref());
        if !headline.is_empty() {
            surface.centred_text(self.message, bold(format!(" {headline} "), paint));
        }
        let known = bomb.evidence(bomb.armed_sides().next().unwrap_or(0));
        entry::draw(surface, self.entry, bomb, &known, bomb.objection().is_some());
        entry::draw_notes(surface, self.notes, &entry::places(self.entry, bomb.digits()), bomb);
        let legend = legend(bomb, self.legend);
        if !bomb.has_notes() || !self.notes.intersects(self.legend) {
            surface.lines(self.legend, legend);
        } else if reason.is_empty() {
            let spans =
                legend.into_iter().take(2).flat_map(|line| line.into_iter().chain(["  ".into()]));
            surface.centred_text(self.reason, Vec::from_iter(spans));
        }
        surface.centred_text(self.reason, span(reason, Paint::Mist));
        keypad::draw(surface, &self.keypad, bomb, &known, controls);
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
    let markers = markers.take(if bomb.has(BombTwist::Blackout) { 1 } else { 2 });
    let markers =
        markers.map(|(mark, words)| vec![history::marker(mark), span(words, Paint::Ash)].into());
    let order = if bomb.assisted { "in order" } else { "in no order" };
    let repeat = if bomb.has(BombTwist::Unique) { "once each" } else { "may repeat" };
    let mut rules = vec![format!("{} {repeat}; markers {order}", profile.range())];
    if profile.timer && !profile.punishment.is_off() {
        rules.push(format!("Each wrong guess: {}", profile.punishment.as_punishment()));
    }
    markers
        .chain(rules.into_iter().filter(|_| is_wide).map(|rule| span(rule, Paint::Steel).into()))
        .collect()
}

fn draw_status(surface: &mut Surface, area: Rect, bomb: &Bomb) {
    let face = match bomb.danger() {
        _ if bomb.is_frozen() => Paint::Ice,
        Danger::Low => Paint::Jade,
        Danger::High => Paint::Gold,
        Danger::Dire => Paint::Red,
    };
    let clock = bomb.clock().map_or_else(
        || vec![span("No timer ", Paint::Ink)],
        |clock| {
            let pace = (clock.pace() != 100).then(|| format!("speed {}%  ", clock.pace()));
            let pace = bomb.is_frozen().then(|| "frozen  ".to_owned()).or(pace);
            vec![
                span(pace.unwrap_or_default(), Paint::Ink),
                bold(minutes(clock.shown()) + " ", Paint::Ink),
            ]
        },
    );
    surface.fill(area, face);
    let attempts = bold(bomb.attempts_left().to_string(), Paint::Ink);
    let stage = (bomb.stage_count() > 1)
        .then(|| format!("  Stage {}/{}", bomb.stage(), bomb.stage_count()));
    let label = if stage.is_some() { " Attempts " } else { " Attempts left " };
    let stage = span(stage.unwrap_or_default(), Paint::Ink);
    surface.text(area, vec![span(label, Paint::Ink), attempts, stage]);
    surface.text(area, Line::from(clock).right_aligned());
}
