//! What the player can make out, in every graphics mode, colour depth and window.

use glyphcade::testing::{ColorMode, Graphics};
use ratatui::style::Color;

use super::*;

const MODES: [Graphics; 4] = [Graphics::Half, Graphics::Octant, Graphics::Braille, Graphics::Ascii];

/// How many columns ten tiles take.
fn span_of_ten_tiles(setup: Setup, steps: &str) -> f64 {
    let setup = setup.level_text(&map(&[&format!("{:>40}{:>10}{:>50}", "@", "U", "S")]));
    let mut arcade = setup.play(steps).unwrap();
    pair(&all(&mut arcade, "upgrade")[0]["cell"]).0 - pair(&player(&mut arcade)["cell"]).0
}

#[test]
fn fine_glyphs_show_twice_as_far_each_way_unless_the_close_view_is_on() {
    let spans = MODES.map(|graphics| span_of_ten_tiles(royale().graphics(graphics), "wait 1"));
    assert_eq!(spans, [40.0, 20.0, 20.0, 40.0]);
    let close = "save settings (version: 1, data: (close_view: true))\nwait 1";
    assert_eq!(span_of_ten_tiles(royale().graphics(Graphics::Octant), close), 40.0);
}

#[test]
fn the_mouse_aims_at_what_it_is_over_in_every_mode_and_window() {
    for (graphics, (columns, rows)) in
        MODES.into_iter().zip([(190, 50), (80, 24), (120, 40), (80, 24)])
    {
        let setup = range(&["              U", "             ===", "", "        @"]);
        let mut arcade = setup.graphics(graphics).size(columns, rows).play("wait 1").unwrap();
        // The camera leads toward the mouse, which has to follow.
        for _ in 0..3 {
            let (column, row) = pair(&all(&mut arcade, "upgrade")[0]["cell"]);
            arcade.run(format!("mouse move {column} {row}\nwait 60")).unwrap();
        }
        let (x, y) = pair(&player(&mut arcade)["aim"]);
        assert!((y.atan2(x) - 2.85_f64.atan2(6.0)).abs() < 0.05, "{graphics}: {x} {y}");
    }
}

#[test]
fn the_graphics_mode_changes_no_match() {
    let keys = "down d\ndown e\nwait 3s\npress space\nup d\ndown a\nwait 5s";
    let ends = MODES.map(|graphics| {
        let mut state = royale().level(1).graphics(graphics).play(keys).unwrap().state();
        state["entities"].as_array_mut().unwrap().iter_mut().for_each(|e| drop(e["cell"].take()));
        state
    });
    assert!(ends.iter().all(|end| *end == ends[0]));
}

#[test]
fn a_mark_that_needs_no_colour_stands_over_the_player() {
    for (level, color) in [1, 2, 3, 1].into_iter().zip([
        ColorMode::Truecolor,
        ColorMode::Indexed,
        ColorMode::Basic,
        ColorMode::Mono,
    ]) {
        for graphics in MODES {
            let setup =
                royale().level(level).option("class", "tank").graphics(graphics).color(color);
            let mut arcade =
                setup.play("until player.parachuting == false\npress f\nwait 1s").unwrap();
            let (column, row) = pair(&player(&mut arcade)["cell"]);
            let above =
                arcade.frame().part((column as u16).saturating_sub(5), row as u16 - 6, 11, 6);
            let mark = if graphics == Graphics::Ascii { "v" } else { "▼" };
            assert!(above.contains(mark), "{level} {graphics} {color}:\n{above}");
        }
    }
}

#[test]
fn a_volley_counts_up_in_one_number() {
    let setup = royale().level_text(&map(&["@U S"])).option("class", "support");
    let mut arcade = setup.play("down d\nwait 8\nup d\nwait 2\npress e\nwait 12").unwrap();
    let dealt = 100 - all(&mut arcade, "bot")[0]["health"].as_u64().unwrap();
    let picture = arcade.frame().part(0, 3, 60, 20);
    assert!(
        dealt > 14 && picture.contains(&dealt.to_string()) && !picture.contains("7"),
        "{picture}"
    );
}

#[test]
fn a_small_window_shows_every_enemy_that_a_large_one_does() {
    for (size, area) in [((80, 24), (60, 19, 20, 4)), ((120, 40), (42, 31, 44, 8))] {
        let mut arcade = range(&["@"]).size(size.0, size.1).play("wait 1").unwrap();
        let sign = match all(&mut arcade, "bot")[0]["character"].as_str().unwrap() {
            "rusher" => "R",
            "sniper" => "S",
            "scavenger" => "V",
            _ => "B",
        };
        let minimap = arcade.frame().part(area.0, area.1, area.2, area.3);
        assert!(minimap.contains("▼") && minimap.contains(sign), "{minimap}");
    }
}

#[test]
fn someone_in_the_reeds_shows_in_no_window() {
    for (columns, rows) in [(80, 24), (190, 50)] {
        let setup = royale().size(columns, rows).level_text(&map(&["@    ;;S;;"]));
        let mut arcade = setup.play("wait 1").unwrap();
        let name = all(&mut arcade, "bot")[0]["name"].as_str().unwrap().to_owned();
        // Between the lines of news above and a large window's dashboard below.
        let height = (rows - 15).max(15);
        let is_named =
            |arcade: &mut Arcade| arcade.frame().part(0, 3, columns, height).contains(&name);
        assert!(is_named(&mut arcade), "a spawn is no reed");
        while (7.0..8.0).contains(&pair(&all(&mut arcade, "bot")[0]["pos"]).0) {
            arcade.run("wait 1").unwrap();
        }
        assert!(!is_named(&mut arcade));
    }
}

#[test]
fn a_large_window_shows_four_times_the_world_in_octants() {
    let large = |graphics| span_of_ten_tiles(royale().size(190, 50).graphics(graphics), "wait 1");
    assert_eq!([Graphics::Half, Graphics::Octant].map(large), [40.0, 20.0]);
}

#[test]
fn molten_metal_is_solid_and_warm_in_line_art() {
    let warm_dots = |pool: &str| -> u32 {
        let setup = range(&[&format!("   @   {pool}")]).graphics(Graphics::Braille);
        let frame = setup.play("wait 1").unwrap().frame();
        let is_warm = |color| matches!(color, Color::Rgb(red, _, blue) if red / 2 > blue);
        let cells = frame.buffer().content().iter().filter(|cell| is_warm(cell.fg));
        let braille =
            cells.flat_map(|cell| cell.symbol().chars()).filter(|it| ('⠀'..='⣿').contains(it));
        braille.map(|dots| (dots as u8).count_ones()).sum()
    };
    let (pool, none) = (warm_dots("!!!"), warm_dots(""));
    // It has 36 dots, of which an outline would light about half.
    assert!(pool >= none + 30, "{pool} against {none}");
}
