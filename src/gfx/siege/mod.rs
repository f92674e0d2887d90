//! Drawing that the two sling games share: blocks, terrain, ropes, and a camera that fits a level.

mod block;
mod framing;
mod ground;
mod rope;

pub use block::{draw_block, paints_of};
pub use framing::{fitting_scale, frame_level};
pub use ground::{GroundCache, Soil, draw_ground};
pub use rope::{draw_bead, draw_cord, draw_rope};
