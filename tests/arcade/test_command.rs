//! `glyphcade test`, its golden frames, and the pictures of what differs.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use glyphcade::testing::{ColorMode, Graphics, Setup, insta};
use tempfile::TempDir;

use crate::support::{assert_fails, files, path, read, run, succeed};

/// A folder with one script in it, and the golden frame that its `snapshot a` names.
fn suite(script: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("menu.play"), script).unwrap();
    let golden = folder.path().join("snapshots/menu__a.snap");
    (folder, golden)
}

fn test(folder: &TempDir, flags: &[&str]) -> (Option<i32>, String) {
    let outcome = run(&[&["test", path(folder.path())], flags].concat(), "");
    (outcome.status, outcome.stdout)
}

/// How many dots of a difference's picture are marked as changed.
fn marked_dots(picture: &Path) -> usize {
    let mut reader =
        png::Decoder::new(Cursor::new(fs::read(picture).unwrap())).read_info().unwrap();
    let mut dots = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut dots).unwrap();
    dots.as_chunks().0.iter().filter(|&&dot| dot == [255, 0, 255]).count()
}

#[test]
fn a_missing_snapshot_fails_until_it_is_accepted_and_is_then_instas_own_file() {
    let (folder, golden) = suite("wait 1\nsnapshot a");
    let (status, printed) = test(&folder, &[]);
    assert!(status == Some(1) && printed.contains("missing") && !golden.exists(), "{printed}");
    assert!(insta::Snapshot::from_file(&golden.with_extension("snap.new")).is_ok());

    assert_eq!(test(&folder, &["--accept"]).0, Some(0));
    assert_eq!(files(folder.path(), "new"), [] as [PathBuf; 0]);
    assert!(test(&folder, &[]).1.contains("1 passed, 0 failed"));
    let snapshot = insta::Snapshot::from_file(&golden).unwrap().as_text().unwrap().to_string();
    assert_eq!(snapshot, Setup::new().play("wait 1").unwrap().frame().to_string().trim_end());
    succeed(&["script", path(&folder.path().join("menu.play"))], "");
}

#[test]
fn one_changed_pixel_is_named_and_pictured_in_every_kind_of_frame() {
    for (header, lines_a_row, dots) in [
        ("graphics half", 2, 64),
        ("color 256", 2, 64),
        ("color 16", 2, 64),
        ("graphics octant", 4, 128),
    ] {
        let (folder, golden) = suite(&format!("{header}\nwait 1\nsnapshot a"));
        test(&folder, &["--accept"]);
        let text = read(&golden);
        let (top, colors) = text.split_once("colours\n").unwrap();
        // The left edge of the line of keys is blank, so its lower half shows its whole colour.
        let mut lines: Vec<_> = colors.lines().map(str::to_owned).collect();
        let gold = lines[23 * lines_a_row]
            .chars()
            .rfind(|&c| !lines[23 * lines_a_row][4..5].contains(c))
            .unwrap();
        lines[23 * lines_a_row + lines_a_row / 2].replace_range(4..5, &gold.to_string());
        fs::write(&golden, format!("{top}colours\n{}\n", lines.join("\n"))).unwrap();

        let (status, printed) = test(&folder, &[]);
        assert!(
            status == Some(1) && printed.contains("1 cell changed, at column 0, row 23"),
            "{printed}"
        );
        assert!(marked_dots(&golden.with_extension("diff.png")) >= dots, "{header}");
    }
}

#[test]
fn a_script_runs_across_sizes_and_modes() {
    let (folder, golden) = suite("across 80x24 100x30 half octant\nwait 1\nsnapshot a");
    assert!(test(&folder, &["--accept"]).1.contains("4 passed"));
    assert!(read(golden.with_file_name("menu__a@100x30-octant.snap")).contains("text 100x30"));
    assert!(test(&folder, &["--sizes", "100x30"]).1.contains("2 passed"));
}

#[test]
fn a_masked_area_may_change() {
    let (folder, _) = suite("mask 0 0 80 23\nwait 1\nsnapshot a");
    test(&folder, &["--accept"]);
    for (mask, status) in [("mask 0 0 80 23", 0), ("mask 0 0 80 23\nmask off", 1)] {
        fs::write(
            folder.path().join("menu.play"),
            format!("{mask}\npress down\nwait 9\nsnapshot a"),
        )
        .unwrap();
        assert_eq!(test(&folder, &[]).0, Some(status));
    }
    let setup = || Setup::new().graphics(Graphics::Half).color(ColorMode::Mono);
    let masked = |steps| setup().play(steps).unwrap().frame().masked(0, 0, 80, 23);
    assert_eq!(masked("wait 1"), masked("press down\nwait 9"));
}

#[test]
fn the_report_stands_alone_and_keeps_screen_text_as_text() {
    let (folder, _) =
        suite("notice \"<script>alert(1)</script>\"\nwait 1\nsnapshot a\nexpect <b>no</b>");
    let report = folder.path().join("report.html");
    assert_eq!(test(&folder, &["--report", path(&report)]).0, Some(1));
    let page = read(report);
    assert!(
        page.contains("&lt;script&gt;alert(1)") && page.contains("src='data:image/png;base64,")
    );
    assert!(!page.contains("<script") && !page.contains("<b>"));
}

#[test]
fn nothing_to_run_is_no_pass_and_a_snapshot_stays_in_its_folder() {
    let empty = tempfile::tempdir().unwrap();
    assert_fails(&["test", path(empty.path())], "", 1, "no .play script");
    assert_fails(&["test", "no-such-folder"], "", 1, "no such file");
    for script in ["", "snapshot ../a", "wait 1\nsnapshot a\nsnapshot a"] {
        assert_eq!(test(&suite(script).0, &["--accept"]).0, Some(1), "{script}");
    }
}

#[test]
fn the_library_pictures_a_failed_snapshot_too() {
    let (folder, _) = suite("");
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder.path());
    let frame = |steps| Setup::new().play(steps).unwrap().frame();
    let golden = folder.path().join("arcade__test_command__menu.snap");
    fs::write(&golden, format!("---\nsource: a\n---\n{}", frame("wait 1"))).unwrap();
    // Whether it then panics depends on INSTA_UPDATE.
    let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        settings.bind(|| glyphcade::assert_frame!("menu", frame("press down\nwait 1")));
    }));
    assert!(marked_dots(&golden.with_extension("diff.png")) > 1000);
}
