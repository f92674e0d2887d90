//! A picture of a whole level, for a list. It runs no check and no rule, so it is quick.

use std::cell::OnceCell;

use glam::Vec2;
use ratatui::layout::Rect;

use super::lens::{Framed, Lens};
use super::revision::Revision;
use super::text::RonText;
use super::toolkit::Toolkit;
use crate::data::Source;
use crate::gfx::Paint;
use crate::ui::Surface;

/// Of one level, which is read when it is first drawn.
#[derive(Default)]
pub struct LevelPicture(OnceCell<Option<Revision>>);

impl LevelPicture {
    /// A level that can't be read shows why.
    pub fn draw(&self, surface: &mut Surface, area: Rect, text: &str) {
        let toolkit = || Toolkit::of_level(&Source::new("", text)).ok();
        let read = || Some(Revision::new(toolkit()?, RonText::new(text)));
        let Some(level) = self.0.get_or_init(read) else { return };
        if let Err(problem) = level.sketch() {
            surface.paragraph(area, &problem.message, Paint::Orange);
            return;
        }
        let framed = Framed { level, area, look: surface.look() };
        let camera = Lens::overview(framed, Vec2::ZERO).camera(framed).refined(framed.look);
        surface.picture(camera.viewport(), |canvas| level.draw(canvas, camera));
    }
}
