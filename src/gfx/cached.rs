//! A part of a picture that is dear to draw and seldom changes.

use std::cell::RefCell;

use super::{Canvas, Look, Viewport};

/// Keeps what was last drawn for a key, which must hold everything that the drawing depends on.
/// A frame is the same with it as without.
#[derive(Clone, Debug)]
pub struct Cached<K>(RefCell<Option<Entry<K>>>);

#[derive(Clone, Debug)]
struct Entry<K> {
    key: (K, Viewport, Look),
    /// Made when a key comes twice, so that a moving camera pays nothing for it.
    picture: Option<Canvas>,
}

impl<K> Default for Cached<K> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq> Cached<K> {
    /// `artist` must be the first to draw on `canvas`.
    pub fn draw(&self, canvas: &mut Canvas, key: K, artist: impl FnOnce(&mut Canvas)) {
        let key = (key, canvas.viewport(), canvas.look());
        match &mut *self.0.borrow_mut() {
            Some(Entry { key: known, picture: Some(picture) }) if *known == key => {
                canvas.clone_from(picture);
            }
            Some(Entry { key: known, picture }) if *known == key => {
                artist(canvas);
                *picture = Some(canvas.clone());
            }
            entry => {
                artist(canvas);
                *entry = Some(Entry { key, picture: None });
            }
        }
    }
}

#[cfg(test)]
#[path = "../../tests/unit/gfx/cached.rs"]
mod tests;
