//! The kinds of tile that maps are written in.

use glam::Vec2;

use crate::sim::platform::{Tile, TileMap};

const SPRING_HEIGHT: f32 = 6.4;
const BELT_SPEED: f32 = 4.0;
const UPDRAFT_SPEED: f32 = 14.0;
const ICE_GRIP: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Air,
    Ground,
    Masonry,
    Ledge,
    BackWall,
    BuiltWall,
    Bars,
    FalseGround,
    Cracked,
    Thorns,
    Deep,
    Spring,
    Mire,
    Crumbling,
    Fang,
    Vent,
    BeltLeft,
    BeltRight,
    Ice,
    Updraft,
    Gate,
    Climbable,
    Brittle,
    Thermal,
}

impl TileKind {
    pub fn written_as(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' | ' ' => Self::Air,
            '#' => Self::Ground,
            'H' => Self::Masonry,
            '=' => Self::Ledge,
            ':' => Self::BackWall,
            ',' => Self::BuiltWall,
            '/' => Self::Bars,
            '?' => Self::FalseGround,
            'x' => Self::Cracked,
            '^' => Self::Thorns,
            '~' => Self::Deep,
            '*' => Self::Spring,
            '%' => Self::Mire,
            '-' => Self::Crumbling,
            'v' => Self::Fang,
            '!' => Self::Vent,
            '<' => Self::BeltLeft,
            '>' => Self::BeltRight,
            '_' => Self::Ice,
            '|' => Self::Updraft,
            'G' => Self::Gate,
            '&' => Self::Climbable,
            '+' => Self::Brittle,
            ';' => Self::Thermal,
            _ => return None,
        })
    }

    pub fn at(map: &TileMap, tile: glam::IVec2) -> Self {
        Self::written_as(map.symbol(tile)).unwrap_or(Self::Air)
    }

    pub fn write(map: &mut TileMap, tile: glam::IVec2, symbol: char) {
        map.set(tile, symbol, Self::written_as(symbol).unwrap_or(Self::Air).physics());
    }

    pub fn physics(self) -> Tile {
        match self {
            Self::BuiltWall => Tile::OPEN,
            Self::Bars => Tile::SOLID,
            Self::Air | Self::BackWall | Self::FalseGround | Self::Fang | Self::Vent => Tile::OPEN,
            Self::Ground | Self::Masonry | Self::Cracked | Self::Gate => Tile::SOLID,
            Self::Climbable | Self::Brittle => Tile::SOLID,
            Self::Thermal => Tile::OPEN,
            Self::Ledge | Self::Crumbling => Tile::ONE_WAY,
            Self::Thorns | Self::Deep => Tile { hazard: true, ..Tile::OPEN },
            Self::Spring => Tile { bounce: SPRING_HEIGHT, ..Tile::ONE_WAY },
            Self::Mire => Tile { water: true, ..Tile::OPEN },
            Self::BeltLeft => Tile { flow: Vec2::NEG_X * BELT_SPEED, ..Tile::SOLID },
            Self::BeltRight => Tile { flow: Vec2::X * BELT_SPEED, ..Tile::SOLID },
            Self::Ice => Tile { grip: ICE_GRIP, ..Tile::SOLID },
            Self::Updraft => Tile { flow: Vec2::Y * UPDRAFT_SPEED, ..Tile::OPEN },
        }
    }

    /// Whether it is safe to put a fallen hero back on.
    pub fn is_firm(self) -> bool {
        matches!(self, Self::Ground | Self::Masonry | Self::Ledge | Self::Ice)
    }
}
