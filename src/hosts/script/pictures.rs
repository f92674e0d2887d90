//! Where a script may put a picture. Scripts come from strangers, as bug reports, so one can write
//! only PNG files, only in one folder, and only over other PNG files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub fn write(folder: &Path, name: &Path, png: &[u8]) -> io::Result<()> {
    let refuse = |why: &str| Err(io::Error::other(why));
    let path = folder.join(name);
    let (Some(parent), Some(file_name)) = (path.parent(), path.file_name()) else {
        return refuse("that is not a file's name");
    };
    if !name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return refuse("a picture's name must end in .png");
    }
    // Only the real path tells, since `..` and links lead anywhere.
    let path = parent.canonicalize()?.join(file_name);
    if !path.starts_with(folder.canonicalize()?) {
        return refuse(
            "a script writes only under the current folder, or the one given by --png-dir",
        );
    }
    match path.symlink_metadata() {
        Ok(old) if !old.is_file() || !is_png(&path)? => refuse("what is there is not a PNG file"),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => fs::write(path, png),
    }
}

fn is_png(path: &Path) -> io::Result<bool> {
    let mut opening = Vec::new();
    File::open(path)?.take(SIGNATURE.len() as u64).read_to_end(&mut opening)?;
    Ok(opening == SIGNATURE)
}
