//! The model players, each against each boss with a hero who has come through its region.

use strum::VariantArray;

use super::Solver;
use super::fighter::{Aptitude, CombatPlanner};
use crate::games::semoga::content::{CONTENT, TIERS, WeaponClass};
use crate::games::semoga::controls::SWAP;
use crate::games::semoga::rules::components::{Species, Swing, WeaponAction};
use crate::games::semoga::rules::{Command, Outcome, World};
use crate::games::{Balance, median};
use crate::input::{Key, KeyMode};
use crate::script::{HeaderStep, LevelChoice};
use crate::sim::platform::{Motion, Side, Walker};
use crate::time::Ticks;

const MOST_TRIES: u32 = 15;
/// A duel that lasts this long is lost.
const LONGEST_DUEL: Ticks = Ticks::seconds(360.0);
/// The newcomer's median tries at each boss.
const TRIES: [(f32, f32); TIERS as usize] =
    [(1.0, 3.0), (1.0, 3.0), (1.0, 3.0), (2.0, 5.0), (2.0, 5.0), (3.0, 6.0), (4.0, 8.0)];

pub fn balance(table: &mut Balance) {
    let bosses: Vec<_> =
        (1..=TIERS).filter_map(|tier| Some((tier, CONTENT.wild(tier)?.boss()?.as_str()))).collect();
    for lazy in LazyPlayer::VARIANTS {
        bosses.iter().for_each(|&(tier, boss)| lazy.row(table, tier, boss));
    }
    bosses.iter().for_each(|&(tier, boss)| newcomer(table, tier, boss));
    let quickest: Vec<_> =
        bosses.iter().filter_map(|&(tier, boss)| expert(table, tier, boss)).collect();
    for class in WeaponClass::VARIANTS.iter().filter(|_| quickest.len() == bosses.len()) {
        table.require(quickest.contains(class), format!("the {class} is quickest at no boss"));
    }
    super::long_runs::rows(table);
}

/// One idea, repeated. Each drinks when he is low.
#[derive(Clone, Copy, PartialEq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum LazyPlayer {
    /// Runs at the boss, and never stops attacking.
    Masher,
    /// The same, and dodges whenever he can.
    Tumbler,
    /// Attacks from where he stands.
    Camper,
}

impl LazyPlayer {
    fn row(self, table: &mut Balance, tier: u32, boss: &str) {
        let name = format!("{self} {boss}");
        if !table.includes(&name) {
            return;
        }
        // There is no chance in him, so each weapon is tried once.
        let duels =
            WeaponClass::VARIANTS.iter().map(|&class| duel(tier, class, |it| self.command(it)));
        let left: Vec<_> = duels.map(|it| it.boss_left).collect();
        let wins = left.iter().filter(|&&left| left == 0.0).count();
        let least = left.into_iter().fold(1.0, f32::min) * 100.0;
        table.line(format!(
            "{name:<16} wins with {wins} of 5 weapons; at best leaves it {least:.0}%"
        ));
        table.require(wins == 0 || tier == 1, format!("the {self} beats {boss}"));
    }

    fn command(self, world: &World) -> Command {
        let (mover, hero, mut line) = (world.hero_mover(), &world.progress.hero, 0.0);
        world.each::<(&Walker, &Species)>(|(body, species)| {
            line += if species.braces() { body.feet.x - mover.body.feet.x } else { 0.0 };
        });
        let moves = Side::of(line) != mover.facing || line.abs() > 3.5 && self != Self::Camper;
        let is_free = !matches!(world.hero::<Swing>().action, WeaponAction::Drink(_));
        let presses = is_free && world.progress.journal.played.0.is_multiple_of(8);
        let drink = presses && hero.hp * 5 < hero.max_hp() * 2 && hero.potions() > 0;
        Command {
            motion: Motion { heading: moves.then_some(Side::of(line)), ..Motion::default() },
            dodge: presses && !drink && self == Self::Tumbler,
            attack: presses,
            skill: presses,
            drink,
            ..Command::default()
        }
    }
}

/// His runs take the five weapons in turn.
fn newcomer(table: &mut Balance, tier: u32, boss: &str) {
    let name = format!("newcomer {boss}");
    if !table.includes(&name) {
        return;
    }
    let runs = table.play(15, |seed| {
        let class = WeaponClass::VARIANTS[seed as usize % WeaponClass::VARIANTS.len()];
        let mut fighter = CombatPlanner::new(Aptitude::NEWCOMER, seed);
        (1..=MOST_TRIES).find_map(|tries| {
            let end = duel(tier, class, |world| fighter.command(world));
            fighter.get_up();
            (end.boss_left == 0.0).then_some((tries, end.time.as_seconds() as u32))
        })
    });
    let tries: Vec<_> = runs.iter().map(|run| run.map_or(MOST_TRIES + 1, |it| it.0)).collect();
    let usual = median(tries.iter().copied()).unwrap_or(0);
    let seconds = median(runs.iter().flatten().map(|it| it.1)).unwrap_or(0);
    table.line(format!(
        "{name:<16} tries: {usual} (median of {tries:?}); the win takes {seconds} s"
    ));
    let (least, most) = TRIES[tier as usize - 1];
    table.bound(format!("the newcomer's tries at {boss}"), usual as f32, least..=most);
    table.require(runs.iter().all(Option::is_some), format!("a newcomer never beats {boss}"));
}

/// Gives back the class that won soonest.
fn expert(table: &mut Balance, tier: u32, boss: &str) -> Option<WeaponClass> {
    let name = Some(format!("expert {boss}")).filter(|name| table.includes(name))?;
    let (mut line, mut times) = (format!("{name:<16}"), Vec::new());
    for &class in WeaponClass::VARIANTS {
        let ends = table.play(3, |seed| {
            let mut fighter = CombatPlanner::new(Aptitude::EXPERT, seed);
            duel(tier, class, |world| fighter.command(world))
        });
        let lost = ends.iter().filter(|end| end.boss_left > 0.0).count();
        let time = median(ends.iter().map(|end| end.time))?;
        let hp = ends.iter().map(|end| end.hero_left).fold(1.0, f32::min) * 100.0;
        line += &format!(" {class} {:3.0} s {hp:3.0}%", time.as_seconds());
        table.require(lost == 0, format!("the expert loses {lost} to {boss} with the {class}"));
        times.push((time, class));
    }
    table.line(line + " HP left at worst");
    Some(times.into_iter().min()?.1)
}

/// The shares of health that are left.
struct End {
    boss_left: f32,
    hero_left: f32,
    time: Ticks,
}

fn duel(tier: u32, class: WeaponClass, mut player: impl FnMut(&World) -> Command) -> End {
    let mode = HeaderStep::Option { key: "mode".to_owned(), value: "duel".to_owned() };
    let game = HeaderStep::Game("semoga".to_owned());
    let Ok(mut solver) = Solver::new(&[
        game,
        HeaderStep::Level(LevelChoice::Number(tier)),
        mode,
        HeaderStep::Keys(KeyMode::Release),
    ]) else {
        return End { boss_left: 1.0, hero_left: 0.0, time: Ticks::ZERO };
    };
    solver.tap(Key::Enter);
    for _ in WeaponClass::VARIANTS {
        if solver.world().progress.hero.class() != class {
            solver.tap(SWAP.default_keys[0]);
        }
    }
    let goes_on = |world: &World| {
        let is_open = world.attempt.is_some_and(|it| it.outcome == Outcome::Open);
        is_open && world.boss().is_some() && world.progress.journal.played < LONGEST_DUEL
    };
    while goes_on(solver.world()) {
        let command = player(solver.world());
        solver.act(command);
    }
    let (world, hero) = (solver.world(), &solver.world().progress.hero);
    End {
        boss_left: world.boss().map_or(0.0, |(_, health)| health.share()),
        hero_left: hero.hp as f32 / hero.max_hp() as f32,
        time: world.progress.journal.played,
    }
}
