//! The map of both countries, from which the hero travels to towns that he has seen.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::Request;
use crate::games::Context;
use crate::games::semoga::content::{Art, CONTENT, Region, RegionKind};
use crate::games::semoga::controls::MAP;
use crate::games::semoga::world::{Duel, World};
use crate::gfx::{Canvas, Layer, Paint, Stamp, Viewport};
use crate::input::InputEvent;
use crate::ui::{Nav, Surface, Turn, bold, row, span, top_row};

const MAP_PIXELS: IVec2 = IVec2::new(78, 36);
/// How near a click must be to a pin, in pixels.
const PIN_REACH: f32 = 4.0;

pub struct WorldMap {
    selected: usize,
}

/// Every region with a pin, in the order of the journey.
fn places() -> Vec<(&'static Region, IVec2)> {
    let pinned = CONTENT.regions.values().filter_map(|region| Some((&**region, region.pin?)));
    let mut places: Vec<_> = pinned.collect();
    places.sort_by_key(|(region, _)| (region.tier, region.kind as u8));
    places
}

fn viewport(screen: Rect) -> Viewport {
    let area = Rect { y: screen.y + 1, height: screen.height.saturating_sub(4), ..screen };
    Viewport::showing(area, MAP_PIXELS)
}

/// Where a pin is in the picture.
fn spot(viewport: Viewport, pin: IVec2) -> Vec2 {
    ((viewport.size() - MAP_PIXELS) / 2 + pin).as_vec2() + 0.5
}

/// Why the hero can't travel to `region`, if he can't.
fn obstacle(world: &World, region: &Region) -> Option<&'static str> {
    if region.id == world.region.id {
        Some("You are here.")
    } else if !world.progress.journal.visited.contains(&region.id) {
        Some("You have not been there yet.")
    } else if region.kind != RegionKind::Town {
        Some("You can travel only to towns.")
    } else if matches!(world.duel, Duel::Fighting | Duel::Spoils) {
        Some("The gates are shut behind you.")
    } else {
        world.region.voyage.as_ref().map(|_| "There is no road off a ship.")
    }
}

impl WorldMap {
    pub fn open(world: &World) -> Self {
        let here = places().iter().position(|(region, _)| region.id == world.region.id);
        Self { selected: here.unwrap_or(0) }
    }

    pub fn selected(&self) -> Option<&'static Region> {
        places().get(self.selected).map(|&(region, _)| region)
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        world: &World,
        ctx: &mut Context,
    ) -> Option<Request> {
        let (places, viewport) = (places(), viewport(ctx.area()));
        let clicked = event.click().and_then(|cell| {
            let distance = |pin: IVec2| spot(viewport, pin).distance(viewport.pixel_at(cell));
            places.iter().position(|&(_, pin)| distance(pin) < PIN_REACH)
        });
        let chosen = match Nav::of(event) {
            Some(Nav::Left | Nav::Up) => Turn::Back.index(self.selected, places.len()),
            Some(Nav::Right | Nav::Down) => Turn::Forward.index(self.selected, places.len()),
            Some(Nav::Choose) => self.selected,
            nav if nav.is_some() || ctx.input.presses(event, MAP) => {
                ctx.play("back");
                return Some(Request::Close);
            }
            _ => clicked?,
        };
        if std::mem::replace(&mut self.selected, chosen) != chosen {
            ctx.play("move");
            return None;
        }
        let region = self.selected()?;
        if obstacle(world, region).is_some() {
            ctx.play("denied");
            return None;
        }
        Some(Request::Travel(&region.id))
    }

    pub fn draw(&self, surface: &mut Surface, world: &World, ctx: &Context) {
        let (screen, viewport) = (surface.area(), viewport(surface.area()));
        surface.fill(screen, Paint::Ink);
        let legend = "■ town   ◆ material   ✓ taken   ★ you";
        surface.bar(top_row(screen), bold("World map", Paint::White), span(legend, Paint::Ash));
        surface.picture(viewport, |canvas| self.draw_chart(canvas, world));
        if let Some(region) = self.selected() {
            let below = Rect { y: viewport.area().bottom(), height: 2, ..screen };
            let name = vec![
                bold(&region.name, Paint::Gold),
                span(format!("  {}", region.country), Paint::Ash),
            ];
            let verdict = match obstacle(world, region) {
                Some(obstacle) => span(obstacle, Paint::Ash),
                None => bold("Enter to travel there", Paint::Lime),
            };
            surface.bar(row(below, 0), name, verdict);
            surface.bar(row(below, 1), span(&region.about, Paint::Mist), "");
        }
        surface.hints(&[("←→", "place"), ("Enter", "travel"), (&ctx.key(MAP), "close")]);
    }

    fn draw_chart(&self, canvas: &mut Canvas, world: &World) {
        let (viewport, progress) = (canvas.viewport(), &world.progress);
        if let Some(chart) = Art::of(&world.region).frame("world_map", 0) {
            canvas.clear(chart.paint_at(IVec2::ZERO).unwrap_or(Paint::Navy));
            canvas.set_layer(Layer::Terrain);
            canvas.sprite(chart, (canvas.size() - MAP_PIXELS) / 2, Stamp::TOP_LEFT);
        }
        canvas.set_layer(Layer::Actor);
        let is_seen = |region: &Region| progress.journal.visited.contains(&region.id);
        for (index, (region, pin)) in places().into_iter().enumerate() {
            let at = spot(viewport, pin);
            let doors = region.doors().map(|(_, door)| &door.to);
            let ends = doors.chain(region.voyage.iter().map(|voyage| &voyage.to));
            let near = ends.filter_map(|id| CONTENT.regions.get(id));
            for end in near.filter(|end| is_seen(region) && end.tier >= region.tier) {
                canvas.fine_line(at, spot(viewport, end.pin.unwrap_or(pin)), 3, Paint::Cream);
            }
            let is_taken =
                region.boss().is_some_and(|(_, boss)| progress.hero.count(&boss.material) > 0);
            let (mark, paint) = match region.kind {
                _ if region.id == world.region.id => ("★", Paint::Gold),
                RegionKind::Town if is_seen(region) => ("■", Paint::White),
                RegionKind::Town => ("□", Paint::Mist),
                RegionKind::Wild if is_taken => ("✓", Paint::Mint),
                RegionKind::Wild => ("◆", Paint::Red),
                RegionKind::Sea => ("○", Paint::Ice),
            };
            if index == self.selected {
                canvas.label(at, format!("▶ {mark} ◀"), Paint::Gold);
                canvas.label(
                    at - Vec2::Y * 3.0 / viewport.zoom() as f32,
                    &region.name,
                    Paint::White,
                );
            } else {
                canvas.label(at, mark, paint);
            }
        }
    }
}
