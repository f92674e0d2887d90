//! The game can be won by keys alone.

use ratatui::layout::Size;

use super::planner::Planner;
use super::*;
use crate::games::semoga::content::{CONTENT, Thing};
use crate::games::semoga::rules::progress::Progress;
use crate::games::{Context, Game, Launch};
use crate::gfx::Look;
use crate::input::KeyMode;
use crate::script::{Level, Start};
use crate::term::FrameBuffer;
use crate::ui::Surface;

fn journey(keys: KeyMode) {
    let header = [Setup::Game("semoga".into()), Setup::Keys(keys)];
    let mut solver = Solver::new(&header).unwrap();
    solver.play_through([1, 2, 3, 4, 5, 6, 7]).unwrap();
    let progress = &solver.world().progress;
    let (level, journal) = (progress.hero.level, &progress.journal);
    println!(
        "{keys}: level {level}, {} deaths, {:.0} s",
        journal.deaths,
        journal.played.as_seconds()
    );

    // The same keys win in a real cabinet.
    let mut arcade = crate::testing::Setup::new().play(&solver.run.script()).unwrap();
    let state = arcade.state();
    assert_eq!((&state["screen"], &state["materials"]), (&"ending".into(), &7.into()));
}

#[test]
fn new_game_to_ending_with_key_releases() {
    journey(KeyMode::Release);
}

#[test]
fn new_game_to_ending_with_presses_only() {
    journey(KeyMode::Press);
}

/// Whether a fit hero beats a boss by chasing it and drinking potions, but never dodging.
fn wins_without_dodging(tier: u32) -> bool {
    let region = CONTENT.wild(tier).unwrap();
    let arena = region.arena.unwrap();
    let flags = region.layout.placed.iter().filter(|placed| placed.thing == Thing::Checkpoint);
    let last = flags.map(|flag| flag.tile).max_by_key(|tile| tile.x);
    let mut progress = Progress::fit_for(region);
    progress.journal.checkpoint.tile = last;
    let mut world = World::new(region.clone(), progress, 0);
    let mut habit = habit::Habit::new(
        Aim::Clear(IVec2::new(arena.middle() as i32, arena.floor as i32)),
        &world,
    );
    while world.progress.hero.hp > 0 && world.boss().is_some() && world.clock < PATIENCE {
        world.step(habit.command(&world, None));
    }
    world.boss().is_none()
}

#[test]
fn the_first_boss_forgives_a_player_who_never_dodges_and_the_last_does_not() {
    assert!(wins_without_dodging(1));
    assert!(!wins_without_dodging(7));
}

#[test]
fn one_list_of_commands_gives_one_checksum_at_every_size() {
    let start = |size| {
        let header =
            [Setup::Game("semoga".into()), Setup::Level(Level::Number(1)), Setup::Size(size)];
        let start = Start::scripted().with(header);
        let mut ctx = Context::new(&start);
        ctx.sounds.set_bank("semoga");
        (Semoga::launch(&Launch::of(&start), &mut ctx).unwrap(), ctx)
    };
    let mut world = start(Size::new(80, 24)).0.play.world;
    let arena = world.region.arena.unwrap();
    let mut planner =
        Planner::new(Aim::Clear(IVec2::new(arena.middle() as i32, arena.floor as i32)), &world);
    let mut commands = Vec::new();
    while world.duel != Duel::Won {
        assert!(world.clock < PATIENCE && world.progress.hero.hp > 0);
        commands.push(planner.decide(&world));
        world.step(commands[commands.len() - 1]);
    }
    let [small, medium, large] = [(80, 24), (120, 40), (190, 50)].map(|size| {
        let (mut game, mut ctx) = start(size.into());
        let mut frame = FrameBuffer::new(size.into());
        for (tick, &command) in commands.iter().enumerate() {
            game.play.step(command, &mut ctx);
            game.play.view.tick(&game.play.world);
            if tick % 30 == 0 {
                game.draw(&mut Surface::new(&mut frame, Look::default()), ctx.for_draw());
            }
        }
        assert_eq!(game.play.world.progress.hero.materials(), 1);
        game.state(ctx.for_draw()).checksum(game.screen())
    });
    assert_eq!([medium, large], [small; 2]);
}
