//! The settings list and form for secrets, and the OAuth2 fields that mailboxes share.

use despacho_workflow::Json;
use maud::{Markup, html};

use super::form::{Field, FieldKind, Section, section, select};
use super::records::{FormContext, SettingsRecord, Wording};
use super::{connect, presets};
use crate::actions::crud::view;
use crate::locale::t;
use crate::model::{Agent, AgentWarning, Secret};
use crate::recipes;
use crate::web::failure::Failure;
use crate::web::ui;

const PLACEHOLDER_DOMAIN: &str = ".example.com";
const USES_OAUTH2: &str = "method=oauth2";

impl SettingsRecord for Secret {
    const PATH: &str = "secrets";

    fn wording() -> Wording {
        Wording {
            all: t("Secrets"),
            about: t("Steps can send a secret. Neither the model nor anyone here can read it."),
            new: t("New secret"),
            columns: vec![t("Key"), t("Goes only to"), t("Last used")],
        }
    }

    fn cells(&self) -> Vec<Markup> {
        let hosts = Some(self.allowed_hosts.to_string()).filter(|hosts| !hosts.is_empty());
        vec![
            html! { (hosts.as_deref().unwrap_or(t("The agent's hosts"))) " " (self.connection.map(connect::badge).unwrap_or_default()) },
            self.last_used_at.map_or_else(|| html! { (t("Never")) }, ui::time),
        ]
    }

    async fn form(context: &FormContext<'_, Self>) -> Result<Vec<Section>, Failure> {
        let key = context.record.is_none().then(|| {
            Field::new("key", t("Key"), FieldKind::Text)
                .example("ERP_TOKEN")
                .hint(t("Capitals, digits and _, such as ERP_TOKEN."))
        });
        let basics = [
            Field::new("value", t("Value"), FieldKind::Secret).hint(secret_hint(context.record.is_none())),
            Field::new("allowed_hosts", t("Goes only to"), FieldKind::Lines)
                .example("erp.example.com")
                .hint(t("Hosts, one to a line. Empty leaves it to the agent. To add one, enter the value again.")),
            Field::new("notes", t("Notes"), FieldKind::Prose).nullable(),
        ];
        let method = Field::new(
            "method",
            t("Steps get"),
            select([("", t("The value itself")), ("oauth2", t("An OAuth2 access token"))]),
        );
        Ok(vec![
            section(t("Secret"), "", key.into_iter().chain(basics)),
            section(
                "OAuth2",
                t("The value is then the client secret."),
                [method].into_iter().chain(oauth2_fields(context.record.is_none())),
            ),
        ])
    }

    /// A secret that a recipe uses starts with that recipe's hosts and token URL. Where the recipe has only a
    /// placeholder, the hosts are those that the user has put into the agent which lacks the secret.
    async fn defaults(context: &FormContext<'_, Self>) -> Result<Json, Failure> {
        if let Some(fields) = presets::chosen(&presets::for_secrets(), context.typed) {
            return Ok(fields);
        }
        let key = context.typed.text("key");
        let known = recipes::ALL
            .iter()
            .flat_map(recipes::Recipe::secrets)
            .find(|secret| secret.get("key").and_then(Json::as_str) == Some(key));
        let mut secret = known.unwrap_or_else(|| Json::Object([("key".to_owned(), key.to_owned().into())].into()));
        if hosts_of(&secret).any(|host| host.ends_with(PLACEHOLDER_DOMAIN)) {
            let agents = view::list_by::<Agent>(context.actor, &[("limit", "100")]).await?.records;
            let lacks_it = |warning: &AgentWarning| matches!(warning, AgentWarning::UndefinedSecret(own) if own == key);
            let agent =
                agents.iter().find(|agent| agent.warnings.iter().any(lacks_it)).map(Json::of).unwrap_or_default();
            let of_recipes = Vec::from_iter(recipes::ALL.iter().flat_map(recipes::Recipe::secrets));
            let is_own = |host: &String| {
                host.ends_with(PLACEHOLDER_DOMAIN) || !of_recipes.iter().flat_map(hosts_of).any(|known| known == *host)
            };
            let own = texts(agent.get("workflow_allowed_hosts")).filter(is_own).map(Json::from);
            secret.set(&["allowed_hosts"], Json::Array(own.collect()));
        }
        Ok(secret)
    }

    async fn above(context: &FormContext<'_, Self>) -> Result<Markup, Failure> {
        Ok(match context.record {
            Some(secret) => connect::card(context.actor, secret, secret.oauth2.as_ref().zip(secret.connection)),
            None => presets::choice(context.actor, &presets::for_secrets(), context.typed),
        })
    }

    fn to_form(record: &mut Json) {
        set_auth_method(record);
    }

    fn to_body(form: &mut Json) {
        clear_unused_oauth2(form);
    }
}

fn hosts_of(secret: &Json) -> impl Iterator<Item = String> {
    texts(secret.get("allowed_hosts"))
}

fn texts(list: Option<&Json>) -> impl Iterator<Item = String> {
    let items = if let Some(Json::Array(items)) = list { items.as_slice() } else { &[] };
    items.iter().map(|item| item.to_text().into_owned())
}

pub fn secret_hint(is_new: bool) -> &'static str {
    if is_new { t("It is never shown again.") } else { t("Leave it blank to keep the stored one.") }
}

pub fn oauth2_fields(is_new: bool) -> [Field; 5] {
    let fields = [
        Field::new("oauth2.authorization_url", t("Authorisation URL"), FieldKind::Text)
            .nullable()
            .hint(t("With it, you get a Connect button after saving, and need no refresh token.")),
        Field::new("oauth2.token_url", t("Token URL"), FieldKind::Text),
        Field::new("oauth2.client_id", t("Client id"), FieldKind::Text),
        Field::new("oauth2.scope", t("Scope"), FieldKind::Text).nullable(),
        Field::new("oauth2.refresh_token", t("Refresh token"), FieldKind::Secret).hint(if is_new {
            t("Without one or an authorisation URL, the client's own credentials are used.")
        } else {
            secret_hint(false)
        }),
    ];
    fields.map(|field| field.when(USES_OAUTH2))
}

/// Selects OAuth2 in the form's `method` field if the record has a token URL.
pub fn set_auth_method(record: &mut Json) {
    if record.at("oauth2.token_url").is_some() {
        record.set(&["method"], "oauth2".to_owned().into());
    }
}

/// Sets `oauth2` to null if the form does not use it, so that saving removes a stored client.
pub fn clear_unused_oauth2(form: &mut Json) {
    if form.get("oauth2").is_none() {
        form.set(&["oauth2"], Json::Null);
    }
}
