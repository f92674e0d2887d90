//! What scripts are told. With no bomb on screen the same fields are there, and empty.

use glam::Vec2;

use super::{Phase, Play};
use crate::games::defuse::blast::{Flying, Piece, TORSO};
use crate::games::defuse::career::Job;
use crate::games::defuse::kit::Kit;
use crate::games::defuse::rules::{Bomb, Code, Digit, Score};
use crate::games::defuse::view::{Lens, in_scene};
use crate::games::{DrawContext, EntityState, State};
use crate::sim::Ids;

pub fn state(play: Option<&Play>, kit: &Kit, ctx: DrawContext) -> State {
    let (bomb, job) = (play.map(|play| &play.bomb), play.map(|play| play.job));
    let operator = match job {
        Some(Job::Career { operator, .. }) => kit.records.operator(operator),
        _ => None,
    };
    let score =
        operator.map(|operator| operator.score()).or(bomb.map(|bomb| Score::of(bomb).total()));
    let ruled_out = |bomb: &Bomb| {
        Code(Digit::first(bomb.profile.symbols).filter(|&digit| bomb.is_ruled_out(digit)).collect())
    };
    let clock = bomb.and_then(Bomb::clock);
    let view = play.and_then(|play| match play.phase {
        Phase::CloseUp => Some("laptop"),
        Phase::Overview => Some("overview"),
        _ => None,
    });
    State::new(job.map(|job| job.mission().unwrap_or(1)), score.unwrap_or(0).into())
        .with("code", bomb.map(Bomb::code))
        .with("guesses", bomb.into_iter().flat_map(Bomb::guesses).collect::<Vec<_>>())
        .with("attempts_left", bomb.map(Bomb::attempts_left))
        .with("time_left", clock.map(|clock| clock.seconds()))
        .with("clock_speed", clock.map(|clock| clock.pace()))
        .with("entry", bomb.map(Bomb::entry))
        .with("ruled_out", bomb.map(ruled_out))
        .with("outcome", bomb.and_then(Bomb::outcome))
        .with("difficulty", bomb.map(|bomb| &bomb.profile.name))
        .with("symbols", bomb.map(|bomb| bomb.profile.symbols))
        .with("site", bomb.map(|bomb| &bomb.site))
        .with("mode", job.map(<&str>::from))
        .with("view", view)
        .with_entities(play.into_iter().flat_map(|play| entities(play, ctx)))
}

fn entities(play: &Play, ctx: DrawContext) -> Vec<EntityState> {
    let standing = Flying {
        id: Ids::default().fresh(),
        piece: Piece::Torso,
        pos: TORSO,
        vel: Vec2::ZERO,
        angle: 0.0,
    };
    let pieces =
        play.blast.as_ref().map_or_else(|| vec![standing], |blast| blast.pieces().collect());
    let viewport = Play::viewport(ctx.area());
    let lens = Lens::new(play.shot(), viewport.size());
    let describe = |Flying { id, piece, pos, vel, .. }| {
        let pixel = match play.phase {
            Phase::CloseUp => play.desk(viewport).operator_centre(),
            _ => lens.project(in_scene(pos)).map_or(lens.centre, |spot| spot.pixel),
        };
        EntityState::new(id, piece.kind().into(), pos, vel, viewport.cell_of(pixel))
    };
    pieces.into_iter().map(describe).collect()
}
