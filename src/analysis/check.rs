//! The third stage: checks the answer, and finds what the model was not shown.

use despacho_mail::{Attachment, NoteKind, Role};
use despacho_workflow::{Json, Redactor};

use super::AnalysisError;
use crate::model::{AgentRules, ReviewCode, ReviewReason};

/// Holds a result to the agent's schema.
#[tracing::instrument(name = "check", level = "debug", skip_all)]
pub(super) fn result(rules: &AgentRules, result: &Json) -> Result<(), AnalysisError> {
    match &rules.result_schema {
        Some(schema) => schema.check(result).map_err(AnalysisError::SchemaMissed),
        None => Ok(()),
    }
}

/// A reason for a look at each document that the model did not get whole. `scanned` are those that it got as files.
pub(super) fn unread_documents(
    attachments: &[Attachment],
    scanned: &[usize],
    redactor: &Redactor,
) -> Vec<ReviewReason> {
    let reason = |file: &Attachment| {
        let is_shown = scanned.contains(&file.index);
        let gaps = file.notes.iter().filter(|note| !(is_shown && note.kind == NoteKind::NoTextLayer));
        let message = gaps.map(|note| note.message.as_str()).collect::<Vec<_>>().join("; ");
        (!message.is_empty()).then(|| ReviewReason {
            code: ReviewCode::Unread,
            attachment: Some(file.index),
            message: redactor.record(&message),
        })
    };
    attachments.iter().filter(|file| could_hold_an_invoice(file)).filter_map(reason).collect()
}

pub fn could_hold_an_invoice(file: &Attachment) -> bool {
    match file.role {
        Role::Document => !file.dropped,
        // The inbox's rules may drop a container and still admit the files in it.
        Role::Container => true,
        _ => false,
    }
}
