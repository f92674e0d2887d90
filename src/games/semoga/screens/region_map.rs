//! The map of the wild region that the hero is in, as far as he has seen it.

use glam::Vec2;
use ratatui::layout::Rect;

use super::Go;
use crate::data::plain_within;
use crate::games::semoga::content::Thing;
use crate::games::semoga::controls::MAP;
use crate::games::semoga::rules::World;
use crate::games::semoga::view::chart;
use crate::games::{Context, DrawContext};
use crate::gfx::{Camera, LabelRows, Look, Paint, Viewport};
use crate::input::InputEvent;
use crate::sim::platform::tile_floor;
use crate::ui::{Nav, Surface, between, bold, row, span, top_row};

/// In tiles, for each press of an arrow.
const STRIDE: Vec2 = Vec2::new(40.0, 12.0);

pub struct RegionMap {
    centre: Vec2,
    chart: chart::Cache,
}

impl RegionMap {
    pub fn open(world: &World) -> Self {
        Self { centre: world.hero_body().feet, chart: chart::Cache::default() }
    }

    /// The smallest pixels that the glyphs have, with two tiles to one if its height needs that.
    fn camera(&self, screen: Rect, look: Look, world: &World) -> Camera {
        let viewport = Viewport::new(between(screen, 1, 2)).refined(look);
        let size = world.land.map().size();
        let scale = if viewport.size().y * 3 >= size.y * 2 { 1.0 } else { 0.5 };
        let spare = ((size.as_vec2() - viewport.size().as_vec2() / scale) / 2.0).max(Vec2::ZERO);
        let middle = size.as_vec2() / 2.0;
        let centre = self.centre.clamp(middle - spare, middle + spare);
        Camera::new(viewport, centre, scale).on_whole_cells()
    }

    pub fn input(&mut self, event: &InputEvent, world: &World, ctx: &mut Context) -> Option<Go> {
        let camera = self.camera(ctx.area(), ctx.for_draw().look(), world);
        let (low, high) = camera.visible();
        let towards = |way: Vec2| low.midpoint(high) + way * STRIDE;
        self.centre = match Nav::of(event) {
            Some(Nav::Left) => towards(Vec2::NEG_X),
            Some(Nav::Right) => towards(Vec2::X),
            Some(Nav::Up) => towards(Vec2::Y),
            Some(Nav::Down) => towards(Vec2::NEG_Y),
            Some(Nav::Choose) => {
                ctx.sounds.play("open");
                return Some(Go::WorldMap);
            }
            nav if nav.is_some() || ctx.input.presses(event, MAP) => {
                ctx.sounds.play("back");
                return Some(Go::Play);
            }
            _ => camera.world_at(event.click()?),
        };
        None
    }

    pub fn draw(&self, surface: &mut Surface, world: &World, ctx: DrawContext) {
        let (screen, region, progress) = (surface.area(), &*world.region, &world.progress);
        let camera = self.camera(screen, surface.look(), world);
        surface.fill(screen, Paint::Ink);
        let (found, all) = progress.secrets_of(region);
        let tally = format!("Explored {}%   Secrets {found}/{all}", progress.explored(region));
        surface.bar(top_row(screen), bold(&region.name, Paint::White), span(tally, Paint::Gold));
        chart::draw(surface, camera, world, &self.chart);
        draw_landmarks(surface, camera, world);
        let legend = [
            ("★", Paint::Gold, "you"),
            ("+", Paint::Sky, "flag"),
            ("?", Paint::Gold, "unopened"),
            ("/", Paint::Lime, "lever"),
            ("†", Paint::Coral, "trial"),
            ("×", Paint::White, "barred"),
            ("▲▼~", Paint::Orange, "needs a move"),
            ("◆", Paint::Red, "boss"),
        ];
        let legend = legend
            .map(|(mark, paint, name)| [bold(mark, paint), span(format!(" {name}  "), Paint::Ash)]);
        surface.centred_text(row(screen, screen.height.saturating_sub(2)), legend.concat());
        surface.hints(&[("←→↑↓", "Look"), ("Enter", "World map"), (&ctx.key(MAP), "Close")]);
    }
}

fn draw_landmarks(surface: &mut Surface, camera: Camera, world: &World) {
    let (area, is_seen) = (camera.viewport().area(), chart::seen(world));
    let mut rows = LabelRows::within(area);
    for placed in world.region.layout.placed.iter().filter(|placed| is_seen(placed.tile)) {
        let Thing::Landmark(name) = &placed.thing else { continue };
        let name = plain_within(name.trim_start_matches("The "), 24);
        let at = rows.place(camera.cell_of(tile_floor(placed.tile) + Vec2::Y * 8.0), &name);
        surface.pin(area, at, span(name, Paint::Cream).into());
    }
}
