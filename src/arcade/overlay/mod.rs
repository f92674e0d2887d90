//! The screens that open over the launcher or a game.

mod controls;
mod help;
mod pause;
mod samples;
mod scores;
mod settings;

use super::Request;
use super::foreground::Foreground;
use crate::games::{Context, DrawContext, Pace};
use crate::input::InputEvent;
use crate::ui::{Nav, Surface};

pub enum Overlay {
    Pause(pause::Pause),
    Help(help::HelpScreen),
    Settings(settings::SettingsScreen),
    Controls(controls::ControlsScreen),
    Scores(scores::ScoresScreen),
}

impl Overlay {
    pub fn open(request: Request, foreground: &Foreground, ctx: &mut Context) -> Option<Self> {
        Some(match request {
            Request::Pause => {
                ctx.sounds.play("pause");
                Self::Pause(pause::Pause::new(
                    foreground.can_restart(),
                    foreground.pace(ctx.for_draw()) == Pace::Shared,
                    help::HelpScreen::new(foreground.subject()),
                ))
            }
            Request::Help => Self::Help(help::HelpScreen::new(foreground.subject())),
            Request::Settings => Self::Settings(settings::SettingsScreen::default()),
            Request::Controls => {
                Self::Controls(controls::ControlsScreen::new(foreground.subject()?))
            }
            Request::Scores => Self::Scores(scores::ScoresScreen::new(foreground.subject(), ctx)),
            _ => return None,
        })
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        match self {
            Self::Controls(controls) if controls.awaits_key() => controls.input(event, ctx),
            _ if Nav::of(event) == Some(Nav::Back) => {
                ctx.sounds.play(if matches!(self, Self::Pause(_)) { "resume" } else { "back" });
                Some(Request::Close)
            }
            Self::Help(_) => help::HelpScreen::input(event),
            _ if Nav::asks_for_help(event) => Some(Request::Help),
            Self::Pause(pause) => pause.input(event, ctx),
            Self::Settings(settings) => settings.input(event, ctx),
            Self::Controls(controls) => controls.input(event, ctx),
            Self::Scores(scores) => scores.input(event, ctx),
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match self {
            Self::Pause(pause) => pause.draw(surface, ctx),
            Self::Help(help) => help.draw(surface, ctx),
            Self::Settings(settings) => settings.draw(surface, ctx),
            Self::Controls(controls) => controls.draw(surface, ctx),
            Self::Scores(scores) => scores.draw(surface, ctx),
        }
    }

    pub fn screen(&self) -> &'static str {
        match self {
            Self::Pause(_) => "paused",
            Self::Help(_) => "help",
            Self::Settings(_) | Self::Controls(_) => "settings",
            Self::Scores(_) => "scores",
        }
    }
}
