//! Lays out and draws a room.

use glam::IVec2;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::menu::{RoomPage, map_title};
use crate::games::DrawContext;
use crate::games::royale::content::Theme;
use crate::games::royale::online::{MOST_PEOPLE, RoomInfo, RoomMember};
use crate::games::royale::screens::backdrop;
use crate::games::royale::screens::online::chat::Chat;
use crate::games::royale::screens::online::tally;
use crate::games::royale::screens::panels::{draw_map_card, map_card_size};
use crate::games::royale::view::{Soldier, Uniform};
use crate::gfx::Paint;
use crate::time::Ticks;
use crate::ui::{Dialog, SizeClass, Surface, between, bold, bottom_row, centred, playfield, row};
use crate::ui::{span, top_row, wrap};

/// The pixels that a portrait needs if it is to hold a gun.
const ARMED_WIDTH: i32 = 22;

/// The panels are along the top, the chat is at the bottom right, and the soldiers have the rest.
pub struct RoomAreas {
    people: Rect,
    menu: Rect,
    /// The rows under the menu's items, for its line of words.
    foot: u16,
    card: Rect,
    pub chat: Rect,
}

impl RoomAreas {
    pub fn new(screen: Rect, page: RoomPage) -> Self {
        let (size, card, field) =
            (SizeClass::of(screen), map_card_size(screen).0, playfield(screen));
        let ([people, menu], gap) =
            (size.pick([[38, 42], [38, 42], [46, 48]]), size.pick([0, 0, 2]));
        let card = card.min(screen.width.saturating_sub(people + menu + 2 * gap));
        let all = centred(field, people + menu + card + 2 * gap, field.height);
        let (top, height) = (size.pick([0, 0, 1]), size.pick([11, 19, 20]));
        let at = |x, width| Rect::new(all.x + x, all.y + top, width, height).intersection(field);
        let (mut menu, card) = (at(people + gap, menu), at(people + menu + 2 * gap, card));
        let below = between(all, top + height + top, size.pick([0, 1, 8]));
        let width = size.pick([menu.width, 52, 62]);
        let mut chat = Rect { x: all.right().saturating_sub(width), width, ..below };
        if size == SizeClass::Small && page != RoomPage::Main {
            (menu, chat) = (menu.union(chat), Rect::ZERO);
        }
        let foot = if page == RoomPage::Main { 1 } else { 2 };
        Self { people: at(0, people), menu, foot, card, chat }
    }

    pub fn items(&self) -> Rect {
        between(self.menu.inner(Margin::new(1, 1)), 0, self.foot)
    }

    /// All but the menu.
    pub fn draw(
        &self,
        surface: &mut Surface,
        room: &RoomInfo,
        chat: &Chat,
        time: Ticks,
        ctx: DrawContext,
    ) {
        let (screen, maps) = (surface.area(), room.leading_maps());
        let own_vote = room.person(&ctx.player().id).and_then(|own| own.picks.vote);
        let setup = room.setup_on(own_vote.as_ref().or(maps.first()));
        let theme = setup.arena.file.theme;
        let chat_left = RoomAreas::new(screen, RoomPage::Main).chat.x - screen.x;
        backdrop::draw(surface, theme, time, |canvas, ground| {
            let count = room.people.len() as i32;
            let stage = canvas.size().x * i32::from(chat_left) / i32::from(screen.width.max(1));
            let pitch = ((stage - 16) / (count - 1).max(1)).min(ARMED_WIDTH);
            let left = (stage - pitch * (count - 1)) / 2;
            for (index, person) in room.people.iter().enumerate().rev() {
                let is_armed = pitch * count <= stage && pitch == ARMED_WIDTH;
                let (class, uniform) = (person.picks.class, uniform(index, person, theme, ctx));
                let soldier = Soldier::new(class, uniform, is_armed.then(|| class.weapon(1)));
                let feet = IVec2::new(left + pitch * index as i32, ground);
                soldier.draw_portrait(canvas, feet, time + Ticks(index as u32 * 23));
            }
        });
        let code = match room.terms.is_private {
            true => vec![span("private, code ", Paint::Ash), bold(&room.code, Paint::Gold)],
            false => vec![span("open to all", Paint::Ash)],
        };
        surface.bar(top_row(screen), span(tally::terms(room.terms), Paint::White), code);
        self.draw_people(surface, room, chat, theme, ctx);
        if !self.card.is_empty() {
            draw_map_card(surface, self.card, &setup);
        }
        if !self.chat.is_empty() {
            chat.draw(surface, self.chat, room, ctx);
        }
    }

    fn draw_people(
        &self,
        surface: &mut Surface,
        room: &RoomInfo,
        chat: &Chat,
        theme: Theme,
        ctx: DrawContext,
    ) {
        let (size, has_teams) = (SizeClass::of(surface.area()), room.terms.options.teams > 0);
        let footer = match room.series.is_over() {
            true => {
                vec![bold(tally::taking(&room.series.champions, "the series", room), Paint::Gold)]
            }
            false if has_teams => tally::score(room, 0),
            false => Vec::new(),
        };
        let rows = size.pick([room.people.len(), MOST_PEOPLE, MOST_PEOPLE]);
        // A small window keeps what it can for the soldiers.
        let least = rows as u16 + 2 + u16::from(!footer.is_empty());
        let height = size.pick([least, self.people.height, self.people.height]);
        let title = format!("People {}/{MOST_PEOPLE}", room.people.len());
        let dialog = Dialog::at(&title, Rect { height, ..self.people });
        dialog.draw(surface);
        surface.centred_text(bottom_row(dialog.inner()), footer);
        for index in 0..rows {
            let area = row(dialog.inner(), index as u16 * size.pick([1, 2, 2]));
            let Some(person) = room.people.get(index) else {
                surface.text(area, span("○ room for a friend", Paint::Steel));
                continue;
            };
            let paint = uniform(index, person, theme, ctx).0[2];
            let mark = span(if room.is_hosted_by(&person.id) { "★ " } else { "● " }, paint);
            surface.ends(area, vec![mark, bold(&person.name, paint)], notes(person, room, chat));
        }
    }

    /// The box that the items go in.
    pub fn draw_menu(&self, surface: &mut Surface, page: RoomPage, words: Span, room: &RoomInfo) {
        let title = match (page, &room.leading_maps()[..]) {
            (RoomPage::Rules, _) => "Rules".to_owned(),
            (RoomPage::Maps, _) => "Bring a made map".to_owned(),
            (RoomPage::People, _) => "People".to_owned(),
            (_, &[map]) => match room.votes_for(map) {
                0 => format!("Next: {}", map_title(room, map)),
                1 => format!("Next: {}, 1 vote", map_title(room, map)),
                votes => format!("Next: {}, {votes} votes", map_title(room, map)),
            },
            (_, tied) => format!("Next: one of {} tied maps", tied.len()),
        };
        let dialog = Dialog::at(&title, self.menu);
        dialog.draw(surface);
        let foot = between(dialog.inner(), dialog.inner().height.saturating_sub(self.foot), 0);
        let rows = wrap(&words.content, foot.width).into_iter();
        surface.lines(foot, rows.map(|row| Span::styled(row, words.style).into_centered_line()));
    }
}

/// As in the match, where fighters' ids count from 1.
fn uniform(index: usize, person: &RoomMember, theme: Theme, ctx: DrawContext) -> Uniform {
    match person.picks.team {
        Some(team) => team.uniform(),
        None if person.id == ctx.player().id => theme.scenery().own,
        None => theme.enemy(index + 1),
    }
}

/// Their class, their team or their wins, and whether they are ready.
fn notes(person: &RoomMember, room: &RoomInfo, chat: &Chat) -> Vec<Span<'static>> {
    let mut notes = vec![match () {
        () if person.is_away => span("away ", Paint::Orange),
        () if chat.is_muted(&person.id) => span("muted ", Paint::Orange),
        () => span(format!("{} ", person.picks.class), Paint::Mist),
    }];
    match person.picks.team {
        Some(team) => notes.push(span(format!("{:6}", team.to_string()), team.uniform().0[2])),
        None => notes.extend(tally::marks(&person.contender(), room)),
    }
    notes.push(if person.picks.is_ready {
        bold(" ✓", Paint::Lime)
    } else {
        span(" ·", Paint::Steel)
    });
    notes
}
