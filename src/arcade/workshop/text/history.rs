//! Undo and redo, as the bytes that each edit changed.

use std::collections::VecDeque;

/// Some 300,000 edits of the usual size. Beyond it the oldest are forgotten.
const MOST_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct History {
    undoable: VecDeque<Reversal>,
    redoable: Vec<Reversal>,
    /// Of what is undoable.
    bytes: usize,
}

/// Turns one text back into another. Its splices are in order, and don't overlap.
struct Reversal(Vec<Splice>);

struct Splice {
    start: usize,
    length: usize,
    with: Box<str>,
}

impl History {
    pub fn record(&mut self, before: &str, after: &str) {
        self.redoable.clear();
        self.remember(Reversal::between(after, before));
    }

    /// The text before the edit that led to `text`.
    pub fn undo(&mut self, text: &str) -> Option<String> {
        let reversal = self.undoable.pop_back()?;
        self.bytes -= reversal.bytes();
        let earlier = reversal.apply(text);
        self.redoable.push(Reversal::between(&earlier, text));
        Some(earlier)
    }

    pub fn redo(&mut self, text: &str) -> Option<String> {
        let later = self.redoable.pop()?.apply(text);
        self.remember(Reversal::between(&later, text));
        Some(later)
    }

    fn remember(&mut self, reversal: Reversal) {
        self.bytes += reversal.bytes();
        self.undoable.push_back(reversal);
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.undoable.pop_front()
        {
            self.bytes -= oldest.bytes();
        }
    }
}

impl Reversal {
    /// Line by line where it can, so that a column of a wide map doesn't keep all of its rows.
    fn between(from: &str, to: &str) -> Self {
        let lines = |text| str::split_inclusive(text, '\n');
        if lines(from).count() != lines(to).count() {
            return Self(vec![Splice::between(0, from, to)]);
        }
        let mut offset = 0;
        let splices = lines(from).zip(lines(to)).filter_map(|(from, to)| {
            offset += from.len();
            (from != to).then(|| Splice::between(offset - from.len(), from, to))
        });
        Self(splices.collect())
    }

    fn apply(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for Splice { start, length, with } in self.0.iter().rev() {
            text.replace_range(*start..start + length, with);
        }
        text
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(|splice| size_of::<Splice>() + splice.with.len()).sum()
    }
}

impl Splice {
    fn between(offset: usize, from: &str, to: &str) -> Self {
        let head = shared_bytes(from.chars().zip(to.chars()));
        let (from, to) = (&from[head..], &to[head..]);
        let tail = shared_bytes(from.chars().rev().zip(to.chars().rev()));
        Self { start: offset + head, length: from.len() - tail, with: to[..to.len() - tail].into() }
    }
}

fn shared_bytes(pairs: impl Iterator<Item = (char, char)>) -> usize {
    pairs.take_while(|(a, b)| a == b).map(|(same, _)| same.len_utf8()).sum()
}
