//! The installation as a whole: opening it, and upgrading, copying, moving or resealing it.

pub mod backup;
mod copy;
pub mod key_file;
pub mod mail_store;
pub mod migrate;
pub mod restore;
pub mod rotate;
pub mod upgrade;

use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use self::key_file::KeyFile;
use crate::auth::{Authority, SigningKey};
use crate::model::{Id, Installation, InstallationId, StartBlocker, Workspace};
use crate::store::{self, Db, Location, Store, StoreError, Tx, installation, nodes, schema, server_settings};
use crate::timeouts::TIMEOUTS;
use crate::vault::{MasterKey, SealPurpose, Vault};

const DATABASE_FILE: &str = "despacho.db";
const MAIL_FOLDER: &str = "mail";

/// An installation that is ready for use: its database, its vault and its unsealed keys.
pub struct OpenInstallation {
    pub store: Store,
    pub vault: Vault,
    pub signing_key: SigningKey,
    pub authority: Arc<Authority>,
}

/// The operator's settings for the database and the master key.
/// Whatever is not given is kept in the data directory.
pub struct StorageConfig {
    pub data_dir: PathBuf,
    pub postgres: Option<Location>,
    pub master_key: Option<MasterKey>,
}

impl StorageConfig {
    pub fn location(&self) -> Location {
        self.postgres.clone().unwrap_or_else(|| Location::Sqlite(self.data_dir.join(DATABASE_FILE)))
    }

    pub async fn is_installed(&self) -> Result<bool> {
        let (existing, start_blocker) = peek(&self.location()).await?;
        Ok(existing.is_some() || start_blocker.is_some())
    }

    /// Names the storage for a message, without revealing a database URL.
    pub fn description(&self) -> String {
        if self.postgres.is_some() { "that database".to_owned() } else { self.data_dir.display().to_string() }
    }

    /// Fails if the installation cannot be opened for a reason other than its master key.
    pub async fn require_usable(&self) -> Result<()> {
        self.require_installed().await?;
        let read = |db: Db| async move { schema::check(&db).await.and(installation::start_blocker(&db).await) };
        Store::peek(&self.location(), read)
            .await?
            .flatten()
            .map_or(Ok(()), |start_blocker| bail!(start_blocker.explanation()))
    }

    /// Fails if there is no installation yet, for commands that would make no sense on a new one.
    pub async fn require_installed(&self) -> Result<()> {
        let place = self.description();
        ensure!(self.is_installed().await?, "there is no installation in {place}; `despacho serve` makes one");
        Ok(())
    }

    /// The vault for an existing installation, after checking its key. For a new one, a key file is created if needed.
    fn vault(&self, existing: Option<&Installation>) -> Result<Vault> {
        let opens = |vault: &Vault| {
            existing.is_none_or(|each| vault.open::<String>(SealPurpose::SigningKey, &each.signing_key).is_ok())
        };
        let file = KeyFile::of(&self.data_dir);
        let vault = match &self.master_key {
            Some(key) => Vault::new(key),
            None if self.postgres.is_some() => {
                bail!("PostgreSQL needs --master-key, the same on every node; `openssl rand -base64 32` makes one")
            }
            None if file.path.exists() => Vault::new(&file.read()?),
            None if existing.is_some() => bail!(
                "the master key is missing: restore {} or give --master-key. The stored secrets open under no other \
                key. Nothing was changed",
                file.path.display()
            ),
            None => {
                make_private_folder(&self.data_dir)?;
                file.create(&MasterKey::generate())?;
                Vault::new(&file.read()?)
            }
        };
        if opens(&vault) {
            return Ok(vault);
        }
        // A key rotation may have been interrupted between its commit and the rename of its key file.
        match file.successor().read().map(|key| Vault::new(&key)) {
            Ok(vault) if self.master_key.is_none() && opens(&vault) => file.replace_with_successor().map(|()| vault),
            _ => {
                bail!("the master key is wrong: it is not the one that this data was sealed under. Nothing was changed")
            }
        }
    }
}

/// Opens the installation, and creates it on the first start. With a wrong or missing master key, nothing is changed.
pub async fn open(storage_config: &StorageConfig) -> Result<OpenInstallation> {
    if storage_config.postgres.is_some() {
        // A missing master key is reported before any connection to the database is made.
        storage_config.vault(None)?;
    }
    let location = storage_config.location();
    let (existing, start_blocker) = peek(&location).await?;
    if let Some(start_blocker) = start_blocker {
        bail!(start_blocker.explanation());
    }
    let vault = storage_config.vault(existing.as_ref())?;
    let candidate = existing.map_or_else(|| new_installation(&vault), Ok)?;
    make_private_folder(&storage_config.data_dir)?;
    upgrade::run_if_needed(&location).await?;
    let store = Store::open(&location).await?;
    let (installation, generation) = store.write(move |tx| prepare(tx, candidate)).await?;
    storage_config.vault(Some(&installation))?;
    let signing_key =
        SigningKey::new(installation.id, &vault.open::<String>(SealPurpose::SigningKey, &installation.signing_key)?)?;
    let authority: Authority = vault.open(SealPurpose::Authority, &installation.authority)?;
    Ok(OpenInstallation { store: store.with_generation(generation), signing_key, authority: authority.into(), vault })
}

async fn peek(location: &Location) -> Result<(Option<Installation>, Option<StartBlocker>)> {
    let read = |db: Db| async move {
        // The format is checked first, since a newer release may have changed the very tables that are read here.
        schema::check(&db).await?;
        Ok((installation::get(&db).await?, installation::start_blocker(&db).await?))
    };
    Ok(Store::peek(location, read).await?.unwrap_or_default())
}

fn new_installation(vault: &Vault) -> Result<Installation> {
    let id = InstallationId::new();
    Ok(Installation {
        id,
        signing_key: vault.seal(SealPurpose::SigningKey, &SigningKey::generate_pem()?),
        authority: vault.seal(SealPurpose::Authority, &Authority::generate(id)?),
    })
}

/// Migrates the database and stores `candidate` unless an installation exists. If several nodes start for the first
/// time at once, one of them installs and the others use its installation.
async fn prepare(tx: Tx, candidate: Installation) -> Result<(Installation, i64)> {
    if let Err(error) = require_fit_encoding(&tx).await {
        // An installation that is there already still opens, or its data would be out of reach.
        ensure!(schema::format(&tx).await? > 0, error);
        tracing::warn!("{error}");
    }
    schema::migrate(&tx).await?;
    // The generation is read first, so that a move or a rotation that commits meanwhile ends this process's writes.
    let generation = schema::generation(&tx).await?;
    if let Some(start_blocker) = installation::start_blocker(&tx).await? {
        bail!(start_blocker.explanation());
    }
    if let Some(installation) = installation::get(&tx).await? {
        return Ok((installation, generation));
    }
    store::insert(&tx, &candidate).await?;
    store::insert(&tx, &Workspace::new("default".to_owned(), "default".to_owned())).await?;
    Ok((candidate, generation))
}

pub async fn require_fit_encoding(db: &Db) -> Result<()> {
    let Some(encoding) = server_settings::unfit_encoding(db).await? else { return Ok(()) };
    bail!(
        "the database's encoding is {encoding}, which cannot hold all mail. It must be UTF8, as after: CREATE DATABASE \
        despacho ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0"
    )
}

/// Runs a transaction while no server is running.
async fn with_servers_stopped<T, Fut>(store: &Store, work: impl FnOnce(Tx) -> Fut + Clone + Send + 'static) -> Result<T>
where
    Fut: Future<Output = Result<T, StoreError>> + Send + 'static,
    T: Send + 'static,
{
    let attempt = move |tx: Tx| async move {
        nodes::lock(&tx).await?;
        if !nodes::running(&tx, tx.now()).await?.is_empty() {
            return Ok(None);
        }
        schema::begin_generation(&tx).await?;
        work(tx).await.map(Some)
    };
    retry_while_servers_run(store, attempt, "stop every node first").await
}

/// Repeats a transaction that gives `None` while a server is running. It waits up to one lease, because a server that
/// was killed takes that long to be seen as gone.
async fn retry_while_servers_run<T, Fut>(
    store: &Store,
    attempt: impl FnOnce(Tx) -> Fut + Clone + Send + 'static,
    remedy: &str,
) -> Result<T>
where
    Fut: Future<Output = Result<Option<T>, StoreError>> + Send + 'static,
    T: Send + 'static,
{
    let started = Instant::now();
    loop {
        if let Some(done) = store.write(attempt.clone()).await? {
            return Ok(done);
        }
        ensure!(
            started.elapsed() <= TIMEOUTS.lease,
            "a server is running on this installation: {remedy}. Nothing was changed"
        );
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

pub fn make_private_folder(path: &Path) -> Result<()> {
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
        .with_context(|| format!("cannot create {}", path.display()))
}
