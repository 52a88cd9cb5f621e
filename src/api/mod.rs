//! The HTTP API, and the router that joins it with the back office, MCP and the monitoring endpoints.

mod access;
mod account;
mod agents;
mod assistants;
mod desk;
pub mod emails;
pub mod error;
pub mod extract;
mod idempotency;
mod inbound;
mod inboxes;
mod listener;
mod monitoring;
mod openapi;
mod rate;
mod records;
mod route;
mod routes;
mod runs;
mod webhooks;

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use http::header::CONTENT_TYPE;

use self::access::Authenticator;
pub use self::access::actor_of_token;
use self::error::ApiError;
pub use self::listener::{Listener, serve};
use crate::intake::ses::Ses;
use crate::mcp::Allowance;

pub const DEFAULT_REQUESTS_PER_SECOND: u32 = 5000;

fn router(authenticator: Authenticator, pages: Router, ses: Option<Arc<Ses>>, mcp_allowed: Arc<[Allowance]>) -> Router {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| openapi::document(&routes::all()).to_string());
    let authenticator = Arc::new(authenticator);
    let monitoring = monitoring::router(&authenticator);
    if !authenticator.services.settings.role.takes_mail() {
        return monitoring.fallback(|| async { ApiError::no_such_route() });
    }
    let mut router = pages.merge(monitoring);
    for route in routes::all() {
        let mut handler = route.handler;
        if route.is_idempotent
            && let Some(&(resource, _)) = route.required_scopes.first()
        {
            handler = handler.route_layer(from_fn_with_state(resource, idempotency::run_once));
        }
        router = router.route(
            &route.path,
            handler
                .route_layer(from_fn_with_state((authenticator.clone(), route.required_scopes), access::authenticate)),
        );
    }
    if let Some(ses) = ses.filter(|ses| ses.sns.has_topics()) {
        router = router.route("/inbound/ses", post(inbound::ses).with_state(ses));
    }
    let any_token = from_fn_with_state((authenticator, Vec::new()), access::authenticate);
    router
        .route("/mcp", post(assistants::serve).with_state(mcp_allowed).route_layer(any_token))
        .route("/openapi.json", get(|| async { ([(CONTENT_TYPE, "application/json")], DOCUMENT.as_str()) }))
        .method_not_allowed_fallback(|| async { ApiError::method_not_allowed() })
}
