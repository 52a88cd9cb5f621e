//! The settings pages. Each kind of record describes its form, and `records` makes its pages from that.

mod activity;
mod agent_warnings;
mod agents;
mod backtests;
mod concurrent_edits;
pub mod connect;
mod controls;
mod deletion;
mod form;
mod form_errors;
pub mod inboxes;
mod mailboxes;
mod operand;
mod presets;
mod preview;
mod records;
mod secrets;
mod tokens;
mod users;
mod versions;
mod webhooks;
mod workspaces;

use axum::Router;
use axum::extract::Request;
use axum::middleware::{Next, from_fn};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use maud::{Markup, html};

use super::context::request_context;
use super::failure::Page;
use super::{layout, ui};
use crate::actions::Actor;
use crate::auth::Permission;
use crate::locale::t;
use crate::model::{Agent, Inbox, Mailbox, Secret, Webhook, Workspace};

pub fn router() -> Router {
    Router::new()
        .route(
            "/settings",
            get(async |actor: Actor| {
                Redirect::to(if actor.workspace().is_ok() { "/settings/agents" } else { "/settings/workspaces" })
            }),
        )
        .merge(records::router::<Agent>())
        .merge(records::router::<Inbox>())
        .merge(records::router::<Secret>())
        .merge(records::router::<Mailbox>())
        .merge(records::router::<Webhook>())
        .merge(records::router::<Workspace>())
        .route("/settings/secrets/{id}/connect", post(connect::begin::<Secret>))
        .route("/settings/mailboxes/{id}/connect", post(connect::begin::<Mailbox>))
        .route("/settings/agents/{id}/versions", get(versions::list))
        .route("/settings/agents/{id}/versions/{number}", get(versions::page).post(versions::restore))
        .route("/settings/backtests/{id}", get(backtests::page))
        .route("/settings/backtests/{id}/stop", post(backtests::stop))
        .route("/settings/webhooks/{id}/test", post(webhooks::test))
        .route("/settings/webhooks/{id}/rotate", post(webhooks::rotate))
        .route("/settings/webhooks/{id}/deliveries/{delivery}/replay", post(webhooks::replay))
        .route("/settings/users", get(users::page).post(users::invite))
        .route("/settings/users/{id}", post(users::change))
        .route("/settings/tokens", get(tokens::page).post(tokens::issue))
        .route("/settings/tokens/{id}/revoke", post(tokens::revoke))
        .route("/settings/activity", get(activity::page))
        .route_layer(from_fn(only_for_admins))
}

/// Keeps users who are not admins from viewing the settings. The actions already refuse their changes.
async fn only_for_admins(request: Request, next: Next) -> Page {
    request_context().user.as_ref().map(|user| user.actor.require(Permission::Admin)).transpose()?;
    Ok(next.run(request).await)
}

/// A page under the settings' tabs.
fn section(title: &str, about: &str, actions: Markup, content: Markup) -> Response {
    let tabs = [
        ("agents", t("Agents")),
        ("inboxes", t("Inboxes")),
        ("secrets", t("Secrets")),
        ("mailboxes", t("Mailboxes")),
        ("webhooks", t("Webhooks")),
        ("users", t("Users")),
        ("tokens", t("Tokens")),
        ("workspaces", t("Workspaces")),
        ("activity", t("Activity")),
    ];
    let context = request_context();
    let current = context.path.split('/').nth(2);
    let whole = html! {
        (ui::heading(None, t("Settings"), "", html! {}))
        (ui::tabs(t("Settings"), tabs.map(|(path, name)| (format!("/settings/{path}"), name, current == Some(path)))))
        div.lead { p { (about) } (actions) }
        (content)
    };
    layout::page(title, whole)
}
