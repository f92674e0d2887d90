//! The map of both countries, from which the hero travels to towns that he has seen.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::{Go, Play};
use crate::games::semoga::content::{CONTENT, RegionId, RegionKind, WORLD_MAP_PIXELS};
use crate::games::semoga::controls::MAP;
use crate::games::semoga::rules::{WindowCommand, World};
use crate::games::semoga::view::art::Art;
use crate::games::{Context, DrawContext};
use crate::gfx::{Canvas, Layer, Paint, Stamp, Viewport};
use crate::input::{CellPos, InputEvent};
use crate::ui::{Nav, SizeClass, Surface, Turn, between, bold, row, span, top_row};

const LIST_COLUMNS: u16 = 32;
/// How near a click must be to a pin, in pixels.
const PIN_REACH: f32 = 4.0;

pub struct WorldMap {
    selected: usize,
}

/// Every region with a pin, in the order of the journey.
fn places() -> Vec<(RegionId, IVec2)> {
    let pinned = CONTENT.regions.keys().filter_map(|&region| Some((region, region.pin?)));
    let mut places: Vec<_> = pinned.collect();
    places.sort_by_key(|(region, _)| (region.tier, region.kind as u8));
    places
}

fn viewport(screen: Rect) -> Viewport {
    let whole = Viewport::showing(between(screen, 1, 3), WORLD_MAP_PIXELS);
    let beside = Rect { width: screen.width.saturating_sub(LIST_COLUMNS), ..whole.area() };
    // The list of places has what the map can spare without shrinking.
    let has_list = SizeClass::of(screen) > SizeClass::Small
        && i32::from(beside.width) >= WORLD_MAP_PIXELS.x * whole.zoom();
    if has_list { Viewport::zoomed(beside, whole.zoom()) } else { whole }
}

/// Where a pin is in the picture.
fn spot(viewport: Viewport, pin: IVec2) -> Vec2 {
    ((viewport.size() - WORLD_MAP_PIXELS) / 2 + pin).as_vec2() + 0.5
}

impl WorldMap {
    pub fn open(world: &World) -> Self {
        let here = places().iter().position(|(region, _)| region.id == world.region.town());
        Self { selected: here.unwrap_or(0) }
    }

    pub fn selected(&self) -> Option<RegionId> {
        places().get(self.selected).map(|&(region, _)| region)
    }

    pub fn input(&mut self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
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
                ctx.sounds.play("back");
                return Some(Go::Play);
            }
            _ => clicked?,
        };
        if std::mem::replace(&mut self.selected, chosen) != chosen {
            ctx.sounds.play("move");
            return None;
        }
        play.choose(WindowCommand::Travel(self.selected()?), ctx).is_none().then_some(Go::Play)
    }

    pub fn draw(&self, surface: &mut Surface, world: &World, ctx: DrawContext) {
        let (screen, viewport) = (surface.area(), viewport(surface.area()));
        surface.fill(screen, Paint::Ink);
        let legend = "■ town   ◆ material   ✓ taken   ★ you";
        surface.bar(top_row(screen), bold("World map", Paint::White), span(legend, Paint::Ash));
        surface.picture(viewport, |canvas| draw_chart(canvas, world));
        self.draw_pins(surface, viewport, world);
        if let Some(region) = self.selected() {
            let below = Rect { y: viewport.area().bottom(), height: 2, ..screen };
            let name = vec![
                bold(&region.name, Paint::Gold),
                span(format!("  {}", region.country), Paint::Ash),
            ];
            let verdict = match world.may_travel(region) {
                Err(refusal) => span(refusal.to_string(), Paint::Ash),
                Ok(()) => bold("Enter to travel there", Paint::Lime),
            };
            surface.bar(row(below, 0), name, verdict);
            surface.bar(row(below, 1), span(&region.about, Paint::Mist), "");
        }
        surface.hints(&[("←→", "Move"), ("Enter", "Travel"), (&ctx.key(MAP), "Close")]);
    }

    fn draw_pins(&self, surface: &mut Surface, viewport: Viewport, world: &World) {
        let (area, progress, places) = (viewport.area(), &world.progress, places());
        let cell = |pin| viewport.cell_of(spot(viewport, pin));
        for country in places.chunk_by(|(one, _), (other, _)| one.country == other.country) {
            if let [(first, _), _, ..] = country {
                let x = country.iter().map(|(_, pin)| pin.x).sum::<i32>() / country.len() as i32;
                let name = span(first.country.to_uppercase(), Paint::Sand);
                surface.pin(area, cell(IVec2::new(x, WORLD_MAP_PIXELS.y - 1)), name.into());
            }
        }
        let mark = |region: RegionId| {
            let is_taken = region.boss().is_some_and(|boss| progress.hero.count(boss.material) > 0);
            match region.kind {
                _ if region.id == world.region.town() => bold("★", Paint::Gold),
                RegionKind::Town if progress.journal.visited.contains(&region) => {
                    bold("■", Paint::White)
                }
                RegionKind::Town => span("□", Paint::Mist),
                RegionKind::Wild if is_taken => bold("✓", Paint::Mint),
                RegionKind::Wild => bold("◆", Paint::Red),
                RegionKind::Sea => span("○", Paint::Ice),
            }
        };
        let list = Rect {
            x: area.right() + 2,
            width: surface.area().right().saturating_sub(area.right() + 2),
            ..area
        };
        let rows = between(list, 2, 0).rows().step_by(2).map(Some).chain(std::iter::repeat(None));
        for ((index, &(region, pin)), row) in places.iter().enumerate().zip(rows) {
            surface.pin(area, cell(pin), mark(region).into());
            let (cursor, paint) =
                if index == self.selected { ("▶ ", Paint::Gold) } else { ("  ", Paint::Mist) };
            let name = span(format!(" {}", region.name), paint);
            surface.text(row.unwrap_or_default(), vec![span(cursor, paint), mark(region), name]);
        }
        if let Some(&(region, pin)) = places.get(self.selected) {
            let at = cell(pin);
            surface.pin(
                area,
                at,
                vec![span("▶", Paint::Gold), mark(region), span("◀", Paint::Gold)].into(),
            );
            let above = CellPos { row: at.row - 1.0, ..at };
            surface.pin(area, above, bold(&region.name, Paint::Gold).into());
        }
    }
}

/// The land, and the roads that lead on from the places already seen.
fn draw_chart(canvas: &mut Canvas, world: &World) {
    let viewport = canvas.viewport();
    if let Some(chart) = Art::of(&world.region).frame("world_map", 0) {
        canvas.clear(chart.paint_at(IVec2::ZERO).unwrap_or(Paint::Navy));
        let corner = (canvas.size() - WORLD_MAP_PIXELS) / 2;
        canvas.set_layer(Layer::Backdrop);
        canvas.sprite(chart, corner, Stamp::TOP_LEFT);
        // As terrain, the land has a coast in line art too.
        canvas.set_layer(Layer::Terrain);
        canvas.shade(corner, corner + WORLD_MAP_PIXELS, |pixel| {
            chart.paint_at(pixel - corner).filter(|it| !matches!(it, Paint::Navy | Paint::Blue))
        });
    }
    canvas.set_layer(Layer::Actor);
    for (region, pin) in places() {
        let doors = region.doors().map(|(_, door)| door.to);
        let ends = doors.chain(region.voyage.iter().map(|voyage| voyage.to));
        let is_seen = world.progress.journal.visited.contains(&region);
        for end in ends.filter(|end| is_seen && end.tier >= region.tier).filter_map(|end| end.pin) {
            canvas.fine_line(spot(viewport, pin), spot(viewport, end), 3, Paint::White);
        }
    }
}
