//! What the next page says has happened. It travels in the URL, so nobody can make it say a text of their own: the
//! kind is one of these, and the name of what it is about is sealed.

use axum::response::{IntoResponse, Redirect, Response};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::context::RequestContext;
use super::fields::Fields;
use super::locale::{t, tf};
use crate::actions::Actor;
use crate::model::Sealed;
use crate::vault::SealPurpose;

const MAX_NAME_CHARS: usize = 120;

#[derive(Clone, Copy, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Done {
    Saved,
    Deleted,
    Approved,
    Declined,
    Dismissed,
    Entered,
    Resumed,
    Reprocessed,
    Sent,
    Revoked,
    SignedOut,
}

/// To the page of what was saved, which names it.
pub fn saved(path: &str) -> Response {
    Redirect::to(&saved_url(path)).into_response()
}

pub fn saved_url(path: &str) -> String {
    Fields::default().with("done", Done::Saved).url(path)
}

pub fn go(actor: &Actor, path: &str, done: Done, name: &str) -> Response {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let Sealed(about) = actor.services.vault.seal(SealPurpose::Notice(&actor.principal.name), &name);
    let query = Fields::default().with("done", done).with("about", BASE64_URL_SAFE_NO_PAD.encode(about));
    Redirect::to(&query.url(path)).into_response()
}

/// A form that is posted to the address of an earlier notice has none.
pub fn text(context: &RequestContext) -> Option<String> {
    if context.is_post {
        return None;
    }
    Some(match (context.query.parsed("done")?, name(context)) {
        (Done::Saved, None) => t("Saved.").to_owned(),
        (_, None) => return None,
        (Done::Saved, Some(name)) => tf("Saved: {}", &[&name]),
        (Done::Deleted, Some(name)) => tf("Deleted: {}", &[&name]),
        (Done::Approved, Some(name)) => tf("Approved: {}. Its requests are on their way.", &[&name]),
        (Done::Declined, Some(name)) => tf("Declined: {}. Nothing was sent.", &[&name]),
        (Done::Dismissed, Some(name)) => tf("Dismissed: {}", &[&name]),
        (Done::Entered, Some(name)) => tf("Entered: {}", &[&name]),
        (Done::Resumed, Some(name)) => tf("Resumed: {}", &[&name]),
        (Done::Reprocessed, Some(name)) => tf("Being read again: {}", &[&name]),
        (Done::Sent, Some(name)) => tf("Sending to {}", &[&name]),
        (Done::Revoked, Some(name)) => tf("Revoked: {}", &[&name]),
        (Done::SignedOut, Some(name)) => tf("Signed out: {}", &[&name]),
    })
}

fn name(context: &RequestContext) -> Option<String> {
    let actor = &context.member.as_ref()?.actor;
    let sealed = Sealed(BASE64_URL_SAFE_NO_PAD.decode(context.query.given("about")?).ok()?);
    actor.services.vault.open(SealPurpose::Notice(&actor.principal.name), &sealed).ok()
}
