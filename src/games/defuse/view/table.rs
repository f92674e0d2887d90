//! The table, the laptop and the bomb, as boxes in the scene.

use glam::{IVec2, Vec2, Vec3, vec3};

use super::art::SPRITES;
use super::gadgets::{arranged, gadget};
use super::projection::Projected;
use super::renderer::{Face, Renderer, tiled};
use crate::games::defuse::content::BombTwists;
use crate::gfx::{Layer, Paint};

/// Each is a box's least and greatest corner.
pub const TOP: [Vec3; 2] = [vec3(-25.0, 13.0, 7.0), vec3(17.0, 15.0, 31.0)];
pub const LID: [Vec3; 2] = [vec3(0.0, 15.0, 18.0), vec3(15.0, 26.0, 20.0)];
pub const BOMB: [Vec3; 2] = [vec3(-23.0, 15.0, 20.0), vec3(-6.0, 23.0, 28.0)];
const KEYBOARD: [Vec3; 2] = [vec3(0.0, 15.0, 9.0), vec3(15.0, 16.5, 18.0)];

/// `lamp` is the colour of the bomb's light. When the job is `done` the laptop is shut.
pub fn draw(renderer: &mut Renderer, lamp: Paint, done: bool) {
    renderer.canvas.set_layer(Layer::Terrain);
    let wood = |face, _| Some(if face == Face::Top { Paint::Tan } else { Paint::Wood });
    renderer.block(TOP[0], TOP[1], wood);
    for (x, z) in [(-23.0, 9.0), (15.0, 9.0), (-23.0, 29.0), (15.0, 29.0)] {
        renderer.limb(vec3(x, 0.5, z), vec3(x, 12.0, z), 1.0, Paint::Bark);
    }

    renderer.canvas.set_layer(Layer::Actor);
    renderer.block(KEYBOARD[0], KEYBOARD[1], |_, _| Some(Paint::Ash));
    if !done {
        renderer.block(LID[0], LID[1], skin(["lid_front", "lid_back", "lid_edge"]));
    }
    renderer.block(BOMB[0], BOMB[1], skin(["bomb_front", "bomb_back", "bomb_end"]));
    for (x, paint) in [(-20.0, Paint::Gold), (-12.0, Paint::Azure)] {
        renderer.limb(vec3(x, 23.5, 24.0), vec3(x + 3.0, 25.5, 24.0), 0.5, paint);
    }
    renderer.limb(vec3(-14.0, 24.5, 22.0), vec3(-14.0, 24.5, 22.0), 1.2, lamp);
}

pub fn draw_gadgets(renderer: &mut Renderer, twists: BombTwists, beat: usize) {
    for (twist, place) in arranged(twists) {
        let foot = vec3(-14.5 + 6.0 * place as f32, BOMB[1].y, BOMB[0].z);
        if let Some(foot) = renderer.projection.project(foot) {
            let foot = Projected { scale: foot.scale * 0.75, depth: foot.depth - 4.0, ..foot };
            renderer.billboard(gadget(twist, beat), foot, |paint| paint);
        }
    }
}

/// Covers a box with sprites for its front, back and ends. The top takes its colour from the back.
fn skin(sprites: [&str; 3]) -> impl Fn(Face, Vec2) -> Option<Paint> {
    let [front, back, end] = sprites.map(|name| SPRITES.get(name));
    move |face, spot| match face {
        Face::Top => back.paint_at(IVec2::X),
        Face::Front => tiled(front, spot),
        Face::Back => tiled(back, spot),
        Face::End => tiled(end, spot),
    }
}
