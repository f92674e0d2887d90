//! Golden frames through insta, with a picture of what differs.

use std::path::{Path, PathBuf};

pub use insta;
use insta::{Comparator, DefaultComparator, Snapshot};

use crate::hosts::script::golden::Difference;

/// As `insta::assert_snapshot!` of a [`Frame`](crate::testing::Frame), with the same files. A
/// failure also says how many cells changed and where, and writes a picture of the old frame, the
/// new one and their difference beside the snapshot.
///
/// ```no_run
/// let mut arcade = glyphcade::testing::Setup::new().start()?;
/// glyphcade::assert_frame!(arcade.frame());
/// glyphcade::assert_frame!("logo", arcade.frame().part(0, 0, 80, 6));
/// # Ok::<(), glyphcade::testing::Error>(())
/// ```
#[macro_export]
macro_rules! assert_frame {
    ($($argument:tt)*) => {{
        let _explaining = $crate::testing::explaining(env!("CARGO_MANIFEST_DIR"), file!());
        $crate::testing::insta::assert_snapshot!($($argument)*);
    }};
}

/// While the result lives, insta explains its failures in the test file `source`.
#[must_use]
pub fn explaining(package: &str, source: &str) -> impl Sized + use<> {
    let mut settings = insta::Settings::clone_current();
    // In a workspace, `source` starts from a folder above the package's.
    let source =
        Path::new(package).ancestors().map(|root| root.join(source)).find(|it| it.exists());
    let folder = source.unwrap_or_default().with_file_name("").join(settings.snapshot_path());
    settings.set_comparator(Box::new(Explainer { folder }));
    settings.bind_to_scope()
}

#[derive(Clone)]
struct Explainer {
    folder: PathBuf,
}

impl Comparator for Explainer {
    fn matches(&self, old: &Snapshot, new: &Snapshot) -> bool {
        let name = format!("{}__{}", new.module_name(), new.snapshot_name().unwrap_or_default());
        let picture = self.folder.join(name + Difference::PICTURE_SUFFIX);
        if DefaultComparator.matches(old, new) {
            // There is one only if the last run failed.
            let _ = std::fs::remove_file(picture);
            return true;
        }
        let text =
            |snapshot: &Snapshot| snapshot.as_text().map(ToString::to_string).unwrap_or_default();
        if let Some(difference) = Difference::between(&text(old), &text(new)) {
            match difference.png().and_then(|png| std::fs::write(&picture, png)) {
                Ok(()) => eprintln!("{difference}; see {}", picture.display()),
                Err(error) => eprintln!("{difference}; can't write {}: {error}", picture.display()),
            }
        }
        false
    }

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(self.clone())
    }
}
