//! What scripts see.

use glam::Vec2;
use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::content::Piece;
use super::content::campaign::{LEVEL_COUNT, MapPage};
use super::rules::{Guard, Round};
use super::save::Progress;
use super::screens::Play;
use crate::games::{DrawContext, SetError, State, number_to_set, sling};
use crate::time::Ticks;

/// `place` is where David stands on the map.
pub fn of(play: Option<&Play>, place: u32, ctx: DrawContext) -> State {
    let progress = ctx.saved::<Progress>();
    let outside = State::new(Some(place), progress.last.map_or(0, |win| win.score.into()));
    let state = match play {
        Some(play) => play.rate(of_play(play, ctx.area())),
        None => sling::rate(outside, progress.card(place).as_ref())
            .with("rocks", 0)
            .with("spin", 0.0)
            .with("bonus", 0)
            .with("can_next", false)
            .with("can_restart", false),
    };
    let level = play.map_or(Some(place), |play| play.chosen.number);
    state
        .with("unlocked", progress.furthest())
        .with(
            "open",
            (1..=LEVEL_COUNT).filter(|&level| progress.is_open(level)).collect::<Vec<_>>(),
        )
        .with("page", MapPage::of(place).number())
        .with("best", level.and_then(|level| progress.best.get(level)))
}

fn of_play(play: &Play, screen: Rect) -> State {
    let (round, entity) = (&play.round, play.describer(screen));
    let (swing, (sling_id, rock_id)) = (round.whirl().now(), round.ids());
    let sling = entity(sling_id, "sling", round.level().sling(), Vec2::ZERO);
    let whirling = round.loaded().map(|(rock, pos)| {
        entity(rock_id, "rock", pos, swing.velocity() * rock.tuning().pace)
            .with("type", <&str>::from(rock))
    });
    let bodies = round.camp().siege.things().map(|thing| {
        let (kind, name) = match thing.kind {
            Piece::Block => ("block", thing.material().map(|of| format!("{of:?}").to_lowercase())),
            Piece::Rock(rock) => ("rock", Some(<&str>::from(rock).to_owned())),
            Piece::Enemy(enemy, _) => ("enemy", Some(<&str>::from(enemy).to_owned())),
            Piece::Smashup(smashup) => ("smashup", Some(<&str>::from(smashup).to_owned())),
            Piece::Fixture(fitting) => ("fixture", Some(<&str>::from(fitting).to_owned())),
        };
        entity(thing.id, kind, thing.pos, thing.vel).with("type", name).with("wear", thing.wear)
    });
    State::new(play.chosen.number, round.score().into())
        .with("rocks", round.rocks().len())
        .with("spin", swing.spin)
        .with("bonus", round.bonus())
        .with("can_next", round.can_next())
        .with("can_restart", play.can_restart())
        .with("par", round.level().par)
        .with("goliath", goliath(round))
        .with("time_left", round.range().and_then(|range| range.time_left).map(Ticks::as_seconds))
        .with("streak", round.range().map(|range| range.streak))
        .with_entities(bodies.chain(whirling).chain([sling]))
}

fn goliath(round: &Round) -> Option<Value> {
    let giant = round.camp().giant?;
    Some(json!({
        "wounds": giant.wounds,
        "act": <&str>::from(giant.act()),
        "guard": giant.guard() == Guard::Up,
        "spear": giant.spear().is_some(),
    }))
}

pub fn set(play: Option<&mut Play>, field: &str, value: &Value) -> Result<(), SetError> {
    match (play.map(|play| &mut play.round), field) {
        (Some(round), "score") => round.stage_score(number_to_set(value, 0..=1_000_000)?),
        (Some(round), "rocks") => {
            round.stage_rocks(number_to_set(value, 1..=round.level().rocks.len())?)
        }
        _ => return Err(SetError::Fixed(&["score", "rocks"])),
    }
    Ok(())
}
