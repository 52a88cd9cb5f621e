//! Serves MCP at `/mcp`. It keeps no sessions, so any node can answer any request.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};

use crate::actions::Actor;
use crate::mcp::{Allowance, Server};

pub async fn serve(State(allowed): State<Arc<[Allowance]>>, actor: Actor, request: Request) -> Response {
    // Any host name will do, since each request needs a token. No web page has a reason to call.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts()
        .enforce_origin_validation();
    let server = Server { identify: Arc::new(move || Box::pin(std::future::ready(Ok(actor.clone())))), allowed };
    let service =
        StreamableHttpService::new(move || Ok(server.clone()), Arc::new(NeverSessionManager::default()), config);
    service.handle(request).await.into_response()
}
