//! The `levels/` and `sounds/` folders, embedded in the binary.

use include_dir::{Dir, File, include_dir};
use serde::de::DeserializeOwned;

use super::Source;

pub static LEVELS: BuiltInFolder =
    BuiltInFolder { name: "levels", files: include_dir!("$CARGO_MANIFEST_DIR/levels") };
pub static SOUNDS: BuiltInFolder =
    BuiltInFolder { name: "sounds", files: include_dir!("$CARGO_MANIFEST_DIR/sounds") };

/// An embedded folder. Paths are relative to it, with forward slashes: `slimes/01.ron`.
pub struct BuiltInFolder {
    name: &'static str,
    files: Dir<'static>,
}

impl BuiltInFolder {
    pub fn get(&self, path: &str) -> Option<Source> {
        self.files.get_file(path).map(|file| self.source(file))
    }

    /// The files directly in `folder` whose names end in `suffix`, sorted by name.
    pub fn list(&self, folder: &str, suffix: &str) -> Vec<Source> {
        let files = self.files.get_dir(folder).into_iter().flat_map(Dir::files);
        let wanted = files.filter(|file| file.path().to_string_lossy().ends_with(suffix));
        let mut sources: Vec<_> = wanted.map(|file| self.source(file)).collect();
        sources.sort_by(|a, b| a.name.cmp(&b.name));
        sources
    }

    /// The RON files directly in `folder` that open with `root_name`, sorted by name.
    pub fn of_kind(&self, folder: &str, root_name: &str) -> Vec<Source> {
        let mut sources = self.list(folder, ".ron");
        sources.retain(|source| source.root_name() == Some(root_name));
        sources
    }

    /// The names of the folders at the top.
    pub fn folders(&self) -> impl Iterator<Item = &'static str> {
        self.files.dirs().filter_map(|dir| dir.path().to_str())
    }

    /// Parses a file that is part of the program; see [`Source::parse_builtin`].
    pub fn parse<T: DeserializeOwned>(&self, path: &str) -> T {
        self.get(path).unwrap_or_else(|| Source::new(path, "")).parse_builtin()
    }

    fn source(&self, file: &File<'static>) -> Source {
        let path = file.path().to_string_lossy().replace('\\', "/");
        Source::new(format!("{}/{path}", self.name), String::from_utf8_lossy(file.contents()))
    }
}
