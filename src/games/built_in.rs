//! A game's built-in levels, parsed once for all players.

use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;

use crate::data::{LEVELS, Source};

/// The files in one folder of `levels/` that open with one name. Their own names set their order.
pub struct BuiltInLevels<L> {
    folder: &'static str,
    root_name: &'static str,
    levels: OnceLock<Vec<Arc<L>>>,
}

impl<L: DeserializeOwned> BuiltInLevels<L> {
    pub const fn new(folder: &'static str, root_name: &'static str) -> Self {
        Self { folder, root_name, levels: OnceLock::new() }
    }

    pub fn sources(&self) -> Vec<Source> {
        LEVELS.of_kind(self.folder, self.root_name)
    }

    /// Counted from 1.
    pub fn level(&self, number: u32) -> Option<&Arc<L>> {
        let parse = |source: Source| Arc::new(source.parse_builtin());
        let levels = self.levels.get_or_init(|| self.sources().into_iter().map(parse).collect());
        levels.get(number.checked_sub(1)? as usize)
    }
}
