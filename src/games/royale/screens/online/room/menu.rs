//! The pages of a room's menu.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::maps::{MapOffers, MapRow};
use crate::data::plain_within;
use crate::games::DrawContext;
use crate::games::royale::content::Twist;
use crate::games::royale::online::{RoomInfo, Terms};
use crate::games::royale::screens::online::chat::Chat;
use crate::games::royale::screens::online::tally;
use crate::gfx::Paint;
use crate::script::PlayerId;
use crate::ui::{Menu, MenuItem, SizeClass, bold, span};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum RoomPage {
    #[default]
    Main,
    Rules,
    Maps,
    People,
}

#[derive(Clone, Copy)]
pub enum RoomRow {
    Own(OwnRow),
    Terms(TermsRow),
    Map(MapRow),
    Open(RoomPage),
    Start,
    /// These two name a person by their place in the room.
    Mute(usize),
    Remove(usize),
    Back,
}

#[derive(Clone, Copy)]
pub enum OwnRow {
    Ready,
    Class,
    Team,
    Vote,
}

#[derive(Clone, Copy)]
pub enum TermsRow {
    Series,
    Teams,
    Bots,
    Difficulty,
    Boxes,
    Private,
    Twist(Twist),
}

pub fn of(
    page: RoomPage,
    area: Rect,
    room: &RoomInfo,
    chat: &Chat,
    doomed: Option<&PlayerId>,
    maps: &MapOffers,
    ctx: DrawContext,
) -> Menu<RoomRow> {
    let me = &ctx.player().id;
    let mut items = match page {
        RoomPage::Main => main(room, me),
        RoomPage::Rules => rules(room, room.is_hosted_by(me)),
        RoomPage::Maps => (maps.rows(ctx).into_iter())
            .map(|(row, label, note)| MenuItem::noted(RoomRow::Map(row), label, note))
            .collect(),
        RoomPage::People => people(room, chat, doomed, me),
    };
    items.push(MenuItem::action(
        RoomRow::Back,
        if page == RoomPage::Main { "Leave" } else { "Back" },
    ));
    Menu::new(area, items).roomy(SizeClass::of(ctx.area()).min(SizeClass::Medium))
}

pub fn map_title(room: &RoomInfo, map: u32) -> String {
    room.arena(map).map_or_else(String::new, |arena| plain_within(&arena.file.title, 17))
}

fn main(room: &RoomInfo, me: &PlayerId) -> Vec<MenuItem<RoomRow>> {
    let picks = room.person(me).map(|own| own.picks).unwrap_or_default();
    let ready = if picks.is_ready { "✓ yes" } else { "not yet" };
    let vote = picks.vote.map_or("no vote".to_owned(), |map| map_title(room, map));
    let items = [
        Some(MenuItem::noted(RoomRow::Own(OwnRow::Ready), "Ready", ready)),
        Some(MenuItem::choice(RoomRow::Own(OwnRow::Class), "Your class", picks.class)),
        picks.team.map(|team| MenuItem::choice(RoomRow::Own(OwnRow::Team), "Your team", team)),
        Some(MenuItem::choice(RoomRow::Own(OwnRow::Vote), "Map vote", vote)),
        Some(MenuItem::noted(RoomRow::Open(RoomPage::Rules), "Rules", "series, teams, twists")),
        Some(MenuItem::noted(RoomRow::Open(RoomPage::People), "People", "mute, remove")),
        room.is_hosted_by(me).then(|| MenuItem::action(RoomRow::Start, "Start the match")),
    ];
    items.into_iter().flatten().collect()
}

fn rules(room: &RoomInfo, hosts: bool) -> Vec<MenuItem<RoomRow>> {
    let Terms { wins_needed, options, is_private } = room.terms;
    let of_the_series = [
        MenuItem::choice(RoomRow::Terms(TermsRow::Series), "Series", tally::length(wins_needed)),
        MenuItem::choice(RoomRow::Terms(TermsRow::Teams), "Teams", tally::teams(options.teams)),
    ];
    let made = room.made_map.as_ref().map(|_| map_title(room, RoomInfo::made_number()));
    let of_a_match = [
        MenuItem::choice(RoomRow::Terms(TermsRow::Bots), "Bots", tally::bots(options.bots)),
        MenuItem::choice(RoomRow::Terms(TermsRow::Difficulty), "Difficulty", options.difficulty),
        MenuItem::switch(RoomRow::Terms(TermsRow::Boxes), "Boxes", options.building),
        MenuItem::switch(RoomRow::Terms(TermsRow::Private), "Private", is_private),
        MenuItem::noted(
            RoomRow::Open(RoomPage::Maps),
            "Made map",
            made.as_deref().unwrap_or("none"),
        ),
    ];
    let twists = Twist::all().filter(|twist| twist.suits_rooms).map(|twist| {
        MenuItem::switch(
            RoomRow::Terms(TermsRow::Twist(twist)),
            &twist.name,
            options.twists.has(twist),
        )
    });
    let first = of_the_series.map(|item| item.enabled(hosts && !room.series.is_under_way()));
    let rest = of_a_match.into_iter().chain(twists).map(|item| item.enabled(hosts));
    first.into_iter().chain(rest).collect()
}

fn people(
    room: &RoomInfo,
    chat: &Chat,
    doomed: Option<&PlayerId>,
    me: &PlayerId,
) -> Vec<MenuItem<RoomRow>> {
    let others = || room.people.iter().enumerate().filter(|(_, person)| person.id != *me);
    let mutes = others().map(|(index, person)| {
        let verb = if chat.is_muted(&person.id) { "Unmute" } else { "Mute" };
        MenuItem::action(RoomRow::Mute(index), format!("{verb} {}", person.name))
    });
    let removals = others().filter(|_| room.is_hosted_by(me)).map(|(index, person)| {
        let note = if doomed == Some(&person.id) { "Sure?" } else { "" };
        MenuItem::noted(RoomRow::Remove(index), format!("Remove {}", person.name), note)
    });
    mutes.chain(removals).collect()
}

/// The line under the menu: what the entry does, or else what the room is waiting for.
pub fn explain(entry: Option<RoomRow>, room: &RoomInfo, ctx: DrawContext) -> Span<'static> {
    let words = match entry {
        Some(RoomRow::Open(RoomPage::Maps)) if let Some(map) = &room.made_map => {
            let words = format!("By {}, with spawns for {}.", map.author, map.places());
            return span(words, Paint::Ash);
        }
        Some(RoomRow::Open(RoomPage::Maps)) => {
            "The host can bring their own map, or a published one."
        }
        Some(RoomRow::Map(_)) => "It joins the vote, and is played if nobody votes.",
        Some(RoomRow::Terms(TermsRow::Twist(twist))) => &twist.0.blurb,
        Some(RoomRow::Terms(_)) if !room.is_hosted_by(&ctx.player().id) => {
            "The host (★) sets the rules."
        }
        Some(RoomRow::Terms(TermsRow::Series | TermsRow::Teams)) if room.series.is_under_way() => {
            "This is fixed until the series ends."
        }
        Some(RoomRow::Terms(TermsRow::Series)) => {
            "The best-placed person, or the winning team, takes each point."
        }
        Some(RoomRow::Terms(TermsRow::Teams)) => "Bots join the smallest team.",
        Some(RoomRow::Terms(TermsRow::Private)) => {
            "Unlisted and unwatched. Friends join by its code."
        }
        Some(RoomRow::Terms(_)) => "After a change, everyone says ready again.",
        Some(RoomRow::Mute(_)) => "Hides their chat and calls from you. They aren't told.",
        Some(RoomRow::Remove(_)) => "Choose it twice. They can't come back to this room.",
        _ => return status(room),
    };
    span(words, Paint::Ash)
}

fn status(room: &RoomInfo) -> Span<'static> {
    match (room.obstacle(), room.starts_in) {
        (Some(why), _) => span(why, Paint::Orange),
        (_, Some(seconds)) => bold(format!("Starting in {seconds} s"), Paint::Lime),
        _ => {
            span(format!("{} of {} ready", room.ready_count(), room.present().count()), Paint::Mist)
        }
    }
}
