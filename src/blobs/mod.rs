//! Reads and writes raw messages in the mail store, which is a folder or an S3 bucket.

mod folder;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use object_store::local::LocalFileSystem;
use object_store::prefix::PrefixStore;
use object_store::{ObjectStore, ObjectStoreExt};

use crate::model::{Id, MailStoreId};

const STREAM_CHUNK_BYTES: usize = 512 << 10;

/// A handle on the mail store, the folder or S3 bucket that holds raw messages by key.
#[derive(Clone)]
pub struct Blobs {
    store: Arc<dyn ObjectStore>,
    /// The key of a file that only this store has. Without that file, a missing bucket or mount would look like mail
    /// that is gone.
    marker: Option<Arc<str>>,
    /// `None` for a bucket. Writes to a folder check the marker, because a folder accepts them even if its volume is
    /// not mounted. A missing bucket refuses them.
    folder: Option<Arc<Path>>,
    /// How long a read waits for a store that is down.
    retry_for: Duration,
}

/// The reason why a file in the mail store cannot be read or written.
#[derive(Debug, thiserror::Error)]
pub enum BlobError {
    #[error("the stored message is gone")]
    Gone,
    #[error("the stored message is damaged: it is not as it was received. Restore its file from a backup")]
    Damaged,
    #[error("the mail store is unavailable: {0}")]
    Unavailable(String),
}

impl From<object_store::Error> for BlobError {
    /// Keeps only the root cause, because the rest holds paths and addresses that a sender must not see. Of S3's answer
    /// only the error code is kept, because its text can repeat the signed request.
    fn from(error: object_store::Error) -> Self {
        match error {
            object_store::Error::NotFound { .. } => Self::Gone,
            error => {
                let cause = anyhow::Error::new(error).root_cause().to_string();
                let code = cause.split_once("<Code>").and_then(|(_, rest)| rest.split('<').next()).unwrap_or_default();
                Self::Unavailable(format!("{}{code}", cause.split(['<', '{', '\n']).next().unwrap_or_default()))
            }
        }
    }
}

impl Blobs {
    pub fn in_folder(folder: &Path) -> anyhow::Result<Self> {
        let files =
            LocalFileSystem::new_with_prefix(folder).with_context(|| format!("cannot use {}", folder.display()))?;
        Ok(Self {
            store: Arc::new(files.with_fsync(true)),
            marker: None,
            folder: Some(folder.into()),
            retry_for: Duration::ZERO,
        })
    }

    pub fn in_bucket(bucket: impl ObjectStore, prefix: &str) -> anyhow::Result<Self> {
        let prefix = object_store::path::Path::from_url_path(prefix)?;
        Ok(Self {
            store: Arc::new(PrefixStore::new(bucket, prefix)),
            marker: None,
            folder: None,
            retry_for: Duration::ZERO,
        })
    }

    /// A handle whose reads of a range keep retrying for that long while the store is unavailable.
    pub fn retrying_for(&self, retry_for: Duration) -> Self {
        Self { retry_for, ..self.clone() }
    }

    /// A handle that expects the marker file for that id.
    pub fn with_marker(self, id: MailStoreId) -> Self {
        Self { marker: Some(marker_key(id).into()), ..self }
    }

    /// Writes a marker file under a new id, and returns the id.
    pub async fn mark(&self) -> Result<MailStoreId, BlobError> {
        let id = MailStoreId::new();
        self.put(&marker_key(id), "Despacho knows its mail store by the name of this file.\n".into()).await.map(|()| id)
    }

    /// False if a marker file is expected and the store does not have it.
    pub async fn is_marked(&self) -> Result<bool, BlobError> {
        let Some(marker) = &self.marker else { return Ok(true) };
        match self.size(marker).await {
            Err(BlobError::Gone) => Ok(false),
            found => found.map(|_| true),
        }
    }

    /// Fails if the store is unreachable or lacks its marker file. Without an expected marker, nothing is checked.
    pub async fn check(&self) -> Result<(), BlobError> {
        let missing = || BlobError::Unavailable("its marker is missing, so it may not be mounted".to_owned());
        self.is_marked().await?.then_some(()).ok_or_else(missing)
    }

    /// Reads a whole file.
    pub async fn whole(&self, key: &str) -> Result<Bytes, BlobError> {
        Ok(self.store.get(&key.into()).await?.bytes().await?)
    }

    async fn size(&self, key: &str) -> Result<u64, BlobError> {
        Ok(self.store.head(&key.into()).await?.size)
    }

    /// Writes a file, and returns once it is durable in the store that has the marker.
    pub async fn put(&self, key: &str, bytes: Bytes) -> Result<(), BlobError> {
        if let Some((path, marker)) = self.path_of(key).zip(self.marker.as_deref().and_then(|key| self.path_of(key)))
            && folder::create(path, marker, bytes.clone()).await.is_ok()
        {
            return Ok(());
        }
        self.check_mount().await?;
        match self.store.put(&key.into(), bytes.into()).await.map_err(BlobError::from) {
            Ok(_) => self.check_mount().await,
            Err(BlobError::Gone) => Err(BlobError::Unavailable("there is no such bucket".to_owned())),
            Err(error) => Err(error),
        }
    }

    /// `None` in a bucket, and for a key that is not plainly a path within the folder.
    fn path_of(&self, key: &str) -> Option<PathBuf> {
        let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-./".contains(&byte));
        Some(self.folder.as_ref()?.join(key)).filter(|_| is_plain && !key.starts_with('/') && !key.contains(".."))
    }

    async fn check_mount(&self) -> Result<(), BlobError> {
        if self.folder.is_some() { self.check().await } else { Ok(()) }
    }

    /// Reads exactly that range. A file that ends before the range does is reported as damaged.
    pub async fn get(&self, key: &str, range: Range<u64>) -> Result<Bytes, BlobError> {
        if range.is_empty() {
            return Ok(Bytes::new());
        }
        let started = Instant::now();
        loop {
            let outcome = self.try_get(key, range.clone()).await;
            if !matches!(outcome, Err(BlobError::Unavailable(_))) || started.elapsed() >= self.retry_for {
                return outcome;
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn try_get(&self, key: &str, range: Range<u64>) -> Result<Bytes, BlobError> {
        if let Some(path) = self.path_of(key)
            && let Ok(bytes) = folder::read(path, range.clone()).await
        {
            return Ok(bytes);
        }
        match self.store.get_range(&key.into(), range.clone()).await.map_err(BlobError::from) {
            Ok(bytes) if (bytes.len() as u64) < range.end - range.start => Err(BlobError::Damaged),
            Ok(bytes) => Ok(bytes),
            Err(BlobError::Gone) => self.check().await.and(Err(BlobError::Gone)),
            // The size is checked because stores report a range that begins past the file's end like any other fault.
            Err(_) if self.size(key).await.is_ok_and(|size| size < range.end) => Err(BlobError::Damaged),
            Err(error) => Err(error),
        }
    }

    /// Streams the range in chunks, each of which is read only when it is asked for.
    pub fn stream(&self, key: &str, range: Range<u64>) -> BoxStream<'static, Result<Bytes, BlobError>> {
        let blobs = self.clone();
        let key = Arc::<str>::from(key);
        let end = range.end;
        let read = move |start: u64| {
            let blobs = blobs.clone();
            let key = key.clone();
            async move { blobs.get(&key, start..end.min(start + STREAM_CHUNK_BYTES as u64)).await }
        };
        stream::iter(range.step_by(STREAM_CHUNK_BYTES)).then(read).boxed()
    }

    pub async fn delete(&self, key: &str) -> Result<(), BlobError> {
        match self.store.delete(&key.into()).await.map_err(BlobError::from) {
            Err(BlobError::Gone) => self.check_mount().await,
            other => other,
        }
    }
}

pub fn marker_key(id: MailStoreId) -> String {
    format!("despacho-store-{id}")
}
