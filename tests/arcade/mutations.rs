//! Real levels, scripts and saves, damaged at random: an error or a result, never a panic or a hang.

use std::fs;
use std::path::PathBuf;

use glyphcade::testing::Setup;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::seeded;
use crate::support::{GAMES, files, path, read, run};

const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "-1",
    "0.0001",
    "7.5",
    "63",
    "255",
    "1000",
    "65536",
    "4294967295",
    "18446744073709551615",
    "1e38",
    "NaN",
    "-inf",
];
const SCRAPS: [&str; 12] =
    ["(", ")", "[", "]", ",", "\"", "\\", "\n", "\x1b[2J", "日本", "#", "None"];
const LEVEL_OPENINGS: [(&str, &str); 4] = [
    ("slimes", "SlimesLevel("),
    ("david", "DavidLevel("),
    ("royale", "RoyaleMap("),
    ("semoga", "SemogaRegion("),
];
const SOME_PLAY: &str = "wait 5 \n screen \n press enter \n wait 130 \n press enter \n press space \n down right \n \
                         wait 60 \n screen \n state \n press down \n press enter \n wait 30 \n screen";

#[derive(Clone, Debug)]
enum Damage {
    Number(Index, &'static str),
    Insert(Index, &'static str),
    DropLine(Index),
    RepeatLine(Index),
    Truncate(Index),
}

impl Damage {
    fn apply(&self, mut text: String) -> String {
        let offset = |at: &Index| text.floor_char_boundary(at.index(text.len() + 1));
        let line = |at: &Index| {
            let start = text[..offset(at)].rfind('\n').map_or(0, |newline| newline + 1);
            start..text[start..].find('\n').map_or(text.len(), |length| start + length + 1)
        };
        let (range, with) = match self {
            Self::Number(at, number) => {
                let start = text[offset(at)..]
                    .find(|c: char| c.is_ascii_digit())
                    .map_or(text.len(), |n| offset(at) + n);
                let length =
                    text[start..].find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(0);
                (start..start + length, (*number).to_owned())
            }
            Self::Insert(at, scrap) => (offset(at)..offset(at), (*scrap).to_owned()),
            Self::DropLine(at) => (line(at), String::new()),
            Self::RepeatLine(at) => (line(at), text[line(at)].repeat(2)),
            Self::Truncate(at) => (offset(at)..text.len(), String::new()),
        };
        text.replace_range(range, &with);
        text
    }
}

fn damaged(files: Vec<PathBuf>) -> impl Strategy<Value = (PathBuf, Vec<Damage>)> {
    let damage = prop_oneof![
        8 => (any::<Index>(), select(&NUMBERS)).prop_map(|(at, number)| Damage::Number(at, number)),
        2 => (any::<Index>(), select(&SCRAPS)).prop_map(|(at, scrap)| Damage::Insert(at, scrap)),
        2 => any::<Index>().prop_map(Damage::DropLine),
        2 => any::<Index>().prop_map(Damage::RepeatLine),
        1 => any::<Index>().prop_map(Damage::Truncate),
    ];
    (select(files), prop::collection::vec(damage, 1..3))
}

fn text_of((file, damage): &(PathBuf, Vec<Damage>)) -> String {
    damage.iter().fold(read(file), |text, damage| damage.apply(text))
}

fn game_of(level: &str) -> Option<&'static str> {
    let opens = |opening| level.lines().any(|line| line.starts_with(opening));
    LEVEL_OPENINGS.into_iter().find(|&(_, opening)| opens(opening)).map(|(game, _)| game)
}

fn levels() -> Vec<PathBuf> {
    files("levels", "ron").into_iter().filter(|file| game_of(&read(file)).is_some()).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn levels_are_refused_with_a_place_or_play(level in damaged(levels())) {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("level.ron");
        fs::write(&file, text_of(&level))?;
        let checked = run(&["check", path(&file)], "");
        prop_assert!(checked.status == Some(0) || checked.stderr.contains("level.ron:"), "{}", checked.stderr);
        prop_assert!(!checked.stderr.contains(['\x1b']) && checked.status != Some(101), "{}", checked.stderr);
        match Setup::game(game_of(&read(&level.0)).unwrap()).level_file(&file).play(SOME_PLAY) {
            Ok(mut arcade) => prop_assert!(!arcade.frame().text().contains('\x1b')),
            Err(error) => prop_assert!(checked.status == Some(1), "`check` passed it, but: {error}"),
        }
    }

    #[test]
    fn scripts_are_refused_with_a_place_or_run(script in damaged(files("levels/slimes", "play"))) {
        if let Err(error) = Setup::new().play(&text_of(&script).replace("wait 65536", "wait 600")) {
            let message = error.to_string();
            prop_assert!(message.starts_with("script:") || message.contains("needs a game") || message.contains("can't be read"), "{message}");
        }
    }

    #[test]
    fn saves_never_stop_a_game(save in damaged(files("tests/saves/v1", "ron")), any_game in select(&GAMES)) {
        let folder = tempfile::tempdir()?;
        let name = save.0.file_name().unwrap();
        fs::write(folder.path().join(name), text_of(&save))?;
        let game = GAMES.into_iter().find(|game| name.to_str().unwrap().starts_with(game)).unwrap_or(any_game);
        let played = Setup::game(game).saves(folder.path()).play(SOME_PLAY);
        prop_assert!(played.is_ok() && Setup::new().saves(folder.path()).play("screen \n press s \n wait 1 \n screen").is_ok());
    }
}
