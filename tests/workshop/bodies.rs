//! The editor of bodies. At 80x24 the cell (c, r) is the point (c + 0.5, 43 - 2r).

use crate::common::example_level;
use crate::support::Desk;

fn with_post() -> Desk {
    let mut desk = Desk::new("slimes");
    desk.writes("piece Post; click 40 5", "(of: Wood, at: (39, 4), size: (2, 8))");
    desk
}

#[test]
fn a_body_is_turned_resized_moved_and_settled() {
    let mut desk = with_post();
    desk.writes("keys v; click 39 18; keys r", "at: (36, 4), size: (8, 2)");
    desk.writes("keys s right*2 up enter", "at: (36, 4), size: (10, 3)");
    desk.writes("drag 46 18 48 17", "at: (36, 4), size: (12, 5)");
    desk.writes("keys m up*9 left enter", "at: (35, 13)");
    desk.run("assert count(faults) 1; expect 1 fault");
    desk.writes("keys g; assert count(faults) 0", "at: (35, 4)");
}

#[test]
fn a_selection_is_copied_stamped_and_deleted_as_one() {
    let mut desk = with_post();
    desk.writes(
        "piece Slime; click 40 5; keys v; drag 30 5 48 19; expect 2 selected; keys c; click 50 10",
        "(at: (48, 12))",
    );
    assert_eq!(desk.saved().matches("of: Wood").count(), 2);
    desk.run("keys v; drag 30 5 56 19; keys x");
    assert_eq!(desk.saved().matches("at:").count(), 1);
}

#[test]
fn ropes_and_paths_are_drawn_by_hand_and_a_rope_follows_its_load() {
    let mut desk = Desk::new("slimes");
    desk.writes(
        "keys n; piece Boulder; click 40 10; piece Rope; drag 40 10 39 3",
        "(from: (40, 37), to: (40, 23))",
    );
    desk.writes("keys v; click 38 11; keys m down*2 enter", "to: (40, 21)");
    desk.writes(
        "piece Barrier; click 50 15; keys w; drag 50 15 50 12 50 9 53 9 56 9",
        "path: [(0, 12), (6, 12)]",
    );
    desk.writes("click 56 9 right", "path: [(0, 12)]");
    desk.writes(
        "keys esc; drag 24 19 28 16 32 19",
        "Land([(0, 4), (25, 4), (29, 11), (33, 4), (80, 4)])",
    );
}

#[test]
fn a_fault_shows_where_it_is_and_stops_play() {
    let mut desk = with_post();
    desk.run("keys v; drag 39 18 63 18; assert count(faults) 1; expect overlaps the wood block");
    let fault = desk.arcade.state()["faults"][0].as_str().unwrap().to_owned();
    assert!(
        crate::common::check(&desk.saved(), &[]).1.contains(&fault.replace("level.ron", "a.ron"))
    );
    desk.run("keys esc home k enter; assert cursor.0 64; keys p; assert screen workshop");
}

#[test]
fn forms_write_only_what_differs_and_keep_comments() {
    let original = example_level("slimes");
    let mut desk = Desk::on(&original);
    desk.writes(
        "mouse move 55 19; keys e right down right esc",
        "[(at: (53, 4), shield: 1, explosive: true), ",
    );
    desk.run("keys e left down right esc");
    assert_eq!(desk.saved(), original);
    desk.writes("keys d down*5 9 0 0 enter esc", "    power: 200,\n");
    desk.writes(
        "keys d down*11 enter; type Say \"hi\"; keys enter esc",
        r#"(name: "Say \"hi\"", count: Shots, most: 2)"#,
    );
    assert!(desk.saved().contains("    // One indoors, and one on the roof.\n    slimes"));
}

#[test]
fn the_solver_draws_its_way_and_suggests_pars() {
    let mut desk = Desk::new("slimes");
    desk.writes(
        "keys z; expect It can be won; assert trail > 10; keys enter",
        "par: (50000, 70500, 91000)",
    );
}

#[test]
fn a_pad_makes_and_saves_a_level() {
    let mut desk = Desk::new("david");
    desk.run("pad north; wait 1; pad right; wait 1; pad south; wait 1; assert piece Soldier; pad south; wait 1");
    desk.run("pad east; wait 1; pad down; wait 1; pad south; wait 1; assert unsaved false");
    assert!(desk.saved().contains("(kind: Soldier, at: (38, 7))"));
}

#[test]
fn a_block_is_tilted_and_resized_and_settles_against_a_wall() {
    let mut desk = Desk::new("slimes");
    desk.writes("piece Bronze; drag 46 19 49 15", "(of: Bronze, at: (46, 4), size: (4, 10))");
    desk.writes("piece Post; keys > >; click 41 12", "size: (2, 8), angle: -30)");
    desk.run("assert count(faults) 1; keys v; click 41 18; expect tilted -30°");
    desk.writes("keys s up*2 right enter", "size: (2, 10), angle: -30)");
    desk.run("keys g; assert count(faults) 0; assert count(warnings) 0");
    let text = desk.saved();
    let degrees: f32 =
        text.split("angle: ").nth(1).unwrap().split(')').next().unwrap().parse().unwrap();
    assert!((-50.0..-31.0).contains(&degrees), "{text}");
    desk.writes("keys h", &format!("angle: {})", -degrees));
}

#[test]
fn a_tilt_that_comes_square_leaves_no_angle_and_only_blocks_tilt() {
    let mut desk = with_post();
    desk.writes("keys v; click 39 18; keys <", "size: (2, 8), angle: 15)");
    desk.writes("keys n n < <", "angle: 25)");
    desk.writes("keys < n <*4", "size: (8, 2))");
    desk.run("piece Slime; click 30 5; keys v; click 30 19; keys <; expect Only blocks");
}

#[test]
fn a_tilted_block_that_nothing_holds_falls_flat() {
    let mut desk = with_post();
    desk.writes("keys v; click 39 18; keys <*3 g; assert count(faults) 0", "4), size: (8, 2))");
}

#[test]
fn scenery_drops_onto_the_land() {
    let mut desk = Desk::new("david");
    desk.writes("piece Palm; click 40 17", "(kind: Palm, at: (36, 7))");
    desk.writes("piece Banner; click 30 4", ", 7)),\n    ],");
}
