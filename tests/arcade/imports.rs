//! Which module of `src/` uses which, followed through re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::support::{files, read};

/// Such as `games::slimes::rules`, by its parts. One that leads out of the crate starts with `::`.
pub type Module = Vec<String>;

pub struct Imports {
    /// The paths that each module names, but for those it only re-exports.
    named: BTreeMap<Module, Vec<Module>>,
    /// What each module's `use` lines bring in, by its name there.
    in_scope: BTreeMap<(Module, String), Module>,
}

impl Imports {
    pub fn read() -> Self {
        let sources: BTreeMap<_, _> =
            files("src", "rs").iter().map(|file| (module_of(file), product_code(file))).collect();
        let (mut named, mut in_scope) = (BTreeMap::new(), BTreeMap::new());
        for (module, code) in &sources {
            let is_child =
                |name: &str| sources.contains_key(&[module, &[name.to_owned()][..]].concat());
            let mut paths = Vec::new();
            for Mention { path, name, is_reexport } in mentions(code) {
                let path = absolute(module, &path, is_child);
                in_scope.extend(name.map(|name| ((module.clone(), name), path.clone())));
                paths.extend((!is_reexport).then_some(path));
            }
            named.insert(module.clone(), paths);
        }
        Self { named, in_scope }
    }

    /// Each module, with one that defines something it uses.
    pub fn pairs(&self) -> BTreeSet<(&Module, Module)> {
        let uses =
            self.named.iter().flat_map(|(user, paths)| paths.iter().map(move |path| (user, path)));
        uses.map(|(user, path)| (user, self.home_of(path))).collect()
    }

    fn home_of(&self, path: &[String]) -> Module {
        if path.first().is_some_and(String::is_empty) {
            return path[..2].to_vec();
        }
        let length = (0..=path.len()).rfind(|&length| self.named.contains_key(&path[..length]));
        let (module, rest) = path.split_at(length.unwrap());
        match rest.first().and_then(|item| self.in_scope.get(&(module.to_vec(), item.clone()))) {
            Some(source) => self.home_of(&[source, &rest[1..]].concat()),
            None => module.to_vec(),
        }
    }
}

/// The code that is compiled into the program, without comments and tests.
pub fn product_code(file: &Path) -> String {
    let text = read(file);
    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.collect::<Vec<_>>().join("\n")
}

fn module_of(file: &Path) -> Module {
    let parts = file.iter().skip(1).map(|part| part.to_str().unwrap().trim_end_matches(".rs"));
    parts.filter(|part| !["mod", "lib"].contains(part)).map(str::to_owned).collect()
}

struct Mention {
    path: String,
    /// What a `use` line calls it.
    name: Option<String>,
    is_reexport: bool,
}

fn mentions(code: &str) -> Vec<Mention> {
    let (mut found, mut lines) = (Vec::new(), code.lines().map(str::trim));
    while let Some(line) = lines.next() {
        let visibility = ["use ", "pub use ", "pub(super) use ", "pub(crate) use "];
        let Some(tree) = visibility.iter().find_map(|opening| line.strip_prefix(opening)) else {
            let words = line.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c)));
            let paths = words.filter(|word| word.contains("::") && !word.starts_with(':'));
            found.extend(paths.map(|path| Mention {
                path: path.to_owned(),
                name: None,
                is_reexport: false,
            }));
            continue;
        };
        let mut tree = tree.to_owned();
        while !tree.ends_with(';') {
            tree += lines.next().unwrap();
        }
        for leaf in leaves(&tree) {
            let (path, name) = leaf.split_once(" as ").unwrap_or((&leaf, ""));
            let path = path.trim_end_matches("::self");
            let name = if name.is_empty() { path.rsplit("::").next().unwrap() } else { name };
            let is_reexport = line.starts_with("pub");
            found.push(Mention { path: path.to_owned(), name: Some(name.to_owned()), is_reexport });
        }
    }
    found
}

/// `a::{b, c::{d, e}};` as `a::b`, `a::c::d` and `a::c::e`.
fn leaves(tree: &str) -> Vec<String> {
    let (mut stems, mut found) = (Vec::new(), Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',', ';']) {
        let (text, mark) = piece.split_at(piece.len() - 1);
        match (text.trim(), mark) {
            (stem, "{") => stems.push(stem),
            ("", _) => {}
            (leaf, _) => found.push(stems.concat() + leaf),
        }
        if mark == "}" {
            stems.pop();
        }
    }
    found
}

fn absolute(from: &Module, path: &str, is_child: impl Fn(&str) -> bool) -> Module {
    let mut parts = path.split("::").peekable();
    let mut module = match *parts.peek().unwrap() {
        "crate" => Vec::new(),
        first if ["self", "super"].contains(&first) || is_child(first) => from.clone(),
        _ => vec![String::new()],
    };
    for part in parts {
        match part {
            "crate" | "self" => {}
            "super" => drop(module.pop()),
            _ => module.push(part.to_owned()),
        }
    }
    module
}
