//! The benchmark: real play, through our encoder and through ratatui's stock back end.

mod meter;
mod replay;
mod report;
mod scaling;
#[cfg(test)]
#[path = "../../../tests/unit/hosts/bench.rs"]
mod tests;

use ratatui::layout::Size;

use crate::data::{Problem, Source};
use crate::games::Cartridge;
use crate::gfx::Look;
use crate::script::Start;
use crate::settings::Settings;
use crate::term::{Dialect, Traits};
use crate::time::Ticks;
use meter::{Meter, Sample};
use replay::Replay;
pub use report::Report;
use report::{Figures, GameFigures, SceneFigures, SizeFigures};

/// Without `all_levels`: this many of the levels that the launcher shows, for this long each.
const QUICK_SCENES: usize = 3;
const QUICK_LENGTH: Ticks = Ticks::seconds(15.0);

pub struct Plan {
    pub games: Vec<&'static Cartridge>,
    pub sizes: Vec<Size>,
    /// Every level's script, to its end.
    pub all_levels: bool,
    /// Carries the display flags.
    pub start: Start,
    pub dialect: Dialect,
}

impl Plan {
    /// How often [`run`](Self::run) will call `advance`.
    pub fn scene_count(&self) -> usize {
        self.sizes.len() * self.games.iter().map(|game| self.scripts(game).len()).sum::<usize>()
    }

    pub fn run(&self, advance: &dyn Fn()) -> Result<Report, Problem> {
        let sizes = self.sizes.iter().map(|&size| self.measure_size(size, advance));
        Ok(Report {
            graphics: self.look().glyphs.to_string(),
            color: self.look().depth.to_string(),
            clock: super::cpu_time::CLOCK,
            sizes: sizes.collect::<Result<_, _>>()?,
            scaling: scaling::measure(self)?,
        })
    }

    fn look(&self) -> Look {
        Settings::default().overridden(&self.start.flags).look(Traits::default())
    }

    fn scripts(&self, game: &Cartridge) -> Vec<(u32, Source)> {
        let levels: Vec<u32> = match self.all_levels {
            true => (1..=game.levels).collect(),
            false => game.demos.iter().copied().take(QUICK_SCENES).collect(),
        };
        levels.into_iter().filter_map(|level| Some((level, game.script(level)?))).collect()
    }

    fn measure_size(&self, size: Size, advance: &dyn Fn()) -> Result<SizeFigures, Problem> {
        let (mut games, mut all) = (Vec::new(), Vec::new());
        for game in &self.games {
            let (mut scenes, first) = (Vec::new(), all.len());
            for (level, script) in self.scripts(game) {
                let (samples, true_to_script) = self.measure(&script, size, game.help.walks)?;
                scenes.push(SceneFigures { level, true_to_script, figures: Figures::of(&samples) });
                all.extend(samples);
                advance();
            }
            let running: Vec<_> = all[first..].iter().copied().filter(|it| it.running).collect();
            games.push(GameFigures {
                game: game.id,
                figures: Figures::of(&all[first..]),
                running: (!running.is_empty()).then(|| Figures::of(&running)),
                scenes,
            });
        }
        Ok(SizeFigures { size: size.to_string(), total: Figures::of(&all), games })
    }

    /// One sample a tick, and whether play went as it does at the script's own size.
    fn measure(
        &self,
        script: &Source,
        size: Size,
        walks: bool,
    ) -> Result<(Vec<Sample>, bool), Problem> {
        let limit = if self.all_levels { usize::MAX } else { QUICK_LENGTH.0 as usize };
        let mut replay = Replay::new(script, &self.start, size)?;
        let (mut meter, mut samples) = (Meter::new(self.dialect, self.look().glyphs), Vec::new());
        while samples.len() < limit && replay.prepare_tick() {
            let running = walks && replay.hero_runs();
            samples.push(Sample { running, ..meter.frame(replay.cabinet()) });
        }
        Ok((samples, replay.is_true_to_script()))
    }
}
