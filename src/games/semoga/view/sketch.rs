//! A region in the workshop: as the hero finds it, but with no darkness or weather in the way.

use std::sync::Arc;

use glam::Vec2;

use super::art::Art;
use super::ground::LandPainter;
use super::painter::Painter;
use super::{View, actors, fixtures, foes};
use crate::data::{Problem, Source};
use crate::games::made::Sketch;
use crate::games::semoga::content::{Region, TIERS};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::progress::Progress;
use crate::gfx::{Camera, Canvas};
use crate::sim::platform::{Physique, TileMap};

struct RegionSketch {
    world: World,
    view: View,
}

pub fn sketch(source: &Source) -> Result<Box<dyn Sketch>, Problem> {
    let region = Arc::new(Region::parse(source)?);
    if !(1..=TIERS).contains(&region.tier) {
        return Err(source.problem("tier", format_args!("make the tier 1 to {TIERS}")));
    }
    let world = World::new(Arc::clone(&region), Progress::fit_for(&region), 0);
    Ok(Box::new(RegionSketch { view: View::new(&world, 0), world }))
}

impl Sketch for RegionSketch {
    fn size(&self) -> Vec2 {
        self.world.land.map().size().as_vec2()
    }

    fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        let Self { world, view } = self;
        let region = &*world.region;
        view.draw_sky(canvas, camera, region);
        let mut painter = Painter { canvas, camera, art: Art::of(region), time: view.time };
        let ground = LandPainter::new(&painter, world);
        ground.draw_walls(&mut painter);
        fixtures::draw_props(&mut painter, region, fixtures::Depth::Behind);
        fixtures::draw(&mut painter, world, view.sidestep);
        ground.draw(&mut painter);
        foes::draw(&mut painter, world);
        actors::draw_hero(&mut painter, world, view.charge, view.sidestep, view.outfit);
        ground.draw_mire(&mut painter);
        fixtures::draw_props(&mut painter, region, fixtures::Depth::InFront);
        actors::draw_pickups(&mut painter, world);
    }

    fn footing(&self) -> Option<(&TileMap, Physique)> {
        Some((self.world.land.map(), Physique::default()))
    }
}
