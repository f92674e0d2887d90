//! What scripts are told. With no bomb on screen the same fields are there, and empty.

use super::rules::{Bomb, Code, Digit, Phase, Score};
use super::save::{Mode, Save};
use super::screens::Play;
use super::view::{Body, Projection, Ragdoll, in_scene};
use crate::games::{DrawContext, EntityState, State};

pub fn state(play: Option<&Play>, save: &Save, ctx: DrawContext) -> State {
    let (bomb, mode) = (play.map(|play| play.round.bomb()), play.map(|play| play.mode));
    let operator = match mode {
        Some(Mode::Career { operator, .. }) => save.operator(operator),
        _ => None,
    };
    let score =
        operator.map(|operator| operator.score()).or(bomb.map(|bomb| Score::of(bomb).total()));
    let ruled_out = |bomb: &Bomb| {
        Code(Digit::first(bomb.profile.symbols).filter(|&digit| bomb.is_ruled_out(digit)).collect())
    };
    let clock = bomb.and_then(Bomb::clock);
    let view = play.and_then(|play| match play.round.phase() {
        Phase::Laptop => Some("laptop"),
        Phase::Overview => Some("overview"),
        _ => None,
    });
    State::new(mode.map(|mode| mode.mission().unwrap_or(1)), score.unwrap_or(0).into())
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
        .with("site", bomb.map(|bomb| bomb.site))
        .with("mode", mode.map(<&str>::from))
        .with("view", view)
        .with_entities(play.into_iter().flat_map(|play| entities(play, ctx)))
}

fn entities(play: &Play, ctx: DrawContext) -> Vec<EntityState> {
    let pieces = play.view.ragdoll().map_or_else(|| vec![Body::standing()], Ragdoll::bodies);
    let viewport = Play::viewport(ctx.area());
    let fine = viewport.refined(ctx.look());
    let projection = Projection::new(play.view.camera(&play.round), fine);
    let describe = |Body { id, piece, pos, vel, .. }| {
        let pixel = match play.round.phase() {
            Phase::Laptop => play.desk(viewport).on(fine).operator_centre(),
            _ => projection.project(in_scene(pos)).map_or(projection.centre, |spot| spot.pixel),
        };
        EntityState::new(id, piece.kind.into(), pos, vel, fine.cell_of(pixel))
    };
    pieces.into_iter().map(describe).collect()
}
