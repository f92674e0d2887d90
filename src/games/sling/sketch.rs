//! A sling level in the workshop: a round that is never stepped.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;

use super::level::SlingLevel;
use super::{Rules, View};
use crate::data::{Place, Problem, Source, tokens};
use crate::games::made::Sketch;
use crate::gfx::{Camera, Canvas};
use crate::sim::siege::Tipped;

/// Beyond any place or par, and short of what would overflow a pixel's place.
const LARGEST_NUMBER: f32 = 1e7;

struct SlingSketch<R: Rules, V> {
    level: Arc<R::Level>,
    round: R,
    view: V,
    sizes: BTreeMap<String, Vec2>,
}

/// `other_sizes` are those of the entries that have no body in the level's plan.
pub fn sketch<R, V>(
    source: &Source,
    other_sizes: fn(&R::Level) -> Vec<(String, Vec2)>,
) -> Result<Box<dyn Sketch>, Problem>
where
    R: Rules<Level: SlingLevel + Send + Sync> + Send + 'static,
    V: View<R> + Send + 'static,
{
    let level: Arc<R::Level> = Arc::new(source.parse()?);
    let is_wild = |number: f32| number.is_nan() || number.abs() > LARGEST_NUMBER;
    if let Some((offset, _)) = tokens(&source.text).find(|it| it.1.parse().is_ok_and(is_wild)) {
        let place = Place::after(&source.text[..offset]);
        return Err(Problem::at(&source.name, place, "this number is too large to draw"));
    }
    let plan = level.plan();
    plan.unbuildable(source).map_or(Ok(()), Err)?;
    let sizes = plan.body_sizes().into_iter().chain(other_sizes(&level)).collect();
    let (round, view) = (R::new(level.clone(), 0), V::new(&level, 0));
    Ok(Box::new(SlingSketch { level: level.clone(), round, view, sizes }))
}

impl<R, V> Sketch for SlingSketch<R, V>
where
    R: Rules<Level: SlingLevel + Send + Sync> + Send,
    V: View<R> + Send,
{
    fn size(&self) -> Vec2 {
        self.level.plan().size()
    }

    fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        self.view.draw(canvas, camera, &self.round);
    }

    fn body_sizes(&self) -> BTreeMap<String, Vec2> {
        self.sizes.clone()
    }

    fn resting_heights(&self, falls: &dyn Fn(&str) -> bool) -> Vec<(String, f32)> {
        self.level.plan().resting_heights(falls)
    }

    fn leanings(&self, tips: &dyn Fn(&str) -> bool) -> Vec<Tipped> {
        self.level.plan().leanings(tips)
    }
}
