//! One person's screens in the lobby, and every way from one to another.

use super::messages::{Ask, News, RoomNews};
use super::screens::play::SharedPlay;
use super::screens::{lobby, room, standings};
use crate::audio::{Cue, Tune};
use crate::games::rooms::Message;
use crate::games::{ArcadeScreen, Context, DrawContext, Game, Pace, State};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Nav, Surface};

/// Where the server last said that they are.
enum Place {
    Lobby(Vec<RoomNews>),
    Room(RoomNews),
    Outside,
}

pub struct Visitor {
    place: Place,
    /// Shown over the room, until its results have been read.
    bout: Option<Box<SharedPlay>>,
    cursor: Cursor,
    clock: Ticks,
}

impl Visitor {
    pub fn enter(ctx: &mut Context) -> Self {
        ctx.send(Message::new(Ask::Browse));
        let place = Place::Lobby(Vec::new());
        Self { place, bout: None, cursor: Cursor::default(), clock: Ticks::ZERO }
    }

    pub fn has_left(&self) -> bool {
        matches!(self.place, Place::Outside)
    }

    fn ask(&mut self, ask: Option<Ask>, ctx: &mut Context) {
        let Some(ask) = ask else { return };
        if let Ask::Exit = ask {
            self.place = Place::Outside;
        }
        ctx.send(Message::new(ask));
    }

    fn arrive(&mut self, place: Place, ctx: &mut Context) {
        match (&self.place, &place) {
            (Place::Room(before), Place::Room(now)) if now.people.len() > before.people.len() => {
                ctx.sounds.play(Cue::new("notice").with_bell());
            }
            (Place::Room(_), Place::Room(_)) | (Place::Lobby(_), Place::Lobby(_)) => {}
            _ => self.cursor = Cursor::default(),
        }
        // A match that ended before their eyes stays, for its results.
        let is_current = |bout: &SharedPlay| match &place {
            Place::Room(room) => room.is_playing || bout.snapshot().is_over(),
            _ => false,
        };
        self.bout.take_if(|bout| !is_current(bout));
        self.place = place;
    }
}

impl Game for Visitor {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let ask = match (&mut self.bout, &mut self.place) {
            (Some(bout), _) if !bout.is_finished() => bout.input(event, ctx),
            (Some(_), _) => {
                if Nav::of(event) == Some(Nav::Choose)
                    || standings::button(ctx.area()).is_clicked(event)
                {
                    ctx.sounds.play("choose");
                    self.bout = None;
                }
                None
            }
            (None, Place::Lobby(list)) => lobby::input(list, &mut self.cursor, event, ctx),
            (None, Place::Room(news)) => room::input(news, &mut self.cursor, event, ctx),
            (None, Place::Outside) => None,
        };
        self.ask(ask, ctx);
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.clock.count_up();
        let ask = self.bout.as_mut().and_then(|bout| bout.tick(ctx));
        self.ask(ask, ctx);
    }

    fn receive(&mut self, message: &Message, ctx: &mut Context) {
        match message.read() {
            Some(News::Lobby(list)) => self.arrive(Place::Lobby(list.clone()), ctx),
            Some(News::Room(news)) => self.arrive(Place::Room(news.clone()), ctx),
            Some(News::Match(frame)) => match &mut self.bout {
                Some(bout) if bout.is_of(frame) => bout.follow(frame, ctx),
                _ => {
                    self.bout = SharedPlay::new(frame, ctx.for_draw()).map(Box::new);
                    ctx.sounds.play(Cue::new("countdown").with_bell());
                }
            },
            Some(News::Sorry(why)) => ctx.notify(*why),
            None => {}
        }
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match (&self.bout, &self.place) {
            (Some(bout), _) if !bout.is_finished() => bout.draw(surface, ctx),
            (Some(bout), _) => standings::draw(surface, bout, self.clock),
            (None, Place::Lobby(list)) => lobby::draw(surface, list, self.cursor, self.clock),
            (None, Place::Room(news)) => room::draw(surface, news, self.cursor, self.clock, ctx),
            (None, Place::Outside) => {}
        }
    }

    fn draw_preview(&self, surface: &mut Surface, _: DrawContext) {
        if let Some(bout) = &self.bout {
            bout.view().draw_bare(surface, bout.snapshot());
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        let Some(bout) = &self.bout else { return State::new(None, 0) };
        let snapshot = bout.snapshot();
        let score = bout.own().map_or(0, |own| own.score(snapshot.settings.difficulty));
        State::new(bout.view().arena().number(), score.into())
            .with("time_left", snapshot.time_left.as_seconds())
            .with("watching", bout.view().subject())
            .with_entities(bout.view().entities(snapshot, ctx.area()))
    }

    fn screen(&self) -> &'static str {
        match (&self.bout, &self.place) {
            (Some(bout), _) if bout.is_finished() => "standings",
            (Some(bout), _) if bout.is_playing() => "playing",
            (Some(_), _) => "watching",
            (None, Place::Room(_)) => "room",
            (None, _) => "lobby",
        }
    }

    fn pace(&self) -> Pace {
        match &self.bout {
            Some(bout) if !bout.is_finished() => Pace::Shared,
            _ => Pace::Ambient,
        }
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::new(match &self.bout {
            Some(bout) if !bout.is_finished() => "battle",
            _ => "lobby",
        }))
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        match (&self.bout, &self.place) {
            (Some(bout), _) if !bout.is_finished() => return Some(ArcadeScreen::Pause),
            (Some(_), _) => self.bout = None,
            (None, Place::Room(_)) => self.ask(Some(Ask::Browse), ctx),
            (None, _) => self.ask(Some(Ask::Exit), ctx),
        }
        None
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.ask(Some(Ask::Exit), ctx);
    }
}
