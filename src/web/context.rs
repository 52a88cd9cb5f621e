//! Stands before every page: who is there, in which workspace and language, and whether a form is really ours.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use cookie::{Cookie, SameSite};
use http::header::{
    ACCEPT_LANGUAGE, AsHeaderName, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, COOKIE, LOCATION,
    REFERRER_POLICY, SET_COOKIE, USER_AGENT, X_CONTENT_TYPE_OPTIONS,
};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, StatusCode};

use super::failure::{Failure, Page};
use super::fields::Fields;
use super::locale::{Language, t};
use super::submission::{self, NothingDone};
use super::{csrf, links};
use crate::actions::access::sign_in::{self, SESSION_LIFETIME, SignedInUser};
use crate::actions::{ActionError, Actor};
use crate::api::error::ApiError;
use crate::api::extract::Payload;
use crate::auth::password::new_ticket;
use crate::config::Environment;
use crate::model::{AttentionKind, WorkspaceId};
use crate::services::Services;
use crate::store::{Db, overview};
use crate::vault::sha256_hex;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const MAX_DEVICE_CHARS: usize = 200;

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
    pub form_key: String,
    pub member: Option<SignedInUser>,
    pub waiting: usize,
    is_secure: bool,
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

impl RequestContext {
    /// The prefix keeps a neighbouring host from setting it.
    fn name_of(&self, kind: CookieKind) -> String {
        format!("{}despacho_{kind}", if self.is_secure { "__Host-" } else { "" })
    }

    fn read(&self, headers: &HeaderMap, kind: CookieKind) -> Option<String> {
        let all = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok()).flat_map(Cookie::split_parse);
        all.flatten().find(|cookie| cookie.name() == self.name_of(kind)).map(|cookie| cookie.value().to_owned())
    }

    pub fn set(&self, response: &mut Response, kind: CookieKind, value: impl ToString) {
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

    async fn identify(&mut self, services: &Arc<Services>, wanted: Option<WorkspaceId>) -> Result<(), ActionError> {
        let (shared, ticket) = (services.clone(), self.ticket.clone());
        let look_up = move |db: Db| async move {
            let member = sign_in::member(&db, shared, &ticket, wanted).await?;
            let waiting = match member.as_ref().and_then(|member| member.actor.workspace().ok()) {
                Some(workspace) => overview::count(&db, workspace.id, AttentionKind::Waiting).await?,
                None => 0,
            };
            Ok::<_, ActionError>((member, waiting))
        };
        (self.member, self.waiting) = services.store.read(look_up).await?;
        self.form_key = csrf::issue(&self.ticket, self.workspace());
        Ok(())
    }
}

/// What came with a request that may change something.
struct Posted {
    fields: Fields,
    /// `None` unless it came from a page of ours in this browser.
    key: Option<csrf::Verified>,
    /// Tells a form that is sent again. The script's upload has none, since a second copy is a duplicate anyway.
    digest: Option<String>,
}

impl Posted {
    async fn read(head: &Parts, body: &mut Body, ticket: &str) -> Result<Self, ApiError> {
        let (mut fields, mut digest) = (Fields::default(), None);
        if header(head, CONTENT_TYPE).starts_with("application/x-www-form-urlencoded") {
            let Payload(encoded) = Payload::read(std::mem::take(body)).await?;
            fields = Fields::parse(&encoded);
            digest = Some(sha256_hex([head.uri.to_string().as_bytes(), b"\n", &encoded].concat()));
        }
        let key = fields.given(csrf::FIELD).unwrap_or(header(head, csrf::HEADER));
        let is_foreign = matches!(header(head, "sec-fetch-site"), "cross-site" | "same-site");
        Ok(Self { key: if is_foreign { None } else { csrf::verify(key, ticket) }, fields, digest })
    }
}

fn header(head: &Parts, name: impl AsHeaderName) -> &str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

pub async fn enter(State(services): State<Arc<Services>>, request: Request, next: Next) -> Response {
    let (head, mut body) = request.into_parts();
    let mut request_context = RequestContext {
        path: head.uri.path().to_owned(),
        query: Fields::parse(head.uri.query().unwrap_or_default().as_bytes()),
        is_post: !head.method.is_safe(),
        device: header(&head, USER_AGENT).chars().take(MAX_DEVICE_CHARS).collect(),
        is_secure: services.settings.environment != Environment::Development,
        ..RequestContext::default()
    };
    let cookie = |request_context: &RequestContext, kind| request_context.read(&head.headers, kind);
    request_context.language =
        Language::choose(cookie(&request_context, CookieKind::Language).as_deref(), header(&head, ACCEPT_LANGUAGE));
    request_context.theme =
        cookie(&request_context, CookieKind::Theme).and_then(|name| name.parse().ok()).unwrap_or_default();
    // Before a sign-in the ticket opens nothing, and only ties the form to this browser.
    let ticket = cookie(&request_context, CookieKind::Session);
    request_context.ticket = ticket.clone().unwrap_or_else(new_ticket);

    let posted = if request_context.is_post {
        Posted::read(&head, &mut body, &request_context.ticket).await.map(Some)
    } else {
        Ok(None)
    };
    let of_the_form = posted.iter().flatten().find_map(|posted| posted.key.as_ref()?.workspace);
    let (named, last_used) =
        (request_context.query.parsed("workspace"), cookie(&request_context, CookieKind::Workspace));
    let identified =
        request_context.identify(&services, of_the_form.or(named).or_else(|| last_used?.parse().ok())).await;
    // What a page fetches by itself must not change where a new tab opens.
    let is_navigation = matches!(header(&head, "sec-fetch-dest"), "" | "document");

    let request_context = Arc::new(request_context);
    let serve = async {
        let page = async {
            identified?;
            admit(services, Request::from_parts(head, body), posted?, next).await
        };
        page.await.into_response()
    };
    let mut response = REQUEST_CONTEXT.scope(request_context.clone(), serve).await;
    if ticket.is_none() && response.status() == StatusCode::OK {
        request_context.set(&mut response, CookieKind::Session, &request_context.ticket);
    }
    if let Some(workspace) = named
        && is_navigation
    {
        request_context.set(&mut response, CookieKind::Workspace, workspace);
    }
    complete_headers(&request_context, response.headers_mut());
    response
}

fn complete_headers(request_context: &RequestContext, headers: &mut HeaderMap) {
    if let Some(workspace) = request_context.workspace_for_links()
        && let Some(location) = headers.get(LOCATION).and_then(|value| value.to_str().ok())
        && let Ok(location) = HeaderValue::try_from(links::in_redirect(location, workspace))
    {
        headers.insert(LOCATION, location);
    }
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
}

async fn admit(services: Arc<Services>, mut request: Request, posted: Option<Posted>, next: Next) -> Page {
    let request_context = request_context();
    if let Some(member) = &request_context.member {
        request.extensions_mut().insert(member.actor.clone());
    }
    let Some(Posted { fields, key, digest }) = posted else { return Ok(next.run(request).await) };
    let expired = || Failure::new(StatusCode::FORBIDDEN, t("That page had expired. Go back, reload it and try again."));
    let key = key.ok_or_else(expired)?;
    request.extensions_mut().insert(fields);
    // This is asked only after a repeat has been ruled out, since the first submission may have ended the sign-in.
    let is_in_its_workspace = key.workspace == request_context.workspace();
    let act = async move { if is_in_its_workspace { next.run(request).await } else { expired().into_response() } };
    let Some(digest) = digest else { return Ok(act.await) };
    // In a task of its own, because a browser hangs up on the first click when the second comes.
    let background_tasks = services.background_tasks.clone();
    let is_still_a_member = is_in_its_workspace && request_context.member.is_some();
    let once = async move { submission::once(&services, &digest, is_still_a_member, act).await };
    let task = background_tasks.spawn(REQUEST_CONTEXT.scope(request_context, once));
    task.await.map_err(|error| ActionError::Internal(error.into()))?
}

pub async fn require_member(request: Request, next: Next) -> Response {
    if request.extensions().get::<Actor>().is_some() {
        return next.run(request).await;
    }
    let back = if request.method().is_safe() { request.uri().to_string() } else { "/".to_owned() };
    (Extension(NothingDone), Redirect::to(&Fields::default().with("next", back).url("/sign-in"))).into_response()
}
