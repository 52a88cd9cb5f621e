//! Stored messages as bytes: loading them within a memory budget, streaming attachments, and checking hashes.

pub mod attachments;
pub mod integrity;
pub mod memory;
