//! The day's match, told before it begins or goes on.

use glam::IVec2;
use ratatui::text::Line;

use super::hud::clock;
use super::panels::{draw_map_card, map_card_size, side_by_side};
use super::stakes::Stakes;
use super::{Go, Play, backdrop};
use crate::games::royale::daily;
use crate::games::royale::rules::MatchSetup;
use crate::games::{ArcadeScreen, Context};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Action, Actions, Dialog, Surface, bold, span, wrap};

const PANEL: (u16, u16) = (54, 13);

pub struct Briefing {
    pub play: Box<Play>,
}

fn actions() -> Actions<bool> {
    Actions::new([Action::choose(true, "Play"), Action::back(false)])
}

impl Briefing {
    pub fn input(&self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let plays = actions().chosen(ctx.area(), event)?;
        ctx.input.interrupt();
        Some(if plays { Go::Play } else { Go::Arcade(ArcadeScreen::Daily) })
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks) {
        let (screen, solo, now) = (surface.area(), &self.play.solo, self.play.snapshot());
        let Stakes::Daily(attempt) = &self.play.stakes else { return };
        let (arena, options) = (solo.rules.arena.clone(), now.options);
        backdrop::draw(surface, arena.file.theme, time, |canvas, ground| {
            solo.view.at_ease(&solo.player).draw_portrait(canvas, IVec2::new(11, ground), time);
            backdrop::banner(canvas, "DAILY", None);
        });
        let [card, panel] = side_by_side(screen, [map_card_size(screen), PANEL]);
        let title = format!("{} · {}", daily::card(attempt.daily).title, attempt.daily.date);
        let dialog = Dialog::at(&title, panel).accented(Paint::Gold);
        dialog.draw(surface);
        let (class, bots) = (solo.player.class, options.bots_beside(1));
        let terms =
            format!("A {class} against {bots} on {}, {}.", arena.file.title, options.difficulty);
        let mut lines = vec![Line::from(span(terms, Paint::White))];
        for twist in options.twists.iter() {
            lines.push(bold(&twist.0.name, Paint::Gold).into());
            let blurb = wrap(&twist.blurb, dialog.inner().width - 2).into_iter();
            lines.extend(blurb.map(|line| span(format!("  {line}"), Paint::Mist).into()));
        }
        let standing = match (attempt.is_ranked, now.elapsed().is_zero()) {
            (true, true) => "Ranked: you have this one try.".to_owned(),
            (true, false) => {
                format!("Ranked: your try goes on, with {} left.", clock(now.time_left))
            }
            (false, _) => "Practice: this try isn't ranked.".to_owned(),
        };
        lines.extend([Line::default(), bold(standing, Paint::Sky).into()]);
        lines.push(span("A win adds 1,000, and 2 for each second left.", Paint::Ash).into());
        surface.lines(dialog.inner(), lines);
        if !card.is_empty() {
            draw_map_card(surface, card, &MatchSetup { arena, options });
        }
        actions().draw(surface);
    }
}
