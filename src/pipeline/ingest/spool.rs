//! Holds a message while it arrives. A large one waits on disk, so that slow senders cannot use up the memory budget.

use std::io::{self, Read};

use bytes::Bytes;
use tokio::fs::File;
use tokio::io::{AsyncSeekExt, AsyncWriteExt};

use crate::cpu::run_cpu_bound;
use crate::raw_mail::memory::{LoadedMessage, large_buffer};
use crate::services::Services;

const IN_MEMORY_BYTES: usize = 256 << 10;

/// Why an arriving message could not be buffered.
#[derive(Debug, thiserror::Error)]
pub enum SpoolError {
    #[error("the message is larger than the limit of {0} bytes (--max-message-size)")]
    TooLarge(u64),
    #[error("the message cannot be written to disk: {0}")]
    Disk(#[from] io::Error),
}

/// A buffer for an arriving message, which overflows into a temporary file.
pub struct MessageSpool<'a> {
    services: &'a Services,
    buffer: Vec<u8>,
    overflow: Option<File>,
    size: u64,
    /// The size of the trace header that this service added, which the size limit does not count.
    trace_size: u64,
}

impl<'a> MessageSpool<'a> {
    pub fn new(services: &'a Services) -> Self {
        Self::after_trace(services, String::new())
    }

    /// Starts a spool whose message is preceded by this service's own trace header.
    pub fn after_trace(services: &'a Services, header: String) -> Self {
        let size = header.len() as u64;
        Self { services, buffer: header.into(), overflow: None, size, trace_size: size }
    }

    /// Makes room for a message of the announced size, so that it is not moved as it grows.
    pub fn expect(&mut self, bytes: u64) {
        self.buffer.reserve_exact(IN_MEMORY_BYTES.min(bytes as usize));
    }

    pub async fn push(&mut self, bytes: &[u8]) -> Result<(), SpoolError> {
        let settings = &self.services.settings;
        self.size += bytes.len() as u64;
        if self.size - self.trace_size > settings.max_message_size {
            return Err(SpoolError::TooLarge(settings.max_message_size));
        }
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() > IN_MEMORY_BYTES {
            let file = match &mut self.overflow {
                Some(file) => file,
                None => self.overflow.insert(tempfile::tempfile_in(&settings.data_dir)?.into()),
            };
            file.write_all(&self.buffer).await?;
            self.buffer.clear();
        }
        Ok(())
    }

    /// Returns the whole message, once the memory budget has room for it.
    pub async fn load(self) -> Result<LoadedMessage, SpoolError> {
        let reservation = self.services.foreground.budget.reserve(self.size).await;
        let Some(mut file) = self.overflow else { return Ok(reservation.holding(self.buffer.into())) };
        // The flush is needed because tokio reports a failed write only on the next call.
        file.flush().await?;
        file.rewind().await?;
        let mut whole = large_buffer(self.size)?;
        let (on_disk, in_memory) = whole.split_at_mut(self.size as usize - self.buffer.len());
        let mut file = file.into_std().await;
        run_cpu_bound(on_disk.len(), || file.read_exact(on_disk))?;
        in_memory.copy_from_slice(&self.buffer);
        Ok(reservation.holding(Bytes::from_owner(whole)))
    }
}
