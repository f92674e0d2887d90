//! What the screens ask for: opening and closing overlays, and starting and leaving games.

use super::Cabinet;
use crate::arcade::Request;
use crate::arcade::overlay::Overlay;
use crate::arcade::workshop::Workshop;
use crate::games::Context;

impl Cabinet {
    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::Launch(cartridge, launch) if launch.is_listed => {
                // Every try from the workshop starts alike, so that only the edit differs.
                let seed =
                    matches!(self.overlays.last(), Some(Overlay::Workshop(_))).then_some(self.seed);
                let before = self.foreground.step_aside(cartridge, *launch, seed, &mut self.ctx);
                self.waiting = before.map(|before| (before, std::mem::take(&mut self.overlays)));
            }
            Request::GameMenu | Request::MadeLevels if self.foreground.is_listed() => {
                self.go_back_from_level()
            }
            Request::Pause
            | Request::Help
            | Request::Settings
            | Request::Controls
            | Request::Scores(_)
            | Request::Daily(_)
            | Request::Achievements
            | Request::MadeLevels
            | Request::Watch
            | Request::Replay { .. } => {
                let subject = self.overlays.iter().rev().find_map(Overlay::subject);
                let subject = subject.or(self.foreground.subject());
                self.overlays.extend(Overlay::open(
                    request,
                    subject,
                    &self.foreground,
                    &mut self.ctx,
                ));
            }
            Request::ToggleWatchers => self.toggle_watchers(),
            Request::Workshop(copied) => {
                let game = self.foreground.subject();
                let workshop = Workshop::new(game, copied, self.seed, &mut self.ctx);
                self.overlays.push(Overlay::Workshop(Box::new(workshop)));
            }
            Request::Close => {
                if let Some(Overlay::Workshop(_)) = self.overlays.pop() {
                    self.overlays.iter_mut().for_each(|overlay| overlay.resume(&mut self.ctx));
                }
            }
            Request::Quit => {
                self.keep();
                self.has_quit = true;
            }
            // A daily's menu is the list of its day.
            Request::GameMenu | Request::LeaveDaily if self.daily().is_some() => {
                let day = self.daily();
                self.grant(Request::Launcher);
                self.grant(Request::Daily(day));
            }
            Request::LeaveDaily => self.grant(Request::Launcher),
            Request::Play(_)
            | Request::Launch(..)
            | Request::Restart
            | Request::GameMenu
            | Request::Launcher => {
                self.overlays.clear();
                self.waiting.take_if(|_| !matches!(request, Request::Restart));
                self.foreground.change(request, &mut self.ctx);
            }
        }
        self.ctx.input.interrupt();
        self.ctx.set_covered(!self.overlays.is_empty());
        self.frame_is_stale = true;
    }

    pub(super) fn keep(&mut self) {
        self.foreground.keep(&mut self.ctx);
        if let Some((workshop, ctx)) = self.workshop() {
            workshop.keep(ctx);
        }
    }

    /// Whether it is up, or waits for a level to be left.
    pub(super) fn workshop(&mut self) -> Option<(&mut Workshop, &mut Context)> {
        let waiting = self.waiting.iter_mut().flat_map(|(_, overlays)| overlays);
        let workshop = self.overlays.iter_mut().chain(waiting).find_map(Overlay::as_workshop)?;
        Some((workshop, &mut self.ctx))
    }

    pub(super) fn is_playtest(&self) -> bool {
        let started_by = self.waiting.as_ref().and_then(|(_, overlays)| overlays.last());
        matches!(started_by, Some(Overlay::Workshop(_)))
    }

    pub(super) fn follow_playtest(&mut self) {
        let started_by = self.waiting.as_mut().and_then(|(_, overlays)| overlays.last_mut());
        if let Some(workshop) = started_by.and_then(Overlay::as_workshop)
            && let Some(game) = self.foreground.running()
        {
            workshop.follow_playtest(game, self.ctx.for_draw());
        }
    }

    fn go_back_from_level(&mut self) {
        if let Some((before, overlays)) = self.waiting.take() {
            self.foreground.resume(before, &mut self.ctx);
            self.overlays = overlays;
            self.overlays.iter_mut().for_each(|overlay| overlay.resume(&mut self.ctx));
        }
    }

    pub(super) fn toggle_watchers(&mut self) {
        self.ctx.server.allows_watchers ^= true;
        let is_public = self.foreground.running().is_some_and(|game| game.is_public());
        self.ctx.notify(match self.ctx.server.allows_watchers {
            true => "Others may watch you play. Ctrl-O stops that.",
            false if is_public => "Your own games can't be watched, but a public room's can.",
            false => "Nobody can watch you now.",
        });
    }
}
