//! The frame round a level: a bar of words, and in a large window a row of pictures under it.

use glam::Vec2;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::gfx::{Canvas, GOLD_BANDS, Layer, Paint, Viewport};
use crate::input::InputEvent;
use crate::ui::{SizeClass, Surface, between, bold, row, span, thousands, top_row};

/// Columns for a level's number and title.
const LEVEL_PANEL: usize = 34;
/// Columns of the bar for its margins and a score of six digits.
const BAR_SCORE: usize = 19;

/// Whether there is room for more than an 80x24 window shows.
pub fn is_roomy(screen: Rect) -> bool {
    SizeClass::of(screen) > SizeClass::Small
}

/// Rows of pictures. A level is as wide as the window before it is as high, so they cost only sky.
fn picture_rows(screen: Rect) -> u16 {
    match screen.height {
        _ if !is_roomy(screen) => 0,
        ..56 => 3,
        _ => 5,
    }
}

/// Where the level is drawn.
pub fn field(screen: Rect) -> Rect {
    between(screen, 1 + picture_rows(screen), 1)
}

/// A line on a plate, on `row`.
pub fn notice(surface: &mut Surface, row: Rect, text: &str, paint: Paint) {
    let middle = Vec2::X * (f32::from(row.x) + f32::from(row.width - 1) / 2.0);
    surface.plate(row, middle, span(format!(" {text} "), paint).into(), Paint::Night);
}

/// The HUD: one bar, or in a large window four panels.
pub struct Panels<'a> {
    pub number: Option<u32>,
    pub title: &'a str,
    /// Under the title: the best score, and what there is to beat.
    pub records: [Line<'a>; 2],
    pub ammo: Line<'a>,
    pub enemies: Line<'a>,
    pub score: u32,
    /// After the score.
    pub remark: &'a str,
}

impl<'a> Panels<'a> {
    /// `ammo` and `enemies` draw a row of icons, and are told how many pixels to give a world unit.
    pub fn draw(
        self,
        surface: &mut Surface,
        ammo: impl FnOnce(&mut Canvas, f32),
        enemies: impl FnOnce(&mut Canvas, f32),
    ) {
        let rows = picture_rows(surface.area());
        if rows == 0 {
            return self.draw_bar(surface);
        }
        let bar = Rect { height: 1 + rows, ..surface.area() };
        surface.fill(bar, Paint::Ink);
        let words = self.records.iter().map(Line::width).fold(LEVEL_PANEL, usize::max);
        let widths = [
            Constraint::Length(words as u16),
            Constraint::Fill(1),
            Constraint::Fill(1),
            Constraint::Length(8 * rows + 1),
        ];
        let [level, supply, foes, score] =
            Layout::horizontal(widths).spacing(2).areas(bar.inner(Margin::new(1, 0)));

        let (name, total) = (self.name(), self.total());
        surface.text(top_row(level), vec![name, bold(self.title, Paint::White)]);
        for (index, line) in (1..).zip(self.records) {
            surface.text(row(level, index * (rows / 2)), line);
        }
        surface.text(top_row(supply), self.ammo);
        draw_icons(surface, supply, ammo);
        surface.text(top_row(foes), self.enemies);
        draw_icons(surface, foes, enemies);
        surface.ends(top_row(score), "", total);
        let digits = Viewport::new(between(score, 1, 0)).refined(surface.look());
        surface.headline_on(digits, &thousands(self.score), GOLD_BANDS, Paint::Ink);
    }

    fn name(&self) -> Span<'static> {
        span(self.number.map(|number| format!("LEVEL {number}  ")).unwrap_or_default(), Paint::Ash)
    }

    fn total(&self) -> Vec<Span<'a>> {
        let score = bold(thousands(self.score), Paint::Gold);
        vec![span("SCORE ", Paint::Ash), score, span(self.remark, Paint::Coral)]
    }

    /// The title and then the best are shown if there is room, however wide the score grows.
    fn draw_bar(self, surface: &mut Surface) {
        let (area, gap) = (top_row(surface.area()), || Span::raw("  "));
        let (mut left, total) = (Line::from(self.name()), self.total());
        let [best, _] = self.records;
        let mut right = self.enemies;
        let used = left.width() + self.ammo.width() + right.width() + self.remark.len();
        let mut room = usize::from(area.width).saturating_sub(used + BAR_SCORE);
        let mut fits = |width| room.checked_sub(width + 2).map(|rest| room = rest).is_some();
        if fits(Span::raw(self.title).width()) {
            left.extend([bold(self.title, Paint::White), gap()]);
        }
        left.extend(self.ammo);
        right.extend([gap()].into_iter().chain(total));
        if fits(best.width()) {
            right.extend([gap()].into_iter().chain(best));
        }
        surface.bar(area, left, right);
    }
}

/// Where each of `count` icons starts, in world units: `width` apart, or closed up to fit.
pub fn icon_places(
    canvas: &Canvas,
    scale: f32,
    count: usize,
    width: f32,
) -> impl Iterator<Item = f32> + use<> {
    let room = canvas.size().x as f32 / scale - width;
    let pitch = (room / (count.max(2) - 1) as f32).min(width).floor();
    (0..count).map(move |place| pitch * place as f32)
}

fn draw_icons(surface: &mut Surface, panel: Rect, artist: impl FnOnce(&mut Canvas, f32)) {
    surface.fine_picture(between(panel, 1, 0), |canvas| {
        canvas.set_layer(Layer::Actor);
        artist(canvas, (canvas.size().y / 3) as f32 / 2.0);
    });
}

/// The action that a click picks from a line of [`hints`](crate::ui::hints) drawn at the left of `area`.
pub fn clicked_action<'a>(line: &'a Line, area: Rect, event: &InputEvent) -> Option<&'a str> {
    let mut x = area.x;
    let entry = line.spans.chunks(2).find(|entry| {
        let width = entry.iter().map(Span::width).sum::<usize>() as u16;
        x += width;
        event.clicks(Rect { x: x - width, width, ..area })
    });
    Some(entry?.last()?.content.trim())
}
