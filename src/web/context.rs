//! The context of the request being served: who is there, in which workspace and language, and their cookies.

use std::sync::Arc;

use axum::response::Response;
use cookie::{Cookie, SameSite};
use http::header::{COOKIE, SET_COOKIE};
use http::{HeaderMap, HeaderValue};

use super::fields::Fields;
use super::locale::{self, Language};
use crate::actions::access::sign_in::{SESSION_LIFETIME, SignedInUser};
use crate::model::WorkspaceId;

#[derive(Default)]
pub struct RequestContext {
    pub language: Language,
    pub theme: Theme,
    pub path: String,
    pub query: Fields,
    pub is_post: bool,
    pub ticket: String,
    pub device: String,
    /// What each form has to send back.
    pub csrf_token: String,
    pub member: Option<SignedInUser>,
    pub waiting: usize,
    pub is_secure: bool,
}

#[derive(Clone, Copy, Default, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum CookieKind {
    Session,
    Workspace,
    Language,
    Theme,
}

tokio::task_local! {
    static REQUEST_CONTEXT: Arc<RequestContext>;
}

/// That of the request being served. Every part of every page needs it, so it is not passed down.
pub fn request_context() -> Arc<RequestContext> {
    REQUEST_CONTEXT.try_with(Arc::clone).unwrap_or_default()
}

/// Runs the future with that context, and in its language.
pub async fn with_context<T>(context: Arc<RequestContext>, future: impl Future<Output = T>) -> T {
    locale::in_language(context.language, REQUEST_CONTEXT.scope(context, future)).await
}

impl RequestContext {
    /// The prefix keeps a neighbouring host from setting it.
    fn name_of(&self, kind: CookieKind) -> String {
        format!("{}despacho_{kind}", if self.is_secure { "__Host-" } else { "" })
    }

    pub fn read_cookie(&self, headers: &HeaderMap, kind: CookieKind) -> Option<String> {
        let all = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok()).flat_map(Cookie::split_parse);
        all.flatten().find(|cookie| cookie.name() == self.name_of(kind)).map(|cookie| cookie.value().to_owned())
    }

    pub fn set_cookie(&self, response: &mut Response, kind: CookieKind, value: impl ToString) {
        let seconds = if let CookieKind::Session = kind { SESSION_LIFETIME.as_secs() as i64 } else { 365 * 24 * 3600 };
        let cookie = Cookie::build((self.name_of(kind), value.to_string()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_secure)
            .max_age(cookie::time::Duration::seconds(seconds));
        response.headers_mut().extend(HeaderValue::try_from(cookie.to_string()).map(|value| (SET_COOKIE, value)));
    }

    pub fn workspace(&self) -> Option<WorkspaceId> {
        Some(self.member.as_ref()?.actor.workspace().ok()?.id)
    }

    /// The workspace that addresses have to name, which is when there is a choice.
    pub fn workspace_for_links(&self) -> Option<WorkspaceId> {
        let has_several = self.member.as_ref()?.workspaces.len() > 1;
        if has_several { self.workspace() } else { None }
    }
}
