//! The close-up over the operator's shoulder: table, bomb, and the laptop round its screen.

use glam::{IVec2, Vec2, Vec3, ivec2, vec2};
use ratatui::layout::{Rect, Size};

use super::art::{LAPTOP_CASES, SPRITES};
use super::figure::{Facing, Figure, Tint};
use super::gadgets::draw_gadgets;
use super::projection::Projection;
use super::sampling::draw_sprite;
use super::table;
use crate::games::defuse::content::BombTwists;
use crate::gfx::{Anchor, Canvas, Font, GlyphSet, Layer, Lettering, Paint, Viewport};

/// What the bomb and the operator need beside the laptop, in pixels before zoom.
const BESIDE: IVec2 = ivec2(28, 38);
/// The rows that the laptop's screen needs.
pub const SCREEN_ROWS: u16 = 19;
const BOMB_WIDTH: i32 = 27;

/// Where things lie in the close-up, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Desk {
    /// The laptop's screen, in cells.
    pub screen: Rect,
    zoom: i32,
    lid: [Vec2; 2],
    table: [Vec2; 2],
    /// The middle of the bomb's base.
    pub bomb: Vec2,
    /// The top left of the operator's frame.
    operator: Vec2,
}

/// What moves on the desk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeskState {
    /// The bomb's display: the time, or with no timer the attempts left.
    pub reading: String,
    pub digits: Paint,
    pub lamp: Paint,
    /// The key under the operator's finger, counted from the left.
    pub finger: Option<i32>,
    pub twists: BombTwists,
    /// The gadgets' frame.
    pub beat: usize,
    /// How many casings lie within this one.
    pub stages_to_come: usize,
    pub outfit: Option<&'static str>,
}

impl Desk {
    /// Lays out a picture for a laptop screen that needs `columns`; a larger window gives it more.
    pub fn new(viewport: Viewport, columns: u16) -> Self {
        let (area, size) = (viewport.area(), viewport.size());
        let room = ivec2(size.x - i32::from(columns) - 4, size.y);
        let zoom = (room / BESIDE).min_element().clamp(1, super::projection::zoom_for(viewport));
        let spare = size.x - (BESIDE.x + 10) * zoom - 3 * zoom;
        let cells = Size::new(
            columns.max(spare.min(size.x * 11 / 20).max(0) as u16),
            SCREEN_ROWS.max(((size.y - 11 * zoom) / 2).min(size.y * 2 / 5).max(0) as u16),
        );
        let extent = ivec2(cells.width.into(), i32::from(cells.height) * 2);
        let deck = (size.y - extent.y - 2 * zoom).clamp(4, 10 * zoom);
        let corner = ivec2(size.x - extent.x - 2 * zoom, (size.y - deck - extent.y) & !1);
        let corner = corner.max(IVec2::ZERO);
        let screen = Rect::from((area.as_position(), cells));
        let screen =
            Rect { x: area.x + corner.x as u16, y: area.y + corner.y as u16 / 2, ..screen };

        let beside = corner.x - zoom;
        let bomb = ivec2(
            beside - (BOMB_WIDTH / 2 + 1) * zoom - (beside - 28 * zoom) / 5,
            size.y - 20 * zoom,
        );
        let operator = ivec2((beside - 38 * zoom).max(0) / 2 - zoom, size.y - 24 * zoom);
        Self {
            screen: screen.intersection(area),
            zoom,
            lid: [corner - zoom, corner + extent + zoom].map(|corner| corner.as_vec2()),
            table: [ivec2(0, bomb.y - 3 * zoom), size].map(|corner| corner.as_vec2()),
            bomb: bomb.as_vec2(),
            operator: operator.as_vec2(),
        }
    }

    /// The same desk in the pixels of `viewport`, which may be finer than those it was laid out in.
    pub fn on(self, viewport: Viewport) -> Self {
        let finer = |point: Vec2| point * viewport.detail() as f32;
        Self {
            zoom: self.zoom * viewport.detail(),
            lid: self.lid.map(finer),
            table: self.table.map(finer),
            bomb: finer(self.bomb),
            operator: finer(self.operator),
            ..self
        }
    }

    /// The desk part of the way here from where `projection` sees the same things in the scene.
    pub fn arriving(self, projection: Projection, share: f32) -> Self {
        let from = |point: Vec3, to: Vec2| {
            projection.project(point).map_or(to, |spot| spot.pixel.lerp(to, share).round())
        };
        let upright = |[min, max]: [Vec3; 2], to: [Vec2; 2]| {
            [from(max.with_x(min.x), to[0]), from(min.with_x(max.x), to[1])]
        };
        let [min, max] = table::BOMB;
        Self {
            lid: upright(table::LID, self.lid),
            table: upright(table::TOP, self.table),
            bomb: from(min.with_x(min.x.midpoint(max.x)), self.bomb),
            operator: from(Vec3::new(-10.0, 40.0, 0.0), self.operator),
            ..self
        }
    }

    pub fn operator_centre(&self) -> Vec2 {
        self.operator + vec2(10.0, 16.0) * self.zoom as f32
    }

    pub fn draw(&self, canvas: &mut Canvas, figure: &Figure, state: &DeskState) {
        self.draw_table(canvas);
        canvas.set_layer(Layer::Actor);
        let clutter = vec2(self.lid[0].x, self.bomb.y).as_ivec2() - IVec2::X * 15 * self.zoom;
        if clutter.x >= self.operator.x as i32 + 18 * self.zoom {
            draw_sprite(canvas, SPRITES.get("clutter"), clutter, self.zoom, Some);
        }
        draw_bomb(canvas, self.bomb.as_ivec2(), self.zoom, state);
        // As terrain, the laptop is an outline in braille, and the hand shows on it.
        canvas.set_layer(Layer::Terrain);
        self.draw_laptop(canvas, state.outfit);
        canvas.set_layer(Layer::Actor);
        self.draw_operator(canvas, figure, state.finger);
        // Again, since tall hair would hide a digit.
        canvas.set_layer(Layer::Actor);
        draw_reading(canvas, self.bomb.as_ivec2(), self.zoom, state);
    }

    fn draw_table(&self, canvas: &mut Canvas) {
        let ([min, max], zoom) = (self.table.map(|corner| corner.as_ivec2()), self.zoom);
        let pool = self.bomb + vec2(4.0, 1.0) * zoom as f32;
        canvas.set_layer(Layer::Backdrop);
        canvas.shade(min, max, |at| {
            let from_pool = (at.as_vec2() - pool) / vec2(22.0, 8.0) / zoom as f32;
            let paint = if from_pool.length_squared() < 1.0 { Paint::Tan } else { Paint::Wood };
            Some(if at.y < min.y + zoom { Paint::Bark } else { paint })
        });
    }

    fn draw_laptop(&self, canvas: &mut Canvas, outfit: Option<&str>) {
        let case = outfit.and_then(|id| LAPTOP_CASES.get(id)).copied().unwrap_or_default();
        let ([min, max], zoom) = (self.lid.map(|corner| corner.as_ivec2()), self.zoom);
        canvas.rect(
            min + ivec2(zoom, -zoom),
            ivec2(max.x - min.x - 2 * zoom, zoom),
            case.of(Paint::Ash),
        );
        canvas.rect(min, max - min, case.of(Paint::Steel));
        canvas.rect(min + zoom, max - min - 2 * zoom, Paint::Ink);
        canvas.rect(ivec2(min.x.midpoint(max.x), min.y), IVec2::splat(zoom), Paint::Night);

        let rows = (max.y - min.y) / zoom / 4;
        for row in 0..rows {
            let flare = row / 2 * zoom;
            let (left, right, y) = (min.x - flare, max.x + flare, max.y + row * zoom);
            let paint = match row {
                0 => Paint::Dusk,
                _ if row == rows - 1 => Paint::Slate,
                _ => Paint::Ash,
            };
            canvas.shade(ivec2(left, y), ivec2(right, y + zoom), |at| {
                let inset = (at.x - left).min(right - 1 - at.x) / zoom;
                let is_key = match row {
                    2 | 4 => inset >= 2 && ((at.x - min.x) / zoom + row).rem_euclid(3) != 0,
                    6 => inset >= 13,
                    _ => false,
                };
                Some(case.of(if is_key { Paint::Dusk } else { paint }))
            });
        }
    }

    fn draw_operator(&self, canvas: &mut Canvas, figure: &Figure, finger: Option<i32>) {
        let zoom = self.zoom as f32;
        let key = finger.map_or(vec2(0.0, 4.0), |key| vec2(key as f32, 3.0));
        let hand = vec2(self.lid[0].x, self.lid[1].y) + key * zoom;
        let shoulder = self.operator + vec2(15.0, 23.0) * zoom;
        let elbow = vec2(shoulder.x.midpoint(hand.x), shoulder.y.max(hand.y) + 2.0 * zoom);
        let arm = [(shoulder, elbow, Tint::UpperArm), (elbow, hand, Tint::Forearm)];
        for (radius, rise, shade) in [(3.2, 0.0, -8), (2.3, 0.0, -1), (1.7, 0.7, 0)] {
            for (from, to, tint) in arm {
                let lift = Vec2::Y * rise * zoom;
                canvas.capsule(
                    from - lift,
                    to - lift,
                    radius * zoom,
                    figure.paint(tint).shaded(shade),
                );
            }
        }
        let fingers = SPRITES.frame("hand", usize::from(finger.is_some()));
        let corner = (hand + Vec2::X * 3.0 * zoom).as_ivec2() - fingers.size() * self.zoom / 2;
        draw_sprite(canvas, fingers, corner, self.zoom, |paint| match paint {
            Paint::Peach => Some(figure.paint(Tint::Skin)),
            Paint::Coral => Some(figure.paint(Tint::Skin).darker()),
            _ => Some(paint),
        });
        figure.bust(canvas, self.operator.as_ivec2(), self.zoom, [Facing::Right, Facing::Back]);
    }
}

/// The bomb, with the middle of its base at `foot`.
pub fn draw_bomb(canvas: &mut Canvas, foot: IVec2, zoom: i32, state: &DeskState) {
    canvas.rect(foot - ivec2(12, 0) * zoom, ivec2(26, 1) * zoom, Paint::Bark);
    let bomb = SPRITES.get("bomb");
    let corner = foot - Anchor::Feet.within(bomb.size() * zoom);
    let casing = match state.stages_to_come {
        0 => [Paint::Red, Paint::Crimson, Paint::Wine],
        1 => [Paint::Violet, Paint::Purple, Paint::Plum],
        _ => [Paint::Gold, Paint::Orange, Paint::Bark],
    };
    draw_sprite(canvas, bomb, corner, zoom, |paint| {
        Some(match paint {
            Paint::Sprout => state.lamp,
            Paint::Red => casing[0],
            Paint::Crimson => casing[1],
            Paint::Wine => casing[2],
            _ => paint,
        })
    });
    draw_gadgets(canvas, foot - ivec2(0, 10) * zoom, zoom, state.twists, state.beat);
    draw_reading(canvas, foot, zoom, state);
}

fn draw_reading(canvas: &mut Canvas, foot: IVec2, zoom: i32, state: &DeskState) {
    let display = foot - ivec2(0, 6) * zoom;
    if zoom == 1 && canvas.look().glyphs == GlyphSet::Ascii {
        // In ASCII, pixel digits this small fall apart.
        return canvas.label(display.as_vec2(), &state.reading, state.digits);
    }
    let digits = [state.digits];
    let style = Lettering::new(Font::Small, &digits).scaled(zoom);
    canvas.lettering(&state.reading, display, style);
}
