//! Finds the ways out of one foothold, by trying the hero's real movement.

use glam::IVec2;

use super::foothold::{Foothold, Hold};
use super::hop::{Hop, Liftoff, Trick};
use crate::games::semoga::content::{Abilities, Mover, TileKind};
use crate::sim::platform::{Footing, TileMap};
use crate::time::Ticks;

/// In columns.
const FARTHEST_LEAP: i32 = 14;
const FARTHEST_GLIDE: i32 = 60;
/// Added to the time of every hop, so that a way runs where it can.
const RELUCTANCE: Ticks = Ticks(10);
const WALK: Ticks = Ticks(8);
const ASCEND: Ticks = Ticks(9);

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub to: Foothold,
    /// `None` for a step along the ground, or up a wall or rising air.
    pub hop: Option<Hop>,
    pub time: Ticks,
}

pub struct Scout<'a, W> {
    pub map: &'a TileMap,
    pub abilities: Abilities,
    pub from: Foothold,
    pub mover: Mover,
    /// Tries every hop, and not only those that look to be of use.
    pub is_thorough: bool,
    /// Is shown each tile that had a say in the outcome.
    pub watch: W,
    pub exits: Vec<Exit>,
}

impl<W: FnMut(IVec2)> Scout<'_, W> {
    pub fn explore(mut self, trick: Trick) -> Vec<Exit> {
        let from = self.from;
        (self.watch)(from.tile);
        match from.hold {
            _ if !from.is_on(self.map) => {}
            Hold::Floor => self.leave_floor(trick),
            _ => self.leave_hold(trick),
        }
        self.exits
    }

    fn leave_floor(&mut self, trick: Trick) {
        let (from, map) = (self.from, self.map);
        let ground = map.tile(from.tile - IVec2::Y);
        let is_spring = ground.bounce > 0.0;
        let hop = |takeoff, across| Hop { takeoff, trick, column: from.tile.x + across };
        if trick == Trick::Fall {
            let is_ledge = |up| map.tile(from.tile + IVec2::Y * up).footing == Footing::OneWay;
            let is_lifted = map.tile(from.tile + IVec2::Y * 2).flow.y > 0.0;
            if is_spring || is_lifted || (0..3).any(is_ledge) {
                self.try_hop(hop(Liftoff::Jump, 0));
            }
            if ground.footing == Footing::OneWay && !is_spring {
                self.try_hop(hop(Liftoff::Drop, 0));
            }
        } else if trick == Trick::Glide
            && TileKind::at(map, from.tile + IVec2::Y * 3) == TileKind::Thermal
        {
            self.try_hop(hop(Liftoff::Jump, 0));
        }
        for side in [-1, 1] {
            let next = from.moved(IVec2::X * side);
            let is_edge = is_spring || !next.is_on(map);
            if !is_edge && trick == Trick::Fall {
                self.offer(next, None, WALK);
            }
            let is_walled = map.is_solid(next.tile + IVec2::Y * 2) && !is_spring;
            if (is_edge && !is_walled) || self.is_thorough {
                self.fan(hop(Liftoff::Jump, 0), side);
                if trick == Trick::Fall {
                    self.fan(hop(Liftoff::Run, 0), side);
                }
                if is_spring || self.is_thorough {
                    self.fan(hop(Liftoff::Rise, 0), side);
                }
                if self.is_thorough && ground.footing == Footing::OneWay {
                    self.fan(hop(Liftoff::Drop, 0), side);
                }
            }
            for across in [side, side * 2].into_iter().filter(|_| trick == Trick::Fall) {
                if is_edge && across == side || self.begins_above(across) {
                    self.try_hop(hop(Liftoff::Jump, across));
                    self.try_hop(hop(Liftoff::Rise, across));
                }
            }
        }
    }

    /// Whether a floor or a wall that a jump may reach begins so many columns away.
    fn begins_above(&self, across: i32) -> bool {
        (1..=4).map(|up| self.from.moved(IVec2::new(across, up))).any(|at| {
            let begins =
                at.is_on(self.map) && !at.moved(IVec2::NEG_X * across.signum()).is_on(self.map);
            begins || TileKind::at(self.map, at.tile) == TileKind::Climbable
        })
    }

    fn leave_hold(&mut self, trick: Trick) {
        let (from, above) = (self.from, self.from.moved(IVec2::Y));
        let (goes_on, wall) = (above.is_on(self.map), from.hold.wall().map(|it| it.sign() as i32));
        let hop = Hop { trick, ..Hop::fall(from.tile.x) };
        if trick == Trick::Fall {
            match wall {
                _ if goes_on => self.offer(above, None, ASCEND),
                Some(wall) => _ = self.try_hop(Hop::fall(from.tile.x + wall)),
                None => _ = self.try_hop(hop),
            }
            if wall.is_some() && !from.moved(IVec2::NEG_Y).is_on(self.map) {
                self.try_hop(Hop { takeoff: Liftoff::Drop, ..hop });
            }
        }
        if !goes_on || from.tile.y % 3 == 0 || self.is_thorough {
            [-1, 1]
                .into_iter()
                .filter(|&side| wall != Some(side))
                .for_each(|side| self.fan(hop, side));
        }
    }

    /// Goes as far as he can to one side, and then for each new thing that he passed over.
    fn fan(&mut self, hop: Hop, side: i32) {
        let glides = hop.trick == Trick::Glide || self.from.hold == Hold::Thermal;
        let reach = if glides { FARTHEST_GLIDE } else { FARTHEST_LEAP };
        let mut path = self.try_hop(Hop { column: hop.column + side * reach, ..hop });
        path.retain(|at| at.x != hop.column);
        path.dedup_by_key(|at| at.x);
        let under: Vec<_> = path.iter().map(|&at| self.landing_under(at)).collect();
        for (index, (at, landing)) in path.iter().zip(&under).enumerate() {
            let is_new = index.checked_sub(1).and_then(|before| under.get(before)) != Some(landing);
            // A tile further in leaves room for error.
            let further = i32::from(under.get(index + 1) == Some(landing));
            let is_needless = hop.trick != Trick::Fall && index < 4 && !glides;
            if self.is_thorough {
                self.try_hop(Hop { column: at.x, ..hop });
            } else if is_new && landing.is_some() && !is_needless {
                self.try_hop(Hop { column: at.x + side * further, ..hop });
            }
        }
    }

    /// The height of the first floor or rising air below a tile.
    fn landing_under(&mut self, tile: IVec2) -> Option<i32> {
        let column = (0..=tile.y).rev().map(|y| tile.with_y(y));
        let end = column.inspect(|&at| (self.watch)(at)).find(|&at| {
            let tile = self.map.tile(at);
            tile.footing != Footing::Open
                || tile.hazard
                || tile.flow.y > 0.0
                || TileKind::at(self.map, at) == TileKind::Thermal
        })?;
        (!self.map.tile(end).hazard).then_some(end.y)
    }

    /// Gives back the tiles that he passed.
    fn try_hop(&mut self, hop: Hop) -> Vec<IVec2> {
        let mut path = Vec::new();
        let outcome = hop.rehearse(self.mover, self.abilities, self.map, |tile| {
            if path.last() != Some(&tile) {
                path.push(tile);
            }
        });
        path.iter().for_each(|&tile| (self.watch)(tile));
        if let Some((to, time)) = outcome {
            self.offer(to, Some(hop), time + RELUCTANCE);
        }
        path
    }

    fn offer(&mut self, to: Foothold, hop: Option<Hop>, time: Ticks) {
        match self.exits.iter_mut().find(|known| known.to == to) {
            Some(known) if time < known.time => *known = Exit { to, hop, time },
            None if to != self.from => self.exits.push(Exit { to, hop, time }),
            _ => {}
        }
    }
}
