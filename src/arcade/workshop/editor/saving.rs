//! Saving, and what the host reports.

use super::Editor;
use super::panels::EditorPanel;
use crate::arcade::workshop::chooser::{Chooser, ChooserEntry};
use crate::arcade::workshop::storage::{Saving, file_name};
use crate::arcade::workshop::text::RonText;
use crate::arcade::workshop::verb::Verb;
use crate::arcade::workshop::work::suggested_pars;
use crate::data::{Source, plain};
use crate::games::Context;
use crate::games::made::OwnLevels;
use crate::gfx::Paint;
use crate::script::{JobReport, Solution};
use crate::time::minutes;
use crate::ui::thousands;

impl Editor {
    pub(super) fn save(&mut self, ctx: &mut Context) {
        match self.storage.save(self.level.text.as_str(), ctx) {
            Saving::Asked => {}
            Saving::Done => ctx.confirm_save::<OwnLevels>("Saved among your own levels", None),
            Saving::Conflict(found) => self.ask_about_conflict(found, ctx),
            Saving::Full => drop(self.refuse("Your own levels are full; delete one first", ctx)),
        }
    }

    pub fn hear(&mut self, report: JobReport, ctx: &mut Context) {
        let file = plain(self.storage.file().map_or("", file_name));
        match report {
            JobReport::Checked { id, faults } => {
                self.review.take_faults(id, faults, &self.level, &*self.tools)
            }
            JobReport::Solving { id, percent, steps } if self.review.awaits_solver(id) => {
                if let Some(EditorPanel::Choice(chooser)) = &mut self.panel {
                    chooser.words = format!("Looking for a win: {} steps tried.", thousands(steps));
                    chooser.progress = Some(f32::from(percent) / 100.0);
                }
            }
            JobReport::Solved { id, outcome } if self.review.awaits_solver(id) => {
                self.review.is_solving = false;
                ctx.sounds.play(if outcome.is_ok() { "notice" } else { "denied" });
                self.panel = Some(EditorPanel::Choice(self.solver_result(outcome)));
            }
            JobReport::Solving { .. } | JobReport::Solved { .. } => {}
            JobReport::Written(text) => {
                self.storage.note_saved(text, ctx);
                self.say(format!("Saved {file}"), Paint::Mint);
                ctx.sounds.play("notice");
            }
            JobReport::Conflict(found) => self.ask_about_conflict(found, ctx),
            JobReport::WriteFailed(reason) => ctx.notify(format!("{file} was not saved: {reason}")),
        }
    }

    /// The file now holds `text`. With nothing unsaved, that is taken up as an edit.
    pub fn follow_file(&mut self, text: String, ctx: &mut Context) {
        if self.storage.is_saved(&text) {
            return;
        }
        let was_saved = self.storage.is_saved(self.text());
        self.storage.saved = Some(text);
        if was_saved {
            self.revert(ctx);
            self.say("The file changed, and was read again. U goes back.", Paint::Mint);
        } else {
            self.say("The file has changed on disk. Saving will ask which to keep.", Paint::Orange);
        }
    }

    /// An edit like any other, so it can be undone.
    pub(super) fn revert(&mut self, ctx: &mut Context) {
        let Some(saved) = self.storage.saved.clone() else {
            self.refuse("This level has never been saved", ctx);
            return;
        };
        self.review.stop_solving(ctx);
        self.panel = None;
        self.storage.accept_saved();
        self.commit(RonText::new(saved));
    }

    fn ask_about_conflict(&mut self, found: String, ctx: &mut Context) {
        self.storage.saved = Some(Source::new("", found).text);
        self.review.stop_solving(ctx);
        let name = plain(self.storage.file().map_or("This level", file_name));
        let words = format!("{name} was changed by something else while you worked on it.");
        let answers = [
            ChooserEntry::new(Verb::Dismiss, "Don't save yet"),
            ChooserEntry::new(Verb::Overwrite, "Overwrite it with mine"),
            ChooserEntry::new(Verb::Revert, "Load it; U brings mine back"),
        ];
        self.panel =
            Some(EditorPanel::Choice(Chooser::new("Not saved", words, answers, Verb::Dismiss)));
        ctx.sounds.play("denied");
    }

    fn solver_result(&mut self, outcome: Result<Solution, String>) -> Chooser<Verb> {
        let close = ChooserEntry::new(Verb::Dismiss, "Close");
        let Solution { score, seconds, trail } = match outcome {
            Ok(solution) => solution,
            Err(reason) => {
                let words =
                    format!("The solver found no win: {}. A person still might.", plain(&reason));
                return Chooser::new("No win found", words, [close], Verb::Dismiss);
            }
        };
        self.trail.points = trail;
        let words = format!(
            "The solver won in {}, and scored {}. Its way is drawn over the level.",
            minutes(seconds),
            thousands(score)
        );
        let pars = self.level.toolkit.format.least_par.map(|least| suggested_pars(least, score));
        let pars = pars.map(|pars| ChooserEntry {
            note: pars.map(thousands).join("  "),
            ..ChooserEntry::new(Verb::UsePars(pars), "Use these pars")
        });
        Chooser::new("It can be won", words, pars.into_iter().chain([close]), Verb::Dismiss)
    }
}
