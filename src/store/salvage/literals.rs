//! Measures how much two texts have in common, whatever their shape.

use std::collections::BTreeMap;

use super::tree::Node;

/// How often each number, string or word occurs under each name.
#[derive(Default)]
pub struct Literals<'t>(BTreeMap<(&'t str, &'t str), usize>);

impl<'t> Literals<'t> {
    pub fn of(text: &'t str) -> Self {
        let mut literals = Self::default();
        Node::parse(text).inspect(|root| literals.add(root));
        literals
    }

    pub fn len(&self) -> usize {
        self.0.values().sum()
    }

    /// Those that `other` has too.
    pub fn shared(&self, other: &Self) -> Self {
        let in_both =
            |(literal, count): (&_, &usize)| Some((*literal, *count.min(other.0.get(literal)?)));
        Self(self.0.iter().filter_map(in_both).collect())
    }

    fn add(&mut self, node: &Node<'t>) {
        match &node.items {
            // Either of two with one key may be the wrong one, so neither is evidence.
            _ if node.repeat.is_some() => {}
            Some(items) => items.iter().for_each(|item| self.add(item)),
            None => *self.0.entry((node.name(), node.word)).or_default() += 1,
        }
    }
}
