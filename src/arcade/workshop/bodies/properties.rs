//! A body's form, and its line of description.

use super::level_body::{BodyOutline, LevelBody};
use crate::arcade::workshop::text::number_literal;
use crate::arcade::workshop::toolkit::{FieldKind, FormField};
use crate::arcade::workshop::toolset::FormSubject;
use crate::data::Place;

const FARTHEST: f32 = 440.0;

/// The fields of its list, and then its place and size.
pub fn subject(body: &LevelBody) -> FormSubject {
    let number = |label: &str, path: &str, least| FormField {
        label: label.to_owned(),
        path: path.to_owned(),
        is: FieldKind::Number(least, FARTHEST, 1.0),
        usual: None,
        within: None,
        needs: Some(path.to_owned()),
        about: "A unit is one pixel at 80x24; x runs right and y up.".to_owned(),
    };
    let places = [
        ("Left", "at.0"),
        ("Bottom", "at.1"),
        ("From x", "from.0"),
        ("From y", "from.1"),
        ("To x", "to.0"),
        ("To y", "to.1"),
    ];
    let places = places.map(|(label, path)| number(label, path, -FARTHEST));
    let sizes = [number("Width", "size.0", 1.0), number("Height", "size.1", 1.0)];
    let sizes = sizes.into_iter().filter(|_| body.outline != BodyOutline::Ball);
    let has_form = body.list.spot.is_none() && body.outline != BodyOutline::Skyline;
    let fields = body.list.fields.iter().cloned().chain(places).chain(sizes);
    FormSubject {
        title: body.list.name.clone(),
        path: body.path.clone(),
        fields: fields.filter(|_| has_form).collect(),
    }
}

/// A maker here sees no lines, so a fault that names one names the body on it instead.
pub fn without_lines(message: &str, bodies: &[LevelBody], text: &str) -> String {
    let named = || {
        let (before, rest) = message.split_once("what is on line ")?;
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let line: usize = rest.strip_suffix(after)?.parse().ok()?;
        let body =
            bodies.iter().find(|body| Place::after(&text[..body.span.start]).line == line)?;
        Some(format!("{before}the {}{after}", body.name.to_lowercase()))
    };
    named().unwrap_or_else(|| message.to_owned())
}

pub fn describe(body: &LevelBody) -> String {
    let [[width, height], [x, y]] =
        [body.shape.size, body.bounds.mins].map(|pair| pair.to_array().map(number_literal));
    match body.outline {
        BodyOutline::Block if body.angle != 0.0 => {
            let degrees = number_literal(body.angle.to_degrees());
            format!("{} {width}×{height} at {x}, {y}, tilted {degrees}°", body.name)
        }
        BodyOutline::Block | BodyOutline::Ball => {
            format!("{} {width}×{height} at {x}, {y}", body.name)
        }
        BodyOutline::Figure if body.list.spot.is_none() => format!("{} at {x}, {y}", body.name),
        _ => body.name.clone(),
    }
}
