//! Finds out whether a client's stderr is its terminal, where sound would be a screen of noise.
//!
//! The audio header's comment holds a question for a terminal. Only if that gets no answer, while
//! others on stdout do, has it gone elsewhere.

use std::time::{Duration, Instant};

use tokio::time::timeout;

use crate::audio::AuStream;
use crate::hosts::ssh::pipe::{Incoming, Pipe, PipeEvent};
use crate::input::Key;
use crate::term::{Decoded, Decoder, TerminalReply, Window, modes};

const ANSWER_PATIENCE: Duration = Duration::from_secs(4);
const PLAYER_PATIENCE: Duration = Duration::from_secs(30);
/// Wipes the header's first bytes off a screen.
const WIPE: &str = "\r\x1b[K";
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
const QUESTION: &str = "Your terminal doesn't say where sound would go.\r\n\
                        Did you redirect it, as with 2> >(aplay -q)? Press Y or N. ";

/// True if sound may follow it.
pub async fn send_header(pipe: &mut Pipe, window: &mut Window) -> bool {
    pipe.write_sound(AuStream::opening(&[WIPE, modes::FENCE].concat()), Instant::now());
    let mut talk =
        Exchange { pipe, window, decoder: Decoder::new(Instant::now()), is_on_screen: false };
    let is_cursor = |heard: &Decoded| matches!(heard, Decoded::Reply(TerminalReply::Cursor { .. }));
    // A client may write stdout ahead of stderr, but not a whole round trip ahead.
    let rounds = async {
        talk.ask(WHERE_IS_THE_CURSOR, is_cursor).await?;
        talk.ask(WHERE_IS_THE_CURSOR, is_cursor).await
    };
    let answers = timeout(ANSWER_PATIENCE, rounds).await.is_ok_and(|answer| answer.is_some());
    if answers || talk.is_on_screen {
        return !talk.is_on_screen;
    }
    let key = |heard: &Decoded| match heard {
        Decoded::Input(event) => event.pressed_key(),
        Decoded::Reply(_) => None,
    };
    let answer = timeout(PLAYER_PATIENCE, talk.ask(QUESTION, |heard| key(heard).is_some())).await;
    answer.ok().flatten().as_ref().and_then(key) == Some(Key::Char('y')) && !talk.is_on_screen
}

struct Exchange<'a> {
    pipe: &'a mut Pipe,
    window: &'a mut Window,
    decoder: Decoder,
    is_on_screen: bool,
}

impl Exchange<'_> {
    /// `None` if the client goes.
    async fn ask(&mut self, text: &str, is_answer: impl Fn(&Decoded) -> bool) -> Option<Decoded> {
        let mut text = Some(text);
        loop {
            if let Some(text) = text.take_if(|_| self.pipe.writing_since().is_none()) {
                self.pipe.write(text.into(), Instant::now());
            }
            match self.pipe.next(true).await {
                PipeEvent::Received(Incoming::Bytes(bytes)) => {
                    self.decoder.feed(&bytes, Instant::now());
                }
                PipeEvent::Received(Incoming::Resize(window)) => *self.window = window,
                PipeEvent::Written => {}
                PipeEvent::Closed => return None,
            }
            let heard: Vec<_> = std::iter::from_fn(|| self.decoder.pop()).collect();
            self.is_on_screen |= heard.contains(&Decoded::Reply(TerminalReply::Ready));
            if let Some(answer) = heard.into_iter().find(&is_answer) {
                return Some(answer);
            }
        }
    }
}
