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
pub struct PreferencesPage {
    cursor: Cursor,
    /// Delete has been chosen once, and waits to be chosen again.
    deleting: bool,
}

impl PreferencesPage {
    fn form(screen: Rect) -> FormPanel {
        FormPanel::new(screen, Row::VARIANTS.len() as u16)
    }

    fn menu(&self, res: &Resources, ctx: DrawContext) -> Menu<Row> {
        let (save, profile) = (&res.save, res.save.chosen_profile());
        let volume = |row, label, volume: Volume| {
            MenuItem::slider(row, label, volume.steps(), Volume::STEPS)
        };
        let items = Row::VARIANTS.iter().map(|&row| match row {
            Row::Difficulty => MenuItem::choice(row, "Difficulty", &profile.name),
            Row::New => {
                MenuItem::action(row, "New custom profile").enabled(save.has_room_for_profile())
            }
            Row::Edit => MenuItem::action(row, "Edit profile").enabled(!profile.is_preset()),
            Row::Delete => {
                let note = if self.deleting { "again to confirm" } else { "" };
                MenuItem::noted(row, "Delete profile", note).enabled(!profile.is_preset())
            }
            Row::Assist => MenuItem::switch(row, "Assist", save.preferences.assist),
            Row::Effects => volume(row, "Effects volume", ctx.settings().effects_volume),
            Row::Music => volume(row, "Music volume", ctx.settings().music_volume),
            Row::Light => MenuItem::choice(row, "Time of day", save.preferences.time_of_day),
            Row::Arcade => MenuItem::action(row, "Display and keys"),
            Row::Back => MenuItem::action(row, "Back"),
        });
        Self::form(ctx.area()).menu(items)
    }

    fn help(row: Row, res: &Resources, ctx: DrawContext) -> String {
        match row {
            Row::Difficulty => {
                return res.save.chosen_profile().summary() + ". For quick games and new careers.";
            }
            Row::New => "Your own rules, starting from the difficulty above.",
            Row::Edit | Row::Delete => {
                "For custom profiles. A career keeps the rules it began with."
            }
            Row::Assist => {
                "From the next bomb, shows which digits earned the markers. Half the score."
            }
            Row::Effects | Row::Music if boards::is_shared(ctx) => "There is no sound over SSH.",
            Row::Effects | Row::Music => "For every game in the arcade.",
            Row::Light => "Scene brightness: the sky and the light on every site.",
            Row::Arcade => "The arcade's own settings.",
            Row::Back => "Changes are saved as you make them.",
        }
        .to_owned()
    }

    fn turn(row: Row, turn: Turn, res: &mut Resources, ctx: &mut Context) {
        let now = &res.save.preferences;
        let (assist, hour) = (!now.assist, turn.among(TimeOfDay::VARIANTS, now.time_of_day));
        let profiles: Vec<_> = res.save.all_profiles().collect();
        let difficulty = turn.among(&profiles, &res.save.chosen_profile()).name.clone();
        res.change(ctx, move |save| match row {
            Row::Assist => save.preferences.assist = assist,
            Row::Light => save.preferences.time_of_day = hour,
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
            Reply::Chosen(Row::New) => return Some(Go::NewProfile),
            Reply::Chosen(Row::Edit) => return Some(Go::EditProfile),
            Reply::Chosen(Row::Back) => return Some(Go::Title),
            Reply::Chosen(Row::Arcade) => return Some(Go::Arcade(ArcadeScreen::Settings)),
            Reply::Chosen(Row::Delete) if !confirmed => self.deleting = true,
            Reply::Chosen(Row::Delete) => {
                res.change(ctx, move |save| save.delete_profile(&profile.name));
            }
            Reply::Turned(row, turn) => Self::turn(row, turn, res, ctx),
            Reply::Slid(row, level) => ctx.change_settings(move |settings| match row {
                Row::Music => settings.music_volume = level.into(),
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
