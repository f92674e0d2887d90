//! What scripts see.

use glam::Vec2;
use ratatui::layout::Rect;
use serde_json::Value;

use super::content::{Ammo, Count, Piece, shield_of};
use super::rules::Score;
use super::screens::Play;
use crate::games::sling::{LevelCard, Rules, rate};
use crate::games::{SetError, State, number_to_set};

pub fn outside_a_level(card: Option<LevelCard<Count>>, score: u64) -> State {
    let state = State::new(card.as_ref().and_then(|card| card.number), score);
    with_counts(rate(state, card.as_ref()), Vec::new(), Score::default())
}

pub fn of_play(play: &Play, screen: Rect) -> State {
    let (round, entity) = (&play.round, play.describer(screen));
    let mouth = round.level().sling;
    let loaded = round.pull().map(|pull| {
        entity(round.next_shot_id(), "projectile", mouth + pull.offset(), Vec2::ZERO)
            .with("ammo", round.ammo().next())
    });
    let bodies = round.siege().things().map(|thing| {
        let named = |kind| entity(thing.id, kind, thing.pos, thing.vel);
        match thing.kind {
            Piece::Block => {
                named("block").with("size", thing.shape.size).with("angle", thing.angle)
            }
            Piece::Slime(slime) => named("slime")
                .with("shield", shield_of(&thing))
                .with("explosive", slime.explosive)
                .with("breed", slime.breed)
                .with("winged", slime.winged)
                .with("hits_left", thing.health.round() as u32),
            Piece::Balloon => named("balloon"),
            Piece::Barrier => named("barrier").with("size", thing.shape.size),
            Piece::Shot(shot) => named("projectile").with("ammo", shot.ammo),
            Piece::Boulder(_) => named("boulder"),
        }
    });
    let sling = entity(round.sling_id(), "sling", mouth, Vec2::ZERO);
    let state = play.rate(State::new(play.chosen.number, round.score().total().into()));
    with_counts(state, round.ammo().collect(), round.score())
        .with_entities(bodies.chain(loaded).chain([sling]))
}

/// A script's `set` step.
pub fn set(play: Option<&mut Play>, field: &str, value: &Value) -> Result<(), SetError> {
    match (play.map(|play| play.round.score_mut()), field) {
        (Some(score), "ammo_used") => score.ammo_used = number_to_set(value, 0..=4)?,
        (Some(score), "kills") => score.kills = number_to_set(value, 0..=999)?,
        (Some(score), "blocks_broken") => score.blocks_broken = number_to_set(value, 0..=999)?,
        _ => return Err(SetError::Fixed(&["ammo_used", "kills", "blocks_broken"])),
    }
    Ok(())
}

fn with_counts(state: State, ammo: Vec<Ammo>, score: Score) -> State {
    state
        .with("ammo", ammo)
        .with("ammo_used", score.ammo_used)
        .with("kills", score.kills)
        .with("blocks_broken", score.blocks_broken)
}

#[cfg(test)]
#[path = "../../../tests/unit/slimes/replay.rs"]
mod tests;
