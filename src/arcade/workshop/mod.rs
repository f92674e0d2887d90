//! The workshop, where levels are made: a list of them, and an editor for one.
//!
//! The level being made is its file's [`text`], and every edit is a change to that. A game takes
//! part through a [`Sketch`](crate::games::made::Sketch) and the data of a [`toolkit`].

mod bodies;
mod chooser;
mod editor;
mod form;
mod help;
mod lens;
mod library;
mod marks;
mod palette;
mod picture;
pub mod playtest;
mod revision;
mod storage;
mod text;
mod tiles;
mod toolkit;
mod toolset;
mod trail;
mod verb;
mod work;

pub use picture::LevelPicture;
pub use work::{check_level, solve_level};

use serde_json::{Map, Value, json};

use self::editor::{Editor, EditorExit};
use self::library::{LevelLibrary, LibraryExit};
use self::storage::Storage;
use self::toolkit::Toolkit;
use super::Request;
use crate::data::Source;
use crate::games::made::{MadeLevel, OwnLevels};
use crate::games::{self, Cartridge, Context, DrawContext, Game, Launch, LaunchError};
use crate::input::InputEvent;
use crate::script::{EditTarget, JobReport, Start};
use crate::ui::Surface;

pub struct Workshop {
    library: LevelLibrary,
    /// It covers the library.
    editor: Option<Editor>,
    /// The name of the file that the arcade was started to edit. All that is opened is for that.
    file: Option<String>,
    seed: u64,
}

impl Workshop {
    /// On the list of `game`'s levels; or on a new level that is a copy of the text `copied`.
    pub fn new(
        game: Option<&Cartridge>,
        copied: Option<String>,
        seed: u64,
        ctx: &mut Context,
    ) -> Self {
        let library = LevelLibrary::new(game, ctx.for_draw());
        let mut workshop = Self { library, editor: None, file: None, seed };
        copied.into_iter().for_each(|text| workshop.open_copy(&text, ctx));
        workshop
    }

    pub fn at_start(start: &Start, ctx: &mut Context) -> Result<Self, LaunchError> {
        let game = start.game.as_deref().map(games::find).transpose()?;
        let refusal = |game: &Cartridge| format!("{} has no level files", game.title);
        let toolkit =
            |game| Toolkit::of_game(game).ok_or_else(|| LaunchError::Usage(refusal(game)));
        let toolkit = game.map(toolkit).transpose()?;
        let mut workshop = Self::new(game, None, start.seed, ctx);
        let saved = match &start.edit {
            Some(EditTarget::File(source)) => {
                let own = Toolkit::of_level(source)?.game;
                if let Some(game) = game.filter(|&game| game != own) {
                    let clash = format!("that file is for {}, not {}", own.title, game.title);
                    return Err(LaunchError::Usage(clash));
                }
                workshop.file = Some(source.name.clone());
                Some(source.text.clone())
            }
            Some(EditTarget::NewFile(name)) => {
                workshop.file = Some(name.clone());
                None
            }
            Some(EditTarget::Library) | None => None,
        };
        if let Some(name) = &workshop.file {
            workshop.library.choose_for(name);
            let storage = Storage::new(Storage::id_of_file(name), saved, ctx.for_draw());
            workshop.editor = Editor::open(storage, ctx);
        }
        if let Some(toolkit) = toolkit.filter(|_| workshop.editor.is_none()) {
            workshop.open_copy(&toolkit.template, ctx);
        }
        Ok(workshop)
    }

    pub(super) fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let leave = if self.file.is_some() { Request::Quit } else { Request::Close };
        let Some(editor) = &mut self.editor else {
            match self.library.input(event, ctx)? {
                LibraryExit::Leave => return Some(leave),
                LibraryExit::Copy(text) => self.open_copy(&text, ctx),
                LibraryExit::Open(id) => {
                    let saved = ctx.saves.get::<OwnLevels>().0.get(&id).map(|it| it.text.clone());
                    self.editor = Editor::open(Storage::new(id, saved, ctx.for_draw()), ctx);
                }
            }
            return None;
        };
        let exit = editor.input(event, ctx)?;
        editor.keep(ctx);
        match exit {
            EditorExit::Play => {
                let level = MadeLevel { text: editor.text().to_owned() };
                Some(Request::Launch(editor.game(), Box::new(Launch::listed(&level))))
            }
            EditorExit::Leave if self.file.is_some() => Some(leave),
            EditorExit::Leave => {
                self.library.show(editor.game(), editor.id(), ctx.for_draw());
                self.editor = None;
                None
            }
        }
    }

    fn open_copy(&mut self, text: &str, ctx: &mut Context) {
        let id = match &self.file {
            Some(name) => Ok(Storage::id_of_file(name)),
            None => Storage::fresh_id(self.seed, ctx.for_draw()),
        };
        match id {
            Ok(id) => {
                let storage = Storage::new(id, None, ctx.for_draw()).starting_from(text);
                self.editor = Editor::new(storage, text, ctx);
            }
            Err(refusal) => ctx.notify(refusal),
        }
    }

    /// Whether it needs ticks.
    pub fn is_busy(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_busy)
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        self.editor.iter_mut().for_each(|editor| editor.tick(ctx));
    }

    /// Saves the draft now.
    pub fn keep(&mut self, ctx: &mut Context) {
        self.editor.iter_mut().for_each(|editor| editor.keep(ctx));
    }

    pub fn hear(&mut self, report: JobReport, ctx: &mut Context) {
        if let Some(editor) = &mut self.editor {
            editor.hear(report, ctx);
        }
    }

    /// Something has saved the file that is being edited.
    pub fn follow_file(&mut self, source: Source, ctx: &mut Context) {
        if let Some(editor) = self.editor.as_mut().filter(|_| self.file.is_some()) {
            editor.follow_file(source.text, ctx);
        }
    }

    /// After each tick of the level that it started.
    pub fn follow_playtest(&mut self, game: &dyn Game, ctx: DrawContext) {
        self.editor.iter_mut().for_each(|editor| editor.follow_playtest(game, ctx));
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.editor {
            Some(editor) => editor.draw(surface),
            None => self.library.draw(surface, ctx),
        }
    }

    pub fn screen(&self) -> &'static str {
        let shows_help = self.editor.as_ref().map_or(self.library.shows_help, Editor::shows_help);
        if shows_help { "help" } else { "workshop" }
    }

    /// Adds what scripts see of it.
    pub fn describe(&self, state: &mut Map<String, Value>) {
        let fields = self.editor.as_ref().map_or_else(
            || json!({ "selected": self.library.game().map(|it| it.id), "faults": [], "warnings": [], "unsaved": false }),
            Editor::state,
        );
        state.extend(fields.as_object().cloned().unwrap_or_default());
    }
}
