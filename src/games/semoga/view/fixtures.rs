//! Draws what stays put: props, people, doors, chests, and the prompts over them.

use glam::Vec2;

use super::{Painter, SCALE, Sidestep};
use crate::data::plain_within;
use crate::games::semoga::content::{Art, CONTENT, Region, Talk, Thing};
use crate::games::semoga::rules::{Fixture, World};
use crate::gfx::{Camera, Layer, Paint, Sprite, Stamp};
use crate::sim::platform::tile_floor;
use crate::time::Ticks;
use crate::ui::{Surface, bold};

/// No prop reaches farther than this from its tile.
const PROP_REACH: f32 = 16.0;
/// People wider than this are in beds or on thrones, and don't turn to the hero.
const WIDEST_TURNER: i32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Behind,
    InFront,
}

pub fn draw_props(painter: &mut Painter, region: &Region, depth: Depth) {
    painter.canvas.set_layer(Layer::Backdrop);
    for placed in &region.layout.placed {
        let at = tile_floor(placed.tile);
        if let (Thing::Prop(name), Depth::Behind) | (Thing::Front(name), Depth::InFront) =
            (&placed.thing, depth)
            && painter.sees(at, PROP_REACH)
        {
            painter.play(name, 14, at, Stamp::FEET);
        }
    }
}

fn sprite_of<'a>(world: &'a World, fixture: &Fixture, time: Ticks) -> Option<&'a Sprite> {
    let art = Art::of(&world.region);
    let is_spent = world.is_spent(fixture);
    match &fixture.thing {
        Thing::Person(id) => {
            let person = CONTENT.story.people.get(id)?;
            art.frame(&person.sprite, time.frame(32) + fixture.tile.x as usize)
        }
        Thing::Door(door) => art.frame(door.sprite.as_deref().unwrap_or("door"), time.frame(14)),
        Thing::Sign(_) => art.frame("sign", 0),
        Thing::Crystal => art.frame("crystal", time.frame(12)),
        Thing::Checkpoint if is_spent => {
            let waving = art.frames("flag").len().saturating_sub(1).max(1);
            art.frame("flag", 1 + time.frame(10) % waving)
        }
        Thing::Checkpoint => art.frame("flag", 0),
        _ => art.frame("chest", is_spent.into()),
    }
}

fn present(world: &World) -> impl Iterator<Item = Fixture> {
    let all = world.all::<Fixture>().into_iter().map(|(.., fixture)| fixture);
    all.filter(|fixture| world.is_present(fixture))
}

/// Whether it is a person who can turn to the hero, and make room for him.
pub fn is_afoot(world: &World, fixture: &Fixture) -> bool {
    matches!(fixture.thing, Thing::Person(_))
        && sprite_of(world, fixture, Ticks::ZERO).is_some_and(|it| it.size().x <= WIDEST_TURNER)
}

pub fn draw(painter: &mut Painter, world: &World, sidestep: Sidestep) {
    let hero = world.hero().0.feet;
    let mut fixtures: Vec<_> =
        present(world).filter(|it| painter.sees(tile_floor(it.tile), PROP_REACH)).collect();
    fixtures.sort_by_key(|fixture| !matches!(fixture.thing, Thing::Door(_)));
    for fixture in fixtures {
        let (at, sprite) = (sidestep.place_of(&fixture), sprite_of(world, &fixture, painter.time));
        let is_door = matches!(fixture.thing, Thing::Door(_));
        painter.canvas.set_layer(if is_door { Layer::Terrain } else { Layer::Actor });
        painter.put(sprite, at, Stamp::FEET.flipped(is_afoot(world, &fixture) && hero.x < at.x));
    }
}

/// Names what is at hand, and marks those who have something new to say.
pub fn draw_prompts(surface: &mut Surface, camera: Camera, world: &World, sidestep: Sidestep) {
    let at_hand = world.at_hand().map(|fixture| fixture.tile);
    for fixture in present(world) {
        let height = sprite_of(world, &fixture, Ticks::ZERO).map_or(8, |sprite| sprite.size().y);
        let above =
            sidestep.place_of(&fixture) + Vec2::Y * (height.clamp(9, 16) + 2) as f32 / SCALE;
        let person = match &fixture.thing {
            Thing::Person(id) => CONTENT.story.people.get(id),
            _ => None,
        };
        let has_news = person.and_then(|it| world.progress.talk_of(it)).is_some_and(Talk::is_news);
        let name = match &fixture.thing {
            Thing::Door(door) => Some(door.label.as_str()),
            _ => person.map(|person| person.name.as_str()),
        };
        let (text, paint) = match name {
            Some(name) if at_hand == Some(fixture.tile) => (plain_within(name, 30), Paint::White),
            None if at_hand == Some(fixture.tile) => ("▼".to_owned(), Paint::Gold),
            _ if has_news => ("!".to_owned(), Paint::Gold),
            _ => continue,
        };
        surface.pin(camera.viewport().area(), camera.cell_of(above), bold(text, paint).into());
    }
}
