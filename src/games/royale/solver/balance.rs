//! The table of `glyphcade balance royale`: how often each model player wins, and its bounds.

use std::ops::RangeInclusive;

use ratatui::layout::Size;
use strum::VariantArray;

use super::model::{Model, ModelPlayer};
use super::{play_circuit, play_match, start};
use crate::games::royale::MAPS;
use crate::games::royale::bot::{self, Brain};
use crate::games::royale::content::{ARENAS, Class};
use crate::games::royale::rules::{Match, MatchOptions, MatchSetup};
use crate::games::royale::save::SavedCircuit;
use crate::games::{Balance, median};
use crate::input::KeyMode;
use crate::script::{HeaderStep, LevelChoice};
use crate::time::Ticks;

/// With fewer, chance moves a share by more than its distance from a bound.
const MATCHES: u32 = 1000;
const CIRCUITS: u32 = 20;
/// In points: how much the window or the keyboard may matter.
const FAIR_GAP: f32 = 10.0;

/// How a row differs from a mouse, key releases and Normal at 80x24.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variation {
    Plain,
    Large,
    Presses,
    Arrows,
    Hardcore,
}

impl Variation {
    fn name(self) -> &'static str {
        match self {
            Self::Plain => "80x24",
            Self::Large => "190x50",
            Self::Presses => "presses",
            Self::Arrows => "arrows",
            Self::Hardcore => "hardcore",
        }
    }

    fn header(self) -> Vec<HeaderStep> {
        let keys = if self == Self::Presses { KeyMode::Press } else { KeyMode::Release };
        let mut header = vec![HeaderStep::Game("royale".to_owned()), HeaderStep::Keys(keys)];
        header.extend((self == Self::Large).then_some(HeaderStep::Size(Size::new(190, 50))));
        header.extend((self == Self::Hardcore).then(|| option("difficulty", "hardcore")));
        header
    }
}

fn option(key: &str, value: &str) -> HeaderStep {
    HeaderStep::Option { key: key.to_owned(), value: value.to_owned() }
}

/// The maps in turn, and then the classes.
fn class_of(seed: u64) -> Class {
    Class::FAIR[(seed / u64::from(MAPS)) as usize % Class::FAIR.len()]
}

fn percent(count: usize, of: usize) -> f32 {
    count as f32 * 100.0 / of.max(1) as f32
}

pub fn balance(table: &mut Balance) {
    table.line("player              matches   wins   median life   eliminations   wins by class");
    for &model in Model::VARIANTS {
        let plain = row(table, model, Variation::Plain);
        if model == Model::Idle {
            continue;
        }
        for variation in [Variation::Large, Variation::Presses] {
            if let Some((wins, plain)) = row(table, model, variation).zip(plain) {
                let what = format!("the gap for the {model}, {}", variation.name());
                table.bound(what, (wins - plain).abs(), 0.0..=FAIR_GAP);
            }
        }
        if model == Model::Expert {
            if let Some((arrows, mouse)) = row(table, model, Variation::Arrows).zip(plain) {
                table
                    .require(arrows <= mouse, "the expert wins more with arrows than with a mouse");
            }
            row(table, model, Variation::Hardcore);
        }
    }
    bots_alone(table);
    [Variation::Plain, Variation::Presses].into_iter().for_each(|keys| circuits(table, keys));
}

struct Played {
    class: Class,
    has_won: bool,
    life: Ticks,
    eliminations: u32,
}

fn play(model: Model, variation: Variation, seed: u64) -> Option<Played> {
    let class = if model == Model::Turtle { Class::Tank } else { class_of(seed) };
    let map = LevelChoice::Number((seed % u64::from(MAPS)) as u32 + 1);
    let header = [variation.header(), vec![HeaderStep::Level(map), option("class", class.into())]];
    let mut run = start(&header.concat(), seed).ok()?;
    let has_won =
        play_match(&mut run, ModelPlayer::new(model, seed, variation == Variation::Arrows));
    let solo = &run.game().play()?.solo;
    Some(Played {
        class,
        has_won,
        life: solo.snapshot().elapsed(),
        eliminations: solo.player.eliminations,
    })
}

/// The share that it won, unless the row was not asked for.
fn row(table: &mut Balance, model: Model, variation: Variation) -> Option<f32> {
    let name = Some(format!("{model} {}", variation.name())).filter(|name| table.includes(name))?;
    let played = table.play(MATCHES, |seed| play(model, variation, seed));
    table.require(played.iter().all(Option::is_some), format!("a match of {name} didn't start"));
    let played: Vec<_> = played.into_iter().flatten().collect();
    let share = |test: &dyn Fn(&Played) -> bool| {
        let matches = || played.iter().filter(|it| test(it));
        percent(matches().filter(|it| it.has_won).count(), matches().count())
    };
    let (wins, count) = (share(&|_| true), played.len());
    let life = median(played.iter().map(|it| it.life)).unwrap_or_default().as_seconds();
    let felled = played.iter().map(|it| it.eliminations).sum::<u32>() as f32 / count.max(1) as f32;
    let classes =
        Class::FAIR.map(|class| format!("{:3.0}", share(&|it| it.class == class))).join(" ");
    table.line(format!("{name:18} {count:8} {wins:5.1}% {life:11.0} s {felled:14.1}   {classes}"));
    let bounds: Option<RangeInclusive<f32>> = match (model, variation) {
        _ if model.is_lazy() => Some(0.0..=9.99),
        (_, Variation::Arrows) => None,
        (_, Variation::Hardcore) => Some(25.0..=45.0),
        (Model::Newcomer, _) => Some(15.0..=30.0),
        _ => Some(55.0..=75.0),
    };
    if let Some(bounds) = bounds {
        table.bound(format!("the share of wins of {name}"), wins, bounds);
    }
    if model == Model::Newcomer {
        table.bound(format!("the median life of {name}"), life, 60.0..);
    }
    Some(wins)
}

fn bots_alone(table: &mut Balance) {
    if !table.includes("bots alone") {
        return;
    }
    let ends = table.play(MATCHES, |seed| {
        let arena = ARENAS[seed as usize % ARENAS.len()].clone();
        let setup = MatchSetup { arena, options: MatchOptions::default() };
        let (mut rules, mut best_gun) =
            (Match::new(setup, &[] as &[Class], seed, Brain::new), None);
        while !rules.snapshot().is_over() {
            bot::step(&mut rules, &[]);
            let now = rules.snapshot();
            let armed = now.everyone().filter(|it| it.upgrades == it.class.most_upgrades()).count();
            best_gun = best_gun.or((armed >= 2).then(|| now.elapsed()));
        }
        let now = rules.snapshot();
        let winner = now.fighters.first().filter(|_| now.is_decided()).map(|it| it.class);
        (winner, now.elapsed(), best_gun.unwrap_or(now.elapsed()))
    });
    let decided = ends.iter().filter(|end| end.0.is_some()).count();
    let seconds = |time: Option<Ticks>| time.unwrap_or_default().as_seconds();
    let (length, armed) =
        (median(ends.iter().map(|end| end.1)), median(ends.iter().map(|end| end.2)));
    table.line(format!(
        "bots alone: {decided} of {} ended before the timer, after {:.0} s at the median; \
         two had their best gun after {:.0} s",
        ends.len(),
        seconds(length),
        seconds(armed),
    ));
    table.bound(
        "the share of bots' matches that end in time",
        percent(decided, ends.len()),
        95.0..,
    );
    for class in Class::FAIR {
        let wins = percent(ends.iter().filter(|end| end.0 == Some(class)).count(), decided);
        table.line(format!("  won by {class:8} {wins:5.1}%", class = class.to_string()));
        table.bound(format!("the {class}'s share"), wins, 25.0..=42.0);
    }
}

fn circuits(table: &mut Balance, keys: Variation) {
    let name = format!("circuit {}", keys.name());
    if !table.includes(&name) {
        return;
    }
    let runs = table.play(CIRCUITS, |seed| {
        let class = Class::FAIR[seed as usize % Class::FAIR.len()];
        let header =
            [keys.header(), vec![option("mode", "circuit"), option("class", class.into())]];
        let mut run = start(&header.concat(), seed).ok()?;
        let has_won = play_circuit(&mut run, Model::Expert, seed);
        Some((has_won, run.context().saves.get::<SavedCircuit>().0.as_ref()?.won))
    });
    let won = runs.iter().flatten().filter(|run| run.0).count();
    let rounds = median(runs.iter().flatten().map(|run| run.1)).unwrap_or(0);
    table.line(format!(
        "{name}: the expert won {won} of {} runs; {rounds} rounds at the median",
        runs.len()
    ));
    table.require(won > 0, format!("the expert never won the {name}"));
}
