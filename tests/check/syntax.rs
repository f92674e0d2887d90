//! Each way to get RON wrong is put in a maker's words, at the line of the slip.

use crate::slimes::LEVEL;
use crate::{Outcome, assert_each, check_all};

const MORE: &str = "// more";

#[test]
fn a_slip_of_punctuation_is_found_where_it_was_made() {
    let cases = [
        (LEVEL, "", 1, "this one is empty"),
        (LEVEL, "// Nothing yet.\n", 1, "this one is empty"),
        ("SlimesLevel", "# Mine\nSlimesLevel", 1, "a comment starts with `//`"),
        ("Fort\",", "Fort\"", 2, "a comma is missing"),
        ("Sunset,", "Sunset", 3, "a comma is missing"),
        ("4)])],", "4)])]", 5, "a comma is missing"),
        ("(50, 4)", "(50 4)", 7, "a comma is missing"),
        ("Wood,", "Wood", 7, "a comma is missing"),
        ("Sunset,", "Sunset,,", 3, "remove this comma"),
        ("Sunset,", "Sunset;", 3, "write `,` in place of this `;`"),
        ("mood:", "mood =", 3, "write `:` in place of this `=`"),
        ("mood:", "mood", 3, "add `:` after `mood`"),
        ("size:", "size", 7, "add `:` after `size`"),
        ("Sunset", "", 3, "give `mood` a value"),
        ("Fort\"", "Fort", 2, "a `\"` is missing"),
        ("\"First", "First", 2, "a `\"` is missing"),
        ("Fort\",", "Fort,\nhint: \"Go\",", 2, "a `\"` is missing"),
        ("\"First Fort\"", "'First Fort'", 2, "put text in double quotes"),
        ("\"First Fort\"", "First Fort", 2, "put this text in double quotes"),
        ("\"First Fort\"", "“First Fort”", 2, "a curly quote"),
        ("First Fort", "The \"Big\" Fort", 2, "this quote ends the text"),
        ("First Fort", "Up\\Down", 2, "write `\\\\`"),
        (MORE, "# more", 4, "a comment starts with `//`"),
        (MORE, "/* more", 4, "close it with `*/`"),
        (MORE, "power: −5,", 4, "`−` doesn't belong here"),
        ("    ],\n)\n", "    ],\n)\nmood: Storm\n", 14, "after the last closing bracket"),
    ];
    assert_each(LEVEL, Outcome::Fault, &cases);
}

#[test]
fn a_missing_or_spare_bracket_is_found_where_it_belongs() {
    let cases = [
        ("4)])],", "4)]),", 5, "the `[` on line 5 is never closed; add `]`"),
        ("4)])],", "4)]],", 5, "the `(` on line 5 is never closed; add `)`"),
        ("(50, 4)", "(50, 4", 7, "the `(` on line 7 is never closed"),
        ("(50, 4)", "(50, 4]", 7, "with `)`, not `]`"),
        ("(50, 4)", "50, 4)", 7, "this `)` has no `(`"),
        ("// block\n    ],", "", 7, "the `[` on line 6 is never closed"),
        ("blocks: [", "blocks:", 9, "this `]` has no `[`"),
        (MORE, "sling: 15, 17),", 4, "this `)` has no `(`"),
        ("    ],\n)\n", "    ],\n", 12, "the `(` on line 1 is never closed"),
        ("    ],\n)\n", "    ],\n))\n", 13, "this `)` has no `(`"),
    ];
    assert_each(LEVEL, Outcome::Fault, &cases);
}

#[test]
fn a_wrong_kind_of_value_is_told_what_it_must_be() {
    let cases = [
        ("\"First Fort\"", "Fort", 2, "`title` must be text in double quotes"),
        ("\"First Fort\"", "'F'", 2, "`title` must be text in double quotes"),
        ("    title: \"First Fort\",\n", "", 1, "`title` is missing here"),
        (", size: (2, 8)", "", 7, "`size` is missing here"),
        (MORE, "mood: Storm,", 4, "`mood` is given twice"),
        ("mood", "\"mood\"", 3, "without quotes"),
        ("Sunset", "\"Sunset\"", 3, "without quotes"),
        ("Sunset", "sunset", 3, "did you mean `Sunset`"),
        ("Sunset", "3", 3, "`mood` must be one of the names"),
        ("Sunset", "Sunset(3)", 3, "`Sunset` takes no details"),
        (MORE, "power: \"70\",", 4, "`power` must be a number"),
        (MORE, "power: nan,", 4, "`power` must be a number"),
        (MORE, "power: 70px,", 4, "`power` must be a plain number"),
        (MORE, "power: 68,5,", 4, "a decimal with a point"),
        (MORE, "special: Bomb,", 4, "`special` must be in round brackets"),
        (MORE, "special: (Bomb),", 4, "give 2 values here, not 1"),
        (MORE, "par: (1, 2),", 4, "give 3 values here, not 2"),
        (MORE, "par: (1, 2, 3e4),", 4, "a whole number"),
        (MORE, "tip: \"Lob it\",", 4, "`tip` must be its fields in round brackets"),
        (MORE, "ropes: (),", 4, "`ropes` must be a list in square brackets"),
        (MORE, "feats: [(name: \"A\", count: Broken, most: 0)],", 4, "`Broken` needs its details"),
        ("(50, 4)", "50", 7, "`at` must be two numbers"),
        ("(50, 4)", "[50, 4]", 7, "`at` must be two numbers"),
        ("(50, 4)", "(50)", 7, "give 2 values here, not 1"),
        ("(50, 4)", "(50, 4, 2)", 7, "one value too many"),
        ("(of: Wood", "Wood(of: Wood", 7, "its fields in round brackets"),
        ("at: (60, 4)", "(60, 4)", 11, "put a field's name before this"),
        ("shield: 1", "shield: 1.5", 11, "`shield` must be a whole number"),
        ("shield: 1", "shield: true", 11, "`shield` must be a whole number"),
        ("shield: 1", "shield: -1", 11, "use 0 or more"),
        ("shield: 1", "shield: 999", 11, "far too large"),
        ("shield: 1", "crown: yes", 11, "`crown` must be `true` or `false`"),
    ];
    assert_each(LEVEL, Outcome::Fault, &cases);
}

#[test]
fn whatever_character_is_lost_the_parsers_own_words_are_never_shown() {
    let marks = LEVEL.match_indices(|mark: char| mark.is_ascii_punctuation());
    let files: Vec<_> = marks.map(|(at, _)| [&LEVEL[..at], &LEVEL[at + 1..]].concat()).collect();
    for (text, (_, lines)) in files.iter().zip(check_all(&files)) {
        let is_raw = |line: &String| line.contains("xpected") || line.contains("in the manual");
        assert!(!lines.iter().any(is_raw), "{text}\n{lines:?}");
    }
}
