//! The two volumes, over the map.

use ratatui::layout::Rect;

use super::Go;
use crate::audio::Volume;
use crate::games::{Context, DrawContext};
use crate::input::InputEvent;
use crate::ui::{Cursor, Dialog, Menu, MenuItem, Reply, Surface, between};

#[derive(Clone, Copy)]
enum MenuChoice {
    Music,
    Effects,
    Back,
}

#[derive(Default)]
pub struct Volumes {
    cursor: Cursor,
}

fn dialog(screen: Rect) -> Dialog<'static> {
    Dialog::roomy("Options", screen, 40, 7)
}

fn menu(ctx: DrawContext) -> Menu<MenuChoice> {
    let slider =
        |row, label, volume: Volume| MenuItem::slider(row, label, volume.steps(), Volume::STEPS);
    let items = [
        slider(MenuChoice::Music, "Music volume", ctx.settings().music_volume),
        slider(MenuChoice::Effects, "Effects volume", ctx.settings().effects_volume),
        MenuItem::action(MenuChoice::Back, "Back to the map"),
    ];
    Menu::new(between(dialog(ctx.area()).inner(), 1, 1), items).spaced()
}

impl Volumes {
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        match ctx.menu(&menu(ctx.for_draw()), &mut self.cursor, event)? {
            Reply::Slid(MenuChoice::Music, steps) => {
                ctx.change_settings(move |settings| settings.music_volume = steps.into());
            }
            Reply::Slid(MenuChoice::Effects, steps) => {
                ctx.change_settings(move |settings| settings.effects_volume = steps.into());
            }
            Reply::Chosen(MenuChoice::Back) => return Some(Go::Map),
            _ => {}
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        surface.dim();
        dialog(surface.area()).draw(surface);
        menu(ctx).draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("←→", "Change"), ("Enter", "Choose"), ("Esc", "Back")]);
    }
}
