//! The results: the code revealed, the score, and what to do next.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::Go;
use super::debrief::Debrief;
use super::hud::verdict;
use super::laptop::history;
use super::page::fact;
use crate::games::Context;
use crate::games::defuse::content::Mission;
use crate::games::defuse::rules::{Bomb, Score};
use crate::games::defuse::save::{BombPurpose, Save};
use crate::gfx::{GOLD_BANDS, Paint};
use crate::input::InputEvent;
use crate::time::minutes;
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Nav, Reply, Scroll, SizeClass, Surface, Table, above_hints,
    between, bold, centred, span, thousands, wrap,
};

const SUMMARY_COLUMNS: u16 = 34;
const INDENT: usize = 16;

pub struct Results<'a> {
    pub mode: BombPurpose,
    pub bomb: &'a Bomb,
    pub debrief: &'a Debrief,
    pub save: &'a Save,
}

#[derive(Clone, Copy, Default)]
pub struct ResultsCursor {
    menu: Cursor,
    /// While the debrief is open.
    debrief: Option<Scroll>,
}

impl ResultsCursor {
    pub fn back(&mut self) -> Option<Go> {
        self.debrief.take().is_none().then_some(Go::Title)
    }
}

impl Results<'_> {
    /// The one that goes nowhere opens the debrief.
    fn choices(&self) -> Vec<(&'static str, Option<Go>)> {
        let choices = match (self.mode, self.bomb.is_defused()) {
            (BombPurpose::Career { operator, .. }, true) => {
                vec![("Next mission", Go::Career(operator))]
            }
            (BombPurpose::Career { .. }, false) => {
                vec![("Retry for practice", Go::Again), ("Wall of Fame", Go::Wall)]
            }
            (BombPurpose::Quick, true) => vec![("Next bomb", Go::Again)],
            (BombPurpose::Daily, _) => vec![("Daily results", Go::Title)],
            _ => vec![("Retry", Go::Again)],
        };
        let menu = (self.mode != BombPurpose::Daily).then_some(("Menu", Some(Go::Title)));
        let choices = choices.into_iter().map(|(label, to)| (label, Some(to)));
        choices.chain([("Debrief", None)]).chain(menu).collect()
    }

    fn summary(&self) -> Vec<Line<'static>> {
        let bomb = self.bomb;
        let code = bold(self.codes(), Paint::Gold);
        let guesses = format!("{} of {}", bomb.attempts_used(), bomb.attempts());
        let mut lines = vec![
            vec![span(format!("{:INDENT$}", "The code was"), Paint::Ash), code].into(),
            fact("Guesses", guesses, INDENT),
            fact("Certain", self.debrief.verdict(bomb), INDENT),
            fact("Time taken", minutes(bomb.seconds_taken()), INDENT),
            Line::default(),
        ];
        if self.bomb.is_defused() {
            lines.extend(self.earnings());
        }
        let epilogue = wrap(&self.epilogue(), SUMMARY_COLUMNS);
        lines.extend(epilogue.into_iter().map(|line| span(line, Paint::Mint).into()));
        lines
    }

    fn codes(&self) -> String {
        self.bomb.codes().map(|code| code.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn debrief_dialog(&self, screen: Rect) -> Dialog<'static> {
        let lines = self.bomb.total_guesses() as u16 + self.bomb.stage() as u16;
        let size = SizeClass::of(screen);
        let rows = if size == SizeClass::Small { lines + 2 } else { Table::spaced_height(lines) };
        let height = code_rows(size) + rows + 2;
        let area = centred(above_hints(screen), size.pick([80, 96, 120]), height);
        Dialog::at("Debrief", area).accented(Paint::Gold)
    }

    fn debrief_table(&self, screen: Rect) -> Table<'static> {
        let (inner, size) = (self.debrief_dialog(screen).inner(), SizeClass::of(screen));
        self.debrief.table(between(inner, code_rows(size), 0), self.bomb, size)
    }

    fn earnings(&self) -> Vec<Line<'static>> {
        let score = Score::of(self.bomb);
        let parts = [
            (
                if self.bomb.profile.twists.is_empty() { "Code size" } else { "Code and twists" },
                '+',
                score.code,
            ),
            ("Attempts left", '+', score.attempts),
            ("Time left", '+', score.time),
            ("Tool unused", '+', score.tool),
            ("Assist", '-', score.assist),
        ];
        let earned = parts.into_iter().filter(|&(.., points)| points > 0);
        let mut lines: Vec<_> = earned
            .map(|(label, sign, points)| {
                fact(label, format!("{sign}{}", thousands(points)), INDENT)
            })
            .collect();
        lines.push(
            bold(format!("{:INDENT$}{}", "Score", thousands(score.total())), Paint::Gold).into(),
        );
        let reward = self.bomb.reward().as_reward();
        if !reward.is_empty() && !matches!(self.mode, BombPurpose::Practice { .. }) {
            lines.push(fact("Reward", reward, INDENT));
        }
        lines
    }

    fn epilogue(&self) -> String {
        let operator = match self.mode {
            BombPurpose::Career { operator, .. } => self.save.operator(operator),
            BombPurpose::Practice { .. } => return "Practice changes no record.".to_owned(),
            BombPurpose::Daily => return "Another bomb comes tomorrow.".to_owned(),
            BombPurpose::Quick => None,
        };
        let Some(operator) = operator else {
            return format!("Best quick game: {}", thousands(self.save.best_quick_score));
        };
        let (name, rank, score) = (&operator.name, operator.rank(), thousands(operator.score()));
        if !operator.is_alive() {
            format!("{rank} {name} has fallen. The career ends with {score} points.")
        } else if operator.defused() == Mission::story_length() {
            format!("Case closed, with {score} points! Endless duty begins.")
        } else {
            format!("{rank} {name}: {score}")
        }
    }

    /// The panel, on the right of the operator, and the menu at its foot.
    fn layout(&self, screen: Rect) -> (Rect, Menu<Option<Go>>) {
        let (size, choices) = (SizeClass::of(screen), self.choices());
        let (width, code, rows) =
            (size.pick([38, 66, 74]), code_rows(size), size.menu_rows(choices.len()));
        let guesses = if size == SizeClass::Small { 0 } else { self.bomb.attempts_used() as usize };
        let height =
            (code + self.summary().len().max(guesses) as u16 + rows + 3).min(screen.height - 1);
        let x = (screen.width * 3 / 2).saturating_sub(width) / 2;
        let panel = Rect::new(x, (screen.height - 1 - height) / 2, width, height).clamp(screen);
        let inner = panel.inner(Margin::new(1, 1));
        let items = choices.into_iter().map(|(label, to)| MenuItem::action(to, label));
        (panel, Menu::new(between(inner, inner.height - rows, 0), items).roomy(size))
    }

    pub fn input(
        &self,
        event: &InputEvent,
        cursor: &mut ResultsCursor,
        ctx: &mut Context,
    ) -> Option<Go> {
        if Nav::of(event) == Some(Nav::Back) || cursor.debrief.is_some() && Nav::skips(event) {
            ctx.sounds.play("back");
            return cursor.back();
        }
        if let Some(scroll) = &mut cursor.debrief {
            self.debrief_table(ctx.area()).respond(scroll, event);
            return None;
        }
        let Reply::Chosen(to) = ctx.menu(&self.layout(ctx.area()).1, &mut cursor.menu, event)?
        else {
            return None;
        };
        cursor.debrief = to.is_none().then(Scroll::default);
        to
    }

    pub fn draw(&self, surface: &mut Surface, cursor: ResultsCursor) {
        let size = SizeClass::of(surface.area());
        if let Some(scroll) = cursor.debrief {
            let dialog = self.debrief_dialog(surface.area());
            dialog.draw(surface);
            if size > SizeClass::Small {
                let heading = Rect { height: code_rows(size), ..dialog.inner() };
                surface.headline(heading, "Debrief", GOLD_BANDS);
            }
            return self.debrief_table(surface.area()).draw(surface, scroll);
        }
        let (panel, menu) = self.layout(surface.area());
        let accent = if self.bomb.is_defused() { Paint::Lime } else { Paint::Red };
        let dialog = Dialog::at(verdict(self.bomb), panel).accented(accent);
        dialog.draw(surface);
        let inner = dialog.inner();
        let body = between(inner, code_rows(size), size.menu_rows(self.choices().len()) + 1);
        surface.lines(body, self.summary());
        if size > SizeClass::Small {
            let code = self.codes();
            surface.headline(Rect { height: code_rows(size), ..inner }, &code, GOLD_BANDS);
            let x = SUMMARY_COLUMNS + 2;
            let list = Rect { x: body.x + x, width: body.width - x, ..body };
            history::draw_latest(surface, list, self.bomb, size.pick(["", "", " "]));
        }
        menu.draw(surface, cursor.menu);
    }
}

/// The rows that show the code in large digits.
fn code_rows(size: SizeClass) -> u16 {
    size.pick([0, 6, 6])
}
