//! The pictures: a site in perspective, the operator in it, and the close-up of the desk.

mod banner;
mod desk;
mod figure;
mod lens;
mod operator;
mod repaint;
mod set;
pub mod shots;
mod site;
mod stage;
mod table;
pub mod wardrobe;
mod wreck;

use std::sync::LazyLock;

pub use banner::draw_banner;
pub use desk::{Activity, Desk, SCREEN_ROWS, draw_bomb};
pub use figure::{Figure, PORTRAIT};
pub use lens::{Lens, Shot, eased, flat_camera, zoom_for};
pub use operator::Pose;
pub use set::{Dread, Set};
pub use site::Site;
pub use wardrobe::Mood;
pub use wreck::in_scene;

use crate::gfx::Sheet;

pub static SPRITES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::builtin(&[include_str!("sprites.ron"), include_str!("scenery.ron")]));
