//! A terminal emulator that answers questions, or doesn't, as real ones do.

use std::num::NonZeroU16;

/// How a terminal treats our questions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// Gives its status, its cursor and its attributes, as a VT100 does.
    #[default]
    Plain,
    /// Also has synchronised output, and a mouse in pixels with cells of 10x20.
    Modern,
    /// As `Modern`, and calls itself this.
    Named(&'static str),
    /// As `Modern`, but moves the cursor two columns after a block.
    WideBlocks,
    /// Takes each byte for a character of ISO 8859-1.
    Latin1,
    NoAlternateScreen,
    Silent,
    /// Answers nothing, and prints the questions that it doesn't know.
    Garbling,
}

#[derive(Default)]
struct Answers {
    manner: Manner,
    pending: String,
}

impl vt100::Callbacks for Answers {
    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        prefix: Option<u8>,
        _: Option<u8>,
        params: &[&[u16]],
        last: char,
    ) {
        let first = params.first().and_then(|param| param.first()).copied().unwrap_or(0);
        let (row, column) = screen.cursor_position();
        let modern = matches!(self.manner, Manner::Modern | Manner::Named(_) | Manner::WideBlocks);
        self.pending += &match (prefix, first, last) {
            _ if matches!(self.manner, Manner::Silent | Manner::Garbling) => return,
            (None, 5, 'n') => "\x1b[0n".to_owned(),
            (None, 6, 'n') => format!("\x1b[{};{}R", row + 1, column + 1),
            (None, 0, 'c') => "\x1b[?1;2c".to_owned(),
            (None, 16, 't') if modern => "\x1b[6;20;10t".to_owned(),
            (Some(b'?'), 1016 | 2026, 'p') if modern => format!("\x1b[?{first};2$y"),
            (Some(b'>'), 0, 'q') if let Manner::Named(name) = self.manner => {
                format!("\x1bP>|{name}\x1b\\")
            }
            _ => return,
        };
    }
}

pub struct Emulator {
    parser: vt100::Parser<Answers>,
    /// Every byte received.
    pub log: Vec<u8>,
}

fn at_least_two(count: u16) -> NonZeroU16 {
    count.max(2).try_into().unwrap()
}

impl Emulator {
    pub fn new(manner: Manner, (columns, rows): (u16, u16)) -> Self {
        let answers = Answers { manner, pending: String::new() };
        let (rows, columns) = (at_least_two(rows), at_least_two(columns));
        Self {
            parser: vt100::Parser::new_with_callbacks(rows, columns, 0, answers),
            log: Vec::new(),
        }
    }

    pub fn set_manner(&mut self, manner: Manner) {
        self.parser.callbacks_mut().manner = manner;
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.parser.set_size(at_least_two(rows), at_least_two(columns));
    }

    /// Gives the answers.
    pub fn feed(&mut self, bytes: &[u8]) -> String {
        self.log.extend(bytes);
        match self.parser.callbacks().manner {
            Manner::WideBlocks => {
                self.parser.process(
                    String::from_utf8_lossy(bytes).replace(['▀', '▄', '█'], "口").as_bytes(),
                );
            }
            Manner::Latin1 => {
                let shown = bytes.iter().filter(|byte| !(0x80..0xa0).contains(*byte));
                self.parser
                    .process(shown.map(|&byte| char::from(byte)).collect::<String>().as_bytes());
            }
            Manner::NoAlternateScreen => {
                self.parser
                    .process(String::from_utf8_lossy(bytes).replace("?1049", "?9999").as_bytes());
            }
            Manner::Garbling => {
                let pieces: Vec<_> = bytes.split(|&byte| byte == b'$').collect();
                self.parser.process(&pieces.join(&b"m$JUNK"[..]));
            }
            _ => self.parser.process(bytes),
        }
        std::mem::take(&mut self.parser.callbacks_mut().pending)
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn count(&self, sequence: &str) -> usize {
        self.log.windows(sequence.len()).filter(|window| *window == sequence.as_bytes()).count()
    }

    /// The private modes that differ from a fresh terminal's, and `kitty` for each unpopped push.
    pub fn modes_changed(&self) -> Vec<String> {
        let log = String::from_utf8_lossy(&self.log);
        let mut changed = Vec::new();
        for sequence in log.split("\x1b[") {
            let Some(end) = sequence.find(char::is_alphabetic) else { continue };
            match (&sequence[..end], sequence.as_bytes()[end]) {
                (mode, last @ (b'h' | b'l')) if mode.starts_with('?') => {
                    changed.retain(|other| other != mode);
                    if (last == b'h') != matches!(mode, "?7" | "?25") {
                        changed.push(mode.to_owned());
                    }
                }
                (flags, b'u') if flags.starts_with('>') => changed.push("kitty".to_owned()),
                ("<", b'u') => {
                    let pushed = changed.iter().rposition(|mode| mode == "kitty");
                    changed.remove(pushed.expect("a pop with no push"));
                }
                _ => {}
            }
        }
        changed
    }
}
