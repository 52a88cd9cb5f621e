//! Reads, creates and replaces the master key's file in the data directory.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::vault::MasterKey;

/// The location of a file that holds a master key in base64.
pub struct KeyFile {
    folder: PathBuf,
    pub path: PathBuf,
}

impl KeyFile {
    pub fn of(data_dir: &Path) -> Self {
        Self { folder: data_dir.into(), path: data_dir.join("master.key") }
    }

    /// The file that holds the new key while a rotation is under way.
    pub fn successor(&self) -> Self {
        Self { folder: self.folder.clone(), path: self.path.with_extension("key.new") }
    }

    pub fn read(&self) -> Result<MasterKey> {
        let read = || anyhow::Ok(encoding_rs::UTF_8.decode(&fs::read(&self.path)?).0.parse()?);
        read().with_context(|| format!("cannot read the master key in {}", self.path.display()))
    }

    /// Writes the file atomically, with mode 0600. An existing file is left unchanged.
    pub fn create(&self, key: &MasterKey) -> Result<()> {
        let write = || {
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            writeln!(file, "{}", key.to_base64())?;
            file.as_file().sync_all()?;
            match file.persist_noclobber(&self.path) {
                Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
                _ => File::open(&self.folder)?.sync_all(),
            }
        };
        write().with_context(|| format!("cannot write the master key to {}", self.path.display()))
    }

    /// Renames the [successor](Self::successor) over this file, which completes a rotation.
    pub fn replace_with_successor(&self) -> Result<()> {
        let rename = fs::rename(self.successor().path, &self.path).and_then(|()| File::open(&self.folder)?.sync_all());
        rename.with_context(|| format!("cannot replace {}", self.path.display()))
    }
}
