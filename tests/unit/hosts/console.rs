//! The Windows console's events, on a made-up clock.

use std::time::Duration;

use super::*;
use crate::input::{KeyMode, KeyScheme, Keyboard};
use KeyEventKind::{Press, Release};

/// The events of the D key with these modifiers, each at its time in milliseconds.
fn translate(modifiers: KeyModifiers, strokes: &[(KeyEventKind, u64)]) -> Vec<KeyEvent> {
    let (mut translator, start) = (Translator::default(), Instant::now());
    let translated = strokes.iter().filter_map(|&(kind, millis)| {
        let key = console::KeyEvent::new_with_kind(KeyCode::Char('D'), modifiers, kind);
        match translator.translate(Event::Key(key), start + Duration::from_millis(millis))? {
            InputEvent::Key(key) => Some(key),
            other => panic!("{other:?}"),
        }
    });
    translated.collect()
}

#[test]
fn a_held_key_is_a_press_then_repeats_then_a_release() {
    let expected = [KeyPhase::Press, KeyPhase::Repeat, KeyPhase::Release]
        .map(|phase| KeyEvent { phase, ..KeyEvent::typing('D') });
    assert_eq!(
        translate(KeyModifiers::SHIFT, &[(Press, 0), (Press, 500), (Release, 510)]),
        expected
    );
}

#[test]
fn a_key_held_in_a_terminal_that_sends_only_presses_is_held_by_its_repeats() {
    let times = [0, 500, 533, 566];
    let strokes = times.map(|millis| [(Press, millis), (Release, millis + 1)]).concat();
    let mut keyboard = Keyboard::new(KeyMode::Auto);
    for (pair, ticks) in translate(KeyModifiers::SHIFT, &strokes).chunks(2).zip([30, 2, 2, 1]) {
        pair.iter().for_each(|&event| _ = keyboard.read(event));
        (0..ticks).for_each(|_| keyboard.end_tick());
    }
    assert_eq!(keyboard.scheme(), KeyScheme::PressesOnly);
    assert!(keyboard.is_held(Key::Char('d')));
}

#[test]
fn alt_types_nothing_and_alt_gr_does() {
    assert_eq!(translate(KeyModifiers::ALT, &[(Press, 0)]), []);
    let alt_gr = KeyModifiers::ALT | KeyModifiers::CONTROL;
    assert_eq!(translate(alt_gr, &[(Press, 0)]), [KeyEvent::typing('D')]);
}

#[test]
fn a_sign_comes_up_as_it_went_down_though_shift_came_up_first() {
    let mut translator = Translator::default();
    let pressed = [('?', Press), ('/', Release), ('?', Press)].map(|(c, kind)| {
        let key = console::KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind);
        translator.translate(Event::Key(key), Instant::now())?.pressed_key()
    });
    assert_eq!(pressed, [Some(Key::Char('?')), None, Some(Key::Char('?'))]);
}
