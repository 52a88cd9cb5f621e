//! The page that shows, filters and exports the audit log.

use std::collections::HashMap;

use maud::{Markup, html};
use strum::IntoEnumIterator;

use super::section;
use crate::actions::crud::view;
use crate::actions::{Actor, audit_log};
use crate::locale::{t, tf};
use crate::model::{AuditAction, AuditEntry, Email, EmailId, Id, RecordKind, SchemaOutline};
use crate::web::failure::{Failure, Page};
use crate::web::fields::Fields;
use crate::web::list_filters::{self, Filter, FilterKind};
use crate::web::paging;
use crate::web::ui::{self, Tone};
use crate::web::values::title_of;

const PATH: &str = "/settings/activity";
/// The parameter that names a deleted workspace.
const OF_DELETED: &str = "of";

fn filters() -> [Filter; 6] {
    let actions = AuditAction::iter().map(|action| (action.to_string(), action_name(action)));
    [
        Filter("q", t("Search by name, person or token"), FilterKind::Search),
        Filter("action", t("Any action"), FilterKind::Choice(actions.collect())),
        Filter(
            "record_kind",
            t("Anything"),
            FilterKind::Choice(kind_names().map(|(kind, name)| (kind.to_string(), name)).into()),
        ),
        Filter("email_id", "", FilterKind::Hidden),
        Filter("created_at[gte]", t("From this day (UTC)"), FilterKind::Time("00:00:00.000")),
        Filter("created_at[lte]", t("Until this day (UTC)"), FilterKind::Time("23:59:59.999")),
    ]
}

pub async fn page(actor: Actor, typed: Fields) -> Page {
    let deleted = typed.parsed(OF_DELETED);
    let reader = match deleted {
        Some(id) => audit_log::reader_of(&actor, id).await?,
        None => actor.clone(),
    };
    let filters = filters();
    let query = list_filters::query_for::<AuditEntry>(&filters)?.filter(|_| reader.workspace().is_ok());
    if let Some(file) = list_filters::export::<AuditEntry>(&reader, query.as_ref(), heading).await? {
        return Ok(file);
    }
    let content = html! {
        @if deleted.is_some() { (ui::note(Tone::Busy, tf("This is the activity of the deleted workspace {}.", &[&reader.workspace()?.label]))) }
        (list_filters::form(&filters, &[OF_DELETED]))
        @if let Some(query) = query {
            @let (entries, pager) = paging::page_of(&reader, query).await?;
            @let subjects = subjects(&reader, &entries).await;
            div.card.activity {
                @if entries.is_empty() { (list_filters::nothing_matches()) }
                @else { (ui::table(&["name", "action", "person", "created_at"].map(heading), entries.iter().map(|entry| row(entry, &subjects)))) }
            }
            (pager)
        }
        @if actor.principal.is_system { (deleted_workspaces(&actor).await?) }
    };
    let about = t("Who changed or decided what, here or through the API.");
    Ok(section(t("Activity"), about, html! { div.actions { (list_filters::export_buttons()) } }, content))
}

async fn deleted_workspaces(actor: &Actor) -> Result<Markup, Failure> {
    let deleted = audit_log::deleted_workspaces(actor).await?;
    let links = html! {
        div.body { @for each in &deleted { a href=(Fields::default().with(OF_DELETED, each.id).url(PATH)) { (each.label) } } }
    };
    Ok(html! { @if !deleted.is_empty() { (ui::card(t("Activity of deleted workspaces"), "", links)) } })
}

/// The log keeps no subject, so an entry that names no invoice is shown with its e-mail's, as long as that is stored.
async fn subjects(actor: &Actor, entries: &[AuditEntry]) -> HashMap<EmailId, String> {
    let mut found = HashMap::new();
    for id in entries.iter().filter(|entry| entry.name.is_empty()).filter_map(|entry| entry.email_id) {
        found.extend(view::by_id::<Email>(actor, id).await.ok().and_then(|email| Some((id, email.subject?))));
    }
    found
}

fn row(entry: &AuditEntry, subjects: &HashMap<EmailId, String>) -> Vec<Markup> {
    let kind =
        kind_names().into_iter().find(|(kind, _)| *kind == entry.record_kind).map_or(t("E-mail"), |(_, name)| name);
    let name = Some(&entry.name).filter(|name| !name.is_empty()).or(entry.email_id.and_then(|id| subjects.get(&id)));
    let title =
        |path: &str| if entry.email_id.is_some() { title_of(path, SchemaOutline::UNKNOWN) } else { path.to_owned() };
    let what = html! {
        @if let Some(email) = entry.email_id { a href={"/emails/" (email)} { (name.map_or(kind, String::as_str)) } } @else { b { (entry.name) } }
        @if name.is_some() { span.second { (kind) } }
        div.cause { @for each in &entry.changes { (ui::change(&title(&each.path), &each.from, &each.to)) } }
    };
    let who = html! {
        (entry.person)
        @if let Some(token) = &entry.token_name { span.cause { (tf("With the token {}", &[token])) } }
    };
    vec![what, html! { (action_name(entry.action)) }, who, ui::time(entry.id.created_at())]
}

/// The name of one of the export's columns.
fn heading(column: &'static str) -> &'static str {
    match column {
        "created_at" => t("When"),
        "person" => t("Who"),
        "actor" => t("Signed in as"),
        "token_name" => t("Token"),
        "action" => t("Action"),
        "record_kind" => t("Kind"),
        "name" => t("What"),
        "changes" => t("Changes"),
        _ => column,
    }
}

fn kind_names() -> [(RecordKind, &'static str); 12] {
    [
        (RecordKind::Invoice, t("Invoice")),
        (RecordKind::Email, t("E-mail")),
        (RecordKind::Supplier, t("Supplier")),
        (RecordKind::Agent, t("Agent")),
        (RecordKind::Backtest, t("Backtest")),
        (RecordKind::Inbox, t("Inbox")),
        (RecordKind::Secret, t("Secret")),
        (RecordKind::Mailbox, t("Mailbox")),
        (RecordKind::Webhook, t("Webhook")),
        (RecordKind::Workspace, t("Workspace")),
        (RecordKind::User, t("User")),
        (RecordKind::Token, t("Token")),
    ]
}

fn action_name(action: AuditAction) -> &'static str {
    match action {
        AuditAction::Created => t("Created"),
        AuditAction::Changed => t("Changed"),
        AuditAction::Deleted => t("Deleted"),
        AuditAction::Approved => t("Approved"),
        AuditAction::Declined => t("Declined"),
        AuditAction::Resumed => t("Resumed"),
        AuditAction::Dismissed => t("Dismissed"),
        AuditAction::Entered => t("Entered by hand"),
        AuditAction::Reprocessed => t("Reprocessed"),
        AuditAction::Uploaded => t("Uploaded"),
        AuditAction::Invited => t("Invited"),
        AuditAction::SignedOut => t("Signed out"),
        AuditAction::Revoked => t("Revoked"),
        AuditAction::Rotated => t("New signing secret"),
        AuditAction::Sent => t("Sent"),
        AuditAction::Corrected => t("Corrected"),
        AuditAction::Restored => t("Restored"),
        AuditAction::Stopped => t("Stopped"),
        AuditAction::Deactivated => t("Deactivated"),
        AuditAction::Connected => t("Connected"),
    }
}
