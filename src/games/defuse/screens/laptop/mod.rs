//! The laptop's screen: it turns keys, clicks and a gamepad into the bomb's commands.

mod display;
pub mod history;
mod keypad;

use display::Layout;
use keypad::{Place, Soft};
use ratatui::layout::Rect;

use super::card::clock_change;
use crate::games::Context;
use crate::games::defuse::rules::{Bomb, Command, Digit, Event};
use crate::games::defuse::{MARK, VIEW};
use crate::gfx::Paint;
use crate::input::{Button, InputEvent, Key, MouseAction, MouseEvent, Wheel};
use crate::time::Ticks;
use crate::ui::Nav;

const PRESS_SHOWN: Ticks = Ticks(6);
const LEAST_COLUMNS: u16 = 42;

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Bomb(Command),
    SwitchView,
    /// Something changed on the laptop only.
    Attention,
}

#[derive(Default)]
pub struct Laptop {
    /// None until the arrows, the pad or the mouse are used.
    focus: Option<Place>,
    /// The next digit is ruled out, not typed.
    marking: bool,
    pressed: Option<Soft>,
    press_left: Ticks,
    notice: Option<(String, Paint)>,
    scrolled_back: usize,
}

impl Laptop {
    pub fn new(bomb: &Bomb) -> Self {
        let reward = clock_change(bomb.head_start, '+', "slower").join(", ");
        let notice = match bomb.elapsed().is_zero() {
            true if reward.is_empty() => None,
            true => Some(format!("Reward: {reward}")),
            false => Some("The bomb is as you left it".to_owned()),
        };
        Self { notice: notice.map(|text| (text, Paint::Lime)), ..Self::default() }
    }

    /// How wide a screen this bomb needs.
    pub fn columns(bomb: &Bomb) -> u16 {
        (history::width(bomb.profile.digits) + 2).max(LEAST_COLUMNS)
    }

    pub fn read(
        &mut self,
        event: &InputEvent,
        screen: Rect,
        bomb: &Bomb,
        ctx: &Context,
    ) -> Option<Request> {
        let layout = Layout::new(screen);
        let key = match (event, event.struck_key(), Nav::of(event)) {
            _ if ctx.input.presses(event, VIEW) => Soft::View,
            _ if ctx.input.presses(event, MARK) => Soft::Mark,
            (InputEvent::Mouse(mouse), ..) => return self.point(*mouse, &layout, bomb),
            (InputEvent::Key(stroke), Some(Key::Char(c)), _) => {
                // Layouts such as the French one type their digits with Shift.
                Soft::Digit(stroke.text.unwrap_or(c).try_into().or(Digit::try_from(c)).ok()?)
            }
            (_, Some(Key::Backspace), _) | (_, _, Some(Nav::Back)) => Soft::Erase,
            (_, Some(Key::Delete), _) => Soft::Clear,
            (_, Some(key @ (Key::PageUp | Key::PageDown)), _) => {
                return self.scroll(key == Key::PageUp, usize::MAX, &layout, bomb);
            }
            (_, Some(Key::Enter), Some(_)) => Soft::Enter,
            (_, Some(Key::Space), _) => self.focus?.key(),
            (_, _, Some(nav)) => match (self.focus, nav) {
                (Some(place), Nav::Choose) => place.key(),
                (focus, _) => {
                    self.focus = Some(focus.map_or_else(Place::default, |place| place.moved(nav)));
                    return Some(Request::Attention);
                }
            },
            _ => return None,
        };
        Some(self.press(key))
    }

    fn point(&mut self, mouse: MouseEvent, layout: &Layout, bomb: &Bomb) -> Option<Request> {
        if let MouseAction::Wheel(wheel) = mouse.action {
            return self.scroll(wheel == Wheel::Up, 1, layout, bomb);
        }
        self.focus = layout.keypad.place_at(mouse.at);
        match (mouse.action, self.focus?.key()) {
            (MouseAction::Down(Button::Left), key) => Some(self.press(key)),
            (MouseAction::Down(Button::Right), key @ Soft::Digit(_)) => {
                self.marking = true;
                Some(self.press(key))
            }
            _ => None,
        }
    }

    fn scroll(
        &mut self,
        back: bool,
        lines: usize,
        layout: &Layout,
        bomb: &Bomb,
    ) -> Option<Request> {
        let hidden = history::overflow(bomb, layout.history.height);
        self.scrolled_back = match back {
            true => self.scrolled_back.saturating_add(lines).min(hidden),
            false => self.scrolled_back.saturating_sub(lines),
        };
        (hidden > 0).then_some(Request::Attention)
    }

    fn press(&mut self, key: Soft) -> Request {
        (self.pressed, self.press_left) = (Some(key), PRESS_SHOWN);
        let marking = std::mem::take(&mut self.marking);
        self.notice = None;
        Request::Bomb(match key {
            Soft::Digit(digit) if marking => Command::RuleOut(digit),
            Soft::Digit(digit) => Command::Type(digit),
            Soft::Erase => Command::Erase,
            Soft::Clear => Command::Clear,
            Soft::Enter => Command::Submit,
            Soft::View => return Request::SwitchView,
            Soft::Mark => {
                self.marking = !marking;
                return Request::Attention;
            }
        })
    }

    /// Puts what just happened into words.
    pub fn report(&mut self, event: Event, bomb: &Bomb) {
        let (digits, typed) = (bomb.profile.digits, bomb.entry().len());
        self.notice = Some(match event {
            Event::TooShort => {
                (format!("Too short: {typed} of {digits} digits typed"), Paint::Gold)
            }
            Event::Full => (format!("All {digits} digits are in: press Enter"), Paint::Gold),
            Event::OutOfRange => (format!("Only {} can occur", bomb.profile.range()), Paint::Gold),
            Event::Wrong(feedback) => {
                self.scrolled_back = 0;
                (
                    format!("{} in place, {} misplaced", feedback.exact, feedback.misplaced),
                    Paint::Mist,
                )
            }
            Event::Punished(cost) => {
                let (answer, paint) = self.notice.take().unwrap_or_default();
                (format!("{answer}. {}", clock_change(cost, '-', "faster").join(", ")), paint)
            }
            _ => return,
        });
    }

    pub fn tick(&mut self) {
        if self.press_left.count_down() {
            self.pressed = None;
        }
    }

    /// Where the operator's finger is, while a key is down.
    pub fn finger(&self) -> Option<i32> {
        self.pressed
            .map(|key| if let Soft::Digit(digit) = key { digit.index() as i32 / 2 } else { 6 })
    }
}
