//! A workshop on a file of its own.

use std::fs;
use std::path::PathBuf;

use glyphcade::testing::{Arcade, Setup};
use tempfile::TempDir;

pub const GAMES: [&str; 4] = ["slimes", "david", "royale", "semoga"];

pub struct Desk {
    pub arcade: Arcade,
    pub folder: TempDir,
}

impl Desk {
    /// On a file that doesn't exist yet.
    pub fn new(game: &str) -> Self {
        Self::start(Setup::game(game), tempfile::tempdir().unwrap())
    }

    pub fn on(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("level.ron"), bytes).unwrap();
        Self::start(Setup::new(), folder)
    }

    pub fn start(setup: Setup, folder: TempDir) -> Self {
        let arcade = setup.edit(folder.path().join("level.ron")).play("wait 1").unwrap();
        Self { arcade, folder }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("level.ron")
    }

    #[track_caller]
    pub fn run(&mut self, steps: &str) {
        run(&mut self.arcade, steps);
    }

    /// Saves, and gives what the file then holds.
    #[track_caller]
    pub fn saved_bytes(&mut self) -> Vec<u8> {
        self.run("keys ctrl-s; assert unsaved false");
        fs::read(self.path()).unwrap()
    }

    #[track_caller]
    pub fn saved(&mut self) -> String {
        String::from_utf8(self.saved_bytes()).unwrap()
    }

    /// Does `steps`, after which the saved file must hold `wanted`.
    #[track_caller]
    pub fn writes(&mut self, steps: &str, wanted: &str) {
        self.run(steps);
        let text = self.saved();
        assert!(text.contains(wanted), "no `{wanted}` in\n{text}");
    }
}

/// Script steps between `;` or on lines, and three more, which each end with a tick: `keys a b*3`,
/// `drag COL ROW COL ROW...`, and `piece NAME`, which goes through the palette to that piece.
#[track_caller]
pub fn run(arcade: &mut Arcade, steps: &str) {
    for step in steps.split([';', '\n']).map(str::trim) {
        let script = match step.split_once(' ') {
            Some(("keys", keys)) => presses(keys) + "wait 1",
            Some(("drag", cells)) => drag(cells) + "wait 1",
            Some(("piece", name)) => {
                let mut turns = (0..200).map(|_| arcade.run("press ] \n wait 1 \n state").unwrap());
                assert!(
                    turns.any(|state| state.contains(&format!("\"piece\":\"{name}\""))),
                    "{name}"
                );
                continue;
            }
            _ if step.starts_with("click") => format!("{step} \n wait 1"),
            _ => step.to_owned(),
        };
        if let Err(error) = arcade.run(script) {
            panic!("{error}");
        }
    }
}

pub fn presses(keys: &str) -> String {
    let press = |word: &str| {
        let (key, count) = word.split_once('*').unwrap_or((word, "1"));
        format!("press {key}\n").repeat(count.parse().unwrap())
    };
    keys.split(' ').map(press).collect()
}

pub fn drag(cells: &str) -> String {
    let numbers: Vec<_> = cells.split(' ').collect();
    let cells: Vec<_> = numbers.chunks(2).map(|cell| cell.join(" ")).collect();
    let moves: String = cells.iter().map(|cell| format!("mouse move {cell}\n")).collect();
    format!("mouse down {}\n{moves}mouse up {}\n", cells[0], cells[cells.len() - 1])
}
