//! Cuts an invoice's own pages out of a PDF of several, for a step that sends them.

use despacho_documents::Hints;
use despacho_workflow::{FailureCode, Run, StepOutcome};

use super::RunContext;
use crate::raw_mail::attachments::AttachmentReader;
use crate::services::Services;

/// The excerpt's bytes, if the current call sends it. The run is told their size.
pub async fn cut(
    services: &Services,
    context: &RunContext,
    files: &AttachmentReader,
    run: &mut Run,
) -> Result<Option<Vec<u8>>, StepOutcome> {
    let Some((attachment, pages)) = run.excerpt_to_cut() else { return Ok(None) };
    let failed = |code, why: &dyn std::fmt::Display| StepOutcome::Failed {
        error: format!("the invoice's pages cannot be taken out of attachment {attachment}: {why}"),
        code,
        status: None,
    };
    let whole = files.whole(attachment).await?;
    let hints = Hints { charset: None, passwords: context.records.agent.rules.pdf_passwords(run.secrets()) };
    let indices = pages.iter().map(|page| page - 1).collect();
    let cut = services.background.readers.session().cut_pages(&whole, hints, indices).await;
    let bytes = cut
        .map_err(|why| failed(FailureCode::OutOfResources, &why))?
        .map_err(|why| failed(FailureCode::InvalidRequest, &why))?;
    run.set_excerpt_size(bytes.len() as u64);
    Ok(Some(bytes))
}
