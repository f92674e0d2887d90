//! The game can be won by keys alone.

use ratatui::layout::Size;

use super::planner::Planner;
use super::*;
use crate::games::semoga::content::CONTENT;
use crate::games::{Context, Game, Launch};
use crate::gfx::Look;
use crate::input::KeyMode;
use crate::script::{LevelChoice, Start};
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
    let mut solver = Solver::new(&[
        HeaderStep::Game("semoga".into()),
        HeaderStep::Level(LevelChoice::Number(1)),
    ])
    .unwrap();
    for step in [r#"set hero.abilities ["dash", "climb", "glide", "pound"]"#, "set hero.level 9"] {
        solver.run.perform(crate::script::parse_line("", 1, step).unwrap().unwrap().1);
    }
    let forest = solver.world().region.id.unwrap();
    for _ in 0..3 {
        solver.travel(CONTENT.story.home).unwrap();
        solver.go_to(forest).unwrap();
        solver.comb().unwrap();
    }
    let (region, progress) = (&solver.world().region, &solver.world().progress);
    let missed =
        region.finds().chain(region.trials()).filter(|id| !progress.journal.taken.contains(id));
    assert_eq!(missed.collect::<Vec<_>>(), []);
}

#[test]
fn one_list_of_commands_gives_one_checksum_at_every_size() {
    assert_one_checksum(&[], |_, ticks| ticks == 1800);
    let duel = HeaderStep::Option { key: "mode".into(), value: "duel".into() };
    assert_one_checksum(&[duel], |world, _| world.boss().is_none());
}

/// Of making for the first boss, or of fighting it, until `is_done`.
fn assert_one_checksum(options: &[HeaderStep], is_done: fn(&World, usize) -> bool) {
    let start = |size| {
        let header = [
            HeaderStep::Game("semoga".into()),
            HeaderStep::Level(LevelChoice::Number(1)),
            HeaderStep::Size(size),
        ];
        let start = Start::scripted().with(header).with(options.to_vec());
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
    while !is_done(&world, commands.len()) {
        assert!(commands.len() < PATIENCE.0 as usize && world.progress.hero.hp > 0);
        commands.push(planner.decide(&world));
        world.step(commands[commands.len() - 1]);
    }
    assert!(commands.iter().any(|command| command.motion.heading.is_some()));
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
        assert!(is_done(&game.play.world, commands.len()));
        assert_eq!(game.play.world.hero_body().feet, world.hero_body().feet);
        game.state(ctx.for_draw()).checksum(game.screen())
    });
    assert_eq!([medium, large], [small; 2]);
}
