//! What stands round the level: tools above it, and below it the palette, a status and the keys.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::Editor;
use crate::arcade::workshop::form::shortened;
use crate::arcade::workshop::palette::PaletteGrid;
use crate::arcade::workshop::verb::{Tool, VERBS, Verb, VerbEntry};
use crate::data::Severity;
use crate::games::Context;
use crate::gfx::Paint;
use crate::input::{Device, InputEvent};
use crate::ui::{PushButton, SizeClass, Surface, above_hints, bold, clicked_hint, span};

const STRIP_ROWS: u16 = 5;
const FAULT_COLUMNS: u16 = 13;
/// Each is in one editor only.
const NOT_SHARED: [Verb; 7] = {
    use Verb::*;
    [Resize, Rotate, TiltLeft, TiltRight, Settle, Snap, Reach]
};

pub struct EditorAreas {
    pub top: Rect,
    pub picture: Rect,
    /// A page of the palette; empty in a small window.
    pub strip: Rect,
    pub status: Rect,
}

impl EditorAreas {
    pub fn of(screen: Rect) -> Self {
        let strip = SizeClass::of(screen).pick([0, STRIP_ROWS, STRIP_ROWS]);
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(strip),
            Constraint::Length(1),
        ];
        let [top, picture, strip, status] = Layout::vertical(rows).areas(above_hints(screen));
        Self { top, picture, strip, status }
    }

    fn grid(&self) -> Option<PaletteGrid> {
        (!self.strip.is_empty()).then(|| PaletteGrid::new(self.strip, STRIP_ROWS))
    }
}

impl Editor {
    /// Those that this editor has.
    pub(super) fn verbs(&self) -> impl Iterator<Item = &'static VerbEntry> + use<> {
        let (tools, own) = (self.tools.tools(), self.tools.own_verbs());
        VERBS.iter().filter(move |entry| match entry.verb {
            Verb::Take(tool) => tools.contains(&tool),
            verb => own.contains(&verb) || !NOT_SHARED.contains(&verb),
        })
    }

    /// A click on a piece of the strip takes that piece, and is no verb.
    pub(super) fn clicked_verb(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Verb> {
        let (at, areas) = (event.click()?, EditorAreas::of(ctx.area()));
        if let Some(piece) =
            areas.grid().and_then(|grid| self.palette.at(grid, self.palette.chosen, at))
        {
            self.take_piece(piece, ctx);
        }
        let keys = self.key_line(false, SizeClass::of(ctx.area()));
        let pairs: Vec<_> = keys.iter().map(|(_, key, label)| (key.as_str(), *label)).collect();
        let hinted = clicked_hint(&pairs, ctx.area(), event).and_then(|index| keys.get(index));
        let button =
            self.buttons(&areas, false).into_iter().find(|(_, button)| button.is_clicked(event));
        let is_on_faults = at.is_in(areas.top)
            && at.col >= f32::from(areas.top.right().saturating_sub(FAULT_COLUMNS));
        hinted.map(|it| it.0).or(button.map(|it| it.0)).or(is_on_faults.then_some(Verb::Faults))
    }

    pub(super) fn draw_bars(&self, surface: &mut Surface, [what, place]: [String; 2]) {
        let (areas, is_pad) = (EditorAreas::of(surface.area()), surface.device() == Device::Pad);
        let buttons = self.buttons(&areas, is_pad);
        let mut rows = [areas.top, areas.status]
            .map(|row| buttons.iter().map(|it| it.1.area()).filter(move |it| it.y == row.y));
        let title_columns = rows[0].next().map_or(0, |first| first.x.saturating_sub(3));
        let mark = if self.storage.is_saved(self.text()) { "" } else { "*" };
        let title = vec![
            bold(shortened(&self.title, title_columns.into()), Paint::White),
            bold(mark, Paint::Orange),
        ];
        surface.bar(areas.top, title, self.fault_count());

        surface.bar(areas.status, "", span(&place, Paint::Ash));
        let left = rows[1].next().map_or(0, Rect::right) + 1;
        let (words, paint) = match (
            &self.message,
            self.review.faults.iter().find(|it| it.reported.severity == Severity::Fault),
        ) {
            (Some((message, paint)), _) if !message.is_empty() => (message, *paint),
            (_, Some(fault))
                if what.is_empty() || fault.bounds.is_none() && self.stroke.is_none() =>
            {
                (&fault.words, Paint::Coral)
            }
            _ => (&what, Paint::White),
        };
        // Long words may cover the cursor's place.
        let room =
            Rect { x: left, width: areas.status.width.saturating_sub(left + 1), ..areas.status };
        let words = span(shortened(words, room.width.into()), paint);
        if words.width() + place.len() >= room.width.into() {
            surface.fill(room, Paint::Ink);
        }
        surface.text(room, words);

        buttons.iter().for_each(|(_, button)| button.draw(surface));
        if let Some(grid) = areas.grid() {
            surface.fill(areas.strip, Paint::Night);
            self.palette.draw(surface, (grid, self.palette.chosen), &self.level, &*self.tools);
        }
        let keys = self.key_line(is_pad, SizeClass::of(surface.area()));
        surface.hints(&Vec::from_iter(keys.iter().map(|(_, key, label)| (key.as_str(), *label))));
    }

    fn fault_count(&self) -> Span<'static> {
        match [Severity::Fault, Severity::Warning].map(|severity| self.review.count(severity)) {
            _ if !self.review.has_checked() => span("Checking…", Paint::Ash),
            [0, 0] => {
                span("✓ No faults", if self.review.is_current() { Paint::Mint } else { Paint::Ash })
            }
            [0, 1] => span("! 1 warning", Paint::Orange),
            [0, count] => span(format!("{count} warnings"), Paint::Orange),
            [1, _] => bold("✗ 1 fault", Paint::Red),
            [count, _] => bold(format!("✗ {count} faults"), Paint::Red),
        }
    }

    /// The tools, in the top row, and the piece in hand, in the status row.
    fn buttons(&self, areas: &EditorAreas, is_pad: bool) -> Vec<(Verb, PushButton)> {
        let tools = self.tools.tools().iter().filter_map(|&tool| Verb::Take(tool).entry());
        let button = |entry: &VerbEntry| {
            (
                entry.verb,
                PushButton::new(entry.key_label(is_pad), entry.label)
                    .focused(entry.verb == Verb::Take(self.tool)),
            )
        };
        let mut buttons: Vec<_> = tools.map(button).collect();
        let width: u16 = buttons.iter().map(|(_, button)| button.area().width).sum();
        let mut x = (areas.top.width.saturating_sub(width) / 2)
            .max(areas.top.width.saturating_sub(width + FAULT_COLUMNS).min(26));
        for (_, button) in &mut buttons {
            *button = button.clone().at(x, areas.top.y);
            x = button.area().right();
        }
        let piece = self.palette.piece().zip(Verb::Palette.entry()).map(|(piece, entry)| {
            (
                entry.verb,
                PushButton::new(entry.key_label(is_pad), &piece.name).at(0, areas.status.y),
            )
        });
        buttons.into_iter().chain(piece).collect()
    }

    /// Each verb with its key and its label.
    fn key_line(&self, is_pad: bool, size: SizeClass) -> Vec<(Verb, String, &'static str)> {
        use Verb::*;
        let (usual, roomy): (&[Verb], &[Verb]) = match self.tool {
            _ if self.stroke.is_some() => (&[Drag, Back], &[]),
            _ if self.holds_selection() && !is_pad => (
                &[Move, Resize, Rotate, Copy, Delete, Properties, Undo, Play, Back],
                &[TiltRight, Mirror, Settle, Redo, Save],
            ),
            _ if is_pad => (&[Use, Drag, Properties, Undo, Play, Back], &[]),
            _ => (
                &[Use, Drag, Properties, Details, Undo, Play, Save, Back],
                &[Delete, Redo, Solve, Help],
            ),
        };
        let (last, usual) = usual.split_last().map_or((Back, usual), |(last, rest)| (*last, rest));
        let verbs = usual
            .iter()
            .chain(roomy.iter().filter(|_| size > SizeClass::Small))
            .copied()
            .chain([last]);
        let entries = verbs.filter_map(|verb| self.verbs().find(|entry| entry.verb == verb));
        let label = |entry: &'static VerbEntry| match (entry.verb, self.tool) {
            (Drag, _) if self.stroke.is_some() => "Let go",
            (Back, _) if self.stroke.is_some() => "Cancel",
            (Back, _) if self.holds_selection() => "Done",
            (Use, Tool::Select) => "Select",
            _ => entry.label,
        };
        entries.map(|entry| (entry.verb, entry.key_label(is_pad), label(entry))).collect()
    }
}
