//! Times one tick and its frame, and encodes the frame both ways.

use std::time::Duration;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use crate::arcade::Cabinet;
use crate::term::{Dialect, Encoder};

#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub tick: Duration,
    pub draw: Duration,
    pub encode: Duration,
    pub bytes: usize,
    pub stock_encode: Duration,
    pub stock_bytes: usize,
    pub running: bool,
}

#[derive(Debug)]
pub struct Meter {
    encoder: Encoder,
    /// What our encoder wrote last.
    pub output: Vec<u8>,
    stock_output: Vec<u8>,
    /// As ratatui's `Terminal` keeps them: the last frame, and this one.
    stock_frames: [Buffer; 2],
}

impl Meter {
    pub fn new(dialect: Dialect) -> Self {
        // Or NO_COLOR would have the stock back end drop its colours.
        crossterm::style::force_color_output(true);
        let mut encoder = Encoder::default();
        encoder.dialect = dialect;
        Self {
            encoder,
            output: Vec::new(),
            stock_output: Vec::new(),
            stock_frames: Default::default(),
        }
    }

    /// Every tick's frame is encoded, changed or not. Our bytes include the pacer's ping.
    pub fn frame(&mut self, cabinet: &mut Cabinet) -> Sample {
        let (_, tick) = timed(|| drop(cabinet.tick()));
        let (frame, draw) = timed(|| cabinet.draw());
        self.output.clear();
        let ((), encode) = timed(|| {
            self.encoder.encode(frame, &mut self.output);
            if !self.output.is_empty() {
                self.encoder.ping(10, &mut self.output);
            }
        });
        let stock_encode = self.encode_stock(frame);
        let (bytes, stock_bytes) = (self.output.len(), self.stock_output.len());
        Sample { tick, draw, encode, bytes, stock_encode, stock_bytes, running: false }
    }

    fn encode_stock(&mut self, frame: &Buffer) -> Duration {
        self.stock_frames.swap(0, 1);
        let [previous, current] = &mut self.stock_frames;
        previous.resize(frame.area);
        current.clone_from(frame);
        // Our pictures already have a space wherever both pixels agree.
        let solid = |cell: &&mut ratatui::buffer::Cell| {
            cell.symbol() == " " && cell.fg == cell.bg && cell.fg != ratatui::style::Color::Reset
        };
        current.content.iter_mut().filter(solid).for_each(|cell| _ = cell.set_symbol("▀"));

        self.stock_output.clear();
        let mut backend = CrosstermBackend::new(&mut self.stock_output);
        // Writing to memory can't fail.
        timed(|| backend.draw(previous.diff_iter(current))).1
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = now();
    let result = work();
    (result, now().saturating_sub(start))
}

pub const CLOCK: &str = if cfg!(unix) { "thread CPU time" } else { "wall time" };

/// Other work on the machine hardly moves this clock, and nothing that is timed ever waits.
#[cfg(unix)]
fn now() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn now() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
