//! The maintenance commands: `despacho backup`, `restore`, `migrate-store` and `key`.

use std::path::PathBuf;

use anyhow::Context;
use secrecy::SecretString;
use url::Url;

use super::network::NetworkOptions;
use super::output::print;
use super::signals::stop_on_signal;
use super::storage::{self, StorageOptions};
use crate::config::Environment;
use crate::egress::Egress;
use crate::installation::migrate::StoreMigration;
use crate::installation::{backup, restore, rotate};
use crate::store::Location;

/// The arguments of `despacho backup`.
#[derive(clap::Args)]
pub struct Backup {
    /// A new or empty folder
    folder: PathBuf,
    #[command(flatten)]
    gaps: MissingMailOptions,
    #[command(flatten)]
    stores: StoreAccessOptions,
}

/// The arguments of `despacho restore`.
#[derive(clap::Args)]
pub struct Restore {
    /// The folder that `despacho backup` wrote
    folder: PathBuf,
    #[command(flatten)]
    stores: StoreAccessOptions,
}

/// The flags of `despacho migrate-store`.
#[derive(clap::Args)]
pub struct MigrateStore {
    /// The empty database to move to, as postgres://…
    #[arg(long, value_name = "URL")]
    to_database_url: SecretString,
    /// The new mail store, as s3://bucket/prefix or file:///path [default: the mail stays where it is]
    #[arg(long, value_name = "URL")]
    to_blob_url: Option<Url>,
    #[command(flatten)]
    gaps: MissingMailOptions,
    #[command(flatten)]
    stores: StoreAccessOptions,
}

/// The subcommands of `despacho key`.
#[derive(clap::Subcommand)]
pub enum KeyCommand {
    /// Replace the master key. Stop every server first
    Rotate {
        /// The new key, as base64 of 32 bytes. Required with --master-key [default: a new one, written to the key file]
        #[arg(long, value_name = "KEY")]
        new_master_key: Option<SecretString>,
        #[command(flatten)]
        storage: StorageOptions,
    },
}

/// The flag that lets a copy go on when raw mail is missing.
#[derive(clap::Args)]
struct MissingMailOptions {
    /// Continue even if messages are missing from the mail store, or damaged
    #[arg(long)]
    skip_missing: bool,
}

/// The flags that say where the database and the mail store are, and how to reach them.
#[derive(clap::Args)]
struct StoreAccessOptions {
    #[command(flatten)]
    storage: StorageOptions,
    #[command(flatten)]
    network: NetworkOptions,
}

impl StoreAccessOptions {
    fn egress(&self) -> anyhow::Result<Egress> {
        self.network.egress(Environment::Production, Vec::new())
    }
}

pub async fn backup(Backup { folder, gaps, stores }: Backup) -> anyhow::Result<()> {
    let source = stores.storage.storage_config()?;
    source.require_installed().await?;
    let mail = stores.storage.mail_store_config().connect(&stores.egress()?)?;
    let copied = backup::take(&source, &mail, &folder, gaps.skip_missing).await?;
    Ok(print(format_args!(
        "Backed up {copied}.\nThe master key is not in the backup, and a restore needs it: keep it apart."
    ))?)
}

pub async fn restore(Restore { folder, stores }: Restore) -> anyhow::Result<()> {
    let destination = stores.storage.storage_config()?;
    let mail = stores.storage.mail_store_config().connect(&stores.egress()?)?;
    let (copied, held) = restore::restore(&folder, &destination, &mail).await?;
    Ok(print(format_args!(
        "Restored {copied}.\n{} unfinished runs and {} unread e-mails send nothing until a person approves: they may have \
        been booked since the backup.",
        held.runs, held.emails
    ))?)
}

pub async fn migrate_store(options: MigrateStore) -> anyhow::Result<()> {
    let source = &options.stores.storage;
    let egress = options.stores.egress()?;
    let storage_config = source.storage_config()?;
    storage_config.require_installed().await?;
    let mail = |url| {
        anyhow::Ok((
            source.mail_store_config().connect(&egress)?,
            source.mail_store_config().connect_to(url, &egress).context("cannot use --to-blob-url")?,
        ))
    };
    let migration = StoreMigration {
        source: &storage_config,
        destination: Location::postgres(storage::postgres_url(&options.to_database_url, "--to-database-url")?),
        mail: options.to_blob_url.as_ref().map(mail).transpose()?,
        skips_missing: options.gaps.skip_missing,
        stop: stop_on_signal()?,
    };
    let copied = migration.run().await?;
    Ok(print(format_args!(
        "Moved {copied}.\nStart the servers on the new storage, with the same master key as --master-key."
    ))?)
}

pub async fn key(KeyCommand::Rotate { new_master_key, storage }: KeyCommand) -> anyhow::Result<()> {
    let storage_config = storage.storage_config()?;
    let new_key = new_master_key.map(|key| storage::master_key(&key, "--new-master-key")).transpose()?;
    let count = rotate::rotate(&storage_config, new_key).await?;
    let next = if storage_config.master_key.is_some() {
        "Start the servers with it"
    } else {
        "It is in the key file: keep a copy"
    };
    Ok(print(format_args!(
        "Sealed {count} values under the new key. {next}.\nEarlier backups still need the old key."
    ))?)
}
