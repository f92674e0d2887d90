//! The game's settings, beside the scene that shows the time of day.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::Go;
use super::form::FormPanel;
use super::resources::Resources;
use crate::audio::Volume;
use crate::games::defuse::content::TimeOfDay;
use crate::games::defuse::save::boards;
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::input::InputEvent;
use crate::ui::{Cursor, Menu, MenuItem, Reply, Surface, Turn};

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum MenuChoice {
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
pub struct PreferencesPage {
    cursor: Cursor,
    /// Delete has been chosen once, and waits to be chosen again.
    deleting: bool,
}

impl PreferencesPage {
    fn form(screen: Rect) -> FormPanel {
        FormPanel::new(screen, MenuChoice::VARIANTS.len() as u16)
    }

    fn menu(&self, res: &Resources, ctx: DrawContext) -> Menu<MenuChoice> {
        let (save, profile) = (&res.save, res.save.chosen_profile());
        let volume = |row, label, volume: Volume| {
            MenuItem::slider(row, label, volume.steps(), Volume::STEPS)
        };
        let items = MenuChoice::VARIANTS.iter().map(|&row| match row {
            MenuChoice::Difficulty => MenuItem::choice(row, "Difficulty", &profile.name),
            MenuChoice::New => {
                MenuItem::action(row, "New custom profile").enabled(save.has_room_for_profile())
            }
            MenuChoice::Edit => MenuItem::action(row, "Edit profile").enabled(!profile.is_preset()),
            MenuChoice::Delete => {
                let note = if self.deleting { "again to confirm" } else { "" };
                MenuItem::noted(row, "Delete profile", note).enabled(!profile.is_preset())
            }
            MenuChoice::Assist => MenuItem::switch(row, "Assist", save.preferences.assist),
            MenuChoice::Effects => volume(row, "Effects volume", ctx.settings().effects_volume),
            MenuChoice::Music => volume(row, "Music volume", ctx.settings().music_volume),
            MenuChoice::Light => MenuItem::choice(row, "Time of day", save.preferences.time_of_day),
            MenuChoice::Arcade => MenuItem::action(row, "Display and keys"),
            MenuChoice::Back => MenuItem::action(row, "Back"),
        });
        Self::form(ctx.area()).menu(items)
    }

    fn help(row: MenuChoice, res: &Resources, ctx: DrawContext) -> String {
        match row {
            MenuChoice::Difficulty => {
                return res.save.chosen_profile().summary() + ". For quick games and new careers.";
            }
            MenuChoice::New => "Your own rules, starting from the difficulty above.",
            MenuChoice::Edit | MenuChoice::Delete => {
                "For custom profiles. A career keeps the rules it began with."
            }
            MenuChoice::Assist => {
                "From the next bomb, shows which digits earned the markers. Half the score."
            }
            MenuChoice::Effects | MenuChoice::Music if boards::is_shared(ctx) => {
                "There is no sound over SSH."
            }
            MenuChoice::Effects | MenuChoice::Music => "For every game in the arcade.",
            MenuChoice::Light => "Scene brightness: the sky and the light on every site.",
            MenuChoice::Arcade => "The arcade's own settings.",
            MenuChoice::Back => "Changes are saved as you make them.",
        }
        .to_owned()
    }

    fn turn(row: MenuChoice, turn: Turn, res: &mut Resources, ctx: &mut Context) {
        let now = &res.save.preferences;
        let (assist, hour) = (!now.assist, turn.among(TimeOfDay::VARIANTS, now.time_of_day));
        let profiles: Vec<_> = res.save.all_profiles().collect();
        let difficulty = turn.among(&profiles, &res.save.chosen_profile()).name.clone();
        res.change(ctx, move |save| match row {
            MenuChoice::Assist => save.preferences.assist = assist,
            MenuChoice::Light => save.preferences.time_of_day = hour,
            _ => save.preferences.difficulty.clone_from(&difficulty),
        });
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        let reply = ctx.menu(&self.menu(res, ctx.for_draw()), &mut self.cursor, event)?;
        let (confirmed, profile) = (std::mem::take(&mut self.deleting), res.save.chosen_profile());
        match reply {
            Reply::Chosen(MenuChoice::New) => return Some(Go::NewProfile),
            Reply::Chosen(MenuChoice::Edit) => return Some(Go::EditProfile),
            Reply::Chosen(MenuChoice::Back) => return Some(Go::Title),
            Reply::Chosen(MenuChoice::Arcade) => return Some(Go::Arcade(ArcadeScreen::Settings)),
            Reply::Chosen(MenuChoice::Delete) if !confirmed => self.deleting = true,
            Reply::Chosen(MenuChoice::Delete) => {
                res.change(ctx, move |save| save.delete_profile(&profile.name));
            }
            Reply::Turned(row, turn) => Self::turn(row, turn, res, ctx),
            Reply::Slid(row, level) => ctx.change_settings(move |settings| match row {
                MenuChoice::Music => settings.music_volume = level.into(),
                _ => settings.effects_volume = level.into(),
            }),
            _ => {}
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources, ctx: DrawContext) {
        let menu = self.menu(res, ctx);
        let help = menu.selected(self.cursor).map(|row| Self::help(row, res, ctx));
        Self::form(surface.area()).draw(surface, "Settings", &help.unwrap_or_default(), res);
        menu.draw(surface, self.cursor);
    }
}
