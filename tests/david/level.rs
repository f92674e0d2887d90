//! A level's phases, its buttons, and how it ends.

use glyphcade::testing::Arcade;

use crate::player::{
    Player, clearing, david, folder_with, loaded, number, on_the_map, range, solution,
};

fn with_rocks(count: usize) -> Arcade {
    loaded(david().level_text(&range(&"Smooth, ".repeat(count))))
}

/// Asserts that `screen` lasts exactly this many more ticks.
fn lasts(arcade: &mut Arcade, screen: &str, ticks: u32, next: &str) {
    arcade.does(format!(
        "wait {}\nassert screen \"{screen}\"\nwait 1\nassert screen \"{next}\"",
        ticks - 1
    ));
}

#[test]
fn the_start_shows_the_best_and_flies_over_with_both_buttons_off() {
    let folder = folder_with(3);
    let mut arcade = david().data_dir(folder.path()).level(2).play("wait 1").unwrap();
    arcade.does("assert score 0\nexpect Best 1,000\nexpect Rating ☆☆☆\nassert can_next false\nassert can_restart false");
    let far = arcade.the("sling")["cell"][0].as_f64();
    arcade.does("press n\npress r\nwait 1");
    arcade.clicks("Next Level");
    arcade.clicks("Restart Level");
    lasts(&mut arcade, "start", 146, "empty_sling");
    assert!(far < arcade.the("sling")["cell"][0].as_f64());
    assert!(arcade.all("rock").is_empty());
    lasts(&mut arcade, "empty_sling", 90, "loaded");
    assert_eq!(arcade.all("rock").len(), 1);
}

#[test]
fn after_a_throw_the_sling_is_empty_for_a_second_and_a_half() {
    let mut arcade = with_rocks(2);
    arcade.misses();
    lasts(&mut arcade, "empty_sling", 90, "loaded");
    arcade.does("assert rocks 1");
}

#[test]
fn restart_is_enabled_by_the_first_throw_and_puts_everything_back() {
    let mut arcade = with_rocks(3);
    arcade.does("press r\nwait 1\nassert screen \"loaded\"");
    arcade.hits();
    arcade.does("assert can_restart true\nwait 2s");
    arcade.clicks("Restart Level");
    arcade
        .does("assert screen \"start\"\nassert score 0\nassert rocks 3\nassert can_restart false");
    assert_eq!(arcade.all("enemy").len(), 1);
}

#[test]
fn next_level_waits_for_the_last_enemy() {
    let mut arcade = with_rocks(3);
    arcade.misses();
    arcade.does("until loaded\nassert can_next false\npress n\nwait 1\nassert screen \"loaded\"");
    arcade.hits();
    arcade.does("until loaded\nassert can_next true\nwait 20s\nassert screen \"loaded\"");
    arcade.clicks("Next Level");
    arcade.does("assert screen \"end_level\"\nassert can_next false\nassert can_restart false");
}

#[test]
fn each_unused_rock_pays_double_the_one_before() {
    for (unused, bonus) in [(1, 5000.0), (2, 15_000.0), (3, 35_000.0), (5, 155_000.0)] {
        let mut arcade = with_rocks(unused + 1);
        arcade.hits();
        arcade.does("until loaded\nassert bonus 0");
        let before = number(&arcade.state(), "score");
        arcade.does("press n\nwait 1");
        let state = arcade.state();
        assert_eq!((number(&state, "bonus"), number(&state, "score")), (bonus, before + bonus));
    }
}

#[test]
fn a_rock_being_whirled_is_still_unused() {
    let mut arcade = with_rocks(2);
    arcade.hits();
    arcade.does("until loaded");
    arcade.aims(30.0);
    arcade.does("press n\nwait 1\nassert screen \"end_level\"\nassert bonus 5000");
}

#[test]
fn the_winner_may_throw_every_rock_and_then_go_on() {
    let mut arcade = with_rocks(2);
    arcade.hits();
    arcade.does("until loaded");
    arcade.misses();
    arcade
        .does("until out_of_rocks\nwait 15s\nassert screen \"out_of_rocks\"\nassert can_next true");
    arcade.does("press n\nwait 1\nassert screen \"end_level\"\nassert bonus 0");
}

#[test]
fn points_show_where_they_are_earned() {
    let mut arcade = with_rocks(2);
    let cell = arcade.the("enemy")["cell"].clone();
    arcade.hits();
    arcade.does("wait 50\nexpect One hit!");
    let (column, row) = arcade.frame().find("+3,0").unwrap();
    assert!((f64::from(column) - cell[0].as_f64().unwrap()).abs() < 8.0);
    assert!((f64::from(row) - cell[1].as_f64().unwrap()).abs() < 6.0);
}

#[test]
fn a_lost_level_stays_current_and_leads_back_to_the_map() {
    let folder = folder_with(1);
    let mut arcade = on_the_map(&folder);
    arcade.does("press enter");
    for _ in 0..4 {
        arcade.does("until loaded");
        arcade.misses();
    }
    lasts(&mut arcade, "empty_sling", 90, "out_of_rocks");
    arcade.does("wait 3s\nassert screen \"lose_level\"\nassert can_next false");
    arcade.does("until map\nassert level 2\nassert unlocked 2\nassert best null");
}

#[test]
fn a_world_that_never_rests_is_given_ten_seconds() {
    let pendulum = "blocks: [(of: Iron, at: (40, 28), size: (4, 4))], \
                    ropes: [(from: (42, 70), to: (42, 30), chain: true)], enemies";
    let level = range("Heavy").replace("enemies", pendulum).replace("(60, 7)", "(22, 7)");
    let mut arcade = loaded(david().level_text(&level));
    arcade.throws(28.0);
    lasts(&mut arcade, "out_of_rocks", 600, "lose_level");
}

#[test]
fn a_loser_may_restart_at_once() {
    let mut arcade = with_rocks(1);
    arcade.misses();
    arcade.does("until lose_level\npress r\nwait 1\nassert screen \"start\"");
}

#[test]
fn records_are_hailed_only_when_they_are_new() {
    let folder = folder_with(0);
    for is_new in [true, false] {
        let mut arcade = david().data_dir(folder.path()).level(1).play(&solution(1)).unwrap();
        let mut seen = String::new();
        while arcade.state()["screen"] == "end_level" {
            seen += &arcade.frame().text();
            arcade.does("wait 20");
        }
        assert_eq!(
            [seen.contains("New best score!"), seen.contains("New par rating!")],
            [is_new; 2]
        );
        arcade.does("assert screen \"map\"\nassert level 2\nassert unlocked 2");
        arcade.quit().unwrap();
    }
}

#[test]
fn a_locked_level_earns_no_progress() {
    let mut arcade = david().level(4).play(&solution(4)).unwrap();
    arcade.does("until map\nassert level 1\nassert unlocked 1\nreject Last score");
}

#[test]
fn the_pause_menu_restarts_and_leads_to_the_map() {
    let mut arcade = loaded(david().level(1));
    arcade.misses();
    arcade.does("press esc\nwait 1");
    arcade.clicks("Restart");
    arcade.does("assert screen \"start\"\npress esc\nwait 1");
    arcade.clicks("Game menu");
    arcade.does("assert screen \"map\"");
}

#[test]
fn leaving_a_camp_that_stands_earns_nothing() {
    let mut arcade = loaded(david().level(1));
    arcade.does("press esc\nwait 1");
    arcade.clicks("Game menu");
    arcade.does("assert unlocked 1\nexpect Not won yet");
}

#[test]
fn stalls_over_a_beaten_camp_cost_neither_points_nor_the_new_page() {
    let score = david().level(6).play(&solution(6)).unwrap().state()["score"].take();
    let folder = folder_with(5);
    let mut arcade = david().data_dir(folder.path()).level(6).play(&clearing(6)).unwrap();
    arcade.does(
        "stall\nstall\nwait 1\nexpect Paused\npress esc\npress n\nwait 1\nassert screen \"end_level\"",
    );
    arcade.does(format!("assert best {score}\nuntil new_page\nassert unlocked 7"));
}

#[test]
fn a_beaten_camp_says_what_the_unused_rocks_pay() {
    for (rocks, pay) in [(3, "your 2 rocks pay 15,000"), (2, "your last rock pays 5,000")] {
        let mut arcade = with_rocks(rocks);
        arcade.hits();
        arcade.does(format!("until loaded\nexpect Press N: {pay}"));
    }
}
