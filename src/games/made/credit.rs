//! A remix's credit. It is a comment on the level's first line, so it lasts through every edit,
//! copy and pack.

use super::level::MadeLevel;
use super::published::{Listing, PublishedId};
use crate::data::plain;

const OPENING: &str = "// Remix of ";
const BEFORE_NUMBER: &str = " (published level ";

pub struct Credit<'a> {
    /// The original's title and author.
    pub words: String,
    pub origin: PublishedId,
    /// The level's text after the credit.
    pub rest: &'a str,
}

impl MadeLevel {
    /// This level, which `listing` lists, as the start of another.
    pub fn remixed(&self, listing: &Listing) -> Self {
        let words = plain(&format!("{}, by {}", listing.title, listing.author));
        Self { text: format!("{OPENING}{words}{BEFORE_NUMBER}{})\n{}", listing.id.0, self.text) }
    }

    pub fn credit(&self) -> Option<Credit<'_>> {
        let (line, rest) = self.text.strip_prefix(OPENING)?.split_once('\n')?;
        let (words, number) = line.strip_suffix(')')?.rsplit_once(BEFORE_NUMBER)?;
        Some(Credit { words: plain(words), origin: PublishedId(number.parse().ok()?), rest })
    }
}
