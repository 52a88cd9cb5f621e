//! The HTTP listener. It replaces `axum::serve`, which has no TLS and no time limit for a request's headers.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use http::Uri;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use super::access::{Authenticator, ClientCertificate};
use super::rate::RateLimit;
use crate::auth::{ExternalIssuer, fingerprint};
use crate::intake::ses::Ses;
use crate::listen::{OpenConnections, accept_until};
use crate::mcp::Allowance;
use crate::services::Services;

const MAX_CONNECTIONS: usize = 4096;
const MAX_HEADER_BYTES: usize = 64 << 10;
/// The time limit for a request's headers. It also limits a TLS handshake and an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

/// A bound HTTP socket, with the settings that control access to the API on it.
pub struct Listener {
    pub socket: TcpListener,
    /// If this is set, the listener serves HTTPS and `/v1` needs a client certificate.
    pub tls: Option<rustls::ServerConfig>,
    pub external_issuer: Option<ExternalIssuer>,
    pub requests_per_second: u32,
    pub mcp_allowed: Vec<Allowance>,
}

/// Serves the API and the back office's `pages` until `stop`.
pub async fn serve(
    services: Arc<Services>,
    listener: Listener,
    pages: Router,
    ses: Option<Arc<Ses>>,
    stop: CancellationToken,
) {
    let Listener { socket, tls, external_issuer, requests_per_second, mcp_allowed } = listener;
    let router = super::router(
        Authenticator {
            services,
            external_issuer,
            needs_certificate: tls.is_some(),
            rate: RateLimit::new(requests_per_second),
        },
        pages,
        ses,
        mcp_allowed.into(),
    );
    let tls = tls.map(|config| TlsAcceptor::from(Arc::new(config)));
    let handle = |stream, _, open_connections| {
        let connection =
            has_room(open_connections).then(|| handle_connection(stream, tls.clone(), router.clone(), stop.clone()));
        async move {
            if let Some(connection) = connection {
                connection.await;
            }
        }
    };
    accept_until(socket, &stop, handle).await;
}

/// A client gets another connection only while it has fewer than are free. A proxy can thus have half of them, and
/// still no client can take the last ones.
fn has_room(open: OpenConnections) -> bool {
    open.of_client < MAX_CONNECTIONS.saturating_sub(open.in_all)
}

/// Serves one connection. Its errors are ignored, because they concern only that client.
async fn handle_connection(stream: TcpStream, tls: Option<TlsAcceptor>, router: Router, stop: CancellationToken) {
    let Some(tls) = tls else { return serve_http(stream, None, router, stop).await };
    if let Ok(Ok(stream)) = timeout(HEADER_TIMEOUT, tls.accept(stream)).await {
        let certificate = stream.get_ref().1.peer_certificates().and_then(<[_]>::first).map(fingerprint);
        serve_http(stream, certificate.map(ClientCertificate), router, stop).await;
    }
}

/// `/api/v1/…` is `/v1/…`, as Kobana's command line calls it in development.
fn without_alias(uri: &Uri) -> Option<Uri> {
    uri.path_and_query()?.as_str().strip_prefix("/api").filter(|rest| rest.starts_with("/v1/"))?.parse().ok()
}

async fn serve_http(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    certificate: Option<ClientCertificate>,
    router: Router,
    stop: CancellationToken,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: http::Request<_>| {
        if let Some(certificate) = &certificate {
            request.extensions_mut().insert(certificate.clone());
        }
        if let Some(uri) = without_alias(request.uri()) {
            *request.uri_mut() = uri;
        }
        router.call(request)
    });
    {
        let mut builder = hyper::server::conn::http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
        let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(&mut stream), service));
        if stop.run_until_cancelled(&mut connection).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
            return;
        }
    }
    // Closing with unread input resets the connection, and a client that is still uploading would never see its 413.
    let drain = async { stream.shutdown().await.and(tokio::io::copy(&mut stream, &mut tokio::io::sink()).await) };
    let _ = timeout(DRAIN_TIMEOUT, drain).await;
}
