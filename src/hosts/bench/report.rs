//! The benchmark's figures, as a table and as JSON.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::timer::Sample;

/// Means a frame, unless named otherwise. A frame is a tick, a draw and our encoding.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct FrameCosts {
    pub frames: usize,
    pub bytes: f64,
    pub stock_bytes: f64,
    /// After streaming deflate, as `ssh -C` sends them.
    pub deflated_bytes: f64,
    pub stock_deflated_bytes: f64,
    pub encode_us: f64,
    pub stock_encode_us: f64,
    pub encode_p99_us: f64,
    pub stock_encode_p99_us: f64,
    pub tick_us: f64,
    pub draw_us: f64,
    pub frame_us: f64,
    pub frame_p99_us: f64,
}

impl FrameCosts {
    pub fn of(samples: &[Sample]) -> Self {
        let micros = |time: Duration| time.as_secs_f64() * 1e6;
        let frame = |sample: &Sample| micros(sample.tick + sample.draw + sample.encode);
        let mean = |of: &dyn Fn(&Sample) -> f64| {
            tenths(samples.iter().map(of).sum::<f64>() / samples.len().max(1) as f64)
        };
        let p99 = |of: &dyn Fn(&Sample) -> f64| {
            let mut all: Vec<_> = samples.iter().map(of).collect();
            all.sort_by(f64::total_cmp);
            tenths(all.get(all.len() * 99 / 100).copied().unwrap_or_default())
        };
        Self {
            frames: samples.len(),
            bytes: mean(&|sample| sample.bytes as f64),
            stock_bytes: mean(&|sample| sample.stock_bytes as f64),
            deflated_bytes: mean(&|sample| sample.deflated_bytes as f64),
            stock_deflated_bytes: mean(&|sample| sample.stock_deflated_bytes as f64),
            encode_us: mean(&|sample| micros(sample.encode)),
            stock_encode_us: mean(&|sample| micros(sample.stock_encode)),
            encode_p99_us: p99(&|sample| micros(sample.encode)),
            stock_encode_p99_us: p99(&|sample| micros(sample.stock_encode)),
            tick_us: mean(&|sample| micros(sample.tick)),
            draw_us: mean(&|sample| micros(sample.draw)),
            frame_us: mean(&frame),
            frame_p99_us: p99(&frame),
        }
    }
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

#[derive(Debug, Serialize)]
pub struct SceneFigures {
    pub level: u32,
    /// False if play took another course at this size.
    pub true_to_script: bool,
    #[serde(flatten)]
    pub figures: FrameCosts,
}

#[derive(Debug, Serialize)]
pub struct GameFigures {
    pub game: &'static str,
    #[serde(flatten)]
    pub figures: FrameCosts,
    /// In a platformer, the frames in which the hero runs.
    pub running: Option<FrameCosts>,
    pub scenes: Vec<SceneFigures>,
}

#[derive(Debug, Serialize)]
pub struct SizeFigures {
    pub size: String,
    pub total: FrameCosts,
    pub games: Vec<GameFigures>,
}

/// How many times as much a whole frame costs, and its tick alone.
#[derive(Debug, Serialize)]
pub struct Scaling {
    game: &'static str,
    ten_times: &'static str,
    frame_ratio: f64,
    tick_ratio: f64,
}

impl Scaling {
    pub fn new(
        game: &'static str,
        ten_times: &'static str,
        few: FrameCosts,
        many: FrameCosts,
    ) -> Self {
        let frame_ratio = tenths(many.frame_us / few.frame_us);
        Self { game, ten_times, frame_ratio, tick_ratio: tenths(many.tick_us / few.tick_us) }
    }
}

#[derive(Debug, Serialize)]
pub struct BenchReport {
    pub graphics: String,
    pub color: String,
    pub clock: &'static str,
    pub sizes: Vec<SizeFigures>,
    pub scaling: Vec<Scaling>,
}

const HEADINGS: &str = "\
|       bytes a frame |      after deflate |      encode, µs |  p99, µs    | tick + draw + encode, µs
|  ours   stock fewer |  ours  stock fewer | ours stock share|  ours stock |  mean   p99  heaviest p99";

impl fmt::Display for BenchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Graphics: {}. Colour: {}. Clock: {}. Stock: CrosstermBackend.",
            self.graphics, self.color, self.clock
        )?;
        for SizeFigures { size, total, games } in &self.sizes {
            writeln!(f)?;
            for (label, line) in ["", size].iter().zip(HEADINGS.lines()) {
                writeln!(f, "{label:<10}{line}")?;
            }
            for GameFigures { game, figures, running, scenes } in games {
                write!(f, "{game:<10}{figures}")?;
                let p99 = |scene: &&SceneFigures| scene.figures.frame_p99_us as u64;
                if let Some(scene) = scenes.iter().max_by_key(p99) {
                    write!(f, "{:>6} level {}", p99(&scene), scene.level)?;
                }
                writeln!(f)?;
                running.iter().try_for_each(|running| writeln!(f, "  running {running}"))?;
            }
            writeln!(f, "{:<10}{total}", "together")?;
        }
        writeln!(f)?;
        self.scaling.iter().try_for_each(|Scaling { game, ten_times, frame_ratio, tick_ratio }| {
            write!(f, "{game:<10}ten times the {ten_times}: ")?;
            writeln!(f, "a frame costs {frame_ratio:.1} times as much, its tick {tick_ratio:.1}")
        })
    }
}

impl fmt::Display for FrameCosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bytes, stock_bytes, encode_us, stock_encode_us, .. } = *self;
        let (fewer, share) = (stock_bytes / bytes, 100.0 * encode_us / stock_encode_us);
        write!(f, "|{bytes:>6.0}{stock_bytes:>8.0}{fewer:>5.1}x ")?;
        let (ours, stock) = (self.deflated_bytes, self.stock_deflated_bytes);
        write!(f, "|{ours:>6.0}{stock:>7.0}{:>5.1}x ", stock / ours)?;
        write!(f, "|{encode_us:>5.0}{stock_encode_us:>6.0}{share:>4.0}% ")?;
        write!(f, "|{:>6.0}{:>6.0} ", self.encode_p99_us, self.stock_encode_p99_us)?;
        write!(f, "|{:>6.0}{:>6.0}", self.frame_us, self.frame_p99_us)
    }
}
