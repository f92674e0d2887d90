//! Boxes: built beside a fighter, stood on, and shot apart.

use glam::{IVec2, Vec2};
use hecs::Entity;

use super::{Command, Crate, Event, Fighter, Match};
use crate::games::royale::content::tuning::TUNING;
use crate::sim::Id;
use crate::sim::platform::{Footing, Terrain, overlap, tile_at};

impl Match {
    pub(super) fn build_boxes(&mut self, commands: &[(Entity, Command)]) {
        for &(entity, _) in commands.iter().filter(|(_, command)| command.build) {
            let Ok(&builder) = self.world.query_one_mut::<&Fighter>(entity) else { continue };
            let site = sites(&builder).into_iter().find(|&tile| self.has_room(&builder, tile));
            let Some(tile) = site.filter(|_| builder.boxes > 0) else {
                self.events.push(Event::CouldNotBuild { who: builder.id });
                continue;
            };
            let built = Crate { id: self.ids.fresh(), tile, health: TUNING.boxes.health };
            self.world.spawn((built.id, built));
            self.events.push(Event::Built { at: built.pos() });
            if let Some(builder) = self.find_mut::<Fighter>(builder.id) {
                builder.boxes -= 1;
            }
        }
    }

    fn has_room(&mut self, builder: &Fighter, tile: IVec2) -> bool {
        let site = Crate { id: builder.id, tile, health: 0 };
        let bounds = site.bounds();
        self.arena.tiles.tile(tile).footing == Footing::Open
            && Terrain::of(&self.arena.tiles).is_in_sight(builder.pos(), site.pos())
            && self.snapshot.pickups.iter().all(|pickup| pickup.tile != tile)
            && self.copies::<Crate>().iter().all(|built| built.tile != tile)
            && self.copies::<Fighter>().iter().all(|f| !overlap(&f.body.bounds(), &bounds))
    }

    pub(super) fn damage_box(&mut self, id: Id, damage: u32) {
        let Some(built) = self.find_mut::<Crate>(id) else { return };
        built.health = built.health.saturating_sub(damage);
        if built.health == 0 {
            let at = built.pos();
            self.events.push(Event::BoxBroke { at });
            self.despawn(id);
        }
    }
}

/// Where a box may go, best first: underfoot in mid-air, else ahead, stacking into a wall.
fn sites(builder: &Fighter) -> [IVec2; 3] {
    let body = &builder.body;
    let reach = builder.aim.side().sign() * (body.size.x / 2.0 + 0.99);
    let ahead = tile_at(body.feet + Vec2::new(reach, 0.1));
    let first = if body.on_ground { ahead } else { tile_at(body.feet) - IVec2::Y };
    [first, ahead, ahead + IVec2::Y]
}
