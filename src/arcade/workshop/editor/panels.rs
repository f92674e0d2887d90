//! What opens over the level, and takes the input while it is open.

use ratatui::layout::Rect;

use super::Editor;
use super::bars::EditorAreas;
use crate::arcade::workshop::chooser::{Chooser, ChooserEntry};
use crate::arcade::workshop::form::{FormReply, PropertyForm, shortened};
use crate::arcade::workshop::help;
use crate::arcade::workshop::palette::PaletteGrid;
use crate::arcade::workshop::verb::Verb;
use crate::games::Context;
use crate::gfx::Paint;
use crate::input::{Device, InputEvent, Key, MouseAction, MouseEvent, PadButton};
use crate::script::Seat;
use crate::ui::{Action, Actions, Dialog, Nav, SizeClass, Surface, between, bold, span};

const FAULT_COLUMNS: u16 = 70;

pub enum EditorPanel {
    /// With the piece that is picked out.
    Palette(usize),
    Form(PropertyForm),
    Choice(Chooser<Verb>),
    Help,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PaletteKey {
    Next,
    NextPage,
    Take,
    Back,
}

impl Editor {
    pub(super) fn answer_panel(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Verb> {
        let room = EditorAreas::of(ctx.area()).picture;
        // These work through a form, so that a change can be tried or taken back from there.
        let passes =
            [Verb::Undo, Verb::Redo, Verb::Save, Verb::Play].into_iter().filter_map(Verb::entry);
        let passing =
            passes.into_iter().find(|entry| entry.is_asked_by(event)).map(|entry| entry.verb);
        match self.panel.as_mut()? {
            EditorPanel::Help => drop(self.panel.take_if(|_| help::closes(event))),
            EditorPanel::Form(form) if passing.is_some() && !form.is_typing() => {
                self.panel.take_if(|_| matches!(passing, Some(Verb::Undo | Verb::Redo)));
                return passing;
            }
            EditorPanel::Form(form) => match form.input(event, (&self.level, room), ctx)? {
                FormReply::Closed => self.panel = None,
                FormReply::Changed(edited) => {
                    self.message = None;
                    self.apply(edited, "adjust", ctx);
                }
            },
            EditorPanel::Choice(chooser) => {
                let verb = chooser.input(event, ctx).or(passing.filter(|&it| it == Verb::Save))?;
                self.review.stop_solving(ctx);
                self.panel = None;
                return Some(verb);
            }
            &mut EditorPanel::Palette(marked) => self.answer_palette(marked, event, ctx),
        }
        None
    }

    fn answer_palette(&mut self, marked: usize, event: &InputEvent, ctx: &mut Context) {
        let ((dialog, grid), count) =
            (self.palette_dialog(ctx.area(), ""), self.palette.pieces.len());
        let is_outside = event.click().is_some() && !event.clicks(dialog.area());
        let key = palette_actions().chosen(ctx.area(), event);
        let pointed = match event {
            InputEvent::Mouse(MouseEvent { at, .. }) => self.palette.at(grid, marked, *at),
            _ => None,
        };
        let taken = pointed.filter(|_| event.click().is_some());
        let is_moving =
            matches!(event, InputEvent::Mouse(MouseEvent { action: MouseAction::Move, .. }));
        let next = match (key, Nav::of(event), event.struck_key()) {
            _ if taken.is_some()
                || key == Some(PaletteKey::Take)
                || event.pressed_key() == Some(Key::Space) =>
            {
                self.panel = None;
                return self.take_piece(taken.unwrap_or(marked), ctx);
            }
            (Some(PaletteKey::NextPage), ..) => {
                (marked / grid.capacity() + 1) * grid.capacity()
                    % count.next_multiple_of(grid.capacity())
            }
            (Some(PaletteKey::Next), ..) | (_, Some(Nav::Right), _) => (marked + 1) % count,
            (_, Some(Nav::Left), _) => (marked + count - 1) % count,
            (_, Some(Nav::Down), _) => (marked + grid.columns()).min(count - 1),
            (_, Some(Nav::Up), _) => marked.checked_sub(grid.columns()).unwrap_or(marked),
            (_, _, Some(Key::Char(letter))) => {
                let starts = |&index: &usize| {
                    self.palette
                        .pieces
                        .get(index)
                        .is_some_and(|it| it.name.to_lowercase().starts_with(letter))
                };
                (1..=count).map(|step| (marked + step) % count).find(starts).unwrap_or(marked)
            }
            _ if key == Some(PaletteKey::Back) || is_outside => {
                self.panel = None;
                return ctx.sounds.play("back");
            }
            _ => pointed.filter(|_| is_moving).unwrap_or(marked),
        };
        if next != marked {
            self.panel = Some(EditorPanel::Palette(next));
            ctx.sounds.play("move");
        }
    }

    fn palette_dialog<'t>(&self, screen: Rect, title: &'t str) -> (Dialog<'t>, PaletteGrid) {
        let (size, room) = (SizeClass::of(screen), between(screen, 0, 1));
        let (columns, cell_rows) = (size.pick([6, 9, 12]), size.pick([5, 5, 6]));
        let rows = (self.palette.pieces.len() as u16).div_ceil(columns);
        let (width, height) = PaletteGrid::size(
            columns,
            rows.min(room.height.saturating_sub(3) / cell_rows),
            cell_rows,
        );
        let dialog = Dialog::new(title, room, width, height).accented(Paint::Violet);
        let grid = PaletteGrid::new(dialog.inner(), cell_rows);
        (dialog, grid)
    }

    pub(super) fn menu(&self, ctx: &Context) -> Chooser<Verb> {
        let is_pad = ctx.input.device() == Device::Pad;
        let listed = self.verbs().take_while(|entry| entry.verb != Verb::Use);
        let mut entries: Vec<_> = listed
            .map(|entry| ChooserEntry {
                note: entry.key_label(is_pad),
                ..ChooserEntry::new(entry.verb, entry.about)
            })
            .collect();
        let leave = match (self.storage.file(), self.storage.draft()) {
            (Some(_), None) => "Quit",
            (Some(_), Some(_)) => "Quit, and keep a draft",
            (None, None) => "Leave",
            (None, Some(_)) if ctx.player().seat == Seat::Guest => "Leave",
            (None, Some(_)) => "Leave, and keep a draft",
        };
        entries.insert(2.min(entries.len()), ChooserEntry::new(Verb::Leave, leave));
        Chooser::new("Workshop", "", entries, Verb::Dismiss).wide(36)
    }

    pub(super) fn fault_list(&self) -> Chooser<Verb> {
        let entries = self.review.faults.iter().enumerate().map(|(index, fault)| ChooserEntry {
            note: fault.reported.place.map(|(line, _)| format!("line {line}")).unwrap_or_default(),
            about: fault.words.clone(),
            ..ChooserEntry::new(
                Verb::GoToFault(index),
                shortened(
                    &format!("{} {}", fault.mark().0, fault.words),
                    usize::from(FAULT_COLUMNS) - 15,
                ),
            )
        });
        Chooser::new("Faults", "", entries, Verb::Dismiss).wide(FAULT_COLUMNS)
    }

    pub(super) fn draw_panel(&self, surface: &mut Surface, panel: &EditorPanel) {
        let areas = EditorAreas::of(surface.area());
        if !matches!(panel, EditorPanel::Form(_)) {
            surface.dim();
        }
        match panel {
            EditorPanel::Form(form) => form.draw(surface, &self.level, areas.picture),
            EditorPanel::Choice(chooser) => chooser.draw(surface),
            EditorPanel::Help => help::draw(surface, self.verbs()),
            &EditorPanel::Palette(marked) => {
                let (count, page) = (
                    self.palette.pieces.len(),
                    self.palette_dialog(surface.area(), "").1.capacity(),
                );
                let title = format!("Pieces {}/{}", marked / page + 1, count.div_ceil(page));
                let (dialog, grid) = self
                    .palette_dialog(surface.area(), if count > page { &title } else { "Pieces" });
                dialog.draw(surface);
                self.palette.draw(surface, (grid, marked), &self.level, &*self.tools);
                if let Some(piece) = self.palette.pieces.get(marked) {
                    let about = vec![
                        bold(format!("{}  ", piece.name), Paint::White),
                        span(&piece.about, Paint::Mist),
                    ];
                    surface.bar(areas.status, about, "");
                }
                palette_actions().draw(surface);
            }
        }
    }
}

fn palette_actions() -> Actions<PaletteKey> {
    Actions::new([
        Action::new(PaletteKey::Next, Key::Right, PadButton::Right, "Move").shown_as("←↑↓→"),
        Action::new(PaletteKey::NextPage, Key::Tab, PadButton::Rb, "Next page"),
        Action::choose(PaletteKey::Take, "Take"),
        Action::back(PaletteKey::Back),
    ])
}
