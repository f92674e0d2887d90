//! Floating words and numbers.

use glam::Vec2;
use ratatui::layout::{Rect, Size};

use super::{Camera, Canvas, Effects, Look, Number, Paint, Viewport};
use crate::term::FrameBuffer;

/// The words that show, from the top left on.
fn shown(effects: &Effects) -> Vec<String> {
    let (area, mut frame) = (Rect::new(0, 0, 60, 12), FrameBuffer::new(Size::new(60, 12)));
    let mut canvas = Canvas::new(Viewport::new(area), Look::default());
    effects.draw(&mut canvas, Camera::new(Viewport::new(area), Vec2::ZERO, 4.0));
    canvas.render(area, &mut frame);
    frame.text().split_whitespace().map(str::to_owned).collect()
}

#[test]
fn near_numbers_of_a_kind_add_up_in_the_look_of_the_heaviest() {
    let mut effects = Effects::new(0);
    let plain = Number::new(7, Paint::White);
    effects.add_up(Vec2::ZERO, Number { weight: 1, text: |sum| format!("{sum}!"), ..plain });
    effects.add_up(Vec2::X, plain);
    effects.add_up(Vec2::X * 5.0, plain);
    effects.add_up(Vec2::ZERO, Number { kind: "wound", amount: 3, ..plain });
    assert_eq!(shown(&effects), ["3", "14!", "7"]);
}

#[test]
fn words_on_one_spot_take_a_row_each_even_at_the_top() {
    let mut effects = Effects::new(0);
    effects.add_up(Vec2::Y * 40.0, Number::new(1, Paint::White));
    ["22", "333"].into_iter().for_each(|text| effects.say(Vec2::Y * 2.8, text, Paint::White));
    assert_eq!(shown(&effects), ["1", "22", "333"]);
}
