//! Limits the memory that loaded messages take, so that it depends on the work in flight and not on the backlog.

use std::io::{self, Write};
use std::ops::Deref;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::TryStreamExt;
use memmap2::MmapMut;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::blobs::{BlobError, Blobs};
use crate::model::Email;

const SMALL_MESSAGE_BYTES: u32 = 1 << 20;
const BYTES_FOR_SMALL: u32 = 16 << 20;
const BYTES_FOR_LARGE: u32 = 24 << 20;
const BYTES_FOR_FRESH: usize = 8 << 20;

/// A limit on the total bytes of the messages that are in memory at once.
/// Small messages have a share of their own, so that they never queue behind a large one.
pub struct MemoryBudget {
    for_small: Arc<Semaphore>,
    for_large: Arc<Semaphore>,
}

/// A limit on the small messages that stay in memory between their arrival and their analysis. It is separate, since
/// they may wait for a model, and nothing ever waits for room in it.
pub struct FreshMessages(Arc<Semaphore>);

/// A part of a [`MemoryBudget`], which is given back when this is dropped.
pub struct Reservation {
    _permit: OwnedSemaphorePermit,
}

/// A raw message in memory, which counts against a [`MemoryBudget`] until it is dropped.
pub struct LoadedMessage {
    bytes: Bytes,
    _reservation: Reservation,
}

impl Default for MemoryBudget {
    fn default() -> Self {
        let pool = |bytes: u32| Arc::new(Semaphore::new(bytes as usize));
        Self { for_small: pool(BYTES_FOR_SMALL), for_large: pool(BYTES_FOR_LARGE) }
    }
}

impl MemoryBudget {
    /// Waits until `bytes` fit into the budget. A message larger than the whole share for large ones takes all of it.
    pub async fn reserve(&self, bytes: u64) -> Reservation {
        let bytes = u32::try_from(bytes).unwrap_or(u32::MAX).min(BYTES_FOR_LARGE);
        let pool = if bytes <= SMALL_MESSAGE_BYTES { &self.for_small } else { &self.for_large };
        Reservation { _permit: pool.clone().acquire_many_owned(bytes).await.expect("the semaphore is never closed") }
    }

    /// Loads a stored message whole, once there is room for it.
    pub async fn load(&self, blobs: &Blobs, email: &Email) -> Result<LoadedMessage, BlobError> {
        if email.purged_at.is_some() {
            return Err(BlobError::Gone);
        }
        let reservation = self.reserve(email.raw_size).await;
        if email.raw_size <= SMALL_MESSAGE_BYTES.into() {
            return Ok(reservation.holding(blobs.get(&email.raw_key, 0..email.raw_size).await?));
        }
        let unavailable = |error: std::io::Error| BlobError::Unavailable(error.to_string());
        let mut whole = large_buffer(email.raw_size).map_err(unavailable)?;
        let mut windows = blobs.stream(&email.raw_key, 0..email.raw_size);
        let mut unfilled = &mut whole[..];
        while let Some(window) = windows.try_next().await? {
            unfilled.write_all(&window).map_err(unavailable)?;
        }
        Ok(reservation.holding(Bytes::from_owner(whole)))
    }
}

impl Default for FreshMessages {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BYTES_FOR_FRESH)))
    }
}

impl FreshMessages {
    /// The same bytes, which count until they are dropped. `None` if there is no room for them.
    pub fn keep(&self, raw: &Bytes) -> Option<Bytes> {
        let size = u32::try_from(raw.len()).ok().filter(|&size| size <= SMALL_MESSAGE_BYTES)?;
        let reservation = Reservation { _permit: self.0.clone().try_acquire_many_owned(size).ok()? };
        Some(Bytes::from_owner(reservation.holding(raw.clone())))
    }
}

impl Reservation {
    pub fn holding(self, bytes: Bytes) -> LoadedMessage {
        LoadedMessage { bytes, _reservation: self }
    }
}

/// Maps memory for a large message directly, because the allocator would keep it long after the message is gone.
pub fn large_buffer(size: u64) -> io::Result<MmapMut> {
    MmapMut::map_anon(usize::try_from(size).map_err(io::Error::other)?)
}

impl LoadedMessage {
    /// Another form of the same message, which keeps its place in the budget.
    pub fn replaced_with(self, bytes: Bytes) -> Self {
        Self { bytes, ..self }
    }
}

impl AsRef<[u8]> for LoadedMessage {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Deref for LoadedMessage {
    type Target = Bytes;

    fn deref(&self) -> &Bytes {
        &self.bytes
    }
}
