//! The settings list and form for mailboxes.

use despacho_workflow::Json;
use maud::{Markup, html};

use super::form::{Field, FieldKind, Section, section, select};
use super::records::{FormContext, SettingsRecord, Wording, choices, status_field};
use super::secrets::{clear_unused_oauth2, oauth2_fields, secret_hint, set_auth_method};
use super::{connect, presets};
use crate::locale::t;
use crate::model::{ConnectionState, Inbox, Mailbox, MailboxStatus};
use crate::web::failure::Failure;
use crate::web::ui::{self, Tone};

impl SettingsRecord for Mailbox {
    const PATH: &str = "mailboxes";

    fn wording() -> Wording {
        Wording {
            all: t("Mailboxes"),
            about: t("Read a mailbox that you already have into an inbox, by IMAP or from Microsoft 365."),
            new: t("New mailbox"),
            columns: vec![t("Account"), t("Server"), t("Status"), t("Last checked")],
        }
    }

    fn cells(&self) -> Vec<Markup> {
        vec![html! { (self.host) span.second { (self.folder) } }, badge(self), last_checked(self)]
    }

    async fn form(context: &FormContext<'_, Self>) -> Result<Vec<Section>, Failure> {
        let is_new = context.record.is_none();
        let hint = secret_hint(is_new);
        let server = [
            Field::new("protocol", t("Protocol"), select([("imap", "IMAP"), ("graph", "Microsoft Graph")])),
            Field::new("host", t("Server"), FieldKind::Text)
                .example("imap.example.com")
                .hint(t("To change it, enter the password again.")),
            Field::new(
                "tls",
                t("Encryption"),
                select([("tls", "TLS"), ("starttls", "STARTTLS"), ("none", t("None (development only)"))]),
            ),
            Field::new("port", t("Port"), FieldKind::WholeNumber),
            Field::new("username", t("Account"), FieldKind::Text),
            Field::new("method", t("Sign in with"), select([("", t("Password")), ("oauth2", "OAuth2")])),
            Field::new("password", t("Password"), FieldKind::Secret).hint(hint).when("method="),
        ];
        let secret =
            Field::new("oauth2.client_secret", t("Client secret"), FieldKind::Secret).hint(hint).when("method=oauth2");
        let after = select([("leave", t("Leave it")), ("mark_read", t("Mark it as read")), ("move", t("Move it"))]);
        let reading = [
            Field::new("inbox_id", t("Inbox"), choices::<Inbox>(context.actor, None).await?),
            Field::new("folder", t("Folder"), FieldKind::Text)
                .optional()
                .hint(if is_new { t("Blank is INBOX.") } else { "" }),
            Field::new("since", t("Only mail since"), FieldKind::Time).hint(if is_new {
                t("A date, or a time such as 2030-01-31T00:00:00Z. Blank is now, so that old invoices are not booked again.")
            } else {
                t("A date, or a time such as 2030-01-31T00:00:00Z.")
            }),
            Field::new("provider", t("Trust the sender checks of"), select([("", t("Nobody else")), ("microsoft", "Microsoft 365"), ("google", "Gmail")]))
.nullable().hint(t("Choose the provider only if this mailbox is with it.")),
Field::new("after", t("After a message is taken"), after),
            Field::new("after_import.move_to", t("Folder to move it to"), FieldKind::Text).when("after=move"),
            status_field(),
        ];
        Ok(vec![
            section(t("Server"), "", server.into_iter().chain(oauth2_fields(is_new)).chain([secret])),
            section(t("Reading"), "", reading),
        ])
    }

    async fn defaults(context: &FormContext<'_, Self>) -> Result<Json, Failure> {
        Ok(presets::chosen(&presets::for_mailboxes(), context.typed).unwrap_or_else(Json::empty_object))
    }

    fn to_form(record: &mut Json) {
        set_auth_method(record);
        let after = record.get("after_import").map(|after| after.as_str().unwrap_or("move").to_owned());
        record.set(&["after"], after.unwrap_or_default().into());
        if record.get("status").and_then(Json::as_str) == Some(MailboxStatus::Failing.into()) {
            record.set(&["status"], MailboxStatus::Active.to_string().into());
        }
    }

    fn to_body(form: &mut Json) {
        clear_unused_oauth2(form);
        if form.get("after_import").is_none() {
            form.set(&["after_import"], form.get("after").cloned().unwrap_or_default());
        }
    }

    async fn above(context: &FormContext<'_, Self>) -> Result<Markup, Failure> {
        Ok(html! {
            @if let Some(mailbox) = context.record {
                div #health .stack data-live {
                    p { (badge(mailbox)) " " (t("Last checked")) ": " (last_checked(mailbox)) }
                    @if let Some(error) = mailbox.last_error.as_ref().filter(|_| mailbox.connection != Some(ConnectionState::Needed)) {
                        (ui::note(Tone::Bad, html! {
                            @if mailbox.failures > 0 { p { (t("The mailbox could not be read. Check the server, the account and the folder.")) } }
                            code { (error) }
                        }))
                    }
                }
                (connect::card(context.actor, mailbox, mailbox.oauth2.as_ref().zip(mailbox.connection)))
            } @else {
                (presets::choice(context.actor, &presets::for_mailboxes(), context.typed))
            }
        })
    }
}

fn badge(mailbox: &Mailbox) -> Markup {
    if let Some(state @ (ConnectionState::Needed | ConnectionState::Lost)) = mailbox.connection
        && mailbox.status != MailboxStatus::Inactive
    {
        return connect::badge(state);
    }
    ui::badge(match mailbox.status {
        MailboxStatus::Active if mailbox.failures > 0 => (Tone::Bad, t("Failing")),
        MailboxStatus::Active if mailbox.last_error.is_some() => (Tone::Warning, t("Needs attention")),
        MailboxStatus::Active if mailbox.last_checked_at.is_none_or(|time| time < mailbox.updated_at) => {
            (Tone::Busy, t("Checking"))
        }
        MailboxStatus::Active => (Tone::Good, t("Active")),
        MailboxStatus::Failing => (Tone::Bad, t("Failing")),
        MailboxStatus::Inactive => (Tone::Plain, t("Inactive")),
    })
}

fn last_checked(mailbox: &Mailbox) -> Markup {
    mailbox.last_checked_at.map_or_else(|| html! { (t("Never")) }, ui::time)
}
