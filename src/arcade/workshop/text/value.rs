//! Where each value of a RON text lies, and what it says.

use std::iter::Peekable;
use std::ops::Range;

use glam::Vec2;

use crate::data::{nesting, tokens};

const DEEPEST: usize = 80;

#[derive(Clone, Debug, Default)]
pub(super) struct RonNode {
    /// Empty, at the value's start, if it has none.
    key: Range<usize>,
    span: Range<usize>,
    opening_bracket: Option<usize>,
    children: Vec<Self>,
}

/// A value in its text. `Some(...)` is seen through.
#[derive(Clone, Copy)]
pub struct RonValue<'a> {
    text: &'a str,
    written: &'a RonNode,
    node: &'a RonNode,
}

impl RonNode {
    pub fn parse(text: &str) -> Self {
        let mut tokens = tokens(text).peekable();
        while tokens.next_if(|&(_, token)| token == "#").is_some() {
            tokens.find(|&(_, token)| token == "]");
        }
        Self::read(&mut tokens, 0).unwrap_or_default()
    }

    fn read<'a>(
        tokens: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
        depth: usize,
    ) -> Option<Self> {
        let (start, first) = tokens.next().filter(|it| nesting(it.1) >= 0 && depth < DEEPEST)?;
        let mut span = start..start + first.len();
        if tokens.next_if(|&(_, token)| token == ":").is_some() {
            return Some(Self { key: span, ..Self::read(tokens, depth + 1)? });
        }
        let opening_bracket = match nesting(first) {
            0 => tokens.next_if(|&(_, token)| token == "(").map(|(at, _)| at),
            _ => Some(start),
        };
        let mut children = Vec::new();
        while opening_bracket.is_some() {
            if let Some((at, _)) = tokens.next_if(|&(_, token)| nesting(token) < 0) {
                span.end = at + 1;
                break;
            }
            if tokens.next_if(|&(_, token)| token == ",").is_none() {
                children.push(Self::read(tokens, depth + 1)?);
            }
        }
        Some(Self { key: start..start, span, opening_bracket, children })
    }
}

impl<'a> RonValue<'a> {
    pub(super) fn new(text: &'a str, written: &'a RonNode) -> Self {
        let value = Self { text, written, node: written };
        match &written.children[..] {
            [node] if value.head() == "Some" => Self { node, ..value },
            _ => value,
        }
    }

    pub fn get(self, path: &str) -> Option<Self> {
        path.split('.').filter(|part| !part.is_empty()).try_fold(self, |value, part| {
            let by_index =
                part.parse().ok().and_then(|index: usize| value.node.children.get(index));
            match by_index.filter(|node| node.key.is_empty()) {
                Some(node) => Some(Self::new(self.text, node)),
                None => value.items().find(|item| item.key() == part),
            }
        })
    }

    /// What is between its brackets.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.node.children.iter().map(move |node| Self::new(self.text, node))
    }

    /// Without quotes; empty in a list.
    pub fn key(self) -> &'a str {
        self.text[self.written.key.clone()].trim_matches(['"', '\''])
    }

    /// The name before its bracket, such as `Rock`.
    pub fn head(self) -> &'a str {
        self.node.opening_bracket.map_or("", |at| self.text[self.node.span.start..at].trim_end())
    }

    pub fn text(self) -> &'a str {
        &self.text[self.span()]
    }

    pub fn span(self) -> Range<usize> {
        self.node.span.clone()
    }

    /// With its key.
    pub fn whole_span(self) -> Range<usize> {
        self.written.key.start..self.written.span.end
    }

    /// Between its brackets, if it has them.
    pub fn inside(self) -> Option<Range<usize>> {
        Some(self.node.opening_bracket? + 1..self.node.span.end - 1)
    }

    /// Whatever its layout.
    pub fn says(self, other: &str) -> bool {
        let words = |text| tokens(text).map(|(_, token)| token).filter(|&token| token != ",");
        words(self.text()).eq(words(other))
    }

    pub fn number(self) -> Option<f32> {
        self.text().replace('_', "").parse().ok()
    }

    pub fn point(self) -> Option<Vec2> {
        Some(Vec2::new(self.get("0")?.number()?, self.get("1")?.number()?))
    }

    pub fn string(self) -> Option<String> {
        let plain = self.text().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let plain = plain.filter(|plain| !plain.contains('\\'));
        plain.map(str::to_owned).or_else(|| ron::from_str(self.text()).ok())
    }
}
