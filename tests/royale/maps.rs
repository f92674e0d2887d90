//! Other people's map files.

use proptest::prelude::*;

use super::*;
use crate::common::{example_level, seeded};

const ESC: char = '\x1b';

fn example() -> String {
    example_level("royale")
}

#[test]
fn the_example_in_the_reference_plays_however_it_is_saved() {
    let windows = format!("\u{feff}{}", example().replace('\n', " \r\n").replace("    t", "\tt"));
    for text in [example(), windows] {
        let mut arcade = royale().level_text(&text).play("wait 60\nassert level null").unwrap();
        assert_eq!(all(&mut arcade, "bot").len(), 2);
    }
}

#[test]
fn each_fault_is_reported_with_its_line_and_a_remedy() {
    let wide = "#".repeat(201);
    let faults = [
        (map(&["@ ?S"]), ":4:", "`?`, character 3 of this row, is not a tile; use"),
        (map(&["@   "]), ":3:", "there is no enemy; mark"),
        (map(&["@ @"]), ":4:", "only one `@`"),
        (map(&[" U ", "   ", "@ S"]), ":4:", "the upgrade `U` needs ground under it"),
        (map(&["@ S"]).replace("###", "# #"), ":5:", "the bottom row has a hole"),
        (map(&["@ S", &wide]), ":5:", "the limit is 200 by 80"),
        (map(&["@ S"]).replace("title", "titel"), ":2:", "did you mean `title`?"),
    ];
    for (text, line, words) in faults {
        let error = royale().level_text(&text).start().err().unwrap().to_string();
        assert!(error.contains(line) && error.contains(words), "{error}");
    }
}

#[test]
fn no_two_parachutes_open_on_top_of_each_other() {
    for (level, seed) in (1..=6).flat_map(|level| (1..=5).map(move |seed| (level, seed))) {
        let mut arcade = royale().level(level).seed(seed).start().unwrap();
        let fighters = all(&mut arcade, "bot").into_iter().chain([player(&mut arcade)]);
        let mut columns: Vec<_> = fighters.map(|it| pair(&it["pos"]).0).collect();
        columns.sort_by(f64::total_cmp);
        assert!(columns.windows(2).all(|it| it[1] - it[0] > 2.0), "map {level}: {columns:?}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_mutated_map_is_refused_or_plays(
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), "[ #%&=~^<>.:|tbf@SUAHDE;w!v*\u{1b}é\"]{0,2}"),
            1..5,
        ),
    ) {
        let mut text: Vec<_> = example().chars().map(String::from).collect();
        let rows = example().find("rows").unwrap();
        for (place, symbols) in edits {
            *place.get_mut(&mut text[rows..]) = symbols;
        }
        match royale().level_text(&text.concat()).play("down d\ndown e\nwait 4s") {
            Ok(mut arcade) => prop_assert!(!arcade.frame().text().contains(ESC)),
            Err(error) => prop_assert!(!error.to_string().contains(ESC)),
        }
    }
}

#[test]
fn a_tall_window_shows_the_map_below_and_not_empty_sky() {
    let rows = [&["@ S"][..], &["###"; 30]].concat();
    let rows_above = |size: &str| {
        let steps = format!("resize {size}\nwait 2");
        let mut arcade = royale().level_text(&map(&rows)).play(&steps).unwrap();
        pair(&player(&mut arcade)["cell"]).1
    };
    assert_eq!(rows_above("160x48"), rows_above("80x24"));
}
