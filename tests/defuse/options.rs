//! The `-o` options and the presets.

use crate::player::{Player, game, quick};

#[test]
fn the_presets_start_as_promised() {
    for (options, name, digits, symbols, attempts, seconds) in [
        (&[("difficulty", "beginner")][..], "Beginner", 4, 6, 12, 300.0),
        (&[], "Normal", 6, 10, 20, 300.0),
        (&[("difficulty", "expert")], "Expert", 6, 10, 12, 180.0),
        (
            &[("digits", "9"), ("symbols", "6"), ("attempts", "3"), ("timer", "45")],
            "Custom",
            9,
            6,
            3,
            45.0,
        ),
    ] {
        let mut arcade = quick(options);
        let state = arcade.state();
        assert_eq!(state["difficulty"], name);
        assert_eq!(state["code"].as_str().unwrap().len(), digits);
        assert_eq!(
            (&state["symbols"], &state["attempts_left"]),
            (&symbols.into(), &attempts.into())
        );
        assert_eq!(arcade.time_left().ceil(), seconds);
    }
}

#[test]
fn a_value_out_of_range_gets_an_error_that_names_the_range() {
    for (key, values, range) in [
        ("digits", ["1", "10"], "2 to 9"),
        ("symbols", ["5", "11"], "6 to 10"),
        ("attempts", ["0", "31"], "1 to 30"),
        ("timer", ["0", "soon"], "off, or seconds from 1 to 3600"),
        ("difficulty", ["hard", ""], "beginner, normal or expert"),
    ] {
        for value in values {
            let error = game().level(1).option(key, value).start().err().unwrap().to_string();
            assert!(error.contains(key) && error.contains(range), "{error}");
        }
    }
}
