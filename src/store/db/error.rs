//! What can go wrong in the store.

use crate::model::InvalidTransition;

/// The reason why a query or a transaction failed.
#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    /// Nothing was stored.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// The transaction may or may not have been stored.
    #[error("the database could not confirm a commit: {0}")]
    Unconfirmed(String),
    /// The installation has a newer generation than this process. This happens to a process that was frozen or cut off,
    /// and so seemed to be gone.
    #[error(
        "the installation has been moved or upgraded, or its master key has been rotated, since this process started"
    )]
    Superseded,
    /// A unique index refused the value.
    #[error("that `{field}` is already taken")]
    Taken { field: String },
    /// A row holds a value that this release cannot decode. The transaction is unharmed, and may go on without it.
    #[error("{0}")]
    Unreadable(String),
    /// A fault of the program or of the stored data, which trying again will not cure.
    #[error("database error: {0}")]
    Defect(String),
}

impl StoreError {
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unavailable(_) | Self::Unconfirmed(_))
    }
}

impl From<InvalidTransition> for StoreError {
    fn from(error: InvalidTransition) -> Self {
        Self::Defect(error.to_string())
    }
}

/// A result whose error is a [`StoreError`] unless another is named.
pub type Result<T, E = StoreError> = std::result::Result<T, E>;
