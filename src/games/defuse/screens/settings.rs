//! The game's settings, beside the scene that shows the time of day.

use ratatui::layout::{Margin, Rect};
use strum::VariantArray;

use super::card::{self, HOME_SITE};
use super::{Go, Page};
use crate::audio::Volume;
use crate::games::defuse::career::{TimeOfDay, fame};
use crate::games::defuse::kit::Kit;
use crate::games::defuse::view::{Pose, shots};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::gfx::{Paint, Viewport};
use crate::input::InputEvent;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, Turn, span, wrap};

const PANEL_WIDTH: u16 = 44;
const HELP_ROWS: u16 = 2;

/// A panel on the left of the scene, with a menu and a few words on the selected row.
pub struct Form {
    panel: Rect,
    pub menu: Rect,
}

impl Form {
    pub fn new(screen: Rect, rows: u16) -> Self {
        let (body, zoom) = (card::body(screen), card::zoom(screen));
        let rows = if zoom > 1 { rows * 2 - 1 } else { rows };
        let height = (rows + HELP_ROWS + 3).min(body.height);
        let x = (body.width / 2).saturating_sub(40 * zoom);
        let panel = Rect::new(x, body.y + (body.height - height) / 2, PANEL_WIDTH, height);
        Self { panel, menu: Rect { height: rows, ..panel.inner(Margin::new(1, 1)) } }
    }

    pub fn draw(&self, surface: &mut Surface, title: &str, help: &str, kit: &Kit) {
        let look = kit.usual_look();
        surface.picture(Viewport::new(card::body(surface.area())), |canvas| {
            kit.set(HOME_SITE, &look).draw_scene(canvas, shots::TITLE, Pose::Standing, Paint::Red);
        });
        let dialog = Dialog::at("", self.panel);
        dialog.draw(surface);
        let foot = Rect { y: self.menu.bottom() + 1, height: HELP_ROWS, ..dialog.inner() };
        let help = wrap(help, foot.width).into_iter().map(|line| span(line, Paint::Mint).into());
        card::lines(surface, foot, help);
        card::heading(surface, title, "");
        surface.hints(&[("↑↓", "Move"), ("←→", "Change"), ("Enter", "Choose"), ("Esc", "Back")]);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Row {
    Difficulty,
    New,
    Edit,
    Delete,
    Assist,
    Effects,
    Music,
    Light,
    Arcade,
    Back,
}

#[derive(Default)]
pub struct SettingsPage {
    cursor: Cursor,
    /// Delete has been chosen once, and waits to be chosen again.
    deleting: bool,
}

impl SettingsPage {
    fn form(screen: Rect) -> Form {
        Form::new(screen, Row::VARIANTS.len() as u16)
    }

    fn menu(&self, kit: &Kit, ctx: DrawContext) -> Menu<Row> {
        let (records, profile) = (&kit.records, kit.records.chosen_profile());
        let volume =
            |row, label, volume: Volume| Item::slider(row, label, volume.steps(), Volume::STEPS);
        let items = Row::VARIANTS.iter().map(|&row| match row {
            Row::Difficulty => Item::choice(row, "Difficulty", &profile.name),
            Row::New => {
                Item::action(row, "New custom profile").enabled(records.has_room_for_profile())
            }
            Row::Edit => Item::action(row, "Edit profile").enabled(!profile.is_preset()),
            Row::Delete => {
                let note = if self.deleting { "again to confirm" } else { "" };
                Item::noted(row, "Delete profile", note).enabled(!profile.is_preset())
            }
            Row::Assist => Item::switch(row, "Assist", records.preferences.assist),
            Row::Effects => volume(row, "Effects volume", ctx.settings().effects_volume),
            Row::Music => volume(row, "Music volume", ctx.settings().music_volume),
            Row::Light => Item::choice(row, "Time of day", records.preferences.time_of_day),
            Row::Arcade => Item::action(row, "Display and keys"),
            Row::Back => Item::action(row, "Back"),
        });
        Menu::new(Self::form(ctx.area()).menu, items).spaced()
    }

    fn help(row: Row, kit: &Kit, ctx: DrawContext) -> String {
        match row {
            Row::Difficulty => {
                return kit.records.chosen_profile().summary()
                    + ". For quick games and new careers.";
            }
            Row::New => "Your own rules, starting from the difficulty above.",
            Row::Edit | Row::Delete => {
                "For custom profiles. A career keeps the rules it began with."
            }
            Row::Assist => {
                "From the next bomb, shows which digits earned the markers. Half the score."
            }
            Row::Effects | Row::Music if fame::is_shared(ctx) => "There is no sound over SSH.",
            Row::Effects | Row::Music => "For every game in the arcade.",
            Row::Light => "Scene brightness: the sky and the light on every site.",
            Row::Arcade => "The arcade's own settings.",
            Row::Back => "Changes are saved as you make them.",
        }
        .to_owned()
    }

    fn turn(row: Row, turn: Turn, kit: &mut Kit, ctx: &mut Context) {
        let now = &kit.records.preferences;
        let (assist, hour) = (!now.assist, turn.among(TimeOfDay::VARIANTS, now.time_of_day));
        let profiles: Vec<_> = kit.records.all_profiles().collect();
        let difficulty = turn.among(&profiles, &kit.records.chosen_profile()).name.clone();
        kit.save(ctx, move |records| match row {
            Row::Assist => records.preferences.assist = assist,
            Row::Light => records.preferences.time_of_day = hour,
            _ => records.preferences.difficulty.clone_from(&difficulty),
        });
    }
}

impl Page for SettingsPage {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go> {
        let reply = ctx.menu(&self.menu(kit, ctx.for_draw()), &mut self.cursor, event)?;
        let (confirmed, profile) =
            (std::mem::take(&mut self.deleting), kit.records.chosen_profile());
        match reply {
            Reply::Chosen(Row::New) => return Some(Go::EditProfile(None)),
            Reply::Chosen(Row::Edit) => return Some(Go::EditProfile(Some(profile))),
            Reply::Chosen(Row::Back) => return Some(Go::Menu),
            Reply::Chosen(Row::Arcade) => return Some(Go::Arcade(ArcadeScreen::Settings)),
            Reply::Chosen(Row::Delete) if !confirmed => self.deleting = true,
            Reply::Chosen(Row::Delete) => {
                kit.save(ctx, move |records| records.delete_profile(&profile.name));
            }
            Reply::Turned(row, turn) => Self::turn(row, turn, kit, ctx),
            Reply::Slid(row, level) => ctx.change_settings(move |settings| match row {
                Row::Music => settings.music_volume = level.into(),
                _ => settings.effects_volume = level.into(),
            }),
            _ => {}
        }
        None
    }

    fn draw(&self, surface: &mut Surface, kit: &Kit, ctx: DrawContext) {
        let menu = self.menu(kit, ctx);
        let help = menu.selected(self.cursor).map(|row| Self::help(row, kit, ctx));
        Self::form(surface.area()).draw(surface, "Settings", &help.unwrap_or_default(), kit);
        menu.draw(surface, self.cursor);
    }
}
