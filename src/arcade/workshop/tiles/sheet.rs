//! A level's map as a grid, which is written back to only the rows that changed.

use glam::IVec2;

use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, RonValue, string_literal};
use crate::arcade::workshop::toolkit::{LevelFormat, MapFormat};

const SMALLEST: IVec2 = IVec2::new(8, 4);

/// The bottom row first. Rows may be short, and a low section is as if its top row went on up.
type MapSection = Vec<Vec<char>>;

/// Tiles count from the bottom left.
#[derive(Clone)]
pub struct TileSheet {
    format: &'static LevelFormat,
    map: &'static MapFormat,
    /// From left to right, each with its width.
    sections: Vec<(MapSection, usize)>,
    as_read: Vec<MapSection>,
}

impl TileSheet {
    pub fn of(level: &Revision) -> Option<Self> {
        let format = &level.toolkit.format;
        let (map, row) =
            (format.map.as_ref()?, |row: RonValue| Some(row.string()?.chars().collect()));
        let section = |rows: RonValue| {
            let mut rows: MapSection = rows.items().map(row).collect::<Option<_>>()?;
            rows.reverse();
            Some(rows)
        };
        let field = level.text.get(&map.field)?;
        let as_read = match map.has_sections {
            true => field.items().map(section).collect::<Option<_>>()?,
            false => vec![section(field)?],
        };
        let measured =
            |rows: &MapSection| (rows.clone(), rows.iter().map(Vec::len).max().unwrap_or(0));
        Some(Self { format, map, sections: as_read.iter().map(measured).collect(), as_read })
    }

    pub fn map(&self) -> &'static MapFormat {
        self.map
    }

    pub fn size(&self) -> IVec2 {
        let height = self.sections.iter().map(|(rows, _)| rows.len()).max().unwrap_or(0);
        IVec2::new(self.sections.iter().map(|(_, width)| *width as i32).sum(), height as i32)
    }

    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size()).all()
    }

    pub fn tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        tiles_between(IVec2::ZERO, self.size() - 1)
    }

    /// Air outside the map.
    pub fn get(&self, at: IVec2) -> char {
        let symbol = self.place_of(at).and_then(|(section, column)| {
            let (rows, _) = self.sections.get(section)?;
            rows.get(at.y as usize).or(rows.last())?.get(column).copied()
        });
        symbol.filter(|&symbol| symbol != ' ').unwrap_or(self.map.air)
    }

    /// Right of the map or above it, the map grows to hold it.
    pub fn set(&mut self, at: IVec2, symbol: char) {
        if self.get(at) == symbol || at.min_element() < 0 {
            return;
        }
        if !self.contains(at) {
            self.resize(self.size().max(at + 1));
        }
        let (height, air) = (self.size().y as usize, self.map.air);
        let Some((section, column)) = self.place_of(at) else { return };
        let Some((rows, _)) = self.sections.get_mut(section) else { return };
        raise(rows, (at.y as usize + 2).min(height));
        if let Some(row) = rows.get_mut(at.y as usize) {
            row.resize(row.len().max(column + 1), air);
            row.splice(column..=column, [symbol]);
        }
    }

    /// At the right and the top. New columns carry on the floor of the last.
    pub fn resize(&mut self, size: IVec2) {
        let (old, air) = (self.size(), self.map.air);
        let size = size.max(SMALLEST.min(old)).min(self.map.largest.max(old));
        let is_terrain = |symbol: &char| {
            self.format.palette.iter().any(|piece| piece.symbol == Some(*symbol) && !piece.stands)
        };
        let (mut room, last) = (size.x as usize, self.sections.len().saturating_sub(1));
        for (index, (rows, width)) in self.sections.iter_mut().enumerate() {
            let wanted = if index == last { room } else { room.min(*width) };
            let mut is_floor = true;
            for row in rows.iter_mut().filter(|_| wanted != *width) {
                row.resize(*width, air);
                let last =
                    row.last().copied().filter(|last| is_floor && *last != air && is_terrain(last));
                is_floor = last.is_some();
                row.resize(wanted, last.unwrap_or(air));
            }
            if size.y > old.y {
                raise(rows, old.y as usize);
                rows.resize(size.y as usize, vec![air; wanted]);
            }
            rows.truncate(size.y as usize);
            (*width, room) = (wanted, room - wanted);
        }
        while self.sections.len() > 1 && self.sections.pop_if(|(_, width)| *width == 0).is_some() {}
    }

    /// `text` must have the map that this was read from.
    pub fn written(&self, mut text: RonText) -> RonText {
        let literal = |row: &Vec<char>| string_literal(&String::from_iter(row));
        let pairs = || self.sections.iter().zip(&self.as_read).enumerate();
        text.set_all(pairs().flat_map(|(section, ((rows, _), old))| {
            let changed = rows.iter().zip(old).enumerate().filter(|(_, (new, old))| new != old);
            changed
                .map(move |(y, (row, _))| (self.row_path(section, old.len() - 1 - y), literal(row)))
        }));
        for (section, ((rows, _), old)) in pairs() {
            let (top, added) = (self.row_path(section, 0), rows.iter().skip(old.len()).rev());
            if rows.len() > old.len() {
                text.insert_before(&top, &Vec::from_iter(added.map(literal)));
            }
            (rows.len()..old.len()).for_each(|_| text.remove(&top));
        }
        for section in (self.sections.len()..self.as_read.len()).rev() {
            text.remove(&format!("{}.{section}", self.map.field));
        }
        text
    }

    /// The first tile of the row whose text holds this byte, and where that text starts.
    pub fn row_written_at<'t>(
        &self,
        text: &'t RonText,
        offset: usize,
    ) -> Option<(IVec2, RonValue<'t>)> {
        let mut left = 0;
        self.sections.iter().enumerate().find_map(|(section, (rows, width))| {
            left += width;
            (0..rows.len()).find_map(|number| {
                let row = text.get(&self.row_path(section, number))?;
                let first = IVec2::new((left - width) as i32, (rows.len() - 1 - number) as i32);
                row.span().contains(&offset).then_some((first, row))
            })
        })
    }

    fn row_path(&self, section: usize, from_top: usize) -> String {
        match self.map.has_sections {
            true => format!("{}.{section}.{from_top}", self.map.field),
            false => format!("{}.{from_top}", self.map.field),
        }
    }

    /// The section, and the column in it.
    fn place_of(&self, at: IVec2) -> Option<(usize, usize)> {
        let mut column = usize::try_from(at.x).ok().filter(|_| self.contains(at))?;
        let section = self.sections.iter().position(|(_, width)| {
            column.checked_sub(*width).map(|rest| column = rest).is_none()
        })?;
        Some((section, column))
    }
}

fn raise(rows: &mut MapSection, height: usize) {
    rows.resize(rows.len().max(height), rows.last().cloned().unwrap_or_default());
}

/// With both corners, the bottom row first.
pub fn tiles_between(one: IVec2, other: IVec2) -> impl Iterator<Item = IVec2> {
    let (min, max) = (one.min(other), one.max(other));
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}
