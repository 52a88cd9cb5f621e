//! Takes a backup: a folder with an SQLite database, the raw mail, and a list of their hashes that is written last.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use aws_lc_rs::digest;

use super::copy::{self, CopyTotals, MailCopy};
use super::{DATABASE_FILE, MAIL_FOLDER, StorageConfig, make_private_folder};
use crate::blobs::Blobs;
use crate::model::StartBlocker;
use crate::store::{Location, Store, installation, schema, transfer};

/// The backup's list of hashes, in the form that `sha256sum --check` reads.
pub(super) const SUMS_FILE: &str = "SHA256SUMS";

/// Writes a backup into an empty folder. This works beside a running server, and needs no master key.
pub async fn take(source: &StorageConfig, mail: &Blobs, folder: &Path, skips_missing: bool) -> Result<CopyTotals> {
    ensure!(
        fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none()),
        "{} is not empty",
        folder.display()
    );
    let live = source.location();
    let snapshot = Store::snapshot(&live).await?;
    ensure!(
        schema::format(&snapshot).await? == schema::FORMAT,
        "another release of Despacho wrote this data: take the backup with that one"
    );
    match installation::start_blocker(&snapshot).await? {
        Some(start_blocker @ StartBlocker::Incomplete) => anyhow::bail!(start_blocker.explanation()),
        Some(StartBlocker::Moved) => {
            tracing::warn!("this installation has moved, so the backup lacks all that came since")
        }
        _ => {}
    }

    make_private_folder(folder)?;
    let staging = tempfile::Builder::new().prefix("unfinished-").tempdir_in(folder)?;
    let [database, files, sums] = [DATABASE_FILE, MAIL_FOLDER, SUMS_FILE].map(|name| staging.path().join(name));
    let location = Location::Sqlite(database.clone());
    let store = copy::open_destination(&location).await?;
    let mut copied = CopyTotals { rows: transfer::copy_rows(&snapshot, &store).await?, ..CopyTotals::default() };
    drop(snapshot);
    copy::set_start_blocker(&store, Some(StartBlocker::Backup)).await?;

    make_private_folder(&files)?;
    let mut list = BufWriter::new(File::create(&sums)?);
    let mail = MailCopy { source: mail, destination: &Blobs::in_folder(&files)?, live: &live, skips_missing };
    mail.run(&Store::snapshot(&location).await?, &mut copied, |key, hash| {
        writeln!(list, "{hash}  {MAIL_FOLDER}/{key}")
    })
    .await?;
    Store::checkpoint_wal(&database)?;
    fs::set_permissions(&database, fs::Permissions::from_mode(0o600))?;
    writeln!(list, "{}  {DATABASE_FILE}", hash_of_file(&database)?)?;
    list.into_inner()?.sync_all()?;

    for name in [DATABASE_FILE, MAIL_FOLDER, SUMS_FILE] {
        fs::rename(staging.path().join(name), folder.join(name))?;
    }
    File::open(folder)?.sync_all()?;
    Ok(copied)
}

pub(super) fn hash_of_file(path: &Path) -> Result<String> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut file = BufReader::with_capacity(1 << 20, file);
    let mut hash = digest::Context::new(&digest::SHA256);
    while let piece @ [_, ..] = file.fill_buf()? {
        hash.update(piece);
        let length = piece.len();
        file.consume(length);
    }
    Ok(hex::encode(hash.finish()))
}
