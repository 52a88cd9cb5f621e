//! Converts mail to forms that are safe to show, so that a person's browser never runs anything from the sender.

use despacho_documents::{Format, Hints, Reading, display, picture_type};
use despacho_invoices::e_invoice::EInvoice;

use super::emails;
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Result};
use crate::analysis::Analysis;
use crate::analysis::readings::{FileReading, Readings};
use crate::auth::{Permission, Resource};
use crate::model::{Agent, AgentRules, AgentRun, AgentRunId, Email, SendScans};
use crate::raw_mail::attachments::AttachmentReader;
use crate::store::{self, Db, agents, secrets};

/// The form in which an attachment can be shown on a page.
pub enum AttachmentView {
    /// The number of pictures or PDF pages, each of which [`picture`] returns, and their text if it has been read.
    Pictures {
        count: usize,
        reading: Option<Reading>,
    },
    EInvoices(Vec<EInvoice>),
    Text(String),
    Nothing,
}

pub async fn attachment_view(actor: &Actor, email: &Email, index: usize) -> Result<AttachmentView> {
    actor.require(Permission::Read(Resource::Emails))?;
    let kept =
        Readings::load(&actor.services, email).await?.and_then(|kept| kept.attachments.into_iter().nth(index)?);
    match kept {
        Some(FileReading { reading, .. }) if !reading.pages.is_empty() => {
            return Ok(AttachmentView::Pictures { count: reading.pages.len(), reading: Some(reading) });
        }
        Some(FileReading { xml, .. }) if !xml.e_invoices.is_empty() => {
            return Ok(AttachmentView::EInvoices(xml.e_invoices));
        }
        Some(FileReading { reading, .. }) if !reading.unplaced.is_empty() => {
            return Ok(AttachmentView::Text(reading.unplaced));
        }
        _ => {}
    }
    let (bytes, hints) = match load(actor, email, index).await {
        Err(ActionError::Purged | ActionError::Conflict(_)) => return Ok(AttachmentView::Nothing),
        loaded => loaded?,
    };
    let mut viewer = actor.services.display_readers.session();
    Ok(match Format::of(&bytes, &email.attachments[index].content_type) {
        Some(format @ (Format::Pdf | Format::Picture)) => match viewer.count_pages(format, &bytes, hints).await? {
            Ok(count @ 1..) => AttachmentView::Pictures { count, reading: None },
            _ => AttachmentView::Nothing,
        },
        Some(format) => AttachmentView::Text(viewer.read(format, bytes, hints).await?.unplaced),
        None => AttachmentView::Nothing,
    })
}

/// The media type and the bytes of one page of a PDF or a picture, in a form that every browser shows.
pub async fn picture(actor: &Actor, email: &str, index: usize, page: usize) -> Result<(&'static str, Vec<u8>)> {
    let (bytes, hints) = load(actor, &emails::unpurged(actor, email).await?, index).await?;
    if let Some(media_type) = display::fit_as_it_is(&bytes) {
        return Ok((media_type, bytes));
    }
    let format = if picture_type(&bytes).is_some() { Format::Picture } else { Format::Pdf };
    let drawn = actor.services.display_readers.session().draw_page(format, &bytes, hints, page).await?;
    drawn.ok().and_then(|drawn| Some((picture_type(&drawn)?, drawn))).ok_or(ActionError::NotFound("page"))
}

pub async fn safe_html(actor: &Actor, email: &str) -> Result<String> {
    let html = view::get::<Email>(actor, email)
        .await?
        .body
        .and_then(|body| body.html)
        .ok_or(ActionError::NotFound("HTML version"))?;
    Ok(actor.services.display_readers.session().sanitise(&html).await?.unwrap_or_default())
}

/// Rebuilds an agent run's prompt from what was read and the agent's version, because prompts are not stored.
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
    records.agent.rules = AgentRules { send_scans: SendScans::Off, ..version.rules().map_err(anyhow::Error::new)? };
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
    Ok((
        bytes,
        Hints { charset, passwords: agent.map(|agent| agent.rules.pdf_passwords(&secrets)).unwrap_or_default() },
    ))
}
