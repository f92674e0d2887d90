//! The frame that both editors share: the level, its history and faults, the cursor and the panels.

mod bars;
mod panels;
mod pointer;
mod review;
mod saving;
mod verbs;
mod view;

use std::cell::OnceCell;

use glam::Vec2;
use serde_json::{Value, json};

use self::panels::EditorPanel;
use self::review::Review;
use super::bodies::BodyTools;
use super::lens::Lens;
use super::palette::PiecePalette;
use super::revision::Revision;
use super::storage::{Storage, file_name};
use super::text::{History, RonText};
use super::tiles::TileTools;
use super::toolkit::Toolkit;
use super::toolset::{Edited, Stroke, Toolset};
use super::trail::Trail;
use super::verb::Tool;
use crate::data::{Source, plain};
use crate::games::made::MadeLevel;
use crate::games::{Cartridge, Context, DrawContext, Game, check_file};
use crate::gfx::Paint;
use crate::input::{CellPos, InputEvent};

/// No edit makes a level's text grow past this.
const LARGEST_TEXT: usize = 256 << 10;

type StrokePreview = (Box<dyn Toolset>, Option<Revision>);

pub struct Editor {
    level: Revision,
    title: String,
    history: History,
    storage: Storage,
    review: Review,
    tools: Box<dyn Toolset>,
    tool: Tool,
    palette: PiecePalette,
    lens: Lens,
    /// In the world.
    cursor: Vec2,
    /// Until it has, nothing is shown in hand.
    has_cursor_moved: bool,
    is_by_mouse: bool,
    /// Under way.
    stroke: Option<Stroke>,
    /// Where the right button was last seen down, and whether it has been dragged.
    panning: Option<(CellPos, bool)>,
    /// What that stroke, or a click now, would make of the tools and the level. Made when drawn.
    preview: OnceCell<Option<StrokePreview>>,
    panel: Option<EditorPanel>,
    /// Shown until the next verb or stroke.
    message: Option<(String, Paint)>,
    trail: Trail,
}

#[derive(Clone, Copy)]
pub enum EditorExit {
    Play,
    Leave,
}

impl Editor {
    /// On what `storage` has saved, with its draft as one edit of that. `None` if it has neither.
    pub fn open(storage: Storage, ctx: &mut Context) -> Option<Self> {
        let draft = storage.draft().map(str::to_owned);
        let first = storage.saved.clone().or(draft.clone())?;
        let mut editor = Self::new(storage, &first, ctx)?;
        if let Some(draft) = draft.filter(|draft| !editor.storage.is_saved(draft)) {
            let way_back = if draft == first { "" } else { " U goes back to what is saved." };
            editor.commit(RonText::new(draft));
            editor.say(format!("Your unsaved draft is back.{way_back}"), Paint::Mint);
        }
        Some(editor)
    }

    /// `None`, with a notice, if `text` is no game's level.
    pub fn new(storage: Storage, text: &str, ctx: &mut Context) -> Option<Self> {
        let source = Source::new("", text);
        let toolkit =
            Toolkit::of_level(&source).map_err(|problem| ctx.notify(problem.message)).ok()?;
        let level = Revision::new(toolkit, RonText::new(&source.text));
        let tools: Box<dyn Toolset> = match toolkit.format.map {
            Some(_) => Box::<TileTools>::default(),
            None => Box::<BodyTools>::default(),
        };
        let home = tools.home(&level);
        Some(Self {
            title: MadeLevel { text: source.text }.title(),
            history: History::default(),
            storage,
            review: Review::default(),
            tool: *tools.tools().first()?,
            palette: PiecePalette::new(&level, &*tools),
            lens: Lens::on(if toolkit.format.map.is_some() { home } else { Vec2::ZERO }),
            cursor: tools.align(home),
            has_cursor_moved: false,
            is_by_mouse: false,
            stroke: None,
            panning: None,
            preview: OnceCell::new(),
            panel: None,
            message: None,
            trail: Trail::default(),
            tools,
            level,
        })
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<EditorExit> {
        let verb = match self.panel.is_some() {
            true => self.answer_panel(event, ctx),
            false => self.read(event, ctx),
        };
        self.perform(verb?, ctx)
    }

    pub fn is_busy(&self) -> bool {
        self.review.is_busy() || self.storage.is_behind(self.text())
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        self.review.tick(self.level.text.as_str(), ctx);
        self.storage.tick(self.level.text.as_str(), ctx);
    }

    pub fn keep(&mut self, ctx: &mut Context) {
        self.storage.keep(self.level.text.as_str(), ctx);
    }

    pub fn follow_playtest(&mut self, game: &dyn Game, ctx: DrawContext) {
        self.trail.follow(game, ctx, &self.level.toolkit.format.traced);
    }

    pub fn text(&self) -> &str {
        self.level.text.as_str()
    }

    pub fn id(&self) -> &str {
        self.storage.id()
    }

    pub fn game(&self) -> &'static Cartridge {
        self.level.toolkit.game
    }

    pub fn shows_help(&self) -> bool {
        matches!(self.panel, Some(EditorPanel::Help))
    }

    /// What scripts see.
    pub fn state(&self) -> Value {
        let name = self.storage.file().map_or(self.title.as_str(), file_name);
        let problems = self.review.problems(name);
        let problems = problems.unwrap_or_else(|| check_file(&Source::new(name, self.text())));
        let lines = |of_faults| {
            let problems = problems.iter().filter(|problem| problem.is_fault() == of_faults);
            Vec::from_iter(problems.map(ToString::to_string))
        };
        json!({
            "selected": self.game().id,
            "faults": lines(true),
        "warnings": lines(false),
            "unsaved": !self.storage.is_saved(self.text()),
            "tool": <&str>::from(self.tool),
            "piece": self.palette.piece().map(|piece| &piece.name),
            "cursor": self.cursor.floor().as_ivec2(),
            "trail": self.trail.points.len(),
        })
    }

    /// Takes an edit, unless the game could then no longer draw the level. True if it changed that.
    fn apply(&mut self, edited: Edited, sound: &'static str, ctx: &mut Context) -> bool {
        self.preview.take();
        let next = match edited.map(|text| text.filter(|text| text.as_str() != self.text())) {
            Ok(Some(text)) => self.level.with(text),
            Ok(None) => return false,
            Err(refusal) => return self.refuse(refusal, ctx),
        };
        if next.text.as_str().len() > LARGEST_TEXT.max(self.text().len()) {
            return self
                .refuse(&format!("A level may grow to {} KiB at most", LARGEST_TEXT >> 10), ctx);
        }
        if let (Ok(_), Err(problem)) = (self.level.sketch(), next.sketch()) {
            return self.refuse(&format!("Not done: {}", problem.message), ctx);
        }
        self.history.record(self.level.text.as_str(), next.text.as_str());
        self.show(next);
        ctx.sounds.play(sound);
        true
    }

    /// An edit that is taken whatever it holds.
    fn commit(&mut self, text: RonText) {
        if text.as_str() != self.text() {
            self.history.record(self.level.text.as_str(), text.as_str());
            self.replace_text(text);
        }
    }

    /// With text that the selection knows nothing of.
    fn replace_text(&mut self, text: RonText) {
        self.tools.deselect();
        self.stroke = None;
        self.show(self.level.with(text));
    }

    fn show(&mut self, level: Revision) {
        self.title = MadeLevel { text: level.text.as_str().to_owned() }.title();
        self.palette.follow(&level, &*self.tools);
        self.level = level;
        self.preview.take();
        self.review.note_edit();
    }

    fn say(&mut self, words: impl AsRef<str>, paint: Paint) {
        self.message = Some((plain(words.as_ref()), paint));
    }

    fn refuse(&mut self, reason: &str, ctx: &mut Context) -> bool {
        self.say(reason, Paint::Orange);
        ctx.sounds.play("denied");
        false
    }
}
