//! The editor of the sling games' levels, which are made of bodies.

mod drawing;
mod level_body;
mod properties;
mod putting;
mod reshape;
mod snap;
mod turning;

use glam::{Mat2, Vec2};
use strum::VariantArray;

use self::level_body::{
    BodyHandle, BodyOutline, LevelBody, bounds_of, level_bodies, parted, pointed_at,
};
use self::putting::LooseBody;
use self::snap::Snap;
use self::turning::{MIRROR, QUARTER_TURN};
use super::marks;
use super::revision::Revision;
use super::text::{RonText, number_literal};
use super::toolkit::PaletteEntry;
use super::toolset::{Edited, FormSubject, Showroom, Stroke, Toolset, spanning};
use super::verb::{Tool, Verb};
use crate::gfx::{Camera, Canvas, Layer, Paint};
use crate::sim::platform::Aabb;
use crate::ui::Turn;

#[derive(Clone, Default)]
pub struct BodyTools {
    /// By their paths.
    selected: Vec<String>,
    copy: Vec<LooseBody>,
    /// How the piece or copy in hand has been turned.
    pose: Mat2,
    snap: Snap,
    /// The box being dragged out to select by.
    marquee: Option<Aabb>,
}

impl BodyTools {
    fn put(&mut self, level: &Revision, loose: &[LooseBody], stroke: &Stroke) -> RonText {
        let text;
        (text, self.selected) = putting::put(level, loose, self.pose, (stroke, self.snap));
        text
    }

    /// Drags a handle or the selection, or else selects.
    fn select(&mut self, level: &Revision, stroke: &Stroke) -> Option<RonText> {
        let (own, others) = parted(level, &self.selected);
        if let [body] = &own[..]
            && let Some(handle) = body.handle_at(stroke)
        {
            return Some(reshape::with_handle_dragged(
                level,
                (body, handle),
                &others,
                (stroke, self.snap),
            ));
        }
        let bodies = [own, others].concat();
        let is_selected = |body: &LevelBody| self.selected.contains(&body.path);
        match pointed_at(&bodies, stroke) {
            Some(body) if is_selected(body) && !stroke.through.is_empty() => {}
            // A land is too large to take hold of by chance.
            Some(body) if body.outline != BodyOutline::Skyline || stroke.through.is_empty() => {
                self.selected = vec![body.path.clone()];
            }
            _ => {
                let marquee = spanning(stroke.from, stroke.to());
                let is_caught = |body: &&LevelBody| {
                    body.outline != BodyOutline::Skyline
                        && marquee.contains_local_point(body.bounds.center())
                };
                self.selected =
                    bodies.iter().filter(is_caught).map(|body| body.path.clone()).collect();
                self.marquee = Some(marquee);
                return None;
            }
        }
        self.moved(level, stroke)
    }

    fn moved(&self, level: &Revision, stroke: &Stroke) -> Option<RonText> {
        let (own, others) = parted(level, &self.selected);
        let (bounds, by) = (
            bounds_of(&own)?,
            Some(self.snap.round(stroke.shift())).filter(|&by| by != Vec2::ZERO)?,
        );
        let pull = self.snap.pull(spanning(bounds.mins + by, bounds.maxs + by), &others, stroke);
        let by = by + Vec2::select(by.cmpeq(Vec2::ZERO), Vec2::ZERO, pull);
        Some(reshape::shifted(level, &own, &others, reshape::confined(level, &own, by)))
    }

    fn draw_route(&mut self, level: &Revision, stroke: &Stroke) -> Edited {
        let bodies = level_bodies(level);
        let has_route = |body: &&LevelBody| body.list.route.is_some();
        let selected =
            bodies.iter().filter(|body| self.selected.contains(&body.path)).find(has_route);
        let mut lands = bodies.iter().filter(|body| body.outline == BodyOutline::Skyline);
        let land = lands.find(|land| stroke.points().any(|at| land.top_at(at.x).is_some()));
        let body = pointed_at(&bodies, stroke).filter(has_route).or(selected).or(land);
        let body = body.ok_or("Start on something that can move, or over land")?;
        self.selected = vec![body.path.clone()];
        Ok(Some(match body.outline {
            BodyOutline::Skyline => drawing::with_hill(level, body, (stroke, self.snap)),
            _ => drawing::with_route(level, body, (stroke, self.snap)),
        }))
    }

    /// The point or stop that is pointed at, or else the selection.
    fn delete(&mut self, level: &Revision, pointer: &Stroke) -> Edited {
        let (mut own, mut text) = (parted(level, &self.selected).0, level.text.clone());
        if let [body] = &own[..] {
            let part = match body.handle_at(pointer) {
                Some(BodyHandle::Stop(_)) if text.get(&format!("{}.path", body.path)).is_none() => {
                    Some("patrol".to_owned())
                }
                Some(BodyHandle::Stop(_)) if body.stops.len() == 1 => Some("path".to_owned()),
                Some(BodyHandle::Stop(index)) => Some(format!("path.{index}")),
                Some(BodyHandle::Point(index)) if body.points.len() > 2 => {
                    Some(format!("0.{index}"))
                }
                _ => None,
            };
            if let Some(part) = part {
                text.remove(&format!("{}.{part}", body.path));
                return Ok(Some(text));
            }
        }
        own.retain(|body| body.list.spot.is_none_or(|spot| spot.usual.is_none()));
        // The last first, so that the paths of the others hold.
        own.sort_by_key(|body| body.span.start);
        own.iter().rev().for_each(|body| text.remove(&body.path));
        self.selected.clear();
        if own.is_empty() {
            Err("There is nothing here that can be deleted")
        } else {
            Ok(Some(text))
        }
    }
}

impl Toolset for BodyTools {
    fn fork(&self) -> Box<dyn Toolset> {
        Box::new(self.clone())
    }

    fn tools(&self) -> &'static [Tool] {
        &[Tool::Put, Tool::Select, Tool::Path, Tool::Stamp]
    }

    fn own_verbs(&self) -> &'static [Verb] {
        &[Verb::Resize, Verb::Rotate, Verb::TiltLeft, Verb::TiltRight, Verb::Settle, Verb::Snap]
    }

    fn step(&self) -> f32 {
        self.snap.step()
    }

    fn align(&self, point: Vec2) -> Vec2 {
        ((point / self.step()).floor() + 0.5) * self.step()
    }

    fn home(&self, level: &Revision) -> Vec2 {
        Vec2::new(40.0, 22.0).min(level.size() / 2.0)
    }

    fn palette(&self, level: &Revision) -> Vec<PaletteEntry> {
        level.toolkit.format.palette.clone()
    }

    fn showroom(&self, level: Revision, pieces: &[PaletteEntry]) -> Showroom {
        putting::showroom(level, pieces)
    }

    fn stroke(&mut self, level: &Revision, stroke: &Stroke, piece: &PaletteEntry) -> Edited {
        self.marquee = None;
        match stroke.tool {
            Tool::Select => Ok(self.select(level, stroke)),
            Tool::Move => Ok(self.moved(level, stroke)),
            Tool::Path => self.draw_route(level, stroke),
            Tool::Resize => {
                let (own, others) = parted(level, &self.selected);
                let body = own.first().filter(|body| own.len() == 1 && body.is_sized());
                let corner = (
                    body.ok_or("Only one block, rock or the like has a size to change")?,
                    BodyHandle::Corner,
                );
                Ok(Some(reshape::with_handle_dragged(level, corner, &others, (stroke, self.snap))))
            }
            Tool::Erase => {
                let own = parted(level, &self.selected).0;
                if !matches!(&own[..], [body] if body.handle_at(stroke).is_some_and(|it| it != BodyHandle::Corner))
                {
                    self.selected = Vec::from_iter(
                        pointed_at(&level_bodies(level), stroke).map(|it| it.path.clone()),
                    );
                }
                self.delete(level, stroke)
            }
            Tool::Stamp if self.copy.is_empty() => Err("Copy something first, with C"),
            Tool::Stamp => {
                let click = Stroke { from: stroke.to(), through: Vec::new(), ..stroke.clone() };
                Ok(Some(self.put(level, &self.copy.clone(), &click)))
            }
            _ => {
                let piece = LooseBody { list: piece.into.clone(), ron: piece.ron.clone() };
                Ok(Some(self.put(level, &[piece], stroke)))
            }
        }
    }

    fn perform(&mut self, verb: Verb, level: &Revision, pointer: &Stroke) -> Edited {
        let (own, others) = parted(level, &self.selected);
        let turn = match verb {
            Verb::Rotate => QUARTER_TURN,
            Verb::TiltLeft => Mat2::from_angle(self.snap.tilt()),
            Verb::TiltRight => Mat2::from_angle(-self.snap.tilt()),
            _ => MIRROR,
        };
        match verb {
            _ if verb.turns() && matches!(pointer.tool, Tool::Put | Tool::Stamp) => {
                self.pose = turn * self.pose
            }
            Verb::TiltLeft | Verb::TiltRight if matches!(&own[..], [body] if !body.can_tilt()) => {
                return Err(
                    "Only blocks and ropes tilt. R turns this, and W draws a slope on land",
                );
            }
            _ if verb.turns() => return Ok(Some(turning::turned(level, &own, turn))),
            Verb::Delete => return self.delete(level, pointer),
            Verb::Settle if pointer.tool == Tool::Select && !own.is_empty() => {
                return Ok(Some(turning::tipped(level, &own)));
            }
            Verb::Settle => return Ok(Some(turning::tipped(level, &[own, others].concat()))),
            Verb::Snap => self.snap = Turn::Forward.among(Snap::VARIANTS, self.snap),
            Verb::SelectAll => {
                let all = own.into_iter().chain(others);
                let all = all.filter(|body| {
                    body.list.spot.is_none() && body.outline != BodyOutline::Skyline
                });
                self.selected = all.map(|body| body.path).collect();
            }
            Verb::Copy => {
                let listed = own.iter().filter(|body| body.list.spot.is_none());
                let loose = |body: &LevelBody| {
                    Some(LooseBody {
                        list: body.list.field.clone(),
                        ron: level.text.get(&body.path)?.text().to_owned(),
                    })
                };
                self.copy = Some(Vec::from_iter(listed.filter_map(loose)))
                    .filter(|it| !it.is_empty())
                    .ok_or("A level has only one of these")?;
            }
            _ => {}
        }
        Ok(None)
    }

    fn aim(&mut self, level: &Revision, pointer: &Stroke) {
        let holds_selection =
            matches!(pointer.tool, Tool::Select | Tool::Path) && !self.selected.is_empty();
        if let Some(body) = pointed_at(&level_bodies(level), pointer).filter(|_| !holds_selection) {
            self.selected = vec![body.path.clone()];
        }
    }

    fn selection(&self, level: &Revision) -> Option<Aabb> {
        bounds_of(&parted(level, &self.selected).0)
    }

    fn deselect(&mut self) {
        self.selected.clear();
    }

    fn change_hands(&mut self) {
        self.pose = Mat2::IDENTITY;
    }

    fn subject(&self, level: &Revision) -> Option<FormSubject> {
        let own = parted(level, &self.selected).0;
        own.last().map(properties::subject).filter(|subject| !subject.fields.is_empty())
    }

    fn describe(&self, level: &Revision, pointer: &Stroke) -> [String; 2] {
        let (own, others) = parted(level, &self.selected);
        let what = match &own[..] {
            [] => pointed_at(&others, pointer).map(properties::describe).unwrap_or_default(),
            [body] => properties::describe(body),
            _ => format!("{} selected", own.len()),
        };
        let [x, y] = pointer.to().floor().to_array().map(number_literal);
        [what, format!("snap: {}  {x:>3},{y:>3}", <&str>::from(self.snap))]
    }

    fn locate(&self, level: &Revision, offset: usize, message: &str) -> (Option<Aabb>, String) {
        let bodies = level_bodies(level);
        let body = bodies.iter().find(|body| body.span.contains(&offset));
        let message = &properties::without_lines(message, &bodies, level.text.as_str());
        (
            body.map(|body| body.bounds),
            body.map_or(message.to_owned(), |it| format!("{}: {message}", it.name)),
        )
    }

    fn draw(&self, canvas: &mut Canvas, camera: Camera, level: &Revision, pointer: &Stroke) {
        let (own, others) = parted(level, &self.selected);
        let pointed = pointed_at(&others, pointer)
            .filter(|_| matches!(pointer.tool, Tool::Select | Tool::Path));
        let is_boxed =
            |body: &&LevelBody| !matches!(body.outline, BodyOutline::Link | BodyOutline::Skyline);
        // The game shows only the first of a list of perches, and no spot that a tip marks.
        let unseen = others.iter().filter(|body| body.list.unseen);
        for body in pointed
            .filter(|_| pointer.through.is_empty())
            .into_iter()
            .chain(unseen)
            .filter(is_boxed)
        {
            marks::brackets(canvas, camera, body.bounds, Paint::White);
        }
        for body in &own {
            let stops = body.stops.iter().map(|stop| body.bounds.center() + stop);
            let line: Vec<_> = match is_boxed(&body) {
                true => [body.bounds.center()].into_iter().chain(stops).collect(),
                false => body.places().collect(),
            };
            canvas.set_layer(Layer::Actor);
            for &[from, to] in line.array_windows() {
                canvas.fine_line(camera.project(from), camera.project(to), 2, Paint::Gold);
            }
            is_boxed(&body).then(|| marks::brackets(canvas, camera, body.bounds, Paint::Gold));
            if own.len() == 1 && !matches!(pointer.tool, Tool::Put | Tool::Stamp) {
                body.handles().into_iter().for_each(|(_, at)| marks::handle(canvas, camera, at));
            }
        }
        if let Some(marquee) = self.marquee.filter(|_| !pointer.through.is_empty()) {
            marks::frame(canvas, camera, marquee, &[Paint::White, Paint::Steel]);
        }
        if !pointer.is_by_mouse {
            marks::crosshair(canvas, camera, pointer.to());
        }
    }
}
