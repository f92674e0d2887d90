//! The results: the code revealed, the score, and what to do next.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::Play;
use crate::games::Context;
use crate::games::defuse::career::Job;
use crate::games::defuse::kit::Kit;
use crate::games::defuse::rules::{Mission, Outcome, Score, minutes};
use crate::games::defuse::screens::Go;
use crate::games::defuse::screens::card::{self, clock_change, fact};
use crate::gfx::Paint;
use crate::input::{InputEvent, PadButton};
use crate::time::TICKS_PER_SECOND;
use crate::ui::{Dialog, Item, Menu, Reply, Surface, bold, span, thousands, wrap};

const WIDTH: u16 = 38;
const INDENT: usize = 16;

impl Play {
    pub(super) fn verdict(&self) -> &'static str {
        match self.bomb.outcome() {
            Some(Outcome::OutOfTime) => "Out of time",
            Some(Outcome::OutOfAttempts) => "Out of attempts",
            _ => "Bomb defused",
        }
    }

    fn choices(&self) -> Vec<(&'static str, Go)> {
        let mut choices = match (self.job, self.is_defused()) {
            (Job::Career { operator, .. }, true) => vec![("Next mission", Go::Dossier(operator))],
            (Job::Career { .. }, false) => {
                vec![("Retry for practice", Go::Again), ("Wall of Fame", Go::Wall)]
            }
            (Job::Quick, true) => vec![("Next bomb", Go::Again)],
            _ => vec![("Retry", Go::Again)],
        };
        choices.push(("Menu", Go::Menu));
        choices
    }

    fn summary(&self, kit: &Kit) -> Vec<Line<'static>> {
        let bomb = &self.bomb;
        let code = bold(bomb.code().to_string(), Paint::Gold);
        let guesses = format!("{} of {}", bomb.attempts_used(), bomb.profile.attempts);
        let mut lines = vec![
            vec![span(format!("{:INDENT$}", "The code was"), Paint::Ash), code].into(),
            fact("Guesses", guesses, INDENT),
            fact("Time taken", minutes(bomb.elapsed().0.div_ceil(TICKS_PER_SECOND)), INDENT),
            Line::default(),
        ];
        if self.is_defused() {
            lines.extend(self.earnings());
        }
        let epilogue = wrap(&self.epilogue(kit), WIDTH - 4);
        lines.extend(epilogue.into_iter().map(|line| span(line, Paint::Mint).into()));
        lines
    }

    fn earnings(&self) -> Vec<Line<'static>> {
        let score = Score::of(&self.bomb);
        let parts = [
            ("Code size", '+', score.code),
            ("Attempts left", '+', score.attempts),
            ("Time left", '+', score.time),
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
        let reward = clock_change(self.bomb.reward(), '+', "slower").join(", ");
        if !reward.is_empty() && !matches!(self.job, Job::Practice { .. }) {
            lines.push(fact("Reward", reward, INDENT));
        }
        lines
    }

    fn epilogue(&self, kit: &Kit) -> String {
        let operator = match self.job {
            Job::Career { operator, .. } => kit.records.operator(operator),
            Job::Practice { .. } => return "Practice changes no record.".to_owned(),
            Job::Quick => None,
        };
        let Some(operator) = operator else {
            return format!("Best quick game: {}", thousands(kit.records.best_quick_score));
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
    fn results_layout(&self, screen: Rect, kit: &Kit) -> (Rect, Menu<usize>) {
        let choices = self.choices();
        let rows = choices.len() as u16;
        let height = (self.summary(kit).len() as u16 + rows + 3).min(screen.height - 1);
        let x = screen.width / 2 + (screen.width / 2).saturating_sub(WIDTH) / 2;
        let panel = Rect::new(x, (screen.height - 1 - height) / 2, WIDTH, height);
        let inner = panel.inner(Margin::new(1, 1));
        let items =
            choices.into_iter().enumerate().map(|(index, (label, _))| Item::action(index, label));
        (panel, Menu::new(Rect { y: inner.bottom() - rows, height: rows, ..inner }, items))
    }

    pub(super) fn choose_result(
        &mut self,
        event: &InputEvent,
        kit: &Kit,
        ctx: &mut Context,
    ) -> Option<Go> {
        let (_, menu) = self.results_layout(ctx.area(), kit);
        match ctx.menu(&menu, &mut self.results, event) {
            Some(Reply::Chosen(index)) => self.choices().into_iter().nth(index).map(|(_, to)| to),
            _ => (*event == InputEvent::Pad(PadButton::East)).then_some(Go::Menu),
        }
    }

    pub(super) fn draw_results(&self, surface: &mut Surface, kit: &Kit) {
        let (panel, menu) = self.results_layout(surface.area(), kit);
        let accent = if self.is_defused() { Paint::Lime } else { Paint::Red };
        let dialog = Dialog::at(self.verdict(), panel).accented(accent);
        dialog.draw(surface);
        card::lines(surface, dialog.inner(), self.summary(kit));
        menu.draw(surface, self.results);
    }
}
