//! A level in the workshop.

use super::content::Breed;
use super::rules::Round;
use super::view::View;
use crate::data::{Problem, Source};
use crate::games::made::Sketch;
use crate::games::sling;

pub fn sketch(source: &Source) -> Result<Box<dyn Sketch>, Problem> {
    sling::sketch::<Round, View>(source, |level| {
        let perch = |index| (format!("queen.{index}"), Breed::Queen.size());
        (0..level.queen.len()).map(perch).collect()
    })
}
