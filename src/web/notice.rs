//! The notice that a page shows after a redirect, such as "Saved.". A notice travels in the URL, so its kind is an enum
//! and its record's name is encrypted: nobody can craft a link that shows a text of their own.

use axum::response::{IntoResponse, Redirect, Response};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::context::RequestContext;
use super::fields::Fields;
use crate::actions::Actor;
use crate::locale::{t, tf};
use crate::model::Sealed;
use crate::vault::SealPurpose;

const MAX_NAME_CHARS: usize = 120;

/// The completed action that a notice reports to the user.
#[derive(Clone, Copy, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum NoticeKind {
    Saved,
    Deleted,
    Approved,
    /// Approved or corrected, and waiting for others.
    PassedOn,
    Restored,
    Stopped,
    Declined,
    Dismissed,
    Entered,
    Resumed,
    Reprocessed,
    Sent,
    Revoked,
    SignedOut,
    Connected,
}

/// Redirects to the saved record's page. The notice needs no name, because that page shows it.
pub fn saved(path: &str) -> Response {
    Redirect::to(&saved_url(path)).into_response()
}

pub fn saved_url(path: &str) -> String {
    Fields::default().with("done", NoticeKind::Saved).url(path)
}

/// Redirects to `path` with a notice about the record called `name`.
pub fn redirect(actor: &Actor, path: &str, notice_kind: NoticeKind, name: &str) -> Response {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let Sealed(about) = actor.services.vault.seal(SealPurpose::Notice(&actor.principal.name), &name);
    let query = Fields::default().with("done", notice_kind).with("about", BASE64_URL_SAFE_NO_PAD.encode(about));
    Redirect::to(&query.url(path)).into_response()
}

/// The notice in the request's URL. A POST shows none, because its URL may still carry an earlier notice.
pub fn text(context: &RequestContext) -> Option<String> {
    if context.is_post {
        return None;
    }
    Some(match (context.query.parsed("done")?, name(context)) {
        (NoticeKind::Saved, None) => t("Saved.").to_owned(),
        (_, None) => return None,
        (NoticeKind::Saved, Some(name)) => tf("Saved: {}", &[&name]),
        (NoticeKind::Deleted, Some(name)) => tf("Deleted: {}", &[&name]),
        (NoticeKind::Approved, Some(name)) => tf("Approved: {}. Its requests are on their way.", &[&name]),
        (NoticeKind::PassedOn, Some(name)) => tf("Recorded: {}. It waits for another approver.", &[&name]),
        (NoticeKind::Restored, Some(name)) => tf("Restored: {}", &[&name]),
        (NoticeKind::Stopped, Some(name)) => tf("Stopped: {}", &[&name]),
        (NoticeKind::Declined, Some(name)) => tf("Declined: {}. Nothing was sent.", &[&name]),
        (NoticeKind::Dismissed, Some(name)) => tf("Dismissed: {}", &[&name]),
        (NoticeKind::Entered, Some(name)) => tf("Entered: {}", &[&name]),
        (NoticeKind::Resumed, Some(name)) => tf("Resumed: {}", &[&name]),
        (NoticeKind::Reprocessed, Some(name)) => tf("Being read again: {}", &[&name]),
        (NoticeKind::Sent, Some(name)) => tf("Sending to {}", &[&name]),
        (NoticeKind::Revoked, Some(name)) => tf("Revoked: {}", &[&name]),
        (NoticeKind::Connected, Some(name)) => tf("Connected: {}", &[&name]),
        (NoticeKind::SignedOut, Some(name)) => tf("Signed out: {}", &[&name]),
    })
}

fn name(context: &RequestContext) -> Option<String> {
    let actor = &context.user.as_ref()?.actor;
    let sealed = Sealed(BASE64_URL_SAFE_NO_PAD.decode(context.query.given("about")?).ok()?);
    actor.services.vault.open(SealPurpose::Notice(&actor.principal.name), &sealed).ok()
}
