//! Restores a backup as an installation, on SQLite or PostgreSQL.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};

use super::backup::{SUMS_FILE, hash_of_file};
use super::copy::{self, CopyTotals, FILES_AT_ONCE};
use super::{DATABASE_FILE, MAIL_FOLDER, StorageConfig, make_private_folder, peek, upgrade};
use crate::blobs::Blobs;
use crate::store::restore::{PausedWork, pause_unfinished_work};
use crate::store::{Location, Store, transfer};
use crate::vault::sha256_hex;

/// One line of the backup's `SHA256SUMS`: a file's name and its hash.
struct ChecksumEntry {
    hash: String,
    name: String,
}

pub async fn restore(folder: &Path, destination: &StorageConfig, mail: &Blobs) -> Result<(CopyTotals, PausedWork)> {
    let listed = entries(folder)?.find(|entry| entry.as_ref().map_or(true, |entry| entry.name == DATABASE_FILE));
    let listed = listed.with_context(|| format!("the backup is damaged: {SUMS_FILE} is cut short"))??;

    // The database is migrated in a copy, because the backup may be of an earlier release and must stay unchanged.
    make_private_folder(&destination.data_dir)?;
    let staging = tempfile::Builder::new().prefix("unfinished-").tempdir_in(&destination.data_dir)?;
    let database = staging.path().join(DATABASE_FILE);
    let mut original = File::open(folder.join(DATABASE_FILE))
        .with_context(|| format!("the backup is damaged: cannot read {DATABASE_FILE}"))?;
    std::io::copy(&mut original, &mut File::create(&database)?)?;
    ensure!(hash_of_file(&database)? == listed.hash, "the backup is damaged: {DATABASE_FILE} does not match its hash");
    let source = Location::Sqlite(database);
    let installation = peek(&source).await?.0.context("the backup holds no installation")?;
    destination.vault(Some(&installation))?;
    upgrade::run_if_needed(&source).await?;
    let held = Store::open(&source).await?.write(|tx| async move { pause_unfinished_work(&tx).await }).await?;

    let store = copy::open_destination(&destination.location()).await?;

    let mut copied = CopyTotals {
        rows: transfer::copy_rows(&Store::snapshot(&source).await?, &store).await?,
        ..CopyTotals::default()
    };
    copy::assign_mail_store(&store, mail).await?;
    let files = Blobs::in_folder(folder)?;
    let mut copies = stream::iter(entries(folder)?)
        .map(|entry| async { copy_file(&files, entry?, mail).await })
        .buffered(FILES_AT_ONCE);
    while let Some(size) = copies.try_next().await? {
        copied.files += u64::from(size.is_some());
        copied.bytes += size.unwrap_or(0);
    }
    copy::set_start_blocker(&store, None).await?;
    Ok((copied, held))
}

/// Copies one listed file to the mail store and returns its size. `None` if the file is not mail.
async fn copy_file(backup: &Blobs, ChecksumEntry { hash, name }: ChecksumEntry, mail: &Blobs) -> Result<Option<u64>> {
    let Some((MAIL_FOLDER, key)) = name.split_once('/') else { return Ok(None) };
    let bytes = backup.whole(&name).await.with_context(|| format!("the backup is damaged: cannot read {name}"))?;
    ensure!(sha256_hex(&bytes) == hash, "the backup is damaged: {name} does not match its hash");
    let size = bytes.len() as u64;
    copy::put_verified(mail, key, bytes).await.map(|_| Some(size))
}

fn entries(folder: &Path) -> Result<impl Iterator<Item = Result<ChecksumEntry>>> {
    let list = File::open(folder.join(SUMS_FILE));
    let list =
        list.with_context(|| format!("{} is not a finished backup: cannot read its {SUMS_FILE}", folder.display()))?;
    Ok(BufReader::new(list).lines().map(|line| {
        let entry =
            line?.split_once("  ").map(|(hash, name)| ChecksumEntry { hash: hash.to_owned(), name: name.to_owned() });
        entry.with_context(|| format!("the backup is damaged: {SUMS_FILE} has a line without a hash"))
    }))
}
