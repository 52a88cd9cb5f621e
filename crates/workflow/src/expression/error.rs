//! The faults of an expression: those found on saving it, and those that depend on the values.

use std::ops::Range;

use super::value::MAX_OPERATIONS;

/// A mistake in an expression's text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{reason}, at character {} of the expression. {hint}", self.character())]
pub struct InvalidExpression {
    pub reason: String,
    pub hint: &'static str,
    pub text: String,
    /// The byte range of the mistake in `text`.
    pub span: Range<usize>,
}

impl InvalidExpression {
    pub(super) fn new(text: &str, (start, end): (u32, u32), reason: impl Into<String>, hint: &'static str) -> Self {
        let start = text.floor_char_boundary(start as usize);
        let span = start..text.ceil_char_boundary((end as usize).max(start + 1));
        Self { reason: reason.into(), hint, text: text.to_owned(), span }
    }

    fn character(&self) -> usize {
        self.text[..self.span.start].chars().count() + 1
    }
}

/// Why an expression has no value.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EvaluationError {
    #[error("it is too slow or too large: the limit is {MAX_OPERATIONS} operations")]
    OverBudget,
    #[error("its value is nested more than {0} levels deep")]
    TooDeep(usize),
    #[error("it needs {wanted}, and got {found}")]
    WrongKind { wanted: &'static str, found: &'static str },
    #[error("`{0}` compares two values that are both missing; write `== null` to test for absence")]
    BothMissing(String),
    #[error("`{name}` cannot take {operands}: {why}")]
    Operation { name: String, operands: String, why: String },
    #[error("a value is not a date; write it as 2027-03-04")]
    NotADate,
    #[error("the response {0}")]
    UnreadableResponse(String),
    /// Only in a dry run.
    #[error("it reads a response that has yet to come")]
    Awaited,
}
