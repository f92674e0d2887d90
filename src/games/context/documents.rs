//! The player's saved documents, and the changes to them that the store has yet to get.

use crate::store::{Document, SaveRequest, Saves};

pub struct Documents {
    saves: Saves,
    requests: Vec<SaveRequest>,
}

impl Documents {
    pub(super) fn new(saves: Saves) -> Self {
        Self { saves, requests: Vec::new() }
    }

    /// Parses a saved document: do it once, and keep the result.
    pub fn load<D: Document>(&self) -> D {
        self.saves.load()
    }

    /// Makes `change` to the game's own `copy` and to the store. The store's may have moved on in
    /// another running arcade, so write a change that merges: "at least this score", not "these scores".
    pub fn change<D: Document>(
        &mut self,
        copy: &mut D,
        change: impl Fn(&mut D) + Send + Sync + 'static,
    ) {
        change(copy);
        let request = SaveRequest::new(change);
        self.saves.apply(&request);
        self.requests.push(request);
    }

    pub fn texts(&self) -> &Saves {
        &self.saves
    }

    pub(super) fn replace(&mut self, name: &str, text: String) {
        self.saves.insert(name, text);
    }

    pub(super) fn take(&mut self) -> Vec<SaveRequest> {
        std::mem::take(&mut self.requests)
    }
}
