//! A game's made levels: those that the player keeps, and on a server those that are published.

mod kept;
mod parts;
mod published;
mod published_view;
mod question;

use ratatui::layout::{Constraint, Layout, Rect};

use self::kept::KeptLevels;
use self::parts::{ListAreas, ListChoice, ListOutcome};
use self::published::PublishedLevels;
use self::question::{AskedChange, PendingChange};
use crate::arcade::Request;
use crate::games::made::{Category, Pack};
use crate::games::{Cartridge, Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, Actions, Nav, PushButton, Surface, Turn, bold, top_row};

/// The first is for the levels that the player keeps.
const TABS: [(Option<Category>, &str); 4] = [
    (None, "Your levels"),
    (Some(Category::New), "New"),
    (Some(Category::Liked), "Most liked"),
    (Some(Category::Own), "Published by you"),
];

pub struct MadeLevelsScreen {
    heading: String,
    /// On a server, the game whose published levels the tabs lead to.
    shared_game: Option<&'static Cartridge>,
    kept: KeptLevels,
    /// It covers the kept levels.
    published: Option<PublishedLevels>,
    question: Option<AskedChange>,
}

impl MadeLevelsScreen {
    pub fn of_game(game: &'static Cartridge, ctx: &mut Context) -> Self {
        let mut screen = Self {
            heading: game.title.to_owned(),
            shared_game: ctx.player().seat.is_remote().then_some(game),
            kept: KeptLevels::of_game(game, ctx.for_draw()),
            published: None,
            question: None,
        };
        screen.open_tab(screen.kept.is_empty().then_some(Category::New), ctx);
        screen
    }

    pub fn of_pack(pack: &Pack) -> Self {
        let (heading, kept) = (kept::byline(pack), KeptLevels::of_pack(pack));
        Self { heading, shared_game: None, kept, published: None, question: None }
    }

    pub fn cartridge(&self) -> Option<&'static Cartridge> {
        self.shared_game.or(self.kept.cartridge())
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Back from a level or from the workshop.
    pub fn resume(&mut self, ctx: &mut Context) {
        let has_new_level = self.kept.read_again(ctx.for_draw());
        match &mut self.published {
            _ if has_new_level => self.open_tab(None, ctx),
            Some(published) => published.ask_again(ctx),
            None => self.kept.move_on(ctx.for_draw()),
        }
    }

    /// The server has answered.
    pub fn follow(&mut self, ctx: &mut Context) -> Option<Request> {
        self.published.as_mut()?.follow(ctx)
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        if let Some(question) = self.question.take() {
            self.question = question.input(event, ctx);
            return None;
        }
        let areas = self.areas(ctx.area());
        let clicked = match &self.published {
            Some(published) => published_view::clicked(published, areas, event, ctx.for_draw()),
            None => self.kept.clicked(areas, event, ctx.for_draw()),
        };
        let tab = self.tabs(areas.tabs).find(|(_, button)| button.is_clicked(event));
        let choice = match Nav::of(event) {
            Some(Nav::Up) => ListChoice::Move(Turn::Back),
            Some(Nav::Down) => ListChoice::Move(Turn::Forward),
            Some(Nav::Left) if self.shared_game.is_some() => ListChoice::TurnTab(Turn::Back),
            _ if let Some((category, _)) = tab => ListChoice::Tab(category),
            _ if event.clicks(areas.panel) => ListChoice::Play,
            _ => clicked.or(self.actions().chosen(ctx.area(), event))?,
        };
        let outcome = match (choice, &mut self.published) {
            (ListChoice::Back, _) => return Some(Request::Close),
            (ListChoice::Tab(category), _) => self.change_tab(category, ctx),
            (ListChoice::TurnTab(turn), _) => self
                .change_tab(turn.among(&TABS.map(|(category, _)| category), self.category()), ctx),
            (_, Some(published)) => published.act(choice, ctx),
            (_, None) => self.kept.act(choice, ctx),
        };
        match outcome? {
            ListOutcome::Request(request) => return Some(request),
            ListOutcome::Ask(change) => self.ask(change, ctx),
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (screen, areas) = (surface.area(), self.areas(surface.area()));
        surface.fill(screen, Paint::Night);
        let summary = match &self.published {
            Some(published) => published_view::draw(published, surface, areas, ctx),
            None => self.kept.draw(surface, areas, ctx),
        };
        let heading = vec![bold("MADE LEVELS  ", Paint::Gold), bold(&self.heading, Paint::White)];
        surface.bar(top_row(screen), heading, summary);
        self.tabs(areas.tabs).for_each(|(_, button)| button.draw(surface));
        self.actions().draw(surface);
        self.question.iter().for_each(|question| question.draw(surface, ctx));
    }

    fn ask(&mut self, change: PendingChange, ctx: &mut Context) {
        ctx.sounds.play("choose");
        self.question = Some(AskedChange(change));
    }

    fn category(&self) -> Option<Category> {
        self.published.as_ref().map(|published| published.query.category)
    }

    fn change_tab(&mut self, category: Option<Category>, ctx: &mut Context) -> Option<ListOutcome> {
        ctx.sounds.play("move");
        self.open_tab(category, ctx);
        None
    }

    fn open_tab(&mut self, category: Option<Category>, ctx: &mut Context) {
        let Some(game) = self.shared_game else { return };
        self.published = category.map(|category| PublishedLevels::open(game, category, ctx));
        if category.is_none() {
            ctx.list_published(kept::own_levels_query(game));
        }
    }

    fn areas(&self, screen: Rect) -> ListAreas {
        ListAreas::new(screen, self.shared_game.is_some())
    }

    fn tabs(&self, area: Rect) -> impl Iterator<Item = (Option<Category>, PushButton)> + use<> {
        let (open, count) =
            (self.category(), if self.shared_game.is_some() { TABS.len() } else { 0 });
        let areas: [Rect; TABS.len()] =
            Layout::horizontal(TABS.map(|_| Constraint::Fill(1))).spacing(1).areas(area);
        TABS.into_iter().zip(areas).take(count).map(move |((category, label), area)| {
            (category, PushButton::new("", label).filling(area).focused(category == open))
        })
    }

    fn actions(&self) -> Actions<ListChoice> {
        let tabs =
            Action::new(ListChoice::TurnTab(Turn::Forward), Key::Right, PadButton::Right, "List");
        let own = self.published.as_ref().map_or_else(
            || self.kept.actions(self.shared_game.is_some()),
            PublishedLevels::actions,
        );
        Actions::new(self.shared_game.map(|_| tabs.shown_as("←→")))
            .and(own)
            .and([Action::back(ListChoice::Back)])
    }
}
