//! Every field of a map for Last One Standing.

use glyphcade::testing::Setup;

use crate::{Outcome, assert_clean, assert_each, assert_warned_and_played, changed};

pub const MAP: &str = include_str!("royale.ron");
const MORE: &str = "// more";
const SKY: &str = "\".              \",\n        \":   ";

#[test]
fn a_spawn_that_is_only_dropped_from_passes() {
    assert_clean(MAP, &[(" S     U     S ", " @     U     S "), (MORE, "theme: harbor,")]);
    assert_clean(&changed(MAP, " S  ", " @  "), &[(SKY, "\" S\",\n\" =  ")]);
}

#[test]
fn what_would_stop_a_match_is_a_fault() {
    let wide = "#".repeat(201);
    let wall = ["\"    #\","; 9].concat() + "\n\" S  #  U     S \"";
    let cases = [
        (MORE, "theme: Harbor,", 3, "did you mean `harbor`"),
        (SKY, "\" E\",\n\" =  ", 5, "not every fighter can get to this `E`"),
        (SKY, "\" U\",\n\"    ", 5, "needs ground under it"),
        (" U ", " \t ", 11, "character 8 of this row, is not a tile"),
        ("\" S     U     S \"", &wall, 12, "`S` can't be reached"),
        ("###############", &wide, 12, "the limit is 200 by 80"),
        ("###############", "##### #########", 12, "has a hole"),
        ("  S ", "    ", 4, "at least two spawns"),
    ];
    assert_each(MAP, Outcome::Fault, &cases);
}

#[test]
fn what_is_unusual_is_a_warning_and_plays() {
    let blurb = format!("blurb: \"{}\",", "long ".repeat(13));
    let pit = format!("{}\"###############\"", "\"#########  ####\",\n".repeat(5));
    let cases = [
        ("Yard", " ", 2, "this is empty"),
        ("Yard", "The Yard Behind the Old Mill", 2, "only 24 columns are shown"),
        (MORE, &blurb, 3, "only 60 columns"),
        (SKY, "\" U\",\n\" =  ", 5, "`U` can't be reached"),
        ("\"###############\"", &pit, 16, "there is no way back"),
    ];
    assert_warned_and_played("royale", MAP, &cases);
    for (from, to, ..) in &cases[3..] {
        let setup = Setup::game("royale").effects(false).level_text(&changed(MAP, from, to));
        setup.play("wait 30s\nscreen").unwrap();
    }
}
