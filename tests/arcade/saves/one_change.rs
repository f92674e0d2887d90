//! Changes one value or field name in a sample save, in file and backup alike. The rest of the
//! document must survive, and the changed text must still be on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;
use std::path::Path;

use glyphcade::testing::Setup;

use crate::support::{GAMES, read};

/// Of the wrong type, beyond any type, or of the right type and beyond any tuning.
const NUMBERS: [&str; 5] = ["0", "-1", "60000", "1e99", "\"x\""];
const TEXTS: [&str; 3] = ["\"\"", "\"\\u{1b}?\"", "7"];
const WORDS: [&str; 2] = ["Qqq", "[7]"];
const BRACKETS: [&str; 2] = ["7", "()"];

/// One value in a sample, at any depth.
struct Value {
    span: Range<usize>,
    key: Option<Range<usize>>,
    is_field: bool,
    /// The names that lead to it.
    path: String,
    /// What a change to it may cost: the entry of a list or map that it is in, or the `Some`, or
    /// the document's own field.
    part: usize,
    is_literal: bool,
}

/// Of the string or character that opens `text`, with its quotes.
fn quoted_length(text: &str) -> usize {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while bytes[at] != bytes[0] {
        at += 1 + usize::from(bytes[at] == b'\\');
    }
    at + 1
}

/// The values of well-formed RON, in order.
fn values(text: &str) -> Vec<Value> {
    let (mut values, mut open) = (Vec::<Value>::new(), Vec::<(usize, char)>::new());
    let (mut at, mut key) = (0, None);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let word = match first {
            '"' | '\'' => quoted_length(rest),
            _ => rest.find(|c: char| !c.is_alphanumeric() && !"_.-+".contains(c)).unwrap(),
        };
        let opener = rest[word..].chars().next().filter(|&c| "([{".contains(c));
        if ")]}".contains(first) {
            values[open.pop().unwrap().0].span.end = at + 1;
        } else if word > 0 && rest[word..].starts_with(':') {
            key = Some(at..at + word);
        } else if word > 0 || opener.is_some() {
            let (index, key) = (values.len(), key.take());
            let (parent, bracket) = open.last().map_or((None, '('), |&(i, b)| (values.get(i), b));
            let is_field = key.is_some() && bracket == '(';
            let name = key.clone().filter(|_| is_field).map_or("", |key| &text[key]);
            let is_part = bracket != '(' || open.len() <= 2 || rest.starts_with("Some(");
            values.push(Value {
                span: at..at + word,
                path: format!("{}.{name}", parent.map_or("", |parent| &parent.path)),
                part: parent.filter(|_| !is_part).map_or(index, |parent| parent.part),
                is_literal: opener.is_none(),
                key,
                is_field,
            });
            open.extend(opener.map(|opener| (index, opener)));
        }
        at += (word + usize::from(opener.is_some())).max(1);
    }
    values
}

/// How often each literal stands at each path, outside `spared`.
fn literals<'t>(text: &'t str, spared: &Range<usize>) -> BTreeMap<(String, &'t str), usize> {
    let mut counts = BTreeMap::new();
    for value in values(text).into_iter().filter(|it| it.is_literal && it.path != "..version") {
        if !spared.contains(&value.span.start) {
            // Version 2 of the resume points keeps each match in a field of its own.
            let path = value.path.replace("..saved.", "..");
            *counts.entry((path, &text[value.span])).or_default() += 1;
        }
    }
    counts
}

/// What the arcade makes of `text`, as it would write it, and whether the player was told.
fn open(folder: &Path, name: &str, text: &str) -> (String, bool) {
    let [file, backup] = ["ron", "ron.bak"].map(|end| folder.join(format!("{name}.{end}")));
    [&file, &backup].into_iter().for_each(|path| fs::write(path, text).unwrap());
    let game = GAMES.into_iter().find(|game| name.starts_with(game)).unwrap_or("slimes");
    let start = || Setup::game(game).data_dir(folder).start().unwrap();
    let mut arcade = start();
    let mut on_disk = folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path()));
    assert!(on_disk.any(|found| found == text), "the original text is gone:\n{text}");
    let stored = || fs::read_to_string(&file).unwrap_or_default();
    let mut loaded = stored();
    let is_told = arcade.run(format!("wait 1 \n expect {name}.ron")).is_ok();
    if loaded == text {
        // A file that is missing is written again from what its backup loads as.
        fs::remove_file(&file).unwrap();
        start();
        loaded = stored();
    } else {
        assert!(is_told, "repaired in silence:\n{text}");
    }
    arcade.run("press enter \n wait 1 \n screen").unwrap();
    (loaded, is_told)
}

/// Each change to try at `value`: where, to what, and which span it may cost.
fn changes(
    sample: &str,
    value: &Value,
    part: Range<usize>,
) -> Vec<(Range<usize>, String, Range<usize>)> {
    let stand_ins = |span: &Range<usize>, is_literal: bool| match sample.as_bytes()[span.start] {
        _ if !is_literal => &BRACKETS[..],
        b'0'..=b'9' | b'-' => &NUMBERS,
        b'"' | b'\'' => &TEXTS,
        _ => &WORDS,
    };
    let mut changes = Vec::new();
    let mut replace = |span: &Range<usize>, is_literal| {
        let each = stand_ins(span, is_literal).iter();
        changes.extend(each.map(|new| (span.clone(), new.to_string(), part.clone())));
    };
    replace(&value.span, value.is_literal);
    match value.key.clone() {
        Some(key) if value.is_field => {
            let name = &sample[key.clone()];
            changes.push((key.clone(), format!("{name}z"), 0..0));
            changes.push((key.clone(), name[..name.len() - 1].to_owned(), value.span.clone()));
            changes.push((key, "qqq".to_owned(), part));
        }
        Some(key) => replace(&key, true),
        None => {}
    }
    changes
}

/// Whether a change at the path `changed` may rightly reach the path `lost`.
fn depends(changed: &str, lost: &str) -> bool {
    let is_plan = lost.contains(".brains") || lost.contains(".random");
    match changed {
        // A charm raises the most HP.
        _ if changed.contains(".charm") => lost.ends_with(".hp"),
        // A player whose fighter is lost is given a bot's.
        _ if changed.ends_with(".fighters.") => {
            is_plan || lost.ends_with(".seat") || lost.ends_with(".persona.")
        }
        // Bots' plans go by the fighters' order, so they are made anew together.
        _ => changed.contains(".brains") && is_plan,
    }
}

/// `file` is such as `v1_royale_match`.
fn try_changes(file: &str, repeats: bool) {
    let file = file.replacen('_', "/", 1).replace('_', "-");
    let (_, name) = file.split_once('/').unwrap();
    let sample = read(format!("tests/saves/{file}.ron")).replace("\r\n", "\n");
    let folder = || tempfile::tempdir().unwrap();
    // In today's shape, which a migration may have changed.
    let (whole, is_told) = open(folder().path(), name, &sample);
    assert!(!is_told, "{name}.ron needs repair as it is");
    let whole = literals(&whole, &(0..0));
    let written = literals(&sample, &(0..0));
    let compared = written.keys().filter(|it| whole.contains_key(it)).count();
    assert!(compared * 10 >= written.len() * 9, "a migration has moved too much to compare");
    let (values, mut tried, mut faults) = (values(&sample), BTreeSet::new(), Vec::new());
    for value in values[1..].iter().filter(|value| tried.insert(&value.path) || repeats) {
        for (span, new, spared) in changes(&sample, value, values[value.part].span.clone()) {
            let text = [&sample[..span.start], &new, &sample[span.end..]].concat();
            if text.contains("version: 60000") {
                continue;
            }
            let (loaded, is_told) = open(folder().path(), name, &text);
            let kept = literals(&loaded, &(0..0));
            let rest = literals(&sample, &spared);
            let is_lost = |it: &_| kept.get(it) < rest.get(it).min(whole.get(it));
            let lost: Vec<_> = rest
                .keys()
                .filter(|it| is_lost(it) && !depends(&value.path, &it.0))
                .take(3)
                .collect();
            let is_name = value.is_field && value.key == Some(span.clone());
            if !lost.is_empty() || is_name && !is_told {
                let old: String = sample[span].lines().next().unwrap().chars().take(20).collect();
                faults.push(format!(
                    "{}: {old} to {new} (told: {is_told}) lost {lost:?}",
                    value.path
                ));
            }
        }
    }
    let shown = faults[..faults.len().min(40)].join("\n");
    assert!(faults.is_empty(), "{} faults in {name}.ron:\n{shown}", faults.len());
}

macro_rules! samples {
    ($($name:ident)*) => {
        /// Of the entries of one list or map, only the first to have each field is changed.
        mod each_field {
            $(#[test]
            fn $name() {
                super::try_changes(stringify!($name), false);
            })*
        }

        mod each_value {
            $(#[test]
            #[ignore = "takes minutes"]
            fn $name() {
                super::try_changes(stringify!($name), true);
            })*
        }
    };
}

samples! {
    v1_settings v1_boards v1_slimes v1_david v1_defuse v1_royale v1_royale_match v1_royale_resume
    v1_semoga v2_royale_resume v2_semoga v1_royale_circuit v2_royale_match v3_royale_resume v3_semoga
    v2_boards v1_achievements v1_dailies v1_replays v1_packs v1_own_levels v1_made_bests v1_drafts
}
