//! Turns a script's gestures into the events that a terminal would send for them.

use super::{Event, Gesture, Step};
use crate::input::{
    CellPos, Device, InputEvent, Key, KeyEvent, KeyMode, KeyPhase, MouseAction, MouseEvent,
    RepeatTiming,
};

#[derive(Clone, Debug)]
pub struct ScriptedInput {
    sends_releases: bool,
    /// Pressed for one tick, and let go after it.
    tapped: Vec<Key>,
    /// With presses only: the key that repeats, and the ticks until it does.
    repeating: Option<(KeyEvent, f32)>,
    pointer: CellPos,
}

impl ScriptedInput {
    pub fn new(mode: KeyMode) -> Self {
        Self {
            sends_releases: mode != KeyMode::Press,
            tapped: Vec::new(),
            repeating: None,
            pointer: CellPos::default(),
        }
    }

    /// The events that a step stands for; none if it is neither a gesture nor an event.
    pub fn perform(&mut self, step: &Step) -> Vec<Event> {
        let events = match step {
            Step::Gesture(gesture) => {
                self.spell_out(gesture).into_iter().map(Event::Input).collect()
            }
            Step::Event(event) => vec![event.clone()],
            _ => Vec::new(),
        };
        // The wheel turns wherever the pointer was last.
        if let Some(Event::Input(InputEvent::Mouse(mouse))) = events.last() {
            self.pointer = mouse.at;
        }
        events
    }

    fn spell_out(&mut self, gesture: &Gesture) -> Vec<InputEvent> {
        let mouse = |action, at| InputEvent::Mouse(MouseEvent { action, at });
        match *gesture {
            Gesture::Press(stroke) => self.tap(stroke),
            Gesture::Type(ref text) => {
                text.chars().flat_map(|c| self.tap(KeyEvent::typing(c))).collect()
            }
            Gesture::Down(stroke) => {
                let events = self.strike(stroke);
                if !self.releases(stroke.key) {
                    self.repeating = Some((stroke, RepeatTiming::XTERM.delay.0 as f32));
                }
                events
            }
            Gesture::Up(key) => {
                self.repeating.take_if(|(stroke, _)| stroke.key == key);
                self.tapped.retain(|&tapped| tapped != key);
                self.releases(key).then(|| release(key)).into_iter().collect()
            }
            Gesture::Click(button, at) => {
                vec![mouse(MouseAction::Down(button), at), mouse(MouseAction::Up(button), at)]
            }
            Gesture::Wheel(wheel) => vec![mouse(MouseAction::Wheel(wheel), self.pointer)],
        }
    }

    /// What the keyboard sends by itself once a tick has passed.
    pub fn after_tick(&mut self) -> Vec<Event> {
        let mut events: Vec<_> = self.tapped.drain(..).map(release).collect();
        if let Some((stroke, due)) = &mut self.repeating {
            *due -= 1.0;
            if *due <= 0.0 {
                *due += RepeatTiming::XTERM.interval;
                events.push(InputEvent::Key(*stroke));
            }
        }
        events.into_iter().map(Event::Input).collect()
    }

    fn releases(&self, key: Key) -> bool {
        self.sends_releases || key.device() == Device::Pad
    }

    fn tap(&mut self, stroke: KeyEvent) -> Vec<InputEvent> {
        let events = self.strike(stroke);
        self.tapped.extend(self.releases(stroke.key).then_some(stroke.key));
        events
    }

    fn strike(&mut self, stroke: KeyEvent) -> Vec<InputEvent> {
        self.repeating.take_if(|_| stroke.key.device() == Device::Keyboard);
        let still_down = self.tapped.extract_if(.., |key| *key == stroke.key);
        still_down.map(release).chain([InputEvent::Key(stroke)]).collect()
    }
}

fn release(key: Key) -> InputEvent {
    InputEvent::Key(KeyEvent::new(key, KeyPhase::Release))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_presses_only_the_last_key_repeats_as_in_xterm() {
        let mut hands = ScriptedInput::new(KeyMode::Press);
        hands.perform(&Step::down(Key::Char('d')));
        let repeats: Vec<_> = (1..=50).filter(|_| !hands.after_tick().is_empty()).collect();
        assert_eq!(repeats, [40, 43, 45, 48, 50]);
        hands.perform(&Step::press(Key::Space));
        assert!((0..100).all(|_| hands.after_tick().is_empty()));
    }
}
