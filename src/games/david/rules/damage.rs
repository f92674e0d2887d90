//! What a hit does to each kind of body.

use glam::Vec2;

use super::giant;
use crate::games::david::content::{Enemy, Piece, Rock, TUNING};
use crate::sim::siege::{BodyState, Cause, Form, Hit, Kind};

/// A rock that strikes this close to a shield-bearer's front edge has met the shield.
const SHIELD_DEPTH: f32 = 0.4;
/// The shield leaves this much of the head bare.
const BARE_HEAD: f32 = 0.3;
/// Falling masonry is harder on people than its speed alone says.
const CRUSH: f32 = 2.0;
/// A rolling or swinging ball is harder still, on everything.
const BOULDER: f32 = 9.0;
const CRUSHING_SPEED: f32 = 11.0;

impl Piece {
    /// Whether armour stops this hit from a rock.
    pub fn deflects(victim: &BodyState<Self>, rock: &BodyState<Self>, at: Vec2) -> bool {
        let from_corner = at - victim.pos + victim.shape.size / 2.0;
        let below_crown = victim.shape.size.y - from_corner.y;
        match victim.kind {
            Self::Enemy(Enemy::Goliath, guarded) => guarded || below_crown > TUNING.duel.head,
            Self::Enemy(_, true) => {
                rock.kind != Self::Rock(Rock::Heavy)
                    && from_corner.x < SHIELD_DEPTH
                    && below_crown > BARE_HEAD
            }
            _ => false,
        }
    }
}

impl Kind for Piece {
    fn damage(victim: &BodyState<Self>, hit: &Hit<Self>) -> f32 {
        let culprit = match hit.cause {
            Cause::Thing(thing) => Some(thing),
            _ => None,
        };
        let rock = culprit.filter(|_| hit.is_by_projectile());
        if rock.is_some_and(|rock| Self::deflects(victim, &rock, hit.at)) {
            return 0.0;
        }
        let is_boulder =
            rock.is_none() && culprit.is_some_and(|thing| thing.shape.form == Form::Ball);
        match (victim.kind.enemy(), culprit.map(|thing| thing.kind)) {
            (Some(Enemy::Goliath), _) if rock.is_some() && hit.graded() > 0.0 => giant::wound(),
            (Some(Enemy::Goliath), _) => 0.0,
            // He tramples whatever he walks into.
            (_, Some(Self::Enemy(Enemy::Goliath, _))) => victim.health,
            _ if is_boulder && hit.speed >= CRUSHING_SPEED => hit.strength * BOULDER,
            (Some(_), Some(Self::Block)) if hit.speed >= CRUSHING_SPEED => hit.strength * CRUSH,
            _ => hit.graded(),
        }
    }
}
