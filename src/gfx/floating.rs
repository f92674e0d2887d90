//! Words and numbers that float up from where something happened, and never run together.

use std::collections::VecDeque;

use glam::Vec2;

use super::{Camera, Canvas, LabelRows, Paint};
use crate::input::CellPos;
use crate::time::Ticks;

const MOST: usize = 24;
const SAME_PLACE: f32 = 4.0;
const LIFE: Ticks = Ticks::seconds(1.0);
const RISE_PIXELS: f32 = 6.0;

/// Damage or points. Those of one volley or one crash count up in one.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub amount: u32,
    /// It joins a number of the same kind that is showing within `near`, in world units.
    pub kind: &'static str,
    pub near: Vec2,
    /// Of those that join, the last of the heaviest gives the sum its paint and its text.
    pub weight: u8,
    pub paint: Paint,
    pub text: fn(u32) -> String,
}

impl Number {
    /// In plain digits, joining others within about a person's height.
    pub fn new(amount: u32, paint: Paint) -> Self {
        Self {
            amount,
            kind: "",
            near: Vec2::splat(2.5),
            weight: 0,
            paint,
            text: |sum| sum.to_string(),
        }
    }
}

#[derive(Clone, Debug)]
struct Floater {
    at: Vec2,
    text: String,
    paint: Paint,
    number: Option<Number>,
    age: Ticks,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Floaters(VecDeque<Floater>);

impl Floaters {
    pub fn say(&mut self, at: Vec2, text: String, paint: Paint) {
        // A word that is said again and again would pile up; points each count.
        let is_word = !text.contains(|it: char| it.is_ascii_digit());
        self.0.retain(|old| !(is_word && old.text == text && old.at.distance(at) < SAME_PLACE));
        self.push(Floater { at, text, paint, number: None, age: Ticks::ZERO });
    }

    pub fn add_up(&mut self, at: Vec2, new: Number) {
        let joins = |old: &Floater| {
            old.number.is_some_and(|old| old.kind == new.kind)
                && (old.at - at).abs().cmplt(new.near).all()
        };
        let (at, number, age) =
            match self.0.iter().position(joins).and_then(|old| self.0.remove(old)) {
                Some(Floater { at, number: Some(old), age, .. }) => {
                    let look = if old.weight > new.weight { old } else { new };
                    let sum = Number { amount: old.amount.saturating_add(new.amount), ..look };
                    (at, sum, age.min(Ticks(LIFE.0 / 4)))
                }
                _ => (at, new, Ticks::ZERO),
            };
        let (text, paint) = ((number.text)(number.amount), number.paint);
        self.push(Floater { at, text, paint, number: Some(number), age });
    }

    fn push(&mut self, floater: Floater) {
        self.0.drain(..self.0.len().saturating_sub(MOST - 1));
        self.0.push_back(floater);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|floater| floater.age.count_up());
        self.0.retain(|floater| floater.age < LIFE);
    }

    /// One that would touch an earlier one takes the next free row. A number stays under the top edge.
    pub fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        let viewport = canvas.viewport();
        let (top, rise) = (f32::from(viewport.area().y), RISE_PIXELS * viewport.detail() as f32);
        let mut rows = LabelRows::within(viewport.area());
        for Floater { at, text, paint, number, age } in &self.0 {
            let pixel = camera.project(*at) - Vec2::Y * rise * age.share_of(LIFE).sqrt();
            let CellPos { col, row } = viewport.cell_of(pixel).whole();
            let row = if number.is_some() { row.max(top) } else { row };
            let cell = rows.place(CellPos::new(col, row), text);
            canvas.label(viewport.pixel_at(cell), text, *paint);
        }
    }
}
