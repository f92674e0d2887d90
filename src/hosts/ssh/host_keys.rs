//! The server's own keys: made once, and kept private.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};
use tempfile::NamedTempFile;

/// The second is for clients in FIPS mode, which may refuse Ed25519.
const FILES: [(&str, Algorithm); 2] = [
    ("host_key", Algorithm::Ed25519),
    ("host_key_ecdsa", Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 }),
];

pub fn paths(dir: &Path) -> impl Iterator<Item = PathBuf> {
    FILES.into_iter().map(|(file, _)| dir.join(file))
}

pub fn load_or_make(dir: &Path) -> anyhow::Result<Vec<PrivateKey>> {
    FILES.into_iter().map(|(file, algorithm)| load(dir, file, algorithm)).collect()
}

fn load(dir: &Path, file: &str, algorithm: Algorithm) -> anyhow::Result<PrivateKey> {
    let path = dir.join(file);
    let name = path.display();
    if !path.exists() {
        make(dir, &path, algorithm).with_context(|| format!("can't write the host key {name}"))?;
    }
    keep_private(&path, 0o600).with_context(|| format!("can't make {name} private"))?;
    let text = fs::read(&path).with_context(|| format!("can't read the host key {name}"))?;
    let key = PrivateKey::from_openssh(text).ok().filter(|key| !key.is_encrypted());
    key.with_context(|| {
        format!("{name} is no unencrypted OpenSSH key; restore it, or delete it to get a new one")
    })
}

/// The file appears whole or not at all, and no one else can read it at any moment.
fn make(dir: &Path, path: &Path, algorithm: Algorithm) -> anyhow::Result<()> {
    let key = PrivateKey::random(&mut rand::rng(), algorithm)?;
    let mut draft = NamedTempFile::new_in(dir)?;
    draft.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error)?,
        _ => Ok(()),
    }
}

/// Sets `mode` if anyone but the owner has any access.
#[cfg(unix)]
pub fn keep_private(path: &Path, mode: u32) -> std::io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    match fs::metadata(path)?.permissions().mode() & 0o077 {
        0 => Ok(()),
        _ => fs::set_permissions(path, fs::Permissions::from_mode(mode)),
    }
}

/// A user's data folder is private already.
#[cfg(not(unix))]
pub fn keep_private(_path: &Path, _mode: u32) -> std::io::Result<()> {
    Ok(())
}
