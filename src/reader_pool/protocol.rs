//! What the pool and a child exchange: a line of JSON followed by the document's bytes, and a line in answer.

use std::time::Duration;

use despacho_mail::{Format, Hints, Reading};
use serde::{Deserialize, Serialize};

/// The hidden subcommand that runs a child.
pub const SUBCOMMAND: &str = "read-documents";
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(20);
pub(super) const MEMORY_LIMIT_BYTES: u64 = 1 << 30;
/// Several times what a prompt holds, so that the cut that matters is made after redaction.
pub(super) const MAX_TEXT_BYTES: usize = 1 << 20;

/// Each gives its result as a reading's text.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Operation {
    Read(Format),
    Sanitise,
    CountPages,
    /// The base64 of a PNG.
    DrawPage(usize),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub work: Operation,
    pub hints: Hints,
    pub length: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    pub reading: Reading,
    pub is_last: bool,
}

pub(super) fn out_of_time() -> Reading {
    Reading::unreadable(format!("reading took longer than the limit of {} s", TIME_LIMIT.as_secs()))
}
