//! How far a region's levers, ambushes and surges have come.

use glam::{IVec2, Vec2};
use hecs::Entity;

use crate::games::semoga::content::{BossFloor, LandSwitch, Region, Surge, SwitchKind};
use crate::sim::platform::tile_floor;
use crate::time::Ticks;

/// A switch is known by its place in its region's list.
#[derive(Clone, Default)]
pub struct Switchboard {
    thrown: [bool; LandSwitch::MOST],
    /// The lever that is to spring back, and how soon.
    pub running: Option<(usize, Ticks)>,
    pub(super) shifting: Vec<(Ticks, IVec2, char)>,
}

impl Switchboard {
    pub fn is_thrown(&self, switch: usize) -> bool {
        self.thrown.get(switch) == Some(&true)
    }

    pub fn is_settled(&self) -> bool {
        self.shifting.is_empty()
    }

    pub(super) fn set(&mut self, switch: usize, is_thrown: bool) {
        self.thrown.iter_mut().skip(switch).take(1).for_each(|it| *it = is_thrown);
    }
}

#[derive(Clone)]
pub struct Skirmish {
    pub room: BossFloor,
    /// How many waves have come, and how many there are.
    pub waves: (usize, usize),
    pub(super) switch: usize,
    pub(super) foes: Vec<Entity>,
    pub(super) lull: Ticks,
}

#[derive(Clone, Copy)]
pub struct Chase {
    pub(super) switch: usize,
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
