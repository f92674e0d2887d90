//! What the fine modes promise of any picture.

use glam::{IVec2, Vec2, ivec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use ratatui::layout::{Position, Size};
use strum::VariantArray;

use super::*;
use crate::gfx::screenshot::Screenshot;
use crate::gfx::{Layer, Look, Paint, Viewport, finish};
use crate::term::octant_pattern;

fn render(glyphs: GlyphSet, size: Size, artist: impl FnOnce(&mut Canvas)) -> FrameBuffer {
    let look = Look { glyphs, ..Look::default() };
    let mut canvas = Canvas::new(Viewport::new(size.into()).refined(look), look);
    artist(&mut canvas);
    let mut frame = FrameBuffer::new(size);
    canvas.render(frame.area(), &mut frame);
    finish(&mut frame, look);
    frame
}

/// The colours that one octant cell shows for these dots.
fn shown(dots: [(Paint, Layer); 8]) -> [Paint; 8] {
    let frame = render(GlyphSet::Octant, Size::new(1, 1), |canvas| {
        for (dot, (paint, layer)) in (0..).zip(dots) {
            canvas.set_layer(layer);
            canvas.plot(ivec2(dot % 2, dot / 2), paint);
        }
    });
    let cell = frame[Position::ORIGIN];
    let bits = cell.symbol().and_then(octant_pattern).unwrap_or(0);
    std::array::from_fn(|dot| {
        Paint::from_index(if bits >> dot & 1 == 1 { cell.fg() } else { cell.bg() })
    })
}

fn any_paint(random: &mut Pcg32) -> Paint {
    *Paint::VARIANTS.choose(random).unwrap()
}

#[test]
fn any_pattern_of_two_colours_is_exact_in_a_png() {
    let paint = |at: IVec2| match (at.x / 2) >> (at.y * 2 + at.x % 2) & 1 {
        1 => Paint::Gold,
        _ => Paint::Navy,
    };
    let frame = render(GlyphSet::Octant, Size::new(256, 1), |canvas| {
        canvas.shade(IVec2::ZERO, canvas.size(), |at| Some(paint(at)));
    });
    let screenshot = Screenshot::of(&frame.to_buffer());
    for (index, &color) in screenshot.dots.iter().enumerate() {
        let at = ivec2((index % screenshot.width) as i32, (index / screenshot.width) as i32) / 4;
        assert_eq!(color, paint(at).rgb(), "at {at}");
    }
}

#[test]
fn what_is_in_front_keeps_its_colours_whatever_passes_behind() {
    let random = &mut Pcg32::seed_from_u64(1);
    for (front, behind) in [(Layer::Actor, Layer::Terrain), (Layer::Terrain, Layer::Backdrop)] {
        for _ in 0..1000 {
            // An actor's dark outline may give way to what is behind, so this one has none.
            let own = [(); 3].map(|()| any_paint(random).shaded(3));
            let mut dots =
                [(); 8].map(|()| random.random_bool(0.6).then(|| *own.choose(random).unwrap()));
            dots[random.random_range(0..8)] = Some(own[0]);
            let [one, other] = [(); 2].map(|()| {
                let layers = [behind, Layer::Backdrop];
                let scenery =
                    [(); 2].map(|()| (any_paint(random), *layers.choose(random).unwrap()));
                let all = dots.map(|dot| {
                    dot.map_or_else(|| *scenery.choose(random).unwrap(), |paint| (paint, front))
                });
                let shown = shown(all);
                (0..8).filter(|&dot| dots[dot].is_some()).map(|dot| shown[dot]).collect::<Vec<_>>()
            });
            assert_eq!(one, other, "{dots:?}");
            assert!(one.iter().all(|paint| own.contains(paint)), "{dots:?} shows as {one:?}");
        }
    }
}

#[test]
fn one_dot_of_an_actor_outranks_ground_and_ground_outranks_sky() {
    let (sky, ground) = ((Paint::Sky, Layer::Backdrop), (Paint::Bark, Layer::Terrain));
    let spark = (Paint::Red, Layer::Actor);
    let seen = shown([spark, sky, sky, sky, sky, ground, ground, ground]);
    assert_eq!((seen[0], seen[7]), (Paint::Red, Paint::Bark));
}

#[test]
fn braille_fills_actors_and_outlines_ground() {
    let frame = render(GlyphSet::Braille, Size::new(6, 3), |canvas| {
        canvas.clear(Paint::Sky);
        canvas.set_layer(Layer::Terrain);
        canvas.rect(ivec2(0, 4), ivec2(8, 8), Paint::Bark);
        canvas.set_layer(Layer::Actor);
        canvas.rect(ivec2(2, 0), ivec2(3, 4), Paint::Lime);
        canvas.dot(Vec2::new(11.5, 0.5), Paint::Red);
    });
    assert_eq!(frame.text(), " ⣿⡇  ⠈\n⠉ ⠈⢹  \n   ⢸  \n");
    assert_eq!(frame[Position::new(1, 0)].fg(), Paint::Lime as u8);
}
