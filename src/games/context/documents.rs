//! The player's saved documents, and the changes to them that the store has yet to get.

use std::sync::Arc;

use crate::store::{Contents, Document, Format, SaveRequest, Saves};

pub struct Documents {
    saves: Saves,
    requests: Vec<SaveRequest>,
}

impl Documents {
    pub(super) fn new(saves: Saves) -> Self {
        Self { saves, requests: Vec::new() }
    }

    /// The document as it is now, with what other running arcades have saved. It costs a look-up,
    /// so ask each time and keep no copy: a copy goes stale.
    pub fn get<D: Document>(&self) -> Arc<D> {
        self.saves.get()
    }

    /// Makes `change` here, and again on what is on disk. That may have moved on in another running
    /// arcade, so write a change that merges: "at least this score", not "these scores".
    pub fn update<D: Document>(&mut self, change: impl Fn(&mut D) + Send + Sync + 'static) {
        self.submit(SaveRequest::new(change));
    }

    /// Overwrites the whole document, whatever another arcade has put there: only for what the
    /// player chose to overwrite. However often it is called, only the last waits for the disk.
    pub fn replace<D: Document>(&mut self, document: D) {
        self.submit(SaveRequest::replacing(Format::of::<D>(), Contents::of(document)));
    }

    pub fn all(&self) -> &Saves {
        &self.saves
    }

    /// Takes the store's contents, which can't yet hold the changes of this tick.
    pub(super) fn refresh(&mut self, name: &str, contents: Contents) {
        self.saves.insert(name, contents);
        let unsent = self.requests.iter().filter(|request| request.name == name);
        unsent.for_each(|request| self.saves.apply(request));
    }

    pub(super) fn has_unsent(&self, name: &str) -> bool {
        self.requests.iter().any(|request| request.name == name)
    }

    pub(super) fn take(&mut self) -> Vec<SaveRequest> {
        std::mem::take(&mut self.requests)
    }

    fn submit(&mut self, request: SaveRequest) {
        self.saves.apply(&request);
        request.join(&mut self.requests);
    }
}
