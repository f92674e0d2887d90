//! Which game a level file is for, and all that is wrong with one.

use super::made::Pack;
use super::{CARTRIDGES, Cartridge};
use crate::data::{Problem, Source, resembling, tokens};

/// By the name that the file opens with.
pub fn of_level(source: &Source) -> Result<&'static Cartridge, Problem> {
    let root_name = |game: &Cartridge| game.level_files.as_ref().map(|files| files.root_name);
    let (found, names) = (source.root_name(), CARTRIDGES.iter().filter_map(|game| root_name(game)));
    CARTRIDGES.iter().copied().find(|game| found.is_some() && root_name(game) == found).ok_or_else(
        || {
            let known = names.clone().chain([Pack::ROOT_NAME]).filter(|&name| Some(name) != found);
            let guess = match (found, tokens(&source.text).next()) {
                (Some(Pack::ROOT_NAME), _) => {
                    "; this is a pack, so copy one level out of it".to_owned()
                }
                (Some(found), _) => resembling(found, known)
                    .map(|name| format!("; did you mean `{name}(`?"))
                    .unwrap_or_default(),
                (_, None) => ", and this one is empty".to_owned(),
                (_, Some((_, "#"))) => "; a comment starts with `//`".to_owned(),
                _ => String::new(),
            };
            let openings: Vec<_> = names.map(|name| format!("`{name}(`")).collect();
            source.problem(
                "",
                format!("a level file must open with one of {}{guess}", openings.join(", ")),
            )
        },
    )
}

/// The faults and then the warnings of a level of any game, or of a pack and all its levels.
/// Only one that [`Problem::is_fault`] is a reason to refuse the file.
pub fn check_file(source: &Source) -> Vec<Problem> {
    let mut problems = match Pack::is_in(source).then(|| Pack::read(source)) {
        Some(Ok((pack, levels))) => {
            levels.iter().flat_map(check_level).chain(pack.repeats(source)).collect()
        }
        Some(Err(problem)) => vec![problem],
        None => check_level(source),
    };
    problems.sort_by_key(|problem| problem.severity);
    problems
}

fn check_level(source: &Source) -> Vec<Problem> {
    match of_level(source) {
        Ok(game) => {
            let problems = game.level_files.iter().flat_map(|files| (files.check)(source));
            problems.chain(source.repeated_keys()).collect()
        }
        Err(problem) => vec![problem],
    }
}
