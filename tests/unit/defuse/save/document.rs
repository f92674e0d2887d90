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
fn a_save_that_could_not_be_played_or_shown_is_refused() {
    for (sound, damaged) in [
        ("digits: 6", "digits: 60"),
        ("code: \"", "code: \"0"),
        ("entry: \"", "entry: \"x"),
        ("name: \"Ada", "name: \"\\u{1b}Ada"),
    ] {
        assert!(decode::<Save>(&SAMPLE.replace(sound, damaged)).is_err(), "{damaged}");
    }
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
