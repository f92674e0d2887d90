//! The camera's places and moves.

use glam::{Vec2, vec2};

use super::projection::{CameraPose, eased};
use crate::games::defuse::rules::Round;
use crate::time::Ticks;

/// The whole site, with the operator at half size.
pub const WIDE: CameraPose = camera(56.0, 160.0, 38.0, vec2(12.0, 21.0));
/// The operator and the table at full size, with the site behind.
const OVERVIEW: CameraPose =
    CameraPose { target: vec2(-19.5, 20.1), ..camera(46.0, 80.0, 29.0, vec2(0.0, 24.0)) };
/// Behind the operator, where the picture becomes the close-up.
pub const SHOULDER: CameraPose = camera(0.0, 80.0, 37.0, vec2(-22.0, 31.0));
/// Behind the menus, with the operator on the right.
pub const TITLE: CameraPose = CameraPose { framing: vec2(1.0, 31.0), ..OVERVIEW };
const FAR: CameraPose = camera(-235.0, 520.0, 150.0, vec2(0.0, 16.0));
const FACE: CameraPose = camera(-170.0, 80.0, 34.0, vec2(0.0, 25.0));
const CHEER: CameraPose = camera(-152.0, 80.0, 28.0, vec2(-22.0, 29.0));

/// When the fly-in reaches the operator's face, leaves it, is behind them, and has settled.
const ARRIVED: f32 = 1.9;
const LEAVING: f32 = 2.1;
const BEHIND: f32 = 4.1;
const PULL_BACK: Ticks = Ticks::seconds(0.5);

const fn camera(bearing: f32, distance: f32, height: f32, framing: Vec2) -> CameraPose {
    CameraPose { target: Vec2::ZERO, bearing, distance, height, framing }
}

/// Down from the sky to the operator's face, and round their right side to the shoulder.
pub fn fly_in(age: Ticks) -> CameraPose {
    let now = age.as_seconds();
    // Starting the ease before the fly-in begins has the camera already on the move.
    let swoop = FAR.towards(FACE, eased(now, -0.7, ARRIVED));
    swoop.towards(SHOULDER, eased(now, LEAVING, BEHIND))
}

/// How far the table has slid from its place in the scene into the close-up, once it has begun to.
pub fn settling(age: Ticks) -> Option<f32> {
    let now = age.as_seconds();
    (now > BEHIND).then(|| eased(now, BEHIND, Round::INTRO.as_seconds()))
}

pub fn pull_back(age: Ticks) -> CameraPose {
    SHOULDER.towards(OVERVIEW, eased(age.as_seconds(), -0.1, PULL_BACK.as_seconds()))
}

/// Round to the front, to see the operator cheer.
pub fn celebration(age: Ticks) -> CameraPose {
    SHOULDER.towards(CHEER, eased(age.as_seconds(), 0.0, 0.8))
}

/// Low and close beside the blast, then knocked back, following the operator at `thrown` along `z`.
pub fn explosion(age: Ticks, thrown: f32) -> CameraPose {
    let now = age.as_seconds();
    let close = CameraPose { target: vec2(0.0, 8.0), ..camera(-90.0, 80.0, 12.0, vec2(0.0, 21.0)) };
    let wide = CameraPose { target: vec2(0.0, 8.0), ..camera(-90.0, 175.0, 26.0, vec2(2.0, 21.0)) };
    let fallen =
        CameraPose { target: vec2(0.0, thrown), ..camera(-90.0, 80.0, 20.0, vec2(-20.0, 21.0)) };
    let chasing = CameraPose { target: vec2(0.0, thrown * 0.38), ..wide };
    close.towards(chasing, eased(now, 0.05, 1.1)).towards(fallen, eased(now, 3.7, 4.9))
}

/// The operator alone at full size, `turned` of the way round from facing the camera.
pub fn turntable(turned: f32) -> CameraPose {
    camera(180.0 + 360.0 * turned, 80.0, 16.0, Vec2::ZERO)
}
