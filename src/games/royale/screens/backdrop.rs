//! A strip of a theme's ground under its sky, on which menus and cutscenes are set.

use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use crate::games::royale::content::Theme;
use crate::games::royale::view::{SPRITES, is_line_art};
use crate::gfx::tiles::TILE_PIXELS;
use crate::gfx::{
    Camera, Canvas, Font, GOLD_BANDS, Layer, Lettering, Paint, Stamp, Viewpoint, Viewport, noise,
};
use crate::sim::platform::{Tile, TileMap};
use crate::time::Ticks;
use crate::ui::{Surface, above_hints};

const GROUND_PIXELS: i32 = 6;

static GROUND: LazyLock<Option<TileMap>> = LazyLock::new(|| {
    let rows =
        [" t               b t           b    t ".to_owned(), "#".repeat(38), "#".repeat(38)];
    let legend = |symbol| Some(if symbol == '#' { Tile::SOLID } else { Tile::OPEN });
    TileMap::from_rows(&rows, IVec2::MAX, legend).ok()
});

/// All of `screen` but its line of keys, with pixels as large as will fit an 80x22 picture.
pub fn viewport(screen: Rect) -> Viewport {
    Viewport::showing(above_hints(screen), IVec2::new(80, 42))
}

/// Only the sky, seen `scroll` pixels along, with its horizon `drop` pixels below the usual.
pub fn draw_sky(canvas: &mut Canvas, theme: Theme, scroll: f32, drop: i32, time: Ticks) {
    let horizon = canvas.size().y - GROUND_PIXELS - 8 + drop;
    theme.scenery().backdrop.draw(canvas, &SPRITES, Viewpoint { scroll, horizon, scale: 1, time });
    canvas.set_layer(Layer::Actor);
}

/// Fills the screen, and has `actors` drawn on it. They are given the row that feet stand on.
pub fn draw(
    surface: &mut Surface,
    theme: Theme,
    time: Ticks,
    actors: impl FnOnce(&mut Canvas, i32),
) {
    surface.picture(viewport(surface.area()), |canvas| {
        draw_sky(canvas, theme, 0.0, 0, time);
        let (size, scale) = (canvas.size().as_vec2(), TILE_PIXELS as f32);
        let centre = (size / 2.0 - Vec2::Y * GROUND_PIXELS as f32) / scale + Vec2::Y * 2.0;
        let camera = Camera::new(canvas.viewport(), centre, scale);
        if let Some(ground) = &*GROUND {
            theme.scenery().tiles.draw(canvas, camera, ground, &SPRITES, time);
        }
        canvas.set_layer(Layer::Actor);
        actors(canvas, canvas.size().y - GROUND_PIXELS);
    });
}

/// How much a picture of this shape enlarges bold lettering.
pub fn lettering_scale(canvas: &Canvas) -> i32 {
    (canvas.size() / IVec2::new(58, 35)).min_element().clamp(1, 2)
}

/// Outlined lettering, which reads against any sky; gold unless `bands` are given.
pub fn headline(canvas: &mut Canvas, text: &str, at: IVec2, font: Font, bands: Option<&[Paint]>) {
    let style = Lettering::new(font, bands.unwrap_or(GOLD_BANDS));
    let most = if font == Font::Bold { lettering_scale(canvas) } else { 1 };
    let scale = most.min(canvas.size().x / (style.measure(text).x + 1));
    // Line art would fill an outline in as one blot.
    let reach = i32::from(!is_line_art(canvas));
    for y in -reach..=reach {
        for x in -reach..=reach {
            canvas.lettering(
                text,
                at + IVec2::new(x, y),
                Lettering::new(font, &[Paint::Night]).scaled(scale),
            );
        }
    }
    canvas.lettering(text, at, style.scaled(scale));
}

/// A [`headline`] at the top.
pub fn banner(canvas: &mut Canvas, text: &str, bands: Option<&[Paint]>) {
    let at = IVec2::new(canvas.size().x / 2, 6 * lettering_scale(canvas));
    headline(canvas, text, at, Font::Bold, bands);
}

/// Drawn about the middle of its door.
pub fn helicopter(canvas: &mut Canvas, at: IVec2, time: Ticks) {
    canvas.sprite(SPRITES.get("helicopter"), at + IVec2::X, Stamp::CENTRE);
    canvas.sprite(SPRITES.frame("rotor", time.frame(3)), at + IVec2::new(2, -6), Stamp::CENTRE);
}

pub fn confetti(canvas: &mut Canvas, time: Ticks) {
    const PAINTS: [Paint; 4] = [Paint::Gold, Paint::Red, Paint::White, Paint::Violet];
    let size = canvas.size().as_vec2();
    for piece in 0..canvas.size().x / 2 {
        let fallen = noise(piece, 1) * size.y + time.as_seconds() * (6.0 + noise(piece, 2) * 6.0);
        let at =
            Vec2::new(noise(piece, 0) * size.x + (fallen / 3.0).floor() % 2.0, fallen % size.y);
        canvas.plot(at.as_ivec2(), PAINTS[piece as usize % PAINTS.len()]);
    }
}

/// What someone sees who has been knocked out.
pub fn stars(canvas: &mut Canvas, centre: IVec2, radius: f32, time: Ticks) {
    for star in 0..3 {
        let turn = Vec2::from_angle(time.as_seconds() * 4.0 + star as f32 * 2.1);
        let at = centre + (turn * Vec2::new(radius, radius / 3.0)).round().as_ivec2();
        canvas.plot(at, Paint::Orange);
        if radius > 5.0 {
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
                .into_iter()
                .for_each(|ray| canvas.plot(at + ray, Paint::Gold));
        }
    }
}
