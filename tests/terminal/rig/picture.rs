//! Compares a terminal's screen with the frame that a script leads to.

use glyphcade::testing::Setup;
use ratatui::style::Color;

/// Checks every cell's symbol and colours. The screen must be in truecolor or 256 colours.
#[track_caller]
pub fn expect_frame(screen: &vt100::Screen, script: &str) {
    let frame = Setup::new().play(script).unwrap().frame();
    for at in frame.buffer().area.positions() {
        let (wanted, shown) = (&frame.buffer()[at], screen.cell(at.y, at.x).unwrap());
        let colors = [shown.fgcolor(), shown.bgcolor()].map(|color| match color {
            vt100::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
            vt100::Color::Idx(index) => Color::Indexed(index),
            vt100::Color::Default => Color::Reset,
        });
        let wanted = look(wanted.symbol(), [wanted.fg, wanted.bg]);
        assert_eq!(look(shown.contents(), colors), wanted, "at {at}");
    }
}

/// Which block draws a pair of pixels is the encoder's own business.
fn look(symbol: &str, [fg, bg]: [Color; 2]) -> (&str, [Color; 2]) {
    match symbol {
        " " => ("▀", [bg, bg]),
        "█" => ("▀", [fg, fg]),
        "▄" => ("▀", [bg, fg]),
        _ => (symbol, [fg, bg]),
    }
}
