//! Making an operator, with a live photograph and a figure that turns.

use std::hash::Hasher;

use glam::vec2;
use ratatui::layout::{Layout, Margin, Rect};
use strum::VariantArray;

use super::name_row::NameRow;
use super::resources::Resources;
use super::{Go, page};
use crate::data::plain_within;
use crate::games::defuse::content::{Appearance, CAMPAIGN, Profile, Slot};
use crate::games::defuse::save::{Operator, OperatorId, boards};
use crate::games::defuse::view::{CameraPose, cameras, eased, zoom_for};
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::time::Ticks;
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, bold, centred, playfield, row, span,
};

const CALL_SIGNS: [&str; 10] =
    ["Sparks", "Pliers", "Tick", "Juno", "Ferret", "Lucky", "Mox", "Whisper", "Dee", "Solder"];
/// The figure faces front for this long, and then turns once round.
const POSING: f32 = 3.0;
const TURN: Ticks = Ticks::seconds(6.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum MenuChoice {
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

    fn rows() -> impl Iterator<Item = MenuChoice> {
        let parts = Slot::VARIANTS.iter().copied().map(MenuChoice::Part);
        [MenuChoice::Name].into_iter().chain(parts).chain([
            MenuChoice::Difficulty,
            MenuChoice::Shuffle,
            MenuChoice::Start,
        ])
    }

    /// The photograph, the menu's panel, and the room for the figure.
    fn layout(screen: Rect) -> [Rect; 3] {
        let size = SizeClass::of(screen);
        let (zoom, menu, figure, gap) = size.pick([(1, 39, 19, 0), (1, 46, 44, 2), (2, 54, 56, 2)]);
        let widths = [page::photo_area((0, 0), zoom).width, menu, figure];
        let rows = |size: SizeClass| size.menu_rows(Self::rows().count()) + 2;
        let fits = rows(size) <= playfield(screen).height;
        let rows = rows(if fits { size } else { SizeClass::Medium });
        let whole = centred(playfield(screen), widths.iter().sum::<u16>() + 2 * gap, rows);
        let [card, panel, stand] = Layout::horizontal(widths).spacing(gap).areas(whole);
        [page::photo_area(card, zoom), panel, stand]
    }

    fn menu(&self, screen: Rect) -> Menu<MenuChoice> {
        let items = Self::rows().map(|row| match row {
            MenuChoice::Name => MenuItem::action(row, "Name"),
            MenuChoice::Part(slot) => {
                MenuItem::choice(row, slot.to_string(), self.appearance.part_name(slot))
            }
            MenuChoice::Difficulty => MenuItem::choice(row, "Difficulty", &self.profile.name),
            MenuChoice::Shuffle => MenuItem::action(row, "Surprise me"),
            MenuChoice::Start => MenuItem::action(row, "Start career"),
        });
        let [_, panel, _] = Self::layout(screen);
        Menu::new(panel.inner(Margin::new(1, 1)), items).roomy(SizeClass::of(screen))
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
            Reply::Chosen(MenuChoice::Start) => {
                return Some(Go::Career(self.add_operator(res, ctx)));
            }
            Reply::Chosen(MenuChoice::Name) if event.pressed_key() == Some(Key::Enter) => {
                self.cursor.index = Self::rows().count() - 1;
            }
            Reply::Chosen(MenuChoice::Name) => self.name.suggestion = call_sign(res),
            Reply::Chosen(MenuChoice::Shuffle) => {
                self.appearance = Appearance::random(&mut res.cosmetic_random)
            }
            Reply::Turned(MenuChoice::Part(slot), turn) => {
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
        let [photo, panel, stand] = Self::layout(screen);
        let site = res.site_view(CAMPAIGN.home, self.appearance);
        surface.fine_picture(playfield(screen), |canvas| {
            site.draw_site(canvas, cameras::WIDE);
            let turned = eased(Ticks(res.age.0 % TURN.0).as_seconds(), POSING, TURN.as_seconds());
            let columns = f32::from(stand.x + stand.width / 2) - f32::from(screen.width / 2);
            let pixels = columns * canvas.viewport().detail() as f32;
            let framing = vec2(pixels / zoom_for(canvas.viewport()) as f32, 20.0);
            site.draw_operator(canvas, CameraPose { framing, ..cameras::turntable(turned) });
        });
        page::heading(surface, "New Character", &self.profile.summary());

        page::photograph(surface, photo, &site.figure(), Paint::Pine);
        let caption = Rect { y: photo.bottom(), height: 5, ..photo };
        surface.fill(caption, Paint::Night);
        surface.centred_text(row(caption, 1), bold(self.name.name(), Paint::White));
        surface.centred_text(row(caption, 3), span("Bomb Disposal Unit", Paint::Ash));

        let menu = self.menu(screen);
        Dialog::at("", panel).draw(surface);
        menu.draw(surface, self.cursor);
        self.name.draw(surface, menu.first_row(), self.cursor);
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
