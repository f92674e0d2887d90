//! What scripts are told. With no bomb on screen the same fields are there, and empty.

use serde_json::{Value, json};

use super::rules::{Bomb, Code, Digit, Guess, Phase, Response, Score};
use super::save::{BombPurpose, Save};
use super::screens::{Defusal, Play};
use super::view::{Projection, Ragdoll, RagdollBody, in_scene};
use crate::games::{DrawContext, EntityState, State};

pub fn state(play: Option<&Play>, save: &Save, ctx: DrawContext) -> State {
    let (bomb, mode) = (play.map(|play| play.bomb()), play.map(|play| play.mode));
    let operator = match mode {
        Some(BombPurpose::Career { operator, .. }) => save.operator(operator),
        _ => None,
    };
    let score =
        operator.map(|operator| operator.score()).or(bomb.map(|bomb| Score::of(bomb).total()));
    let ruled_out = |bomb: &Bomb| {
        Code(Digit::first(bomb.profile.symbols).filter(|&digit| bomb.is_ruled_out(digit)).collect())
    };
    let clock = bomb.and_then(Bomb::clock);
    let view = play.and_then(|play| match play.phase() {
        Phase::Laptop => Some("laptop"),
        Phase::Overview | Phase::Interlude => Some("overview"),
        _ => None,
    });
    State::new(mode.map(|mode| mode.mission().unwrap_or(1)), score.unwrap_or(0).into())
        .with("code", bomb.map(Bomb::code))
        .with("guesses", bomb.into_iter().flat_map(Bomb::guesses).map(guess).collect::<Vec<_>>())
        .with("attempts_left", bomb.map(Bomb::attempts_left))
        .with("time_left", clock.map(|clock| clock.seconds()))
        .with("clock_speed", clock.map(|clock| clock.pace()))
        .with("entry", bomb.map(|bomb| bomb.entry().text()))
        .with("caret", bomb.map(|bomb| bomb.entry().caret()))
        .with("pins", bomb.map(|bomb| each_place(bomb, |at| bomb.entry().is_pinned(at))))
        .with("notes", bomb.map(|bomb| each_place(bomb, |at| Code(bomb.notes(at).collect()))))
        .with("codes", bomb.map(|bomb| bomb.codes().collect::<Vec<_>>()))
        .with("twists", bomb.map(|bomb| bomb.profile.twists).unwrap_or_default())
        .with("tool", bomb.and_then(Bomb::tool_in_hand))
        .with("stage", bomb.map(Bomb::stage))
        .with("ruled_out", bomb.map(ruled_out))
        .with("outcome", bomb.and_then(Bomb::outcome))
        .with("difficulty", bomb.map(|bomb| &bomb.profile.name))
        .with("symbols", bomb.map(|bomb| bomb.profile.symbols))
        .with("site", bomb.map(|bomb| bomb.site))
        .with("mode", mode.map(<&str>::from))
        .with("view", view)
        .with_entities(play.into_iter().flat_map(|play| entities(play, ctx)))
}

fn each_place<T>(bomb: &Bomb, describe: impl Fn(usize) -> T) -> Vec<T> {
    (0..bomb.digits()).map(describe).collect()
}

/// As the screen shows it.
fn guess(guess: Guess) -> Value {
    let describe = |response: &Response| {
        let answer = response.answer();
        let misplaced = answer.and_then(|answer| answer.misplaced);
        let mut fields =
            json!({"exact": answer.map(|answer| answer.exact), "misplaced": misplaced});
        if let Some(gauge) = answer.and_then(|answer| answer.gauge) {
            fields["gauge"] = (gauge as i8).into();
        }
        fields
    };
    let mut sides = guess.responses.iter().map(describe);
    let mut fields = sides.next().unwrap_or_default();
    fields["digits"] = guess.digits.to_string().into();
    sides.for_each(|twin| fields["twin"] = twin);
    fields
}

fn entities(play: &Play, ctx: DrawContext) -> Vec<EntityState> {
    let pieces =
        play.defusal.view.ragdoll().map_or_else(|| vec![RagdollBody::standing()], Ragdoll::bodies);
    let viewport = Defusal::viewport(ctx.area());
    let fine = viewport.refined(ctx.look());
    let projection = Projection::new(play.defusal.view.camera(&play.defusal.round), fine);
    let describe = |RagdollBody { id, piece, pos, vel, .. }| {
        let pixel = match play.phase() {
            Phase::Laptop => play.defusal.desk(viewport).on(fine).operator_centre(),
            _ => projection.project(in_scene(pos)).map_or(projection.centre, |spot| spot.pixel),
        };
        EntityState::new(id, piece.kind.into(), pos, vel, fine.cell_of(pixel))
    };
    pieces.into_iter().map(describe).collect()
}
