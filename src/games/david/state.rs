//! What scripts see.

use glam::Vec2;
use ratatui::layout::Rect;

use super::content::Piece;
use super::content::campaign::Page;
use super::save::Progress;
use super::screens::Play;
use crate::games::{DrawContext, State};

/// `place` is where David stands on the map.
pub fn of(play: Option<&Play>, place: u32, ctx: DrawContext) -> State {
    let progress = ctx.saved::<Progress>();
    let state = match play {
        Some(play) => of_play(play, ctx.area()),
        None => State::new(Some(place), progress.last.map_or(0, |win| win.score.into()))
            .with("rocks", 0)
            .with("spin", 0.0)
            .with("bonus", 0)
            .with("can_next", false)
            .with("can_restart", false),
    };
    let level = play.map_or(Some(place), |play| play.entry.number);
    state
        .with("unlocked", progress.unlocked)
        .with("page", Page::of(place).number())
        .with("best", level.and_then(|level| progress.best.get(level)))
        .with("stars", level.map_or(0, |level| progress.stars_of(level)))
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
        };
        entity(thing.id, kind, thing.pos, thing.vel).with("type", name).with("wear", thing.wear)
    });
    State::new(play.entry.number, round.score().into())
        .with("rocks", round.rocks().len())
        .with("spin", swing.spin)
        .with("bonus", round.bonus())
        .with("can_next", round.can_next())
        .with("can_restart", round.can_restart())
        .with("par", round.level().par)
        .with_entities(bodies.chain(whirling).chain([sling]))
}
