//! The screens that open over the launcher or a game.

mod achievements;
mod board_table;
mod controls;
mod daily;
mod help;
mod made_levels;
mod pause;
mod replay;
mod samples;
mod scores;
mod settings;
mod watch;

use serde_json::{Map, Value, json};
pub use watch::WatchScreen;

use super::Request;
use super::foreground::Foreground;
use super::workshop::Workshop;
use crate::games::made::Pack;
use crate::games::{Cartridge, Context, DrawContext, Pace};
use crate::input::InputEvent;
use crate::ui::{Nav, Surface};

pub enum Overlay {
    Pause(pause::Pause),
    Help(help::HelpScreen),
    Settings(settings::SettingsScreen),
    Controls(controls::ControlsScreen),
    Scores(scores::ScoresScreen),
    Daily(daily::DailyScreen),
    Achievements(achievements::AchievementsScreen),
    MadeLevels(Box<made_levels::MadeLevelsScreen>),
    Replay(Box<replay::ReplayScreen>),
    Workshop(Box<Workshop>),
    Watch(WatchScreen),
}

impl Overlay {
    /// `subject` is the game that the player has in view.
    pub fn open(
        request: Request,
        subject: Option<&'static Cartridge>,
        foreground: &Foreground,
        ctx: &mut Context,
    ) -> Option<Self> {
        Some(match request {
            Request::Pause => {
                ctx.sounds.play("pause");
                Self::Pause(pause::Pause::new(
                    foreground.can_restart(),
                    foreground.pace(ctx.for_draw()) == Pace::Shared,
                    ctx.player().seat.is_remote(),
                    help::HelpScreen::new(subject),
                ))
            }
            Request::Help => Self::Help(help::HelpScreen::new(subject)),
            Request::Settings => Self::Settings(settings::SettingsScreen::default()),
            Request::Controls => Self::Controls(controls::ControlsScreen::new(subject?)),
            Request::Scores(set) => Self::Scores(scores::ScoresScreen::new(set, subject)),
            Request::Daily(date) => {
                let date = date.unwrap_or(ctx.today().date);
                Self::Daily(daily::DailyScreen::new(subject, date, ctx))
            }
            Request::Achievements => {
                Self::Achievements(achievements::AchievementsScreen::new(subject))
            }
            Request::MadeLevels => {
                Self::MadeLevels(Box::new(made_levels::MadeLevelsScreen::of_game(subject?, ctx)))
            }
            Request::Replay { game, id, label } => {
                Self::Replay(Box::new(replay::ReplayScreen::new(game, id, label, ctx)))
            }
            Request::Watch => Self::Watch(WatchScreen::default()),
            _ => return None,
        })
    }

    pub fn of_pack(pack: &Pack) -> Self {
        Self::MadeLevels(Box::new(made_levels::MadeLevelsScreen::of_pack(pack)))
    }

    pub fn as_workshop(&mut self) -> Option<&mut Workshop> {
        if let Self::Workshop(workshop) = self { Some(workshop) } else { None }
    }

    pub fn as_made_levels(&mut self) -> Option<&mut made_levels::MadeLevelsScreen> {
        if let Self::MadeLevels(levels) = self { Some(levels) } else { None }
    }

    /// The level or the workshop that it started has been left.
    pub fn resume(&mut self, ctx: &mut Context) {
        if let Self::MadeLevels(levels) = self {
            levels.resume(ctx);
        }
    }

    /// The game that it is about, if that may be another than the one under it.
    pub fn subject(&self) -> Option<&'static Cartridge> {
        match self {
            Self::Daily(daily) => daily.cartridge(),
            Self::MadeLevels(levels) => levels.cartridge(),
            Self::Replay(replay) => Some(replay.cartridge()),
            _ => None,
        }
    }

    pub fn as_watch(&self) -> Option<&WatchScreen> {
        if let Self::Watch(watch) = self { Some(watch) } else { None }
    }

    pub fn as_watch_mut(&mut self) -> Option<&mut WatchScreen> {
        if let Self::Watch(watch) = self { Some(watch) } else { None }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        match self {
            Self::Workshop(workshop) => workshop.input(event, ctx),
            Self::Controls(controls) if controls.awaits_key() => controls.input(event, ctx),
            Self::MadeLevels(levels) if levels.is_asking() => levels.input(event, ctx),
            Self::Daily(daily) if !Nav::asks_for_help(event) => daily.input(event, ctx),
            Self::Watch(watch) if !Nav::asks_for_help(event) => watch.input(event, ctx),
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
            Self::Daily(daily) => daily.input(event, ctx),
            Self::Achievements(achievements) => achievements.input(event, ctx),
            Self::MadeLevels(levels) => levels.input(event, ctx),
            Self::Replay(replay) => replay.input(event, ctx),
            Self::Watch(watch) => watch.input(event, ctx),
        }
    }

    pub fn is_moving(&self) -> bool {
        match self {
            Self::Replay(replay) => replay.is_moving(),
            Self::Workshop(workshop) => workshop.is_busy(),
            _ => false,
        }
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        match self {
            Self::Replay(replay) => replay.tick(ctx),
            Self::Workshop(workshop) => workshop.tick(ctx),
            _ => {}
        }
    }

    /// Whether it hides all that is under it.
    pub fn is_opaque(&self) -> bool {
        match self {
            Self::Workshop(_) => true,
            Self::Replay(replay) => replay.is_opaque(),
            _ => matches!(
                self,
                Self::Daily(_) | Self::Achievements(_) | Self::MadeLevels(_) | Self::Watch(_)
            ),
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match self {
            Self::Pause(pause) => pause.draw(surface, ctx),
            Self::Help(help) => help.draw(surface, ctx),
            Self::Settings(settings) => settings.draw(surface, ctx),
            Self::Controls(controls) => controls.draw(surface, ctx),
            Self::Scores(scores) => scores.draw(surface, ctx),
            Self::Daily(daily) => daily.draw(surface, ctx),
            Self::Achievements(achievements) => achievements.draw(surface, ctx),
            Self::MadeLevels(levels) => levels.draw(surface, ctx),
            Self::Workshop(workshop) => workshop.draw(surface, ctx),
            Self::Replay(replay) => replay.draw(surface, ctx),
            Self::Watch(watch) => watch.draw(surface, ctx),
        }
    }

    pub fn screen(&self) -> &'static str {
        match self {
            Self::Pause(_) => "paused",
            Self::Help(_) => "help",
            Self::Settings(_) | Self::Controls(_) => "settings",
            Self::Scores(_) => "scores",
            Self::Daily(_) => "daily",
            Self::Achievements(_) => "achievements",
            Self::MadeLevels(_) => "made_levels",
            Self::Workshop(workshop) => workshop.screen(),
            Self::Replay(_) => "replay",
            Self::Watch(_) => "watch",
        }
    }

    /// Adds what scripts see of it.
    pub fn describe(&self, state: &mut Map<String, Value>) {
        match self {
            Self::Daily(daily) => {
                state.insert("daily".to_owned(), json!(daily.date()));
                state.insert("selected".to_owned(), json!(daily.cartridge().map(|game| game.id)));
            }
            Self::Workshop(workshop) => workshop.describe(state),
            Self::Replay(replay) => {
                let (status, tick) = replay.status();
                state.insert("replay".to_owned(), json!({ "status": status, "tick": tick }));
            }
            _ => {}
        }
    }
}
