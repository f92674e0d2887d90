//! The benchmark: real play, through our encoder and through ratatui's stock back end.

mod measure;
mod report;
mod resized;
mod scaling;
#[cfg(test)]
#[path = "../../../tests/unit/hosts/bench.rs"]
mod tests;
mod timer;

use crate::data::Problem;
pub use measure::Benchmark;
use report::BenchReport;

impl Benchmark {
    pub fn run(&self, advance: &dyn Fn()) -> Result<BenchReport, Problem> {
        let sizes = self.sizes.iter().map(|&size| self.measure_size(size, advance));
        Ok(BenchReport {
            graphics: self.look().glyphs.to_string(),
            color: self.look().depth.to_string(),
            clock: super::cpu_time::CLOCK,
            sizes: sizes.collect::<Result<_, _>>()?,
            scaling: scaling::measure(self)?,
        })
    }
}
