//! The shape of the source: see `docs/architecture.md`.

use std::path::Path;

use crate::support::{GAMES, files, read};

/// From the top down. Modules on one line may not import each other.
const LAYERS: [&[&str]; 12] = [
    &["cli", "testing"],
    &["hosts"],
    &["arcade"],
    &["games"],
    &["script"],
    &["settings"],
    &["ui"],
    &["gfx"],
    &["sim"],
    &["term", "audio", "store"],
    &["input"],
    &["data", "time"],
];

/// The code that is compiled into the program, without comments and tests.
fn product_code(file: &Path) -> String {
    let is_test =
        file.iter().any(|part| part.to_str().unwrap().trim_end_matches(".rs").ends_with("tests"));
    let text = if is_test { String::new() } else { read(file) };
    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    before_tests
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

fn part(file: &Path, index: usize) -> &str {
    file.iter().nth(index).map_or("", |part| part.to_str().unwrap().trim_end_matches(".rs"))
}

#[test]
fn imports_point_down() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    for file in files("src", "rs").iter().filter(|file| !["lib", "main"].contains(&part(file, 1))) {
        let own = part(file, 1);
        for import in product_code(file).split("crate::").skip(1) {
            let module = import.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            let points_down = module == own || layer(module).unwrap() > layer(own).unwrap();
            assert!(points_down, "{} imports {module}", file.display());
        }
    }
}

#[test]
fn no_game_imports_another() {
    for file in files("src/games", "rs").iter().filter(|file| GAMES.contains(&part(file, 2))) {
        for other in GAMES.iter().filter(|&&game| game != part(file, 2)) {
            assert!(
                !read(file).contains(&format!("{other}::")),
                "{} imports {other}",
                file.display()
            );
        }
    }
}

#[test]
fn a_cabinet_touches_nothing_that_could_differ_between_runs() {
    let banned = [
        "std::time",
        "std::fs",
        "std::env",
        "std::net",
        "std::thread",
        "rand::rng",
        "rand::random",
        ".sin()",
        ".cos()",
        ".tan()",
        ".atan2(",
        ".sin_cos()",
        ".exp()",
        ".powf(",
        ".ln()",
    ];
    for folder in ["arcade", "games", "ui", "gfx", "sim", "input"] {
        for file in files(Path::new("src").join(folder), "rs") {
            let code = product_code(&file);
            assert_eq!(
                banned.iter().find(|&word| code.contains(word)),
                None,
                "in {}",
                file.display()
            );
        }
    }
}
