//! Runs before every page: it finds the sign-in, the workspace and the language, and checks a form's CSRF token.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use http::header::{
    ACCEPT, ACCEPT_LANGUAGE, AsHeaderName, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, LOCATION,
    REFERRER_POLICY, USER_AGENT, X_CONTENT_TYPE_OPTIONS,
};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, StatusCode};

use super::context::{CookieKind, RequestContext, request_context, with_context};
use super::failure::{Failure, Page};
use super::fields::Fields;
use super::submission::{self, NothingDone};
use super::{csrf, links, second_factor};
use crate::actions::ActionError;
use crate::actions::access::session;
use crate::actions::mail::overview;
use crate::api::error::ApiError;
use crate::api::extract::RawBody;
use crate::auth::password::new_ticket;
use crate::config::Environment;
use crate::locale::{Language, t};
use crate::model::WorkspaceId;
use crate::services::Services;
use crate::vault::sha256_hex;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const MAX_DEVICE_CHARS: usize = 200;

/// The fields and CSRF token of a request that may change something, such as a POST.
struct PostedForm {
    fields: Fields,
    /// `None` unless the request came from one of our pages in this browser.
    token: Option<csrf::CsrfToken>,
    /// Identifies a form that is sent twice. The script's upload has no digest, because a second copy of an e-mail is
    /// detected as a duplicate anyway.
    digest: Option<String>,
}

impl PostedForm {
    async fn read(head: &Parts, body: &mut Body, ticket: &str) -> Result<Self, ApiError> {
        let mut fields = Fields::default();
        let mut digest = None;
        if header(head, CONTENT_TYPE).starts_with("application/x-www-form-urlencoded") {
            let RawBody(encoded) = RawBody::read(std::mem::take(body)).await?;
            fields = Fields::parse(&encoded);
            digest = Some(sha256_hex([head.uri.to_string().as_bytes(), b"\n", &encoded].concat()));
        }
        let token = fields.given(csrf::FIELD).unwrap_or(header(head, csrf::HEADER));
        let is_foreign = matches!(header(head, "sec-fetch-site"), "cross-site" | "same-site");
        Ok(Self { token: if is_foreign { None } else { csrf::verify(token, ticket) }, fields, digest })
    }
}

fn header(head: &Parts, name: impl AsHeaderName) -> &str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

pub async fn with_request_context(State(services): State<Arc<Services>>, request: Request, next: Next) -> Response {
    let (head, mut body) = request.into_parts();
    let mut context = RequestContext {
        path: head.uri.path().to_owned(),
        query: Fields::parse(head.uri.query().unwrap_or_default().as_bytes()),
        is_post: !head.method.is_safe(),
        device: header(&head, USER_AGENT).chars().take(MAX_DEVICE_CHARS).collect(),
        is_secure: services.settings.environment != Environment::Development,
        ..RequestContext::default()
    };
    let cookie = |context: &RequestContext, kind| context.read_cookie(&head.headers, kind);
    context.language =
        Language::choose(cookie(&context, CookieKind::Language).as_deref(), header(&head, ACCEPT_LANGUAGE));
    context.theme = cookie(&context, CookieKind::Theme).and_then(|name| name.parse().ok()).unwrap_or_default();
    // Before a sign-in the session cookie grants no access, and only ties the CSRF token to this browser.
    let ticket = cookie(&context, CookieKind::Session);
    context.ticket = ticket.clone().unwrap_or_else(new_ticket);

    let posted =
        if context.is_post { PostedForm::read(&head, &mut body, &context.ticket).await.map(Some) } else { Ok(None) };
    let form_workspace = posted.iter().flatten().find_map(|posted| posted.token.as_ref()?.workspace);
    let named = context.query.parsed("workspace");
    let last_used = cookie(&context, CookieKind::Workspace);
    let identified =
        identify(&mut context, &services, form_workspace.or(named).or_else(|| last_used?.parse().ok())).await;
    // Only a navigation sets the workspace cookie, because a background fetch must not change where a new tab opens.
    let is_navigation = matches!(header(&head, "sec-fetch-dest"), "" | "document");

    let context = Arc::new(context);
    let serve = async {
        let page = async {
            identified?;
            check_csrf_and_run(services, Request::from_parts(head, body), posted?, next).await
        };
        page.await.into_response()
    };
    let mut response = with_context(context.clone(), serve).await;
    if ticket.is_none() && response.status() == StatusCode::OK {
        context.set_cookie(&mut response, CookieKind::Session, &context.ticket);
    }
    if let Some(workspace) = named
        && is_navigation
    {
        context.set_cookie(&mut response, CookieKind::Workspace, workspace);
    }
    complete_headers(&context, response.headers_mut());
    response
}

/// Fills in who is signed in, and the CSRF token for the page's forms.
async fn identify(
    context: &mut RequestContext,
    services: &Arc<Services>,
    wanted: Option<WorkspaceId>,
) -> Result<(), ActionError> {
    context.user = session::signed_in_user(services, &context.ticket, wanted).await?;
    if let Some(user) = &context.user
        && user.actor.workspace().is_ok()
        && !user.lacks_second_factor
    {
        context.waiting = overview::waiting_runs(&user.actor).await?;
    }
    context.csrf_token = csrf::issue(&context.ticket, context.workspace());
    Ok(())
}

fn complete_headers(context: &RequestContext, headers: &mut HeaderMap) {
    if let Some(workspace) = context.workspace_for_links()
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

async fn check_csrf_and_run(
    services: Arc<Services>,
    mut request: Request,
    posted: Option<PostedForm>,
    next: Next,
) -> Page {
    let context = request_context();
    if let Some(user) = &context.user {
        request.extensions_mut().insert(user.actor.clone());
    }
    let Some(PostedForm { fields, token, digest }) = posted else { return Ok(next.run(request).await) };
    let expired = || Failure::new(StatusCode::FORBIDDEN, t("That page had expired. Go back, reload it and try again."));
    let Some(token) = token else {
        let digest = digest.filter(|_| context.user.is_some()).ok_or_else(expired)?;
        return submission::that_began_session(&services, &digest, &context.ticket).await?.ok_or_else(expired);
    };
    request.extensions_mut().insert(fields);
    // A wrong workspace is refused only after the check for a duplicate submission, because the first submission may
    // have ended the session.
    let is_in_its_workspace = token.workspace == context.workspace();
    let act = async move { if is_in_its_workspace { next.run(request).await } else { expired().into_response() } };
    let Some(digest) = digest else { return Ok(act.await) };
    // The handler runs in its own task so that it finishes: on a double click the browser drops the first request.
    let background_tasks = services.background_tasks.clone();
    let is_still_signed_in = is_in_its_workspace && context.user.is_some();
    let once = async move { submission::once(&services, &digest, is_still_signed_in, act).await };
    let task = background_tasks.spawn(with_context(context, once));
    task.await.map_err(|error| ActionError::Internal(error.into()))?
}

pub async fn require_sign_in(request: Request, next: Next) -> Response {
    if let Some(user) = &request_context().user {
        if user.lacks_second_factor && ![second_factor::SET_UP, "/sign-out"].contains(&request.uri().path()) {
            return (Extension(NothingDone), Redirect::to(second_factor::SET_UP)).into_response();
        }
        return next.run(request).await;
    }
    let back = if request.method().is_safe() { request.uri().to_string() } else { "/".to_owned() };
    (Extension(NothingDone), Redirect::to(&Fields::default().with("next", back).url("/sign-in"))).into_response()
}

/// Answers for an unknown address as the API does, unless a browser is navigating to it.
pub async fn only_for_browsers(request: Request, next: Next) -> Response {
    let accepted = request.headers().get(ACCEPT).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if request.method().is_safe() && accepted.contains("text/html") && !request.uri().path().starts_with("/v1/") {
        return next.run(request).await;
    }
    ApiError::no_such_route().into_response()
}
