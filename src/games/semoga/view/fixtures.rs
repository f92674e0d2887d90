//! Draws what stays put: props, people, doors, chests, and the prompts over them.

use glam::Vec2;

use super::art::Art;
use super::sidestep::is_afoot;
use super::{Painter, SCALE, SteppedAside};
use crate::data::plain_within;
use crate::games::semoga::content::{LABEL_COLUMNS, MapThing, Region, Thing};
use crate::games::semoga::rules::World;
use crate::gfx::{Camera, Layer, Paint, Sprite, Stamp};
use crate::sim::platform::tile_floor;
use crate::time::Ticks;
use crate::ui::{Surface, bold};

/// No prop reaches farther than this from its tile.
const PROP_REACH: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Behind,
    InFront,
}

pub fn draw_props(painter: &mut Painter, region: &Region, depth: Depth) {
    painter.canvas.set_layer(Layer::Backdrop);
    let sees = painter.sight(PROP_REACH);
    for placed in &region.layout.placed {
        let at = tile_floor(placed.tile);
        if let (Thing::Prop(name), Depth::Behind) | (Thing::Front(name), Depth::InFront) =
            (&placed.thing, depth)
            && sees(at)
        {
            painter.play(name, 14, at, Stamp::FEET);
        }
    }
}

fn sprite_of<'a>(world: &'a World, fixture: &MapThing, time: Ticks) -> Option<&'a Sprite> {
    let art = Art::of(&world.region);
    let is_spent = world.is_spent(fixture);
    match &fixture.thing {
        Thing::Person(person) => {
            art.frame(world.progress.sprite_of(*person), time.frame(32) + fixture.tile.x as usize)
        }
        Thing::Door(door) => art.frame(door.sprite.as_deref().unwrap_or("door"), time.frame(14)),
        Thing::Sign(_) => art.frame("sign", 0),
        Thing::Lever(lever) => {
            art.frame(lever.sprite.as_deref().unwrap_or("lever"), is_spent.into())
        }
        Thing::Ambush(_) => art.frame("gong", is_spent.into()),
        Thing::Crystal => art.frame("crystal", time.frame(12)),
        Thing::Checkpoint if is_spent => {
            let waving = art.frames("flag").len().saturating_sub(1).max(1);
            art.frame("flag", 1 + time.frame(10) % waving)
        }
        Thing::Checkpoint => art.frame("flag", 0),
        _ => art.frame("chest", is_spent.into()),
    }
}

/// For pixels of one dot, if it is a person who has such art.
fn small_sprite_of<'a>(
    painter: &Painter<'a>,
    world: &World,
    fixture: &MapThing,
) -> Option<&'a Sprite> {
    let Thing::Person(person) = fixture.thing else { return None };
    let name = painter.is_small().then(|| format!("{}.small", world.progress.sprite_of(person)))?;
    painter.art.frame(&name, painter.time.frame(32) + fixture.tile.x as usize)
}

pub fn draw(painter: &mut Painter, world: &World, sidestep: SteppedAside) {
    let (hero, sees) = (world.hero_body().feet, painter.sight(PROP_REACH));
    let mut fixtures: Vec<_> = world.fixtures().filter(|it| sees(tile_floor(it.tile))).collect();
    fixtures.sort_by_key(|fixture| !matches!(fixture.thing, Thing::Door(_)));
    for fixture in fixtures {
        let small = small_sprite_of(painter, world, fixture);
        let (mut at, sprite) =
            (sidestep.place_of(fixture), small.or_else(|| sprite_of(world, fixture, painter.time)));
        if small.is_some() {
            // Its colours are laid out for whole cells.
            at.x = (at.x * SCALE / 2.0).round() * 2.0 / SCALE;
        }
        let is_door = matches!(fixture.thing, Thing::Door(_));
        painter.canvas.set_layer(if is_door { Layer::Terrain } else { Layer::Actor });
        painter.put(sprite, at, Stamp::FEET.flipped(is_afoot(world, fixture) && hero.x < at.x));
    }
}

/// Names what is at hand, and marks those who have something new to say.
pub fn draw_prompts(surface: &mut Surface, camera: Camera, world: &World, sidestep: SteppedAside) {
    let at_hand = world.at_hand().map(|fixture| fixture.tile);
    // Small art keeps a whole row of cells for a hat.
    let least = if camera.viewport().dots_per_pixel() == 1 { 12 } else { 9 };
    for fixture in world.fixtures() {
        let name = match &fixture.thing {
            Thing::Door(door) => Some(&door.label),
            Thing::Person(person) => Some(&person.name),
            _ => None,
        };
        let (text, paint) = match name {
            Some(name) if at_hand == Some(fixture.tile) => {
                (plain_within(name, LABEL_COLUMNS), Paint::White)
            }
            None if at_hand == Some(fixture.tile) => ("▼".to_owned(), Paint::Gold),
            _ if world.progress.is_news(&fixture.thing) => ("!".to_owned(), Paint::Gold),
            _ => continue,
        };
        let height = sprite_of(world, fixture, Ticks::ZERO).map_or(8, |sprite| sprite.size().y);
        let above =
            sidestep.place_of(fixture) + Vec2::Y * (height.clamp(least, 16) + 2) as f32 / SCALE;
        surface.pin(camera.viewport().area(), camera.cell_of(above), bold(text, paint).into());
    }
}
