//! The level as pixels: the camera, the actors, and all that reacts to what the rules report.

mod actors;
mod art;
mod director;
mod feedback;
mod scene;
mod sling;

pub use actors::{Pose, draw_slime_sprite, idle_pose, paint_of};
pub use art::{Art, BURSTS, Setting};
pub use scene::{Scene, celebrate};
pub use sling::draw_frame;
