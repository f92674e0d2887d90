//! What scripts and tests see of the game.

use std::iter::repeat_with;

use glam::Vec2;
use serde_json::{Value, json};

use super::bot::Brain;
use super::content::TUNING;
use super::rules::{Fighter, Snapshot};
use super::save::{Progress, SavedCircuit};
use super::screens::{Choices, Mode, Play, SharedPlay, SoloMatch};
use super::view::View;
use crate::games::{DrawContext, EntityState, SetError, State, number_to_set};
use crate::time::Ticks;

pub const ENTITY_KINDS: &[&str] =
    &["player", "bot", "bullet", "upgrade", "armor", "medkit", "supplies", "box"];
const SETTABLE: &[&str] =
    &["time_left", "player.health", "player.upgrades", "player.medkits", "bot.health"];

pub fn solo(play: Option<&Play>, choices: &Choices, ctx: DrawContext) -> State {
    let (arena, options) = match play {
        Some(play) => (&play.solo.rules.arena, play.snapshot().options),
        None => (&choices.setup.arena, choices.setup.options),
    };
    let saved = ctx.saved::<SavedCircuit>();
    let circuit = saved.0.as_ref().filter(|_| choices.mode == Mode::Circuit).map(|run| {
        json!({"won": run.won, "lives": run.lives, "score": run.score, "perks": run.perks, "offer": run.offer()})
    });
    let state = State::new(arena.number, play.map_or(0, Play::score).into())
        .with("mode", choices.mode)
        .with("circuit", circuit)
        .with("storm", Value::Null)
        .with("time_left", options.time().as_seconds())
        .with("difficulty", options.difficulty)
        .with("build", options.building)
        .with("cheat", play.map_or(choices.cheat, Play::is_cheating))
        .with("high_score", ctx.saved::<Progress>().best(options.difficulty));
    let Some(play) = play else { return state };
    with_match(state, play.snapshot(), &play.solo.view, ctx)
        .with("eliminations", play.solo.player.eliminations)
        .with("outcome", play.outcome())
        .with("secrets", play.solo.view.eggs())
}

/// A script's `set` step. The bots forget their plans.
pub fn set(solo: &mut SoloMatch, field: &str, value: &Value) -> Result<(), SetError> {
    let (mut now, mut player) = (solo.snapshot().clone(), solo.player);
    match field {
        "time_left" => {
            now.time_left = Ticks::seconds(number_to_set(
                value,
                0.1..=now.options.time().as_seconds().round(),
            )?);
        }
        "player.health" => player.health = number_to_set(value, 1..=player.full_health())?,
        "player.upgrades" => {
            player.upgrades = number_to_set(value, 0..=player.class.most_upgrades())?
        }
        "player.medkits" => player.medkits.count = number_to_set(value, 0..=TUNING.medkit.most)?,
        "bot.health" => {
            let health: u32 = number_to_set(value, 1..=100)?;
            now.fighters.iter_mut().for_each(|bot| bot.health = health.min(bot.full_health()));
        }
        _ => return Err(SetError::Fixed(SETTABLE)),
    }
    let is_player = |fighter: &&mut Fighter| fighter.id == player.id;
    now.fighters.iter_mut().filter(is_player).for_each(|fighter| *fighter = player);
    let mut seeds = solo.rules.random.clone();
    solo.rules = solo.rules.staged(repeat_with(|| Brain::new(seeds.seed())), |old| *old = now);
    solo.player = player;
    Ok(())
}

pub fn shared(play: &SharedPlay, ctx: DrawContext) -> State {
    let score = play.own().map_or(0, |own| play.snapshot().score(own));
    let state = State::new(play.view.arena.number, score.into()).with("mode", Mode::Match);
    with_match(state, play.snapshot(), &play.view, ctx).with("watching", play.view.subject())
}

fn with_match(state: State, snapshot: &Snapshot, view: &View, ctx: DrawContext) -> State {
    let (Snapshot { fighters, bullets, pickups, boxes, .. }, camera) = (snapshot, view.camera(ctx));
    let entity = |id, kind, pos, vel| EntityState::new(id, kind, pos, vel, camera.cell_of(pos));
    state
        .with("time_left", snapshot.time_left.as_seconds())
        .with("fighters_left", fighters.len())
        .with("storm", snapshot.safe_area().map(|it| [it.min.x, it.min.y, it.max.x, it.max.y]))
        .with("truce", snapshot.truce.as_seconds())
        .with("twists", snapshot.options.twists)
        .with("showdown", snapshot.is_showdown())
        .with_entities(fighters.iter().map(|f| {
            entity(f.id, if f.seat.is_some() { "player" } else { "bot" }, f.pos(), f.body.velocity)
                .with("class", f.class)
                .with("health", f.health)
                .with("armor", f.armor)
                .with("weapon", f.weapon())
                .with("shielding", f.shielding)
                .with("shield", f.class.stats().has_shield.then(|| f.shield_share()))
                .with("open", f.is_open())
                .with("medkits", f.medkits.count)
                .with("healing", f.healing().is_some())
                .with("parachuting", f.parachute.is_some())
                .with("name", view.name(f))
                .with("character", f.persona.map(|bot| bot.character))
                .with("team", f.team)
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
        .with_entities(pickups.iter().map(|p| {
            entity(p.id, p.gear.key(), p.pos(), Vec2::ZERO).with("falling", p.falling.as_seconds())
        }))
        .with_entities(
            boxes.iter().map(|b| entity(b.id, "box", b.pos(), Vec2::ZERO).with("health", b.health)),
        )
}
