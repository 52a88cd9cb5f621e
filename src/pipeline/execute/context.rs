//! Loads what a run needs besides its plan, and opens the plan.

use std::sync::Arc;

use despacho_workflow::{Excerpt, File, Run, RunInputs, RunValue};

use crate::model::{EmailRecords, RunPlan, Secret, WorkflowRun, Workspace};
use crate::oauth2;
use crate::services::Services;
use crate::store::{Db, StoreError, runs, secrets, workspaces};

/// The workspace, e-mail records and sealed secrets that a workflow run reads.
pub struct RunContext {
    pub workspace: Workspace,
    pub records: Arc<EmailRecords>,
    pub secrets: Vec<Secret>,
}

impl RunContext {
    pub async fn of(db: &Db, run: &WorkflowRun) -> Result<Self, StoreError> {
        Ok(Self {
            workspace: workspaces::get(db, run.workspace_id).await?,
            records: runs::email_records(db, run).await?.into(),
            secrets: secrets::of_workspace(db, run.workspace_id).await?,
        })
    }

    /// Unseals the run's plan and the secrets, and returns the run at its first step.
    pub fn open(&self, services: &Services, run: &WorkflowRun) -> anyhow::Result<Run> {
        let workspace = &self.workspace;

        let plan = services.vault.open_plan(run)?;

        let workflow = plan.workflow(run.pinned)?;
        let mut inputs = self.records.inputs(plan.result.clone());
        inputs.values.extend([
            (RunValue::Env, services.settings.environment.to_string()),
            (RunValue::AppUrl, services.settings.app_url.clone()),
            (RunValue::WorkspaceSlug, workspace.slug.clone()),
            (RunValue::WorkspaceExternalId, workspace.external_id.clone()),
            (RunValue::WorkflowRunId, run.id.to_string()),
        ]);
        let inputs = RunInputs {
            secrets: services.vault.open_secrets(&self.secrets)?,
            excerpt: excerpt(&plan, &inputs.attachments),
            idempotency_seed: plan.idempotency_seed,
            answers_before_write: plan.answers_before_write,
            ..inputs
        };
        let mut opened = Run::new(workflow, inputs);
        opened.also_redact(&plan.secrets);
        Ok(opened)
    }

    /// `None` unless that secret is an OAuth2 client.
    pub(super) fn client(&self, services: &Services, key: &str) -> anyhow::Result<Option<oauth2::Client>> {
        let Some(secret) = self.secrets.iter().find(|secret| secret.key == key) else { return Ok(None) };
        Ok(oauth2::Client::of_secret(&services.vault, secret)?)
    }
}

/// The invoice's own pages as a file that is named after them, unless it has the whole attachment.
fn excerpt(plan: &RunPlan, attachments: &[File]) -> Option<Excerpt> {
    let pages = plan.invoice.as_ref()?.own_pages.clone()?;
    let whole = attachments.get(plan.result.get("attachment")?.to_text().parse::<usize>().ok()?)?;
    let stem = whole.filename.rsplit_once('.').map_or(whole.filename.as_str(), |(stem, _)| stem);
    let filename = match pages[..] {
        [first, .., last] => format!("{stem}-p{first}-{last}.pdf"),
        _ => format!("{stem}-p{}.pdf", pages.first()?),
    };
    Some(Excerpt { file: File { filename, content_type: "application/pdf".to_owned(), ..whole.clone() }, pages })
}
