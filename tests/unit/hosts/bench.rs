//! Real play, through the encoder and into an independent emulator.

use ratatui::layout::Size;

use super::resized::ResizedPlayback;
use super::timer::FrameTimer;
use crate::games::CARTRIDGES;
use crate::gfx::{GlyphSet, Graphics};
use crate::script::{HeaderStep, Start};
use crate::settings::ColorMode;
use crate::term::emulator::Emulator;
use crate::term::{Blocks, Dialect};

#[test]
fn every_cell_of_real_play_is_right_in_every_look() {
    let modern = Dialect { synchronized: true, blocks: Blocks::All, repeat: true, margin: false };
    let looks = [
        (Graphics::Half, ColorMode::Truecolor, Dialect::default(), Size::new(120, 40)),
        (Graphics::Half, ColorMode::Indexed, modern, Size::new(80, 24)),
        (Graphics::Octant, ColorMode::Truecolor, modern, Size::new(80, 24)),
        (Graphics::Octant, ColorMode::Mono, Dialect::default(), Size::new(80, 22)),
        (Graphics::Braille, ColorMode::Basic, Dialect::default(), Size::new(80, 22)),
        (Graphics::Ascii, ColorMode::Mono, modern, Size::new(81, 23)),
    ];
    for game in CARTRIDGES {
        let script = game.script(game.demos[0]).unwrap();
        for (graphics, color, dialect, size) in looks {
            let start =
                Start::scripted().with([HeaderStep::Graphics(graphics), HeaderStep::Color(color)]);
            let mut playback = ResizedPlayback::new(&script, &start, size).unwrap();
            let (mut timer, mut terminal) =
                (FrameTimer::new(dialect, GlyphSet::Half), Emulator::new(size.width, size.height));
            // Like a slow link, this skips frames now and then.
            for tick in 0..400 {
                if !playback.prepare_tick() {
                    break;
                } else if tick % 16 > 3 {
                    playback.cabinet().tick();
                    continue;
                }
                timer.frame(playback.cabinet());
                terminal.feed(&timer.output);
                let difference = terminal.difference(&playback.cabinet().draw().to_buffer());
                assert_eq!(difference, None, "{} in {graphics}, tick {tick}", game.id);
            }
        }
    }
}

#[test]
fn a_script_that_aims_by_cells_still_hits_at_another_size() {
    let script = crate::games::find("slimes").unwrap().script(1).unwrap();
    let mut playback =
        ResizedPlayback::new(&script, &Start::scripted(), Size::new(200, 60)).unwrap();
    while playback.prepare_tick() {
        playback.cabinet().tick();
    }
    assert!(playback.cabinet().state()["kills"].as_u64() > Some(0));
}
