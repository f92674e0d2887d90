//! The workshop's first screen: a game's template, the player's levels and the built-in ones.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use glam::Vec2;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::chooser::{Chooser, ChooserEntry};
use super::help;
use super::lens::{Framed, Lens};
use super::revision::Revision;
use super::storage::{Storage, file_name};
use super::text::RonText;
use super::toolkit::{TOOLKITS, Toolkit};
use super::verb::VERBS;
use crate::arcade::icon;
use crate::data::{Source, plain};
use crate::games::made::{Drafts, MadeLevel, OwnLevels};
use crate::games::{Cartridge, Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, Actions, Column, Dialog, Nav, SizeClass, Surface, Table, Turn};
use crate::ui::{between, bold, centred, playfield, span, top_row, wrap};

const COLUMNS: [Column; 3] = [Column::number("", 0), Column::text("Level"), Column::number("", 8)];

pub struct LevelLibrary {
    /// Among the toolkits.
    game: usize,
    entries: Vec<LibraryEntry>,
    chosen: usize,
    /// Of the chosen entry, made when first drawn.
    picture: OnceCell<Option<Revision>>,
    /// Whether to delete it.
    question: Option<Chooser<bool>>,
    /// What is chosen will be copied into the file of this name.
    file: Option<String>,
    pub shows_help: bool,
}

struct LibraryEntry {
    title: String,
    text: String,
    origin: LevelOrigin,
}

#[derive(Clone, PartialEq, Eq)]
enum LevelOrigin {
    Template,
    Own { id: String, has_draft: bool },
    BuiltIn,
}

pub enum LibraryExit {
    /// One of the player's levels, by its id.
    Open(String),
    /// A new level that starts as this text.
    Copy(String),
    Leave,
}

#[derive(Clone, Copy)]
enum LibraryChoice {
    Level(Turn),
    Game(Turn),
    Open,
    Copy,
    Delete,
    Back,
}

impl LevelLibrary {
    /// On a draft, if the player has left one.
    pub fn new(game: Option<&Cartridge>, ctx: DrawContext) -> Self {
        let (entries, picture) = Default::default();
        let (question, file) = (None, None);
        let mut library =
            Self { game: 0, entries, chosen: 0, picture, question, file, shows_help: false };
        let drafts = ctx.saved::<Drafts>();
        let drafted =
            drafts.0.iter().rev().find_map(|(id, draft)| Some((toolkit_of(&draft.text)?, id)));
        match (drafted, game) {
            (Some((toolkit, id)), _) => library.show(toolkit.game, id, ctx),
            (None, Some(game)) => library.show(game, "", ctx),
            (None, None) => library.list(0, ctx),
        }
        library
    }

    pub fn choose_for(&mut self, file: &str) {
        self.file = Some(plain(file));
    }

    pub fn game(&self) -> Option<&'static Cartridge> {
        TOOLKITS.get(self.game).map(|toolkit| toolkit.game)
    }

    /// Picks out the player's level with this id, if there is one.
    pub fn show(&mut self, game: &Cartridge, id: &str, ctx: DrawContext) {
        self.list(TOOLKITS.iter().position(|toolkit| toolkit.game == game).unwrap_or(0), ctx);
        self.chosen = self.entries.iter().position(|entry| entry.id() == Some(id)).unwrap_or(0);
    }

    fn list(&mut self, game: usize, ctx: DrawContext) {
        let Some(toolkit) = TOOLKITS.get(game) else { return };
        let (own, drafts) = (ctx.saved::<OwnLevels>(), ctx.saved::<Drafts>());
        let saved = own.0.iter().map(|(id, level)| (id, (&level.text, false)));
        let drafted = drafts.0.iter().map(|(id, draft)| (id, (&draft.text, true)));
        let own = BTreeMap::from_iter(saved.chain(drafted)).into_iter().rev();
        // One that is no game's is shown with each, so that it can be deleted.
        let own =
            own.filter(|(_, (text, _))| toolkit_of(text).is_none_or(|it| it.game == toolkit.game));
        let own = own.map(|(id, (text, has_draft))| {
            LibraryEntry::new(text.clone(), LevelOrigin::Own { id: id.clone(), has_draft })
        });
        let built_in = (toolkit.files.builtin)().into_iter();
        let built_in = built_in.map(|source| LibraryEntry::new(source.text, LevelOrigin::BuiltIn));
        let (title, text) = ("New level".to_owned(), toolkit.template.clone());
        let template = LibraryEntry { title, text, origin: LevelOrigin::Template };
        self.entries = [template].into_iter().chain(own).chain(built_in).collect();
        (self.game, self.chosen, self.picture) = (game, 0, OnceCell::new());
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<LibraryExit> {
        if let Some(question) = &mut self.question {
            let is_sure = question.input(event, ctx)?;
            self.question = None;
            is_sure.then(|| self.delete(ctx));
            return None;
        }
        if self.shows_help || Nav::asks_for_help(event) {
            self.shows_help ^= help::closes(event);
            return None;
        }
        let [tabs, list, panel] = areas(ctx.area());
        let tab = tab_areas(tabs).position(|tab| event.clicks(tab));
        let clicked = self.table(list).clicked(self.chosen, event);
        let choice = match Nav::of(event) {
            Some(Nav::Up) => Some(LibraryChoice::Level(Turn::Back)),
            Some(Nav::Down) => Some(LibraryChoice::Level(Turn::Forward)),
            Some(Nav::Left) => Some(LibraryChoice::Game(Turn::Back)),
            _ if clicked == Some(self.chosen) || event.clicks(panel) => Some(LibraryChoice::Open),
            _ => self.actions().chosen(ctx.area(), event),
        };
        let entry = self.entries.get(self.chosen)?;
        let (exit, sound) = match (choice, entry.id()) {
            (Some(LibraryChoice::Back), _) => (Some(LibraryExit::Leave), "back"),
            // A file's own is changed only through its file, which would else undo the change.
            (Some(LibraryChoice::Open), Some(id))
                if self.file.is_none() && entry.file().is_none() =>
            {
                (Some(LibraryExit::Open(id.to_owned())), "choose")
            }
            (Some(LibraryChoice::Open | LibraryChoice::Copy), _) => {
                (Some(LibraryExit::Copy(entry.text.clone())), "choose")
            }
            (Some(LibraryChoice::Delete), _) => {
                self.question = Some(entry.ask_to_delete());
                (None, "choose")
            }
            (Some(LibraryChoice::Game(turn)), _) => {
                self.list(turn.index(self.game, TOOLKITS.len()), ctx.for_draw());
                (None, "move")
            }
            (None, _) if tab.is_some() => {
                self.list(tab?, ctx.for_draw());
                (None, "move")
            }
            (Some(LibraryChoice::Level(turn)), _) => {
                (self.chosen, self.picture) =
                    (turn.index(self.chosen, self.entries.len()), OnceCell::new());
                (None, "move")
            }
            (None, _) => {
                (self.chosen, self.picture) = (clicked?, OnceCell::new());
                (None, "move")
            }
        };
        ctx.sounds.play(sound);
        exit
    }

    fn delete(&mut self, ctx: &mut Context) {
        let Some(id) = self.entries.get(self.chosen).and_then(LibraryEntry::id) else { return };
        let (own, drafted) = (id.to_owned(), id.to_owned());
        ctx.saves.update(move |levels: &mut OwnLevels| drop(levels.0.remove(&own)));
        ctx.saves.update(move |drafts: &mut Drafts| drop(drafts.0.remove(&drafted)));
        self.list(self.game, ctx.for_draw());
    }

    pub fn draw(&self, surface: &mut Surface, _: DrawContext) {
        let screen = surface.area();
        let [tabs, list, panel] = areas(screen);
        surface.fill(screen, Paint::Night);
        let purpose =
            self.file.as_ref().map_or("Make a level, and play it at once".to_owned(), |file| {
                format!("What shall {} start as?", file_name(file))
            });
        surface.bar(top_row(screen), bold("WORKSHOP", Paint::Gold), span(purpose, Paint::Mist));
        for (index, (toolkit, tab)) in TOOLKITS.iter().zip(tab_areas(tabs)).enumerate() {
            draw_tab(surface, tab, toolkit.game, index == self.game);
        }
        self.table(list).draw_choosing(surface, self.chosen);
        self.entries.get(self.chosen).inspect(|entry| self.draw_entry(surface, panel, entry));
        self.actions().draw(surface);
        if let Some(question) = &self.question {
            surface.dim();
            question.draw(surface);
        }
        if self.shows_help {
            surface.dim();
            help::draw(surface, VERBS.iter());
        }
    }

    fn draw_entry(&self, surface: &mut Surface, panel: Rect, entry: &LibraryEntry) {
        let dialog = Dialog::at(&entry.title, panel).accented(Paint::Violet);
        dialog.draw(surface);
        let (area, look) = (between(dialog.inner(), 0, 2), surface.look());
        let make = || Some(Revision::new(toolkit_of(&entry.text)?, RonText::new(&entry.text)));
        if let Some(level) = self.picture.get_or_init(make) {
            let framed = Framed { level, area, look };
            let camera = Lens::overview(framed, Vec2::ZERO).camera(framed).refined(look);
            surface.picture(camera.viewport(), |canvas| level.draw(canvas, camera));
        }
        surface.paragraph(between(dialog.inner(), area.height, 0), &entry.about(), Paint::Mist);
    }

    fn table(&self, area: Rect) -> Table<'_> {
        let cells = self.entries.iter().map(|entry| {
            let (note, paint) = match &entry.origin {
                LevelOrigin::Template => ("template", Paint::Mint),
                LevelOrigin::Own { has_draft: true, .. } => ("draft", Paint::Orange),
                LevelOrigin::Own { .. } if entry.file().is_some() => ("file", Paint::Sky),
                LevelOrigin::Own { .. } => ("yours", Paint::Sky),
                LevelOrigin::BuiltIn => ("built in", Paint::Ash),
            };
            vec![Line::default(), span(&entry.title, Paint::White).into(), span(note, paint).into()]
        });
        Table::new(area, &COLUMNS, cells)
    }

    fn actions(&self) -> Actions<LibraryChoice> {
        use LibraryChoice::{Back, Copy, Delete, Game, Level, Open};
        let of_own = [
            Action::new(Copy, Key::Char('c'), PadButton::West, "Copy"),
            Action::new(Delete, Key::Char('x'), PadButton::North, "Delete"),
        ];
        let is_own = self.entries.get(self.chosen).and_then(LibraryEntry::id).is_some();
        Actions::new([
            Action::new(Game(Turn::Forward), Key::Right, PadButton::Right, "Game").shown_as("←→"),
            Action::new(Level(Turn::Forward), Key::Down, PadButton::Down, "Level").shown_as("↑↓"),
            Action::choose(Open, "Open"),
        ])
        .and(of_own.into_iter().filter(|_| is_own))
        .and([Action::back(Back)])
    }
}

impl LibraryEntry {
    fn new(text: String, origin: LevelOrigin) -> Self {
        let level = MadeLevel { text };
        Self { title: level.title(), text: level.text, origin }
    }

    fn id(&self) -> Option<&str> {
        if let LevelOrigin::Own { id, .. } = &self.origin { Some(id) } else { None }
    }

    fn file(&self) -> Option<&str> {
        self.id().and_then(Storage::file_of_id)
    }

    fn about(&self) -> String {
        match (&self.origin, self.file()) {
            (_, Some(file)) => {
                format!(
                    "Opens a copy. To go on with the file: glyphcade edit {}",
                    plain(file_name(file))
                )
            }
            (LevelOrigin::Template, _) => "A small level to start from.".to_owned(),
            (LevelOrigin::Own { has_draft: true, .. }, _) => {
                "Unsaved work, as you left it.".to_owned()
            }
            (LevelOrigin::Own { .. }, _) => {
                "It is under Made levels in its game's menu.".to_owned()
            }
            (LevelOrigin::BuiltIn, _) => "Opens a copy, for you to change.".to_owned(),
        }
    }

    fn ask_to_delete(&self) -> Chooser<bool> {
        let after = if self.file().is_some() { "Its file stays." } else { "That can't be undone." };
        let answers = [ChooserEntry::new(false, "Keep it"), ChooserEntry::new(true, "Delete it")];
        Chooser::new(
            "Delete",
            format!("Delete {}, and any draft of it? {after}", self.title),
            answers,
            false,
        )
    }
}

fn toolkit_of(text: &str) -> Option<&'static Toolkit> {
    Toolkit::of_level(&Source::new("", text)).ok()
}

fn draw_tab(surface: &mut Surface, tab: Rect, game: &Cartridge, is_chosen: bool) {
    let (ground, paint) =
        if is_chosen { (Paint::Purple, Paint::Gold) } else { (Paint::Night, Paint::Mist) };
    surface.fill(tab, ground);
    let parts = [Constraint::Length(icon::COLUMNS * (tab.height / 3)), Constraint::Fill(1)];
    let [picture, words] = Layout::horizontal(parts).spacing(1).horizontal_margin(1).areas(tab);
    icon::draw(surface, picture, game, ground);
    let lines = wrap(game.title, words.width);
    let words = centred(words, words.width, lines.len() as u16);
    surface.lines(words, lines.into_iter().map(|line| bold(line, paint).into()));
}

/// The games, the list, and the chosen level's panel.
fn areas(screen: Rect) -> [Rect; 3] {
    let rows = Constraint::Length(SizeClass::of(screen).pick([3, 3, 6]));
    let [tabs, body] = Layout::vertical([rows, Constraint::Fill(1)]).areas(playfield(screen));
    let list = Constraint::Length((screen.width * 2 / 5 + 2).min(44));
    let [list, panel] = Layout::horizontal([list, Constraint::Fill(1)]).areas(body);
    [tabs, list, panel]
}

fn tab_areas(tabs: Rect) -> impl Iterator<Item = Rect> {
    Layout::horizontal(vec![Constraint::Fill(1); TOOLKITS.len()]).split(tabs).to_vec().into_iter()
}
