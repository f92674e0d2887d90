//! Draws the tiles: the plain ones by the tile set, and here those that move, hurt or deceive.

use std::sync::LazyLock;

use glam::{IVec2, Vec2};

use super::{Painter, SCALE};
use crate::data::LEVELS;
use crate::games::semoga::content::TileKind;
use crate::games::semoga::rules::{Duel, VENT_HEIGHT, VentState, World, vent_state};
use crate::gfx::tiles::{TileGrid, TileRenderer, TileSet, Tiles, in_view, variant};
use crate::gfx::{Layer, Paint, Stamp};
use crate::sim::platform::{TileMap, tile_floor};

static TILES: LazyLock<TileSet> = LazyLock::new(|| LEVELS.parse("semoga/tiles.ron"));

/// False ground this near gives way to sight while the hero is inside some.
const SECRET_SIGHT: i32 = 9;

const GLINT_BEATS: usize = 20;

/// Beyond the view: all that the renderer reads and their neighbours, and vents that reach into it.
const MARGIN: IVec2 = IVec2::new(3, 5);

/// The land in one frame. Other things are drawn between its passes.
pub struct LandPainter<'a> {
    world: &'a World,
    renderer: TileRenderer<'a>,
    kinds: TileGrid<TileKind>,
    /// The tiles in view that the tile set can't draw alone.
    special: Vec<(IVec2, TileKind)>,
}

impl<'a> LandPainter<'a> {
    pub fn new(painter: &Painter<'a>, world: &'a World) -> Self {
        use TileKind::{Air, BackWall, BuiltWall, Ground, Masonry};
        let kinds = TileGrid::new(painter.camera, MARGIN, |tile| kind_at(world, tile));
        let tiles = in_view(painter.camera, IVec2::new(1, VENT_HEIGHT));
        let special = tiles
            .map(|tile| (tile, kinds[tile]))
            .filter(|(_, kind)| !matches!(kind, Air | BackWall | BuiltWall | Ground | Masonry));
        let renderer =
            TILES.renderer(painter.camera, painter.time, |name| painter.art.frames(name));
        let special = special.collect();
        Self { world, renderer, kinds, special }
    }

    /// What lies behind the actors.
    pub fn draw_walls(&self, painter: &mut Painter) {
        self.renderer.draw_walls(painter.canvas, &Walls(&self.world.region.layout.walls));
        for tile in self.all(TileKind::FalseGround) {
            put_variant(painter, "ground", tile, Stamp::FEET.shaded(-2));
        }
        painter.canvas.set_layer(Layer::Terrain);
        for tile in self.all(TileKind::Updraft) {
            painter.play("updraft", 3, tile_floor(tile), Stamp::FEET);
        }
        for tile in self.all(TileKind::Thermal).filter(|tile| (tile.x + tile.y) % 2 == 0) {
            painter.play("thermal", 7, tile_floor(tile), Stamp::FEET);
        }
        painter.canvas.set_layer(Layer::Backdrop);
    }

    pub fn draw(&self, painter: &mut Painter) {
        let (world, hero) = (self.world, self.world.hero_body().tile());
        let secret = (kind_at(world, hero) == TileKind::FalseGround).then_some(hero);
        self.renderer.draw_ground(painter.canvas, &Solids { kinds: &self.kinds, secret });
        self.special.iter().for_each(|&(tile, kind)| draw_special(painter, world, tile, kind));
    }

    /// Over the feet of whoever wades in it.
    pub fn draw_mire(&self, painter: &mut Painter) {
        painter.canvas.set_layer(Layer::Terrain);
        for tile in self.all(TileKind::Mire) {
            painter.play("mire", 18, tile_floor(tile), Stamp::FEET);
        }
    }

    fn all(&self, kind: TileKind) -> impl Iterator<Item = IVec2> {
        self.special.iter().filter(move |special| special.1 == kind).map(|&(tile, _)| tile)
    }
}

struct Walls<'a>(&'a TileMap);

impl Tiles for Walls<'_> {
    fn shown(&self, at: IVec2) -> char {
        self.0.symbol(at.clamp(IVec2::ZERO, self.0.size() - 1))
    }

    fn is_filled(&self, _: IVec2) -> bool {
        false
    }
}

/// The ground as it looks, false or not.
struct Solids<'a> {
    kinds: &'a TileGrid<TileKind>,
    /// Where the hero is, while he is inside false ground.
    secret: Option<IVec2>,
}

impl Tiles for Solids<'_> {
    fn shown(&self, at: IVec2) -> char {
        let is_near = |hero: IVec2| (at - hero).abs().max_element() < SECRET_SIGHT;
        match self.kinds[at] {
            TileKind::FalseGround if self.secret.is_some_and(is_near) => ' ',
            TileKind::Ground | TileKind::FalseGround => '#',
            TileKind::Masonry => 'H',
            TileKind::Cracked => 'x',
            TileKind::Ice => '_',
            TileKind::Brittle => '+',
            TileKind::Climbable => '&',
            _ => ' ',
        }
    }

    fn is_filled(&self, at: IVec2) -> bool {
        is_filled(self.kinds[at])
    }
}

/// The tiles at the map's edges go on for ever, but for those that do something.
fn kind_at(world: &World, tile: IVec2) -> TileKind {
    let nearest = tile.clamp(IVec2::ZERO, world.land.map().size() - 1);
    match world.land.kind(nearest) {
        kind if nearest == tile => kind,
        kind @ (TileKind::Ground | TileKind::Masonry | TileKind::Deep) => kind,
        _ => TileKind::Air,
    }
}

fn is_filled(kind: TileKind) -> bool {
    use TileKind::{BeltLeft, BeltRight, Cracked, Deep, FalseGround, Ground, Ice, Masonry, Mire};
    matches!(
        kind,
        Ground | Masonry | FalseGround | Cracked | Ice | BeltLeft | BeltRight | Deep | Mire
    ) || matches!(kind, TileKind::Brittle | TileKind::Climbable)
}

fn draw_special(painter: &mut Painter, world: &World, tile: IVec2, kind: TileKind) {
    let floor = tile_floor(tile);
    let is_harmful = matches!(kind, TileKind::Thorns | TileKind::Fang | TileKind::Spring);
    painter.canvas.set_layer(if is_harmful { Layer::Actor } else { Layer::Terrain });
    match kind {
        TileKind::Thorns => {
            put_variant(painter, "thorns", tile, Stamp::FEET);
            draw_danger(painter, "danger.spikes", tile);
        }
        TileKind::Spring => put_variant(painter, "spring", tile, Stamp::FEET),
        TileKind::Ledge => hang(painter, "ledge", tile, 0.0),
        TileKind::Fang => {
            hang(painter, "fang", tile, 0.0);
            hang(painter, "danger.tip", tile, 0.0);
        }
        TileKind::Crumbling => {
            let trembles = world.land.is_disturbed(tile) && painter.blinks(3);
            hang(painter, "crumble", tile, if trembles { 1.0 / SCALE } else { 0.0 });
        }
        TileKind::Deep => {
            let is_surface = !is_filled(kind_at(world, tile + IVec2::Y));
            painter.canvas.set_layer(if is_surface { Layer::Actor } else { Layer::Backdrop });
            painter.play(if is_surface { "deep.top" } else { "deep" }, 14, floor, Stamp::FEET);
            if is_surface && tile.x % 2 == 0 && world.region.voyage.is_none() {
                draw_danger(painter, "danger.jaws", tile);
            }
        }
        TileKind::BeltLeft | TileKind::BeltRight => {
            painter.play("belt", 4, floor, Stamp::FEET.flipped(kind == TileKind::BeltLeft));
        }
        // Until the duel, the far gate only needs to be seen as shut.
        TileKind::Gate if world.duel == Duel::Waiting => {
            painter.put(painter.art.frame("gate", 0), floor, Stamp::FEET);
        }
        TileKind::Gate => painter.play("gate", 10, floor, Stamp::FEET),
        TileKind::Bars => put_variant(painter, "bars", tile, Stamp::FEET),
        // A false face is given away by a glint, now and then.
        TileKind::FalseGround if is_face(world, tile) => {
            let beat = painter.time.frame(8) + tile.x.unsigned_abs() as usize * 5;
            let glint = painter.art.frames("glint").get(beat % GLINT_BEATS);
            painter.put(glint, floor, Stamp::FEET);
        }
        TileKind::Vent => draw_vent(painter, world, tile),
        _ => {}
    }
}

/// Whether it is the lowest tile of a way into false ground.
fn is_face(world: &World, tile: IVec2) -> bool {
    let is_open = |step| !is_filled(kind_at(world, tile + step));
    let is_lowest = kind_at(world, tile - IVec2::Y) != TileKind::FalseGround;
    is_lowest && (is_open(IVec2::X) || is_open(IVec2::NEG_X))
}

/// Whatever hurts has red points that glint, however its region has drawn it.
fn draw_danger(painter: &mut Painter, name: &str, tile: IVec2) {
    let time = if painter.canvas.look().reduced_motion { 0 } else { painter.time.frame(20) };
    painter.put(
        painter.art.frame(name, time + tile.x.unsigned_abs() as usize / 2),
        tile_floor(tile),
        Stamp::FEET,
    );
}

fn put_variant(painter: &mut Painter, name: &str, tile: IVec2, stamp: Stamp) {
    painter.put(variant(painter.art.frames(name), tile), tile_floor(tile), stamp);
}

/// Draws a tile's sprite from its top down.
fn hang(painter: &mut Painter, name: &str, tile: IVec2, shift: f32) {
    let sprite = variant(painter.art.frames(name), tile);
    let height = sprite.map_or(0, |sprite| sprite.size().y) as f32 / SCALE;
    painter.put(sprite, tile_floor(tile) + Vec2::new(shift, 1.0 - height), Stamp::FEET);
}

fn draw_vent(painter: &mut Painter, world: &World, tile: IVec2) {
    let floor = tile_floor(tile);
    put_variant(painter, "vent", tile, Stamp::FEET);
    painter.canvas.set_layer(Layer::Actor);
    match vent_state(tile, world.clock) {
        VentState::Quiet => draw_danger(painter, "danger.embers", tile),
        VentState::Warning => {
            let paint = if painter.blinks(4) { Paint::White } else { Paint::Red };
            let foot = painter.camera.project(floor + Vec2::Y * 0.5);
            put_variant(painter, "vent", tile, Stamp::FEET.solid(paint));
            painter.canvas.fine_line(foot, foot - Vec2::Y * 9.0, 3, paint);
        }
        VentState::Firing => painter.play("jet", 4, floor, Stamp::FEET),
    }
}
