//! The screens of a server's rooms. The server's word, not a key, leads from one to the next.

mod chat;
mod keys;
mod lobby;
mod room;
mod shared_play;
mod sidebar;
mod standings;
mod tally;

use chat::Chat;
use keys::{KeyHints, hints};
pub use lobby::FIND;
use lobby::RoomList;
use room::RoomMenu;
pub use shared_play::SharedPlay;

use super::{Go, ScreenId};
use crate::audio::Cue;
use crate::games::rooms::Message;
use crate::games::royale::online::{ClientMessage, RoomInfo, ServerMessage};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::input::{InputEvent, Key, KeyEvent, KeyPhase};
use crate::time::Ticks;
use crate::ui::{Nav, Surface};

pub struct Online {
    screen: OnlineScreen,
    /// In the lobby, an empty one.
    room: RoomInfo,
    chat: Chat,
}

enum OnlineScreen {
    Lobby(RoomList),
    Room(RoomMenu),
    Match(Box<SharedPlay>),
    Standings(Box<SharedPlay>),
}

/// Asks something of the server. It leads nowhere yet: the answer will.
pub fn request(message: ClientMessage, ctx: &mut Context) {
    ctx.send(Message::new(message));
}

impl Online {
    pub fn open(first: ClientMessage, ctx: &mut Context) -> Self {
        request(first, ctx);
        let screen = OnlineScreen::Lobby(RoomList::default());
        Self { screen, room: RoomInfo::default(), chat: Chat::default() }
    }

    /// The match, if one is on or just over.
    pub fn shared_play(&self) -> Option<&SharedPlay> {
        match &self.screen {
            OnlineScreen::Match(play) | OnlineScreen::Standings(play) => Some(play),
            _ => None,
        }
    }

    /// The match, while it is on.
    pub fn running(&self) -> Option<&SharedPlay> {
        self.shared_play().filter(|_| matches!(self.screen, OnlineScreen::Match(_)))
    }

    pub fn screen_id(&self) -> ScreenId {
        match &self.screen {
            OnlineScreen::Lobby(_) => ScreenId::Lobby,
            OnlineScreen::Room(_) => ScreenId::Room,
            OnlineScreen::Match(play) if play.is_playing() => ScreenId::Playing,
            OnlineScreen::Match(_) => ScreenId::Watching,
            OnlineScreen::Standings(_) => ScreenId::Standings,
        }
    }

    pub fn takes_text(&self) -> bool {
        match &self.screen {
            OnlineScreen::Lobby(list) => list.takes_text(),
            _ => self.chat.is_typing(),
        }
    }

    /// Nothing of a private room is: the others in it haven't agreed.
    pub fn is_on_show(&self) -> bool {
        self.shared_play().is_some() && !self.room.terms.is_private
    }

    pub fn is_public(&self) -> bool {
        self.is_on_show() || (self.room.series.is_under_way() && !self.room.terms.is_private)
    }

    pub fn receive(&mut self, message: &ServerMessage, ctx: &mut Context) {
        match (message, &mut self.screen) {
            (ServerMessage::Refusal(why), _) => ctx.notify(why),
            (ServerMessage::Rooms(rooms), OnlineScreen::Lobby(list)) => list.rooms = rooms.clone(),
            (ServerMessage::Rooms(rooms), _) => {
                self.room = RoomInfo::default();
                self.chat.stop_typing();
                self.screen = OnlineScreen::Lobby(RoomList::of(rooms.clone()));
            }
            (ServerMessage::Room(now), _) => self.follow_room(now, ctx),
            (ServerMessage::Match(update), OnlineScreen::Match(play)) if play.is_of(update) => {
                play.follow(update, ctx);
            }
            (ServerMessage::Match(update), _) => {
                if let Some(play) = SharedPlay::new(&self.room, update, ctx) {
                    self.chat.stop_typing();
                    self.screen = OnlineScreen::Match(play);
                }
            }
        }
    }

    fn follow_room(&mut self, now: &RoomInfo, ctx: &mut Context) {
        let before = std::mem::replace(&mut self.room, now.clone());
        self.chat.follow(&before, now, ctx);
        let own = now.person(&ctx.player().id).map(|own| own.contender());
        let has_won = own.is_some_and(|own| now.series.champions.contains(&own));
        if has_won && before.is_playing() && !now.terms.is_private {
            ctx.announce("won a series");
        }
        if before.people.len() < now.people.len() && before.id == now.id {
            ctx.sounds.play(Cue::new("notice").with_bell());
        } else if before.ready_count() < now.ready_count() {
            ctx.sounds.play("ready");
        }
        match &self.screen {
            // If it ended while they were away, there are no standings to show.
            OnlineScreen::Match(play) if now.is_playing() || play.snapshot().is_over() => {}
            OnlineScreen::Room(_) | OnlineScreen::Standings(_) => {}
            _ => self.screen = OnlineScreen::Room(RoomMenu::default()),
        }
    }

    /// None for a fighter, whose clicks are shots.
    fn keys(&self, ctx: DrawContext) -> Option<KeyHints> {
        Some(match &self.screen {
            _ if self.chat.is_typing() => hints([(Key::Enter, "Send"), (Key::Esc, "Cancel")]),
            OnlineScreen::Lobby(list) => list.keys(),
            OnlineScreen::Room(menu) => menu.keys(),
            OnlineScreen::Match(play) => play.keys(ctx)?,
            OnlineScreen::Standings(_) => hints([(Key::Enter, "Continue")]),
        })
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let keys = self.keys(ctx.for_draw());
        let clicked = event.click().and_then(|_| keys.as_ref()?.chosen(ctx.area(), event));
        let pressed = clicked.map(|key| InputEvent::Key(KeyEvent::new(key, KeyPhase::Press)));
        let event = pressed.as_ref().unwrap_or(event);
        if clicked == Some(Key::Esc) {
            return self.back(ctx);
        }
        let field = match &self.screen {
            OnlineScreen::Lobby(_) | OnlineScreen::Standings(_) => None,
            OnlineScreen::Room(menu) => Some(menu.chat_area(ctx.area())),
            OnlineScreen::Match(play) => play.chat_area(ctx.area()),
        };
        match &mut self.screen {
            OnlineScreen::Lobby(list) => return list.input(event, ctx),
            _ if self.chat.input(event, field, &self.room, ctx) => {}
            OnlineScreen::Room(menu) => menu.input(event, &mut self.room, &mut self.chat, ctx),
            OnlineScreen::Match(play) => play.input(event, ctx),
            OnlineScreen::Standings(_) => {
                if Nav::of(event) == Some(Nav::Choose)
                    || standings::button(ctx.area()).is_clicked(event)
                {
                    ctx.sounds.play("choose");
                    self.screen = OnlineScreen::Room(RoomMenu::default());
                }
            }
        }
        None
    }

    pub fn back(&mut self, ctx: &mut Context) -> Option<Go> {
        match &mut self.screen {
            OnlineScreen::Lobby(list) => return list.back(),
            _ if self.chat.is_typing() => self.chat.stop_typing(),
            OnlineScreen::Room(menu) => menu.back(ctx),
            OnlineScreen::Match(_) => return Some(Go::Arcade(ArcadeScreen::Pause)),
            OnlineScreen::Standings(_) => self.screen = OnlineScreen::Room(RoomMenu::default()),
        }
        None
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        self.chat.tick();
        if let OnlineScreen::Room(menu) = &mut self.screen {
            menu.tick(ctx);
        }
        let is_over = self.running().is_some_and(SharedPlay::is_done);
        self.screen =
            match std::mem::replace(&mut self.screen, OnlineScreen::Room(RoomMenu::default())) {
                // Someone who is typing must not lose their words to a new screen.
                OnlineScreen::Match(play) if is_over && !self.chat.is_typing() => {
                    OnlineScreen::Standings(play)
                }
                OnlineScreen::Match(mut play) => {
                    play.tick(ctx);
                    OnlineScreen::Match(play)
                }
                other => other,
            };
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks, ctx: DrawContext) {
        let Self { room, chat, .. } = self;
        match &self.screen {
            OnlineScreen::Lobby(list) => list.draw(surface, time),
            OnlineScreen::Room(menu) => menu.draw(surface, room, chat, time, ctx),
            OnlineScreen::Match(play) => play.draw(surface, room, chat, ctx),
            OnlineScreen::Standings(play) => standings::draw(surface, play, room, time, ctx),
        }
        self.keys(ctx).into_iter().for_each(|keys| keys.draw(surface));
    }
}
