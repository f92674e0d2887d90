//! The splash, the map, the options, new pages and cutscenes.

use crate::player::{
    Player, david, folder_holding, folder_with, on_the_map, project_file, solution,
};

#[test]
fn the_splash_has_a_jingle_and_lasts_two_and_a_half_seconds() {
    let mut arcade = david().play("wait 149\nassert screen \"splash\"\nexpect GLYPHCADE").unwrap();
    assert!(arcade.state()["sounds"].to_string().contains("jingle"));
    arcade.does("wait 1\nassert screen \"map\"\nassert level 1\nassert unlocked 1");
}

#[test]
fn esc_on_the_map_leaves_for_the_launcher() {
    on_the_map(&folder_with(0)).does("press esc\nwait 1\nassert screen \"launcher\"");
}

#[test]
fn only_unlocked_levels_can_be_chosen() {
    let folder = folder_with(1);
    let mut arcade = on_the_map(&folder);
    arcade.does("press right\nwait 1\nassert level 2");
    let (column, row) = arcade.frame().part(0, 0, 80, 21).find(" 4 ").unwrap();
    arcade.does(format!("click {column} {row}\nwait 1\nassert screen \"map\"\nassert level 2"));
    let (column, row) = arcade.frame().part(0, 0, 80, 21).find(" 1 ").unwrap();
    arcade.does(format!("click {column} {row}\nwait 1\nassert screen \"start\"\nassert level 1"));
}

#[test]
fn unlocked_pages_turn_both_ways_by_key_and_by_click() {
    let folder = folder_with(7);
    let mut arcade = on_the_map(&folder);
    arcade.does("expect Page 2/3\npress down\nwait 1\nexpect Page 2/3");
    arcade.does("press up\nwait 1\nexpect Page 1/3\npress pageup\nwait 1\nassert level 6");
    arcade.clicks("▶");
    arcade.does("expect Valley of Elah\nassert level 8");
    arcade.clicks("◀");
    arcade.does("assert page 1\npress right\nwait 1\nassert page 2\nassert level 7");
}

#[test]
fn the_map_opens_where_the_player_last_was() {
    let folder = folder_with(7);
    let mut arcade = on_the_map(&folder);
    arcade.does("press up\npress left\nwait 1");
    arcade.quit().unwrap();
    on_the_map(&folder).does("assert level 5\nassert page 1\nassert unlocked 8");
}

#[test]
fn the_sample_save_loads_whole() {
    let folder = folder_holding(&project_file("tests/saves/v1/david.ron"));
    let mut arcade = on_the_map(&folder);
    arcade.does("assert level 8\nassert unlocked 9\nassert best 28010\nexpect 16,500");
    arcade.does("expect Last score 9,340 on level 7\npress up\nwait 1");
    for best in ["21,400", "13,250", "8,120", "19,870", "24,060", "11,930"] {
        arcade.does(format!("expect {best}"));
    }
    arcade.does("press enter\nwait 1\nassert screen \"start\"");
}

#[test]
fn the_options_set_both_volumes_and_keep_them() {
    let folder = folder_with(0);
    let mut arcade = on_the_map(&folder);
    arcade.clicks("⚙");
    arcade.does("assert screen \"options\"");
    let before = arcade.frame().text();
    arcade.does("press left\npress down\npress right\nwait 1\npress up\nwait 1");
    let after = arcade.frame().text();
    let changed: Vec<_> = after.lines().filter(|line| !before.contains(line)).collect();
    assert!(changed[0].contains("Music") && changed[1].contains("Effects"), "{changed:?}");
    arcade.clicks("Back to the map");
    arcade.does("assert screen \"map\"");
    arcade.quit().unwrap();

    let mut arcade = on_the_map(&folder);
    arcade.does("press o\nwait 1");
    assert!(changed.iter().all(|line| arcade.frame().contains(line)));
    arcade.does("press esc\nwait 1\nassert screen \"map\"");
}

#[test]
fn the_first_story_comes_once_before_the_first_level_and_again_on_request() {
    let mut arcade = david().play("until map\npress enter\nwait 2s\nexpect sheep").unwrap();
    arcade.does("assert screen \"cutscene\"\nuntil start\npress esc\nwait 1");
    arcade.clicks("Game menu");
    arcade.does(
        "press s\nwait 1\nassert screen \"cutscene\"\npress esc\nwait 1\nassert screen \"map\"",
    );
    arcade.does("press enter\nwait 1\nassert screen \"start\"");
}

#[test]
fn a_new_page_is_turned_and_its_story_told_only_the_first_time() {
    let folder = folder_with(5);
    let mut arcade = on_the_map(&folder);
    arcade.does(format!(
        "press enter\n{}until new_page\nassert level 7\nassert unlocked 7",
        solution(6)
    ));
    arcade.does("until cutscene\nuntil map\nassert level 7\nexpect Page 2/3\nexpect on level 6");
    arcade.does(format!("press left\npress enter\n{}", solution(6)));
    arcade.does("wait 1s\npress enter\nwait 1\nassert screen \"map\"\nassert level 7");
}

#[test]
fn a_locked_level_or_page_says_what_to_win_first() {
    let folder = folder_with(1);
    let mut arcade = on_the_map(&folder);
    let (column, row) = arcade.frame().part(0, 0, 80, 21).find(" 5 ").unwrap();
    for step in ["press right", "press down", &format!("click {column} {row}")] {
        arcade.does(format!(
            "{step}\nwait 1\nexpect Locked: win level 2 first\nwait 3s\nreject Locked"
        ));
    }
    arcade.does("press up\nwait 1\nreject Locked");
}

#[test]
fn a_fork_opens_both_roads_and_either_leads_on() {
    let folder = folder_with(2);
    let mut arcade = on_the_map(&folder);
    arcade.does("assert open [1,2,3,4]\npress right\nwait 1\nassert level 4\npress right\nwait 1");
    arcade.does(format!("expect Locked: win level 3 or 4 first\npress enter\n{}", solution(4)));
    arcade.does("until map\nassert level 5\nassert open [1,2,3,4,5]");
}

#[test]
fn stars_open_a_side_camp() {
    let save = "unlocked: 4, current: 2, best: {1: 99000, 2: 10, 3: 10}, last: None, stories: [1]";
    let folder = folder_holding(&format!("(version: 1, data: ({save}))"));
    let mut arcade = on_the_map(&folder);
    arcade.does("click \" 19 \"\nwait 1\nexpect it takes 6 stars, and you have 3");
    arcade.does(format!("press enter\n{}expect A side camp is open\nuntil map", solution(2)));
    arcade.does(format!("click \" 19 \"\n{}until map\nexpect on level 19", solution(19)));
}

#[test]
fn the_line_of_keys_can_be_clicked() {
    let folder = folder_with(0);
    let mut arcade = on_the_map(&folder);
    arcade.does(
        "click \"Enter Play\"\nuntil loaded\nclick \"Esc Pause\"\nwait 1\nassert screen \"paused\"",
    );
}
