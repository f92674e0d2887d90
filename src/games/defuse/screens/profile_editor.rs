//! Naming and editing a custom difficulty profile.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::Go;
use super::form::FormPanel;
use super::name_row::NameRow;
use super::resources::Resources;
use crate::games::Context;
use crate::games::defuse::content::{BombTwist, BombTwists, Profile};
use crate::games::defuse::save::Save;
use crate::input::{InputEvent, Key};
use crate::time::minutes;
use crate::ui::{Cursor, Menu, MenuItem, Reply, Surface, Turn, thousands};

const STARTING_TIMES: [u32; 12] = [30, 60, 90, 120, 150, 180, 240, 300, 420, 600, 900, 1800];
const SECONDS_ADDED: [u32; 9] = [0, 5, 10, 20, 30, 40, 60, 90, 120];
const SECONDS_REMOVED: [u32; 10] = [0, 1, 2, 3, 4, 5, 10, 15, 20, 30];
const PERCENTS: [u32; 10] = [0, 1, 2, 3, 5, 10, 12, 15, 20, 30];

#[derive(Clone, Copy, PartialEq, Eq)]
enum MenuChoice {
    Name,
    Digits,
    Symbols,
    Attempts,
    Timer,
    Seconds,
    AddedTime,
    Slower,
    RemovedTime,
    Faster,
    Warnings,
    Twists,
    Twist(BombTwist),
    Done,
    Save,
    Cancel,
}

const ROWS: [MenuChoice; 14] = {
    use MenuChoice::*;
    [
        Name,
        Digits,
        Symbols,
        Attempts,
        Timer,
        Seconds,
        AddedTime,
        Slower,
        RemovedTime,
        Faster,
        Warnings,
        Twists,
        Save,
        Cancel,
    ]
};

pub struct ProfileEditor {
    /// While the twists are listed, the cursor to go back to.
    behind_twists: Option<Cursor>,
    /// The name that it was saved under, unless it is new.
    saved_as: Option<String>,
    name: NameRow,
    profile: Profile,
    cursor: Cursor,
}

impl ProfileEditor {
    pub fn new(existing: Option<Profile>, save: &Save) -> Self {
        let saved_as = existing.as_ref().map(|profile| profile.name.clone());
        let mut numbered = (1..).map(|number| format!("{} {number}", Profile::CUSTOM));
        let unused = numbered.find(|name| save.all_profiles().all(|other| other.name != *name));
        let typed = saved_as.as_deref().unwrap_or_default();
        Self {
            name: NameRow::new(typed, unused.unwrap_or_default(), Profile::NAME_COLUMNS),
            profile: existing.unwrap_or_else(|| save.chosen_profile()),
            saved_as,
            behind_twists: None,
            cursor: Cursor::default(),
        }
    }

    fn form(screen: Rect) -> FormPanel {
        FormPanel::new(screen, ROWS.len() as u16)
    }

    fn name_is_taken(&self, save: &Save) -> bool {
        let mut others =
            save.all_profiles().filter(|own| Some(&own.name) != self.saved_as.as_ref());
        others.any(|other| other.name.eq_ignore_ascii_case(self.name.name()))
    }

    fn menu(&self, screen: Rect, save: &Save) -> Menu<MenuChoice> {
        let profile = &self.profile;
        let timed = |row, label, amount: u32, shown: String| {
            MenuItem::choice(row, label, if amount == 0 { "off" } else { &shown })
                .enabled(profile.timer)
        };
        let seconds = |row, label, amount| timed(row, label, amount, format!("{amount} s"));
        let percent = |row, label, amount| timed(row, label, amount, format!("{amount}%"));
        let twists =
            BombTwist::VARIANTS.iter().copied().map(MenuChoice::Twist).chain([MenuChoice::Done]);
        let rows = if self.behind_twists.is_some() { twists.collect() } else { ROWS.to_vec() };
        let items = rows.into_iter().map(|row| match row {
            MenuChoice::Twists => MenuItem::noted(
                row,
                "Twists",
                format!("{} of {}", profile.twists.len(), BombTwists::MOST),
            ),
            MenuChoice::Twist(twist) => {
                MenuItem::switch(row, &twist.info().name, profile.has(twist))
                    .enabled(profile.has(twist) || profile.twists.len() < BombTwists::MOST)
            }
            MenuChoice::Done => MenuItem::action(row, "Done"),
            MenuChoice::Name => MenuItem::action(row, "Name"),
            MenuChoice::Digits => MenuItem::choice(row, "Digits", profile.digits),
            MenuChoice::Symbols => MenuItem::choice(row, "Digits used", profile.range()),
            MenuChoice::Attempts => MenuItem::choice(row, "Attempts", profile.attempts),
            MenuChoice::Timer => MenuItem::switch(row, "Timer", profile.timer),
            MenuChoice::Seconds => {
                timed(row, "Starting time", profile.seconds, minutes(profile.seconds))
            }
            MenuChoice::AddedTime => seconds(row, "Added time", profile.reward.seconds),
            MenuChoice::Slower => percent(row, "Slower countdown", profile.reward.percent),
            MenuChoice::RemovedTime => seconds(row, "Removed time", profile.punishment.seconds),
            MenuChoice::Faster => percent(row, "Faster countdown", profile.punishment.percent),
            MenuChoice::Warnings => MenuItem::switch(row, "Warnings", profile.warnings),
            MenuChoice::Save => MenuItem::action(row, "Save").enabled(!self.name_is_taken(save)),
            MenuChoice::Cancel => MenuItem::action(row, "Cancel"),
        });
        Self::form(screen).menu(items)
    }

    fn help(&self, row: MenuChoice, save: &Save) -> String {
        match row {
            _ if self.name_is_taken(save) => "Another profile has that name.",
            MenuChoice::Digits | MenuChoice::Symbols => {
                let codes = u64::from(self.profile.symbols).pow(self.profile.digits);
                return format!(
                    "{} possible codes. The more, the higher the score.",
                    thousands(codes)
                );
            }
            MenuChoice::AddedTime | MenuChoice::Slower => {
                "Reward: the most that a quick defusal earns on the next bomb."
            }
            MenuChoice::RemovedTime | MenuChoice::Faster => {
                "Punishment: the cost of each wrong guess."
            }
            MenuChoice::Twist(twist) => &twist.info().rule,
            MenuChoice::Twists => "Special rules, up to three at once. Some shorten the code.",
            MenuChoice::Warnings => "Says when the entry contradicts earlier feedback.",
            _ => return self.profile.summary(),
        }
        .to_owned()
    }

    fn turn(&mut self, row: MenuChoice, turn: Turn) {
        let (most_digits, profile) = (self.profile.most_digits(), &mut self.profile);
        let step = |value: &mut u32, choices: &[u32]| *value = turn.among(choices, *value);
        let all = |range: RangeInclusive<u32>| range.collect::<Vec<_>>();
        match row {
            MenuChoice::Digits => {
                step(&mut profile.digits, &all(*Profile::DIGITS.start()..=most_digits))
            }
            MenuChoice::Symbols => step(&mut profile.symbols, &all(Profile::SYMBOLS)),
            MenuChoice::Attempts => step(&mut profile.attempts, &all(Profile::ATTEMPTS)),
            MenuChoice::Seconds => step(&mut profile.seconds, &STARTING_TIMES),
            MenuChoice::AddedTime => step(&mut profile.reward.seconds, &SECONDS_ADDED),
            MenuChoice::Slower => step(&mut profile.reward.percent, &PERCENTS),
            MenuChoice::RemovedTime => step(&mut profile.punishment.seconds, &SECONDS_REMOVED),
            MenuChoice::Faster => step(&mut profile.punishment.percent, &PERCENTS),
            MenuChoice::Timer => profile.timer ^= true,
            MenuChoice::Warnings => profile.warnings ^= true,
            MenuChoice::Twist(twist) => profile.twists = profile.twists.toggled(twist),
            MenuChoice::Name
            | MenuChoice::Twists
            | MenuChoice::Done
            | MenuChoice::Save
            | MenuChoice::Cancel => {}
        }
        self.profile = self.profile.clone().fitted();
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        if self.takes_text() && self.name.respond(event, self.cursor, ctx) {
            return None;
        }
        match ctx.menu(&self.menu(ctx.area(), &res.save), &mut self.cursor, event)? {
            Reply::Chosen(MenuChoice::Save) => {
                let profile = Profile { name: self.name.name().to_owned(), ..self.profile.clone() };
                let old_name = self.saved_as.clone();
                res.change(ctx, move |save| {
                    save.save_profile(old_name.as_deref(), profile.clone())
                });
                return Some(Go::Settings);
            }
            Reply::Chosen(MenuChoice::Twists) => {
                self.behind_twists = Some(std::mem::take(&mut self.cursor))
            }
            Reply::Chosen(MenuChoice::Done) => return self.back(),
            Reply::Chosen(MenuChoice::Cancel) => return Some(Go::Settings),
            Reply::Chosen(MenuChoice::Name) if event.pressed_key() == Some(Key::Enter) => {
                self.cursor.index += 1
            }
            Reply::Turned(row, turn) => self.turn(row, turn),
            _ => {}
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let (form, menu) = (Self::form(surface.area()), self.menu(surface.area(), &res.save));
        let help = menu.selected(self.cursor).map(|row| self.help(row, &res.save));
        form.draw(surface, "Custom profile", &help.unwrap_or_default(), res);
        menu.draw(surface, self.cursor);
        if self.behind_twists.is_none() {
            self.name.draw(surface, menu.first_row(), self.cursor);
        }
    }

    pub fn back(&mut self) -> Option<Go> {
        let Some(cursor) = self.behind_twists.take() else { return Some(Go::Settings) };
        self.cursor = cursor;
        None
    }

    pub fn takes_text(&self) -> bool {
        self.behind_twists.is_none() && NameRow::is_focused(self.cursor)
    }
}
