//! How the cost of a frame grows with ten times the cells, and with ten times the bodies.

use ratatui::layout::Size;

use super::measure::Benchmark;
use super::report::{FrameCosts, Scaling};
use crate::data::{Problem, Source};
use crate::script::LevelChoice;

const FEW_CELLS: Size = Size::new(80, 24);
const MANY_CELLS: Size = Size::new(256, 75);
const FEW_BODIES: usize = 28;

pub fn measure(benchmark: &Benchmark) -> Result<Vec<Scaling>, Problem> {
    let cost = |benchmark: &Benchmark, script: &Source, size| {
        benchmark.measure(script, size, false).map(|(samples, _)| FrameCosts::of(&samples))
    };
    let mut all = Vec::new();
    for game in &benchmark.games {
        if let Some(script) = game.demos.first().and_then(|&level| game.script(level)) {
            let (few, many) =
                (cost(benchmark, &script, FEW_CELLS)?, cost(benchmark, &script, MANY_CELLS)?);
            all.push(Scaling::new(game.id, "cells", few, many));
        }
    }
    if benchmark.games.iter().any(|game| game.id == "slimes") {
        let script = Source::new("avalanche", "game slimes\nuntil aiming\npress l\nwait 4s");
        let [few, many] = [FEW_BODIES, 10 * FEW_BODIES].map(|blocks| {
            let mut benchmark = Benchmark {
                games: Vec::new(),
                sizes: Vec::new(),
                start: benchmark.start.clone(),
                ..*benchmark
            };
            benchmark.start.level = Some(LevelChoice::File(avalanche(blocks)));
            cost(&benchmark, &script, Size::new(120, 40))
        });
        all.push(Scaling::new("slimes", "bodies", few?, many?));
    }
    Ok(all)
}

/// A level of stacks that lean too far to stand, so that every block is awake and colliding.
fn avalanche(blocks: usize) -> Source {
    let block = |index: usize| {
        let (stack, storey) = (index / 7, index % 7);
        format!("(of: Stone, at: ({}, {}), size: (3, 3)),", 40 + 4 * stack + storey, 4 + 3 * storey)
    };
    let text = format!(
        "SlimesLevel(title: \"Avalanche\", size: (240, 44), ground: [Land([(0, 4), (240, 4)])],
            blocks: [{}], slimes: [(at: (232, 4))])",
        (0..blocks).map(block).collect::<String>()
    );
    Source::new("avalanche", text)
}
