//! Losing a sound system and finding it again, with made-up ones.

use std::cell::RefCell;
use std::sync::mpsc;

use super::*;
use crate::audio::Tune;

/// Fails at once, or hears the music and ends the run.
struct Fake {
    works: bool,
}

impl Connection for Fake {
    fn play(&mut self, mixer: &mut Mixer, inbox: &Receiver<Sound>) -> io::Result<()> {
        inbox.try_iter().for_each(|sound| mixer.play(&sound));
        assert!(mixer.next_samples(4800).any(|sample| sample != 0), "the music goes on");
        if self.works { Ok(()) } else { Err(io::Error::other("unplugged")) }
    }
}

/// Each try, to any route, gets the next of `answers`; `None` is a route that won't open.
/// Gives the route of each try, and the status at that moment.
fn tries(answers: &[Option<bool>]) -> Vec<String> {
    let ((sounds, inbox), status) = (mpsc::channel(), SharedStatus::default());
    sounds.send(Sound::Music { bank: "arcade", tune: Tune::new("arcade") }).unwrap();
    let log = RefCell::new(Vec::new());
    let open = |name: &str| {
        let works = answers[log.borrow().len()];
        log.borrow_mut().push(format!("{name} after {}", status.get()));
        Ok(Box::new(Fake { works: works.ok_or(io::Error::other("absent"))? }) as _)
    };
    serve(&[("one", &|| open("one")), ("two", &|| open("two"))], &inbox, &status);
    log.take()
}

#[test]
fn each_route_is_tried_in_turn_until_one_appears_and_silence_says_why() {
    assert_eq!(
        tries(&[None, None, Some(true)]),
        ["one after starting", "two after starting", "one after none (one: absent; two: absent)"]
    );
}

#[test]
fn a_route_that_is_lost_is_waited_for_before_the_next_is_taken() {
    assert_eq!(
        tries(&[Some(false), None, Some(true)]),
        ["one after starting", "one after none (one: unplugged)", "one after none (one: absent)"]
    );
}
