//! The flags of every command that opens the installation.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use secrecy::{ExposeSecret, SecretString};
use url::Url;

use crate::installation::mail_store::MailStoreConfig;
use crate::installation::{self, OpenInstallation, StorageConfig};
use crate::store::{DEFAULT_CONNECTIONS, Location};
use crate::vault::MasterKey;

/// The flags that locate the database, the mail store and the master key.
#[derive(clap::Args)]
#[command(next_help_heading = "Storage")]
pub struct StorageOptions {
    /// The folder for the database, the raw mail and the master key, unless other flags move them
    #[arg(long, default_value = "./despacho-data", value_name = "DIR")]
    pub data_dir: PathBuf,
    /// A PostgreSQL database, as postgres://…, instead of the SQLite file despacho.db in --data-dir
    #[arg(long, value_name = "URL")]
    database_url: Option<SecretString>,
    /// The most connections that this process opens to PostgreSQL, from 2 to 1,000
    #[arg(long, default_value_t = DEFAULT_CONNECTIONS, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=1000))]
    database_connections: u32,
    /// The mail store, as s3://bucket/prefix or file:///path, instead of the folder mail in --data-dir
    #[arg(long, value_name = "URL")]
    blob_url: Option<Url>,
    /// The master key, as base64 of 32 bytes, instead of the file master.key in --data-dir. Required with PostgreSQL
    #[arg(long, value_name = "KEY")]
    master_key: Option<SecretString>,
    /// Use the AWS role of the pod, container or instance if no AWS keys are set
    #[arg(long)]
    pub aws_ambient_credentials: bool,
}

impl StorageOptions {
    /// Storage for a temporary installation in that folder, with a new master key that is kept only in memory.
    pub fn in_folder(data_dir: &Path) -> Self {
        let master_key = Some(MasterKey::generate().to_base64().into());
        Self {
            data_dir: data_dir.into(),
            database_url: None,
            database_connections: DEFAULT_CONNECTIONS,
            blob_url: None,
            master_key,
            aws_ambient_credentials: false,
        }
    }

    pub fn storage_config(&self) -> anyhow::Result<StorageConfig> {
        let url = self.database_url.as_ref().map(|url| postgres_url(url, "--database-url")).transpose()?;
        Ok(StorageConfig {
            data_dir: self.data_dir.clone(),
            postgres: url.map(|url| Location::Postgres { url, max_connections: self.database_connections }),
            master_key: self.master_key.as_ref().map(|key| master_key(key, "--master-key")).transpose()?,
        })
    }

    pub fn mail_store_config(&self) -> MailStoreConfig {
        MailStoreConfig {
            data_dir: self.data_dir.clone(),
            url: self.blob_url.clone(),
            aws_ambient_credentials: self.aws_ambient_credentials,
        }
    }

    /// Opens the installation, and creates it if there is none.
    pub async fn open(&self) -> anyhow::Result<OpenInstallation> {
        installation::open(&self.storage_config()?).await
    }

    pub async fn open_existing(&self) -> anyhow::Result<OpenInstallation> {
        self.storage_config()?.require_installed().await?;
        self.open().await
    }
}

/// Checks the URL's scheme. This is not left to clap, whose errors would repeat the URL and any password in it.
pub fn postgres_url(url: &SecretString, flag: &str) -> anyhow::Result<SecretString> {
    let is_postgres = ["postgres://", "postgresql://"].iter().any(|scheme| url.expose_secret().starts_with(scheme));
    ensure!(is_postgres, "{flag} must begin with postgres://; SQLite needs no URL, and is in the data directory");
    Ok(url.clone())
}

pub fn master_key(key: &SecretString, flag: &str) -> anyhow::Result<MasterKey> {
    key.expose_secret().parse().with_context(|| format!("cannot use {flag}"))
}
