//! One small picture in each graphics mode, so that a player can choose by eye.

use glam::{Vec2, vec2};
use ratatui::layout::{Constraint, Layout, Rect};

use crate::gfx::{Canvas, GlyphSet, Graphics, Layer, Look, Paint, Viewport};
use crate::input::CellPos;
use crate::term::Traits;
use crate::ui::{Surface, between, bold, bottom_row, span};

const MODES: [Graphics; 4] = [Graphics::Octant, Graphics::Half, Graphics::Braille, Graphics::Ascii];
/// The picture's width and height, in its own units.
const SIZE: Vec2 = vec2(30.0, 24.0);

/// The modes on show, each with its place.
pub struct Samples(Vec<(Graphics, Rect)>);

impl Samples {
    /// All four when `comparing`, and else the one in use: a terminal without octants shows
    /// rubbish for them. An ASCII screen has nothing but ASCII, so there is nothing to compare.
    pub fn new(area: Rect, look: Look, comparing: bool) -> Self {
        if !comparing || look.glyphs == GlyphSet::Ascii {
            let in_use = MODES.into_iter().filter(|&mode| glyphs(mode) == look.glyphs);
            return Self(in_use.map(|mode| (mode, area)).collect());
        }
        let halves = [Constraint::Fill(1); 2];
        let rows = Layout::vertical(halves).areas::<2>(area);
        let places = rows.map(|row| Layout::horizontal(halves).spacing(1).areas::<2>(row));
        Self(MODES.into_iter().zip(places.into_iter().flatten()).collect())
    }

    pub fn at(&self, cell: CellPos) -> Option<Graphics> {
        self.0.iter().find(|(_, area)| cell.is_in(*area)).map(|&(mode, _)| mode)
    }

    pub fn draw(&self, surface: &mut Surface) {
        for &(mode, area) in &self.0 {
            let look = Look { glyphs: glyphs(mode), ..surface.look() };
            let mut canvas = Canvas::new(Viewport::new(between(area, 0, 1)).refined(look), look);
            draw_picture(&mut canvas);
            surface.show(&canvas);
            let name = match look == surface.look() {
                true => bold(format!("✓ {mode}"), Paint::Gold),
                false => span(mode.to_string(), Paint::Ash),
            };
            surface.centred_text(bottom_row(area), name);
        }
    }
}

fn glyphs(mode: Graphics) -> GlyphSet {
    mode.glyphs(Traits::default())
}

/// Curves, slopes and a face, which are what the modes differ on.
fn draw_picture(canvas: &mut Canvas) {
    let size = canvas.size().as_vec2();
    let scale = (size / SIZE).min_element();
    let at = |x: f32, y: f32| vec2(size.x / 2.0 + x * scale, size.y - y * scale);
    canvas.clear(Paint::Blue);
    canvas.disc(at(9.0, 17.0), 4.5 * scale, Paint::Cream);
    canvas.set_layer(Layer::Terrain);
    for (height, paint) in [(5.0, Paint::Leaf), (3.0, Paint::Bark)] {
        let slope = [at(-99.0, height), at(0.0, height), at(99.0, height + 30.0)];
        canvas.polygon(&[&slope[..], &[at(99.0, 0.0), at(-99.0, 0.0)]].concat(), paint);
    }
    canvas.set_layer(Layer::Actor);
    canvas.capsule(at(11.0, 9.5), at(3.5, 15.5), 1.3 * scale, Paint::Orange);
    canvas.disc(at(-6.0, 10.5), 6.2 * scale, Paint::Lime);
    for x in [-7.0, -3.0] {
        canvas.capsule(at(x, 12.5), at(x, 11.5), 1.1 * scale, Paint::Ink);
    }
}
