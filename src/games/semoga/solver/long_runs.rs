//! The test player's long runs, as rows of the game's table.

use super::Solver;
use super::journey::Order;
use crate::games::Balance;
use crate::input::KeyMode;
use crate::script::HeaderStep;
use crate::time::Ticks;

const ORDERS: [Order; 2] = [[1, 2, 3, 4, 5, 6, 7], [2, 3, 1, 5, 6, 4, 7]];
const LEAST_MINUTES: f32 = 45.0;

pub fn rows(table: &mut Balance) {
    for order in ORDERS {
        for keys in [KeyMode::Release, KeyMode::Press] {
            let name = format!("journey {} {keys}", order.map(|tier| tier.to_string()).concat());
            row(table, &name, keys, |solver| {
                let times = solver
                    .play_through(order)?
                    .into_iter()
                    .map(|(time, level)| format!("{:.1} (LV {level})", minutes(time)));
                Ok(format!("regions {}", times.collect::<Vec<_>>().join(" ")))
            });
        }
    }
    row(table, "completion", KeyMode::Release, |solver| {
        solver.play_through(ORDERS[0])?;
        solver.complete().map(|()| format!("{}% done", solver.world().progress.completion()))
    });
}

fn row(
    table: &mut Balance,
    name: &str,
    keys: KeyMode,
    play: impl Fn(&mut Solver) -> Result<String, String>,
) {
    if !table.includes(name) {
        return;
    }
    let header = [HeaderStep::Game("semoga".into()), HeaderStep::Keys(keys)];
    match Solver::new(&header).and_then(|mut solver| Ok((play(&mut solver)?, solver))) {
        Ok((detail, solver)) => {
            let progress = &solver.world().progress;
            let (level, deaths) = (progress.hero.level, progress.journal.deaths);
            let (time, lost) = (minutes(progress.journal.played), minutes(solver.time_lost));
            table.line(format!(
                "{name:<24} {time:.1} min, {lost:.1} lost, level {level}, {deaths} deaths; {detail}"
            ));
            table.bound(
                format!("the minutes of {name}, less those lost"),
                time - lost,
                LEAST_MINUTES..,
            );
        }
        Err(failure) => table.require(false, format!("{name}: {failure}")),
    }
}

fn minutes(time: Ticks) -> f32 {
    time.as_seconds() / 60.0
}
