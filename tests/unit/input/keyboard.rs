//! Which keys count as held, in each kind of terminal.

use super::*;

const D: Key = Key::Char('d');

fn strike_after(keyboard: &mut Keyboard, ticks: u32) -> KeyPhase {
    (0..ticks).for_each(|_| keyboard.end_tick());
    keyboard.read(KeyEvent::new(D, KeyPhase::Press)).phase
}

#[test]
fn repeats_hold_a_key_and_teach_the_delay() {
    let mut keyboard = Keyboard::new(KeyMode::Auto);
    let phases = [0, 18, 2, 2].map(|gap| strike_after(&mut keyboard, gap));
    assert_eq!(phases, [KeyPhase::Press, KeyPhase::Press, KeyPhase::Repeat, KeyPhase::Repeat]);
    assert!(keyboard.is_held(D));
    assert_eq!(keyboard.timing().delay, Ticks(18));
    (0..8).for_each(|_| keyboard.end_tick());
    assert!(!keyboard.is_held(D));
}

#[test]
fn quick_taps_stay_presses() {
    let mut keyboard = Keyboard::new(KeyMode::Press);
    assert_eq!([0, 0, 1, 8].map(|gap| strike_after(&mut keyboard, gap)), [KeyPhase::Press; 4]);
}

#[test]
fn releases_are_trusted_once_one_is_seen() {
    let mut keyboard = Keyboard::new(KeyMode::Auto);
    strike_after(&mut keyboard, 0);
    assert!(!keyboard.is_held(D));
    keyboard.read(KeyEvent::new(D, KeyPhase::Release));
    strike_after(&mut keyboard, 1);
    assert_eq!((keyboard.scheme(), keyboard.is_held(D)), (KeyScheme::Releases, true));
}

#[test]
fn the_first_release_keeps_a_key_that_was_just_struck_and_drops_a_stale_one() {
    for (age, held) in [(10, true), (100, false)] {
        let mut keyboard = Keyboard::new(KeyMode::Auto);
        strike_after(&mut keyboard, 0);
        (0..age).for_each(|_| keyboard.end_tick());
        keyboard.read(KeyEvent::new(Key::Space, KeyPhase::Release));
        assert_eq!(keyboard.is_held(D), held);
    }
}

fn wait(keyboard: &mut Keyboard, ticks: u32) {
    (0..ticks).for_each(|_| keyboard.end_tick());
}

fn press_only(key: Key, phase: KeyPhase) -> KeyEvent {
    KeyEvent { press_only: true, ..KeyEvent::new(key, phase) }
}

fn trusting() -> Keyboard {
    let mut keyboard = Keyboard::new(KeyMode::Auto);
    keyboard.read(KeyEvent::new(Key::Space, KeyPhase::Release));
    keyboard
}

#[test]
fn a_key_stays_held_at_any_usual_delay_and_rate_and_is_let_go_soon() {
    for delay in [150, 250, 420, 500, 660, 1130, 2000] {
        for interval in [20, 33, 40, 83, 100, 120, 180, 200] {
            if delay < 250 && interval > 100 {
                continue;
            }
            let mut keyboard = Keyboard::new(KeyMode::Auto);
            let repeats = (0..30).map(|count| (delay + count * interval) * 60 / 1000);
            let strokes: Vec<u32> = [0].into_iter().chain(repeats).collect();
            for tick in 0..=strokes[30] {
                if strokes.contains(&tick) {
                    strike_after(&mut keyboard, 0);
                }
                assert!(tick < strokes[4] || keyboard.is_held(D), "{delay}, {interval} at {tick}");
                keyboard.end_tick();
            }
            wait(&mut keyboard, interval * 60 / 1000 + 7);
            assert!(!keyboard.is_held(D), "{delay}, {interval}");
        }
    }
}

#[test]
fn uneven_and_late_repeats_go_on_being_repeats() {
    let mut keyboard = Keyboard::new(KeyMode::Auto);
    let phases = [0, 30, 5, 8, 2, 9, 5, 11, 1, 5].map(|gap| strike_after(&mut keyboard, gap));
    assert_eq!([&phases[2..7], &phases[8..]].concat(), [KeyPhase::Repeat; 7]);
}

#[test]
fn a_steady_finger_loses_no_tap_and_teaches_nothing() {
    let mut keyboard = Keyboard::new(KeyMode::Auto);
    let phases = [0, 30, 10, 10, 10, 10, 10].map(|gap| strike_after(&mut keyboard, gap));
    assert_eq!((phases, keyboard.timing()), ([KeyPhase::Press; 7], RepeatTiming::XTERM));
}

#[test]
fn releases_that_come_with_their_presses_are_as_presses_only() {
    for mut keyboard in [Keyboard::new(KeyMode::Auto), trusting()] {
        let phases = [0, 30, 2, 2].map(|gap| {
            let phase = strike_after(&mut keyboard, gap);
            keyboard.read(press_only(D, KeyPhase::Release));
            phase
        });
        assert_eq!(phases, [KeyPhase::Press, KeyPhase::Press, KeyPhase::Repeat, KeyPhase::Repeat]);
        assert_eq!((keyboard.scheme(), keyboard.is_held(D)), (KeyScheme::PressesOnly, true));
    }
}

#[test]
fn a_key_in_a_form_with_no_release_waits_for_none_and_drops_no_other() {
    let mut keyboard = trusting();
    keyboard.read(press_only(D, KeyPhase::Press));
    assert_eq!((keyboard.scheme(), keyboard.is_held(D)), (KeyScheme::PressesOnly, false));
    keyboard.read(KeyEvent::new(Key::Left, KeyPhase::Press));
    keyboard.read(press_only(D, KeyPhase::Press));
    wait(&mut keyboard, 100);
    assert!(keyboard.is_held(Key::Left) && !keyboard.is_held(D));
}
