//! The close-up is drawn only when it changes.

use crate::term::FrameBuffer;

use crate::arcade::Cabinet;
use crate::gfx::{Look, finish};
use crate::input::{InputEvent, Key, KeyEvent, Phase};
use crate::script::{Level, Start};
use crate::time::Ticks;

#[test]
fn most_frames_are_spared_and_none_that_would_differ() {
    let (game, level) = (Some("defuse".to_owned()), Some(Level::Number(1)));
    let options = [("timer", "40"), ("attempts", "4")].map(|(k, v)| (k.to_owned(), v.to_owned()));
    let start = Start { game, level, options: options.into(), ..Start::scripted() };
    let mut cabinet = Cabinet::new(&start).unwrap();
    let mut keys =
        "123456\n654321\n".chars().map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) });
    let mut spared = Ticks::ZERO;
    while cabinet.screen() != "exploding" {
        let is_due = cabinet.screen() == "guessing" && cabinet.now().0.is_multiple_of(47);
        if is_due && let Some(key) = keys.next() {
            cabinet
                .send(InputEvent::Key(KeyEvent { text: None, ..KeyEvent::new(key, Phase::Press) }));
        }
        cabinet.tick();
        if !cabinet.needs_drawing() {
            let mut fresh = FrameBuffer::default();
            cabinet.compose(&mut fresh, Look::default());
            finish(&mut fresh, Look::default());
            assert!(fresh == *cabinet.draw(), "a stale frame at {:?}", cabinet.now());
            spared.count_up();
        }
        cabinet.draw();
    }
    assert!(spared > Ticks::seconds(12.0), "{spared:?} of {:?}", cabinet.now());
}
