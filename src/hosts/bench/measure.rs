//! Plays each scene at each size, and takes a sample every tick.

use ratatui::layout::Size;

use super::report::{FrameCosts, GameFigures, SceneFigures, SizeFigures};
use super::resized::ResizedPlayback;
use super::timer::{FrameTimer, Sample};
use crate::data::{Problem, Source};
use crate::games::Cartridge;
use crate::gfx::Look;
use crate::script::Start;
use crate::settings::Settings;
use crate::term::{Dialect, Traits};
use crate::time::Ticks;

/// Without `all_levels`: this many of the levels that the launcher shows, for this long each.
const QUICK_SCENES: usize = 3;
const QUICK_LENGTH: Ticks = Ticks::seconds(15.0);

pub struct Benchmark {
    pub games: Vec<&'static Cartridge>,
    pub sizes: Vec<Size>,
    /// Every level's script, to its end.
    pub all_levels: bool,
    /// Carries the display flags.
    pub start: Start,
    pub dialect: Dialect,
}

impl Benchmark {
    /// How often [`run`](Self::run) will call `advance`.
    pub fn scene_count(&self) -> usize {
        self.sizes.len() * self.games.iter().map(|game| self.scripts(game).len()).sum::<usize>()
    }

    pub(super) fn look(&self) -> Look {
        Settings::default().overridden(&self.start.flags).look(Traits::default())
    }

    fn scripts(&self, game: &Cartridge) -> Vec<(u32, Source)> {
        let levels: Vec<u32> = match self.all_levels {
            true => (1..=game.levels).collect(),
            false => game.demos.iter().copied().take(QUICK_SCENES).collect(),
        };
        levels.into_iter().filter_map(|level| Some((level, game.script(level)?))).collect()
    }

    pub(super) fn measure_size(
        &self,
        size: Size,
        advance: &dyn Fn(),
    ) -> Result<SizeFigures, Problem> {
        let (mut games, mut all) = (Vec::new(), Vec::new());
        for game in &self.games {
            let (mut scenes, first) = (Vec::new(), all.len());
            for (level, script) in self.scripts(game) {
                let (samples, true_to_script) = self.measure(&script, size, game.help.walks)?;
                scenes.push(SceneFigures {
                    level,
                    true_to_script,
                    figures: FrameCosts::of(&samples),
                });
                all.extend(samples);
                advance();
            }
            let running: Vec<_> = all[first..].iter().copied().filter(|it| it.running).collect();
            games.push(GameFigures {
                game: game.id,
                figures: FrameCosts::of(&all[first..]),
                running: (!running.is_empty()).then(|| FrameCosts::of(&running)),
                scenes,
            });
        }
        Ok(SizeFigures { size: size.to_string(), total: FrameCosts::of(&all), games })
    }

    /// One sample a tick, and whether play went as it does at the script's own size.
    pub(super) fn measure(
        &self,
        script: &Source,
        size: Size,
        walks: bool,
    ) -> Result<(Vec<Sample>, bool), Problem> {
        let limit = if self.all_levels { usize::MAX } else { QUICK_LENGTH.0 as usize };
        let mut playback = ResizedPlayback::new(script, &self.start, size)?;
        let (mut timer, mut samples) =
            (FrameTimer::new(self.dialect, self.look().glyphs), Vec::new());
        while samples.len() < limit && playback.prepare_tick() {
            let running = walks && playback.hero_runs();
            samples.push(Sample { running, ..timer.frame(playback.cabinet()) });
        }
        Ok((samples, playback.is_true_to_script()))
    }
}
