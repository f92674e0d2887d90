//! The test player, who has only keys and a mouse.

use crate::games::royale::screens::ScreenId;
use crate::games::royale::{MAPS, solver};
use crate::input::KeyMode;
use crate::script::{Level, Setup};
use crate::testing;

/// The script of the match, if it was won.
fn attempt(map: u32, keys: KeyMode, class: &str, seed: u64) -> Option<String> {
    let class = Setup::Option { key: "class".to_owned(), value: class.to_owned() };
    let header =
        [Setup::Game("royale".into()), Setup::Level(Level::Number(map)), Setup::Keys(keys), class];
    let played = solver::play(&header, seed).unwrap();
    (played.game().screen_id() == ScreenId::Won).then(|| played.script())
}

#[test]
fn it_wins_every_map_on_either_keyboard_and_a_real_cabinet_agrees() {
    for (map, class) in (1..=MAPS).zip(["gunner", "support", "tank"]) {
        for keys in [KeyMode::Release, KeyMode::Press] {
            let script = (0..12).find_map(|seed| attempt(map, keys, class, seed)).unwrap();
            let state = testing::Setup::new().play(&script).unwrap().state();
            assert_eq!((&state["screen"], &state["cheat"]), (&"won".into(), &false.into()));
        }
    }
}

#[test]
#[ignore = "360 matches; see docs/games/royale.md"]
fn how_often_the_test_player_wins() {
    for keys in [KeyMode::Release, KeyMode::Press] {
        for class in ["gunner", "support", "tank"] {
            let wins = |map| (0..20).filter_map(|seed| attempt(map, keys, class, seed)).count();
            let wins: Vec<_> = (1..=MAPS).map(wins).collect();
            println!("{class} with keys {keys}: {wins:?} of 20 on each map");
            assert!(wins.iter().all(|&wins| wins > 0));
        }
    }
}
