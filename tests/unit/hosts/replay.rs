use super::*;
use crate::data::Source;
use crate::input::{KeyEvent, KeyPhase};

fn watch(script: &str) -> ScriptViewer {
    ScriptViewer::new(
        Script::parse(&Source::new("run.play", script)).unwrap(),
        Flags { mute: true, ..Flags::default() },
    )
    .unwrap()
}

/// The script's tick after a key and then some of the watcher's ticks.
fn after(replay: &mut ScriptViewer, key: Key, ticks: u32) -> u32 {
    replay.input(InputEvent::Key(KeyEvent::new(key, KeyPhase::Press)));
    (0..ticks).for_each(|_| replay.tick());
    replay.playback.host.cabinet.now().0
}

#[test]
fn it_pauses_steps_changes_speed_and_restarts() {
    let mut replay = watch("wait 100");
    let keys = [Key::Up, Key::Space, Key::Right, Key::Down, Key::Down, Key::Space, Key::Char('r')];
    assert_eq!(keys.map(|key| after(&mut replay, key, 10)), [20, 20, 21, 21, 21, 26, 5]);
}

#[test]
fn it_writes_no_picture_and_stops_at_a_difference() {
    let folder = tempfile::tempdir().unwrap();
    let mut replay =
        watch(&format!("png {}/a.png\nwait 3\nchecksum 0\nwait 50", folder.path().display()));
    assert_eq!(after(&mut replay, Key::Tab, 30), 3);
    assert!(replay.draw().text().contains("differs from the recorded one at tick 3"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    assert_eq!(replay.verdict().unwrap_err().problem.place.unwrap().line, 3);
}

#[test]
fn its_verdict_is_that_of_script_even_if_the_watcher_leaves_early() {
    let faulty = [
        "press o\nuntil too_small",
        "wait 5\nexpect no such words",
        "press ctrl-c\nwait 1\nreject no such words",
        "press down\nwait 1\nassert sounds []",
        "wait 1\nseed 2",
    ];
    let sound = ["press down\nwait 1\nassert sounds.0 move\nstate\nassert sounds []"];
    for (script, passes) in
        faulty.map(|it| (it, false)).into_iter().chain(sound.map(|it| (it, true)))
    {
        assert_eq!(crate::testing::Setup::new().play(script).is_ok(), passes, "{script}");
        let mut replay = watch(script);
        after(&mut replay, Key::Tab, 3);
        assert_eq!(replay.verdict().is_ok(), passes, "{script}");
    }
}
