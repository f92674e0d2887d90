//! A room between matches: who is in it, what they will play, and their talk.

mod maps;
mod menu;
mod view;

use ratatui::layout::Rect;

use super::chat::{Chat, TALK};
use super::keys::{KeyHints, hints};
use super::request;
use crate::games::royale::content::{Class, Difficulty};
use crate::games::royale::online::{ClientMessage, Picks, RoomInfo, Terms};
use crate::games::{Context, DrawContext};
use crate::input::{InputEvent, Key};
use crate::script::PlayerId;
use crate::time::Ticks;
use crate::ui::{Cursor, Reply, Surface, Turn};
use maps::MapOffers;
use menu::{OwnRow, RoomPage, RoomRow, TermsRow};
use strum::VariantArray;
use view::RoomAreas;

#[derive(Default)]
pub struct RoomMenu {
    page: RoomPage,
    cursor: Cursor,
    /// The main page's, while another is open.
    main_cursor: Cursor,
    /// Whom the host has chosen once to remove.
    doomed: Option<PlayerId>,
    maps: MapOffers,
}

impl RoomMenu {
    pub fn keys(&self) -> KeyHints {
        let back = if self.page == RoomPage::Main { "Leave" } else { "Back" };
        let moves = [(Key::Down, "Choose"), (Key::Right, "Change"), (Key::Enter, "Go")];
        hints(moves.into_iter().chain([(TALK, "Talk"), (Key::Esc, back)]))
    }

    pub fn chat_area(&self, screen: Rect) -> Rect {
        RoomAreas::new(screen, self.page).chat
    }

    pub fn back(&mut self, ctx: &mut Context) {
        match self.page {
            RoomPage::Main => request(ClientMessage::Browse, ctx),
            _ => *self = Self { cursor: self.main_cursor, ..Self::default() },
        }
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        if self.maps.follow(ctx) {
            self.back(ctx);
        }
    }

    /// Changes the room as the server will, so that a second turn needn't wait for its answer.
    pub fn input(
        &mut self,
        event: &InputEvent,
        room: &mut RoomInfo,
        chat: &mut Chat,
        ctx: &mut Context,
    ) {
        let area = RoomAreas::new(ctx.area(), self.page).items();
        let menu =
            menu::of(self.page, area, room, chat, self.doomed.as_ref(), &self.maps, ctx.for_draw());
        let Some(reply) = ctx.menu(&menu, &mut self.cursor, event) else { return };
        let (doomed, me) = (self.doomed.take(), ctx.player().id.clone());
        let id_of = |index: usize| room.people.get(index).map(|person| person.id.clone());
        let (entry, turn) = match reply {
            Reply::Chosen(entry) => (entry, Turn::Forward),
            Reply::Turned(entry, turn) => (entry, turn),
            _ => return,
        };
        match entry {
            RoomRow::Open(page @ RoomPage::Maps) => {
                (self.page, self.cursor, self.maps) =
                    (page, Cursor::default(), MapOffers::gather(ctx));
            }
            RoomRow::Map(row) => {
                if self.maps.choose(row, ctx) {
                    self.back(ctx);
                }
            }
            RoomRow::Open(page) => {
                *self = Self { page, main_cursor: self.cursor, ..Self::default() }
            }
            RoomRow::Back => self.back(ctx),
            RoomRow::Start => match room.obstacle() {
                Some(why) => ctx.notify(why),
                None => request(ClientMessage::Start, ctx),
            },
            RoomRow::Mute(index) => id_of(index).iter().for_each(|id| chat.toggle_mute(id)),
            RoomRow::Remove(index) => match id_of(index) {
                Some(id) if doomed.as_ref() == Some(&id) => request(ClientMessage::Remove(id), ctx),
                id => self.doomed = id,
            },
            RoomRow::Terms(row) => {
                turn_terms(&mut room.terms, row, turn);
                request(ClientMessage::Propose(room.terms), ctx);
            }
            RoomRow::Own(row) => {
                let (terms, maps) = (room.terms, room.map_count());
                if let Some(own) = room.person_mut(&me) {
                    turn_picks(&mut own.picks, row, turn, terms, maps);
                    request(ClientMessage::Pick(own.picks), ctx);
                }
            }
        }
    }

    pub fn draw(
        &self,
        surface: &mut Surface,
        room: &RoomInfo,
        chat: &Chat,
        time: Ticks,
        ctx: DrawContext,
    ) {
        // The chat that is being typed in must be in sight, whatever page is open.
        let page = if chat.is_typing() { RoomPage::Main } else { self.page };
        let cursor = if page == self.page { self.cursor } else { self.main_cursor };
        let areas = RoomAreas::new(surface.area(), page);
        let menu = menu::of(page, areas.items(), room, chat, self.doomed.as_ref(), &self.maps, ctx);
        areas.draw(surface, room, chat, time, ctx);
        areas.draw_menu(surface, page, menu::explain(menu.selected(cursor), room, ctx), room);
        menu.draw(surface, cursor);
    }
}

fn turn_picks(picks: &mut Picks, row: OwnRow, turn: Turn, terms: Terms, maps: u32) {
    match row {
        OwnRow::Ready => picks.is_ready ^= true,
        OwnRow::Class => picks.class = turn.among(&Class::FAIR, picks.class),
        OwnRow::Team => picks.team = picks.team.map(|team| turn.among(terms.options.sides(), team)),
        OwnRow::Vote => {
            let map = turn.index(picks.vote.unwrap_or(0) as usize, maps as usize + 1);
            picks.vote = Some(map as u32).filter(|&map| map > 0);
        }
    }
}

fn turn_terms(Terms { wins_needed, options, is_private }: &mut Terms, row: TermsRow, turn: Turn) {
    match row {
        TermsRow::Series => *wins_needed = turn.among(&Terms::WINS_NEEDED, *wins_needed),
        TermsRow::Teams => options.teams = turn.among(&Terms::TEAMS, options.teams),
        TermsRow::Bots => options.bots = turn.among(&Terms::BOTS, options.bots),
        TermsRow::Difficulty => {
            options.difficulty = turn.among(Difficulty::VARIANTS, options.difficulty)
        }
        TermsRow::Boxes => options.building ^= true,
        TermsRow::Private => *is_private ^= true,
        TermsRow::Twist(twist) => options.twists.toggle(twist),
    }
}
