//! The pages for signing in with a password, the owner's link or an invitation.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};
use http::{Method, StatusCode};
use maud::html;

use super::context::{CookieKind, request_context};
use super::failure::{Failure, Page};
use super::fields::Fields;
use super::locale::{t, tf};
use super::{layout, ui};
use crate::actions::ActionError;
use crate::actions::access::sign_in::{self, MIN_PASSWORD_CHARS, SignInResult};
use crate::services::Services;

pub async fn page(fields: Fields) -> Response {
    form(&fields, None)
}

fn form(fields: &Fields, refusal: Option<&str>) -> Response {
    let content = html! {
        form.card.sign-in-card method="post" action="/sign-in" {
            h1 { (t("Sign in")) }
            (ui::refusal(refusal))
            (ui::csrf_token())
            input type="hidden" name="next" value=(fields.text("next"));
            label { (t("E-mail address"))
                input type="email" name="email" value=(fields.text("email")) autocomplete="username" required autofocus;
            }
            label { (t("Password")) input type="password" name="password" autocomplete="current-password" required; }
            button.button.primary { (t("Sign in")) }
            p.hint { (t("No password? Ask an admin for a link. The owner gets one on the server:")) " " code { "despacho login-link" } }
        }
    };
    layout::page(t("Sign in"), content)
}

pub async fn by_password(State(services): State<Arc<Services>>, fields: Fields) -> Page {
    let outcome = sign_in::by_password(
        &services.store,
        fields.text("email"),
        fields.text("password"),
        request_context().device.clone(),
    );
    Ok(match outcome.await? {
        SignInResult::SignedIn(ticket) => start_session(ticket, fields.text("next")),
        SignInResult::Wrong => {
            (StatusCode::FORBIDDEN, form(&fields, Some(t("The address or the password is wrong.")))).into_response()
        }
        SignInResult::Throttled => {
            (StatusCode::TOO_MANY_REQUESTS, form(&fields, Some(throttled_message()))).into_response()
        }
    })
}

pub fn throttled_message() -> &'static str {
    t("There have been too many attempts. Wait a few minutes.")
}

pub async fn by_link(State(services): State<Arc<Services>>, method: Method, Path(ticket): Path<String>) -> Page {
    // A HEAD request only probes the link, so it must not use the link up.
    if method == Method::HEAD {
        return Ok(().into_response());
    }
    finish_link_sign_in(sign_in::by_owner_link(&services.store, &ticket, request_context().device.clone()).await?)
}

pub async fn invitation(State(services): State<Arc<Services>>, Path(ticket): Path<String>) -> Page {
    invitation_form(&services, &ticket, None).await
}

async fn invitation_form(services: &Services, ticket: &str, refusal: Option<&str>) -> Page {
    let (_, user) = sign_in::invited(&services.store, ticket).await?.ok_or_else(link_expired)?;
    let content = html! {
        form.card.sign-in-card method="post" {
            h1 { (tf("Welcome, {}", &[&user.name])) }
            (ui::refusal(refusal))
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
    match sign_in::join(&services.store, &ticket, fields.text("password"), request_context().device.clone()).await {
        Err(ActionError::Invalid(_)) => {
            Ok((StatusCode::BAD_REQUEST, invitation_form(&services, &ticket, Some(&password_rule())).await?)
                .into_response())
        }
        outcome => finish_link_sign_in(outcome?),
    }
}

fn finish_link_sign_in(outcome: SignInResult) -> Page {
    if let SignInResult::SignedIn(ticket) = outcome { Ok(start_session(ticket, "/")) } else { Err(link_expired()) }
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
