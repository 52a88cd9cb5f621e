//! The faults that make a whole message unreadable.

use crate::{MAX_HEADER_BYTES, MAX_NESTING, MAX_PARTS};

/// Why a message's MIME structure cannot be parsed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("this is not an e-mail: it does not begin with mail headers")]
    NoHeaders,
    #[error("broken MIME: {0}")]
    BrokenHeaders(String),
    #[error("broken MIME: a multipart names no boundary")]
    NoBoundary,
    #[error("broken MIME: a multipart's boundary never appears in it")]
    BoundaryNotFound,
    #[error("the Outlook file is damaged: {0}")]
    BrokenOutlookFile(String),
    #[error("the headers are larger than the limit of {} KiB", MAX_HEADER_BYTES >> 10)]
    HeadersTooLarge,
    #[error("the message has more MIME parts than the limit of {MAX_PARTS}")]
    TooManyParts,
    #[error("the MIME parts nest deeper than the limit of {MAX_NESTING}")]
    TooDeep,
}
