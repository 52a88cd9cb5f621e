//! Loads what a run needs besides its plan, and opens the plan.

use std::sync::Arc;

use despacho_workflow::{Excerpt, File, FileState, Run, RunInputs, RunValue};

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
        let EmailRecords { inbox, email, .. } = &*self.records;
        let plan = services.vault.open_plan(run)?;

        let values = [
            (RunValue::Env, services.settings.environment.to_string()),
            (RunValue::AppUrl, services.settings.app_url.clone()),
            (RunValue::WorkspaceId, workspace.id.to_string()),
            (RunValue::WorkspaceSlug, workspace.slug.clone()),
            (RunValue::WorkspaceExternalId, workspace.external_id.clone()),
            (RunValue::InboxId, inbox.id.to_string()),
            (RunValue::InboxEmail, inbox.email.clone()),
            (RunValue::EmailId, email.id.to_string()),
            (RunValue::EmailMessageId, email.message_id.clone()),
            (RunValue::AgentId, run.agent_id.to_string()),
            (RunValue::AgentRunId, run.agent_run_id.to_string()),
            (RunValue::WorkflowRunId, run.id.to_string()),
        ];
        let attachments = email.attachments.iter().map(|file| File {
            index: file.index,
            filename: file.filename.clone(),
            content_type: file.content_type.clone(),
            size: file.size,
            sha256: file.sha256.clone(),
            state: match (file.dropped, email.purged_at) {
                (true, _) => FileState::Dropped,
                (_, Some(_)) => FileState::Gone,
                _ => FileState::Available,
            },
        });
        let attachments: Vec<File> = attachments.collect();
        let secrets = services.vault.open_secrets(&self.secrets)?;

        let workflow = plan.workflow(run.pinned)?;
        let inputs = RunInputs {
            from: email.from.clone(),
            subject: email.subject.clone(),
            secrets,
            values: values.into(),
            excerpt: excerpt(&plan, &attachments),
            attachments,
            result: plan.result,
            idempotency_seed: plan.idempotency_seed,
            answers_before_write: plan.answers_before_write,
        };
        let mut opened = Run::new(workflow, inputs);
        opened.also_redact(&plan.secrets);
        Ok(opened)
    }

    /// `None` unless that secret is an OAuth2 client.
    pub(super) fn client(&self, services: &Services, key: &str) -> anyhow::Result<Option<oauth2::Client>> {
        let Some(secret) = self.secrets.iter().find(|secret| secret.key == key) else { return Ok(None) };
        let Some((settings, grant)) = secret.oauth2.clone().zip(secret.grant_id) else { return Ok(None) };
        Ok(Some(oauth2::Client {
            workspace: secret.workspace_id,
            grant,
            settings,
            secret: services.vault.open_secret(secret)?,
        }))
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
