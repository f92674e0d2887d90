//! The faults that serde passes over: a key that is repeated, and a field that isn't there.

use std::collections::BTreeMap;

use super::tree::Node;

/// How often each field name or key occurs in a text.
#[derive(Default)]
pub struct Names<'t> {
    counts: BTreeMap<&'t str, usize>,
    /// Some map has one key twice.
    pub has_repeat: bool,
}

impl<'t> Names<'t> {
    pub fn of(text: &'t str) -> Self {
        let mut names = Self::default();
        Node::parse(text).inspect(|root| names.add(root));
        names
    }

    pub fn count(&self, name: &str) -> usize {
        self.counts.get(name).copied().unwrap_or(0)
    }

    /// Those that `other` has fewer of.
    pub fn beyond(&self, other: &Self) -> Vec<&'t str> {
        self.counts.keys().copied().filter(|name| self.count(name) > other.count(name)).collect()
    }

    fn add(&mut self, node: &Node<'t>) {
        self.has_repeat |= node.repeat.is_some();
        if node.key.is_some() {
            *self.counts.entry(node.name()).or_default() += 1;
        }
        node.items.iter().flatten().for_each(|item| self.add(item));
    }
}
