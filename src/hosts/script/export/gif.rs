//! An animated GIF in which each frame holds only what changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Observer, Sink, is_frame_due};
use crate::arcade::{Cabinet, Output};
use crate::gfx::screenshot::{Rgb, Screenshot};
use crate::time::{TICKS_PER_SECOND, Ticks};

const USUAL_FPS: u32 = 20;
/// Viewers slow down a GIF that asks for more.
const MOST_FPS: u32 = 30;
const UNCHANGED: u8 = 0;

pub struct Gif {
    sink: Option<Sink>,
    animation: Option<Animation>,
}

/// The picture keeps the size of its first frame; after a resize the screen is cut or padded to it.
struct Animation {
    encoder: Encoder<Sink>,
    cells: Buffer,
    screenshot: Screenshot,
    /// A frame is written when the next one comes, since only then is its length known.
    held: Frame<'static>,
    held_since: Ticks,
}

impl Gif {
    pub fn new(sink: Sink) -> Self {
        Self { sink: Some(sink), animation: None }
    }

    fn frame(&mut self, cabinet: &mut Cabinet) -> Result<(), gif::EncodingError> {
        let now = cabinet.now() - Ticks(1);
        let cells = cabinet.draw().to_buffer();
        if let Some(animation) = &mut self.animation {
            animation.add(&cells, now)?;
        } else if let Some(sink) = self.sink.take() {
            let screenshot = Screenshot::of(&cells);
            let mut encoder =
                Encoder::new(sink, screenshot.width as u16, screenshot.height as u16, &[])?;
            encoder.set_repeat(Repeat::Infinite)?;
            self.animation = Some(Animation {
                encoder,
                held: difference(None, &screenshot),
                held_since: now,
                cells,
                screenshot,
            });
        }
        Ok(())
    }
}

impl Animation {
    fn add(&mut self, screen: &Buffer, now: Ticks) -> Result<(), gif::EncodingError> {
        let mut cells = Buffer::empty(self.cells.area);
        for at in cells.area.intersection(screen.area).positions() {
            cells[at] = screen[at].clone();
        }
        if cells != self.cells {
            self.release(now)?;
            let screenshot = Screenshot::of(&cells);
            self.held = difference(Some(&self.screenshot), &screenshot);
            (self.cells, self.screenshot) = (cells, screenshot);
        }
        Ok(())
    }

    fn release(&mut self, now: Ticks) -> Result<(), gif::EncodingError> {
        let hundredths = |ticks: Ticks| u64::from(ticks.0) * 100 / u64::from(TICKS_PER_SECOND);
        self.held.delay =
            u16::try_from(hundredths(now) - hundredths(self.held_since)).unwrap_or(u16::MAX).max(2);
        self.held_since = now;
        self.encoder.write_frame(&self.held)
    }
}

/// The smallest frame that turns `before` into `after`. The palette has room for every colour we use.
fn difference(before: Option<&Screenshot>, after: &Screenshot) -> Frame<'static> {
    let changed =
        |index: usize| before.is_none_or(|before| before.dots[index] != after.dots[index]);
    let dot =
        |index: usize| Rect::new((index % after.width) as u16, (index / after.width) as u16, 1, 1);
    let bounds = (0..after.dots.len())
        .filter(|&index| changed(index))
        .map(dot)
        .reduce(Rect::union)
        .unwrap_or(dot(0));
    let mut palette: Vec<Rgb> = vec![[0; 3]];
    let mut index_of = |color: Rgb| {
        let known = palette.iter().skip(1).position(|&known| known == color);
        palette.extend(known.is_none().then_some(color));
        known.map_or(palette.len() - 1, |position| position + 1) as u8
    };
    let indexes = bounds.positions().map(|at| usize::from(at.y) * after.width + usize::from(at.x));
    let dots: Vec<u8> = indexes
        .map(|index| if changed(index) { index_of(after.dots[index]) } else { UNCHANGED })
        .collect();
    Frame {
        left: bounds.x,
        top: bounds.y,
        dispose: DisposalMethod::Keep,
        ..Frame::from_palette_pixels(
            bounds.width,
            bounds.height,
            dots,
            palette.into_flattened(),
            Some(UNCHANGED),
        )
    }
}

impl Observer for Gif {
    fn tick(&mut self, cabinet: &mut Cabinet, _: &Output) -> io::Result<()> {
        if is_frame_due(cabinet, USUAL_FPS, MOST_FPS) {
            self.frame(cabinet).map_err(io::Error::other)
        } else {
            Ok(())
        }
    }

    fn finish(mut self: Box<Self>, cabinet: &mut Cabinet) -> io::Result<()> {
        self.frame(cabinet).map_err(io::Error::other)?;
        let Some(mut animation) = self.animation else { return Ok(()) };
        animation
            .release(cabinet.now())
            .and_then(|()| animation.encoder.into_inner())
            .map_err(io::Error::other)?
            .flush()
    }
}
