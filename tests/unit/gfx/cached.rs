//! A cache changes no picture.

use std::cell::Cell;

use glam::Vec2;
use ratatui::layout::Rect;

use super::*;
use crate::gfx::siege::{GroundCache, Soil, draw_ground};
use crate::gfx::{Backdrop, BackdropCache, Camera, Look, Paint, Sheet, Viewpoint, Viewport};
use crate::sim::siege::Ground;
use crate::time::Ticks;

fn blank(width: u16) -> Canvas {
    Canvas::new(Viewport::new(Rect::new(0, 0, width, 10)), Look::default())
}

#[test]
fn it_draws_again_only_for_a_new_key_or_size() {
    let (cache, draws) = (Cached::default(), Cell::new(0));
    let counts = [(1, 9), (1, 9), (1, 9), (1, 9), (1, 8), (2, 8)].map(|(key, width)| {
        cache.draw(&mut blank(width), key, |_| draws.set(draws.get() + 1));
        draws.get()
    });
    assert_eq!(counts, [1, 1, 1, 1, 2, 3]);
}

#[test]
fn a_backdrop_that_drifts_scrolls_and_blinks_is_never_stale() {
    let sheet = Sheet::builtin(&[r#"{"cloud": [["77"]], "lamp": [["g"], ["r"]]}"#]);
    let text = r#"(sky: [(navy, 0)], layers: [
        Ridge(outline: Hills, paint: pine, low: 2, high: 9, every: 7, parallax: 0.5),
        Props(sprite: "cloud", low: 9, high: 14, every: 9, parallax: 0, drift: 4),
        Landmark(sprite: "lamp", across: 0.5, height: 16)])"#;
    let (backdrop, cache) = (ron::from_str::<Backdrop>(text).unwrap(), BackdropCache::default());
    for tick in 0..200 {
        let (scroll, horizon) = ((tick / 7) as f32, 20 - tick as i32 / 90);
        let viewpoint = Viewpoint { scroll, horizon, scale: 1, time: Ticks(tick) };
        let (mut plain, mut cached) = (blank(40), blank(40));
        backdrop.draw(&mut plain, &sheet, viewpoint);
        backdrop.draw_cached(&mut cached, &sheet, viewpoint, &cache);
        assert_eq!(plain.pixels, cached.pixels, "tick {tick}");
    }
}

#[test]
fn ground_is_never_stale_and_leaves_the_rest_of_the_picture() {
    let soil = Soil { turf: (Paint::Lime, Paint::Leaf), earth: (Paint::Bark, Paint::Ink) };
    let cache = GroundCache::default();
    for tick in 0..40_u8 {
        let hill = Vec2::new(30.0, f32::from(4 + tick / 7));
        let ground = [Ground::Land(vec![Vec2::new(0.0, 3.0), hill, Vec2::new(60.0, 2.0)])];
        let (mut plain, mut cached) = (blank(40), blank(40));
        let camera = Camera::new(plain.viewport(), Vec2::new(f32::from(20 + tick / 3), 9.0), 1.0);
        for canvas in [&mut plain, &mut cached] {
            canvas.clear(Paint::from_index(tick));
        }
        draw_ground(&mut plain, camera, &ground, 60.0, soil);
        cache.draw(&mut cached, camera, &ground, 60.0, soil);
        assert_eq!(plain.pixels, cached.pixels, "tick {tick}");
    }
}
