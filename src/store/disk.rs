//! Writes that happen whole or not at all, and locks between running copies.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::text::check_limits;

/// How long we wait for another copy to finish with a file that both write.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// Replaces or creates a file, whose lock the caller holds. That lets the temporary file have
/// one name, so that one left by a killed process is used up by the next save.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    check_limits(text).map_err(io::Error::other)?;
    // A link, as into a folder of dotfiles, stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let temporary = path.with_extension("tmp");
    let _ = fs::remove_file(&temporary);
    let written = File::create_new(&temporary).and_then(|mut file| {
        if let Ok(old) = fs::metadata(&path) {
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(&temporary, &path)
    });
    match written {
        Ok(()) => sync_folder(folder),
        Err(_) => drop(fs::remove_file(&temporary)),
    }
    written
}

/// Makes a change of names last through a power cut, on systems that can.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// A lock is a file of its own, since one on the data would go with the file that a save replaces.
#[derive(Debug)]
pub struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// None while it is held elsewhere.
    pub fn take(path: &Path) -> io::Result<Option<Lock>> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        loop {
            let mut options = File::options();
            let file = options
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)?;
            // Any other failure is a file system without locks, where saving must still work.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Ok(None);
            }
            if !was_removed(&file) {
                let path = path.to_owned();
                return Ok(Some(Lock { file, path }));
            }
        }
    }

    pub fn wait_for(path: &Path) -> io::Result<Lock> {
        let begun = Instant::now();
        while begun.elapsed() < LOCK_PATIENCE {
            if let Some(lock) = Lock::take(path)? {
                return Ok(lock);
            }
            thread::sleep(LOCK_RETRY);
        }
        Err(io::Error::other("another running Pitstone holds the file"))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if cfg!(unix) {
            let _ = fs::remove_file(&self.path);
        }
        let _ = self.file.unlock();
    }
}

/// Whether the last holder removed the file between our opening and our locking it.
#[cfg(unix)]
fn was_removed(file: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|about| about.nlink() == 0)
}

#[cfg(not(unix))]
fn was_removed(_: &File) -> bool {
    false
}
