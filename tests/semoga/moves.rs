//! The dodge and the four abilities, with releases, with presses only and on a pad.

use glyphcade::testing::KeyMode;

use super::*;

#[test]
fn one_series_of_single_presses_uses_all_four_on_any_device() {
    let keys = ["down right", "down up", "up up", "press z", "press c"];
    let taps = ["down right", "press up", "", "press z", "press c"];
    let pad = ["pad down right", "pad down south", "pad up south", "pad east", "pad down down"];
    for (mode, [run, jump, let_go, dash, pound]) in
        [(KeyMode::Release, keys), (KeyMode::Press, taps), (KeyMode::Release, pad)]
    {
        let mut arcade = game()
            .level_text(include_str!("four_abilities.ron"))
            .keys(mode)
            .play("wait 5")
            .unwrap();
        let mut at = |x: f64, steps: &str| {
            for _ in 0..400 {
                if hero_x(&mut arcade) >= x {
                    return arcade.run(steps).unwrap();
                }
                arcade.run("wait 1").unwrap();
            }
            panic!("{mode} {jump}: stuck before {x}");
        };
        at(0.0, run);
        at(5.3, &format!("{jump} \n wait 22 \n {dash} \n {let_go}"));
        at(16.0, &format!("{jump} \n wait 22 \n {let_go}"));
        at(21.3, &format!("{jump} \n wait 22 \n {let_go} \n wait 1 \n {jump}"));
        at(41.0, &format!("{pound} \n wait 70 \n assert hero.hp 141"));
        assert!(entities(&mut arcade, "player")[0]["pos"][1].as_f64() < Some(2.0), "{mode} {jump}");
    }
}

#[test]
fn on_a_pad_one_button_reads_what_is_at_hand_and_else_dodges() {
    let mut arcade = game().level_text(&example("", "")).play("wait 5").unwrap();
    let start = hero_x(&mut arcade);
    arcade.run("pad east \n wait 30").unwrap();
    assert!(hero_x(&mut arcade) > start + 3.0);

    let mut arcade = new_game(game());
    walk_to(&mut arcade, "crystal", None);
    let start = hero_x(&mut arcade);
    arcade.run("pad east \n wait 30 \n assert screen \"dialogue\"").unwrap();
    assert_eq!(hero_x(&mut arcade), start);
}
