//! Sprites, themes, particles and uniforms, parsed once.

use std::sync::LazyLock;

use fnv::FnvHashMap;
use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::data::{LEVELS, Source};
use crate::games::royale::content::{Arena, Class, Team, Theme, Weapon};
use crate::games::royale::rules::Fighter;
use crate::gfx::tiles::{Follow, TileSet};
use crate::gfx::{Backdrop, BackdropKey, Burst, Cached, Camera, Canvas, Paint, Sheet};
use crate::time::Ticks;

pub static SPRITES: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::builtin(&[
        include_str!("art/sprites.ron"),
        include_str!("art/portraits.ron"),
        include_str!("art/hats.ron"),
        include_str!("art/perks.ron"),
        include_str!("art/scenery.ron"),
    ])
});
pub static BURSTS: LazyLock<Bursts> = LazyLock::new(|| LEVELS.parse("royale/bursts.ron"));
static THEMES: LazyLock<FnvHashMap<Theme, Scenery>> =
    LazyLock::new(|| LEVELS.parse("royale/themes.ron"));
static WEAPONS: LazyLock<FnvHashMap<Weapon, WeaponArt>> =
    LazyLock::new(|| Source::new("weapons.ron", include_str!("art/weapons.ron")).parse_builtin());

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bursts {
    pub dust: Burst,
    pub ricochet: Burst,
    pub wound: Burst,
    pub shards: Burst,
    pub smoke: Burst,
    pub confetti: Burst,
    pub shine: Burst,
    pub splinters: Burst,
    pub mending: Burst,
    pub embers: Burst,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponArt {
    pub name: String,
    pub icon: String,
    pub sound: String,
    pub pitch: f32,
}

impl Weapon {
    pub fn art(self) -> &'static WeaponArt {
        &WEAPONS[&self]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The camera's height when the horizon is where it belongs.
    ground: f32,
    /// The viewer's, which nothing else in the theme is like.
    pub own: Uniform,
    enemies: Vec<Uniform>,
    pub backdrop: Backdrop,
    pub tiles: TileSet,
}

impl Theme {
    pub fn scenery(self) -> &'static Scenery {
        &THEMES[&self]
    }

    pub fn uniform(self, fighter: &Fighter, is_own: bool) -> Uniform {
        match (fighter.class, fighter.team) {
            (Class::Boss, _) => Uniform::BOSS,
            (_, Some(team)) => team.uniform(),
            _ if is_own => self.scenery().own,
            _ => self
                .enemy(fighter.persona.map_or(fighter.id.0 as usize, |bot| bot.character.index())),
        }
    }

    /// Any index is fine.
    pub fn enemy(self, index: usize) -> Uniform {
        let enemies = &self.scenery().enemies;
        enemies[index % enemies.len()]
    }
}

impl Team {
    pub fn uniform(self) -> Uniform {
        Uniform(match self {
            Self::Red => [Paint::Crimson, Paint::Red, Paint::Coral],
            Self::Blue => [Paint::Navy, Paint::Blue, Paint::Sky],
            Self::Green => [Paint::Leaf, Paint::Lime, Paint::Sprout],
            Self::Violet => [Paint::Purple, Paint::Violet, Paint::Pink],
        })
    }
}

/// Covers the canvas with an arena's sky and tiles.
pub type ArenaCache = Cached<(Camera, BackdropKey, usize)>;

pub fn draw_arena(
    canvas: &mut Canvas,
    camera: Camera,
    arena: &Arena,
    time: Ticks,
    cache: &ArenaCache,
) {
    let Scenery { ground, backdrop, tiles, .. } = arena.file.theme.scenery();
    let viewpoint = Follow::viewpoint(camera, *ground, 2, time);
    let key = (camera, backdrop.key(camera.viewport(), viewpoint), tiles.animation_frame(time));
    cache.draw(canvas, key, |canvas| {
        backdrop.draw(canvas, &SPRITES, viewpoint);
        tiles.draw(canvas, camera, &arena.tiles, &SPRITES, time);
        draw_borders(canvas, camera, arena.tiles.size().x);
    });
}

/// Dims what lies beyond the map's sides, which are walls.
fn draw_borders(canvas: &mut Canvas, camera: Camera, width: i32) {
    let [left, right] = [0, width].map(|x| camera.snap(Vec2::X * x as f32).x);
    let size = canvas.size();
    for (from, to) in [(IVec2::ZERO, size.with_x(left)), (IVec2::X * right, size)] {
        canvas.recolor(from, to, |_, paint| paint.shaded(-2));
    }
}

pub fn health_paint(fighter: &Fighter) -> Paint {
    match fighter.health_share() {
        ..0.31 => Paint::Red,
        ..0.61 => Paint::Gold,
        _ => Paint::Lime,
    }
}

/// Dark, middle and light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Uniform(pub [Paint; 3]);

impl Uniform {
    const BOSS: Self = Self([Paint::Plum, Paint::Purple, Paint::Violet]);

    /// What turns a sprite's stand-in colours into these.
    pub fn swaps(self, armored: bool) -> [(Paint, Paint); 4] {
        let [dark, middle, light] = self.0;
        let vest = if armored { Paint::Mist } else { middle };
        [(Paint::Blue, dark), (Paint::Azure, middle), (Paint::Sky, light), (Paint::Jade, vest)]
    }
}
