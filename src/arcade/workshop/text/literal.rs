//! Values as a person would write them.

use glam::Vec2;

/// To hundredths, and with no point if it is whole.
pub fn number_literal(number: f32) -> String {
    // Adding zero turns -0 into 0.
    ((f64::from(number) * 100.0).round() / 100.0 + 0.0).to_string()
}

pub fn point_literal(point: Vec2) -> String {
    format!("({}, {})", number_literal(point.x), number_literal(point.y))
}

pub fn points_literal(points: impl IntoIterator<Item = Vec2>) -> String {
    format!("[{}]", points.into_iter().map(point_literal).collect::<Vec<_>>().join(", "))
}

pub fn string_literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
