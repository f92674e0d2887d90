//! The picture of one page of the map: its camps, and the roads that fork and join between them.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;
use strum::VariantArray;

use super::{SHEET, draw_figure};
use crate::games::david::content::campaign::{self, MapCamp, MapPage};
use crate::games::david::save::Progress;
use crate::games::sling::stars;
use crate::gfx::{Canvas, GlyphSet, Layer, Paint, Sprite, SpriteScale, Stamp, Viewport, noise};
use crate::time::Ticks;
use crate::ui::thousands;

const LEAST_PIXELS: IVec2 = IVec2::new(80, 36);
const FOREGROUND: i32 = 23;
/// Where a road leaves for the page before, and for the page after.
const OFF_PAGE: [IVec2; 2] = [IVec2::new(-8, 3), IVec2::new(90, 2)];
/// From the foot of the picture to the middle of the lowest medallion.
const LOWEST: i32 = 7;
const HOP_HEIGHT: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct MapView {
    pub viewport: Viewport,
    page: MapPage,
}

impl MapView {
    pub fn new(area: Rect, page: MapPage) -> Self {
        Self { viewport: Viewport::showing(area, LEAST_PIXELS), page }
    }

    /// How many pixels taller than it need be the picture is.
    fn spare(self) -> i32 {
        (self.viewport.size().y - LEAST_PIXELS.y).max(0)
    }

    fn foreground(self) -> i32 {
        FOREGROUND + self.spare() / 8 * 3
    }

    /// The middle of a level's medallion, which is the middle of a cell. It may be on another page.
    fn place(self, level: u32) -> Vec2 {
        let (size, page) = (self.viewport.size(), MapPage::of(level));
        let on_page = campaign::stop(level).filter(|_| page == self.page);
        let at = on_page.map_or(OFF_PAGE[usize::from(page > self.page)], |stop| stop.at);
        let rows = self.spare() / 16 + at.y * (32 + self.spare()) / 32;
        let x = size.x * at.x / LEAST_PIXELS.x;
        Vec2::new(x as f32 + 0.5, (size.y / 2 * 2 - LOWEST - 2 * rows) as f32)
    }

    /// The level whose medallion or score is at `pixel`.
    pub fn level_at(self, pixel: Vec2) -> Option<u32> {
        self.page.stops().iter().map(|stop| stop.level).find(|&level| {
            (pixel - self.place(level) - Vec2::Y).abs().cmple(Vec2::new(5.0, 6.0)).all()
        })
    }

    /// David stands on the level `current`.
    pub fn draw(self, canvas: &mut Canvas, current: u32, progress: &Progress, time: Ticks) {
        let scenery = self.page.region().scenery();
        scenery.draw_far_view_and_landmark(canvas, self.foreground(), time);
        self.draw_meadow(canvas, time);
        let roads = campaign::stops().flat_map(|stop| stop.to.iter().map(|&to| [stop.level, to]));
        let mut roads: Vec<_> =
            roads.filter(|ends| ends.map(MapPage::of).contains(&self.page)).collect();
        let is_open = |ends: &[u32; 2]| ends.iter().all(|&level| progress.is_open(level));
        roads.sort_by_key(is_open);
        for ends in roads {
            draw_road(canvas, self.place(ends[0]), self.place(ends[1]), is_open(&ends));
        }
        for stop in self.page.stops() {
            self.draw_level(canvas, stop, stop.level == current, progress);
        }
    }

    /// David, `share` of the way through a hop between two levels.
    pub fn draw_david(self, canvas: &mut Canvas, (from, to): (u32, u32), share: f32, time: Ticks) {
        let share = if from == to { 1.0 } else { share };
        let lift = 3.0 + HOP_HEIGHT * 4.0 * share * (1.0 - share);
        let feet = self.place(from).lerp(self.place(to), share) - Vec2::Y * lift;
        let is_hopping = share < 1.0;
        let name = if is_hopping { "david_walk" } else { "david" };
        let frame = if is_hopping { 0 } else { time.frame(36) };
        let detail = canvas.viewport().detail() as f32;
        canvas.set_layer(Layer::Actor);
        let stamp = Stamp::FEET.flipped(is_hopping && self.place(to).x < self.place(from).x);
        draw_figure(
            canvas,
            SpriteScale::within(detail),
            (name, frame),
            (feet.floor() + Vec2::X * 0.5) * detail,
            stamp,
        );
    }

    fn draw_meadow(self, canvas: &mut Canvas, time: Ticks) {
        let (tuft, figure) = &self.page.region().scenery().meadow;
        let size = self.viewport.size();
        for index in 0..size.x / 9 {
            let depth = (noise(index, self.page.number()) * (self.foreground() - 4) as f32) as i32;
            let sprite = SHEET.frame("tuft", index as usize);
            stamp_on(
                canvas,
                sprite,
                IVec2::new(index * 9 + 4, size.y - depth),
                Stamp::FEET.solid(*tuft),
            );
        }
        // They stand behind the lowest levels, where there is room.
        let is_low = |at: &Vec2| at.y as i32 > size.y - self.foreground() + 13;
        for at in self.page.stops().iter().map(|stop| self.place(stop.level)).filter(is_low) {
            let sprite = SHEET.frame(figure, time.frame(40) + at.x as usize);
            stamp_on(
                canvas,
                sprite,
                IVec2::new(at.x as i32 + 1, size.y - self.foreground() + 2),
                Stamp::FEET,
            );
        }
    }

    fn draw_level(
        self,
        canvas: &mut Canvas,
        stop: &MapCamp,
        is_current: bool,
        progress: &Progress,
    ) {
        use Paint::*;
        let level = stop.level;
        let (at, best) = (self.place(level), progress.best.get(level));
        let is_locked = !progress.is_open(level);
        let [light, face, shade] = match () {
            () if is_current => [Cream, Gold, Orange],
            () if is_locked => [Ash, Steel, Slate],
            () if stop.stars > 0 => [Pink, Violet, Purple],
            () => [Mint, Jade, Teal],
        };
        canvas.set_layer(if is_locked { Layer::Terrain } else { Layer::Actor });
        if !is_current {
            let icon = SHEET.frame("icons", level as usize - 1);
            let greys: Vec<_> = Paint::VARIANTS.iter().map(|&paint| (paint, grey(paint))).collect();
            let stamp = Stamp::FEET.swapping(if is_locked { &greys } else { &[] });
            stamp_on(canvas, icon, at.as_ivec2() - IVec2::Y * 3, stamp);
        }
        let swaps = [(Mist, light), (Ash, face), (Steel, shade)];
        stamp_on(
            canvas,
            SHEET.frame("medallion", usize::from(stop.stars > 0)),
            at.as_ivec2(),
            Stamp::CENTRE.swapping(&swaps),
        );

        let row = 2.0 / self.viewport.zoom() as f32;
        let score = best.map_or_else(|| "new".to_owned(), thousands);
        let rating = match stop.stars {
            needed @ 1.. if is_locked => format!("{needed}★"),
            _ => stars(progress.stars_of(level)) + &"✓".repeat(progress.feats_of(level)),
        };
        // In braille a medallion is dots on the dark.
        let is_dark = is_locked || canvas.look().glyphs == GlyphSet::Braille;
        label(canvas, at, level.to_string(), if is_dark { White } else { Ink });
        if let Some(named) = campaign::level(level).filter(|_| self.viewport.zoom() > 1) {
            let paint = if is_locked { Ash } else { Mist };
            let rows = if is_locked { 1.0 } else { 2.0 };
            label(canvas, at + Vec2::Y * (4.0 + rows * row), &named.title, paint);
        }
        label(canvas, at + Vec2::Y * 4.0, rating, if best.is_some() { Gold } else { Ash });
        if !is_locked {
            label(canvas, at + Vec2::Y * (4.0 + row), score, White);
        }
    }
}

/// The map is laid out in plain pixels, whatever the canvas's are.
fn stamp_on(canvas: &mut Canvas, sprite: &Sprite, at: IVec2, stamp: Stamp) {
    let detail = canvas.viewport().detail();
    let odd_width = IVec2::X * (sprite.size().x % 2) * (detail - 1);
    SpriteScale::within(detail as f32).stamp(canvas, sprite, at * detail + odd_width, stamp);
}

fn label(canvas: &mut Canvas, at: Vec2, text: impl Into<String>, paint: Paint) {
    canvas.label(at * canvas.viewport().detail() as f32, text, paint);
}

fn grey(paint: Paint) -> Paint {
    match paint.luma() {
        ..60 => Paint::Night,
        60..130 => Paint::Steel,
        130..210 => Paint::Ash,
        _ => Paint::Mist,
    }
}

/// An open road is paved; one that leads to a locked level is only dotted.
fn draw_road(canvas: &mut Canvas, from: Vec2, to: Vec2, is_open: bool) {
    let detail = canvas.viewport().detail();
    let (from, to) = (from * detail as f32, to * detail as f32);
    let steps = ((to - from).abs().max_element() * 2.0) as u32;
    canvas.set_layer(Layer::Terrain);
    for step in 0..steps {
        let share = step as f32 / steps as f32;
        let bend = share * share * (3.0 - 2.0 * share);
        let at = from + (to - from) * Vec2::new(share, bend);
        if is_open {
            canvas.rect(at.as_ivec2() - IVec2::Y * detail, IVec2::splat(detail), Paint::Sand);
            canvas.rect(at.as_ivec2(), IVec2::splat(detail), Paint::Tan);
        } else if step % (4 * detail as u32) == 0 {
            canvas.rect(at.as_ivec2(), IVec2::splat(detail), Paint::Steel);
        }
    }
}
