//! One text file of levels in order, with a title and an author.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::level::MadeLevel;
use crate::data::{Findings, Place, Problem, Source, item_spans, plain_within, tokens};

const WORD_COLUMNS: usize = 32;
const MOST_LEVELS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub title: String,
    pub author: String,
    pub levels: Vec<MadeLevel>,
}

#[derive(Deserialize)]
#[serde(rename = "LevelPack", deny_unknown_fields)]
struct PackFile {
    title: String,
    author: String,
    levels: Vec<IgnoredAny>,
}

impl Pack {
    pub const ROOT_NAME: &str = "LevelPack";

    pub fn is_in(source: &Source) -> bool {
        source.root_name() == Some(Self::ROOT_NAME)
    }

    /// The pack, and each of its levels as a source whose lines and columns are the pack file's.
    pub fn read(source: &Source) -> Result<(Self, Vec<Source>), Problem> {
        let PackFile { title, author, levels } = source.parse()?;
        if !(1..=MOST_LEVELS).contains(&levels.len()) {
            let message = format!("a pack holds 1 to {MOST_LEVELS} levels, not {}", levels.len());
            return Err(source.problem("levels", message));
        }
        let words = |field, text: &str| match plain_within(text.trim(), WORD_COLUMNS) {
            shown if shown.is_empty() => {
                Err(source.problem(field, format!("the {field} is empty; write one")))
            }
            shown if shown != text.trim() => Err(source.problem(
                field,
                format!("the {field} must be plain text of at most {WORD_COLUMNS} columns"),
            )),
            shown => Ok(shown),
        };
        let (title, author) = (words("title", &title)?, words("author", &author)?);
        let spans = item_spans(&source.text, "levels");
        let (levels, placed) = spans
            .into_iter()
            .map(|span| {
                let Place { line, column } = Place::after(&source.text[..span.start]);
                let margin = "\n".repeat(line - 1) + &" ".repeat(column - 1);
                let text = &source.text[span];
                (MadeLevel { text: format!("{text}\n") }, Source::new(&source.name, margin + text))
            })
            .unzip();
        Ok((Self { title, author, levels }, placed))
    }

    /// Warnings of levels that a player couldn't tell apart, for the pack read from `source`.
    pub fn repeats(&self, source: &Source) -> Vec<Problem> {
        let mut findings = Findings::new(source);
        let told_by = |level: &MadeLevel| {
            (level.key(), (level.source().root_name().map(str::to_owned), level.title()))
        };
        let levels: Vec<_> = self.levels.iter().map(told_by).collect();
        for (index, (key, name)) in levels.iter().enumerate() {
            let Some(first) = levels.iter().take(index).position(|other| other.1 == *name) else {
                continue;
            };
            let line = findings.line_of(&format!("levels.{first}"));
            let advice = match levels[first].0 == *key {
                true => format!("this repeats the level on line {line}, and shares its best score"),
                false => format!("the level on line {line} has this title too; rename one"),
            };
            findings.warn(&format!("levels.{index}"), advice);
        }
        findings.problems
    }

    /// Each level stands as it was written, comments and all.
    pub fn text(&self) -> String {
        let quoted = |text| ron::to_string(text).unwrap_or_default();
        let listed = |level: &MadeLevel| {
            // The comma goes before any closing comment.
            let end = tokens(&level.text).last().map_or(0, |(at, token)| at + token.len());
            let (value, comments) = level.text.split_at(end);
            format!("\n{},{}\n", value.trim_start(), comments.trim_end())
        };
        let levels: String = self.levels.iter().map(listed).collect();
        format!(
            "{}(\n    title: {},\n    author: {},\n    levels: [\n{levels}\n    ],\n)\n",
            Self::ROOT_NAME,
            quoted(&self.title),
            quoted(&self.author),
        )
    }

    pub fn size(&self) -> usize {
        self.levels.iter().map(|level| level.text.len()).sum()
    }
}
