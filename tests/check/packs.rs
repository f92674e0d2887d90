//! Packs: their own fields, and their levels' problems at the pack's lines.

use crate::common::glyphcade;
use crate::royale::MAP;
use crate::slimes::LEVEL;
use crate::{Outcome, assert_clean, assert_each, changed};

/// Its levels start on lines 5 and 18.
fn pack() -> String {
    let levels = [LEVEL, MAP].map(|level| format!("{},\n", level.trim_end())).concat();
    format!(
        "LevelPack(\n    title: \"Two\",\n    author: \"Ana\",\n    levels: [\n{levels}    ],\n)\n"
    )
}

#[test]
fn a_fault_is_at_the_packs_own_line() {
    assert_clean(&pack(), &[]);
    let cases = [
        ("LevelPack", "LevelPak", 1, "did you mean `LevelPack(`"),
        ("Two", "", 2, "the title is empty"),
        ("Ana", "Ana and all her friends from the club", 3, "at most 32 columns"),
        ("    author: \"Ana\",\n", "", 1, "`author` is missing"),
        ("Fort\",", "Fort\"", 6, "a comma is missing"),
        ("Fort\"", "Fort", 6, "a `\"` is missing"),
        ("mood:", "mood", 7, "add `:` after `mood`"),
        ("(2, 8))", "(2, 8)", 11, "is never closed"),
        ("shield: 1", "shield: 1.5", 15, "a whole number"),
        ("),\nRoyaleMap", ")\nRoyaleMap", 17, "a comma is missing"),
        ("RoyaleMap", "RoyalMap", 18, "did you mean `RoyaleMap(`"),
    ];
    assert_each(&pack(), Outcome::Fault, &cases);
}

#[test]
fn levels_that_are_alike_are_a_warning() {
    let again = format!("{},RoyaleMap", LEVEL.trim_end());
    let alike = changed(&again, "Sunset", "Storm");
    let cases = [
        ("RoyaleMap", &*again, 18, "repeats the level on line 5"),
        ("RoyaleMap", &alike, 18, "has this title too"),
        ("Yard", "", 19, "this is empty"),
    ];
    assert_each(&pack(), Outcome::Warning, &cases);
}

#[test]
fn a_pack_with_a_warning_is_installed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ron"), changed(&pack(), "Yard", "")).unwrap();
    let words = ["packs", "add", "a.ron", "--data-dir", "saves"];
    let output = glyphcade().current_dir(&folder).args(words).output().unwrap();
    let [report, warnings] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(report.starts_with("Installed \"Two\""), "{warnings}");
    assert!(warnings.starts_with("a.ron:19:12: warning: this is empty"), "{warnings}");
}
