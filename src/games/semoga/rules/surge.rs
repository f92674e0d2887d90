//! An avalanche or a flood of lava at the hero's heels.

use std::sync::Arc;

use glam::Vec2;

use super::{Event, World, ambush, hazards, switches};
use crate::games::semoga::content::{Region, Surge, SwitchKind};
use crate::sim::platform::tile_floor;
use crate::time::DT;

/// In seconds: his start, and the most that he can gain, so that it is never far out of sight.
const HEAD_START: f32 = 2.5;
const LONGEST_LEAD: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Chase {
    switch: usize,
    /// How far its edge has come from where the hero set it off.
    pub front: f32,
}

impl Chase {
    /// With the point that it is measured from.
    pub fn surge(self, region: &Region) -> Option<(&Surge, Vec2)> {
        let switch = region.layout.switches.get(self.switch)?;
        let SwitchKind::Surge(surge) = &switch.kind else { return None };
        Some((surge, tile_floor(switch.tile)))
    }
}

pub fn chase(world: &mut World) {
    let region = Arc::clone(&world.region);
    let under_way = world.land.chase.take();
    let set_off = || ambush::passing(world, |kind| matches!(kind, SwitchKind::Surge(_)));
    let begun = under_way.or_else(|| Some(Chase { switch: set_off()?, front: 0.0 }));
    let Some((mut chase, (surge, start))) = begun.zip(begun.and_then(|it| it.surge(&region)))
    else {
        return;
    };
    let (along, across) = surge.towards.split(world.hero_body().feet - start);
    if under_way.is_none() {
        chase.front = -surge.speed * HEAD_START;
        world.events.push(Event::Beset(surge.says.clone()));
    }
    chase.front = (chase.front + surge.speed * DT).max(along - surge.speed * LONGEST_LEAD - 4.0);
    if across.abs() > f32::from(surge.breadth) {
        return;
    }
    if along >= f32::from(surge.length) {
        switches::throw(world, chase.switch);
        world.events.push(Event::Prevailed("Outrun!"));
    } else if along < chase.front - 0.5 {
        hazards::carry_back(world, start);
    } else {
        world.land.chase = Some(chase);
    }
}
