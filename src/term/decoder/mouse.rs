//! Mouse reports, in cells or in pixels.

use ratatui::layout::Size;

use super::lexer::Params;
use crate::input::{Button, CellPos, MouseAction, MouseEvent, Wheel};

const MODIFIER_BITS: u16 = 4 | 8 | 16;

/// `ESC [ < button ; x ; y M`, or `m` for a release. Outside the window x and y may be negative.
pub fn sgr(params: Params, released: bool, cell_size: Option<Size>) -> Option<MouseEvent> {
    let cell = cell_size.unwrap_or(Size::new(1, 1));
    let place = |field, cell: u16| {
        let from_one = params.get::<i64>(field)?.clamp(i16::MIN.into(), i16::MAX.into());
        Some((from_one as f32 - 0.5) / f32::from(cell) - 0.5)
    };
    let at = CellPos::new(place(1, cell.width)?, place(2, cell.height)?);
    Some(MouseEvent { action: action(params.get(0)?, released)?, at })
}

/// The X10 form, whose release doesn't say which button it was.
pub fn old([code, x, y]: [u8; 3]) -> Vec<MouseEvent> {
    let at = CellPos::new(f32::from(x) - 33.0, f32::from(y) - 33.0);
    let actions = match u16::from(code.saturating_sub(32)) & !MODIFIER_BITS {
        3 => vec![MouseAction::Up(Button::Left), MouseAction::Up(Button::Right)],
        code => action(code, false).into_iter().collect(),
    };
    actions.into_iter().map(|action| MouseEvent { action, at }).collect()
}

fn action(code: u16, released: bool) -> Option<MouseAction> {
    let click = if released { MouseAction::Up } else { MouseAction::Down };
    match code & !MODIFIER_BITS {
        0 => Some(click(Button::Left)),
        2 => Some(click(Button::Right)),
        32..=35 => Some(MouseAction::Move),
        64 if !released => Some(MouseAction::Wheel(Wheel::Up)),
        65 if !released => Some(MouseAction::Wheel(Wheel::Down)),
        _ => None,
    }
}
