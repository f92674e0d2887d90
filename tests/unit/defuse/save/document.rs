//! The save's format and limits.

use super::*;
use crate::store::{decode, encode};

const SAMPLE: &str = include_str!("../../../saves/v1/defuse.ron");

#[test]
fn the_first_format_loads_whole() {
    let save: Save = decode(SAMPLE).unwrap();
    assert_eq!(encode(&save).unwrap(), SAMPLE.replace("\r\n", "\n"));
    assert_eq!((save.operators.len(), save.living().count()), (4, 2));
    assert_eq!(save.chosen_profile().name, "Coffee break");
    assert!(save.quick_bomb.is_some() && save.living().any(|own| own.bomb.is_some()));
}

#[test]
fn the_least_of_the_fallen_is_forgotten_to_make_room() {
    let mut save: Save = decode(SAMPLE).unwrap();
    let best = save.operators.iter().filter(|own| !own.is_alive()).max_by_key(|own| own.score());
    let best = best.unwrap().clone();
    (0..150).for_each(|id| save.add_operator(Operator { id: OperatorId(id), ..best.clone() }));
    assert_eq!((save.operators.len(), save.living().count()), (MOST_FALLEN + 2, 2));
    let mut fallen = save.operators.iter().filter(|own| !own.is_alive());
    assert!(fallen.all(|own| own.score() == best.score()));
}

#[test]
fn two_profiles_saved_at_once_under_one_name_are_both_kept() {
    let mut save = Save::default();
    for digits in [3, 4, 3] {
        save.save_profile(None, Profile { name: "Mine".to_owned(), digits, ..Profile::default() });
    }
    let mut kept: Vec<_> = save.profiles.iter().map(|own| (&*own.name, own.digits)).collect();
    kept.sort_unstable();
    assert_eq!(kept, [("Mine", 3), ("Mine 2", 4)]);
}
