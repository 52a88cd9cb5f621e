//! The Connect button of a secret or a mailbox, and the pages that send a browser to the provider and take it back.

use axum::extract::Path;
use axum::response::IntoResponse;
use http::header::REFRESH;
use maud::{Markup, html};
use url::Url;

use super::records::{SettingsRecord, show_once, url_of};
use crate::actions::settings::connect::{self, BegunConnection, Connectable, ConnectableKind};
use crate::actions::settings::xero::{self, Organisation};
use crate::actions::{ActionError, Actor, Refusal};
use crate::locale::{t, tf};
use crate::model::{ConnectionState, Mailbox, OAuth2, Secret};
use crate::web::context::request_context;
use crate::web::failure::{Failure, Page};
use crate::web::fields::Fields;
use crate::web::notice::{self, NoticeKind};
use crate::web::ui::{self, Tone};
use crate::web::{layout, links};

pub fn badge(state: ConnectionState) -> Markup {
    ui::badge(match state {
        ConnectionState::Needed => (Tone::Warning, t("Not connected")),
        ConnectionState::Connected => (Tone::Good, t("Connected")),
        ConnectionState::Lost => (Tone::Bad, t("Connection lost")),
    })
}

pub fn redirect_advice(actor: &Actor) -> Markup {
    let address = connect::redirect_uri(actor);
    let has_name = Url::parse(&address).is_ok_and(|url| url.domain().is_some());
    html! {
        p { (t("Register this redirect address with the provider:")) " " code { (address) } }
        @if !has_name { p { (t("Most providers take no IP address there. Start the server with a name, such as localhost, in --app-url.")) } }
    }
}

/// The state of a record's connection, with the button. Nothing for a record that cannot be connected.
pub fn card(actor: &Actor, record: &impl SettingsRecord, client: Option<(&OAuth2, ConnectionState)>) -> Markup {
    let Some((settings, state)) = client else { return html! {} };
    let (about, label) = match state {
        ConnectionState::Needed => (t("Connect it, and allow Despacho access at the provider."), t("Connect")),
        ConnectionState::Connected => (t("Despacho renews its access by itself."), t("Connect again")),
        ConnectionState::Lost => (
            t("The provider has ended Despacho's access. Connect it again, and then resume what has failed."),
            t("Connect again"),
        ),
    };
    let is_unfilled = serde_json::to_string(settings).is_ok_and(|text| text.contains("YOUR_"));
    let body = html! {
        div.body {
            p { (about) }
            div.hint { (redirect_advice(actor)) }
            @if is_unfilled {
                (ui::note(Tone::Warning, t("First replace each YOUR_… below, and save.")))
            } @else {
                form method="post" action={(url_of(record)) "/connect"} {
                    (ui::csrf_token())
                    button.button.primary[state != ConnectionState::Connected] { (label) }
                }
            }
        }
    };
    ui::card(t("Connection"), badge(state), body)
}

/// Goes on by a refresh, because the pages' policy lets no form be redirected to another site.
pub async fn begin<T: Connectable>(actor: Actor, Path(id): Path<String>) -> Page {
    let url = connect::begin::<T>(&actor, &id, &request_context().ticket).await?;
    let title = tf("Going to {}", &[&url.host_str().unwrap_or_default()]);
    let content = html! {
        h1.unseen { (title) }
        (ui::empty(&title, "", html! { a.button.primary href=(url) { (t("Continue")) } }))
    };
    Ok(([(REFRESH, format!("0; url={url}"))], layout::page(&title, content)).into_response())
}

pub async fn finish(actor: Actor, query: Fields) -> Page {
    let answer = query.code_answer();
    let (actor, begun) = match connect::take_begun(&actor, &request_context().ticket, &answer).await {
        // Some providers leave the state out when the person says no.
        Err(ActionError::Excluded(_)) if answer.error == "access_denied" => {
            return Err(ActionError::Unprocessable(Refusal::NotConnected(answer.error)).into());
        }
        taken => taken?,
    };
    match begun.kind {
        ConnectableKind::Secret => finish_for::<Secret>(&actor, begun, &query).await,
        ConnectableKind::Mailbox => finish_for::<Mailbox>(&actor, begun, &query).await,
    }
}

async fn finish_for<T: Connectable + SettingsRecord>(actor: &Actor, begun: BegunConnection, query: &Fields) -> Page {
    let url = format!("/settings/{}/{}", T::PATH, begun.record);
    let url = if request_context().workspace() == Some(begun.workspace) {
        url
    } else {
        links::in_redirect(&url, begun.workspace)
    };
    let finished = connect::finish::<T>(actor, begun, query.code_answer()).await;
    let record = finished.map_err(|error| Failure::from(error).back_to(&url))?;
    // The recipes need the id of the company that was chosen. QuickBooks says it only here, and Xero only to the token.
    let ids = html! {
        @if let Some(id) = query.given("realmId") {
            (ui::copyable(t("It is connected. Put this company id in place of YOUR_REALM_ID in the agent."), id))
        }
        @for Organisation { tenant_name, tenant_id } in xero::organisations(actor, &record).await {
            (ui::copyable(&tf("{} is connected. Put its id in place of YOUR_TENANT_ID in the agent.", &[&tenant_name]), &tenant_id))
        }
    };
    if ids.0.is_empty() {
        return Ok(notice::redirect(actor, &url, NoticeKind::Connected, record.name()));
    }
    Ok(show_once(record.name(), ids, &url))
}
