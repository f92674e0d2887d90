//! What `glyphcade check` says of a sound file with one thing changed.
#![cfg(test)]

#[path = "../common/mod.rs"]
mod common;
mod david;
mod packs;
mod royale;
mod semoga;
mod slimes;
mod syntax;

use glyphcade::testing::Setup;

/// Text of the sound file, what replaces it, and the line and some words of what is printed.
type Case<'a> = (&'a str, &'a str, usize, &'a str);

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Fault,
    Warning,
}

fn changed(file: &str, from: &str, to: &str) -> String {
    assert!(file.contains(from), "the file has no `{from}`");
    file.replacen(from, to, 1)
}

/// For each file, whether it passes and the lines of its problems without the file's name.
fn check_all(files: &[String]) -> Vec<(bool, Vec<String>)> {
    let folder = tempfile::tempdir().unwrap();
    let names: Vec<_> = (0..files.len()).map(|index| format!("{index}.ron")).collect();
    for (name, text) in names.iter().zip(files) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let output =
        common::glyphcade().current_dir(&folder).arg("check").args(&names).output().unwrap();
    let [passed, problems] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let about = |text: &str, name: &str| -> Vec<String> {
        text.lines().filter_map(|line| Some(line.strip_prefix(name)?[1..].to_owned())).collect()
    };
    let results: Vec<_> = names
        .iter()
        .map(|name| (!about(&passed, name).is_empty(), about(&problems, name)))
        .collect();
    let all_pass = results.iter().all(|&(passes, _)| passes);
    assert_eq!(output.status.code(), Some(i32::from(!all_pass)), "{problems}");
    results
}

/// Fails with every case whose first problem is not the one expected.
#[track_caller]
fn assert_each(file: &str, outcome: Outcome, cases: &[Case]) {
    let files: Vec<_> = cases.iter().map(|(from, to, ..)| changed(file, from, to)).collect();
    let is_warning = outcome == Outcome::Warning;
    let wrong =
        cases.iter().zip(check_all(&files)).filter(|((.., line, words), (passes, lines))| {
            let is_right = |first: &String| {
                first.starts_with(&format!("{line}:"))
                    && first.contains(words)
                    && first.contains(": warning: ") == is_warning
            };
            *passes != is_warning || !lines.first().is_some_and(is_right)
        });
    let wrong: Vec<_> = wrong.map(|(case, result)| format!("{case:?}\n    {result:?}")).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// Each case is a warning, and its level is played.
#[track_caller]
fn assert_warned_and_played(game: &str, file: &str, cases: &[Case]) {
    assert_each(file, Outcome::Warning, cases);
    assert_played(game, file, cases);
}

#[track_caller]
fn assert_played(game: &str, file: &str, cases: &[Case]) {
    for (from, to, ..) in cases {
        let played = Setup::game(game).level_text(&changed(file, from, to)).play("wait 5\nscreen");
        assert!(played.is_ok(), "{to}: {}", played.err().unwrap());
    }
}

/// The file passes without a word, and so it does with each change.
#[track_caller]
fn assert_clean(file: &str, changes: &[(&str, &str)]) {
    let others = changes.iter().map(|(from, to)| changed(file, from, to));
    let files: Vec<_> = [file.to_owned()].into_iter().chain(others).collect();
    for (text, result) in files.iter().zip(check_all(&files)) {
        assert_eq!(result, (true, Vec::new()), "{text}");
    }
}

#[test]
fn no_template_has_a_warning() {
    for game in ["slimes", "david", "royale", "semoga"] {
        let path = format!("levels/{game}/workshop/template.ron");
        assert_clean(&std::fs::read_to_string(path).unwrap(), &[]);
    }
}
