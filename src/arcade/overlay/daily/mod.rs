//! The day's five challenges: what each is, how it went, and the way to the boards and past days.

mod calendar;
mod share;
mod view;

use std::cell::OnceCell;

use calendar::Calendar;

use crate::arcade::game_list::GameList;
use crate::arcade::{BoardSet, Request};
use crate::data::Date;
use crate::games::{BareGame, CARTRIDGES, Cartridge, Context, Daily, DailyCard, DailyHistory};
use crate::games::{DailyResult, DrawContext, Game, Launch};
use crate::input::{InputEvent, Key, PadButton};
use crate::script::{Start, WhichDaily};
use crate::ui::{Action, Actions, Nav, Turn};

pub struct DailyScreen {
    date: Date,
    game: usize,
    /// How the try that was just played ended.
    latest: Option<DailyResult>,
    popup: Option<Popup>,
    /// Of the date, and of its chosen game. Made when first drawn.
    cards: OnceCell<Vec<Option<DailyCard>>>,
    picture: OnceCell<Option<Box<BareGame<dyn Game>>>>,
}

#[derive(Clone, Copy)]
enum Popup {
    /// With the day under its cursor.
    Calendar(Date),
    Share,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Game(Turn),
    Day(Turn),
    Play,
    Boards,
    Calendar,
    Share,
    Back,
}

impl DailyScreen {
    pub fn new(game: Option<&'static Cartridge>, date: Date, ctx: &mut Context) -> Self {
        Self {
            date,
            game: CARTRIDGES.iter().position(|&it| Some(it) == game).unwrap_or(0),
            latest: ctx.take_last_daily(),
            popup: None,
            cards: OnceCell::new(),
            picture: OnceCell::new(),
        }
    }

    pub fn date(&self) -> Date {
        self.date
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        if let Some(popup) = self.popup {
            self.popup_input(popup, event, ctx);
            return None;
        }
        let (list, today) = (GameList::new(ctx.area()), ctx.today().date);
        let side = view::PanelAreas::new(list.panel, ctx.area());
        let calendar = Calendar::new(side.calendar, self.date, today);
        let choice = match Nav::of(event) {
            Some(Nav::Up) => Choice::Game(Turn::Back),
            Some(Nav::Down) => Choice::Game(Turn::Forward),
            Some(Nav::Left) => Choice::Day(Turn::Back),
            Some(Nav::Right) => Choice::Day(Turn::Forward),
            _ if event.clicks(side.main) => Choice::Play,
            _ => match self.actions(ctx.for_draw()).chosen(ctx.area(), event) {
                Some(choice) => choice,
                None => {
                    let date = calendar.clicked(event).unwrap_or(self.date);
                    self.show(list.clicked(event).unwrap_or(self.game), date, ctx);
                    return None;
                }
            },
        };
        self.act(choice, ctx)
    }

    fn act(&mut self, choice: Choice, ctx: &mut Context) -> Option<Request> {
        let today = ctx.today().date;
        match choice {
            Choice::Game(turn) => {
                self.show(turn.index(self.game, CARTRIDGES.len()), self.date, ctx)
            }
            Choice::Day(turn) => {
                let date = self.date.plus(if turn == Turn::Back { -1 } else { 1 });
                self.show(self.game, date.min(today), ctx);
            }
            Choice::Play => {
                ctx.sounds.play("start");
                let launch = Launch::daily(Daily::new(self.date, ctx.today()));
                return Some(Request::Launch(self.cartridge()?, Box::new(launch)));
            }
            Choice::Boards => {
                return Some(Request::Scores(BoardSet::OfDay(self.date, self.cartridge()?)));
            }
            Choice::Calendar => self.popup = Some(Popup::Calendar(self.date)),
            Choice::Share => {
                ctx.copy(share::lines(self.date, ctx.for_draw()).join("\n"));
                self.popup = Some(Popup::Share);
            }
            Choice::Back => {
                ctx.sounds.play("back");
                return Some(Request::Close);
            }
        }
        None
    }

    fn popup_input(&mut self, popup: Popup, event: &InputEvent, ctx: &mut Context) {
        let choice = Self::popup_actions(popup).chosen(ctx.area(), event);
        let Popup::Calendar(cursor) = popup else {
            self.popup.take_if(|_| choice.is_some() || Nav::of(event) == Some(Nav::Choose));
            return;
        };
        let area = Calendar::dialog(ctx.area()).inner();
        let calendar = Calendar::new(area, cursor, ctx.today().date);
        let picked = calendar.clicked(event).or((choice == Some(Choice::Play)).then_some(cursor));
        self.popup = match (picked, choice) {
            (Some(_), _) | (_, Some(Choice::Back)) => None,
            _ => Some(Popup::Calendar(calendar.moved(event))),
        };
        self.show(self.game, picked.unwrap_or(self.date), ctx);
    }

    fn show(&mut self, game: usize, date: Date, ctx: &mut Context) {
        if date != self.date {
            self.cards.take();
        }
        if (game, date) != (self.game, self.date) {
            (self.game, self.date, self.latest) = (game, date, None);
            self.picture.take();
            ctx.sounds.play("move");
        }
    }

    fn actions(&self, ctx: DrawContext) -> Actions<Choice> {
        let (history, id) = (ctx.saved::<DailyHistory>(), self.cartridge().map_or("", |it| it.id));
        let play = match history.would_rank(id, self.date, ctx.today().date) {
            true if history.is_begun(id, self.date) => "Go on",
            true => "Play",
            false => "Practise",
        };
        let share = Action::new(Choice::Share, Key::Char('s'), PadButton::Rb, "Share");
        Actions::new([
            Action::new(Choice::Game(Turn::Forward), Key::Down, PadButton::Down, "Game")
                .shown_as("↑↓"),
            Action::new(Choice::Day(Turn::Back), Key::Left, PadButton::Left, "Day").shown_as("←→"),
            Action::choose(Choice::Play, play),
            Action::new(Choice::Boards, Key::Char('b'), PadButton::West, "Boards"),
            Action::new(Choice::Calendar, Key::Char('c'), PadButton::North, "Calendar"),
        ])
        .and((history.played_on(self.date) > 0).then_some(share))
        .and([Action::back(Choice::Back)])
    }

    fn popup_actions(popup: Popup) -> Actions<Choice> {
        let pick = matches!(popup, Popup::Calendar(_))
            .then(|| Action::choose(Choice::Play, "Show this day"));
        Actions::new(pick).and([Action::back(Choice::Back)])
    }

    pub fn cartridge(&self) -> Option<&'static Cartridge> {
        CARTRIDGES.get(self.game).copied()
    }

    fn card(&self, game: &Cartridge, ctx: DrawContext) -> Option<&DailyCard> {
        let announce = |game: &&Cartridge| Some(game.daily?(Daily::new(self.date, ctx.today())));
        let cards = self.cards.get_or_init(|| CARTRIDGES.iter().map(announce).collect());
        cards.get(CARTRIDGES.iter().position(|&it| it == game)?)?.as_ref()
    }

    /// The challenge at its start, in a game of its own that saves nothing.
    fn picture(&self) -> Option<&BareGame<dyn Game>> {
        let start = || {
            let game = self.cartridge().filter(|game| game.daily.is_some())?;
            let (id, daily) = (Some(game.id.to_owned()), Some(WhichDaily::On(self.date)));
            BareGame::new(&Start { game: id, daily, ..Start::scripted() }, game.launch)
                .ok()
                .map(Box::new)
        };
        self.picture.get_or_init(start).as_deref()
    }
}
