//! The HTML around every page's content: the head, the sidebar and the notice.

use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use super::context::{RequestContext, request_context};
use super::ui::{self, Icon};
use super::{assets, links, notice};
use crate::actions::access::session::SignedInUser;
use crate::auth::Permission;
use crate::locale::t;

pub fn page(title: &str, content: Markup) -> Response {
    let context = request_context();
    let document = html! {
        (DOCTYPE)
        html lang=(context.language) data-theme=(context.theme) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Despacho" }
                link rel="icon" href=(assets::url("icon.svg"));
                link rel="stylesheet" href=(assets::url("app.css"));
                script type="module" src=(assets::url("app.js")) {}
            }
            body.signed-in[context.user.is_some()] data-workspace=[context.workspace()]
                data-form-key=(context.csrf_token) {
                @if let Some(user) = &context.user {
                    a.skip href="#content" { (t("Skip to the content")) }
                    (sidebar(&context, user))
                }
                main #content {
                    @if context.user.is_none() { (brand()) }
                    @if let Some(text) = notice::text(&context) { div.toast role="status" { (text) } }
                    div #outdated .note.bad role="alert" hidden { (t("This page cannot be updated, so it may be out of date.")) }
                    (content)
                }
            }
        }
    };
    match context.workspace_for_links() {
        Some(workspace) => Html(links::in_page(&document.0, workspace)).into_response(),
        None => document.into_response(),
    }
}

fn brand() -> Markup {
    html! { a.brand href="/" { img src=(assets::url("icon.svg")) alt="" width="24" height="24"; "Despacho" } }
}

fn sidebar(context: &RequestContext, user: &SignedInUser) -> Markup {
    let current = user.actor.workspace().ok();
    let section =
        context.path.split('/').nth(1).map(|section| if section == "suppliers" { "invoices" } else { section });
    let item = |icon: Icon, url: &str, label: &str| {
        let is_here = url.split('/').nth(1) == section;
        html! {
            a.item href=(url) aria-current=[is_here.then_some("page")] {
                (icon) span.label { (label) }
                @if url == "/approvals" {
                    span #waiting data-live { @if context.waiting > 0 { span.count { (ui::count(context.waiting)) } } }
                }
            }
        }
    };
    html! {
        header.sidebar {
            (brand())
            @if user.workspaces.len() > 1 {
                details.workspaces {
                    summary { (current.map_or("", |workspace| &workspace.label)) }
                    div { @for each in &user.workspaces { a href={"/?workspace=" (each.id)} { (each.label) } } }
                }
            }
            nav aria-label=(t("Main")) {
                (item(Icon::File, "/invoices", t("Invoices")))
                (item(Icon::Check, "/approvals", t("Approvals")))
                (item(Icon::Mail, "/emails", t("E-mails")))
                (item(Icon::Overview, "/", t("Overview")))
                @if user.actor.has(Permission::Admin) { (item(Icon::Settings, "/settings", t("Settings"))) }
            }
            (item(Icon::Person, "/account", user.name.as_deref().unwrap_or(t("Owner"))))
        }
    }
}
