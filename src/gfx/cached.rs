//! A part of a picture that is dear to draw and seldom changes.

use std::cell::{RefCell, RefMut};

use super::Canvas;

/// Keeps what was last drawn for a key, which must hold everything that the drawing depends on.
/// A frame is the same with it as without.
#[derive(Clone, Debug)]
pub struct Cached<K, V = Canvas>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> RefMut<'_, V> {
        RefMut::map(self.0.borrow_mut(), |entry| {
            entry.take_if(|(known, _)| *known != key);
            &mut entry.get_or_insert_with(|| (key, make())).1
        })
    }
}

impl<K: PartialEq> Cached<K> {
    /// `artist` must be the first to draw on `canvas`.
    pub fn draw(&self, canvas: &mut Canvas, key: K, artist: impl FnOnce(&mut Canvas)) {
        let shape = |canvas: &Canvas| (canvas.viewport(), canvas.look());
        match &mut *self.0.borrow_mut() {
            Some((known, kept)) if *known == key && shape(kept) == shape(canvas) => {
                canvas.clone_from(kept);
            }
            entry => {
                artist(canvas);
                *entry = Some((key, canvas.clone()));
            }
        }
    }
}

#[cfg(test)]
#[path = "../../tests/unit/gfx/cached.rs"]
mod tests;
