//! The context of the request being served: the signed-in user, their workspace, language and cookies.

use std::sync::Arc;

use axum::response::Response;
use cookie::{Cookie, SameSite};
use http::header::{COOKIE, SET_COOKIE};
use http::{HeaderMap, HeaderValue};

use super::fields::Fields;
use crate::actions::access::session::{Device, SESSION_LIFETIME, SignedInUser};
use crate::locale::{self, Language};
use crate::model::WorkspaceId;

/// What every page needs to know about the current request, such as its user, language and CSRF token.
#[derive(Default)]
pub struct RequestContext {
    pub language: Language,
    pub theme: Theme,
    pub path: String,
    pub query: Fields,
    pub is_post: bool,
    /// The value of the session cookie.
    pub ticket: String,
    /// The browser's `User-Agent` header, shortened.
    pub device: String,
    /// The token that each form on the page has to send back.
    pub csrf_token: String,
    pub user: Option<SignedInUser>,
    /// How many runs wait for approval.
    pub waiting: usize,
    /// Whether cookies are restricted to HTTPS.
    pub is_secure: bool,
}

/// The colour scheme that a user has chosen for the pages.
#[derive(Clone, Copy, Default, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// One of the cookies that the back office sets.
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

/// The current request's context. It is a task-local because every part of every page needs it.
pub fn request_context() -> Arc<RequestContext> {
    REQUEST_CONTEXT.try_with(Arc::clone).unwrap_or_default()
}

/// Runs the future with that context, and in its language.
pub async fn with_context<T>(context: Arc<RequestContext>, future: impl Future<Output = T>) -> T {
    locale::in_language(context.language, REQUEST_CONTEXT.scope(context, future)).await
}

impl RequestContext {
    /// The `__Host-` prefix keeps a sibling subdomain from setting the cookie.
    fn cookie_name(&self, kind: CookieKind) -> String {
        format!("{}despacho_{kind}", if self.is_secure { "__Host-" } else { "" })
    }

    pub fn read_cookie(&self, headers: &HeaderMap, kind: CookieKind) -> Option<String> {
        let all = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok()).flat_map(Cookie::split_parse);
        all.flatten().find(|cookie| cookie.name() == self.cookie_name(kind)).map(|cookie| cookie.value().to_owned())
    }

    pub fn set_cookie(&self, response: &mut Response, kind: CookieKind, value: impl ToString) {
        let seconds = if let CookieKind::Session = kind { SESSION_LIFETIME.as_secs() as i64 } else { 365 * 24 * 3600 };
        let cookie = Cookie::build((self.cookie_name(kind), value.to_string()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_secure)
            .max_age(cookie::time::Duration::seconds(seconds));
        response.headers_mut().extend(HeaderValue::try_from(cookie.to_string()).map(|value| (SET_COOKIE, value)));
    }

    pub fn device(&self) -> Device {
        Device { name: self.device.clone(), language: self.language, ticket: self.ticket.clone() }
    }

    /// The query without its notice, for links that lead to another view of the same page.
    pub fn lasting_query(&self) -> Fields {
        self.query.clone().without("done").without("about")
    }

    pub fn workspace(&self) -> Option<WorkspaceId> {
        Some(self.user.as_ref()?.actor.workspace().ok()?.id)
    }

    /// The workspace that links have to name. `None` unless the user has several.
    pub fn workspace_for_links(&self) -> Option<WorkspaceId> {
        let has_several = self.user.as_ref()?.workspaces.len() > 1;
        if has_several { self.workspace() } else { None }
    }
}
