//! The buttons under a result: retry, next, and the level list.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};

use super::keys::{KeyOutcome, NextStep, OfferedKeys};
use crate::games::{Context, DrawContext};
use crate::input::{InputEvent, MouseAction, MouseEvent};
use crate::time::Ticks;
use crate::ui::{Nav, PushButton, Surface, Turn};

const CHOICES: [NextStep; 3] = [NextStep::Retry, NextStep::Next, NextStep::List];
const BUTTON_WIDTH: u16 = 16;
/// A key or click that was meant for the sling doesn't dismiss the result that has just come up.
const UNSKIPPABLE: Ticks = Ticks::seconds(0.4);

/// A result goes on by itself until the player reaches for a button.
#[derive(Default)]
pub struct ResultMenu {
    focus: Option<NextStep>,
}

impl ResultMenu {
    pub fn is_held(&self) -> bool {
        self.focus.is_some()
    }

    /// The line of keys under a result.
    pub fn keys(&self, can_go_by_itself: bool) -> [(&'static str, &'static str); 3] {
        let moves = if can_go_by_itself && !self.is_held() { "Stay and choose" } else { "Move" };
        [("←→", moves), ("Enter", "Go on"), ("?", "Help")]
    }

    /// The buttons are in `row`, and the result is `age` old. `nav` is what the event means in a menu.
    pub fn input(
        &mut self,
        (event, nav): (&InputEvent, Option<Nav>),
        (row, age): (Rect, Ticks),
        offer: OfferedKeys,
        ctx: &mut Context,
    ) -> KeyOutcome {
        let focus = self.focus.unwrap_or(offer.usual);
        let open: Vec<_> = CHOICES.into_iter().filter(|&choice| is_open(choice, offer)).collect();
        let keys = [offer.keys.retry, offer.keys.next, offer.keys.list];
        let buttons = || CHOICES.into_iter().zip(places(row));
        let pressed = CHOICES.into_iter().zip(keys).find(|&(_, key)| ctx.input.presses(event, key));
        let clicked = buttons().find(|&(_, place)| event.clicks(place));
        let chosen = (pressed.map(|(choice, _)| choice))
            .or(clicked.map(|(choice, _)| choice))
            .or((nav == Some(Nav::Choose)).then_some(focus));
        let is_meant = age > UNSKIPPABLE || pressed.is_some_and(|(key, _)| key == NextStep::Retry);
        let moved = match (nav, event) {
            _ if !is_meant => return KeyOutcome::Taken,
            (Some(Nav::Left), _) => Some(Turn::Back.among(&open, focus)),
            (Some(Nav::Right), _) => Some(Turn::Forward.among(&open, focus)),
            (_, InputEvent::Mouse(MouseEvent { action: MouseAction::Move, at })) => buttons()
                .find(|&(choice, place)| {
                    open.contains(&choice) && at.is_in(place.outer(Margin::new(1, 1)))
                })
                .map(|(choice, _)| choice),
            _ => None,
        };
        match (chosen, moved) {
            (Some(choice), _) if open.contains(&choice) => {
                ctx.sounds.play("choose");
                return KeyOutcome::Chosen(choice);
            }
            (Some(_), _) => ctx.sounds.play("denied"),
            (None, Some(choice)) if self.focus.replace(choice) != moved => ctx.sounds.play("move"),
            (None, Some(_)) => {}
            (None, None) => return KeyOutcome::Ignored,
        }
        KeyOutcome::Taken
    }

    pub fn draw(&self, surface: &mut Surface, row: Rect, offer: OfferedKeys, ctx: DrawContext) {
        let keys = offer.keys;
        let faces = [(keys.retry, "Retry"), (keys.next, "Next"), (keys.list, offer.list)];
        for ((choice, place), (key, label)) in CHOICES.into_iter().zip(places(row)).zip(faces) {
            let button = PushButton::new(ctx.key(key), label).filling(place);
            let is_focused = choice == self.focus.unwrap_or(offer.usual);
            button.enabled(is_open(choice, offer)).focused(is_focused).draw(surface);
        }
    }
}

fn is_open(choice: NextStep, offer: OfferedKeys) -> bool {
    choice != NextStep::Next || offer.has_next
}

fn places(row: Rect) -> [Rect; 3] {
    Layout::horizontal([Constraint::Length(BUTTON_WIDTH); 3])
        .flex(Flex::Center)
        .spacing(3)
        .areas(row)
}
