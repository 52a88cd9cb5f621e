//! The page that shows the audit log.

use maud::{Markup, html};

use super::section;
use crate::actions::{Actor, audit_log};
use crate::model::{AuditAction, AuditEntry, Id, RecordKind};
use crate::web::failure::Page;
use crate::web::fields::Fields;
use crate::web::locale::t;
use crate::web::ui;

const PAGE_SIZE: usize = 50;

pub async fn page(actor: Actor, query: Fields) -> Page {
    let changes = audit_log::newest(&actor, query.parsed("before"), PAGE_SIZE + 1).await?;
    let next = (changes.len() > PAGE_SIZE).then(|| format!("?before={}", changes[PAGE_SIZE - 1].id));
    let content = html! {
        div.card {
            (ui::table(&[t("What"), t("Action"), t("Who"), t("When")], changes.iter().take(PAGE_SIZE).map(row)))
        }
        (ui::pager(query.given("before").map(|_| "/settings/activity".to_owned()), next))
    };
    Ok(section(t("Activity"), t("Who changed or decided what, here or through the API."), html! {}, content))
}

fn row(change: &AuditEntry) -> Vec<Markup> {
    let action = match change.action {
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
    };
    let record_kind = match change.record_kind {
        RecordKind::Agent => t("Agent"),
        RecordKind::Inbox => t("Inbox"),
        RecordKind::Secret => t("Secret"),
        RecordKind::Mailbox => t("Mailbox"),
        RecordKind::Webhook => t("Webhook"),
        RecordKind::Workspace => t("Workspace"),
        RecordKind::User => t("User"),
        RecordKind::Token => t("Token"),
        _ => t("E-mail"),
    };
    let what = html! {
        @if change.name.is_empty() { a href={"/emails/" (change.record_id)} { (record_kind) } } @else { b { (change.name) } span.second { (record_kind) } }
    };
    vec![what, html! { (action) }, html! { (change.actor) }, ui::time(change.id.created_at())]
}
