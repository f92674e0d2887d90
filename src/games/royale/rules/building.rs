//! Boxes: built beside a fighter, to stand on and hide behind.

use glam::{IVec2, Vec2};
use hecs::Entity;

use super::Match;
use super::command::Command;
use super::components::{Afoot, BoxStock, by_id};
use super::event::Event;
use super::records::Crate;
use crate::games::royale::content::TUNING;
use crate::sim::Id;
use crate::sim::platform::{Aabb, Footing, Side, Terrain, Walker, overlap, tile_at};

impl Match {
    pub(super) fn build_boxes(&mut self) {
        let fighters = by_id::<Afoot<(Entity, &Command, &Walker)>>(&mut self.world).into_iter();
        let builders: Vec<_> = fighters
            .filter(|(_, (_, command, _))| command.build)
            .map(|(who, (builder, command, body))| (who, builder, *body, command.aim.side()))
            .collect();
        for (who, builder, body, facing) in builders {
            let site = sites(&body, facing).into_iter().find(|&tile| self.has_room(&body, tile));
            match (site, self.world.query_one_mut::<&mut BoxStock>(builder)) {
                (Some(tile), Ok(BoxStock(left @ 1..))) => {
                    *left -= 1;
                    let built = Crate { id: self.ids.fresh(), tile, health: TUNING.boxes.health };
                    self.spawn_box(&built);
                    self.events.push(Event::Built { at: built.pos() });
                }
                _ => self.events.push(Event::CouldNotBuild { who }),
            }
        }
    }

    pub(super) fn restock_boxes(&mut self) {
        if self.time_left.0 % TUNING.boxes.restock.0.max(1) != 1 {
            return;
        }
        for (&id, BoxStock(left)) in self.world.query_mut::<(&Id, &mut BoxStock)>() {
            let most = self.snapshot.alive(id).map_or(0, |it| it.box_stock(self.snapshot.options));
            *left += u32::from(*left < most);
        }
    }

    fn has_room(&mut self, builder: &Walker, tile: IVec2) -> bool {
        let (site, world) = (Crate::bounds_at(tile), &mut self.world);
        let place = self.arena.tiles.tile(tile);
        place.footing == Footing::Open
            && !place.hazard
            && Terrain::of(&self.arena.tiles).is_in_sight(builder.centre(), site.center())
            && world.query_mut::<&Aabb>().into_iter().all(|thing| tile_at(thing.center()) != tile)
            && world.query_mut::<Afoot<&Walker>>().into_iter().all(|b| !overlap(&b.bounds(), &site))
    }
}

/// Where a box may go, best first: underfoot in mid-air, else ahead, stacking into a wall.
fn sites(body: &Walker, facing: Side) -> [IVec2; 3] {
    let ahead = tile_at(body.feet + Vec2::new(facing.sign() * (body.size.x / 2.0 + 0.99), 0.1));
    let first = if body.on_ground { ahead } else { tile_at(body.feet) - IVec2::Y };
    [first, ahead, ahead + IVec2::Y]
}
