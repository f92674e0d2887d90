//! The editor of tiles. In a template the cursor starts at (6, 4).

use crate::common::example_level;
use crate::support::Desk;

#[test]
fn brush_line_box_and_fill() {
    let mut desk = Desk::new("semoga");
    desk.writes("keys o enter right*4 up*3 enter", "\"......#####.....");
    desk.writes("piece Air; keys left down enter left*2 down enter", "\"......#...#.....");
    desk.writes("piece Deep water; keys f space", "\"......#~~~#.....");
    desk.writes("piece Ledge; keys l up*4 enter right*2 up*2 enter", "\"........=.......");
    desk.writes("keys b enter right*2 down enter", "\".........===....");
}

#[test]
fn a_selection_is_moved_mirrored_and_stamped() {
    let mut desk = Desk::new("royale");
    desk.writes("piece Belt left; keys space; piece Ice; keys right space", "\"      <~ ");
    desk.writes("keys v enter left enter m right*3 enter", "\"         <~ ");
    desk.writes("keys c h right*4 space", "\"         <~   ~> ");
}

#[test]
fn a_map_grows_under_the_brush_across_sections_and_a_low_one_is_raised() {
    let mut desk = Desk::on(example_level("semoga"));
    desk.writes("piece Coin; keys right*39 space", "\"G..................G.....$\"");
    desk.writes("keys up*7 space", "\".........................$\"");
    assert!(desk.saved().contains("\"##########################\""));
    desk.writes("keys d down*4 1 8 enter esc", "\"..@..$$..*.....a..\",");
}

#[test]
fn things_get_letters_and_lose_them() {
    let mut desk = Desk::new("semoga");
    let template = desk.saved();
    desk.writes(
        "piece Sign; keys down*2 space e enter backspace*9; type Hi; keys enter esc",
        "Sign(\"Hi\")",
    );
    desk.run("piece Lever gate; keys right space; expect Put down a lever");
    desk.writes(
        "piece Lever; keys space; piece Lever gate; keys right space",
        "(from: '/', to: '.', by: '",
    );
    desk.run("keys x left x left x");
    assert!(!desk.saved().contains("Sign") && !desk.saved().contains("Lever"));
    assert_eq!(
        desk.saved().replace("    shifts: {},\n", "").replace("    shifts: {\n    },\n", ""),
        template
    );
}

#[test]
fn a_region_keeps_its_one_start() {
    let mut desk = Desk::new("semoga");
    desk.writes("keys down*2 o enter left*6 enter", "\"##@####.....");
    desk.writes("piece Start; keys b right*9 space", "\"##.####..@..");
}

#[test]
fn a_fault_is_marked_on_its_tile_and_a_jump_is_drawn_from_the_cursor() {
    let mut desk = Desk::new("royale");
    let with_reach = desk.arcade.frame().text();
    desk.run("keys j");
    let dots = |text: &str| text.chars().filter(|c| ('\u{2801}'..='\u{28ff}').contains(c)).count();
    assert!(dots(&with_reach) > dots(&desk.arcade.frame().text()) + 15);
    desk.run("piece Spawn; keys up space right*9; assert count(faults) 1; keys k enter");
    desk.run("assert cursor [6,5]; expect needs ground");
}
