//! The settings that all games share.

use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use super::samples::Samples;
use crate::arcade::Request;
use crate::audio::Volume;
use crate::data::plain;
use crate::games::{Context, DrawContext};
use crate::gfx::{Graphics, Paint};
use crate::input::{InputEvent, KeyMode};
use crate::settings::{ColorMode, Settings};
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, Turn, between, bottom_row, row, span,
};

const MENU_COLUMNS: u16 = 41;
const FRAME_CAPS: [Option<u32>; 5] = [None, Some(15), Some(20), Some(30), Some(60)];

#[derive(Clone, Copy, VariantArray)]
enum MenuChoice {
    MusicVolume,
    EffectsVolume,
    Sound,
    Bell,
    Graphics,
    CloseView,
    Color,
    Effects,
    ReducedMotion,
    FrameCap,
    KeyMode,
    Movement,
    Controls,
    Back,
}

impl MenuChoice {
    fn item(self, settings: &Settings, has_sound: bool) -> MenuItem<Self> {
        let volume = |label, volume: Volume| {
            MenuItem::slider(self, label, volume.steps(), Volume::STEPS).enabled(has_sound)
        };
        match self {
            Self::MusicVolume => volume("Music volume", settings.music_volume),
            Self::EffectsVolume => volume("Effects volume", settings.effects_volume),
            Self::Sound => {
                MenuItem::switch(self, "Sound", has_sound && !settings.mute).enabled(has_sound)
            }
            Self::Bell => MenuItem::switch(self, "Terminal bell", settings.bell),
            Self::Graphics => MenuItem::choice(self, "Graphics", settings.graphics),
            Self::CloseView => MenuItem::switch(self, "Close view", settings.close_view),
            Self::Color => MenuItem::choice(self, "Colour", settings.color),
            Self::Effects => MenuItem::switch(self, "Visual effects", settings.effects),
            Self::ReducedMotion => {
                MenuItem::switch(self, "Reduced motion", settings.reduced_motion)
            }
            Self::FrameCap => MenuItem::choice(
                self,
                "Frame cap",
                settings.fps.map_or("auto".into(), |fps| fps.to_string()),
            ),
            Self::KeyMode => MenuItem::choice(self, "Key mode", settings.keys),
            Self::Movement => MenuItem::choice(
                self,
                "Movement",
                if settings.latched { "latched" } else { "hold" },
            ),
            Self::Controls => MenuItem::action(self, "Rebind keys"),
            Self::Back => MenuItem::action(self, "Back"),
        }
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::MusicVolume | Self::EffectsVolume | Self::Back => "",
            Self::Sound => "Off silences both music and effects.",
            Self::Bell => "Rings at key moments, such as a win or a death.",
            Self::Graphics => {
                "Choose the finest that looks whole; auto goes by the terminal's name."
            }
            Self::CloseView => {
                "In octant and braille, the platformers show less of the world, larger."
            }
            Self::Color => "Auto uses what your terminal is found to have.",
            Self::Effects => "Particles, shake, glow and flashes.",
            Self::ReducedMotion => "No shake or flashes, and a still launcher.",
            Self::FrameCap => "Fewer frames suit a slow link; play keeps its speed.",
            Self::KeyMode => "Choose press if keys seem to stick.",
            Self::Movement => "Latched: run until you turn or stop.",
            Self::Controls => "Each game has keys of its own.",
        }
    }

    fn turn(self, turn: Turn, ctx: &mut Context) {
        let Settings { mute, bell, effects, reduced_motion, latched, close_view, .. } =
            *ctx.settings();
        let graphics = turn.among(Graphics::VARIANTS, ctx.settings().graphics);
        let color = turn.among(ColorMode::VARIANTS, ctx.settings().color);
        let fps = turn.among(&FRAME_CAPS, ctx.settings().fps);
        let keys = turn.among(KeyMode::VARIANTS, ctx.settings().keys);
        ctx.change_settings(move |settings| match self {
            Self::Sound => settings.mute = !mute,
            Self::Bell => settings.bell = !bell,
            Self::Graphics => settings.graphics = graphics,
            Self::CloseView => settings.close_view = !close_view,
            Self::Color => settings.color = color,
            Self::Effects => settings.effects = !effects,
            Self::ReducedMotion => settings.reduced_motion = !reduced_motion,
            Self::FrameCap => settings.fps = fps,
            Self::KeyMode => settings.keys = keys,
            Self::Movement => settings.latched = !latched,
            Self::MusicVolume | Self::EffectsVolume | Self::Controls | Self::Back => {}
        });
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
}

impl SettingsScreen {
    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        if let Some(mode) = event.click().and_then(|at| self.samples(ctx.for_draw()).at(at)) {
            ctx.change_settings(move |settings| settings.graphics = mode);
            ctx.sounds.play("adjust");
            return None;
        }
        match ctx.menu(&menu(ctx.for_draw()), &mut self.cursor, event)? {
            Reply::Chosen(MenuChoice::Controls) => return Some(Request::Controls),
            Reply::Chosen(_) => return Some(Request::Close),
            Reply::Turned(entry, turn) => entry.turn(turn, ctx),
            Reply::Slid(MenuChoice::MusicVolume, level) => {
                ctx.change_settings(move |s| s.music_volume = level.into())
            }
            Reply::Slid(_, level) => ctx.change_settings(move |s| s.effects_volume = level.into()),
            Reply::Moved | Reply::Refused => {}
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (dialog, menu) = (dialog(ctx.area()), menu(ctx));
        dialog.draw(surface);
        menu.draw(surface, self.cursor);
        self.samples(ctx).draw(surface);
        if !has_sound(ctx) {
            let command = plain(&ctx.server().sound.command);
            let note = vec![span("For sound: ", Paint::Orange), span(command, Paint::White)];
            surface.centred_text(row(dialog.inner(), 0), note);
        }
        let explanation = menu.selected(self.cursor).map_or("", MenuChoice::explanation);
        surface.centred_text(bottom_row(dialog.inner()), span(explanation, Paint::Ash));
        surface.hints(&[("↑↓", "Move"), ("←→", "Change"), ("Enter", "Choose"), ("Esc", "Back")]);
    }

    fn samples(&self, ctx: DrawContext) -> Samples {
        let comparing = matches!(menu(ctx).selected(self.cursor), Some(MenuChoice::Graphics));
        Samples::new(columns(ctx.area())[1], ctx.look(), comparing)
    }
}

fn has_sound(ctx: DrawContext) -> bool {
    !ctx.player().seat.is_remote() || ctx.server().sound.is_on
}

/// A larger window has larger samples.
fn dialog(screen: Rect) -> Dialog<'static> {
    let (size, items) = (SizeClass::of(screen), MenuChoice::VARIANTS.len());
    let rows = size.menu_rows(items);
    let samples = size.pick([items as u16 * 5 / 2, 68, 96]);
    Dialog::roomy("Settings", screen, MENU_COLUMNS + samples, rows + 3).accented(Paint::Violet)
}

/// Where the menu is, and the samples.
fn columns(screen: Rect) -> [Rect; 2] {
    Layout::horizontal([Constraint::Length(MENU_COLUMNS), Constraint::Fill(1)])
        .spacing(2)
        .areas(between(dialog(screen).inner(), 1, 2))
}

fn menu(ctx: DrawContext) -> Menu<MenuChoice> {
    let [area, _] = columns(ctx.area());
    let items = MenuChoice::VARIANTS.iter().map(|entry| entry.item(ctx.settings(), has_sound(ctx)));
    Menu::new(area, items).roomy(SizeClass::of(ctx.area()))
}
