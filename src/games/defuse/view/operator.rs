//! The whole operator in the scene: a hand-drawn head and torso, on limbs posed in space.

use glam::{Vec2, Vec3, vec3};

use super::figure::{BodyHalf, Facing, Figure, Placement, Tint, outlined};
use super::renderer::Renderer;
use crate::gfx::Layer;
use crate::time::Ticks;

const ARM_RADIUS: f32 = 1.6;
const LEG_RADIUS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    /// Each of these moves with the time since it began.
    Typing(Ticks),
    Cheering(Ticks),
}

impl Pose {
    /// The elbow and hand on one side: -1 is the left and 1 the right.
    fn arm(self, side: f32) -> [Vec3; 2] {
        let beat = |age: Ticks| if age.frame(9).is_multiple_of(2) { side } else { -side };
        match self {
            Self::Standing => [vec3(side * 7.0, 15.5, 0.0), vec3(side * 7.0, 11.5, 1.5)],
            Self::Typing(age) => {
                [vec3(side * 6.5, 16.0, 3.5), vec3(4.0 + side * 4.0, 17.5 + beat(age) / 2.0, 11.0)]
            }
            Self::Cheering(age) => {
                [vec3(side * 11.0, 24.0, 1.0), vec3(side * 13.0 + beat(age) * side, 31.0, 2.0)]
            }
        }
    }

    fn jump(self) -> f32 {
        match self {
            Self::Cheering(age) => (libm::sinf(age.as_seconds() * 10.0) * 5.0).max(0.0).round(),
            _ => 0.0,
        }
    }
}

pub fn draw(renderer: &mut Renderer, figure: &Figure, pose: Pose) {
    renderer.canvas.set_layer(Layer::Actor);
    let lift = Vec3::Y * pose.jump();
    for side in [-1.0, 1.0] {
        let [hip, ankle] = [10.0, 3.0].map(|y| vec3(side * 2.6, y, 0.0) + lift);
        let [elbow, hand] = pose.arm(side).map(|joint| joint + lift);
        let (shoulder, heel) = (vec3(side * 5.8, 19.0, 0.0) + lift, ankle - Vec3::Y * 1.6);
        renderer.limb(
            hip,
            ankle,
            LEG_RADIUS,
            figure.paint(Tint::Legs).shaded(-i32::from(side < 0.0)),
        );
        renderer.limb(heel, heel + vec3(side, 0.0, 2.5), ARM_RADIUS, figure.paint(Tint::Shoes));
        renderer.limb(shoulder, elbow, ARM_RADIUS, figure.paint(Tint::UpperArm));
        renderer.limb(elbow, hand.lerp(elbow, 0.3), ARM_RADIUS, figure.paint(Tint::Forearm));
        renderer.limb(hand, hand, ARM_RADIUS, figure.paint(Tint::Skin));
    }
    let facing = match renderer.projection.forward {
        looking if looking.y > 0.75 => Facing::Back,
        looking if looking.y < -0.68 => Facing::Front,
        looking if looking.x < 0.0 => Facing::Right,
        _ => Facing::Left,
    };
    let viewport = renderer.canvas.viewport();
    for section in [BodyHalf::Torso, BodyHalf::Head] {
        let Some(feet) = renderer.projection.project(lift) else { continue };
        // Whole and half sizes look best, so one that is nearly either becomes it.
        let neat = (feet.scale * 2.0).round() / 2.0;
        let scale = if (neat - feet.scale).abs() < 0.03 { neat } else { feet.scale };
        let height = 40.0 - section.pivot().y;
        let pixel = feet.pixel.round() - Vec2::Y * height * scale;
        let placement = Placement::upright(section, facing, pixel, scale);
        // The line lies behind the limbs and the other section, so it only traces the whole.
        let line = scale.round().max(1.0) as i32;
        let shader = figure.shader(placement, viewport);
        renderer.cutout(placement.bounds(), feet.depth + 9.0, outlined(&shader, line));
        renderer.cutout(placement.bounds(), feet.depth - 1.0, shader);
    }
}
