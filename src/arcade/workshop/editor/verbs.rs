//! What each verb does.

use super::panels::EditorPanel;
use super::pointer::framed;
use super::{Editor, EditorExit};
use crate::arcade::workshop::chooser::{Chooser, ChooserEntry};
use crate::arcade::workshop::form::PropertyForm;
use crate::arcade::workshop::lens::Lens;
use crate::arcade::workshop::text::RonText;
use crate::arcade::workshop::toolset::FormSubject;
use crate::arcade::workshop::verb::{Tool, Verb};
use crate::data::Severity;
use crate::games::Context;
use crate::gfx::Paint;
use crate::ui::Turn;

const NOTHING_THERE: &str = "Point at something, or select it first";

impl Editor {
    pub(super) fn perform(&mut self, verb: Verb, ctx: &mut Context) -> Option<EditorExit> {
        self.message = None;
        self.preview.take();
        let is_of_view = matches!(
            verb,
            Verb::ZoomIn | Verb::ZoomOut | Verb::Overview | Verb::Snap | Verb::Reach
        );
        match verb {
            _ if self.stroke.is_none() || is_of_view => {}
            Verb::Use | Verb::Drag | Verb::Move | Verb::Resize => {
                self.end_stroke(ctx);
                return None;
            }
            Verb::Back | Verb::Undo => {
                self.stroke = None;
                ctx.sounds.play("back");
                return None;
            }
            _ => self.end_stroke(ctx),
        }
        match verb {
            Verb::Play => {
                self.trail.close();
                return Some(EditorExit::Play);
            }
            Verb::Leave => return Some(EditorExit::Leave),
            Verb::Take(tool) => self.take_tool(tool, ctx),
            Verb::Use | Verb::Drag => {
                self.is_by_mouse = false;
                self.begin_stroke(self.tool, ctx);
                (verb == Verb::Use).then(|| self.end_stroke(ctx));
            }
            Verb::PreviousPiece => self
                .take_piece(Turn::Back.index(self.palette.chosen, self.palette.pieces.len()), ctx),
            Verb::NextPiece => self.take_piece(
                Turn::Forward.index(self.palette.chosen, self.palette.pieces.len()),
                ctx,
            ),
            Verb::Move | Verb::Resize => self.grip(verb, ctx),
            Verb::Rotate
            | Verb::TiltLeft
            | Verb::TiltRight
            | Verb::Mirror
            | Verb::Copy
            | Verb::Delete => self.act_on_selection(verb, ctx),
            Verb::SelectAll | Verb::Settle | Verb::Snap | Verb::Reach => self.act(verb, ctx),
            Verb::Properties | Verb::Details => self.open_form(verb, ctx),
            Verb::ZoomIn | Verb::ZoomOut | Verb::Overview => self.zoom(verb, ctx),
            Verb::Undo | Verb::Redo => self.retrace(verb, ctx),
            Verb::Solve => self.solve(ctx),
            Verb::Save => self.save(ctx),
            Verb::Overwrite => {
                self.storage.accept_saved();
                self.save(ctx);
            }
            Verb::Revert => self.revert(ctx),
            Verb::CopyText => {
                ctx.copy(self.text().to_owned());
                self.say("The level's text was offered to your terminal's clipboard", Paint::Mint);
            }
            Verb::UsePars([low, middle, top]) => {
                let mut text = self.level.text.clone();
                text.set("par", &format!("({low}, {middle}, {top})"));
                self.apply(Ok(Some(text)), "adjust", ctx);
            }
            Verb::GoToFault(index) => {
                let bounds = self.review.faults.get(index).and_then(|fault| fault.bounds);
                bounds.into_iter().for_each(|it| self.go_to(self.tools.align(it.center()), ctx));
                self.has_cursor_moved = false;
            }
            Verb::Back if self.holds_selection() => self.tools.deselect(),
            Verb::Back => self.open_panel(EditorPanel::Choice(self.menu(ctx)), ctx),
            Verb::Faults if self.review.faults.is_empty() => self.say("No faults", Paint::Mint),
            Verb::Faults => self.open_panel(EditorPanel::Choice(self.fault_list()), ctx),
            Verb::Palette => self.open_panel(EditorPanel::Palette(self.palette.chosen), ctx),
            Verb::Help => self.open_panel(EditorPanel::Help, ctx),
            Verb::Dismiss => self.review.stop_solving(ctx),
        }
        None
    }

    pub(super) fn holds_selection(&self) -> bool {
        matches!(self.tool, Tool::Select | Tool::Path)
            && self.tools.selection(&self.level).is_some()
    }

    fn open_panel(&mut self, panel: EditorPanel, ctx: &mut Context) {
        self.panel = Some(panel);
        ctx.sounds.play("choose");
    }

    fn take_tool(&mut self, tool: Tool, ctx: &mut Context) {
        if !matches!(tool, Tool::Select | Tool::Path) {
            self.tools.deselect();
        }
        self.tools.change_hands();
        (self.tool, self.has_cursor_moved) = (tool, true);
        ctx.sounds.play("move");
    }

    /// With the first tool, unless one that puts pieces is in hand.
    pub(super) fn take_piece(&mut self, index: usize, ctx: &mut Context) {
        let is_idle = matches!(self.tool, Tool::Select | Tool::Path | Tool::Stamp);
        self.take_tool(
            self.tools.tools().first().copied().filter(|_| is_idle).unwrap_or(self.tool),
            ctx,
        );
        self.palette.chosen = index;
        self.preview.take();
        let about = self.palette.piece().map(|piece| piece.about.clone()).unwrap_or_default();
        self.say(about, Paint::Mist);
    }

    /// Starts a stroke that moves or resizes the selection, until a key or a click ends it.
    fn grip(&mut self, verb: Verb, ctx: &mut Context) {
        self.tools.aim(&self.level, &self.pointer(ctx.area(), ctx.look()));
        let Some(bounds) = self.tools.selection(&self.level) else {
            self.refuse(NOTHING_THERE, ctx);
            return;
        };
        let (tool, point) = if verb == Verb::Move {
            (Tool::Move, bounds.center())
        } else {
            (Tool::Resize, bounds.maxs)
        };
        (self.tool, self.is_by_mouse) = (Tool::Select, false);
        self.go_to(self.tools.align(point), ctx);
        self.begin_stroke(tool, ctx);
    }

    fn act_on_selection(&mut self, verb: Verb, ctx: &mut Context) {
        let turns_hand = verb.turns() && matches!(self.tool, Tool::Put | Tool::Stamp);
        self.has_cursor_moved |= turns_hand;
        if !turns_hand {
            self.tools.aim(&self.level, &self.pointer(ctx.area(), ctx.look()));
        }
        match turns_hand || self.tools.selection(&self.level).is_some() {
            true => self.act(verb, ctx),
            false => drop(self.refuse(NOTHING_THERE, ctx)),
        }
    }

    fn act(&mut self, verb: Verb, ctx: &mut Context) {
        let pointer = self.pointer(ctx.area(), ctx.look());
        let edited = self.tools.perform(verb, &self.level, &pointer);
        let (is_done, sound) =
            (edited.is_ok(), if verb == Verb::Delete { "workshop_erase" } else { "workshop_put" });
        match verb {
            _ if self.apply(edited, sound, ctx) || !is_done || self.message.is_some() => {}
            Verb::Copy => {
                self.take_tool(Tool::Stamp, ctx);
                self.say("Copied. Each click stamps it, and H mirrors it.", Paint::Mist);
            }
            Verb::SelectAll => self.take_tool(Tool::Select, ctx),
            Verb::Settle => self.say("Nothing has anywhere to fall", Paint::Mist),
            _ => ctx.sounds.play("adjust"),
        }
    }

    /// A thing that has no properties gives way to the level's own.
    fn open_form(&mut self, verb: Verb, ctx: &mut Context) {
        let pointer = self.pointer(ctx.area(), ctx.look());
        let own = (verb == Verb::Properties).then(|| {
            self.tools.aim(&self.level, &pointer);
            self.tools.subject(&self.level).zip(self.tools.selection(&self.level))
        });
        let (subject, place) = own
            .flatten()
            .map(|(subject, bounds)| (subject, bounds.center()))
            .unwrap_or_else(|| {
                let fields = self.level.toolkit.format.fields.clone();
                (
                    FormSubject { title: "The level".to_owned(), path: String::new(), fields },
                    self.cursor,
                )
            });
        let place = self.camera(ctx.area(), ctx.look()).cell_of(place);
        self.open_panel(EditorPanel::Form(PropertyForm::new(subject, place)), ctx);
    }

    fn zoom(&mut self, verb: Verb, ctx: &mut Context) {
        let framed = framed(&self.level, ctx.area(), ctx.look());
        let has_zoomed = match verb {
            Verb::ZoomIn => self.lens.zoom(framed, Turn::Forward, self.cursor),
            Verb::ZoomOut => self.lens.zoom(framed, Turn::Back, self.cursor),
            _ => {
                let whole = Lens::overview(framed, self.cursor);
                let is_whole = whole.camera(framed).scale() == self.lens.camera(framed).scale();
                self.lens = if is_whole { Lens::on(self.cursor) } else { whole };
                true
            }
        };
        ctx.sounds.play(if has_zoomed { "move" } else { "denied" });
    }

    fn retrace(&mut self, verb: Verb, ctx: &mut Context) {
        let (text, refusal) = match verb {
            Verb::Undo => (self.history.undo(self.level.text.as_str()), "Nothing to undo"),
            _ => (self.history.redo(self.level.text.as_str()), "Nothing to redo"),
        };
        let Some(text) = text else {
            self.refuse(refusal, ctx);
            return;
        };
        self.replace_text(RonText::new(text));
        self.has_cursor_moved = false;
        ctx.sounds.play("workshop_undo");
    }

    fn solve(&mut self, ctx: &mut Context) {
        if self.review.is_current() && self.review.count(Severity::Fault) > 0 {
            self.refuse("Mend the faults first; K lists them", ctx);
            return;
        }
        self.review.solve(self.level.text.as_str(), ctx);
        let stop = [ChooserEntry::new(Verb::Dismiss, "Cancel")];
        let mut chooser = Chooser::new("Solving", "Waiting for the solver.", stop, Verb::Dismiss);
        chooser.progress = Some(0.0);
        self.open_panel(EditorPanel::Choice(chooser), ctx);
    }
}
