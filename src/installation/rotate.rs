//! Seals everything under a new master key, in one transaction.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::key_file::KeyFile;
use super::{StorageConfig, open, with_servers_stopped};
use crate::store::{Tx, sealed};
use crate::vault::{MasterKey, Vault};

/// Rotates the master key and returns how many values were resealed. If the old key came from the key file, the new one
/// replaces it there.
pub async fn rotate(storage_config: &StorageConfig, new_key: Option<MasterKey>) -> Result<u64> {
    let file = storage_config.master_key.is_none().then(|| KeyFile::of(&storage_config.data_dir));
    ensure!(
        file.is_some() || new_key.is_some(),
        "with --master-key, give --new-master-key too; `openssl rand -base64 32` makes one"
    );
    storage_config.require_installed().await?;
    // The data directory is locked, because two rotations at once would overwrite each other's new key file.
    let folder = file.as_ref().map(|_| std::fs::File::open(&storage_config.data_dir)).transpose()?;
    ensure!(folder.as_ref().is_none_or(|folder| folder.try_lock().is_ok()), "another rotation is under way");
    let storage = open(storage_config).await?;
    let key = new_key.unwrap_or_else(MasterKey::generate);
    if let Some(successor) = file.as_ref().map(KeyFile::successor) {
        // The new key must be on disk before anything is sealed under it. A leftover file can be removed, because
        // `open` would have put it in place if the data were sealed under its key.
        if successor.path.exists() {
            std::fs::remove_file(&successor.path)?;
        }
        successor.create(&key)?;
    }
    let vaults = Arc::new((storage.vault, Vault::new(&key)));
    let count = with_servers_stopped(&storage.store, move |tx: Tx| async move {
        sealed::reseal_all(&tx, &vaults.0, &vaults.1).await
    })
    .await?;
    file.as_ref().map_or(Ok(()), KeyFile::replace_with_successor).map(|()| count)
}
