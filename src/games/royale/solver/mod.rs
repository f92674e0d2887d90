//! A test player: it watches the match as a keen bot would, and plays by keys and mouse alone.

use super::bot::Brain;
use super::content::Skill;
use super::controls::{FIRE, MOVE, SHIELD};
use super::game::Royale;
use super::screens::ScreenId;
use crate::games::SolverRun;
use crate::input::{Button, KeyScheme, MouseAction};
use crate::script::{Setup, Step};
use crate::sim::platform::KeyPresser;
use crate::time::Ticks;

/// A fifth of a second to react, and no error but that of aiming by whole cells.
const KEEN: Skill = Skill {
    reaction: Ticks(12),
    aim_error: 0.0,
    lead: 0.8,
    burst: Ticks(600),
    rest: Ticks(2),
    halt: Ticks::ZERO,
};
/// With no healing, a crowd leaves a lot to luck, so a win may take a few matches.
const SEEDS: u64 = 40;
/// How far from itself it points the mouse, in tiles.
const POINTER_REACH: f32 = 6.0;

pub fn solve(header: &[Setup]) -> Result<String, String> {
    for seed in 0..SEEDS {
        let mut played = play(header, seed)?;
        if played.game().screen_id() == ScreenId::Won {
            played.perform(Step::assert("screen", <&str>::from(ScreenId::Won)));
            return Ok(played.script());
        }
    }
    Err(format!("the test player lost {SEEDS} matches out of {SEEDS}"))
}

/// Plays one match through to its results. With presses only it shoots by key, not by button.
/// `seed` is for the player's own choices, and for the match too unless the header has one.
pub fn play(header: &[Setup], seed: u64) -> Result<SolverRun<Royale>, String> {
    let mut run = SolverRun::new(&[&[Setup::Seed(seed)], header].concat(), Royale::launch)?;
    let scheme = run.context().input.scheme();
    let (mut brain, mut presser) = (Brain::new(seed), KeyPresser::new(scheme, MOVE));
    let (mut aimed, mut button_down) = (None, false);
    while let Some(play) = run.game().play().filter(|play| play.outcome().is_none()) {
        let me = &play.player;
        let wanted = brain.think(me, play.snapshot(), &play.view.arena, &KEEN);
        let camera = play.view.camera(run.context().for_draw());
        let cell = camera.cell_of(me.pos() + wanted.aim.direction() * POINTER_REACH).whole();
        let shoots = wanted.fire && me.cooldown <= Ticks(1);
        let by_key = scheme == KeyScheme::PressesOnly;
        let taps = [(shoots && by_key, FIRE), (wanted.toggle_shield, SHIELD)];
        let taps: Vec<_> = taps.iter().filter(|tap| tap.0).map(|t| t.1.default_keys[0]).collect();

        let mut steps: Vec<_> =
            presser.steps(wanted.motion, &taps).into_iter().map(Step::from).collect();
        if aimed.replace(wanted.aim) != Some(wanted.aim) && !wanted.fire || shoots {
            steps.push(Step::mouse(MouseAction::Move, cell));
        }
        if !by_key && std::mem::replace(&mut button_down, wanted.fire) != wanted.fire {
            let action = if wanted.fire { MouseAction::Down } else { MouseAction::Up };
            steps.push(Step::mouse(action(Button::Left), cell));
        }
        steps.into_iter().chain([Step::wait(1)]).for_each(|step| run.perform(step));
    }
    presser.let_go().into_iter().for_each(|step| run.perform(step.into()));
    run.wait_for(Step::PATIENCE, |game| game.screen_id() != ScreenId::Cutscene);
    Ok(run)
}
