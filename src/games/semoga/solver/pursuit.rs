//! Gets somewhere in a region, by way of whatever levers, ambushes and cracked floors that takes.

use glam::IVec2;

use super::habit::Objective;
use super::planner::Planner;
use super::{PATIENCE, Solver, way};
use crate::games::semoga::content::SwitchKind;
use crate::games::semoga::controls::USE;
use crate::games::semoga::game::Screen;
use crate::games::semoga::rules::{Command, World};
use crate::games::semoga::ways::{Directions, Task, TaskKind};
use crate::input::Key;
use crate::sim::platform::Motion;

const MOST_LEGS: usize = 120;
/// From a jump to its top, and from there to having got up after a pound.
const POUND_TICKS: (u32, u32) = (14, 24);

impl Solver {
    /// Plays until `is_done`, getting up after each death.
    pub(super) fn pursue(
        &mut self,
        aim: Objective,
        is_done: impl Fn(&World) -> bool,
    ) -> Result<(), String> {
        for _ in 0..MOST_LEGS {
            let world = self.world();
            if is_done(world) {
                self.let_go();
                return Ok(());
            }
            let here = world.hero_body().tile();
            if let Some(room) = world.land.skirmish.as_ref().map(|fight| fight.room) {
                self.leg(
                    Objective::Clear(IVec2::new(room.middle() as i32, room.floor as i32)),
                    &is_done,
                )?;
            } else if !world.land.switches.is_settled() {
                self.leg(Objective::Reach(here), |world| world.land.switches.is_settled())?;
            } else {
                match way::next_step(world, aim.tile()) {
                    Directions::Do(task) if world.closed_arena().is_none() => {
                        self.carry_out(&task)?
                    }
                    Directions::NoWay if world.closed_arena().is_none() => break,
                    _ => _ = self.leg(aim, &is_done)?,
                }
            }
        }
        Err(self.stuck(aim))
    }

    pub(super) fn carry_out(&mut self, task: &Task) -> Result<(), String> {
        let (region, aim) = (self.world().region.clone(), Objective::Reach(task.tile));
        let is_at_hand = |world: &World| stands_by(world, task.tile);
        let stands =
            |world: &World| world.hero_body().on_ground && world.hero_body().tile() == task.tile;
        let switch = match task.kind {
            TaskKind::Switch(index) => region.layout.switches.get(index).map(|it| &it.kind),
            _ => None,
        };
        match (task.kind, switch) {
            (TaskKind::Boss, _) => _ = self.leg(Objective::Clear(task.tile), |_| false)?,
            (TaskKind::Fetch, _) => _ = self.leg(aim, stands)?,
            (_, Some(SwitchKind::Ambush(ambush))) if !ambush.trial => {
                _ = self.leg(aim, |_| false)?
            }
            (_, Some(SwitchKind::Pound)) => {
                if self.leg(aim, stands)? {
                    self.pound();
                }
            }
            _ => {
                if self.leg(aim, is_at_hand)? {
                    self.let_go();
                    self.tap(USE.default_keys[0]);
                    self.read_on();
                }
            }
        }
        Ok(())
    }

    fn pound(&mut self) {
        let idle = |ticks| (0..ticks).map(|_| Command::default());
        let jump = Command { motion: Motion::default().jumping(), ..Command::default() };
        let pound = Command { pound: true, ..Command::default() };
        let commands = idle(4).chain([jump]).chain(idle(POUND_TICKS.0)).chain([pound]);
        commands.chain(idle(POUND_TICKS.1)).for_each(|command| self.act(command));
    }

    /// Plays until `is_done`, which it tells, or until the way may have changed.
    fn leg(&mut self, aim: Objective, is_done: impl Fn(&World) -> bool) -> Result<bool, String> {
        let lie_of = |world: &World| (way::stage_of(world), world.land.skirmish.is_some());
        let (mut planner, lie) = (Planner::new(aim, self.world()), lie_of(self.world()));
        for _ in 0..PATIENCE.0 {
            if is_done(self.world()) {
                return Ok(true);
            }
            if !matches!(self.screen(), Screen::Playing) {
                self.let_go();
                while matches!(self.screen(), Screen::Dead(_)) {
                    self.tap(Key::Enter);
                }
                self.read_on();
                return Ok(false);
            }
            if self.world().hero_body().on_ground && lie_of(self.world()) != lie {
                return Ok(false);
            }
            let command = planner.decide(self.world());
            // A crossing takes as long, whatever he does.
            if self.world().region.voyage.is_none() {
                self.time_lost += planner.time_lost();
            }
            self.act(command);
        }
        Err(self.stuck(aim))
    }

    fn stuck(&self, aim: Objective) -> String {
        let (world, feet, goal) = (self.world(), self.world().hero_body().tile(), aim.tile());
        let (region, deaths) = (&world.region.name, world.progress.journal.deaths);
        format!(
            "the player got stuck in {region} at tile {feet} on the way to {goal}, after {deaths} deaths"
        )
    }
}

/// Whether Enter would use what is on `tile`, from a floor that is level with it.
pub fn stands_by(world: &World, tile: IVec2) -> bool {
    let body = world.hero_body();
    body.on_ground && body.tile().y == tile.y && world.at_hand().is_some_and(|it| it.tile == tile)
}
