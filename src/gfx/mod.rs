//! Pixel art in a terminal: a canvas of palette pixels, and the widget that turns it into cells.

mod backdrop;
mod banner;
mod cached;
mod camera;
#[cfg(test)]
#[path = "../../tests/unit/gfx/camera.rs"]
mod camera_tests;
mod canvas;
mod effects;
mod finish;
mod floating;
#[cfg(test)]
#[path = "../../tests/unit/gfx/floating.rs"]
mod floating_tests;
mod font;
mod label_rows;
mod look;
mod noise;
mod palette;
mod pixel;
mod post;
mod rounding;
pub mod screenshot;
mod shapes;
pub mod siege;
mod sprite;
mod sprite_scale;
pub mod tiles;
mod viewport;
mod widget;

pub use backdrop::{Backdrop, BackdropCache, BackdropKey, Viewpoint};
pub use banner::{GOLD_BANDS, RED_BANDS, dropping};
pub use cached::Cached;
pub use camera::Camera;
pub use canvas::Canvas;
pub use effects::{Burst, Effects};
pub use finish::{final_color, finish};
pub use floating::Number;
pub use font::{Font, Lettering};
pub use label_rows::LabelRows;
pub use look::{GlyphSet, Graphics, Look};
pub use noise::noise;
pub use palette::Paint;
pub use pixel::Layer;
pub use rounding::floor_both;
pub use sprite::{Anchor, Sheet, Sprite, Stamp};
pub use sprite_scale::SpriteScale;
pub use viewport::Viewport;
