//! Applies an inbox's filters and attachment rules to an e-mail.
//!
//! The verdict is reached before the e-mail is stored, and commits with it. If it were a later job, a forged copy that
//! still waited to be rejected would make the genuine message a duplicate.

use despacho_mail::{Candidate, Filter, Message};
use despacho_workflow::Redactor;

use crate::cpu::run_cpu_bound;
use crate::model::{Email, EmailStatus, Inbox};
use crate::reader_pool::ReaderStartError;
use crate::services::Services;

/// Leaves the e-mail `approved`, `rejected` or, if it cannot be read, `failed`.
#[tracing::instrument(name = "filter", level = "debug", skip_all, fields(email = %email.id))]
pub async fn apply_filters(
    services: &Services,
    email: &mut Email,
    inbox: &Inbox,
    message: &Message<'_>,
) -> Result<(), ReaderStartError> {
    email.rejection_reason = None;
    email.rejection = None;
    email.error = None;
    let content = match message.content() {
        Ok(content) => content,
        Err(why) => {
            email.status = EmailStatus::Failed;
            email.error = Some(Redactor::default().record(&why.to_string()));
            return Ok(());
        }
    };
    let size = email.raw_size as usize;
    let mut body = String::new();
    if inbox.filters.iter().any(Filter::reads_body) {
        body = services.foreground.readers.session().readable(&run_cpu_bound(size, || content.body())).await?;
    }
    let summary = message.summary();
    let candidate =
        Candidate { message, summary: &summary, recipients: &email.to, verdicts: email.verdicts(), body: &body };
    let admission = inbox.admission(services.settings.max_message_size);
    let verdict = run_cpu_bound(body.len(), || admission.screen(&candidate, &mut email.attachments, &email.placements));
    email.rejection = verdict.err();
    email.rejection_reason = email.rejection.as_ref().map(ToString::to_string);
    email.status = if email.rejection_reason.is_some() { EmailStatus::Rejected } else { EmailStatus::Approved };
    Ok(())
}
