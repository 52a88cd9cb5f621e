//! Converts mail to forms that are safe to show, so that a person's browser never runs anything from the sender.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_mail::{Format, Hints, picture_type};

use super::emails;
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Result};
use crate::analysis::Analysis;
use crate::auth::{Permission, Resource};
use crate::model::{Agent, AgentRules, AgentRun, AgentRunId, Email};
use crate::raw_mail::attachments::AttachmentReader;
use crate::reader_pool::Operation;
use crate::store::{self, Db, agents, secrets};

const SAFE_PICTURES: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/// The form in which an attachment can be shown on a page.
pub enum AttachmentView {
    /// The number of pictures or PDF pages. [`picture`] returns each of them.
    Pictures(usize),
    Text(String),
    Nothing,
}

pub async fn attachment_view(actor: &Actor, email: &Email, index: usize) -> Result<AttachmentView> {
    let (bytes, hints) = match load(actor, email, index).await {
        Err(ActionError::Purged | ActionError::Conflict(_)) => return Ok(AttachmentView::Nothing),
        loaded => loaded?,
    };
    let mut viewer = actor.services.display_readers.session();
    Ok(match Format::of(&bytes, &email.attachments[index].content_type) {
        _ if safe_picture(&bytes).is_some() => AttachmentView::Pictures(1),
        Some(Format::Pdf) => viewer
            .run_in_child(Operation::CountPages, bytes, hints)
            .await?
            .text
            .parse()
            .ok()
            .filter(|&count| count > 0)
            .map_or(AttachmentView::Nothing, AttachmentView::Pictures),
        Some(format) => AttachmentView::Text(viewer.read(format, bytes, hints).await?.text),
        None => AttachmentView::Nothing,
    })
}

/// The media type and the bytes of a picture, or of one page of a PDF.
pub async fn picture(actor: &Actor, email: &str, index: usize, page: usize) -> Result<(&'static str, Vec<u8>)> {
    let (bytes, hints) = load(actor, &emails::unpurged(actor, email).await?, index).await?;
    if let Some(media_type) = safe_picture(&bytes) {
        return Ok((media_type, bytes));
    }
    let drawn =
        actor.services.display_readers.session().run_in_child(Operation::DrawPage(page), bytes, hints).await?.text;
    BASE64_STANDARD
        .decode(drawn)
        .ok()
        .filter(|png| !png.is_empty())
        .map(|png| ("image/png", png))
        .ok_or(ActionError::NotFound("page"))
}

pub async fn safe_html(actor: &Actor, email: &str) -> Result<String> {
    let html = view::get::<Email>(actor, email)
        .await?
        .body
        .and_then(|body| body.html)
        .ok_or(ActionError::NotFound("HTML version"))?;
    Ok(actor
        .services
        .display_readers
        .session()
        .run_in_child(Operation::Sanitise, html.into(), Hints::default())
        .await?
        .text)
}

/// Rebuilds an agent run's prompt from the message and the agent's version, because prompts are not stored.
pub async fn prompt(actor: &Actor, agent_run: &str) -> Result<String> {
    let run: AgentRun = view::find(actor, agent_run).await?;
    emails::unpurged(actor, &run.email_id.to_string()).await?;
    let load = move |db: Db, _| async move {
        Ok((
            agents::version(&db, &run).await?,
            secrets::of_workspace(&db, run.workspace_id).await?,
            agents::email_records(&db, run).await?,
        ))
    };
    let (version, secrets, mut records) = actor.read(Permission::Read(Resource::AgentRuns), load).await?;
    records.agent.rules = AgentRules { send_scans: false, ..version.rules().map_err(anyhow::Error::new)? };
    records.agent.system_message = version.system_message;
    let prompt = Analysis::new(&actor.services, records, &secrets)?.run_until_prompt().await;
    Ok(prompt.map_err(|error| ActionError::Unavailable(error.to_string()))?.to_string())
}

/// The rules of the agent version that an agent run used.
pub async fn rules(actor: &Actor, agent_run: AgentRunId) -> Result<AgentRules> {
    let run: AgentRun = view::by_id(actor, agent_run).await?;
    let read_version = move |db: Db, _| async move { Ok(agents::version(&db, &run).await?) };
    let version = actor.read(Permission::Read(Resource::Agents), read_version).await?;
    Ok(version.rules().map_err(anyhow::Error::new)?)
}

fn safe_picture(bytes: &[u8]) -> Option<&'static str> {
    picture_type(bytes).filter(|kind| SAFE_PICTURES.contains(kind))
}

/// An attachment's bytes, with the charset and the PDF passwords that a reader needs for them.
async fn load(actor: &Actor, email: &Email, index: usize) -> Result<(Vec<u8>, Hints)> {
    let charset = email.placements.get(index).ok_or(ActionError::NotFound("attachment"))?.charset.clone();
    let bytes =
        AttachmentReader::new(&actor.services.blobs, email).whole(index).await.map_err(|unread| unread.cause)?;
    let workspace = email.workspace_id;
    let agent = email.agent_id;
    let load = move |db: Db, _| async move {
        let agent: Option<Agent> = match agent {
            Some(id) => store::find(&db, workspace, id).await?,
            None => None,
        };
        Ok((agent, secrets::of_workspace(&db, workspace).await?))
    };
    let (agent, secrets) = actor.read(Permission::Read(Resource::Emails), load).await?;
    let secrets = actor.services.vault.open_secrets(&secrets)?;
    let keys = agent.map(|agent| agent.rules.pdf_password_secrets).unwrap_or_default();
    Ok((
        bytes,
        Hints { charset, passwords: keys.iter().filter_map(|key| secrets.get(key).map(str::to_owned)).collect() },
    ))
}
