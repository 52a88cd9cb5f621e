//! The limits on what is unpacked from one message.

use std::io::Read;

use serde::{Deserialize, Serialize};

use crate::{MAX_PARTS, Unreadable};

pub(super) const MAX_DEPTH: usize = 5;
const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// Above [`ALWAYS_UNPACKED_BYTES`], a message may unpack to this many times its own size.
const MAX_RATIO: usize = 100;
const ALWAYS_UNPACKED_BYTES: usize = 8 << 20;

/// Why a container could not be unpacked.
#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
pub enum UnpackError {
    #[error("it is locked")]
    Locked,
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The message in it cannot be parsed, or the process that was to open it failed.
    #[error("{0}")]
    Unreadable(String),
    #[error("it would pass the limit of {MAX_PARTS} attachments")]
    TooManyFiles,
    #[error("it would pass the limit on unpacked size: {} MiB, or {MAX_RATIO} times the message", MAX_UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error("it lies deeper than the limit of {MAX_DEPTH} containers")]
    TooDeep,
}

impl From<Unreadable> for UnpackError {
    fn from(why: Unreadable) -> Self {
        Self::Unreadable(why.to_string())
    }
}

/// How many more files and bytes may be unpacked from one message.
/// What a failed container used is not given back, so that many containers cannot each use the whole budget.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct UnpackBudget {
    files: usize,
    pub(super) bytes: usize,
}

impl UnpackBudget {
    pub(super) fn new(message_bytes: usize, attachments: usize) -> Self {
        let bytes = message_bytes.saturating_mul(MAX_RATIO).clamp(ALWAYS_UNPACKED_BYTES, MAX_UNPACKED_BYTES);
        Self { files: MAX_PARTS.saturating_sub(attachments), bytes }
    }

    /// Counts one file.
    pub(super) fn take(&mut self, bytes: usize) -> Result<(), UnpackError> {
        let left = self.bytes.checked_sub(bytes);
        self.bytes = left.unwrap_or(0);
        self.files = self.files.checked_sub(1).ok_or(UnpackError::TooManyFiles)?;
        left.map(drop).ok_or(UnpackError::TooLarge)
    }

    /// Reads and counts one file. The read is capped, because the size that an archive declares may be false.
    pub(super) fn read(&mut self, file: impl Read) -> Result<Vec<u8>, UnpackError> {
        let mut bytes = Vec::new();
        let outcome = file.take(self.bytes as u64 + 1).read_to_end(&mut bytes);
        self.take(bytes.len())?;
        outcome.map(|_| bytes).map_err(|error| UnpackError::Damaged(error.to_string()))
    }
}
