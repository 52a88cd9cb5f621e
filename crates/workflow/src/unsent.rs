//! The faults that keep a step from being sent.

use crate::expression::Expression;
use crate::{EvaluationError, InvalidExpression, MAX_EXPANDED_BYTES, MAX_ITEMS, RunValue};

/// How much of an expression an error quotes.
const MAX_QUOTED_BYTES: usize = 200;

/// Why a step's request could not be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unsent {
    #[error("depends on step {0}, which did not succeed")]
    FailedDependency(usize),
    #[error("a placeholder opens with `${{{{` and is never closed")]
    Unclosed,
    #[error("unknown placeholder `{text}`: {hint}")]
    UnknownPlaceholder { text: String, hint: &'static str },
    #[error(transparent)]
    InvalidExpression(Box<InvalidExpression>),
    #[error("the expression `{text}` failed: {why}")]
    Expression { text: String, why: EvaluationError },
    #[error("`for_each` has {0} items, and at most {MAX_ITEMS} are allowed")]
    TooManyItems(usize),
    #[error("item {0} of `for_each` has changed since it was sent")]
    ItemChanged(usize),
    #[error("step {0} was not needed or made no call, so it has no response")]
    NoResponse(usize),
    #[error("secret `{0}` is not defined in this workspace")]
    UndefinedSecret(String),
    #[error("`kobana.{0}` is not set for this run")]
    Unset(RunValue),
    #[error("step {0} does not come before this one, and only earlier steps can be referenced")]
    NotEarlier(usize),
    #[error("the response of step {position} {why}")]
    NotInResponse { position: usize, why: String },
    #[error("the agent's result has nothing at `{0}`")]
    NotInResult(String),
    #[error("the agent's result has null at `{0}`; with `| json` a null can be sent")]
    NullInResult(String),
    #[error("`{0}` is not the number of an attachment")]
    NotAnAttachment(String),
    #[error("a value of the agent's result is empty, and would change the url's path")]
    EmptyInPath,
    #[error("the user in `basic_auth` holds a colon")]
    ColonInUser,
    #[error("attachment {index} does not exist: the e-mail has {count} attachment(s)")]
    NoSuchAttachment { index: usize, count: usize },
    #[error("attachment {0} was dropped by the inbox's attachment rules and cannot be used")]
    AttachmentDropped(usize),
    #[error("attachment {0} can no longer be read: the e-mail was deleted or purged")]
    AttachmentGone(usize),
    #[error("header `{0}` holds CR, LF or another control character after substitution")]
    ControlCharacterInHeader(String),
    #[error("the url has a path segment `.` or `..`")]
    DotSegment,
    #[error("the placeholders expand to more than {} MiB", MAX_EXPANDED_BYTES >> 20)]
    TooLarge,
}

impl Unsent {
    pub(crate) fn expression(expression: &Expression, why: EvaluationError) -> Self {
        let text = expression.text().trim();
        let cut = if text.len() > MAX_QUOTED_BYTES { "…" } else { "" };
        Self::Expression { text: format!("{}{cut}", &text[..text.floor_char_boundary(MAX_QUOTED_BYTES)]), why }
    }
}
