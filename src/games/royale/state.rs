//! What scripts and tests see of the game.

use glam::Vec2;

use super::rules::Snapshot;
use super::save::Progress;
use super::screens::{Choices, Play, SharedPlay};
use super::view::View;
use crate::games::{DrawContext, EntityState, State};

pub fn solo(play: Option<&Play>, choices: &Choices, ctx: DrawContext) -> State {
    let options = choices.setup.options;
    let state = State::new(choices.setup.arena.number, play.map_or(0, Play::score).into())
        .with("time_left", options.difficulty.challenge().time.as_seconds())
        .with("difficulty", options.difficulty)
        .with("build", options.building)
        .with("cheat", play.map_or(choices.cheat, Play::is_cheating))
        .with("high_score", ctx.saved::<Progress>().best(options.difficulty));
    let Some(play) = play else { return state };
    with_match(state, play.snapshot(), &play.view, ctx)
        .with("eliminations", play.player.eliminations)
        .with("outcome", play.outcome())
        .with("secrets", play.view.eggs())
}

pub fn shared(play: &SharedPlay, ctx: DrawContext) -> State {
    let score = play.own().map_or(0, |own| play.snapshot().score(own));
    let state = State::new(play.view.arena.number, score.into());
    with_match(state, play.snapshot(), &play.view, ctx).with("watching", play.view.subject())
}

fn with_match(state: State, snapshot: &Snapshot, view: &View, ctx: DrawContext) -> State {
    let (Snapshot { fighters, bullets, pickups, boxes, .. }, camera) = (snapshot, view.camera(ctx));
    let entity = |id, kind, pos, vel| EntityState::new(id, kind, pos, vel, camera.cell_of(pos));
    state
        .with("time_left", snapshot.time_left.as_seconds())
        .with("fighters_left", fighters.len())
        .with("showdown", snapshot.is_showdown())
        .with_entities(fighters.iter().map(|f| {
            entity(f.id, if f.seat.is_some() { "player" } else { "bot" }, f.pos(), f.body.velocity)
                .with("class", f.class)
                .with("health", f.health)
                .with("armor", f.armor)
                .with("weapon", f.weapon())
                .with("shielding", f.shielding)
                .with("on_ground", f.body.on_ground)
                .with("aim", f.aim.direction())
                .with("boxes", f.boxes)
                .with("eliminations", f.eliminations)
        }))
        .with_entities(
            bullets
                .iter()
                .map(|b| entity(b.id, "bullet", b.pos, b.velocity).with("owner", b.owner)),
        )
        .with_entities(pickups.iter().map(|p| entity(p.id, p.gear.key(), p.pos(), Vec2::ZERO)))
        .with_entities(
            boxes.iter().map(|b| entity(b.id, "box", b.pos(), Vec2::ZERO).with("health", b.health)),
        )
}
