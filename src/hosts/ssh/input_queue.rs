//! Lets a player's input through a little at a time, so that no burst of it makes one long tick.

use std::collections::VecDeque;

use crate::input::{InputEvent, Key, MouseAction, MouseEvent};

/// What may pass between two refills: 8 keys or clicks, or a long path of the mouse.
const ALLOWANCE: u32 = 8 * KEY_WEIGHT;
const KEY_WEIGHT: u32 = 16;
/// About two seconds' worth, which no hand can queue. Past it the oldest input is dropped.
const CAPACITY: u32 = 64 * ALLOWANCE;

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<InputEvent>,
    weight: u32,
    allowance: u32,
    /// Input has been dropped since the queue was last empty.
    has_overflowed: bool,
}

impl InputQueue {
    pub fn push(&mut self, event: InputEvent) {
        let is_quit = event.struck_key() == Some(Key::Ctrl('c'));
        let room = if is_quit && self.has_overflowed { 0 } else { CAPACITY };
        while self.weight > room && self.take_oldest().is_some() {
            self.has_overflowed = true;
        }
        self.weight += weight(&event);
        self.waiting.push_back(event);
    }

    /// The next event, while the allowance lasts.
    pub fn pop(&mut self) -> Option<InputEvent> {
        self.allowance = self.allowance.checked_sub(weight(self.waiting.front()?))?;
        self.has_overflowed &= self.waiting.len() > 1;
        self.take_oldest()
    }

    pub fn refill(&mut self) {
        self.allowance = ALLOWANCE;
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    fn take_oldest(&mut self) -> Option<InputEvent> {
        self.waiting.pop_front().inspect(|event| self.weight -= weight(event))
    }
}

fn weight(event: &InputEvent) -> u32 {
    match event {
        InputEvent::Mouse(MouseEvent { action: MouseAction::Move, .. }) => 1,
        _ => KEY_WEIGHT,
    }
}
