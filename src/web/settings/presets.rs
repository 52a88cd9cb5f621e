//! The OAuth2 settings of well-known providers, from which the form for a new secret or mailbox can start.

use despacho_workflow::Json;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::connect;
use crate::actions::Actor;

use crate::locale::t;
use crate::web::fields::Fields;
use crate::web::ui::{self, Tone};

const MICROSOFT: &str = "https://login.microsoftonline.com/YOUR_TENANT_ID/oauth2/v2.0";

/// A provider's values for some of a form's fields.
pub struct Preset {
    name: &'static str,
    label: &'static str,
    fields: Value,
}

fn microsoft(scope: &str) -> Value {
    json!({"authorization_url": format!("{MICROSOFT}/authorize"), "token_url": format!("{MICROSOFT}/token"), "scope": scope})
}

/// Without that query, Google gives no refresh token, or one only at the first consent.
fn google(scope: &str) -> Value {
    json!({
        "authorization_url": "https://accounts.google.com/o/oauth2/v2/auth?access_type=offline&prompt=consent",
        "token_url": "https://oauth2.googleapis.com/token",
        "scope": scope,
    })
}

pub fn for_secrets() -> Vec<Preset> {
    let xero = json!({
        "authorization_url": "https://login.xero.com/identity/connect/authorize",
        "token_url": "https://identity.xero.com/connect/token",
        "scope": "offline_access accounting.invoices accounting.contacts.read accounting.attachments",
    });
    let quickbooks = json!({
        "authorization_url": "https://appcenter.intuit.com/connect/oauth2",
        "token_url": "https://oauth.platform.intuit.com/oauth2/v1/tokens/bearer",
        "scope": "com.intuit.quickbooks.accounting",
    });
    let business_central =
        microsoft("offline_access https://api.businesscentral.dynamics.com/Financials.ReadWrite.All");
    let sheets = google("https://www.googleapis.com/auth/spreadsheets");
    let preset = |name, label, key: &str, hosts: &[&str], oauth2| Preset {
        name,
        label,
        fields: json!({"key": key, "allowed_hosts": hosts, "oauth2": oauth2}),
    };
    vec![
        preset("xero", "Xero", "XERO_TOKEN", &["api.xero.com"], xero),
        preset(
            "quickbooks",
            "QuickBooks",
            "QUICKBOOKS_TOKEN",
            &["quickbooks.api.intuit.com", "sandbox-quickbooks.api.intuit.com"],
            quickbooks,
        ),
        preset(
            "microsoft",
            "Microsoft",
            "BUSINESS_CENTRAL_TOKEN",
            &["api.businesscentral.dynamics.com"],
            business_central,
        ),
        preset("google", "Google", "GOOGLE_TOKEN", &["sheets.googleapis.com"], sheets),
    ]
}

pub fn for_mailboxes() -> Vec<Preset> {
    let graph =
        |oauth2| json!({"protocol": "graph", "provider": "microsoft", "host": "graph.microsoft.com", "oauth2": oauth2});
    let as_person = microsoft(
        "offline_access https://graph.microsoft.com/Mail.ReadWrite https://graph.microsoft.com/Mail.ReadWrite.Shared",
    );
    let as_application = json!({"token_url": format!("{MICROSOFT}/token")});
    let gmail = json!({"provider": "google", "host": "imap.gmail.com", "oauth2": google("https://mail.google.com/")});
    vec![
        Preset { name: "microsoft", label: "Microsoft 365", fields: graph(as_person) },
        Preset {
            name: "microsoft-application",
            label: t("Microsoft 365, as an application"),
            fields: graph(as_application),
        },
        Preset { name: "google", label: "Gmail", fields: gmail },
    ]
}

/// The fields of the preset that the query names.
pub fn chosen(presets: &[Preset], query: &Fields) -> Option<Json> {
    presets.iter().find(|preset| preset.name == query.text("preset")).map(|preset| Json::of(&preset.fields))
}

pub fn choice(actor: &Actor, presets: &[Preset], query: &Fields) -> Markup {
    let fields = chosen(presets, query).unwrap_or_default();
    let advice = html! {
        p { (t("Register an application with the provider. Enter its client id and secret here, and replace any YOUR_….")) }
        @if fields.at("oauth2.authorization_url").is_some() {
            (connect::redirect_advice(actor))
        }
    };
    html! {
        nav aria-label=(t("Start from a provider")) {
            h2.section { (t("Start from a provider")) }
            div.tiles {
                @for Preset { name, label, .. } in presets {
                    a.tile.plain href={"?preset=" (name)} aria-current=[(*name == query.text("preset")).then_some("true")] { (label) }
                }
            }
        }
        @if fields != Json::Null { (ui::note(Tone::Busy, advice)) }
    }
}
