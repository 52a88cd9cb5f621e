//! The button for single sign-on, and the addresses that send a browser to the identity provider and take it back.

use std::sync::Arc;

use axum::extract::State;
use axum::response::{IntoResponse, Redirect};
use http::StatusCode;
use maud::{Markup, html};

use super::context::{CookieKind, request_context};
use super::failure::Page;
use super::fields::Fields;
use super::sign_in;
use crate::actions::access::single_sign_on::{self, SignOnRefusal};
use crate::locale::{t, tf};
use crate::services::Services;

pub const BEGIN: &str = "/sso";
const MAX_NEXT_BYTES: usize = 2000;

/// A link and not a form, because the pages' policy lets no form lead to another site.
pub fn button(services: &Services, next: &str) -> Markup {
    let url = if next.is_empty() { BEGIN.to_owned() } else { Fields::default().with("next", next).url(BEGIN) };
    html! {
        @if services.identity_provider.is_some() { a.button.primary href=(url) { (t("Sign in with your company account")) } }
    }
}

pub async fn begin(State(services): State<Arc<Services>>, query: Fields) -> Page {
    let context = request_context();
    let next = query.given("next").filter(|next| next.len() <= MAX_NEXT_BYTES).unwrap_or_default();
    match single_sign_on::begin(&services, &context.ticket, next.to_owned()).await {
        Ok(url) => {
            let mut response = Redirect::to(url.as_str()).into_response();
            context.set_cookie(&mut response, CookieKind::Session, &context.ticket);
            Ok(response)
        }
        Err(refusal) => refuse(&services, refusal),
    }
}

pub async fn finish(State(services): State<Arc<Services>>, query: Fields) -> Page {
    match single_sign_on::finish(&services, query.code_answer(), request_context().device()).await {
        Ok((ticket, next)) => sign_in::start_at(&services, ticket, &next).await,
        // The browser's back button leads here, with an answer that has been used.
        Err(SignOnRefusal::UnknownState) if request_context().user.is_some() => Ok(Redirect::to("/").into_response()),
        Err(refusal) => refuse(&services, refusal),
    }
}

fn refuse(services: &Services, refusal: SignOnRefusal) -> Page {
    let is_down = matches!(refusal, SignOnRefusal::ProviderUnavailable(_));
    let message = match refusal {
        SignOnRefusal::Failed(error) => return Err(error.into()),
        SignOnRefusal::ProviderUnavailable(_) => {
            t("Your company's sign-in cannot be reached. Try again shortly.").to_owned()
        }
        SignOnRefusal::UnknownState => {
            tf("That sign-in has expired, or did not begin at {}. Try again.", &[&services.settings.app_url])
        }
        SignOnRefusal::Declined(_) => t("Your company's sign-in was cancelled or refused.").to_owned(),
        SignOnRefusal::InvalidAnswer(_) => {
            t("The answer of your company's sign-in was not accepted. The server's log says why.").to_owned()
        }
        SignOnRefusal::UnverifiedAddress(_) => {
            t("Your company account has no verified e-mail address. Ask your IT department.").to_owned()
        }
        SignOnRefusal::NoAccess(address) => tf("{} has no access here. Ask an admin to invite you.", &[&address]),
    };
    let status = if is_down { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::FORBIDDEN };
    Ok((status, sign_in::form(services, &Fields::default(), Some(&message))).into_response())
}
