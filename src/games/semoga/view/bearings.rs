//! Tells the player where he has come to, and that what he found was a secret.

use glam::IVec2;

use crate::data::plain_within;
use crate::games::semoga::content::{LANDMARK_COLUMNS, Thing};
use crate::games::semoga::rules::World;
use crate::gfx::Paint;

const NAMED_WITHIN: IVec2 = IVec2::new(5, 4);

pub struct Bearings {
    landmark: Option<IVec2>,
    secrets: usize,
}

impl Bearings {
    pub fn new(world: &World) -> Self {
        Self { landmark: None, secrets: world.progress.secrets_of(&world.region).0 }
    }

    pub fn news(&mut self, world: &World) -> Option<(String, Paint)> {
        let (found, all) = world.progress.secrets_of(&world.region);
        if std::mem::replace(&mut self.secrets, found) < found {
            return Some((format!("A secret! {found} of {all} here"), Paint::Gold));
        }
        // A challenge has no exploring, and a name would cover its boss.
        if world.attempt.is_some() {
            return None;
        }
        let hero = world.hero_body().tile();
        world.region.layout.placed.iter().find_map(|placed| {
            let Thing::Landmark(name) = &placed.thing else { return None };
            let is_near = (placed.tile - hero).abs().cmple(NAMED_WITHIN).all();
            let is_new = is_near && self.landmark.replace(placed.tile) != Some(placed.tile);
            is_new.then(|| (format!("~ {} ~", plain_within(name, LANDMARK_COLUMNS)), Paint::Cream))
        })
    }
}
