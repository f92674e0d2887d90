//! RON text as a tree, read in a way that no missing comma or bracket can stop.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::iter::Peekable;

use crate::data::{nesting, plain_within, resembling, tokens};

const MAX_DEPTH: usize = 32;
/// Ten times the largest save that a game can write.
const MAX_TOKENS: usize = 1_000_000;
const LABEL_COLUMNS: usize = 24;

/// The field that an item may mean, given its index and the fields that are still absent.
type FieldMatcher<'g> = &'g dyn Fn(usize, &Node, &[&'static str]) -> Option<&'static str>;

/// A value, with what the attempts so far have learnt about it.
#[derive(Default)]
pub struct Node<'t> {
    pub line: usize,
    /// What stands before its colon.
    pub key: Option<Box<Node<'t>>>,
    /// A literal or a name; empty before a bare bracket.
    pub word: &'t str,
    /// What its brackets hold, if it has any.
    pub items: Option<Vec<Node<'t>>>,
    /// Which of the items with its key it is, counted from 0, if there are several.
    pub repeat: Option<usize>,
    pub is_unreadable: Cell<bool>,
    /// Fields that it lacks, and that its type can't do without.
    pub needs: RefCell<Vec<&'static str>>,
}

impl<'t> Node<'t> {
    /// The first bracketed value in `text`. `None` if there is none, or it is beyond the limits.
    pub fn parse(text: &'t str) -> Option<Self> {
        // Line by line, so that a missing quote spoils only its own line.
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with("#!"));
        let all = lines.flat_map(|(number, line)| tokens(line).map(move |(_, it)| (number, it)));
        let all: Vec<_> = all.take(MAX_TOKENS).collect();
        let start = all.iter().position(|&(_, token)| token == "(")?;
        let tokens = all[start..].iter().copied().peekable();
        (all.len() < MAX_TOKENS).then(|| Parser { tokens, closers: Vec::new() }.value())?
    }

    pub fn name(&self) -> &'t str {
        self.key.as_ref().map_or("", |key| key.word.trim_matches('"'))
    }

    /// Such as "`hp` on line 7".
    pub fn label(&self) -> String {
        match plain_within(if self.key.is_some() { self.name() } else { self.word }, LABEL_COLUMNS)
        {
            name if name.is_empty() => format!("an entry on line {}", self.line),
            name => format!("`{name}` on line {}", self.line),
        }
    }

    /// Which of `fields` each item is. A name that is no field's may plainly mean one that is
    /// absent: it resembles it, or stands in its place and is too much to lose.
    pub fn fields(&self, fields: &[&'static str]) -> Vec<Option<&'static str>> {
        let items = self.items.as_deref().unwrap_or_default();
        let mut absent = fields.to_vec();
        let mut meant = vec![None; items.len()];
        let mut claim = |guess: FieldMatcher| {
            for (index, item) in items.iter().enumerate() {
                if meant[index].is_none() && !absent.is_empty() {
                    meant[index] = guess(index, item, &absent).filter(|it| absent.contains(it));
                    absent.retain(|&field| Some(field) != meant[index]);
                }
            }
        };
        claim(&|_, item, absent| absent.iter().copied().find(|&field| field == item.name()));
        claim(&|_, item, absent| resembling(item.name(), absent.iter().copied()));
        claim(&|index, item, _| {
            let matters = |field: &_| item.items.is_some() || self.needs.borrow().contains(field);
            fields.get(index).copied().filter(|field| item.key.is_some() && matters(field))
        });
        meant
    }
}

struct Parser<'t, I: Iterator<Item = (usize, &'t str)>> {
    tokens: Peekable<I>,
    /// Of the brackets that are open.
    closers: Vec<&'static str>,
}

impl<'t, I: Iterator<Item = (usize, &'t str)>> Parser<'t, I> {
    fn value(&mut self) -> Option<Node<'t>> {
        let line = self.tokens.peek().map_or(0, |&(line, _)| line);
        let word = self.tokens.next_if(|&(_, it)| nesting(it) == 0 && it != "," && it != ":");
        let word = word.map_or("", |(_, word)| word);
        let is_named = word.starts_with(char::is_alphabetic);
        let opens = |token| word.is_empty() && nesting(token) > 0 || is_named && token == "(";
        let items = match self.tokens.next_if(|&(_, token)| opens(token)) {
            Some((_, opener)) => Some(self.items(opener)?),
            None => None,
        };
        // The end of a file that was cut short may be half a number.
        let word = if items.is_none() && self.tokens.peek().is_none() { "" } else { word };
        Some(Node { line, word, items, ..Node::default() })
    }

    fn items(&mut self, opener: &str) -> Option<Vec<Node<'t>>> {
        let closer = match opener {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        (self.closers.len() < MAX_DEPTH).then(|| self.closers.push(closer))?;
        let mut items = Vec::new();
        while let Some(&(_, token)) = self.tokens.peek() {
            if self.closers.contains(&token) {
                break;
            } else if token == "," || nesting(token) < 0 {
                self.tokens.next();
                continue;
            }
            let first = self.value()?;
            items.push(match self.tokens.next_if(|&(_, token)| token == ":") {
                Some(_) => Node { line: first.line, key: Some(first.into()), ..self.value()? },
                None => first,
            });
        }
        // Another's closer is left for it: this one's is missing.
        self.tokens.next_if(|&(_, token)| token == closer);
        self.closers.pop();
        mark_repeats(&mut items);
        Some(items)
    }
}

fn mark_repeats(items: &mut [Node]) {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for item in items.iter_mut().filter(|it| it.key.as_ref().is_some_and(|key| key.items.is_none()))
    {
        by_key.entry(item.name()).or_default().push(item);
    }
    let repeats = by_key.into_values().filter(|same| same.len() > 1);
    repeats.flat_map(|same| same.into_iter().enumerate()).for_each(|(n, it)| it.repeat = Some(n));
}
