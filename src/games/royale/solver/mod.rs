//! The test player: a model that watches the match, and plays by keys and mouse alone.

mod balance;
mod model;

pub use balance::balance;
pub use model::Model;

use self::model::ModelPlayer;
use super::controls::{ARROWS, BUILD, FIRE, HEAL, MOVE, SHIELD};
use super::game::Royale;
use super::save::SavedCircuit;
use super::screens::ScreenId;
use crate::games::SolverRun;
use crate::input::{Button, Key, KeyScheme, MouseAction};
use crate::script::{HeaderStep, Step};
use crate::sim::platform::{Aabb, KeyPresser};
use crate::time::Ticks;

/// A crowd leaves a lot to luck, so a win may take a few matches.
const SEEDS: u64 = 40;
/// How far from itself it points the mouse, in tiles.
const POINTER_REACH: f32 = 6.0;
/// With the arrows, it presses one so often while it has a target, in ticks.
const ARROW_BEAT: u32 = 20;

pub fn solve(header: &[HeaderStep]) -> Result<String, String> {
    for seed in 0..SEEDS {
        let mut run = start(header, seed)?;
        let has_won = match run.game().is_in_circuit() {
            true => play_circuit(&mut run, Model::Expert, seed),
            false => play_match(&mut run, ModelPlayer::new(Model::Expert, seed, false)),
        };
        if has_won {
            run.perform(Step::assert("screen", <&str>::from(run.game().screen_id())));
            return Ok(run.script());
        }
    }
    Err(format!("the test player lost {SEEDS} times out of {SEEDS}"))
}

/// `seed` is the match's, unless the header has one.
pub fn start(header: &[HeaderStep], seed: u64) -> Result<SolverRun<Royale>, String> {
    SolverRun::new(&[&[HeaderStep::Seed(seed)], header].concat(), Royale::launch)
}

fn press_enter(run: &mut SolverRun<Royale>) {
    run.perform(Step::press(Key::Enter));
    run.perform(Step::wait(2));
}

/// Plays a run to its end, taking the first perk of each offer, and says whether it was won.
pub fn play_circuit(run: &mut SolverRun<Royale>, model: Model, seed: u64) -> bool {
    for turn in 0.. {
        match (run.game().screen_id(), &run.context().saves.get::<SavedCircuit>().0) {
            (ScreenId::Circuit, Some(over)) if over.next_round().is_none() => return over.is_won(),
            (ScreenId::Playing, _) => {
                play_match(run, ModelPlayer::new(model, seed * 100 + turn, false));
            }
            (ScreenId::Menu, _) => break,
            _ => press_enter(run),
        }
    }
    false
}

/// Plays one match through to its results, and says whether it was won. With presses only it
/// shoots by key, not by button.
fn play_match(run: &mut SolverRun<Royale>, mut player: ModelPlayer) -> bool {
    if run.game().screen_id() == ScreenId::Briefing {
        press_enter(run);
    }
    let scheme = run.context().input.scheme();
    let by_key = scheme == KeyScheme::PressesOnly || player.uses_arrows;
    let (mut presser, mut aimed, mut button_down) = (KeyPresser::new(scheme, MOVE), None, false);
    while let Some(play) = run.game().play().filter(|play| play.outcome().is_none()) {
        let (me, now, view) = (&play.solo.player, play.snapshot(), &play.solo.view);
        let camera = view.camera(run.context().for_draw());
        let (min, max) = camera.visible();
        let wanted = player.wish(me, now, &view.arena, Aabb::new(min, max));
        let way = wanted.aim.direction();
        let shoots = wanted.fire && me.cooldown <= Ticks(1);
        let arrow = ARROWS.iter().max_by(|a, b| a.1.dot(way).total_cmp(&b.1.dot(way)));
        let points = player.uses_arrows
            && player.target().is_some()
            && now.time_left.0.is_multiple_of(ARROW_BEAT);
        let taps = [
            (shoots && by_key, FIRE),
            (wanted.toggle_shield, SHIELD),
            (wanted.heal, HEAL),
            (wanted.build, BUILD),
        ];
        let taps = taps.into_iter().chain(arrow.map(|arrow| (points, arrow.0)));
        let taps: Vec<_> = taps.filter(|tap| tap.0).map(|tap| tap.1.default_keys[0]).collect();

        let mut steps: Vec<_> =
            presser.steps(wanted.motion, &taps).into_iter().map(Step::from).collect();
        let cell = camera.cell_of(me.pos() + way * POINTER_REACH).whole();
        let has_turned = aimed.replace(wanted.aim.side()) != Some(wanted.aim.side());
        if (has_turned || shoots) && !player.uses_arrows {
            steps.push(Step::mouse(MouseAction::Move, cell));
        }
        if !by_key && std::mem::replace(&mut button_down, wanted.fire) != wanted.fire {
            let action = if wanted.fire { MouseAction::Down } else { MouseAction::Up };
            steps.push(Step::mouse(action(Button::Left), cell));
        }
        steps.into_iter().chain([Step::wait(1)]).for_each(|step| run.perform(step));
    }
    presser.let_go().into_iter().for_each(|step| run.perform(step.into()));
    if let Some(cell) = run.context().input.pointer().filter(|_| button_down) {
        run.perform(Step::mouse(MouseAction::Up(Button::Left), cell));
    }
    run.wait_for(Step::PATIENCE, |game| game.screen_id() != ScreenId::Cutscene);
    run.game().screen_id() == ScreenId::Won
}
