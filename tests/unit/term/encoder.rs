//! The encoder against an independent terminal emulator.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::widgets::{Block, Paragraph, Widget};

use super::*;
use crate::term::emulator::Emulator;

const COLORS: [Color; 7] = [
    Color::Rgb(0, 0, 0),
    Color::Rgb(255, 128, 7),
    Color::Rgb(20, 40, 60),
    Color::Indexed(200),
    Color::Red,
    Color::White,
    Color::Reset,
];
/// With octants, their opposites, and some that Unicode has in other blocks.
const PIXELS: [&str; 14] = [
    "▀",
    "▀",
    " ",
    " ",
    "▄",
    "█",
    "▌",
    "▐",
    "▂",
    "🮅",
    "\u{1cd00}",
    "\u{1cde1}",
    "\u{1cea8}",
    "\u{1cde5}",
];
const TEXT: [&str; 10] = ["a", "b", " ", "⠁", "⣿", "─", "漢", "字", "e\u{301}", "▀"];
const MODIFIERS: [Modifier; 5] =
    [Modifier::BOLD, Modifier::DIM, Modifier::REVERSED, Modifier::UNDERLINED, Modifier::SLOW_BLINK];

/// A picture larger than the screen, made of runs, with text in some of its rows.
fn world(random: &mut Pcg32) -> Buffer {
    let mut world = Buffer::empty(Rect::new(0, 0, 90, 40));
    for row in world.content.chunks_mut(90) {
        let has_text = random.random_bool(0.25);
        let mut cell = random_cell(random, has_text);
        for place in row {
            if random.random_bool(0.4) {
                cell = random_cell(random, has_text);
            }
            *place = cell.clone();
        }
    }
    world
}

fn random_cell(random: &mut Pcg32, may_be_text: bool) -> ratatui::buffer::Cell {
    let is_text = may_be_text && random.random_bool(0.5);
    let symbols = if is_text { &TEXT[..] } else { &PIXELS };
    let mut cell = ratatui::buffer::Cell::new(symbols.choose(random).unwrap());
    cell.set_fg(*COLORS.choose(random).unwrap()).set_bg(*COLORS.choose(random).unwrap());
    if is_text && random.random_bool(0.5) {
        cell.modifier = *MODIFIERS.choose(random).unwrap() | *MODIFIERS.choose(random).unwrap();
    }
    cell
}

/// Shows the part of the world at `corner` in `area` of the frame.
fn show(world: &Buffer, corner: (u16, u16), area: Rect, frame: &mut Buffer) {
    for at in area.intersection(frame.area).positions() {
        frame[at] = world[((at.x + corner.0) % 90, (at.y + corner.1) % 40)].clone();
    }
}

fn view(world: &Buffer, corner: (u16, u16)) -> Buffer {
    let mut frame = Buffer::empty(Rect::new(0, 0, 60, 24));
    show(world, corner, frame.area, &mut frame);
    frame
}

/// The same picture as a frame whose palette is [`COLORS`] and blue.
fn indexed(picture: &Buffer) -> FrameBuffer {
    struct Copied<'a>(&'a Buffer, &'a [Color]);
    impl Widget for Copied<'_> {
        fn render(self, _: Rect, buf: &mut Buffer) {
            let index = |color| self.1.iter().position(|&known| known == color).unwrap() as u8;
            for (cell, source) in buf.content.iter_mut().zip(&self.0.content) {
                *cell = source.clone();
                (cell.fg, cell.bg) =
                    (Color::Indexed(index(cell.fg)), Color::Indexed(index(cell.bg)));
            }
        }
    }
    let palette = [&COLORS[..], &[Color::Blue]].concat();
    let mut frame = FrameBuffer::new(picture.area.as_size());
    frame.render(picture.area, Copied(picture, &palette));
    frame.palette = palette;
    frame
}

/// The bytes of the last frame.
fn encode(dialect: Dialect, frames: &[Buffer]) -> String {
    let mut encoder = Encoder { dialect, ..Encoder::default() };
    let mut out = Vec::new();
    for frame in frames {
        out.clear();
        encoder.encode(&indexed(frame), &mut out);
    }
    String::from_utf8(out).unwrap()
}

fn line(cells: &[(&str, Color, Color)]) -> Buffer {
    let mut frame = Buffer::empty(Rect::new(0, 0, 20, 1));
    for (cell, &(symbol, fg, bg)) in frame.content.iter_mut().zip(cells) {
        cell.set_symbol(symbol).set_style(Style::new().fg(fg).bg(bg));
    }
    frame
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_cell_of_every_frame_is_right(
        seed: u64,
        [synchronized, repeat, margin]: [bool; 3],
        blocks in prop::sample::select(&[Blocks::Lower, Blocks::Halves, Blocks::All][..]),
        width in 2..70u16,
        height in 1..24u16,
    ) {
        let random = &mut Pcg32::seed_from_u64(seed);
        let world = world(random);
        let dialect = Dialect { synchronized, blocks, repeat, margin };
        let mut encoder = Encoder { dialect, ..Encoder::default() };
        let mut terminal = Emulator::new(width + 3 * u16::from(margin), height);
        let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
        let mut corner = (500, 500);
        for _ in 0..20 {
            let [x, y, w, h] = [width, height, 70, 24].map(|most| random.random_range(0..most));
            let area = [frame.area, Rect::new(0, y, width, h), Rect::new(x, y, w, h)];
            corner.0 = corner.0 + random.random_range(0..9) - 4;
            corner.1 = corner.1 + *[0, 1, 2, 2, 2, 3, 4].choose(random).unwrap() - 2;
            show(&world, corner, *area.choose(random).unwrap(), &mut frame);
            frame[(x, y)] = random_cell(random, true);

            let mut bytes = Vec::new();
            encoder.encode(&indexed(&frame), &mut bytes);
            encoder.ping(7, &mut bytes);
            terminal.feed(&bytes);
            prop_assert_eq!(terminal.difference(&frame), None);
        }
    }
}

#[test]
fn ratatuis_own_terminal_can_drive_it() {
    let mut encoder = Encoder::default();
    encoder.start_over(Size::new(60, 24));
    let (mut ratatui, mut terminal) = (Terminal::new(encoder).unwrap(), Emulator::new(60, 24));
    for step in 0..12 {
        if step == 6 {
            ratatui.clear().unwrap();
        }
        let text = format!("{}漢字 and e\u{301}\n", "-".repeat(step)).repeat(24 - step);
        let paragraph = Paragraph::new(text).block(Block::bordered().red().on_blue());
        let drawn = ratatui.draw(|frame| {
            frame.render_widget(paragraph, Rect::new(step as u16, 0, 40, 24));
            frame.set_cursor_position((3, step as u16));
        });
        let (frame, mut bytes) = (drawn.unwrap().buffer.clone(), Vec::new());
        ratatui.backend_mut().send(&mut bytes);
        terminal.feed(&bytes);
        assert_eq!(terminal.difference(&frame), None);
        assert_eq!(terminal.cursor(), (3, step as u16));
    }
}

#[test]
fn a_frame_that_looks_the_same_sends_nothing() {
    let (red, blue) = (Color::Red, Color::Blue);
    let one_way = line(&[("▀", red, blue), ("▀", red, red), (" ", blue, blue)]);
    let another = line(&[("▄", blue, red), ("█", red, blue), (" ", red, blue)]);
    assert_eq!(
        encode(Dialect { synchronized: true, ..Dialect::default() }, &[one_way, another]),
        ""
    );
}

#[test]
fn one_pen_draws_every_block_that_leaves_no_gap() {
    let (red, blue) = (Color::Red, Color::Blue);
    let pixels = [(red, blue), (blue, red), (blue, blue), (red, red)];
    let frames = [line(&[]), line(&pixels.map(|(top, bottom)| ("▀", top, bottom)))];
    let gapless = Dialect { blocks: Blocks::All, ..Dialect::default() };
    assert_eq!(encode(gapless, &frames), "\x1b[H\x1b[31;44m▀▄ █");
    assert_eq!(encode(Dialect::default(), &frames), "\x1b[H\x1b[31;44m▀▄ \x1b[41m ");
    let lower = encode(Dialect { blocks: Blocks::Lower, ..Dialect::default() }, &frames);
    assert!(lower.contains('▄') && !lower.contains(['▀', '█']));
}

#[test]
fn every_octant_is_one_column_wide_and_sent_as_a_glyph_that_terminals_draw() {
    let mut frame = Buffer::empty(Rect::new(0, 0, 64, 4));
    for (cell, symbol) in frame.content.iter_mut().zip(ratatui::symbols::pixel::OCTANTS) {
        cell.set_char(symbol).set_fg(Color::Red).set_bg(Color::Blue);
    }
    for blocks in [Blocks::Lower, Blocks::Halves, Blocks::All] {
        let sent = encode(Dialect { blocks, ..Dialect::default() }, std::slice::from_ref(&frame));
        let mut terminal = Emulator::new(64, 4);
        terminal.feed(sent.as_bytes());
        assert_eq!(terminal.difference(&frame), None);
        assert!(sent.chars().all(|c| c <= '\u{1cde5}'), "{sent}");
    }
}

#[test]
fn a_camera_move_in_any_direction_costs_a_fraction_of_a_redraw() {
    let mut world = world(&mut Pcg32::seed_from_u64(3));
    world.content.iter_mut().for_each(|cell| _ = cell.set_symbol("▀"));
    let redraw = encode(Dialect::default(), &[view(&world, (10, 10))]).len();
    for corner in [(11, 10), (5, 10), (10, 11), (10, 8), (12, 9)] {
        let moved = encode(Dialect::default(), &[view(&world, (10, 10)), view(&world, corner)]);
        assert!(moved.len() * 4 < redraw, "{corner:?}: {} of {redraw}", moved.len());
    }
}

#[test]
fn control_characters_in_a_cell_never_reach_the_terminal() {
    let frames = [line(&[]), line(&[("\x1b]0;x\x07", Color::Reset, Color::Reset)])];
    assert_eq!(encode(Dialect::default(), &frames), "\x1b[H ");
}

#[test]
fn endless_new_symbols_stay_right() {
    let (mut encoder, mut terminal) = (Encoder::default(), Emulator::new(80, 24));
    let mut symbols = '\u{4e00}'..;
    for _ in 0..20 {
        let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
        frame
            .content
            .iter_mut()
            .step_by(2)
            .zip(&mut symbols)
            .for_each(|(at, c)| _ = at.set_char(c));
        let mut bytes = Vec::new();
        encoder.encode(&indexed(&frame), &mut bytes);
        terminal.feed(&bytes);
        assert_eq!(terminal.difference(&frame), None);
    }
}

#[test]
fn empty_screens_are_only_cleared() {
    for (width, height) in [(0, 0), (0, 5), (5, 0), (1, 1)] {
        let frame = Buffer::empty(Rect::new(0, 0, width, height));
        assert_eq!(encode(Dialect::default(), &[frame]), "\x1b[m\x1b[2J");
    }
}
