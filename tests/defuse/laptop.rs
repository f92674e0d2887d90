//! Entering guesses, by each device, and what the laptop says.

use glyphcade::testing::KeyMode;
use serde_json::json;

use crate::player::{Player, game, quick};

#[test]
fn the_keyboard_types_erases_and_submits() {
    for keys in [KeyMode::Release, KeyMode::Press] {
        let mut arcade = game().level(1).keys(keys).start().unwrap();
        arcade.skip_intro();
        arcade.act("type 11229; press backspace; type 33; press enter");
        assert_eq!(arcade.state()["guesses"][0]["digits"], "112233");
        assert_eq!(arcade.state()["attempts_left"], 19);
        arcade.act("expect 112233; expect Attempts left 19; type 12; press delete");
        assert_eq!(arcade.state()["entry"], "");
    }
}

#[test]
fn the_mouse_works_the_keypad_at_any_size() {
    for (columns, rows) in [(80, 22), (120, 36), (160, 48)] {
        let mut arcade = game().level(1).option("digits", 2).size(columns, rows).start().unwrap();
        arcade.act("click 1 1");
        let (x, y) = arcade.frame().find("←").unwrap();
        let keys = arcade.frame().part(0, y, x, 1).text();
        let column = |digit| keys.chars().collect::<Vec<_>>().iter().rposition(|&c| c == digit);
        let [two, five] = ['2', '5'].map(|digit| column(digit).unwrap());
        arcade.act(&format!("click {two} {y}; click {x} {y}; click {five} {y}; click {two} {y}"));
        arcade.choose(&["Enter"]);
        assert_eq!(arcade.state()["guesses"][0]["digits"], "52");
        arcade.act(&format!("click {five} {y} right"));
        assert_eq!(arcade.state()["ruled_out"], "5");
    }
}

#[test]
fn a_gamepad_alone_makes_an_operator_and_guesses() {
    let mut arcade = game().start().unwrap();
    arcade.act("pad south; pad up; pad south; pad south; pad south");
    arcade.act("assert screen \"guessing\"; assert mode \"career\"");
    arcade.act(
        "pad right; pad south; pad right; pad south; pad south; pad east; pad south; pad south",
    );
    arcade.act("pad up; pad right; pad right; pad south");
    assert_eq!(arcade.state()["guesses"][0]["digits"], "1222");
    arcade.act("pad left; pad south");
    arcade.act("assert view \"overview\"; pad south");
    arcade.act("assert view \"laptop\"; pad start");
    assert_eq!(arcade.state()["screen"], "paused");
}

#[test]
fn a_short_guess_gets_a_hint_and_costs_nothing() {
    let mut arcade = quick(&[]);
    arcade.guess("123");
    arcade.act("expect Too short: 3 of 6 digits; assert guesses []; assert attempts_left 20");
    assert!(arcade.time_left() > 299.9);
}

#[test]
fn markers_differ_in_shape_and_their_order_tells_nothing() {
    let mut arcade = quick(&[]);
    for digits in ["012345", "543210", "678901", "998877"] {
        arcade.guess(digits);
        let state = arcade.state();
        let guess = state["guesses"].as_array().unwrap().last().unwrap();
        let count = |field: &str| guess[field].as_u64().unwrap() as usize;
        let markers = "■".repeat(count("exact")) + &"○".repeat(count("misplaced"));
        arcade.act(&format!("expect {digits} {markers:·<6}"));
    }
}

#[test]
fn a_digit_is_ruled_out_and_back_in() {
    let mut arcade = quick(&[]);
    arcade.act("press x; press 7");
    arcade.act("expect ×7×; assert entry \"\"; press x; press 7");
    arcade.act("reject ×7×");
}

#[test]
fn a_contradiction_is_told_but_not_on_expert() {
    for (difficulty, told) in [("normal", true), ("expert", false)] {
        let mut arcade = quick(&[("difficulty", difficulty)]);
        arcade.guess("123456");
        arcade.act("type 123455");
        assert_eq!(arcade.frame().contains("contradicts guess 1"), told);
    }
}

#[test]
fn the_clock_shows_each_punishment_and_reward() {
    let mut arcade = quick(&[("digits", "3")]);
    arcade.guess("000");
    arcade.act("expect -3s, 1% faster; expect speed 101%; expect 4:57");
    arcade.defuse();
    arcade.choose(&["Next bomb"]);
    arcade.skip_intro();
    arcade.act("expect Reward: +; expect % slower");
    assert!(arcade.time_left() > 340.0);
    assert!(arcade.state()["clock_speed"].as_u64() < Some(100));
}

#[test]
fn twenty_guesses_of_nine_digits_fit_the_smallest_screen() {
    let mut arcade = quick(&[("digits", "9")]);
    arcade.act("resize 80x22");
    let guesses: Vec<_> = (1..20).map(|n| format!("{:09}", n * 51_234_567)).collect();
    guesses.iter().for_each(|digits| arcade.guess(digits));
    arcade.act("type 987654321");
    for (index, digits) in guesses.iter().enumerate() {
        let (x, y) = arcade.frame().find(digits).unwrap();
        let markers = arcade.frame().part(x + 10, y, 9, 1).text();
        assert_eq!(markers.matches(['■', '○', '·']).count(), 9, "guess {}", index + 1);
    }
    arcade.act("expect 20 987654321; expect 9 8 7 6 5 4 3 2 1; expect Enter");
}

#[test]
fn more_than_twenty_guesses_scroll() {
    let mut arcade = quick(&[("attempts", "30"), ("timer", "off")]);
    (1..=24).for_each(|n| arcade.guess(&format!("9999{n:02}")));
    arcade.act("expect 999924; reject 999901; press pageup");
    arcade.act("expect 999901; reject 999924");
    assert_eq!(arcade.state()["time_left"], json!(null));
}

#[test]
fn pause_and_help_hide_the_laptop_and_stop_the_clock() {
    for key in ["esc", "?"] {
        let mut arcade = quick(&[]);
        arcade.act("resize 200x60; type 135790; press enter; wait 1; expect 135790 gave");
        arcade.act(&format!("press {key}"));
        let before = arcade.time_left();
        arcade.act("wait 5s; reject 135790 gave; reject misplaced");
        assert_eq!(arcade.time_left(), before);
    }
}

#[test]
fn quitting_keeps_a_quick_game_as_it_was() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = game().level(1).data_dir(dir.path()).start().unwrap();
    arcade.skip_intro();
    arcade.act("type 123456; press enter; press x; press 9; type 47; wait 77");
    let before = arcade.state();
    arcade.quit().unwrap();

    let mut arcade = game().seed(5).data_dir(dir.path()).start().unwrap();
    arcade.choose(&["Quick Game"]);
    let after = arcade.state();
    for field in ["code", "guesses", "entry", "ruled_out", "time_left", "clock_speed", "site"] {
        assert_eq!(after[field], before[field], "{field}");
    }
}

#[test]
fn keys_that_arrive_in_one_tick_all_count_in_order() {
    let mut arcade = game().level(1).option("digits", 4).start().unwrap();
    arcade.act(
        "press enter; type 1122; press enter; press tab; press x; press 9; type 345; \
         press backspace; type 67; press enter; type 8; press esc",
    );
    let state = arcade.state();
    assert_eq!([0, 1].map(|index| state["guesses"][index]["digits"].clone()), ["1122", "3467"]);
    assert_eq!(["ruled_out", "entry", "screen"].map(|f| state[f].clone()), ["9", "8", "paused"]);
}

#[test]
fn one_series_of_keys_gives_one_result_at_every_size() {
    let script = crate::common::winning_steps("defuse", 1);
    let states = [(80, 24), (120, 40), (190, 50)].map(|(columns, rows)| {
        let mut state = game().level(1).size(columns, rows).play(&script).unwrap().state();
        state["entities"][0]["cell"].take();
        state
    });
    assert_eq!(states[0]["outcome"], "defused");
    assert!(states.iter().all(|state| *state == states[0]));
}
