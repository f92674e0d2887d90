//! Watching other people's games on a server: the list of them, and one of them live.

mod list;
mod live;

use list::WatchRow;
use live::{FollowedGame, LiveKey};

use crate::arcade::Request;
use crate::audio::Tune;
use crate::data::plain;
use crate::games::{BroadcastId, Context, DailyHistory, DrawContext, LiveGame, LivePicture};
use crate::input::InputEvent;
use crate::ui::{Cursor, Reply, Surface};

#[derive(Default)]
pub struct WatchScreen {
    cursor: Cursor,
    watched: Option<FollowedGame>,
    /// Whether to follow the next game that comes on, unasked.
    is_waiting: bool,
}

/// A daily is hidden from those who have yet to play it.
fn would_spoil(live: &LiveGame, ctx: DrawContext) -> bool {
    live.daily.is_some_and(|date| !ctx.saved::<DailyHistory>().has_played(&live.game, date))
}

fn watchable(ctx: DrawContext<'_>) -> Vec<&LiveGame> {
    ctx.server().activity.live.iter().filter(|live| !would_spoil(live, ctx)).collect()
}

impl WatchScreen {
    /// For someone who came to watch.
    pub fn waiting(ctx: &mut Context) -> Self {
        let mut screen = Self { is_waiting: true, ..Self::default() };
        screen.follow_activity(ctx);
        screen
    }

    pub fn watched(&self) -> Option<BroadcastId> {
        self.watched.as_ref().map(|watched| watched.live.id)
    }

    pub fn music(&self) -> Option<(&'static str, Tune)> {
        self.watched.as_ref()?.music.clone()
    }

    /// When the game in view goes off the air, the most watched of the rest takes its place.
    pub fn follow_activity(&mut self, ctx: &mut Context) {
        let games: Vec<_> = watchable(ctx.for_draw()).into_iter().cloned().collect();
        if let Some(watched) = &mut self.watched {
            if let Some(live) = games.iter().find(|live| live.id == watched.live.id) {
                return watched.live.clone_from(live);
            }
            ctx.notify(format!("{} is off the air", plain(&watched.live.name)));
            self.is_waiting = true;
        }
        let busiest = games.into_iter().rev().max_by_key(|live| live.watchers);
        self.watched = busiest.filter(|_| self.is_waiting).map(FollowedGame::new);
    }

    pub fn show(&mut self, picture: &LivePicture, ctx: &mut Context) {
        // The list lags, so the picture itself says what it would spoil.
        let history = ctx.saves.get::<DailyHistory>();
        let spoils =
            picture.daily.as_ref().is_some_and(|(game, day)| !history.has_played(game, *day));
        if let Some(watched) =
            self.watched.as_mut().filter(|it| it.live.id == picture.of && !spoils)
        {
            watched.show(picture, &mut ctx.sounds);
        }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let Some(id) = self.watched() else { return self.choose(event, ctx) };
        let turn = match live::actions().chosen(ctx.area(), event)? {
            LiveKey::Turn(turn) => turn,
            LiveKey::Back => {
                (self.watched, self.is_waiting) = (None, false);
                ctx.sounds.play("back");
                return None;
            }
        };
        let games = watchable(ctx.for_draw());
        let now = games.iter().position(|live| live.id == id).unwrap_or(0);
        let next = games.get(turn.index(now, games.len())).filter(|next| next.id != id);
        let next = next.map(|&next| FollowedGame::new(next.clone()));
        ctx.sounds.play(if next.is_some() { "move" } else { "denied" });
        self.watched = next.or(self.watched.take());
        None
    }

    fn choose(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let menu = list::menu(ctx.for_draw());
        let entry = match ctx.menu(&menu, &mut self.cursor, event) {
            Some(Reply::Chosen(entry) | Reply::Turned(entry, _)) => entry,
            Some(_) => return None,
            None => list::actions(menu.selected(self.cursor)).chosen(ctx.area(), event)?,
        };
        match entry {
            WatchRow::Watch(id) => {
                let live = watchable(ctx.for_draw()).into_iter().find(|live| live.id == id);
                self.watched = live.cloned().map(FollowedGame::new);
                None
            }
            WatchRow::BeWatched => Some(Request::ToggleWatchers),
            WatchRow::Back => Some(Request::Close),
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.watched {
            Some(watched) => watched.draw(surface),
            None => list::draw(surface, self.cursor, self.is_waiting, ctx),
        }
    }
}
