//! A round is its commands, whatever the window; and the close-up is drawn only when it changes.

use crate::term::FrameBuffer;
use ratatui::layout::Size;

use super::content::{Adjustment, Appearance, Profile};
use super::rules::{Bomb, Command, LaptopAction, Phase, Round};
use super::save::BombPurpose;
use super::screens::{Play, Resources};
use super::solver::Deduction;
use crate::arcade::Cabinet;
use crate::games::Context;
use crate::gfx::{Look, finish};
use crate::input::{InputEvent, Key, KeyEvent, KeyPhase};
use crate::script::{LevelChoice, Start};
use crate::sim::{Random, Stream};
use crate::time::Ticks;
use crate::ui::Surface;

#[test]
fn most_frames_are_spared_and_none_that_would_differ() {
    let (game, level) = (Some("defuse".to_owned()), Some(LevelChoice::Number(1)));
    let options = [("timer", "40"), ("attempts", "4")].map(|(k, v)| (k.to_owned(), v.to_owned()));
    let start = Start { game, level, options: options.into(), ..Start::scripted() };
    let mut cabinet = Cabinet::new(&start).unwrap();
    let mut keys =
        "123456\n654321\n".chars().map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) });
    let mut spared = Ticks::ZERO;
    while cabinet.screen() != "exploding" {
        let is_due = cabinet.screen() == "guessing" && cabinet.now().0.is_multiple_of(47);
        if is_due && let Some(key) = keys.next() {
            cabinet.send(InputEvent::Key(KeyEvent {
                text: None,
                ..KeyEvent::new(key, KeyPhase::Press)
            }));
        }
        cabinet.tick();
        if !cabinet.needs_drawing() {
            let mut fresh = FrameBuffer::default();
            cabinet.compose(&mut fresh, Look::default());
            finish(&mut fresh, Look::default());
            assert!(fresh == *cabinet.draw(), "a stale frame at {:?}", cabinet.now());
            spared.count_up();
        }
        cabinet.draw();
    }
    assert!(spared > Ticks::seconds(12.0), "{spared:?} of {:?}", cabinet.now());
}

/// The commands of a whole round, won by deduction with a guess every twenty ticks.
fn winning_commands(bomb: &Bomb) -> Vec<Command> {
    let (mut round, mut commands) = (Round::new(bomb.clone()), Vec::new());
    let (mut deduction, mut random) = (Deduction::default(), Random::new(1, Stream::Rules));
    while round.phase() != Phase::Results {
        let mut actions = Vec::new();
        if round.phase() == Phase::Laptop && commands.len() % 20 == 0 {
            let guess = deduction.next_guess(round.bomb(), &mut random).unwrap();
            actions.push(LaptopAction::SwitchView);
            actions.extend(
                guess.iter().copied().map(LaptopAction::Type).chain([LaptopAction::Submit]),
            );
        }
        commands.push(Command { actions });
        round.step(&commands[commands.len() - 1]);
    }
    assert!(round.bomb().is_defused() && round.bomb().attempts_used() > 3);
    commands
}

#[test]
fn one_list_of_commands_gives_one_checksum_at_every_size() {
    let mut random = Random::new(3, Stream::Rules);
    let bomb = Bomb::new(Profile::default(), false, Adjustment::default(), &mut random);
    let commands = winning_commands(&bomb);
    let checksums = [(80, 24), (120, 40), (190, 50)].map(|(width, height)| {
        let mut ctx = Context::new(&Start { size: Size::new(width, height), ..Start::scripted() });
        ctx.sounds.set_bank("defuse");
        let mut res = Resources::new(0, Default::default(), &mut ctx);
        let bomb = res.arm(BombPurpose::Quick, bomb.clone(), &mut ctx);
        let mut play =
            Play::begin(BombPurpose::Quick, bomb, Appearance::default(), &mut res, &mut ctx);
        for (tick, command) in commands.iter().enumerate() {
            play.step(command, &mut res, &mut ctx);
            if tick % 25 == 0 {
                let mut frame = FrameBuffer::new(ctx.size());
                play.draw(&mut Surface::new(&mut frame, Look::default()), &res, ctx.for_draw());
            }
        }
        assert!(play.bomb().is_defused());
        super::state::state(Some(&play), &res.save, ctx.for_draw()).checksum("results")
    });
    assert_eq!(checksums, [checksums[0]; 3]);
}
