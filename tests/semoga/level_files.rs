//! Anyone's region can be played, and `check` says what is wrong with one.

use super::*;
use crate::common::check;

#[test]
fn the_example_in_the_reference_passes_and_can_be_won() {
    let (passed, printed) = check(&example("", ""), &["--solve"]);
    assert!(passed && printed.contains("assert materials 1"), "{printed}");
}

#[test]
fn each_fault_is_named_with_its_line() {
    let faults = [
        ("tier: 1", "teir: 1", "a.ron:4:5: `teir` is unknown here; did you mean `tier`?"),
        ("tier: 1", "tier: 0", "a.ron:4:11: make the tier 1 to 7"),
        ("tier: 1", "tier: 1, wind: NaN", "keep the wind within"),
        ("\"slime\"", "\"slim\"", "there is no monster `slim`; the nearest is `slime`"),
        ("\"wild1\"", "\"polka\"", "there is no track `polka`"),
        ("\"potion\", 2", "\"potion\", 0", "this chest is empty"),
        ("..@..", ".....", "give it one `@`"),
        ("..@..", "..@.Q", "a.ron:23:13: `Q` is not a tile"),
        ("..@..", "..@...", "a.ron:23:13: make this row 20 long"),
        ("*", ".", "a.ron:17:13: character 13 of this row: this can't be reached"),
        ("Z...G", "Z....", "between two `G`"),
        ("Door(to: \"embun\", label: \"Home\")", "Sign(\"No\")", "there is no way out"),
    ];
    for (from, to, expected) in faults {
        let (passed, errors) = check(&example(from, to), &[]);
        assert!(!passed && errors.contains(expected), "{to}: {errors}");
    }
}

fn region(rows: &str) -> String {
    format!(
        r#"SemogaRegion(name: "\u{{1b}}[2JÜ", kind: Wild, tier: 1,
        music: "wild1", backdrop: (sky: []),
        things: {{'E': Door(to: "embun", label: "\u{{1b}}[H"), 's': Sign("\u{{9b}}x")}},
        map: [[{rows}]])"#
    )
}

#[test]
fn a_pit_without_an_exit_and_a_region_without_an_enemy_are_faults() {
    let shaft = r####""##..##", "####.repeat(5);
    let (_, errors) =
        check(&region(&format!(r#######""......", "@....E", {shaft} "######""#######)), &[]);
    assert!(errors.contains("can get here but not out") && errors.contains("no enemy"), "{errors}");
}

#[test]
fn a_map_past_the_limit_is_refused() {
    let (_, errors) = check(&region(&format!("\"@{}\"", ".".repeat(1000))), &[]);
    assert!(errors.contains("the limit is 1000 by 100"), "{errors}");
}

#[test]
fn words_from_a_file_reach_the_screen_without_control_codes() {
    let mut arcade =
        game().level_text(&region(r#####""....", "s@.E", "####""#####)).start().unwrap();
    for steps in ["wait 5", "press enter \n wait 30", "press esc \n down right \n wait 30"] {
        arcade.run(steps).unwrap();
        assert!(arcade.frame().text().chars().all(|c| c == '\n' || !c.is_control()));
    }
    arcade.run("expect [2JÜ").unwrap();
}

#[test]
fn a_door_may_wait_for_a_flag_that_nothing_sets() {
    let shut = example("label: \"Home\"", "label: \"Home\", when: [Flag(\"never\")]");
    let (passed, printed) = check(&shut, &[]);
    assert!(passed && shut.contains("never"), "{printed}");
}
