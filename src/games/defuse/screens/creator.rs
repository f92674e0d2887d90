//! Making an operator, with a live photograph and a figure that turns.

use glam::vec2;
use ratatui::layout::{Margin, Rect};
use strum::VariantArray;

use super::card::{self, HOME_SITE};
use super::name_row::NameRow;
use super::{Go, Page};
use crate::data::plain_within;
use crate::games::defuse::career::{Look, Operator, OperatorId, Slot, fame};
use crate::games::defuse::kit::Kit;
use crate::games::defuse::rules::Profile;
use crate::games::defuse::view::{Shot, eased, shots, wardrobe};
use crate::games::{Context, DrawContext, Pace};
use crate::gfx::{Paint, Viewport};
use crate::input::{InputEvent, Key};
use crate::time::Ticks;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, Turn, bold, centred, row, span};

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
    look: Look,
    profile: Profile,
    cursor: Cursor,
}

impl Creator {
    pub fn new(kit: &mut Kit, ctx: DrawContext) -> Self {
        let own_name = plain_within(&ctx.player().name, Operator::NAME_COLUMNS);
        let suggestion = match fame::is_shared(ctx) && !own_name.trim().is_empty() {
            true => own_name,
            false => call_sign(kit),
        };
        // Bareheaded at first, so that every choice shows.
        let mut look = wardrobe::random_look(&mut kit.whims);
        look.0.remove(&Slot::Headgear);
        Self {
            name: NameRow::new("", suggestion, Operator::NAME_COLUMNS),
            look,
            profile: kit.records.chosen_profile(),
            cursor: Cursor::default(),
        }
    }

    fn rows() -> impl Iterator<Item = Row> {
        let parts = Slot::VARIANTS.iter().copied().map(Row::Part);
        [Row::Name].into_iter().chain(parts).chain([Row::Difficulty, Row::Shuffle, Row::Start])
    }

    /// The photograph's card, the room for the figure, and the menu's panel.
    fn layout(screen: Rect) -> [Rect; 3] {
        let (photo, zoom) = (card::photo_size(screen), card::zoom(screen));
        let rows = Self::rows().count() as u16;
        let height = if zoom > 1 { rows * 2 + 1 } else { rows + 2 };
        let whole = centred(card::body(screen), photo.width * 2 + MENU_WIDTH + 4, height);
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
            Row::Part(slot) => {
                let part = wardrobe::choices(slot).get(wardrobe::chosen(&self.look, slot));
                Item::choice(row, slot.to_string(), part.map_or("", |part| &part.name))
            }
            Row::Difficulty => Item::choice(row, "Difficulty", &self.profile.name),
            Row::Shuffle => Item::action(row, "Surprise me"),
            Row::Start => Item::action(row, "Start career"),
        });
        Menu::new(Self::menu_area(screen), items).spaced()
    }

    fn turn_part(&mut self, slot: Slot, turn: Turn) {
        let choices = wardrobe::choices(slot);
        let next = choices.get(turn.index(wardrobe::chosen(&self.look, slot), choices.len()));
        self.look.0.extend(next.map(|part| (slot, part.name.clone())));
    }

    fn enlist(&self, kit: &mut Kit, ctx: &mut Context) -> OperatorId {
        let mut id = OperatorId(kit.random.seed());
        while kit.records.operator(id).is_some() {
            id = OperatorId(kit.random.seed());
        }
        let name = self.name.name().to_owned();
        let recruit = Operator::new(id, name, self.look.clone(), self.profile.clone());
        fame::post(&recruit, ctx);
        kit.save(ctx, move |records| records.enlist(recruit.clone()));
        id
    }
}

fn call_sign(kit: &mut Kit) -> String {
    kit.whims.pick(&CALL_SIGNS).copied().unwrap_or_default().to_owned()
}

impl Page for Creator {
    fn name(&self) -> &'static str {
        "creator"
    }

    fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go> {
        if self.name.respond(event, self.cursor, ctx) {
            return None;
        }
        match ctx.menu(&self.menu(ctx.area()), &mut self.cursor, event)? {
            Reply::Chosen(Row::Start) => return Some(Go::Dossier(self.enlist(kit, ctx))),
            Reply::Chosen(Row::Name) if event.pressed_key() == Some(Key::Enter) => {
                self.cursor.index = Self::rows().count() - 1;
            }
            Reply::Chosen(Row::Name) => self.name.suggestion = call_sign(kit),
            Reply::Chosen(Row::Shuffle) => self.look = wardrobe::random_look(&mut kit.whims),
            Reply::Turned(Row::Part(slot), turn) => self.turn_part(slot, turn),
            Reply::Turned(_, turn) => {
                let profiles: Vec<_> = kit.records.all_profiles().collect();
                self.profile = turn.among(&profiles, &self.profile).clone();
            }
            _ => {}
        }
        None
    }

    fn draw(&self, surface: &mut Surface, kit: &Kit, _: DrawContext) {
        let screen = surface.area();
        let [photo, stand, panel] = Self::layout(screen);
        let set = kit.set(HOME_SITE, &self.look);
        surface.picture(Viewport::new(card::body(screen)), |canvas| {
            set.draw_site(canvas, shots::WIDE);
            let turned = eased(Ticks(kit.age.0 % TURN.0).as_seconds(), POSING, TURN.as_seconds());
            let across = f32::from(stand.x + stand.width / 2) - f32::from(screen.width / 2);
            let framing = vec2(across / f32::from(card::zoom(screen)), 20.0);
            set.draw_operator(canvas, Shot { framing, ..shots::turntable(turned) });
        });
        card::heading(surface, "New Character", &self.profile.summary());

        surface.fill(photo, Paint::Night);
        let taken = card::photograph(surface, photo, &set.figure(), Paint::Pine).height;
        surface.centred_text(row(photo, taken + 1), bold(self.name.name(), Paint::White));
        surface.centred_text(row(photo, taken + 3), span("Bomb Disposal Unit", Paint::Ash));

        Dialog::at("", panel).draw(surface);
        self.menu(screen).draw(surface, self.cursor);
        self.name.draw(surface, Self::menu_area(screen), self.cursor);
        let edit = if self.takes_text() { ("Type", "Name") } else { ("←→", "Change") };
        surface.hints(&[("↑↓", "Move"), edit, ("Enter", "Choose"), ("Esc", "Back")]);
    }

    fn pace(&self) -> Pace {
        Pace::Ambient
    }

    fn takes_text(&self) -> bool {
        NameRow::is_focused(self.cursor)
    }
}
