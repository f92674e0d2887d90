//! asciicast version 2: a line of JSON, then one for each timed write to the terminal.

use std::io::{self, Write};

use ratatui::layout::Size;
use serde_json::json;

use super::{Observer, Sink, is_frame_due};
use crate::arcade::{Cabinet, Output};
use crate::term::Encoder;
use crate::time::TICKS_PER_SECOND;

/// The cursor and autowrap off, as the encoder expects, and on again.
const OPENING: &str = "\x1b[?25l\x1b[?7l";
const CLOSING: &str = "\x1b[m\x1b[?7h\x1b[?25h";

pub struct Cast {
    sink: Sink,
    encoder: Encoder,
    size: Option<Size>,
}

impl Cast {
    pub fn new(sink: Sink) -> Self {
        Self { sink, encoder: Encoder::default(), size: None }
    }

    fn frame(&mut self, cabinet: &mut Cabinet) -> io::Result<()> {
        let size = cabinet.size();
        match self.size.replace(size) {
            None => {
                let env = json!({ "TERM": "xterm-256color" });
                let header =
                    json!({ "version": 2, "width": size.width, "height": size.height, "env": env });
                writeln!(self.sink, "{header}")?;
                self.event(cabinet, "o", OPENING)?;
            }
            Some(before) if before != size => self.event(cabinet, "r", &size.to_string())?,
            Some(_) => {}
        }
        let mut bytes = Vec::new();
        self.encoder.encode(cabinet.draw(), &mut bytes);
        if bytes.is_empty() {
            Ok(())
        } else {
            self.event(cabinet, "o", &String::from_utf8_lossy(&bytes))
        }
    }

    fn event(&mut self, cabinet: &Cabinet, code: &str, data: &str) -> io::Result<()> {
        let seconds = f64::from(cabinet.now().0) / f64::from(TICKS_PER_SECOND);
        writeln!(self.sink, "[{seconds:.4}, \"{code}\", {}]", json!(data))
    }
}

impl Observer for Cast {
    fn tick(&mut self, cabinet: &mut Cabinet, _: &Output) -> io::Result<()> {
        if is_frame_due(cabinet, TICKS_PER_SECOND, TICKS_PER_SECOND) {
            self.frame(cabinet)
        } else {
            Ok(())
        }
    }

    fn finish(mut self: Box<Self>, cabinet: &mut Cabinet) -> io::Result<()> {
        self.frame(cabinet)?;
        self.event(cabinet, "o", CLOSING)?;
        self.sink.flush()
    }
}
