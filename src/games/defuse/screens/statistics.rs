//! A career in figures: its totals, and in a larger window charts of the latest bombs.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::page::fact;
use crate::games::defuse::save::{LogEntry, Operator};
use crate::gfx::{Layer, Paint, Viewport};
use crate::time::minutes;
use crate::ui::{SizeClass, Surface, between, bold, bottom_row, row, span, thousands, top_row};

/// Columns for one bomb: the least that a label needs, and the most that looks well.
const BAR_COLUMNS: (u16, u16) = (8, 14);

struct MissionChart {
    title: &'static str,
    paint: Paint,
    value: fn(&LogEntry) -> u32,
    label: fn(u32) -> String,
}

const CHARTS: [MissionChart; 3] = [
    MissionChart { title: "Score", paint: Paint::Gold, value: |it| it.score, label: thousands },
    MissionChart { title: "Guesses", paint: Paint::Lime, value: |it| it.guesses, label: thousands },
    MissionChart { title: "Time", paint: Paint::Sky, value: |it| it.seconds, label: minutes },
];

pub fn draw(surface: &mut Surface, area: Rect, operator: &Operator) {
    let size = SizeClass::of(surface.area());
    // A large window has the totals on the operator's card.
    let has_totals = size < SizeClass::Large || operator.log.is_empty();
    let totals = if has_totals { totals(operator) } else { Vec::new() };
    let below = between(area, totals.len() as u16 + 1, 0);
    surface.lines(area, totals);
    let charts = &CHARTS[..size.pick([0, 1, CHARTS.len()])];
    let places = Layout::vertical(charts.iter().map(|_| Constraint::Fill(1))).spacing(1);
    for (chart, &place) in charts.iter().zip(places.split(below).iter()) {
        chart.draw(surface, place, &operator.log);
    }
}

impl MissionChart {
    /// A bar for each of the latest missions, under its value and over its number.
    fn draw(&self, surface: &mut Surface, area: Rect, log: &[LogEntry]) {
        let first = log.len().saturating_sub((area.width / BAR_COLUMNS.0).into());
        let values: Vec<_> = log[first..].iter().map(self.value).collect();
        let Some(&most) = values.iter().max() else { return };
        let width = (area.width / values.len() as u16).min(BAR_COLUMNS.1);
        surface.text(top_row(area), bold(format!("{} by mission", self.title), self.paint));
        for (index, value) in values.into_iter().enumerate() {
            let column = Rect { x: area.x + index as u16 * width, width: width - 1, ..area };
            let bar = between(column, 2, 1);
            let share = value as f32 / most.max(1) as f32;
            let half_rows = (share * f32::from(bar.height * 2)).ceil() as u16;
            let bar = between(bar, bar.height - half_rows.div_ceil(2), 0);
            surface.picture(Viewport::new(bar), |canvas| {
                canvas.clear(Paint::Night);
                canvas.set_layer(Layer::Actor);
                canvas.rect(IVec2::Y * i32::from(half_rows % 2), canvas.size(), self.paint);
            });
            let label = span((self.label)(value), Paint::White);
            surface.centred_text(row(column, bar.y - column.y - 1), label);
            let number = span((first + index + 1).to_string(), Paint::Ash);
            surface.centred_text(bottom_row(column), number);
        }
    }
}

pub fn totals(operator: &Operator) -> Vec<Line<'static>> {
    let (guesses, seconds) =
        (operator.sum(|entry| entry.guesses), operator.sum(|entry| entry.seconds));
    let wins = |of: fn(&LogEntry) -> u32| operator.defusals().map(of);
    let average =
        |total: u32| (operator.defused() > 0).then(|| total as f32 / operator.defused() as f32);
    let facts = [
        ("Bombs defused", Some(operator.defused().to_string())),
        ("Career score", Some(thousands(operator.score()))),
        ("Best bomb", wins(|entry| entry.score).max().map(thousands)),
        (
            "Longest code",
            wins(|entry| entry.code.len() as u32).max().map(|n| format!("{n} digits")),
        ),
        ("Guesses made", Some(guesses.to_string())),
        ("Guesses a bomb", average(guesses).map(|guesses| format!("{guesses:.1}"))),
        ("Fewest guesses", wins(|entry| entry.guesses).min().map(thousands)),
        ("Time at the table", Some(minutes(seconds))),
        ("Time a bomb", average(seconds).map(|seconds| minutes(seconds as u32))),
        ("Quickest defusal", wins(|entry| entry.seconds).min().map(minutes)),
    ];
    let line =
        |(label, value): (_, Option<String>)| fact(label, value.as_deref().unwrap_or("-"), 22);
    [Line::default()].into_iter().chain(facts.map(line)).collect()
}
