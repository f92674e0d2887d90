//! Where a level is saved, and the draft that stands in for it until then.

use crate::games::made::{Draft, Drafts, MadeLevel, OwnLevels};
use crate::games::{Context, DrawContext};
use crate::script::WorkshopJob;
use crate::time::Ticks;

/// The id of a level that is a file's, before the file's name.
const FILE_PREFIX: &str = "file:";
const MOST_LEVELS: usize = 100;
const MOST_BYTES: usize = 4 << 20;
const MOST_DRAFTS: usize = 20;
/// An edit reaches the draft at once, unless the one before did this lately.
const DRAFT_PAUSE: Ticks = Ticks::seconds(0.25);

pub struct Storage {
    /// In [`OwnLevels`] and [`Drafts`].
    id: String,
    /// As it is in its file or among the player's levels, if it has ever been saved.
    pub saved: Option<String>,
    /// What saving may replace unasked.
    expected: Option<String>,
    /// The template or copy that a new level began as, which is worth no draft.
    untouched: Option<String>,
    drafted: Option<String>,
    pause: Ticks,
}

pub enum Saving {
    Done,
    /// The host will say how it went.
    Asked,
    /// Something else has saved this text in its place.
    Conflict(String),
    Full,
}

impl Storage {
    /// Takes up the draft that `id` has, if any.
    pub fn new(id: String, saved: Option<String>, ctx: DrawContext) -> Self {
        let draft = ctx.saved::<Drafts>().0.get(&id).cloned();
        let expected = match &draft {
            Some(draft) if Some(&draft.text) != saved.as_ref() => draft.base.clone(),
            _ => saved.clone(),
        };
        let drafted = draft.map(|draft| draft.text);
        Self { id, saved, expected, untouched: None, drafted, pause: Ticks::ZERO }
    }

    pub fn starting_from(self, text: &str) -> Self {
        Self { untouched: Some(text.to_owned()), ..self }
    }

    pub fn id_of_file(name: &str) -> String {
        format!("{FILE_PREFIX}{name}")
    }

    pub fn file_of_id(id: &str) -> Option<&str> {
        id.strip_prefix(FILE_PREFIX)
    }

    /// They sort by age. `salt` keeps two running arcades apart.
    pub fn fresh_id(salt: u64, ctx: DrawContext) -> Result<String, String> {
        let (own, drafts) = (ctx.saved::<OwnLevels>(), ctx.saved::<Drafts>());
        if drafts.0.len() >= MOST_DRAFTS {
            return Err(format!("You have {MOST_DRAFTS} drafts. Save or delete one first."));
        }
        let ids =
            (1..).map(|number| format!("{}-{number:03}-{:04x}", ctx.today().date, salt as u16));
        let is_free = |id: &String| !own.0.contains_key(id) && !drafts.0.contains_key(id);
        Ok(ids.into_iter().find(is_free).unwrap_or_default())
    }

    pub fn file(&self) -> Option<&str> {
        Self::file_of_id(&self.id)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn draft(&self) -> Option<&str> {
        self.drafted.as_deref()
    }

    pub fn is_saved(&self, text: &str) -> bool {
        self.saved.as_deref() == Some(text)
    }

    /// The maker has seen what is saved, or chosen to replace it.
    pub fn accept_saved(&mut self) {
        self.expected = self.saved.clone();
    }

    pub fn save(&mut self, text: &str, ctx: &mut Context) -> Saving {
        if self.file().is_some() {
            let (text, expected) = (text.to_owned(), self.expected.clone());
            ctx.ask_host(WorkshopJob::Write { text, expected });
            return Saving::Asked;
        }
        match ctx.saves.get::<OwnLevels>().0.get(&self.id).map(|level| &level.text) {
            Some(found) if found != text && Some(found) != self.expected.as_ref() => {
                Saving::Conflict(found.clone())
            }
            _ if !self.has_room(text, ctx.for_draw()) => Saving::Full,
            _ => {
                self.note_saved(text.to_owned(), ctx);
                Saving::Done
            }
        }
    }

    /// A file's level is listed among the player's own too, if there is room.
    pub fn note_saved(&mut self, text: String, ctx: &mut Context) {
        if self.has_room(&text, ctx.for_draw()) {
            let (id, level) = (self.id.clone(), MadeLevel { text: text.clone() });
            ctx.saves
                .update(move |own: &mut OwnLevels| drop(own.0.insert(id.clone(), level.clone())));
        }
        self.saved = Some(text);
        self.accept_saved();
    }

    pub fn is_behind(&self, text: &str) -> bool {
        self.wanted_draft(text) != self.draft() || !self.pause.is_zero()
    }

    pub fn tick(&mut self, text: &str, ctx: &mut Context) {
        self.pause.count_down();
        if self.pause.is_zero() {
            self.keep(text, ctx);
        }
    }

    /// Brings the draft up to date now.
    pub fn keep(&mut self, text: &str, ctx: &mut Context) {
        if self.wanted_draft(text) == self.draft() {
            return;
        }
        (self.drafted, self.pause) = (self.wanted_draft(text).map(str::to_owned), DRAFT_PAUSE);
        let draft = self.drafted.clone().map(|text| Draft { text, base: self.expected.clone() });
        let id = self.id.clone();
        ctx.saves.update(move |drafts: &mut Drafts| match &draft {
            Some(draft) => drop(drafts.0.insert(id.clone(), draft.clone())),
            None => drop(drafts.0.remove(&id)),
        });
    }

    fn wanted_draft<'t>(&self, text: &'t str) -> Option<&'t str> {
        let known = self.saved.as_deref().or(self.untouched.as_deref());
        (known != Some(text)).then_some(text)
    }

    fn has_room(&self, text: &str, ctx: DrawContext) -> bool {
        let own = ctx.saved::<OwnLevels>();
        let others = own.0.iter().filter(|(id, _)| **id != self.id).map(|(_, it)| it.text.len());
        others.clone().count() < MOST_LEVELS && others.sum::<usize>() + text.len() <= MOST_BYTES
    }
}

/// The last part of a path, on any system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
