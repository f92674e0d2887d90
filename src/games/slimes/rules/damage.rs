//! What a hit does to each kind of body.

use crate::games::slimes::content::{Piece, TUNING};
use crate::sim::siege::{BodyState, Cause, Form, Hit, Kind, Material};

/// What does this many times the damage needed is hardly slowed.
const OVERKILL: f32 = 12.0;

impl Kind for Piece {
    fn damage(victim: &BodyState<Self>, hit: &Hit<Self>) -> f32 {
        match (victim.kind, hit.cause) {
            (Self::Slime(_), _) => f32::from(is_lethal(victim, hit)),
            (Self::Balloon, _) => f32::from(is_lethal(victim, hit)) * OVERKILL * OVERKILL,
            (_, Cause::Thing(BodyState { kind: Self::Boulder(_), .. })) => victim.health * OVERKILL,
            _ if hit.is_by_projectile() => victim.health,
            (_, Cause::Thing(ball))
                if is_wrecking_ball(&ball) && hit.speed >= TUNING.lethal_block =>
            {
                victim.health
            }
            _ => hit.graded(),
        }
    }
}

fn is_wrecking_ball(thing: &BodyState<Piece>) -> bool {
    thing.material() == Some(Material::Iron) && thing.shape.form == Form::Ball
}

fn is_lethal(slime: &BodyState<Piece>, hit: &Hit<Piece>) -> bool {
    match hit.cause {
        Cause::Blast(_) | Cause::LeftTheLevel => true,
        _ if hit.is_by_projectile() => true,
        // A slime that comes down on a block has had a landing, not a blow.
        Cause::Thing(BodyState { kind: Piece::Block, .. })
            if hit.at.y > slime.pos.y - slime.shape.size.y / 4.0 =>
        {
            hit.speed >= TUNING.lethal_block
        }
        Cause::Thing(_) | Cause::Terrain => hit.speed >= TUNING.lethal_landing,
    }
}
