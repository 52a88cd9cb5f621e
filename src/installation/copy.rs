//! The copying steps that a backup, a restore and a move (`migrate-store`) share.

use std::fmt;

use anyhow::{Result, bail, ensure};
use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::mail_store::verify_mail_store;
use super::peek;
use crate::blobs::{BlobError, Blobs};
use crate::model::StartBlocker;
use crate::raw_mail::integrity;
use crate::store::files::{self, StoredFile, StoredFileCursor};
use crate::store::{Db, Location, Store, StoreError, Tx, installation, schema, transfer};
use crate::vault::sha256_hex;

pub const FILES_AT_ONCE: usize = 8;

/// The counts of what a backup, a restore or a move has copied.
#[derive(Default)]
pub struct CopyTotals {
    pub rows: u64,
    pub files: u64,
    pub bytes: u64,
    /// Files that a row names but that were missing or damaged in the source.
    pub missing: u64,
}

impl fmt::Display for CopyTotals {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { rows, files, bytes, missing } = self;
        write!(
            formatter,
            "{rows} rows and {files} files ({}), verified by counts and hashes",
            bytesize::ByteSize(*bytes)
        )?;
        if *missing > 0 { write!(formatter, "; {missing} missing files were left out") } else { Ok(()) }
    }
}

/// Opens an empty database to copy into, dropping whatever an unfinished copy left there. No server starts on it until
/// [`set_start_blocker`] clears its blocker.
pub async fn open_destination(location: &Location) -> Result<Store> {
    let (existing, start_blocker) = peek(location).await?;
    ensure!(
        existing.is_none() || start_blocker == Some(StartBlocker::Incomplete),
        "the destination holds an installation already; give an empty one. Nothing was changed"
    );
    let store = Store::open(location).await?;
    store.read(|db| async move { super::require_fit_encoding(&db).await }).await?;
    let clear = |tx: Tx| async move {
        schema::migrate(&tx).await?;
        installation::set_start_blocker(&tx, Some(StartBlocker::Incomplete)).await?;
        transfer::delete_everything(&tx).await
    };
    store.write(clear).await?;
    Ok(store)
}

pub async fn set_start_blocker(store: &Store, start_blocker: Option<StartBlocker>) -> Result<(), StoreError> {
    store.write(move |tx| async move { installation::set_start_blocker(&tx, start_blocker).await }).await
}

/// Makes this the installation's mail store. It gets a new id, so that a node which is still configured with the old
/// store does not start.
pub async fn assign_mail_store(store: &Store, blobs: &Blobs) -> Result<()> {
    let id = blobs.mark().await?;
    Ok(store.write(move |tx| async move { installation::set_mail_store(&tx, id).await }).await?)
}

/// The settings for copying an installation's raw mail from one mail store to another.
pub struct MailCopy<'a> {
    pub source: &'a Blobs,
    pub destination: &'a Blobs,
    /// The source's live database, which says whether a missing file has been purged since the snapshot.
    pub live: &'a Location,
    pub skips_missing: bool,
}

impl MailCopy<'_> {
    /// Copies each file that the rows name, and calls `on_copied` with its key and its hash.
    pub async fn run(
        &self,
        rows: &Db,
        copied: &mut CopyTotals,
        mut on_copied: impl FnMut(&str, &str) -> std::io::Result<()>,
    ) -> Result<()> {
        verify_mail_store(self.source.clone(), installation::mail_store(rows).await?).await?;
        let mut files = StoredFileCursor::default();
        while let Some(batch) = files.next(rows).await? {
            let mut copies = stream::iter(batch).map(|file| self.copy(file)).buffered(FILES_AT_ONCE);
            while let Some((file, hash)) = copies.try_next().await? {
                match hash {
                    Some(hash) => {
                        copied.files += 1;
                        copied.bytes += file.size;
                        on_copied(&file.key, &hash)?;
                    }
                    None => copied.missing += u64::from(self.is_lost(file).await?),
                }
            }
        }
        Ok(())
    }

    async fn copy(&self, file: StoredFile) -> Result<(StoredFile, Option<String>)> {
        let hash = match self.source.whole(&file.key).await {
            Ok(bytes) if is_intact(&file, &bytes) => Some(put_verified(self.destination, &file.key, bytes).await?),
            Ok(_) | Err(BlobError::Gone) => None,
            Err(error) => return Err(error.into()),
        };
        Ok((file, hash))
    }

    async fn is_lost(&self, file: StoredFile) -> Result<bool> {
        let key = file.key.clone();
        let is_needed = Store::peek(self.live, move |db| async move { files::is_still_needed(&db, &file).await })
            .await?
            == Some(true);
        if is_needed && !self.skips_missing {
            bail!("{key} is missing from the mail store, or damaged; --skip-missing leaves it out");
        }
        Ok(is_needed)
    }
}

fn is_intact(file: &StoredFile, bytes: &[u8]) -> bool {
    let matches_hashes = |email| integrity::check_file(email, &file.key, bytes).is_ok();
    bytes.len() as u64 >= file.size && file.email.as_ref().is_none_or(matches_hashes)
}

/// Stores the bytes, reads them back to check the copy, and returns their hash.
pub async fn put_verified(blobs: &Blobs, key: &str, bytes: Bytes) -> Result<String> {
    let hash = sha256_hex(&bytes);
    blobs.put(key, bytes).await?;
    ensure!(sha256_hex(&blobs.whole(key).await?) == hash, "the copy of {key} differs from it");
    Ok(hash)
}
