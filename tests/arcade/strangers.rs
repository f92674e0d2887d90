//! Someone else's script can do no harm.

use std::fs;
use std::path::Path;

use glyphcade::testing::Setup;

use crate::support::{files, glyphcade, path};

/// Whether `script` passed, run in `folder`.
fn passes(folder: &Path, script: &str, flags: &[&str]) -> bool {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, script).unwrap();
    let mut command = glyphcade();
    command.current_dir(folder).env("GLYPHCADE_DATA_DIR", folder.join("data"));
    command.args(["script", path(file.path())]).args(flags).output().unwrap().status.success()
}

#[test]
fn a_script_writes_only_pictures_and_only_where_it_is_run() {
    let outer = tempfile::tempdir().unwrap();
    let (outer, here) = (outer.path(), outer.path().join("here"));
    fs::create_dir_all(here.join("shots")).unwrap();
    for name in ["a.png", "a.png", "shots/B.PNG", "\"a # b.png\"", path(&here.join("c.png"))] {
        assert!(passes(&here, &format!("png {name} # a picture"), &[]), "{name}");
    }
    fs::copy(here.join("a.png"), outer.join("old.png")).unwrap();
    fs::write(here.join("notes.png"), "mine").unwrap();
    let mut names = vec!["../x.png", "../old.png", "shots/../../x.png", "save.ron", "notes.png"];
    let outside = outer.join("x.png");
    names.push(path(&outside));
    #[cfg(unix)]
    for (link, target) in [("up", ".."), ("link.png", "../old.png"), ("loose.png", "../x.png")] {
        std::os::unix::fs::symlink(target, here.join(link)).unwrap();
        names.push(if link == "up" { "up/x.png" } else { link });
    }
    for name in names {
        assert!(!passes(&here, &format!("press o \n wait 1 \n png {name}"), &[]), "{name}");
    }
    assert!(Setup::new().play(&format!("png {}", path(&outside))).is_err());
    assert!(!outside.exists() && !here.join("save.ron").exists());
    assert_eq!(fs::read(here.join("notes.png")).unwrap(), b"mine");
    assert_eq!(fs::read(outer.join("old.png")).unwrap(), fs::read(here.join("a.png")).unwrap());

    assert!(passes(&here, "png x.png", &["--png-dir", path(outer)]) && outside.exists());
}

#[test]
fn a_script_touches_a_data_folder_only_when_the_flag_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, quieter) = (folder.path(), "press o \n press left \n wait 1");
    assert!(passes(folder, quieter, &[]));
    assert!(!folder.join("data").exists());

    assert!(passes(folder, quieter, &["--data-dir", "data"]));
    assert_eq!(files(folder.join("data"), "ron").len(), 1);
}
