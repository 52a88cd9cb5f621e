//! The third stage: checks the answer, and finds what the model was not shown.

use despacho_documents::NoteKind;
use despacho_mail::{Attachment, Role};
use despacho_workflow::{Json, Redactor};

use super::AnalysisError;
use crate::model::{AgentRules, ReviewCode, ReviewReason};

/// Checks a result against the agent's schema, if it has one.
#[tracing::instrument(name = "check", level = "debug", skip_all)]
pub(super) fn result(rules: &AgentRules, result: &Json) -> Result<(), AnalysisError> {
    match &rules.result_schema {
        Some(schema) => schema.check(result).map_err(AnalysisError::SchemaMissed),
        None => Ok(()),
    }
}

/// Gives a review reason for each document that the model did not get in full.
/// `scanned` lists the attachments that the model got as files.
pub(super) fn unread_documents(
    attachments: &[Attachment],
    scanned: &[usize],
    redactor: &Redactor,
) -> Vec<ReviewReason> {
    let reason = |file: &Attachment| {
        let is_shown = scanned.contains(&file.index);
        let gaps = file.notes.iter().filter(|note| match note.kind {
            NoteKind::NoTextLayer => !is_shown,
            kind => kind != NoteKind::UnusableEInvoice,
        });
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
