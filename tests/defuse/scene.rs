//! The camera, the tension, and the two endings.

use std::collections::BTreeSet;

use glyphcade::testing::{Arcade, Setup};

use crate::player::{Player, game, quick};

#[test]
fn the_countdown_waits_for_the_camera() {
    let mut arcade = game().level(1).start().unwrap();
    arcade.act("wait 4s; assert screen \"intro\"");
    assert_eq!(arcade.time_left(), 300.0);
    arcade.act("until guessing; wait 59");
    assert_eq!(arcade.time_left(), 299.0);
}

#[test]
fn enter_space_or_a_click_skips_the_fly_in_and_does_no_more() {
    for step in ["press enter", "press space", "click 60 15"] {
        let mut arcade = game().level(1).start().unwrap();
        arcade.act(step);
        arcade.act("assert screen \"guessing\"; assert entry \"\"; reject Too short");
    }
}

#[test]
fn tab_switches_views_and_typing_returns_to_the_laptop() {
    let mut arcade = quick(&[]);
    arcade.act("press tab; wait 2s; reject misplaced; expect 4:58; press tab");
    arcade.act("expect misplaced; press tab; press 4");
    arcade.act("expect misplaced; assert entry \"4\"");
}

#[test]
fn quick_games_visit_every_site() {
    let site = |seed| game().level(1).seed(seed).start().unwrap().state()["site"].to_string();
    assert_eq!((0..20).map(site).collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn sound_and_light_tighten_as_time_runs_out() {
    let mut arcade = quick(&[("timer", "100")]);
    let mut sample = |wait: &str| {
        arcade.act(&format!("wait {wait}"));
        arcade.state();
        arcade.act("wait 59");
        (arcade.state()["sounds"].to_string(), arcade.frame().part(0, 0, 30, 3).to_string())
    };
    let (calm, tense, last) = (sample("1s"), sample("75s"), sample("15s"));
    assert_eq!(calm.0, r#"["tick"]"#);
    assert_eq!(tense.0, r#"["tick","heartbeat"]"#);
    assert_eq!(last.0, r#"["beep","heartbeat"]"#);
    assert_ne!(calm.1, tense.1);
}

fn places(arcade: &mut Arcade, kind: &str) -> Vec<f64> {
    let state = arcade.state();
    let of_kind = state["entities"].as_array().unwrap().iter().filter(|one| one["kind"] == kind);
    of_kind.map(|entity| entity["pos"][0].as_f64().unwrap()).collect()
}

#[test]
fn the_blast_throws_operator_laptop_and_table_and_reveals_the_code() {
    let mut arcade = quick(&[("timer", "2")]);
    assert_eq!(places(&mut arcade, "operator"), [0.0]);
    arcade.act("until exploding; assert outcome \"out_of_time\"");
    assert!(arcade.state()["sounds"].to_string().contains("explosion"));
    assert_eq!(places(&mut arcade, "limb").len(), 9);
    arcade.act("until results");
    for kind in ["operator", "limb", "laptop", "table"] {
        assert!(places(&mut arcade, kind).into_iter().all(|x| x < -10.0), "{kind}");
    }
    let code = arcade.state()["code"].as_str().unwrap().to_owned();
    arcade.act(&format!("expect {code}"));
    arcade.choose(&["Retry"]);
    arcade.act("assert screen \"intro\"; assert guesses []");
    assert_ne!(arcade.state()["code"], code);
}

#[test]
fn a_stray_enter_does_not_skip_the_explosion_but_a_later_one_does() {
    let mut arcade = quick(&[("attempts", "1")]);
    arcade.blow_up();
    arcade.act("press enter; wait 1s; assert screen \"exploding\"; press enter");
    arcade.act("assert screen \"results\"; expect Out of attempts");
    arcade.choose(&["Menu"]);
    assert_eq!(arcade.state()["screen"], "menu");
}

#[test]
fn every_screen_draws_at_awkward_sizes() {
    let tour = "press enter; press enter; press enter; press enter; wait 250; wait 20; type 1111; \
                press enter; press tab; wait 400s; until exploding; wait 1s; \
                until results; press down; press enter; \
                press esc; press up; press up; press enter; press down; press enter";
    for (columns, rows) in [(80, 22), (81, 23), (80, 90), (300, 22), (151, 41), (500, 200)] {
        let mut arcade = Setup::game("defuse").size(columns, rows).start().unwrap();
        let mut seen = BTreeSet::new();
        for step in tour.split("; ") {
            arcade.act(step);
            assert_eq!(arcade.frame().text().lines().count(), usize::from(rows));
            seen.insert(arcade.state()["screen"].to_string());
        }
        assert_eq!(seen.len(), 9, "{seen:?}");
    }
}
