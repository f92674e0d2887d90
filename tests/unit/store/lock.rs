//! Network file systems, which may refuse to lock or to sync.

use super::*;

#[test]
fn a_folder_that_refuses_locks_is_written_all_the_same() {
    let dir = tempfile::tempdir().unwrap();
    let refuse = |_: &File| Err(TryLockError::Error(io::Error::from_raw_os_error(libc::ENOLCK)));
    let path = dir.path().join("scores.ron");
    Lock::take_by(dir.path(), refuse).unwrap().replace("scores", &path, b"7").unwrap();
    assert_eq!(fs::read(path).unwrap(), b"7");
}

#[test]
fn a_file_that_cant_be_synced_counts_as_written() {
    let unsyncable = File::open("/dev/null").unwrap();
    assert!(unsyncable.sync_all().is_err() && sync(&unsyncable).is_ok());
}
