//! Times one tick and its frame, and encodes the frame both ways.

use std::time::Duration;

use flate2::{Compress, Compression, FlushCompress};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use crate::arcade::Cabinet;
use crate::gfx::GlyphSet;
use crate::hosts::cpu_time::timed;
use crate::term::{Dialect, Encoder};

#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub tick: Duration,
    pub draw: Duration,
    pub encode: Duration,
    pub bytes: usize,
    pub deflated_bytes: usize,
    pub stock_encode: Duration,
    pub stock_bytes: usize,
    pub stock_deflated_bytes: usize,
    pub running: bool,
}

#[derive(Debug)]
pub struct FrameTimer {
    encoder: Encoder,
    /// What our encoder wrote last.
    pub output: Vec<u8>,
    stock_output: Vec<u8>,
    /// As ratatui's `Terminal` keeps them: the last frame, and this one.
    stock_frames: [Buffer; 2],
    glyphs: GlyphSet,
    /// One for each back end.
    streams: [Compress; 2],
}

impl FrameTimer {
    pub fn new(dialect: Dialect, glyphs: GlyphSet) -> Self {
        // Or NO_COLOR would have the stock back end drop its colours.
        crossterm::style::force_color_output(true);
        let mut encoder = Encoder::default();
        encoder.dialect = dialect;
        Self {
            encoder,
            output: Vec::new(),
            stock_output: Vec::new(),
            stock_frames: Default::default(),
            glyphs,
            streams: [(); 2].map(|()| Compress::new(Compression::fast(), true)),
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
        let stock_encode = self.encode_stock(frame.to_buffer());
        Sample {
            tick,
            draw,
            encode,
            bytes: self.output.len(),
            deflated_bytes: deflate(&mut self.streams[0], &self.output),
            stock_encode,
            stock_bytes: self.stock_output.len(),
            stock_deflated_bytes: deflate(&mut self.streams[1], &self.stock_output),
            running: false,
        }
    }

    fn encode_stock(&mut self, frame: Buffer) -> Duration {
        self.stock_frames.swap(0, 1);
        let [previous, current] = &mut self.stock_frames;
        previous.resize(frame.area);
        *current = frame;
        // Ours have a space wherever both pixels agree; the usual half-block picture has none.
        let solid = |cell: &&mut ratatui::buffer::Cell| {
            cell.symbol() == " " && cell.fg == cell.bg && cell.fg != ratatui::style::Color::Reset
        };
        if self.glyphs == GlyphSet::Half {
            current.content.iter_mut().filter(solid).for_each(|cell| _ = cell.set_symbol("▀"));
        }

        self.stock_output.clear();
        let mut backend = CrosstermBackend::new(&mut self.stock_output);
        // Writing to memory can't fail.
        timed(|| backend.draw(previous.diff_iter(current))).1
    }
}

/// The size of one more packet of `stream`, with the level and the flush that our SSH server uses.
fn deflate(stream: &mut Compress, bytes: &[u8]) -> usize {
    let mut packet = Vec::with_capacity(2 * bytes.len() + 64);
    if !bytes.is_empty() {
        // It fails only on a stream that has been finished.
        let _ = stream.compress_vec(bytes, &mut packet, FlushCompress::Partial);
    }
    packet.len()
}
