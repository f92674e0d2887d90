//! A level in the workshop.

use glam::Vec2;

use super::rules::Round;
use super::view::{SHEET, View};
use crate::data::{Problem, Source};
use crate::games::made::Sketch;
use crate::games::sling;

/// For scenery that has no sprite.
const HANDLE: Vec2 = Vec2::splat(3.0);

pub fn sketch(source: &Source) -> Result<Box<dyn Sketch>, Problem> {
    sling::sketch::<Round, View>(source, |level| {
        let size = |name| if SHEET.has(name) { SHEET.get(name).size().as_vec2() } else { HANDLE };
        let props = level.props.iter().enumerate();
        props.map(|(index, prop)| (format!("props.{index}"), size(prop.kind.into()))).collect()
    })
}
