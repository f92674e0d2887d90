//! The editor of the platformers' levels, which are made of tiles.

mod legend;
mod painting;
mod reach;
mod sheet;

pub use sheet::TileSheet;

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use pathfinding::prelude::bfs_reach;

use self::painting::{Painting, TileInk};
use self::reach::JumpReach;
use self::sheet::tiles_between;
use super::marks;
use super::revision::Revision;
use super::text::RonText;
use super::toolkit::{MapFormat, PaletteEntry};
use super::toolset::{Edited, FormSubject, Showroom, Stroke, Toolset, spanning};
use super::verb::{Tool, Verb};
use crate::gfx::tiles::in_view;
use crate::gfx::{Camera, Canvas, Layer, Paint};
use crate::sim::platform::{Aabb, tile_at, tile_floor};

#[derive(Clone, Default)]
pub struct TileTools {
    /// Its bottom left and top right tiles.
    selected: Option<[IVec2; 2]>,
    copy: TileClip,
    hides_reach: bool,
}

/// Tiles lifted off a map. Its air is not stamped.
#[derive(Clone, Default)]
struct TileClip {
    size: IVec2,
    /// From its bottom left corner.
    tiles: Vec<(IVec2, char)>,
    inks: BTreeMap<char, TileInk>,
}

impl TileClip {
    fn of([min, max]: [IVec2; 2], sheet: &TileSheet, text: &RonText) -> Self {
        let tiles = tiles_between(min, max).map(|at| (at - min, sheet.get(at)));
        let (tiles, mut inks) =
            (Vec::from_iter(tiles.filter(|it| it.1 != sheet.map().air)), BTreeMap::new());
        for &(_, symbol) in &tiles {
            inks.entry(symbol).or_insert_with(|| TileInk::of_symbol(symbol, text, sheet.map()));
        }
        Self { size: max - min + 1, tiles, inks }
    }

    fn mirror(&mut self, map: &MapFormat) {
        for (at, symbol) in &mut self.tiles {
            let mut pairs =
                map.mirrored.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
            *symbol = pairs.find(|pair| pair.0 == *symbol).map_or(*symbol, |pair| pair.1);
            at.x = self.size.x - 1 - at.x;
        }
    }

    /// A letter that still has the meaning that it was copied with is used again.
    fn stamp(
        &self,
        painting: &mut Painting,
        level: &Revision,
        corner: IVec2,
    ) -> Result<(), &'static str> {
        let mut symbols = BTreeMap::new();
        for (&symbol, ink) in &self.inks {
            let is_same = *ink == TileInk::of_symbol(symbol, &level.text, painting.sheet.map());
            symbols
                .insert(symbol, if is_same { symbol } else { painting.symbol_for(ink, corner)? });
        }
        for (at, symbol) in &self.tiles {
            painting.paint(corner + at, *symbols.get(symbol).unwrap_or(symbol));
        }
        Ok(())
    }
}

impl TileTools {
    /// Takes the selection up, and puts it down `by` farther on, mirrored or not.
    fn shift(&mut self, level: &Revision, by: IVec2, mirrors: bool) -> Edited {
        let (Some([min, max]), Some(mut painting)) = (self.selected, Painting::on(level)) else {
            return Ok(None);
        };
        let (map, mut clip) =
            (painting.sheet.map(), TileClip::of([min, max], &painting.sheet, &level.text));
        let by = by.min(map.largest - 1 - max).max(-min);
        mirrors.then(|| clip.mirror(map));
        tiles_between(min, max).for_each(|at| painting.paint(at, map.air));
        // The start can't be painted over, so it goes first, and leaves its tile free.
        clip.tiles.sort_by_key(|&(_, symbol)| symbol != map.start);
        clip.stamp(&mut painting, level, min + by)?;
        self.selected = Some([min + by, max + by]);
        Ok(Some(painting.finish()))
    }
}

/// The tiles that a stroke of a drawing tool covers.
fn covered(stroke: &Stroke, sheet: &TileSheet) -> Vec<IVec2> {
    let (from, to) = (tile_at(stroke.from), tile_at(stroke.to()));
    let line = |from: IVec2, to: IVec2| {
        let steps = (to - from).abs().max_element();
        (0..=steps).map(move |step| {
            from.as_vec2().lerp(to.as_vec2(), step as f32 / steps.max(1) as f32).round().as_ivec2()
        })
    };
    match stroke.tool {
        Tool::Line => line(from, to).collect(),
        Tool::Box => tiles_between(from, to).collect(),
        Tool::Fill if !sheet.contains(to) => Vec::new(),
        Tool::Fill => {
            let (symbol, sides) = (sheet.get(to), [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]);
            let is_alike = move |at: &IVec2| sheet.contains(*at) && sheet.get(*at) == symbol;
            bfs_reach(to, |&at| sides.map(|side| at + side).into_iter().filter(is_alike)).collect()
        }
        _ => {
            let corners: Vec<_> = [from].into_iter().chain(stroke.points().map(tile_at)).collect();
            corners.array_windows().flat_map(|&[from, to]| line(from, to)).collect()
        }
    }
}

fn bounds_of([min, max]: [IVec2; 2]) -> Aabb {
    spanning(min.as_vec2(), max.as_vec2() + 1.0)
}

impl Toolset for TileTools {
    fn fork(&self) -> Box<dyn Toolset> {
        Box::new(self.clone())
    }

    fn tools(&self) -> &'static [Tool] {
        &[Tool::Brush, Tool::Line, Tool::Box, Tool::Fill, Tool::Select, Tool::Stamp]
    }

    fn own_verbs(&self) -> &'static [Verb] {
        &[Verb::Reach]
    }

    fn step(&self) -> f32 {
        1.0
    }

    fn align(&self, point: Vec2) -> Vec2 {
        point.floor() + 0.5
    }

    fn home(&self, level: &Revision) -> Vec2 {
        let start = TileSheet::of(level)
            .and_then(|sheet| sheet.tiles().find(|&at| sheet.get(at) == sheet.map().start));
        start.map_or(level.size() / 2.0, |start| start.as_vec2() + Vec2::new(4.0, 2.0))
    }

    fn palette(&self, level: &Revision) -> Vec<PaletteEntry> {
        legend::palette(level)
    }

    fn showroom(&self, level: Revision, pieces: &[PaletteEntry]) -> Showroom {
        legend::showroom(&level, pieces).unwrap_or(Showroom {
            level,
            empty: None,
            places: Vec::new(),
        })
    }

    fn stroke(&mut self, level: &Revision, stroke: &Stroke, piece: &PaletteEntry) -> Edited {
        let (from, to) = (tile_at(stroke.from), tile_at(stroke.to()));
        let is_held =
            self.selected.is_some_and(|it| bounds_of(it).contains_local_point(stroke.from));
        match stroke.tool {
            Tool::Select if !is_held || stroke.through.is_empty() => {
                self.selected = Some([from.min(to), from.max(to)]);
                return Ok(None);
            }
            Tool::Select | Tool::Move => return self.shift(level, to - from, false),
            _ => self.selected = None,
        }
        let Some(mut painting) = Painting::on(level) else { return Ok(None) };
        let map = painting.sheet.map();
        if stroke.tool == Tool::Stamp {
            let mut clip = Some(self.copy.clone())
                .filter(|it| !it.tiles.is_empty())
                .ok_or("Copy something first, with C")?;
            clip.tiles.retain(|&(_, symbol)| symbol != map.start);
            // One tile is stamped as a brush paints.
            let places =
                if clip.size == IVec2::ONE { covered(stroke, &painting.sheet) } else { vec![to] };
            let corner = |at: IVec2| at - (clip.size - 1) / 2;
            places.into_iter().try_for_each(|at| clip.stamp(&mut painting, level, corner(at)))?;
            self.selected = Some([corner(to), corner(to) + clip.size - 1]);
            return Ok(Some(painting.finish()));
        }
        let ink = if stroke.tool == Tool::Erase {
            TileInk::Symbol(map.air)
        } else {
            TileInk::of_piece(piece)
        };
        let is_single =
            stroke.tool != Tool::Erase && (piece.own || piece.symbol == Some(map.start));
        let tiles = if is_single { vec![to] } else { covered(stroke, &painting.sheet) };
        let symbol = painting.symbol_for(&ink, from)?;
        tiles.into_iter().for_each(|at| painting.paint(at, symbol));
        Ok(Some(painting.finish()))
    }

    fn perform(&mut self, verb: Verb, level: &Revision, pointer: &Stroke) -> Edited {
        let Some(mut painting) = Painting::on(level) else { return Ok(None) };
        let map = painting.sheet.map();
        match (verb, self.selected) {
            (Verb::Reach, _) => self.hides_reach ^= true,
            (Verb::SelectAll, _) => self.selected = Some([IVec2::ZERO, painting.sheet.size() - 1]),
            (Verb::Mirror, _) if pointer.tool == Tool::Stamp => self.copy.mirror(map),
            (Verb::Mirror, _) => return self.shift(level, IVec2::ZERO, true),
            (Verb::Copy, Some(selected)) => {
                let clip = TileClip::of(selected, &painting.sheet, &level.text);
                self.copy = Some(clip)
                    .filter(|clip| !clip.tiles.is_empty())
                    .ok_or("There is only air here")?;
            }
            (Verb::Delete, Some([min, max])) => {
                tiles_between(min, max).for_each(|at| painting.paint(at, map.air));
                self.selected = None;
                return Ok(Some(painting.finish()));
            }
            _ => {}
        }
        Ok(None)
    }

    fn aim(&mut self, _: &Revision, pointer: &Stroke) {
        let held = self.selected.filter(|_| pointer.tool == Tool::Select);
        self.selected = held.or(Some([tile_at(pointer.to()); 2]));
    }

    fn selection(&self, _: &Revision) -> Option<Aabb> {
        self.selected.map(bounds_of)
    }

    fn deselect(&mut self) {
        self.selected = None;
    }

    fn subject(&self, level: &Revision) -> Option<FormSubject> {
        let (sheet, [min, max]) = (TileSheet::of(level)?, self.selected?);
        // A figure is taller than the tile that it stands in.
        let tiles = tiles_between(min, max).chain([min - IVec2::Y]);
        let letter = tiles
            .map(|at| sheet.get(at))
            .find(|&it| painting::meaning_of(it, &level.text, sheet.map()).is_some())?;
        legend::subject(
            letter,
            sheet.tiles().filter(|&at| sheet.get(at) == letter).count(),
            level,
            sheet.map(),
        )
    }

    fn describe(&self, level: &Revision, pointer: &Stroke) -> [String; 2] {
        let (from, at) = (tile_at(pointer.from), tile_at(pointer.to()));
        let span = match self.selected.filter(|_| pointer.tool == Tool::Select) {
            Some([min, max]) => max - min,
            None => (at - from).abs(),
        };
        let what = match TileSheet::of(level) {
            _ if span != IVec2::ZERO => format!("{}×{}", span.x + 1, span.y + 1),
            Some(sheet) if sheet.contains(at) => {
                legend::describe(sheet.get(at), level, sheet.map())
            }
            _ => "Paint here, and the map grows".to_owned(),
        };
        [what, format!("{:>3},{:>3}", at.x, at.y)]
    }

    fn locate(&self, level: &Revision, offset: usize, message: &str) -> (Option<Aabb>, String) {
        let row = TileSheet::of(level).and_then(|sheet| sheet.row_written_at(&level.text, offset));
        let named =
            message.strip_prefix("character ").and_then(|rest| rest.split_once(" of this row: "));
        let tile = row.and_then(|(first, row)| {
            let exact =
                || level.text.as_str().get(row.span().start..offset).map(|it| it.chars().count());
            let number = named.and_then(|(number, _)| number.parse().ok()).or_else(exact)?;
            Some(first + IVec2::X * number.checked_sub(1)? as i32)
        });
        (
            tile.map(|tile| bounds_of([tile; 2])),
            named.map_or(message, |(_, words)| words).to_owned(),
        )
    }

    fn draw(&self, canvas: &mut Canvas, camera: Camera, level: &Revision, pointer: &Stroke) {
        let at = tile_at(pointer.to());
        let footing = level.sketch().ok().and_then(|sketch| sketch.footing());
        if let Some((map, physique)) =
            footing.filter(|_| !self.hides_reach && pointer.through.is_empty())
        {
            let reach = JumpReach::from_tile(at, map, &physique);
            canvas.set_layer(Layer::Actor);
            for floor in reach.landings.into_iter().map(|tile| camera.snap(tile_floor(tile))) {
                let width = (camera.scale() as i32 / 2).max(1);
                canvas.rect(
                    floor - IVec2::X * (width / 2),
                    IVec2::new(width, canvas.viewport().detail()),
                    Paint::Gold,
                );
            }
            marks::dots(canvas, camera, &reach.arcs, [Paint::White, Paint::Navy]);
        }
        if let Some(sheet) = TileSheet::of(level)
            .filter(|_| camera.scale() >= 2.0 * canvas.viewport().detail() as f32)
        {
            let mut known = BTreeMap::new();
            for tile in in_view(camera, IVec2::ZERO) {
                let symbol = sheet.get(tile);
                if *known
                    .entry(symbol)
                    .or_insert_with(|| legend::is_unseen(symbol, level, sheet.map()))
                {
                    canvas.label(
                        camera.project(tile.as_vec2() + Vec2::new(0.4, 0.6)),
                        symbol,
                        Paint::Pink,
                    );
                }
            }
        }
        if let Some(selected) = self
            .selected
            .filter(|_| matches!(pointer.tool, Tool::Select | Tool::Move | Tool::Stamp))
        {
            marks::frame(canvas, camera, bounds_of(selected), &[Paint::Gold, Paint::Ink]);
        }
        marks::brackets(canvas, camera, bounds_of([at; 2]), Paint::Gold);
    }
}
