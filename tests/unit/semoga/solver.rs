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

fn journey(order: journey::Order, keys: KeyMode) -> Solver {
    let mut solver =
        Solver::new(&[HeaderStep::Game("semoga".into()), HeaderStep::Keys(keys)]).unwrap();
    solver.play_through(order).unwrap();
    assert!(solver.world().progress.journal.played >= Ticks::seconds(45.0 * 60.0));
    solver
}

#[test]
fn new_game_to_ending_with_presses_only_and_out_of_order() {
    let script = journey([2, 3, 1, 5, 6, 4, 7], KeyMode::Press).run.script();
    // The same keys win in a real cabinet.
    let state = crate::testing::Setup::new().play(&script).unwrap().state();
    assert_eq!((&state["screen"], &state["materials"]), (&"ending".into(), &7.into()));
}

/// The short form of `glyphcade balance semoga --only completion`.
#[test]
fn a_hero_who_comes_back_with_every_ability_finds_all_of_the_forest() {
    let mut solver =
        Solver::new(&[HeaderStep::Game("semoga".into()), HeaderStep::Level(Level::Number(1))])
            .unwrap();
    for step in [r#"set hero.abilities ["dash", "climb", "glide", "pound"]"#, "set hero.level 9"] {
        solver.run.perform(crate::script::parse_line("", 1, step).unwrap().unwrap().1);
    }
    solver.comb().unwrap();
    let (region, progress) = (&solver.world().region, &solver.world().progress);
    let missed =
        region.finds().chain(region.trials()).filter(|id| !progress.journal.taken.contains(id));
    assert_eq!(missed.collect::<Vec<_>>(), []);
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
        Objective::Clear(IVec2::new(arena.middle() as i32, arena.floor as i32)),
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
        let header = [
            HeaderStep::Game("semoga".into()),
            HeaderStep::Level(Level::Number(1)),
            HeaderStep::Size(size),
        ];
        let start = Start::scripted().with(header);
        let mut ctx = Context::new(&start);
        ctx.sounds.set_bank("semoga");
        (Semoga::launch(&Launch::of(&start), &mut ctx).unwrap(), ctx)
    };
    let mut world = start(Size::new(80, 24)).0.play.world;
    let arena = world.region.arena.unwrap();
    let mut planner = Planner::new(
        Objective::Clear(IVec2::new(arena.middle() as i32, arena.floor as i32)),
        &world,
    );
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
