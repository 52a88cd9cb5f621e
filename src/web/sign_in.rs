//! The pages for signing in with a password, the owner's link or an invitation, and for a forgotten password.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};
use http::{Method, StatusCode};
use maud::html;

use super::context::{CookieKind, request_context};
use super::failure::{self, Failure, Page};
use super::fields::Fields;
use super::{layout, second_factor, single_sign_on, ui};
use crate::actions::ActionError;
use crate::actions::access::password_reset;
use crate::actions::access::session::{self, SignedInUser};
use crate::actions::access::sign_in::{self, MIN_PASSWORD_CHARS, SignInResult};
use crate::actions::crud::view;
use crate::locale::{t, tf};
use crate::model::{RegisteredInvoice, WorkspaceId};
use crate::services::Services;

pub async fn page(State(services): State<Arc<Services>>, fields: Fields) -> Response {
    form(&services, &fields, None)
}

pub fn form(services: &Services, fields: &Fields, refusal: Option<&str>) -> Response {
    let content = html! {
        form.card.sign-in-card method="post" action="/sign-in" {
            h1 { (t("Sign in")) }
            (ui::refusal(refusal))
            (single_sign_on::button(services, fields.text("next")))
            @if services.allows_passwords() {
                (ui::csrf_token())
                input type="hidden" name="next" value=(fields.text("next"));
                label { (t("E-mail address"))
                    input type="email" name="email" value=(fields.text("email")) autocomplete="username" required autofocus;
                }
                label { (t("Password")) input type="password" name="password" autocomplete="current-password" required; }
                button.button.primary[services.identity_provider.is_none()] { (t("Sign in")) }
                @if services.mail_relay.is_some() { a href="/forgot" { (t("Forgot your password?")) } }
                p.hint { (t("No password? Ask an admin for a link. The owner gets one on the server:")) " " code { "despacho login-link" } }
            } @else {
                p.hint { (t("The owner gets a link on the server:")) " " code { "despacho login-link" } }
            }
        }
    };
    layout::page(t("Sign in"), content)
}

pub async fn by_password(State(services): State<Arc<Services>>, fields: Fields) -> Page {
    let outcome =
        sign_in::by_password(&services, fields.text("email"), fields.text("password"), request_context().device());
    Ok(match outcome.await? {
        SignInResult::SignedIn(ticket) => start_at(&services, ticket, fields.text("next")).await?,
        SignInResult::NeedsCode(ticket) => second_factor::ask(ticket, fields.text("next")),
        SignInResult::Wrong => {
            (StatusCode::FORBIDDEN, form(&services, &fields, Some(t("The address or the password is wrong."))))
                .into_response()
        }
        SignInResult::Throttled => {
            (StatusCode::TOO_MANY_REQUESTS, form(&services, &fields, Some(throttled_message()))).into_response()
        }
    })
}

/// Without a relay no link could be mailed, so these pages do not exist. Nor do they without passwords.
async fn require_relay(services: &Services) -> Result<(), Failure> {
    if services.mail_relay.is_some() && services.allows_passwords() {
        Ok(())
    } else {
        Err(failure::no_such_page().await)
    }
}

pub async fn forgotten(State(services): State<Arc<Services>>) -> Page {
    require_relay(&services).await?;
    let content = html! {
        form.card.sign-in-card method="post" action="/forgot" {
            h1 { (t("Forgot your password?")) }
            (ui::csrf_token())
            label { (t("E-mail address")) input type="email" name="email" autocomplete="username" required autofocus; }
            button.button.primary { (t("Mail me a link")) }
        }
    };
    Ok(layout::page(t("Forgot your password?"), content))
}

pub async fn request_link(State(services): State<Arc<Services>>, fields: Fields) -> Page {
    require_relay(&services).await?;
    password_reset::request(&services, fields.text("email")).await?;
    let content = html! {
        div.card.sign-in-card {
            h1 { (t("Look in your mail")) }
            p { (t("If that address has a password here, a link is on its way. It works once, within an hour.")) }
            a href="/sign-in" { (t("Sign in")) }
        }
    };
    Ok(layout::page(t("Look in your mail"), content))
}

pub fn throttled_message() -> &'static str {
    t("There have been too many attempts. Wait a few minutes.")
}

pub async fn by_link(State(services): State<Arc<Services>>, method: Method, Path(ticket): Path<String>) -> Page {
    // A HEAD request only probes the link, so it must not use the link up.
    if method == Method::HEAD {
        return Ok(().into_response());
    }
    let outcome = sign_in::by_owner_link(&services.store, &ticket, request_context().device()).await?;
    finish_link_sign_in(&services, outcome, None).await
}

pub async fn invitation(State(services): State<Arc<Services>>, Path(ticket): Path<String>) -> Page {
    invitation_form(&services, &ticket, None).await
}

async fn invitation_form(services: &Services, ticket: &str, refusal: Option<&str>) -> Page {
    if !services.allows_passwords() {
        return Ok(Redirect::to("/sign-in").into_response());
    }
    let (_, user) = sign_in::invited(&services.store, ticket).await?.ok_or_else(link_expired)?;
    let content = html! {
        form.card.sign-in-card method="post" {
            h1 { (tf("Welcome, {}", &[&user.name])) }
            (ui::refusal(refusal))
            (single_sign_on::button(services, ""))
            (ui::csrf_token())
            label { (t("E-mail address")) input type="email" value=(user.email) autocomplete="username" readonly; }
            label { (t("Choose a password"))
                input type="password" name="password" autocomplete="new-password" minlength=(MIN_PASSWORD_CHARS) required autofocus;
            }
            p.hint { (password_rule()) }
            button.button.primary { (t("Sign in")) }
        }
    };
    Ok(layout::page(t("Choose a password"), content))
}

pub fn password_rule() -> String {
    tf("A password has at least {} characters.", &[&MIN_PASSWORD_CHARS])
}

pub async fn join(State(services): State<Arc<Services>>, Path(ticket): Path<String>, fields: Fields) -> Page {
    let workspace = sign_in::invited(&services.store, &ticket).await?.map(|(_, user)| user.workspace_id);
    match sign_in::join(&services, &ticket, fields.text("password"), request_context().device()).await {
        Err(ActionError::Invalid(_)) => {
            Ok((StatusCode::BAD_REQUEST, invitation_form(&services, &ticket, Some(&password_rule())).await?)
                .into_response())
        }
        outcome => finish_link_sign_in(&services, outcome?, workspace).await,
    }
}

async fn finish_link_sign_in(services: &Arc<Services>, outcome: SignInResult, workspace: Option<WorkspaceId>) -> Page {
    match outcome {
        SignInResult::SignedIn(ticket) => start_at_home(services, ticket, workspace).await,
        SignInResult::NeedsCode(ticket) => {
            Ok(second_factor::ask(ticket, &workspace.map(|id| format!("/?workspace={id}")).unwrap_or_default()))
        }
        SignInResult::Wrong | SignInResult::Throttled => Err(link_expired()),
    }
}

/// Starts a session on the page that the person wanted, if they wanted one.
pub async fn start_at(services: &Arc<Services>, ticket: String, next: &str) -> Page {
    if matches!(next, "" | "/") { start_at_home(services, ticket, None).await } else { Ok(start_session(ticket, next)) }
}

/// Starts a session in the register, or on the overview as long as there are no invoices.
async fn start_at_home(services: &Arc<Services>, ticket: String, workspace: Option<WorkspaceId>) -> Page {
    let has_invoices = match session::signed_in_user(services, &ticket, workspace).await? {
        Some(SignedInUser { actor, lacks_second_factor: false, .. }) if actor.workspace().is_ok() => {
            !view::list_by::<RegisteredInvoice>(&actor, &[("limit", "1")]).await?.records.is_empty()
        }
        _ => false,
    };
    let mut response = start_session(ticket, if has_invoices { "/invoices" } else { "/" });
    if let Some(workspace) = workspace {
        request_context().set_cookie(&mut response, CookieKind::Workspace, workspace);
    }
    Ok(response)
}

fn link_expired() -> Failure {
    Failure::new(StatusCode::FORBIDDEN, t("That link has been used or has expired. Ask for a new one."))
}

/// Sets the session cookie and redirects to `next`, or to `/` if `next` is not a path on this site.
pub fn start_session(ticket: String, next: &str) -> Response {
    let is_ours = next.starts_with('/')
        && !next.starts_with("//")
        && next.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    let mut response = Redirect::to(if is_ours { next } else { "/" }).into_response();
    request_context().set_cookie(&mut response, CookieKind::Session, ticket);
    response
}
