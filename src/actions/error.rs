//! The errors that actions return, and their conversions from the errors of lower layers.

use despacho_mail::FileRefusal;
use despacho_workflow::Redactor;
use indexmap::IndexMap;
use serde::Serialize;

use crate::analysis::AnalysisError;
use crate::blobs::BlobError;
use crate::egress::UrlRefusal;
use crate::model::{EmailId, SchemaViolation, WorkflowRunId};
use crate::pipeline::ingest::IngestError;
use crate::pipeline::ingest::spool::SpoolError;
use crate::reader_pool::ReaderStartError;
use crate::store::StoreError;
use crate::vault::UnsealError;

/// The reason why an action was refused or failed.
#[derive(Debug, thiserror::Error)]
pub enum ActionError {
    #[error(transparent)]
    Invalid(#[from] ValidationErrors),
    #[error("there is not exactly one workspace, so X-Workspace-Id has to name one")]
    WorkspaceRequired,
    #[error("that workspace does not exist, or the token is bound to another")]
    UnknownWorkspace,
    #[error("{0}")]
    Forbidden(String),
    #[error("no such {0}")]
    NotFound(&'static str),
    #[error("the raw message has been purged")]
    Purged,
    #[error("no such inbox")]
    InboxNotFound,
    #[error("{0}")]
    Conflict(String),
    /// Another record has that field's value.
    #[error("{why}")]
    Taken { field: String, why: String },
    #[error("this message is already stored, as e-mail {0}")]
    Duplicate(EmailId),
    #[error("this would repeat run {0}; `allow_repeat` lets it go all the same")]
    Repeat(WorkflowRunId),
    #[error("the correction changes a value that step {0} has already sent, or with which it found one that was")]
    AlreadySent(usize),
    #[error("step {0} may have had its effect: look at the destination, and then give `resend_unknown` or `completed`")]
    OutcomeUnknown(u64),
    #[error("{0}")]
    TooLarge(String),
    /// The input is well formed, but at odds with what is stored or configured.
    #[error("{0}")]
    Unprocessable(String),
    /// Like `Unprocessable`, but caused by one field.
    #[error("{why}")]
    UnprocessableField { field: String, why: String },
    #[error("{name} is refused: {why}")]
    UnsupportedFile { name: String, why: FileRefusal },
    #[error("the message has no usable To header, so `inbox_id` has to name an inbox")]
    MissingRecipient,
    #[error("no active inbox of this workspace is among the addresses in To")]
    NoInboxInTo,
    #[error("the Message-ID holds control characters or is longer than 998 characters")]
    InvalidMessageId,
    #[error("{0}")]
    Unavailable(String),
    /// The store did not confirm the write, so the action may or may not have taken effect.
    #[error("{0}")]
    Unconfirmed(String),
    #[error(transparent)]
    Internal(#[from] anyhow::Error),
}

/// The validation errors of an input, for the input as a whole and field by field.
#[derive(Debug, Default, Serialize, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[error("{}", self.summary())]
pub struct ValidationErrors {
    pub form_errors: Vec<String>,
    pub field_errors: IndexMap<String, Vec<String>>,
    /// The paths inside those fields that are at fault, such as `oauth2.token_url`, for a page to mark.
    #[serde(skip)]
    pub paths: Vec<String>,
}

impl ValidationErrors {
    /// An error about the input as a whole, and not about one field.
    pub fn whole(message: impl Into<String>) -> Self {
        Self { form_errors: vec![message.into()], ..Self::default() }
    }

    pub fn field(name: &str, message: impl Into<String>) -> Self {
        let mut invalid = Self::default();
        invalid.add(name, message);
        invalid
    }

    /// An error at `key` inside the object that the field `name` holds.
    pub fn inside(name: &str, key: &str, message: impl Into<String>) -> Self {
        Self { paths: vec![format!("{name}.{key}")], ..Self::field(name, message) }
    }

    pub fn add(&mut self, name: &str, message: impl Into<String>) {
        self.field_errors.entry(name.to_owned()).or_default().push(message.into());
    }

    fn summary(&self) -> String {
        let fields = self.field_errors.iter().map(|(name, messages)| format!("{name}: {}", messages.join(", ")));
        self.form_errors.iter().cloned().chain(fields).collect::<Vec<_>>().join("; ")
    }
}

impl ActionError {
    pub(super) fn unprocessable(field: &str, why: impl ToString) -> Self {
        Self::UnprocessableField { field: field.to_owned(), why: why.to_string() }
    }

    pub(super) fn schema_missed(miss: SchemaViolation, redactor: &Redactor) -> Self {
        let invalid = ValidationErrors::field("result", redactor.record(&miss.to_string()).to_string());
        ValidationErrors { paths: miss.paths.iter().map(|path| format!("result.{path}")).collect(), ..invalid }.into()
    }

    /// Converts the error of a failed analysis, with secrets redacted, for a caller who waits for its decision.
    pub(super) fn of_analysis(error: AnalysisError, redactor: &Redactor) -> Self {
        let why = redactor.record(&error.to_string()).to_string();
        match error {
            AnalysisError::Permanent { .. } | AnalysisError::SchemaMissed(_) => Self::Unprocessable(why),
            AnalysisError::Transient { .. } | AnalysisError::NoCredit { .. } => Self::Unavailable(why),
        }
    }

    /// Converts the address guard's refusal of the URL or host in `field`.
    pub(super) fn refused(field: &str, refusal: UrlRefusal) -> Self {
        match refusal {
            UrlRefusal::InvalidUrl(error) => ValidationErrors::field(field, error.to_string()).into(),
            refusal => Self::unprocessable(field, refusal),
        }
    }
}

impl From<StoreError> for ActionError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Taken { ref field } => Self::Taken { field: field.clone(), why: error.to_string() },
            StoreError::Unavailable(_) | StoreError::Superseded => Self::Unavailable(error.to_string()),
            StoreError::Unconfirmed(_) => Self::Unconfirmed(error.to_string()),
            StoreError::Defect(_) | StoreError::Unreadable(_) => Self::Internal(error.into()),
        }
    }
}

impl From<BlobError> for ActionError {
    fn from(error: BlobError) -> Self {
        match error {
            BlobError::Gone => Self::Purged,
            BlobError::Damaged => Self::Conflict(error.to_string()),
            BlobError::Unavailable(_) => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<UnsealError> for ActionError {
    fn from(error: UnsealError) -> Self {
        Self::Internal(error.into())
    }
}

impl From<SpoolError> for ActionError {
    fn from(error: SpoolError) -> Self {
        match error {
            SpoolError::TooLarge(_) => Self::TooLarge(error.to_string()),
            SpoolError::Disk(_) => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<IngestError> for ActionError {
    fn from(error: IngestError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<ReaderStartError> for ActionError {
    fn from(error: ReaderStartError) -> Self {
        Self::Unavailable(error.to_string())
    }
}
