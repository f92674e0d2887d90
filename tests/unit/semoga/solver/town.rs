//! The towns' errands, run by keys alone.

use std::collections::BTreeSet;

use super::*;
use crate::games::semoga::content::TIERS;
use crate::games::semoga::game::Semoga;
use crate::games::semoga::save::Saver;
use crate::games::semoga::screens::Play;
use crate::games::{Context, Launch, LaunchError, SolverRun};
use crate::input::KeyMode;
use crate::script::{HeaderStep, LevelChoice};

/// In the town that `--level` names: a rich hero who has brought back all that the wilds hold, and
/// has beaten five bosses.
fn back_from_the_wilds(launch: &Launch, ctx: &mut Context) -> Result<Semoga, LaunchError> {
    let mut game = Semoga::launch(launch, ctx)?;
    let mut progress = Progress::fit_for(CONTENT.wild(TIERS - 1).unwrap());
    let wilds = CONTENT.regions.values().filter(|region| region.kind == RegionKind::Wild);
    for placed in wilds.flat_map(|region| &region.layout.placed) {
        if let Thing::Item(item) = placed.thing {
            progress.hero.gain(item, 1);
        }
    }
    progress.hero.gold = 9000;
    game.play = Play::new(game.play.world.region.clone(), progress, Saver::new(true), 0);
    Ok(game)
}

/// The quests that it finishes there, and the flags that it has then.
fn errands(town: &str, side: usize, keys: KeyMode) -> BTreeSet<&'static str> {
    let file = crate::data::LEVELS.get(&format!("semoga/regions/{town}.ron")).unwrap();
    let header = [
        HeaderStep::Game("semoga".into()),
        HeaderStep::Level(LevelChoice::File(file)),
        HeaderStep::Keys(keys),
    ];
    let run = SolverRun::new(&header, back_from_the_wilds).unwrap();
    let mut solver = Solver { run, stance: Leaning(side), ..Solver::new(&header).unwrap() };
    solver.do_town().unwrap();
    let progress = &solver.world().progress;
    assert_eq!(solver.world().region.file_stem, town);
    let done = CONTENT.story.quests.keys().filter(|&&it| progress.holds(&Condition::Done(it)));
    done.map(|it| it.as_str()).chain(progress.journal.flags.iter().map(|it| it.as_str())).collect()
}

/// Each side of its choices leaves its own marks, and none of the others'.
fn try_sides(town: &str, quests: &str, sides: &[&[&str]]) {
    for (side, keys) in (0..sides.len()).zip([KeyMode::Release, KeyMode::Press].into_iter().cycle())
    {
        let marks = errands(town, side, keys);
        assert!(quests.split(' ').all(|it| marks.contains(it)), "{side}: {marks:?}");
        for mark in sides.concat() {
            assert_eq!(marks.contains(mark), sides[side].contains(&mark), "{side}: {mark}");
        }
    }
}

#[test]
fn embun() {
    let sides = [
        &["named melati"][..],
        &["took the blame", "blanket gone"],
        &["blamed the fox", "blanket gone"],
    ];
    try_sides("embun", "heartwood doll eggs blanket", &sides);
}

#[test]
fn batu() {
    let sides =
        [&["king dry", "mine shut"][..], &["widow dry", "told lastri", "mine worked", "roof fell"]];
    try_sides("batu", "delver lamp slates survey", &sides);
}

#[test]
fn kencana() {
    let sides = [
        &["bribed", "porter housed"][..],
        &["queued", "sold ledger", "promised porter", "porter heard"],
    ];
    try_sides("kencana", "letter ledger locket permit cup", &sides);
}

#[test]
fn puncak_where_the_soup_arrives_hot() {
    let sides = [&["cub kept"][..], &["cub loosed"], &["cub sold"]];
    try_sides("puncak", "bell questions soup cub", &sides);
    assert!(!errands("puncak", 0, KeyMode::Press).contains("cold soup"));
}
