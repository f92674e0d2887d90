//! A level's text, changed in place: an edit replaces the bytes of one value, and leaves comments,
//! order and layout as they were.

mod history;
mod literal;
mod value;

pub use history::History;
pub use literal::{number_literal, point_literal, points_literal, string_literal};
pub use value::RonValue;

use std::ops::Range;

use crate::data::tokens;
use value::RonNode;

const INDENT: &str = "    ";
const LONGEST_LINE: usize = 100;

/// Paths are as in [`Source::problem`](crate::data::Source::problem). Text whose brackets don't
/// match has no values, and can't be changed.
#[derive(Clone, Debug)]
pub struct RonText {
    text: String,
    root: RonNode,
}

impl RonText {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { root: RonNode::parse(&text), text }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> RonValue<'_> {
        RonValue::new(&self.text, &self.root)
    }

    pub fn get(&self, path: &str) -> Option<RonValue<'_>> {
        self.root().get(path)
    }

    /// Adds the value if it is missing, with whatever is to hold it.
    pub fn set(&mut self, path: &str, value: &str) {
        if let Some(old) = self.get(path) {
            return self.splice(old.span(), value);
        }
        let (parent, last) = parted(path);
        let is_index = last.parse::<usize>().is_ok();
        if !parent.is_empty() && self.get(parent).and_then(RonValue::inside).is_none() {
            self.set(parent, if is_index { "[]" } else { "()" });
        }
        let entry = if is_index { value.to_owned() } else { format!("{last}: {value}") };
        match self
            .end_of_short_fields()
            .filter(|_| parent.is_empty() && !value.starts_with(['[', '{']))
        {
            Some(end) => self.splice(end..end, &format!("\n{}{entry},", self.indent(end))),
            None => self.add(parent, &entry),
        }
    }

    /// As [`RonText::set`] for each, but reading the text only once. No path may lie in another.
    pub fn set_all(&mut self, values: impl IntoIterator<Item = (String, String)>) {
        let (mut splices, mut missing) = (Vec::new(), Vec::new());
        for (path, value) in values {
            match self.get(&path) {
                Some(old) => splices.push((old.span(), value)),
                None => missing.push((path, value)),
            }
        }
        splices.sort_by_key(|(span, _)| span.start);
        splices.dedup_by_key(|(span, _)| span.start);
        splices.into_iter().rev().for_each(|(span, value)| self.text.replace_range(span, &value));
        self.root = RonNode::parse(&self.text);
        missing.into_iter().for_each(|(path, value)| self.set(&path, &value));
    }

    /// Adds to the end of a list, which is made if it is missing. Gives the new item's path.
    pub fn push(&mut self, list: &str, item: &str) -> String {
        let path = format!("{list}.{}", self.get(list).map_or(0, |list| list.items().count()));
        self.set(&path, item);
        path
    }

    /// Adds `entry`, with any key that it has, as the last between the brackets at `path`.
    pub fn add(&mut self, path: &str, entry: &str) {
        self.make_room(path, entry);
        let Some((holder, inside)) = self.get(path).and_then(|it| Some((it, it.inside()?))) else {
            return;
        };
        let last = holder.items().last().map(RonValue::whole_span);
        let closing_line = self.line_start(inside.end);
        if !self.starts_its_line(inside.end) {
            return match last {
                Some(last) => self.splice(last.end..last.end, &format!(", {entry}")),
                None => self.splice(inside.end..inside.end, entry),
            };
        }
        let indent = match &last {
            Some(last) if self.starts_its_line(last.start) => self.indent(last.start).to_owned(),
            _ => self.indent(inside.end).to_owned() + INDENT,
        };
        let bare = last.filter(|last| self.comma_after(last.end).is_none());
        self.text.insert_str(closing_line, &format!("{indent}{entry},\n"));
        bare.into_iter().for_each(|last| self.text.insert(last.end, ','));
        self.root = RonNode::parse(&self.text);
    }

    /// Puts `items`, in order, before the item at `path`.
    pub fn insert_before(&mut self, path: &str, items: &[String]) {
        let Some(start) = self.get(path).map(|next| next.whole_span().start) else { return };
        let gap = match self.starts_its_line(start) {
            true => format!(",\n{}", self.indent(start)),
            false => ", ".to_owned(),
        };
        let items: String = items.iter().map(|item| item.clone() + &gap).collect();
        self.splice(start..start, &items);
    }

    /// With its key and its comma, and its line if nothing else is on that.
    pub fn remove(&mut self, path: &str) {
        let Some(Range { mut start, mut end }) = self.get(path).map(RonValue::whole_span) else {
            return;
        };
        match self.comma_after(end) {
            Some(comma) => {
                self.text.remove(comma);
                end = self.text.len() - self.text[end..].trim_start_matches(' ').len();
            }
            None => start = self.text[..start].strip_suffix(", ").map_or(start, str::len),
        }
        if self.text[end..].starts_with('\n') {
            match self.starts_its_line(start) {
                true => (start, end) = (self.line_start(start), end + 1),
                false => start = self.text[..start].trim_end_matches(' ').len(),
            }
        }
        self.splice(start..end, "");
    }

    /// Gives each item a line, if `entry` would make this one too long, or starts one of the
    /// level's own lists of things.
    fn make_room(&mut self, path: &str, entry: &str) {
        let Some((holder, inside)) = self.get(path).and_then(|it| Some((it, it.inside()?))) else {
            return;
        };
        let (within, indent) = (&self.text[inside.clone()], self.indent(inside.start));
        let is_long = inside.end - self.line_start(inside.start) + entry.len() + 4 > LONGEST_LINE;
        let is_first = within.is_empty() && !path.contains('.') && entry.ends_with(')');
        if (is_long || is_first) && !within.contains('\n') && !within.contains("/*") {
            let line =
                |item: RonValue| format!("{indent}{INDENT}{},\n", &self.text[item.whole_span()]);
            let lines = format!("\n{}{indent}", holder.items().map(line).collect::<String>());
            self.splice(inside, &lines);
        }
    }

    /// The end of the last line of the level's opening fields, which take a line each.
    fn end_of_short_fields(&self) -> Option<usize> {
        let short = self.root().items().take_while(|field| !field.text().contains('\n'));
        let last = short.last()?.whole_span();
        let comma = self.comma_after(last.end).filter(|_| self.starts_its_line(last.start))?;
        let rest = self.text[comma + 1..].split_once('\n')?.0;
        (rest.trim().is_empty() || rest.trim().starts_with("//")).then_some(comma + 1 + rest.len())
    }

    fn splice(&mut self, span: Range<usize>, with: &str) {
        self.text.replace_range(span, with);
        self.root = RonNode::parse(&self.text);
    }

    fn comma_after(&self, offset: usize) -> Option<usize> {
        let (gap, token) = tokens(&self.text[offset..]).next()?;
        (token == ",").then_some(offset + gap)
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |at| at + 1)
    }

    fn indent(&self, offset: usize) -> &str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn starts_its_line(&self, offset: usize) -> bool {
        self.line_start(offset) + self.indent(offset).len() == offset
    }
}

/// A path's parent, and its last part.
pub fn parted(path: &str) -> (&str, &str) {
    path.rsplit_once('.').unwrap_or(("", path))
}

/// `path` within `parent`, which may be the whole level.
pub fn joined(parent: &str, path: &str) -> String {
    if parent.is_empty() { path.to_owned() } else { format!("{parent}.{path}") }
}
