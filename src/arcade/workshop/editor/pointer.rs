//! The cursor, which keys, pad and mouse all move, and the strokes that it makes.

use glam::Vec2;
use ratatui::layout::Rect;

use super::Editor;
use super::bars::EditorAreas;
use crate::arcade::workshop::lens::Framed;
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::toolset::Stroke;
use crate::arcade::workshop::verb::{Tool, Verb};
use crate::games::Context;
use crate::gfx::{Camera, Look};
use crate::input::{Button, CellPos, InputEvent, Key, MouseAction, MouseEvent, Wheel};
use crate::ui::{Nav, Turn};

/// Each point of a stroke is work for every frame until it ends.
const LONGEST_STROKE: usize = 2000;

impl Editor {
    /// Moves the cursor, or gives the verb that an event asks for.
    pub(super) fn read(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Verb> {
        if let Some(verb) = self.clicked_verb(event, ctx) {
            return Some(verb);
        }
        if let InputEvent::Mouse(mouse) = event {
            self.follow_mouse(*mouse, ctx);
            return None;
        }
        let (min, max) = self.camera(ctx.area(), ctx.look()).visible();
        let page = ((max - min) / 2.0).round();
        let (step, pans) = match (Nav::of(event), event.struck_key()) {
            (Some(Nav::Left), _) => (Vec2::NEG_X * self.tools.step(), false),
            (Some(Nav::Right), _) => (Vec2::X * self.tools.step(), false),
            (Some(Nav::Up), _) => (Vec2::Y * self.tools.step(), false),
            (Some(Nav::Down), _) => (Vec2::NEG_Y * self.tools.step(), false),
            (_, Some(Key::Home)) => (Vec2::NEG_X * page, true),
            (_, Some(Key::End)) => (Vec2::X * page, true),
            (_, Some(Key::PageUp)) => (Vec2::Y * page, true),
            (_, Some(Key::PageDown)) => (Vec2::NEG_Y * page, true),
            _ => {
                return self.verbs().find(|entry| entry.is_asked_by(event)).map(|entry| entry.verb);
            }
        };
        let framed = framed(&self.level, ctx.area(), ctx.look());
        pans.then(|| self.lens.pan(framed, step));
        self.is_by_mouse = false;
        self.go_to(self.tools.align(self.cursor) + step, ctx);
        None
    }

    fn follow_mouse(&mut self, MouseEvent { action, at }: MouseEvent, ctx: &mut Context) {
        let (framed, camera) =
            (framed(&self.level, ctx.area(), ctx.look()), self.camera(ctx.area(), ctx.look()));
        let is_over_level = at.is_in(framed.area);
        match (action, self.panning) {
            (MouseAction::Move, Some((last, _))) if last.whole() != at.whole() => {
                self.lens.pan(framed, camera.world_at(last.whole()) - camera.world_at(at.whole()));
                self.panning = Some((at, true));
                return;
            }
            (MouseAction::Wheel(wheel), _) if is_over_level => {
                let turn = if wheel == Wheel::Up { Turn::Forward } else { Turn::Back };
                self.lens.zoom(framed, turn, camera.world_at(at));
                self.preview.take();
                return;
            }
            _ => {}
        }
        // A click that closed a panel ends over the level, and means nothing there.
        let is_stray = matches!(action, MouseAction::Up(_)) && self.stroke.is_none();
        self.panning.take_if(|_| action == MouseAction::Down(Button::Left));
        if is_over_level && !is_stray || self.stroke.is_some() {
            self.is_by_mouse = true;
            self.move_cursor(camera.world_at(at), ctx);
        }
        match action {
            MouseAction::Down(Button::Left) if self.stroke.is_some() => self.end_stroke(ctx),
            MouseAction::Down(Button::Left) if is_over_level => self.begin_stroke(self.tool, ctx),
            MouseAction::Up(Button::Left)
                if self.stroke.as_ref().is_some_and(|it| it.is_by_mouse) =>
            {
                self.end_stroke(ctx)
            }
            MouseAction::Down(Button::Right) if is_over_level => self.panning = Some((at, false)),
            MouseAction::Up(Button::Right) if matches!(self.panning.take(), Some((_, false))) => {
                // In the middle of a stroke, it only calls that off.
                if self.stroke.take().is_none() {
                    self.begin_stroke(Tool::Erase, ctx);
                    self.end_stroke(ctx);
                }
                self.preview.take();
            }
            _ => {}
        }
    }

    /// Moves the cursor, and the view with it.
    pub(super) fn go_to(&mut self, point: Vec2, ctx: &Context) {
        self.move_cursor(point, ctx);
        self.lens.reveal(framed(&self.level, ctx.area(), ctx.look()), self.cursor);
    }

    fn move_cursor(&mut self, point: Vec2, ctx: &Context) {
        let half = self.tools.step() / 2.0;
        let point = point
            .min(framed(&self.level, ctx.area(), ctx.look()).reach() - half)
            .max(Vec2::splat(half));
        let point =
            if self.level.toolkit.format.map.is_some() { self.tools.align(point) } else { point };
        if std::mem::replace(&mut self.cursor, point) != point {
            self.has_cursor_moved = true;
            self.preview.take();
            if let Some(stroke) = &mut self.stroke {
                stroke.through.truncate(LONGEST_STROKE);
                stroke.through.push(point);
            }
        }
    }

    /// A click at the cursor, with the tool in hand.
    pub(super) fn pointer(&self, screen: Rect, look: Look) -> Stroke {
        let camera = self.camera(screen, look);
        let [corner, next] = [0.0, 0.5].map(|offset| camera.world_at(CellPos::new(offset, offset)));
        let (reach, is_by_mouse) = ((next - corner).abs(), self.is_by_mouse);
        Stroke { tool: self.tool, from: self.cursor, through: Vec::new(), reach, is_by_mouse }
    }

    pub(super) fn begin_stroke(&mut self, tool: Tool, ctx: &Context) {
        self.stroke = Some(Stroke { tool, ..self.pointer(ctx.area(), ctx.look()) });
        self.message = None;
        self.preview.take();
    }

    pub(super) fn end_stroke(&mut self, ctx: &mut Context) {
        let (Some(stroke), Some(piece)) = (self.stroke.take(), self.palette.piece()) else {
            return;
        };
        let edited = match self.level.sketch() {
            Ok(_) => self.tools.stroke(&self.level, &stroke, piece),
            Err(_) => Err("This can't be drawn on until its text is mended"),
        };
        let sound = if stroke.tool == Tool::Erase { "workshop_erase" } else { "workshop_put" };
        if self.apply(edited, sound, ctx) && matches!(stroke.tool, Tool::Put | Tool::Stamp) {
            // The next would else be shown at once, on top of this one.
            self.has_cursor_moved = false;
        }
    }

    pub(super) fn camera(&self, screen: Rect, look: Look) -> Camera {
        self.lens.camera(framed(&self.level, screen, look))
    }
}

pub(super) fn framed(level: &Revision, screen: Rect, look: Look) -> Framed<'_> {
    Framed { level, area: EditorAreas::of(screen).picture, look }
}
