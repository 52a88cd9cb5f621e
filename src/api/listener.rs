//! Our own connection handling: `axum::serve` has no TLS, and gives a client for ever to send its headers.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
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
use crate::auth::{OutsideIssuer, fingerprint};
use crate::intake::ses::Ses;
use crate::listen::accept_until;
use crate::services::Services;

const MAX_CONNECTIONS: usize = 2048;
const MAX_HEADER_BYTES: usize = 64 << 10;
/// Also the time for a TLS handshake, and how long an idle connection is kept.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(30);
const TIME_TO_DRAIN: Duration = Duration::from_secs(5);

pub struct Listener {
    pub socket: TcpListener,
    /// With it, `/v1` needs a client certificate.
    pub tls: Option<rustls::ServerConfig>,
    pub outside_issuer: Option<OutsideIssuer>,
    pub requests_per_second: u32,
}

pub async fn serve(
    services: Arc<Services>,
    listener: Listener,
    pages: Router,
    ses: Option<Arc<Ses>>,
    stop: CancellationToken,
) {
    let Listener { socket, tls, outside_issuer, requests_per_second } = listener;
    let router = super::router(
        Authenticator {
            services,
            outside_issuer,
            needs_certificate: tls.is_some(),
            rate: RateLimit::new(requests_per_second),
        },
        pages,
        ses,
    );
    let tls = tls.map(|config| TlsAcceptor::from(Arc::new(config)));
    let handle = |stream, _, others| {
        let connection = (others < MAX_CONNECTIONS).then(|| open(stream, tls.clone(), router.clone(), stop.clone()));
        async move {
            if let Some(connection) = connection {
                connection.await;
            }
        }
    };
    accept_until(socket, &stop, handle).await;
}

/// A failed connection is the client's business, so its errors are dropped.
async fn open(stream: TcpStream, tls: Option<TlsAcceptor>, router: Router, stop: CancellationToken) {
    let Some(tls) = tls else { return converse(stream, None, router, stop).await };
    if let Ok(Ok(stream)) = timeout(TIME_FOR_HEADERS, tls.accept(stream)).await {
        let certificate = stream.get_ref().1.peer_certificates().and_then(<[_]>::first).map(fingerprint);
        converse(stream, certificate.map(ClientCertificate), router, stop).await;
    }
}

async fn converse(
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
        router.call(request)
    });
    {
        let mut builder = hyper::server::conn::http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS).max_buf_size(MAX_HEADER_BYTES);
        let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(&mut stream), service));
        if stop.run_until_cancelled(&mut connection).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
            return;
        }
    }
    // Closing with unread input resets the connection, and a client that is still uploading would never see its 413.
    let drain = async { stream.shutdown().await.and(tokio::io::copy(&mut stream, &mut tokio::io::sink()).await) };
    let _ = timeout(TIME_TO_DRAIN, drain).await;
}
