//! What watchers see and don't, with real cabinets and no sockets, so that time costs nothing.

use std::sync::Arc;

use ratatui::layout::Size;

use crate::arcade::Cabinet;
use crate::data::Date;
use crate::games::{CARTRIDGES, DailyHistory, DailyResult, ServerNews};
use crate::hosts::ssh::watching::{Audience, Directory};
use crate::input::{InputEvent, Key, KeyEvent, KeyPhase};
use crate::script::{LevelChoice, Player, PlayerId, Seat, Start, WhichDaily};
use crate::store::{Contents, Document};

const PLAYER: usize = 0;
const WATCHER: usize = 1;

struct Hall {
    directory: Arc<Directory>,
    people: Vec<(Cabinet, Audience)>,
}

impl Hall {
    /// The player has turned watching on, and the watcher has come to watch.
    fn of(player: Start, watcher: Start) -> Self {
        let directory = Arc::<Directory>::default();
        let people = [("ada", player), ("bob", watcher)].map(|(name, start)| {
            let player =
                Player { id: PlayerId(name.into()), name: name.into(), seat: Seat::Member };
            let cabinet = Cabinet::new(&Start { player, ..start }).unwrap();
            (cabinet, Audience::new(directory.clone(), name.into()))
        });
        let mut hall = Self { directory, people: people.into() };
        hall.people[WATCHER].0.send(ServerNews::Watch);
        hall.press(PLAYER, Key::Ctrl('o'));
        hall
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            for (cabinet, audience) in &mut self.people {
                audience.news().into_iter().for_each(|news| cabinet.send(news));
                let sounds = cabinet.tick().sounds;
                audience.follow(cabinet, &sounds, true);
                audience.note_frame();
                audience.serve(cabinet);
            }
            self.directory.update();
        }
    }

    fn press(&mut self, who: usize, key: Key) {
        for phase in [KeyPhase::Press, KeyPhase::Release] {
            self.people[who].0.send(InputEvent::Key(KeyEvent::new(key, phase)));
        }
        self.wait(4);
    }

    fn text(&mut self, who: usize) -> String {
        self.people[who].0.draw().text()
    }
}

fn level(game: &str) -> Start {
    Start { game: Some(game.into()), level: Some(LevelChoice::Number(1)), ..Start::scripted() }
}

fn sized(width: u16, height: u16) -> Start {
    Start { size: Size::new(width, height), ..Start::scripted() }
}

#[test]
fn every_game_is_shown_at_the_watchers_size_and_goes_as_it_would_unwatched() {
    for game in CARTRIDGES {
        let mut hall = Hall::of(level(game.id), sized(190, 50));
        let mut alone = Hall::of(level(game.id), sized(0, 0));
        alone.press(PLAYER, Key::Ctrl('o'));
        [Key::Space, Key::Char('d'), Key::Enter]
            .into_iter()
            .for_each(|key| hall.press(WATCHER, key));
        alone.wait(8);
        for hall in [&mut hall, &mut alone] {
            hall.press(PLAYER, Key::Enter);
        }
        let [seen, played] = [WATCHER, PLAYER].map(|who| hall.text(who));
        assert!(seen.contains("LIVE ada") && !seen.contains("is in a menu"), "{seen}");
        assert!(seen.lines().take(48).any(|row| !row.trim().is_empty()), "{seen}");
        assert!(played.contains("1 watching"), "{played}");
        assert_eq!(hall.people[PLAYER].0.checksum(), alone.people[PLAYER].0.checksum());
    }
}

#[test]
fn the_fighter_in_a_solo_match_bears_the_players_name() {
    let seen = Hall::of(level("royale"), sized(80, 24)).text(WATCHER);
    assert!(seen.contains("▼ ada ▼") && !seen.contains("You"), "{seen}");
}

#[test]
fn no_screen_of_the_arcade_and_no_text_field_is_shown() {
    let mut hall = Hall::of(level("royale"), sized(80, 24));
    hall.press(PLAYER, Key::Esc);
    let seen = hall.text(WATCHER);
    assert!(seen.contains("ada is in a menu") && !seen.contains("Resume"), "{seen}");

    let mut hall = Hall::of(Start { level: None, ..level("defuse") }, sized(80, 24));
    for _ in 0..2 {
        assert!(hall.text(WATCHER).contains("ada is in a menu"));
        hall.press(PLAYER, Key::Enter);
    }
    assert!(!hall.text(WATCHER).contains("Name"));
}

#[test]
fn a_daily_is_shown_only_to_those_who_have_played_it() {
    let game = CARTRIDGES.iter().find(|game| game.daily.is_some()).unwrap().id;
    for has_played in [false, true] {
        let (mut watcher, mut history) = (sized(80, 24), DailyHistory::default());
        if has_played {
            history.finish(game, Date::default(), &DailyResult::default());
        }
        watcher.saves.insert(DailyHistory::NAME, Contents::of(history));
        let daily = Start { level: None, daily: Some(WhichDaily::Todays), ..level(game) };
        let mut hall = Hall::of(daily, watcher);
        hall.press(WATCHER, Key::Enter);
        assert_eq!(hall.people[WATCHER].0.watching().is_some(), has_played);
        assert_eq!(hall.text(WATCHER).contains("Play that daily yourself first"), !has_played);
    }
}

#[test]
fn the_launcher_counts_players_and_tells_of_feats_of_which_nobody_has_more_than_three() {
    let mut hall = Hall::of(level("royale"), sized(80, 24));
    let ada = Player { id: PlayerId("ada".into()), name: "ada".into(), seat: Seat::Member };
    for number in [1, 2, 3, 4, 4] {
        hall.directory.announce(&ada, "royale", format!("did feat {number}"));
    }
    hall.press(WATCHER, Key::Esc);
    let page = hall.text(WATCHER);
    assert_eq!([1, 2, 3, 4].map(|it| page.matches(&format!("feat {it}")).count()), [0, 1, 1, 1]);
    hall.press(WATCHER, Key::Esc);
    let launcher = hall.text(WATCHER);
    for words in ["●1", "Watch 1 live", "ada did feat 4 · Last One Standing"] {
        assert!(launcher.contains(words), "{words} in\n{launcher}");
    }
}
