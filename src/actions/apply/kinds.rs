//! Describes how each kind of record is written in a configuration file: its section, defaults and credentials.

use despacho_workflow::Json;
use serde_json::{Value, json};

use super::Variables;
use crate::actions::crud::edit::Editable;
use crate::actions::settings::{inboxes, mailboxes};
use crate::actions::{Actor, Result, ValidationErrors};
use crate::model::{
    Agent, AgentRules, AgentWarning, ConnectionState, DEFAULT_SYSTEM_MESSAGE, EventKind, Inbox, JsonObject, Mailbox,
    MailboxProtocol, MailboxTls, Secret, Timestamp, Webhook,
};
use crate::store::{self, Tx};

/// A kind of record that a configuration file can declare.
pub trait ConfigRecord: Editable<Scope = crate::model::WorkspaceId> {
    const SECTION: &str;
    /// The field that gets the entry's name in the file.
    const KEY: &'static str = "external_id";
    /// The kind of record that an entry can refer to by name.
    const LINK: Option<LinkedRecord> = None;

    /// The values for fields that an entry leaves out. A field with no default here keeps its stored value.
    fn defaults(actor: &Actor, given: &JsonObject) -> Value;

    /// The stored values that an export leaves out, because they stay as they are and another installation chooses its
    /// own.
    fn left_out_of_export(&self, _: &Actor) -> Value {
        json!({})
    }

    fn name_in_file(&self) -> String {
        Json::of(self).get(Self::KEY).map(|key| key.to_text().into_owned()).unwrap_or_default()
    }

    /// The fields that have to come from variables.
    fn credential_fields(_given: &JsonObject) -> &'static [&'static str] {
        &[]
    }

    /// Checks the stored record against its entry, for a field that the API accepts but that did not have the effect
    /// that the file asks for.
    fn validation_error(&self, _given: &Json) -> Option<ValidationErrors> {
        None
    }

    /// Remarks on the record, which are reported with its change.
    fn notes(&self, _: &Actor, _: &Variables) -> Vec<String> {
        Vec::new()
    }
}

/// A kind of record that another entry refers to by name: `agent` in a file is `agent_id` in the API.
#[derive(Clone, Copy, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LinkedRecord {
    Agent,
    Inbox,
}

impl LinkedRecord {
    /// Finds the record by `key`, and returns its id and its `external_id`.
    pub async fn find(self, tx: &Tx, actor: &Actor, key: &str) -> Result<Option<(String, String)>> {
        let workspace = actor.workspace()?.id;
        Ok(match self {
            Self::Agent => store::find_by_key::<Agent>(tx, workspace, key)
                .await?
                .map(|each| (each.id.to_string(), each.external_id)),
            Self::Inbox => store::find_by_key::<Inbox>(tx, workspace, key)
                .await?
                .map(|each| (each.id.to_string(), each.external_id)),
        })
    }
}

fn connection_note<T: ConfigRecord>(actor: &Actor, state: Option<ConnectionState>) -> Vec<String> {
    let page = format!("{}/settings/{}", actor.services.settings.app_url, T::SECTION);
    let is_missing = state.is_some_and(|state| state != ConnectionState::Connected);
    Vec::from_iter(is_missing.then(|| format!("it has to be connected: open it at {page}")))
}

impl ConfigRecord for Secret {
    const SECTION: &str = "secrets";
    const KEY: &str = "key";

    fn defaults(_: &Actor, _: &JsonObject) -> Value {
        json!({"allowed_hosts": [], "oauth2": null, "notes": null})
    }

    fn credential_fields(_: &JsonObject) -> &'static [&'static str] {
        &["value", "oauth2.refresh_token"]
    }

    fn notes(&self, actor: &Actor, _: &Variables) -> Vec<String> {
        connection_note::<Self>(actor, self.connection)
    }
}

impl ConfigRecord for Agent {
    const SECTION: &str = "agents";

    fn defaults(_: &Actor, _: &JsonObject) -> Value {
        let mut fields = json!(AgentRules::default());
        fields["system_message"] = DEFAULT_SYSTEM_MESSAGE.into();
        fields["custom_metadata"] = Value::Null;
        fields
    }

    /// Leaves out the warning that the model cannot be called, because this process need not have the server's keys.
    /// With made-up variables, nothing can be said of a step whose URL comes from a secret.
    fn notes(&self, _: &Actor, variables: &Variables) -> Vec<String> {
        let has_made_up_url = |position: usize| {
            let url = self.rules.workflow.as_ref().and_then(|steps| steps.at(&format!("{position}.url")));
            matches!(variables, Variables::MadeUp) && url.is_some_and(|url| url.to_text().contains("secrets."))
        };
        let applies = |warning: &&AgentWarning| match warning {
            AgentWarning::ModelUnavailable(_) => false,
            AgentWarning::RefusedStep { position, .. } => !has_made_up_url(*position),
            _ => true,
        };
        self.warnings.iter().filter(applies).map(ToString::to_string).collect()
    }
}

impl ConfigRecord for Inbox {
    const SECTION: &str = "inboxes";
    const LINK: Option<LinkedRecord> = Some(LinkedRecord::Agent);

    fn defaults(_: &Actor, _: &JsonObject) -> Value {
        json!({
            "agent_id": null, "allowed_recipients": [], "filters": [], "custom_metadata": null,
            "attachments_allow": true, "attachments_allow_rules": null, "attachments_max_file_number": inboxes::DEFAULT_MAX_FILES,
            "attachments_max_file_size": null, "attachments_max_total_size": null,
        })
    }

    fn left_out_of_export(&self, actor: &Actor) -> Value {
        json!({
            "email": inboxes::usual_address(actor, &self.slug).ok(),
            "attachments_max_file_size": self.has_default_file_size.then_some(self.attachments_max_file_size),
            "attachments_max_total_size": self.has_default_total_size.then_some(self.attachments_max_total_size),
        })
    }

    fn notes(&self, actor: &Actor, _: &Variables) -> Vec<String> {
        let is_elsewhere = !actor.services.settings.has_domain_of(&self.email);
        let aside = if is_elsewhere { ", which is on none of the server's domains; `email` changes it" } else { "" };
        vec![format!("its address is {}{aside}", self.email)]
    }
}

impl ConfigRecord for Mailbox {
    const SECTION: &str = "mailboxes";
    const LINK: Option<LinkedRecord> = Some(LinkedRecord::Inbox);

    fn defaults(_: &Actor, given: &JsonObject) -> Value {
        let protocol =
            given.get("protocol").and_then(|name| name.as_str()?.parse().ok()).unwrap_or(MailboxProtocol::Imap);
        let tls = given.get("tls").and_then(|tls| tls.as_str()?.parse().ok()).unwrap_or(MailboxTls::Tls);
        json!({
            "protocol": MailboxProtocol::Imap, "provider": protocol.usual_provider(), "port": protocol.usual_port(tls),
            "tls": MailboxTls::Tls, "folder": mailboxes::DEFAULT_FOLDER,
            "after_import": "leave", "oauth2": null,
        })
    }

    fn credential_fields(_: &JsonObject) -> &'static [&'static str] {
        &["password", "oauth2.client_secret", "oauth2.refresh_token"]
    }

    /// With this `since`, a second installation would book the mail again that the first has booked.
    fn left_out_of_export(&self, _: &Actor) -> Value {
        json!({"since": self.since})
    }

    fn notes(&self, actor: &Actor, _: &Variables) -> Vec<String> {
        connection_note::<Self>(actor, self.connection)
    }

    /// Refuses a `since` that did not take effect. Another inbox or protocol moves `since` forward, and
    /// applying the same file again would move it back.
    fn validation_error(&self, given: &Json) -> Option<ValidationErrors> {
        let written: Timestamp = given.get("since")?.as_str()?.parse().ok()?;
        (written != self.since).then(|| {
            ValidationErrors::unreadable("since", "would have old mail booked again: remove it, or move it forward")
        })
    }
}

impl ConfigRecord for Webhook {
    const SECTION: &str = "webhooks";
    const LINK: Option<LinkedRecord> = Some(LinkedRecord::Inbox);

    fn defaults(_: &Actor, _: &JsonObject) -> Value {
        json!({"format": "json", "inbox_id": null, "subscribed_events": [], "auth": "none", "custom_metadata": null})
    }

    fn credential_fields(given: &JsonObject) -> &'static [&'static str] {
        const FIELDS: &[&str] =
            &["url", "signing_secret", "auth_basic_password", "auth_bearer_token", "auth_header_value"];
        if given.get("format").and_then(Json::as_str) == Some("chat") { FIELDS } else { &FIELDS[1..] }
    }

    fn validation_error(&self, given: &Json) -> Option<ValidationErrors> {
        if let Some(unknown) = self.subscribed_events.iter().find(|name| name.parse::<EventKind>().is_err()) {
            return Some(ValidationErrors::unreadable("subscribed_events", format!("there is no event `{unknown}`")));
        }
        let Json::Object(given) = given else { return None };
        let unused = given
            .keys()
            .find(|field| field.starts_with("auth_") && !field.starts_with(&format!("auth_{}_", self.auth)))?;
        Some(ValidationErrors::unreadable(unused, format!("is not used while `auth` is {}", self.auth)))
    }
}
