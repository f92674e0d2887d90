//! A way to every screen by real input, for those that chance alone would hardly find.

use glyphcade::testing::{Arcade, Setup};

use crate::common::{click, entities, example_level, winning_script, winning_steps};

pub struct Route {
    /// As `game/screen`; the arcade's own screens have no game.
    pub to: &'static str,
    pub setup: Setup,
    /// Script steps between `;` or on lines, and `choose LABEL` and `visit PERSON` or `ROOM`.
    steps: String,
}

impl Route {
    pub fn follow(&self, arcade: &mut Arcade) {
        for step in self.steps.split([';', '\n']).map(str::trim) {
            match step.split_once(' ') {
                Some(("choose", label)) => click(arcade, label),
                Some(("visit", name)) => visit(arcade, name),
                _ => drop(arcade.run(step).unwrap_or_else(|error| panic!("{}: {error}", self.to))),
            }
        }
    }
}

/// Walks along a level street of Semoga, and speaks to someone or enters a room there.
fn visit(arcade: &mut Arcade, name: &str) {
    let x_of = |entity: &serde_json::Value| entity["pos"][0].as_f64().unwrap();
    let near = [entities(arcade, "npc"), entities(arcade, "door")].concat();
    let goal = x_of(near.iter().find(|it| it["name"] == name || it["to"] == name).unwrap());
    let gap = |arcade: &mut Arcade| goal - x_of(&entities(arcade, "player")[0]);
    let key = if gap(arcade) > 0.0 { "right" } else { "left" };
    arcade.run(format!("down {key}")).unwrap();
    (0..600).find(|_| arcade.run("wait 2").is_ok() && gap(arcade).abs() < 0.8).unwrap();
    arcade.run(format!("up {key} \n wait 20 \n press enter \n wait 5")).unwrap();
}

pub fn all() -> Vec<Route> {
    let routes = [arcade(), slimes(), david(), defuse(), royale(), semoga()].concat();
    routes.into_iter().map(|(to, setup, steps)| Route { to, setup, steps }).collect()
}

type Routes = Vec<(&'static str, Setup, String)>;

fn saved(game: &str) -> Setup {
    Setup::game(game).saves("tests/saves/v1")
}

const WATCH_THE_WIN: &str = "press esc; until paused; choose Launcher; press s; until scores; \
                             choose Each level; press enter; until replay.status == playing";

fn arcade() -> Routes {
    let playing = || Setup::game("slimes").level(1);
    vec![
        ("/launcher", Setup::new(), "".into()),
        ("/scores", Setup::new().saves("tests/saves/v1"), "press s; wait 1".into()),
        ("/settings", Setup::new(), "press o; wait 1".into()),
        ("/workshop", Setup::new(), "press e; press enter; wait 1".into()),
        ("/help", playing(), "press ?; wait 1".into()),
        ("/paused", playing(), "press esc; wait 1".into()),
        ("/watch", Setup::new(), r#"message arcade "Watch"; wait 1"#.into()),
        ("/daily", Setup::new().saves("tests/saves/v3"), "press d; wait 1".into()),
        ("/achievements", Setup::new().saves("tests/saves/v3"), "press a; wait 1".into()),
        ("/replay", playing(), winning_steps("slimes", 1) + WATCH_THE_WIN),
        (
            "/made_levels",
            Setup::game("slimes").saves("tests/saves/v3"),
            "choose Made levels".into(),
        ),
        ("/too_small", playing(), "resize 20x5; wait 1".into()),
    ]
}

fn slimes() -> Routes {
    let level = |number| saved("slimes").level(number);
    let duds = "until aiming; mouse down 15 14; mouse up 13 14; until flying;".repeat(5);
    // The sample save has won the first three.
    let rest: String = (4..=9).map(|level| winning_steps("slimes", level)).collect();
    vec![
        ("slimes/title", saved("slimes"), "".into()),
        ("slimes/intro", level(1), "".into()),
        ("slimes/aiming", level(1), "until aiming".into()),
        ("slimes/flying", level(1), "until aiming; press enter; until flying".into()),
        ("slimes/won", level(1), winning_steps("slimes", 1)),
        ("slimes/lost", level(1), duds + "until lost"),
        ("slimes/finished", level(4), rest + "until finished"),
    ]
}

fn david() -> Routes {
    let level = |number| saved("david").level(number);
    let whirl = "until loaded;".to_owned() + &"press left; wait 4; press right; wait 4;".repeat(6);
    let misses = format!("{whirl} press space; wait 2;").repeat(4);
    // The sample save has reached the ninth.
    let page = [9, 10, 12].map(|level| winning_steps("david", level));
    vec![
        ("david/splash", saved("david"), "".into()),
        ("david/map", saved("david"), "until map".into()),
        ("david/options", saved("david"), "until map; press o; wait 1".into()),
        ("david/cutscene", saved("david"), "until map; press s; wait 1".into()),
        ("david/start", level(2), "".into()),
        ("david/empty_sling", level(2), "until empty_sling".into()),
        ("david/loaded", level(2), "until loaded".into()),
        ("david/spinning", level(2), whirl),
        ("david/out_of_rocks", level(2), format!("{misses} until out_of_rocks")),
        ("david/lose_level", level(2), misses + "until lose_level"),
        ("david/end_level", level(1), winning_steps("david", 1)),
        ("david/new_page", level(9), page.join("until map; press enter;") + "until new_page"),
    ]
}

fn defuse() -> Routes {
    let quick = || Setup::game("defuse").level(1);
    let win = winning_steps("defuse", 1);
    let (to_the_last_key, _) = win.split_once("until results").unwrap();
    vec![
        ("defuse/menu", saved("defuse"), "".into()),
        ("defuse/creator", saved("defuse"), "choose New Character".into()),
        ("defuse/career", saved("defuse"), "choose Continue Career".into()),
        ("defuse/settings", saved("defuse"), "choose Settings".into()),
        ("defuse/wall", saved("defuse"), "choose Wall".into()),
        ("defuse/briefing", Setup::game("defuse").daily("2027-01-04"), "".into()),
        ("defuse/intro", quick(), "".into()),
        ("defuse/guessing", quick(), "until guessing".into()),
        ("defuse/exploding", quick().option("timer", 1), "until exploding".into()),
        ("defuse/defused", quick(), to_the_last_key.into()),
        ("defuse/results", quick(), win),
    ]
}

fn royale() -> Routes {
    let script = winning_script("royale", 1);
    let seed = script.lines().find_map(|line| line.strip_prefix("seed ")).unwrap();
    let first = || Setup::game("royale").level(1).seed(seed.parse().unwrap());
    let circuit = || Setup::game("royale").option("mode", "circuit");
    vec![
        ("royale/menu", saved("royale"), "".into()),
        ("royale/class_select", Setup::game("royale"), "press enter; wait 1".into()),
        (
            "royale/cutscene",
            Setup::game("royale"),
            "press enter; wait 1; press enter; wait 1".into(),
        ),
        ("royale/playing", first(), "".into()),
        ("royale/won", first(), winning_steps("royale", 1)),
        ("royale/lost", first(), "set time_left 1; until lost".into()),
        ("royale/circuit", circuit(), "wait 1".into()),
        (
            "royale/perks",
            circuit(),
            "press enter; wait 1; set time_left 1; until lost; press enter; wait 1".into(),
        ),
        ("royale/briefing", Setup::game("royale").daily("2027-01-04"), "wait 1".into()),
    ]
}

fn semoga() -> Routes {
    // The third slot is at home, with the medicine.
    let home = |then: &str| format!("choose Load Game; wait 2; choose Slot 3; wait 2; {then}");
    let duel = Setup::game("semoga").level_text(&example_level("semoga"));
    vec![
        ("semoga/title", saved("semoga"), "".into()),
        ("semoga/story", Setup::game("semoga"), "press enter; until story".into()),
        ("semoga/playing", saved("semoga"), home("")),
        ("semoga/character", saved("semoga"), home("press b; wait 1")),
        ("semoga/world_map", saved("semoga"), home("press m; wait 1")),
        ("semoga/dialogue", saved("semoga"), home("visit home; visit ibu")),
        ("semoga/shop", saved("semoga"), home("visit warung; visit warung; press esc; until shop")),
        ("semoga/ending", saved("semoga"), home("visit home; visit ibu; press esc; until ending")),
        ("semoga/briefing", Setup::game("semoga").option("mode", "rush"), "".into()),
        (
            "semoga/results",
            Setup::game("semoga").option("mode", "duel"),
            "press enter; until results; wait 40".into(),
        ),
        ("semoga/dead", duel, "down right; wait 200; up right; until dead".into()),
    ]
}
