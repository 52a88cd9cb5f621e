//! What the pool and a child exchange: a line of JSON followed by the document's bytes, and a line in answer.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_documents::ocr::Tesseract;
use despacho_documents::{Format, Hints, Page};
use despacho_mail::{Bundle, UnpackBudget, UnpackError};
use serde::{Deserialize, Serialize};

/// The hidden subcommand that runs a child.
pub const SUBCOMMAND: &str = "read-documents";
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(20);
const OCR_TIME_LIMIT: Duration = Duration::from_secs(30);
pub(super) const MEMORY_LIMIT_BYTES: u64 = 1 << 30;
/// The most text that a child returns for a document. It is several times what a prompt holds, so that the cut that
/// matters is made after redaction.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// What a child process is asked to do with a document. The methods of a session say what each gives.
#[derive(Serialize, Deserialize)]
pub(super) enum Operation {
    Read(Format),
    Recognise { tesseract: Tesseract, format: Format, index: usize, page: Box<Page> },
    Sanitise,
    CountPages(Format),
    DrawPage(Format, usize),
    CutPages(Vec<usize>),
    Unpack(Bundle, UnpackBudget),
}

impl Operation {
    pub fn time_limit(&self) -> Duration {
        if matches!(self, Self::Recognise { .. }) { OCR_TIME_LIMIT } else { TIME_LIMIT }
    }
}

/// A request to a child process, which is followed by `length` bytes of the document.
#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub work: Operation,
    pub hints: Hints,
    pub length: usize,
}

/// Why a child process has no result for a document.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum ReadFailure {
    /// The child exits after this reply.
    #[error("reading took longer than the limit of {} s", .0.as_secs())]
    TimedOut(Duration),
    #[error("it is malformed")]
    Malformed,
    #[error("its reader crashed, or needed more than {} GiB of memory", MEMORY_LIMIT_BYTES >> 30)]
    Crashed,
    /// The child was killed from outside, as when the system runs out of memory. The document may be sound.
    #[error("its reader was killed each time, perhaps for lack of memory")]
    Killed,
    /// The reader gave up by itself, for this reason.
    #[error("{0}")]
    Refused(String),
}

/// The reply to [`Operation::Unpack`]: the files with their names, and what is left of the budget.
pub(super) type Unpacked = (Result<Vec<(Option<String>, Binary)>, UnpackError>, UnpackBudget);

/// Bytes that travel as base64.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Binary(pub Vec<u8>);

impl From<Binary> for String {
    fn from(binary: Binary) -> Self {
        BASE64_STANDARD.encode(binary.0)
    }
}

impl TryFrom<String> for Binary {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BASE64_STANDARD.decode(text).map(Self)
    }
}
