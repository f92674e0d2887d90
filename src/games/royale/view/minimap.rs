//! A whole map in a few cells, and who is where on it.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::{OWN_MARK, View};
use crate::games::royale::content::Arena;
use crate::games::royale::rules::{Fighter, Snapshot};
use crate::gfx::tiles::draw_overview;
use crate::gfx::{Cached, Camera, Canvas, Layer, Paint, Viewport};
use crate::sim::platform::{Footing, tile_at};
use crate::ui::{Surface, span};

/// Tiles of sky kept above the highest ground.
const HEADROOM: f32 = 2.0;

fn extent(arena: &Arena) -> Vec2 {
    arena.tiles.size().as_vec2().with_y(arena.summit + HEADROOM)
}

/// Draws the ground as large as it fits, and then has `marks` put on it.
pub fn draw(
    surface: &mut Surface,
    area: Rect,
    arena: &Arena,
    ground: &Cached<()>,
    marks: impl FnOnce(&mut Canvas, Camera),
) {
    let (viewport, extent) = (Viewport::new(area).refined(surface.look()), extent(arena));
    // Whole pixels to a tile, or whole tiles to a pixel, so that like platforms look alike.
    let fit = (viewport.size().as_vec2() / extent).min_element();
    let scale = if fit >= 1.0 { fit.floor() } else { fit.recip().ceil().recip() };
    let camera = Camera::new(viewport, extent / 2.0, scale);
    let draw_ground = |canvas: &mut Canvas| {
        canvas.clear(Paint::Night);
        let corner = camera.project(extent.with_x(0.0)).floor().as_ivec2();
        canvas.rect(corner, (extent * scale).ceil().as_ivec2(), Paint::Ink);
        let is_inside =
            |tile: IVec2| tile.min_element() >= 0 && tile.cmplt(arena.tiles.size()).all();
        draw_overview(canvas, camera, |tile| match arena.tiles.tile(tile).footing {
            Footing::Solid if is_inside(tile) => Some(Paint::Steel),
            Footing::OneWay if is_inside(tile) => Some(Paint::Slate),
            _ => None,
        });
    };
    surface.picture(viewport, |canvas| {
        ground.draw(canvas, (), draw_ground);
        marks(canvas, camera);
    });
}

impl View {
    /// With its platforms, for a dashboard.
    pub fn draw_minimap(&self, surface: &mut Surface, area: Rect, now: &Snapshot) {
        draw(surface, area, &self.arena, &self.minimap, |canvas, camera| {
            let corners = [extent(&self.arena).with_x(0.0), extent(&self.arena).with_y(0.0)];
            self.mark_minimap(canvas, corners.map(|corner| camera.project(corner)), now);
        });
    }

    /// Squeezed into a corner of a small window, with the same marks.
    pub fn draw_radar(&self, surface: &mut Surface, area: Rect, now: &Snapshot) {
        if area.is_empty() {
            return;
        }
        surface.fine_picture(area, |canvas| {
            let size = canvas.size();
            self.minimap.draw(canvas, (), |canvas| {
                let tiles = extent(&self.arena) / size.as_vec2();
                canvas.shade(IVec2::ZERO, size, |at| {
                    let tile = tile_at((at.with_y(size.y - 1 - at.y).as_vec2() + 0.5) * tiles);
                    Some(if self.arena.tiles.is_solid(tile) { Paint::Slate } else { Paint::Dusk })
                });
            });
            self.mark_minimap(canvas, [Vec2::ZERO, size.as_vec2()], now);
        });
        // Without colour, nothing else parts it from the picture.
        for row in (Rect { x: area.x.saturating_sub(1), width: 1, ..area }).rows() {
            surface.fill(row, Paint::Dusk);
            surface.text(row, span("│", Paint::Ash));
        }
    }

    /// The map lies between the pixels `min` and `max`.
    fn mark_minimap(&self, canvas: &mut Canvas, [min, max]: [Vec2; 2], now: &Snapshot) {
        let scale = (max - min) / extent(&self.arena) * Vec2::new(1.0, -1.0);
        let origin = min.with_y(max.y);
        let project = |at: Vec2| (origin + at * scale).min(max - 0.5).max(min + 0.5);
        if let Some(phase) = now.storm_phase() {
            canvas.recolor(min.as_ivec2(), max.ceil().as_ivec2(), |at, paint| {
                match (at.as_vec2() + 0.5 - origin) / scale {
                    at if phase.goal.contains(at) => paint,
                    at if phase.safe.is_none_or(|safe| safe.contains(at)) => Paint::Plum,
                    _ => Paint::Purple,
                }
            });
        }
        let Some(own) = now.fighter(self.subject) else { return };
        canvas.set_layer(Layer::Actor);
        for pickup in now.pickups.iter().filter(|pickup| own.can_use(pickup.gear, now.options)) {
            if pickup.is_drop() {
                canvas.label(project(pickup.pos()), "★", Paint::Gold);
            } else if pickup.is_wanted_most(own) {
                canvas.plot(project(pickup.pos()).as_ivec2(), Paint::Gold);
            }
        }
        for other in self.others(now) {
            canvas.label(project(other.pos()), sign(other, own), self.uniform(other).0[2]);
        }
        canvas.label(project(own.pos()), OWN_MARK, Paint::White);
    }
}

/// A bot's character, a ball for a person and `+` for an ally; in small type if badly hurt.
pub fn sign(fighter: &Fighter, viewer: &Fighter) -> String {
    match (fighter.persona, fighter.health_share() > 0.5) {
        _ if !fighter.is_foe_of(viewer) => '+',
        (Some(bot), true) => bot.character.sign,
        (Some(bot), false) => bot.character.sign.to_ascii_lowercase(),
        (None, true) => '●',
        (None, false) => '○',
    }
    .to_string()
}
