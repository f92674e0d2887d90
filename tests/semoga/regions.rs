//! The wild regions: their maps, what `check` proves of them, and the files of the last release.

use glyphcade::testing::Graphics;

use super::*;
use crate::common::check;

#[test]
fn the_map_fills_in_as_the_hero_goes_and_marks_what_he_could_not_reach() {
    let mut arcade = game()
        .level(1)
        .play("wait 5 \n press m \n wait 2 \n expect Falls \n reject Brook")
        .unwrap();
    let before = arcade.state()["explored"].as_f64().unwrap();
    arcade.run("press m \n wait 2").unwrap();
    play_level_until(&mut arcade, 1, |state| state["tick"].as_u64() > Some(1000));
    arcade.run(format!("assert explored > {before} \n assert explored <= 1")).unwrap();
    arcade
        .run("press m \n wait 2 \n expect Secrets 0/ \n press left \n press left \n wait 2")
        .unwrap();
    let chart = arcade.frame().part(0, 1, 80, 21);
    assert!(["▲", "×", "+"].iter().all(|mark| chart.contains(mark)), "{chart}");
    glyphcade::assert_frame!("region_map", arcade.frame());
    arcade.run("press enter \n wait 2 \n expect World map \n expect LEMBAH").unwrap();
}

#[test]
fn no_name_on_the_map_runs_into_another() {
    let mut arcade = game().graphics(Graphics::Octant).level(1).start().unwrap();
    let script = crate::common::winning_steps("semoga", 1);
    script.lines().take(900).for_each(|step| drop(arcade.run(step).unwrap()));
    arcade.run("press m \n resize 190x50 \n wait 2").unwrap();
    arcade.run("expect Charcoal Camp \n expect Bramble Hill").unwrap();
}

fn play_level_until(arcade: &mut Arcade, level: u32, is_there: impl Fn(&Value) -> bool) {
    let script = std::fs::read_to_string(format!("levels/semoga/{level:02}.play")).unwrap();
    let mut steps = script.lines().skip_while(|line| !line.starts_with(['d', 'p', 'w']));
    *arcade = game().level(level).start().unwrap();
    while !is_there(&arcade.state()) {
        arcade.run(steps.next().unwrap()).unwrap();
    }
}

#[test]
fn a_region_file_of_the_last_release_still_passes_and_can_be_won() {
    let text = std::fs::read_to_string("tests/semoga/released/cliffs.ron").unwrap();
    let (passed, printed) = check(&text, &["--solve"]);
    assert!(passed && printed.contains("assert materials 6"), "{printed}");
}

#[test]
fn so_does_one_that_has_the_name_of_a_built_in_region() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_glyphcade"));
    let output = command.args(["check", "tests/semoga/released/peak.ron"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn region(fields: &str, things: &str, rows: &[&str]) -> String {
    let sky = ".".repeat(rows[0].len());
    let map = [&[sky.as_str(); 6], rows].concat();
    format!(
        r#"SemogaRegion(name: "Test", kind: Wild, tier: 7, music: "wild1", backdrop: (sky: []), {fields}
        things: {{ 'D': Door(to: "embun", label: "Out"), 'a': Monster("slime"), 'T': Gold(5), {things} }},
        map: [{map:?}])"#
    )
}

fn assert_fault(text: &str, expected: &str) {
    let (passed, printed) = check(text, &[]);
    assert!(passed == expected.is_empty() && printed.contains(expected), "{text}\n{printed}");
}

#[test]
fn the_last_door_must_be_in_reach_with_no_more_than_the_region_needs() {
    let gap = ["D@a........D", "###~~~~~~~~#"];
    assert_fault(&region("", "", &gap), "a hero with no abilities can't get here");
    assert_fault(
        &region("needs: [[dash], [climb]],", "", &gap),
        "a hero with climb can't get here",
    );
    assert_fault(&region("needs: [[dash]],", "", &gap), "");
}

#[test]
fn a_secret_may_take_an_ability_but_must_not_trap_a_hero_who_has_only_that() {
    let pit = |wall: &'static str| {
        [&["@a...D", "##++##"], &[wall; 4][..], &["##T.##", "######"]].concat()
    };
    assert_fault(&region("", "", &pit("##==##")), "");
    assert_fault(&region("", "", &pit("#&..##")), "pound can get here but not out");
    assert_fault(&region("needs: [[climb]],", "", &pit("#&..##")), "");
}

#[test]
fn a_lever_behind_its_own_bars_opens_nothing() {
    let (bars, lever) =
        ("shifts: { 'B': (from: '/', to: '.', by: 'L') },", r#"'L': Lever(says: "")"#);
    let rows = |floor| [&["...B..."; 6][..], &[floor, "#######"]].concat();
    assert_fault(&region(bars, lever, &rows("@aLB..D")), "");
    assert_fault(&region(bars, lever, &rows("@a.B.LD")), "can't be reached");
}

#[test]
fn each_fault_of_a_switch_is_named() {
    let rows = ["@aL..B..D", "#########"];
    let faults = [
        ("to: '.', by: 'a'", r#"Lever(says: "")"#, "make `a` a `Lever` or an `Ambush`"),
        ("to: 'q', by: 'L'", r#"Lever(says: "")"#, "nothing can shift to or from `q`"),
        ("to: '.', by: 'L'", r#"Lever(says: "", seconds: 0)"#, "last 1 s or more"),
        ("to: '.', by: 'L'", r#"Ambush(says: "", waves: [[]])"#, "waves of 1 to 8 monsters"),
    ];
    for (shift, thing, expected) in faults {
        let shifts = format!("shifts: {{ 'B': (from: '/', {shift}) }},");
        assert_fault(&region(&shifts, &format!("'L': {thing}"), &rows), expected);
    }
    assert_fault(&region(r#"secrets: "a","#, "", &["@aD", "###"]), "put a chest or an item `a`");
}

#[test]
fn the_minimap_loses_its_mark_as_soon_as_the_bars_open() {
    let region = r#"SemogaRegion(name: "Gaol", kind: Wild, tier: 1, music: "wild1",
        backdrop: (sky: [(navy, 0)]),
        things: {'k': Lever(says: "Clank."), 'D': Door(to: "embun", label: "Home")},
        shifts: {'n': (from: '/', to: '.', by: 'k')},
        map: [["......n...", ".@k...n.D.", "HHHHHHHHHH"]])"#;
    let mut arcade = game().size(120, 40).level_text(region).play("wait 2s \n expect ×").unwrap();
    arcade.run("press enter \n wait 2s \n expect Clank \n reject ×").unwrap();
}
