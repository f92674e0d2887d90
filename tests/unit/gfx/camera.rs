//! Cameras, in coarse pixels and in fine ones.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::tiles::{Follow, FollowTuning};
use super::{Camera, GlyphSet, Look, Viewport};
use crate::input::CellPos;
use crate::sim::platform::{Motion, Physique, Side, Terrain, Tile, TileMap, Walker};

fn look(glyphs: GlyphSet) -> Look {
    Look { glyphs, ..Look::default() }
}

#[test]
fn the_mouse_finds_what_is_drawn_under_it_in_every_mode() {
    let viewport = Viewport::zoomed(Rect::new(0, 1, 160, 46), 2);
    let spot = Vec2::new(12.5, 3.25);
    for glyphs in [GlyphSet::Half, GlyphSet::Octant, GlyphSet::Braille] {
        let camera = Camera::new(viewport, Vec2::new(10.0, 5.0), 4.0).refined(look(glyphs));
        assert_eq!(camera.scale(), if glyphs.is_fine() { 8.0 } else { 4.0 });
        assert_eq!(camera.cell_of(Vec2::new(10.0, 5.0)), CellPos::new(79.5, 23.5));
        assert_eq!(camera.world_at(camera.cell_of(spot)), spot);
    }
}

#[test]
fn a_runner_holds_still_on_the_screen_and_the_world_scrolls_by_whole_cells() {
    let rows = ["#".repeat(90)];
    let map = TileMap::from_rows(&rows, IVec2::splat(99), |_| Some(Tile::SOLID)).unwrap();
    let physique = Physique { run_speed: 8.3, ..Physique::default() };
    for (glyphs, cell) in [(GlyphSet::Half, IVec2::new(1, 2)), (GlyphSet::Octant, IVec2::new(2, 4))]
    {
        let mut walker = Walker::new(Vec2::new(20.0, 1.0), &physique);
        let mut follow = Follow::new(FollowTuning::PERSON, &walker);
        let viewport = Viewport::new(Rect::new(0, 0, 81, 22)).widened(look(glyphs));
        let mut seen = Vec::new();
        for tick in 0..180 {
            let motion = Motion::run(Side::Right);
            let motion = if tick == 100 { motion.jumping() } else { motion };
            walker.step(motion, &physique, Terrain::of(&map));
            follow.tick(&walker, Some(1.0));
            let camera = follow.camera(viewport, Vec2::splat(-50.0), Vec2::splat(90.0));
            assert_eq!(camera.snap(Vec2::ZERO) % cell, IVec2::ZERO);
            seen.push(camera.snap(walker.feet.with_y(1.0)));
        }
        assert!(seen[60..].iter().all(|&at| at == seen[60]), "{seen:?}");
        assert!(seen[60].x < viewport.size().x / 2);
    }
}
