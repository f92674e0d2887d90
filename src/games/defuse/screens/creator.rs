//! Making an operator, with a live photograph and a figure that turns.

use std::hash::Hasher;

use glam::vec2;
use ratatui::layout::{Margin, Rect};
use strum::VariantArray;

use super::name_row::NameRow;
use super::resources::Resources;
use super::{Go, page};
use crate::data::plain_within;
use crate::games::defuse::content::{Appearance, CAMPAIGN, Profile, Slot};
use crate::games::defuse::save::{Operator, OperatorId, boards};
use crate::games::defuse::view::{CameraPose, cameras, eased};
use crate::games::{Context, DrawContext};
use crate::gfx::{Paint, Viewport};
use crate::input::{InputEvent, Key};
use crate::time::Ticks;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, bold, centred, playfield, row, span};

const CALL_SIGNS: [&str; 10] =
    ["Sparks", "Pliers", "Tick", "Juno", "Ferret", "Lucky", "Mox", "Whisper", "Dee", "Solder"];
const MENU_WIDTH: u16 = 39;
/// The figure faces front for this long, and then turns once round.
const POSING: f32 = 3.0;
const TURN: Ticks = Ticks::seconds(6.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Name,
    Part(Slot),
    Difficulty,
    Shuffle,
    Start,
}

pub struct Creator {
    name: NameRow,
    appearance: Appearance,
    profile: Profile,
    cursor: Cursor,
}

impl Creator {
    pub fn new(res: &mut Resources, ctx: DrawContext) -> Self {
        let own_name = plain_within(&ctx.player().name, Operator::NAME_COLUMNS);
        let suggestion = match boards::is_shared(ctx) && !own_name.trim().is_empty() {
            true => own_name,
            false => call_sign(res),
        };
        // Bareheaded at first, so that every choice shows.
        let appearance =
            Appearance::random(&mut res.cosmetic_random).with(Slot::Headgear, |_, _| 0);
        Self {
            name: NameRow::new("", suggestion, Operator::NAME_COLUMNS),
            appearance,
            profile: res.save.chosen_profile(),
            cursor: Cursor::default(),
        }
    }

    fn rows() -> impl Iterator<Item = Row> {
        let parts = Slot::VARIANTS.iter().copied().map(Row::Part);
        [Row::Name].into_iter().chain(parts).chain([Row::Difficulty, Row::Shuffle, Row::Start])
    }

    /// The photograph's card, the room for the figure, and the menu's panel.
    fn layout(screen: Rect) -> [Rect; 3] {
        let (photo, zoom) = (page::photo_size(screen), page::zoom(screen));
        let rows = Self::rows().count() as u16;
        let height = if zoom > 1 { rows * 2 + 1 } else { rows + 2 };
        let whole = centred(playfield(screen), photo.width * 2 + MENU_WIDTH + 4, height);
        let card = Rect { width: photo.width, height: height.min(photo.height + 5), ..whole };
        let panel = Rect { x: card.right() + 2 * (zoom - 1), width: MENU_WIDTH, ..whole };
        let width = whole.right().saturating_sub(panel.right());
        [card, Rect { x: panel.right(), width, ..whole }, panel]
    }

    fn menu_area(screen: Rect) -> Rect {
        let [.., panel] = Self::layout(screen);
        panel.inner(Margin::new(1, 1))
    }

    fn menu(&self, screen: Rect) -> Menu<Row> {
        let items = Self::rows().map(|row| match row {
            Row::Name => Item::action(row, "Name"),
            Row::Part(slot) => Item::choice(row, slot.to_string(), self.appearance.part_name(slot)),
            Row::Difficulty => Item::choice(row, "Difficulty", &self.profile.name),
            Row::Shuffle => Item::action(row, "Surprise me"),
            Row::Start => Item::action(row, "Start career"),
        });
        Menu::new(Self::menu_area(screen), items).spaced()
    }

    fn add_operator(&self, res: &mut Resources, ctx: &mut Context) -> OperatorId {
        // Two windows with one seed draw the same number, so the operator is mixed into it.
        let name = self.name.name().to_owned();
        let mut hasher = fnv::FnvHasher::with_key(res.rules_random.seed());
        hasher.write(format!("{name}{:?}{:?}", self.appearance, self.profile).as_bytes());
        let mut id = OperatorId(hasher.finish());
        while res.save.operator(id).is_some() {
            id.0 = id.0.wrapping_add(1);
        }
        let recruit = Operator::new(id, name, self.appearance, self.profile.clone());
        res.change(ctx, move |save| save.add_operator(recruit.clone()));
        id
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        if self.name.respond(event, self.cursor, ctx) {
            return None;
        }
        match ctx.menu(&self.menu(ctx.area()), &mut self.cursor, event)? {
            Reply::Chosen(Row::Start) => return Some(Go::Career(self.add_operator(res, ctx))),
            Reply::Chosen(Row::Name) if event.pressed_key() == Some(Key::Enter) => {
                self.cursor.index = Self::rows().count() - 1;
            }
            Reply::Chosen(Row::Name) => self.name.suggestion = call_sign(res),
            Reply::Chosen(Row::Shuffle) => {
                self.appearance = Appearance::random(&mut res.cosmetic_random)
            }
            Reply::Turned(Row::Part(slot), turn) => {
                self.appearance =
                    self.appearance.with(slot, |index, count| turn.index(index, count));
            }
            Reply::Turned(_, turn) => {
                let profiles: Vec<_> = res.save.all_profiles().collect();
                self.profile = turn.among(&profiles, &self.profile).clone();
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let screen = surface.area();
        let [photo, stand, panel] = Self::layout(screen);
        let site = res.site_view(CAMPAIGN.home, self.appearance);
        surface.picture(Viewport::new(playfield(screen)), |canvas| {
            site.draw_site(canvas, cameras::WIDE);
            let turned = eased(Ticks(res.age.0 % TURN.0).as_seconds(), POSING, TURN.as_seconds());
            let across = f32::from(stand.x + stand.width / 2) - f32::from(screen.width / 2);
            let framing = vec2(across / f32::from(page::zoom(screen)), 20.0);
            site.draw_operator(canvas, CameraPose { framing, ..cameras::turntable(turned) });
        });
        page::heading(surface, "New Character", &self.profile.summary());

        surface.fill(photo, Paint::Night);
        let taken = page::photograph(surface, photo, &site.figure(), Paint::Pine).height;
        surface.centred_text(row(photo, taken + 1), bold(self.name.name(), Paint::White));
        surface.centred_text(row(photo, taken + 3), span("Bomb Disposal Unit", Paint::Ash));

        Dialog::at("", panel).draw(surface);
        self.menu(screen).draw(surface, self.cursor);
        self.name.draw(surface, Self::menu_area(screen), self.cursor);
        let edit = if self.takes_text() { ("Type", "Name") } else { ("←→", "Change") };
        surface.hints(&[("↑↓", "Move"), edit, ("Enter", "Choose"), ("Esc", "Back")]);
    }

    pub fn takes_text(&self) -> bool {
        NameRow::is_focused(self.cursor)
    }
}

fn call_sign(res: &mut Resources) -> String {
    res.cosmetic_random.pick(&CALL_SIGNS).copied().unwrap_or_default().to_owned()
}
