//! Draws the level, as the stroke under way would leave it, and all that is marked on it.

use ratatui::layout::Rect;

use super::Editor;
use super::bars::EditorAreas;
use super::review::sentence;
use crate::arcade::workshop::marks;
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::toolset::{Stroke, Toolset};
use crate::arcade::workshop::verb::Tool;
use crate::data::Problem;
use crate::gfx::Paint;
use crate::ui::{Dialog, Surface, bold, centred, span, wrap};

const NOTE_COLUMNS: u16 = 72;

impl Editor {
    pub fn draw(&self, surface: &mut Surface) {
        let (screen, look) = (surface.area(), surface.look());
        let pointer = self.stroke.clone().unwrap_or_else(|| self.pointer(screen, look));
        let preview = self.preview.get_or_init(|| self.previewed(&pointer)).as_ref();
        let preview = preview.filter(|_| self.panel.is_none());
        let tools = preview.map_or(&*self.tools, |(tools, _)| &**tools);
        let level = preview.and_then(|(_, level)| level.as_ref()).unwrap_or(&self.level);
        let camera = self.camera(screen, look).refined(look);
        surface.picture(camera.viewport(), |canvas| {
            level.draw(canvas, camera);
            marks::edges(canvas, camera, level.size());
            marks::beads(canvas, camera, &self.trail.points);
            tools.draw(canvas, camera, level, &pointer);
            // A stroke under way may be mending them.
            for fault in self.review.faults.iter().filter(|_| pointer.through.is_empty()) {
                let (Some(bounds), (sign, paint)) = (fault.bounds, fault.mark()) else { continue };
                marks::frame(canvas, camera, bounds, &[paint, Paint::White]);
                let top = camera.project(bounds.center().with_y(bounds.maxs.y));
                canvas.label(
                    top.with_y(top.y - 2.5 * canvas.viewport().detail() as f32),
                    sign,
                    paint,
                );
            }
        });
        let picture = EditorAreas::of(screen).picture;
        match self.level.sketch() {
            Err(problem) => draw_undrawable(surface, picture, problem),
            Ok(_) if self.stroke.is_none() && self.panel.is_none() => {
                self.draw_fault_at_cursor(surface, picture)
            }
            Ok(_) => {}
        }
        self.draw_bars(surface, tools.describe(level, &pointer));
        self.panel.iter().for_each(|panel| self.draw_panel(surface, panel));
    }

    /// A piece or a copy is shown before it is put down, and any other stroke while it is made.
    fn previewed(&self, pointer: &Stroke) -> Option<(Box<dyn Toolset>, Option<Revision>)> {
        let is_in_hand = self.has_cursor_moved && matches!(self.tool, Tool::Put | Tool::Stamp);
        if self.stroke.is_none() && !is_in_hand || self.level.sketch().is_err() {
            return None;
        }
        let mut tools = self.tools.fork();
        let text = tools.stroke(&self.level, pointer, self.palette.piece()?).ok()?;
        match text.map(|text| self.level.with(text)) {
            Some(level) if level.sketch().is_err() => None,
            level => Some((tools, level)),
        }
    }

    /// In full, across whichever end of the picture the cursor is not at.
    fn draw_fault_at_cursor(&self, surface: &mut Surface, picture: Rect) {
        let mut faults = self.review.faults.iter();
        let Some(fault) =
            faults.find(|it| it.bounds.is_some_and(|it| it.contains_local_point(self.cursor)))
        else {
            return;
        };
        let lines = wrap(&fault.words, NOTE_COLUMNS);
        let height = (lines.len() as u16).min(picture.height);
        let row = self.camera(surface.area(), surface.look()).cell_of(self.cursor).row;
        let y = if row < f32::from(picture.y + height + 3) {
            picture.bottom() - height
        } else {
            picture.y
        };
        let band = Rect { y, height, ..picture };
        let (sign, paint) = fault.mark();
        surface.bar(band, bold(sign, paint), "");
        surface.lines(
            centred(band, NOTE_COLUMNS, height),
            lines.into_iter().map(|it| span(it, Paint::White).into()),
        );
    }
}

fn draw_undrawable(surface: &mut Surface, picture: Rect, problem: &Problem) {
    let line = problem.place.map(|place| format!("Line {}: ", place.line)).unwrap_or_default();
    let dialog = Dialog::new("This level can't be drawn", picture, 64, 7).accented(Paint::Red);
    dialog.draw(surface);
    let rest =
        surface.paragraph(dialog.inner(), &sentence(&(line + &problem.message)), Paint::White);
    let advice = "Mend it in a text editor: a file is read again whenever it is saved.";
    surface.paragraph(rest, advice, Paint::Ash);
}
