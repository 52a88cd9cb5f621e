//! What the pool and a child exchange: a line of JSON followed by the document's bytes, and a line in answer.

use std::time::Duration;

use despacho_mail::{Format, Hints, Reading};
use serde::{Deserialize, Serialize};

/// The hidden subcommand that runs a child.
pub const SUBCOMMAND: &str = "read-documents";
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(20);
pub(super) const MEMORY_LIMIT_BYTES: u64 = 1 << 30;
/// The most text that a child returns for a document. It is several times what a prompt holds, so that the cut that
/// matters is made after redaction.
pub(super) const MAX_TEXT_BYTES: usize = 1 << 20;

/// What a child process is asked to do with a document.
/// Every operation returns its result as the text of a [`Reading`].
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Operation {
    Read(Format),
    Sanitise,
    CountPages,
    /// Draws the page with that index, and returns the base64 of a PNG.
    DrawPage(usize),
}

/// A request to a child process, which is followed by `length` bytes of the document.
#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub work: Operation,
    pub hints: Hints,
    pub length: usize,
}

/// A child process's answer to a [`Task`].
#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    pub reading: Reading,
    /// The child exits after this reply, and must not be reused.
    pub is_last: bool,
}

pub(super) fn timed_out() -> Reading {
    Reading::unreadable(format!("reading took longer than the limit of {} s", TIME_LIMIT.as_secs()))
}
