//! What the two editors, of bodies and of tiles, each give the frame that they share.

use glam::Vec2;

use super::revision::Revision;
use super::text::RonText;
use super::toolkit::{FormField, PaletteEntry};
use super::verb::{Tool, Verb};
use crate::gfx::{Camera, Canvas};
use crate::sim::platform::Aabb;

/// The level's new text, if it has one; or why that can't be done.
pub type Edited = Result<Option<RonText>, &'static str>;

/// The pointer's way from going down to coming up, in world units. A click has one point.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub tool: Tool,
    pub from: Vec2,
    /// All the later points.
    pub through: Vec<Vec2>,
    /// Half of a cell: how near it must be to point at something.
    pub reach: Vec2,
    /// A mouse can't point between cells, so it is snapped from farther off.
    pub is_by_mouse: bool,
}

/// What a form is about.
pub struct FormSubject {
    pub title: String,
    pub path: String,
    pub fields: Vec<FormField>,
}

/// A level that is only for taking the palette's pictures in.
pub struct Showroom {
    pub level: Revision,
    /// The same with no pieces, if its backdrop is to be left out of the pictures.
    pub empty: Option<Revision>,
    /// Of each piece.
    pub places: Vec<Aabb>,
}

/// It holds a selection, a copy and its own options, and never the level. So what a stroke would
/// do is shown by doing it to a [fork](Toolset::fork).
pub trait Toolset: Send {
    fn fork(&self) -> Box<dyn Toolset>;

    /// The first is the one to start with.
    fn tools(&self) -> &'static [Tool];

    /// Those that the other editor lacks.
    fn own_verbs(&self) -> &'static [Verb];

    /// How far a key moves the cursor.
    fn step(&self) -> f32;

    /// Where the cursor stands for this point.
    fn align(&self, point: Vec2) -> Vec2;

    /// Where to look first.
    fn home(&self, level: &Revision) -> Vec2;

    fn palette(&self, level: &Revision) -> Vec<PaletteEntry>;

    /// Makes `level` into one that shows every piece.
    fn showroom(&self, level: Revision, pieces: &[PaletteEntry]) -> Showroom;

    fn stroke(&mut self, level: &Revision, stroke: &Stroke, piece: &PaletteEntry) -> Edited;

    /// `pointer` is a click at the cursor.
    fn perform(&mut self, verb: Verb, level: &Revision, pointer: &Stroke) -> Edited;

    /// Selects what a verb is to act on: what the select tool holds, or else what is pointed at.
    fn aim(&mut self, level: &Revision, pointer: &Stroke);

    fn selection(&self, level: &Revision) -> Option<Aabb>;

    fn deselect(&mut self);

    /// Another piece or copy is in hand.
    fn change_hands(&mut self) {}

    /// The selection's form.
    fn subject(&self, level: &Revision) -> Option<FormSubject>;

    /// What is pointed at, and at the other end of the line, where.
    fn describe(&self, level: &Revision, pointer: &Stroke) -> [String; 2];

    /// What a fault at this byte of the text is about, and its words without any place in them.
    fn locate(&self, level: &Revision, offset: usize, message: &str) -> (Option<Aabb>, String);

    /// Over the level: the selection, guides and the cursor.
    fn draw(&self, canvas: &mut Canvas, camera: Camera, level: &Revision, pointer: &Stroke);
}

impl Stroke {
    pub fn to(&self) -> Vec2 {
        self.through.last().copied().unwrap_or(self.from)
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        [self.from].into_iter().chain(self.through.iter().copied())
    }

    pub fn shift(&self) -> Vec2 {
        self.to() - self.from
    }
}

/// The box between two opposite corners.
pub fn spanning(one: Vec2, other: Vec2) -> Aabb {
    Aabb::new(one.min(other), one.max(other))
}

pub fn enclosing(boxes: impl IntoIterator<Item = Aabb>) -> Option<Aabb> {
    boxes.into_iter().reduce(|a, b| Aabb::new(a.mins.min(b.mins), a.maxs.max(b.maxs)))
}
