//! The ways in which an analysis can fail, sorted by whether it is worth a retry.

use std::time::Duration;

use crate::blobs::BlobError;
use crate::llm::{LlmError, LlmErrorKind};
use crate::model::{AgentFailure, InvalidTransition, SchemaViolation};
use crate::reader_pool::ReaderStartError;

/// Why an analysis gave no usable answer.
#[derive(Debug, thiserror::Error)]
pub enum AnalysisError {
    #[error("{why}")]
    Permanent { code: AgentFailure, why: String },
    /// The result does not meet the agent's `result_schema`.
    #[error(transparent)]
    SchemaMissed(SchemaViolation),
    /// The analysis is worth a retry, after at least `wait`.
    #[error("{why}")]
    Transient { why: String, wait: Duration },
    /// The account at the model's provider has no credit. The mail is held until it has some again.
    #[error("{why}")]
    NoCredit { why: String, wait: Duration },
}

impl AnalysisError {
    pub fn permanent(code: AgentFailure, why: impl ToString) -> Self {
        Self::Permanent { code, why: why.to_string() }
    }
}

impl From<LlmError> for AnalysisError {
    fn from(LlmError { message, cause }: LlmError) -> Self {
        match cause {
            LlmErrorKind::Transient(wait) => Self::Transient { why: message, wait },
            LlmErrorKind::NoCredit(wait) => Self::NoCredit { why: message, wait },
            LlmErrorKind::BadRequest(_) | LlmErrorKind::Permanent => {
                Self::permanent(AgentFailure::ModelFailed, message)
            }
        }
    }
}

impl From<BlobError> for AnalysisError {
    fn from(error: BlobError) -> Self {
        match error {
            BlobError::Gone | BlobError::Damaged => Self::permanent(AgentFailure::UnreadableMessage, error),
            BlobError::Unavailable(_) => Self::Transient { why: error.to_string(), wait: Duration::ZERO },
        }
    }
}

impl From<ReaderStartError> for AnalysisError {
    fn from(error: ReaderStartError) -> Self {
        Self::Transient { why: error.to_string(), wait: Duration::ZERO }
    }
}

impl From<InvalidTransition> for AnalysisError {
    fn from(error: InvalidTransition) -> Self {
        Self::permanent(AgentFailure::Abandoned, error)
    }
}
