//! GIF, asciicast, WAV and PNG, each read back by another program's decoder.

use std::fs::{self, File};
use std::io::Cursor;

use glyphcade::testing::Setup;
use serde_json::Value;

use crate::support::{assert_fails, path, succeed};

const RUN: &str = "game slimes \n level 1 \n until aiming \n press enter \n wait 1s";
const SECONDS: usize = 3;

fn export(flag: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out");
    succeed(&["script", "-", flag, path(&file)], RUN);
    fs::read(file).unwrap()
}

#[test]
fn a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_frame() {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif = options.read_info(Cursor::new(export("--gif"))).unwrap();
    let (mut shown, mut hundredths) = (vec![[0; 3]; 640 * 384], 0);
    while let Some(frame) = gif.read_next_frame().unwrap() {
        hundredths += usize::from(frame.delay);
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, dot) in frame.buffer.chunks(4).enumerate().filter(|(_, dot)| dot[3] != 0) {
            shown[(top + index / width) * 640 + left + index % width].copy_from_slice(&dot[..3]);
        }
    }
    assert!(hundredths.abs_diff(SECONDS * 100) <= 3, "{hundredths}");

    let png = Setup::new().play(RUN).unwrap().frame().png().unwrap();
    let mut last = vec![0; 640 * 384 * 3];
    png::Decoder::new(Cursor::new(png)).read_info().unwrap().next_frame(&mut last).unwrap();
    assert!(shown.as_flattened() == last);
}

#[test]
fn a_cast_plays_to_the_last_screen() {
    let cast = String::from_utf8(export("--cast")).unwrap();
    let lines: Vec<Value> = cast.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!([&lines[0]["version"], &lines[0]["width"], &lines[0]["height"]], [2, 80, 24]);
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    lines[1..].iter().for_each(|event| terminal.process(event[2].as_str().unwrap().as_bytes()));
    let hud = Setup::new().play(RUN).unwrap().frame().part(0, 0, 80, 1).text();
    assert_eq!(terminal.screen().contents_between(0, 0, 0, 80).trim_end(), hud.trim_end());
    assert!(lines[1..].is_sorted_by_key(|event| event[0].as_f64()));
    assert_eq!(lines.last().unwrap()[0].as_f64().unwrap().round(), SECONDS as f64);
}

#[test]
fn a_wav_lasts_as_long_as_the_run_and_is_not_silent() {
    let wav = export("--wav");
    let samples: Vec<_> =
        wav[44..].as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect();
    assert_eq!(
        (&wav[..4], (samples.len() as f32 / 96_000.0).round()),
        (&b"RIFF"[..], SECONDS as f32)
    );
    assert!(samples.iter().any(|&sample| sample > 2000));
}

#[test]
fn an_export_never_overwrites_its_script() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("run.play");
    fs::write(&script, RUN).unwrap();
    assert_fails(
        &["script", path(&script), "--gif", path(&script)],
        "",
        1,
        "that is the script itself",
    );
    assert_eq!(File::open(script).unwrap().metadata().unwrap().len(), RUN.len() as u64);
}

#[test]
fn a_muted_recording_exports_its_sound_and_lets_the_last_effect_ring_out() {
    let folder = tempfile::tempdir().unwrap();
    let (recording, wav) = (folder.path().join("run.play"), folder.path().join("run.wav"));
    succeed(
        &["script", "-", "--mute", "--record", path(&recording)],
        "wait 59\npress enter\nwait 1",
    );
    succeed(&["script", path(&recording), "--wav", path(&wav)], "");
    let samples: Vec<i16> =
        hound::WavReader::open(wav).unwrap().samples().map(Result::unwrap).collect();
    let (run, tail) = samples.split_at(96_000);
    assert!([run, tail].iter().all(|part| part.iter().any(|&sample| sample > 1000)));
    assert_eq!(tail[tail.len() - 100..], [0; 100]);
}
