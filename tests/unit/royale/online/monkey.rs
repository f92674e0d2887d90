//! Seeded random input and dropped links on the screens that only a server has, and that the
//! monkey in `tests/arcade` therefore can't reach.

use ratatui::layout::Size;
use serde_json::Value;

use super::party::Party;
use crate::games::rooms::Presence;
use crate::games::royale::online::lobby::ROOM_CRASHED;
use crate::input::{Button, CellPos, InputEvent, Key, KeyPhase, MouseAction, MouseEvent, Wheel};
use crate::sim::{Random, Stream};

const SCREENS: [&str; 5] = ["lobby", "room", "playing", "watching", "standings"];
const NAMES: [&str; 3] = ["ada", "ada", "Zoë 日本"];
const KEYS: &str =
    "enter enter enter space left right up down tab a d s e f q b k m r t 0 1 2 9 ? esc";
const SIZES: [(u16, u16); 7] =
    [(80, 24), (80, 22), (81, 23), (160, 48), (80, 70), (300, 22), (0, 0)];
const MOUSE: [MouseAction; 6] = [
    MouseAction::Move,
    MouseAction::Down(Button::Left),
    MouseAction::Up(Button::Left),
    MouseAction::Down(Button::Right),
    MouseAction::Up(Button::Right),
    MouseAction::Wheel(Wheel::Down),
];

struct Monkey(Random);

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.0.pick(choices).unwrap()
    }

    fn poke(&mut self, party: &mut Party, who: usize) {
        let key = self.pick(&KEYS.split(' ').collect::<Vec<_>>()).parse().unwrap();
        let at = CellPos::new(self.0.between(-4.0..90.0), self.0.between(-3.0..27.0));
        let mouse = MouseEvent { action: self.pick(&MOUSE), at };
        let cabinet = &mut party.people[who].cabinet;
        match self.0.whole(0..=99) {
            ..30 => party.press(who, &[key]),
            30..42 => party.key(who, key, self.pick(&[KeyPhase::Press, KeyPhase::Release])),
            42..70 => cabinet.send(InputEvent::Mouse(mouse)),
            70..75 => cabinet.send(InputEvent::Resize(self.pick(&SIZES).into())),
            75..77 => cabinet.send(InputEvent::Focus(self.0.chance(0.5))),
            77..82 => {
                party.report(who, self.pick(&[Presence::Away, Presence::Here, Presence::Here]))
            }
            _ => party.wait(self.0.between(0.0..0.8)),
        }
        party.tick();
        party.people[who].cabinet.draw();
        assert_numbers(&party.state(who, "entities"));
        // The lobby catches a room's panic, so that is all that shows of one.
        assert!(!party.apologies.contains(ROOM_CRASHED));
    }
}

/// The first of them is on `screen`.
fn party_at(screen: &str) -> Party {
    let mut party = match screen {
        "lobby" => Party::of(&NAMES),
        "room" => Party::in_a_room(&NAMES),
        _ => Party::playing(&NAMES),
    };
    party.until(0, screen);
    party
}

/// JSON has no NaN, so one shows as a null.
fn assert_numbers(entities: &Value) {
    for entity in entities.as_array().unwrap() {
        let mut numbers =
            ["pos", "vel", "cell"].into_iter().flat_map(|field| entity[field].as_array().unwrap());
        assert!(numbers.all(Value::is_number), "{entity}");
    }
}

/// Esc alone leads to the launcher, or to the pause menu that does.
fn assert_way_out(party: &mut Party, who: usize) {
    party.report(who, Presence::Here);
    party.people[who].cabinet.send(InputEvent::Resize(Size::new(80, 24)));
    for _ in 0..12 {
        party.wait(0.5);
        if matches!(party.screen(who), "launcher" | "paused") {
            return;
        }
        party.press(who, &[Key::Esc]);
    }
    panic!("Esc leads nowhere from\n{}", party.text(who));
}

fn unleash(seeds: std::ops::Range<u64>, steps: usize) {
    for seed in seeds {
        let mut monkey = Monkey(Random::new(seed, Stream::Rules));
        for screen in SCREENS {
            println!("{screen}, seed {seed}");
            let mut party = party_at(screen);
            for step in 0..steps {
                monkey.poke(&mut party, step % NAMES.len());
            }
            (0..NAMES.len()).for_each(|who| assert_way_out(&mut party, who));
        }
    }
}

#[test]
fn every_screen_has_a_way_out() {
    SCREENS.iter().for_each(|screen| assert_way_out(&mut party_at(screen), 0));
}

#[test]
fn quick() {
    unleash(0..2, 200);
}

#[test]
#[ignore = "takes minutes"]
fn long() {
    unleash(100..200, 300);
}
