//! An avalanche or a flood of lava at the hero's heels.

use std::sync::Arc;

use super::set_pieces::Chase;
use super::{Event, World, ambush, hazards, switches};
use crate::games::semoga::content::SwitchKind;
use crate::time::DT;

/// In seconds: his start, and the most that he can gain, so that it is never far out of sight.
const HEAD_START: f32 = 2.5;
const LONGEST_LEAD: f32 = 4.0;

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
