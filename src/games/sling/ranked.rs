//! The tries that are written down: ranked with their replays, raced as ghosts, and played as dailies.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::ghost::Ghost;
use super::hud::field;
use super::venue::{Log, RunStart, Venue};
use super::{ChosenLevel, Controls, LevelCard, Play, Rated, Results, Saved, View};
use crate::games::{Context, Daily, Launch, RunLog, Sounds};
use crate::gfx::Paint;
use crate::script::Today;
use crate::sim::Random;
use crate::ui::{Dialog, Surface, bold, centred, row, span, wrap};

const CARD_WIDTH: u16 = 60;

impl<R: Rated + Saved, C: Controls<R>, V: View<R>, E: Results<R>> Play<R, C, V, E> {
    /// The daily or the race that `launch` asks for, if it does.
    pub fn launched(launch: &Launch, ctx: &mut Context, random: &mut Random) -> Option<Self> {
        let play = Self::at(Venue::of::<R>(launch)?, ctx, random)?;
        Some(play.racing(launch.ghost.as_ref().and_then(RunLog::of)))
    }

    pub fn at(venue: Venue, ctx: &mut Context, random: &mut Random) -> Option<Self> {
        let chosen = R::level_at(venue)?;
        let mut play = match venue {
            Venue::Level(_) => return Some(Self::new(chosen, &ctx.saves, random)),
            Venue::Range => Self::seeded(chosen, Default::default(), random.seed()),
            Venue::Daily(date) => {
                let daily = Daily::new(date, Today::default());
                let play = Self::seeded(chosen, Default::default(), daily.seed());
                Self { daily: Some(ctx.begin_daily(daily)), is_waiting: true, ..play }
            }
        };
        play.log = Some(RunLog::new(RunStart { venue, seed: play.seed }));
        let so_far = play.daily.as_ref().and_then(|daily| Log::<R>::of(daily.so_far.as_ref()?));
        let mut unheard = Sounds::new(ctx.sounds.bank());
        for command in so_far.iter().flat_map(RunLog::commands) {
            play.step(command, &mut unheard);
        }
        Some(play)
    }

    /// A new try at the same level, against the same ghost.
    pub fn again(&self, ctx: &mut Context, random: &mut Random) -> Self {
        let play = self.venue().and_then(|venue| Self::at(venue, ctx, random));
        let play = play.unwrap_or_else(|| {
            Self::new(
                ChosenLevel { number: self.chosen.number, level: self.chosen.level.clone() },
                &ctx.saves,
                random,
            )
        });
        play.racing(self.ghost.as_ref().map(|ghost| ghost.log.clone()))
    }

    fn racing(self, log: Option<Log<R>>) -> Self {
        let ghost = log.map(|log| {
            let round = R::new(self.chosen.level.clone(), log.start().seed);
            Ghost::new(log, round)
        });
        Self { ghost, ..self }
    }

    /// A level from a file has none.
    pub fn venue(&self) -> Option<Venue> {
        self.log.as_ref().map(|log| log.start().venue)
    }

    /// False during the ranked try of a daily.
    pub fn may_restart(&self) -> bool {
        self.round.outcome().is_some() || self.daily.as_ref().is_none_or(|daily| !daily.is_ranked)
    }

    /// Whether a daily's card is up, and waits for a key.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub(super) fn draw_daily_card(&self, surface: &mut Surface) {
        let Some(daily) = &self.daily else { return };
        let brief = self.round.brief();
        let standing = match (daily.is_ranked, &daily.so_far) {
            (true, None) => bold("Ranked: today's one try, with no restart", Paint::Gold),
            (true, Some(_)) => bold("Ranked: your try goes on where you left it", Paint::Gold),
            (false, _) => bold("Practice", Paint::Mint),
        };
        let blurb = wrap(brief.hint, CARD_WIDTH - 4).into_iter();
        let lines: Vec<Line> = [span(daily.daily.date.in_words(), Paint::Ash).into()]
            .into_iter()
            .chain(blurb.map(|line| span(line, Paint::Cream).into()))
            .chain([
                LevelCard { number: None, brief: self.round.brief(), standing: self.standing }
                    .pars(None),
                standing.into(),
            ])
            .collect();
        let (field, height) = (field(surface.area()), lines.len() as u16 + 2);
        let area = centred(Rect { height, ..field }, CARD_WIDTH, height);
        let dialog = Dialog::at(brief.title, area).accented(Paint::Gold);
        dialog.draw(surface);
        surface.lines(dialog.inner(), lines.into_iter().map(Line::centered));
        surface.hints(&[("Enter", "Start"), ("?", "Help"), ("Esc", "Pause")]);
    }

    /// Whether a daily is ranked, and how a ghost is doing, on the third row of the field.
    pub(super) fn draw_stakes(&self, surface: &mut Surface) {
        let kind = |is_ranked| span(if is_ranked { " Ranked " } else { " Practice " }, Paint::Gold);
        let mut line: Line = self.daily.iter().map(|daily| kind(daily.is_ranked)).collect();
        line.extend(self.ghost.iter().flat_map(Ghost::standing));
        let area = Rect { width: line.width() as u16, ..row(field(surface.area()), 2) };
        if area.width > 0 {
            surface.fill(area, Paint::Night);
            surface.text(area, line);
        }
    }
}
