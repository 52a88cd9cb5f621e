//! An SMTP server that takes mail for its own inboxes and never relays.

mod connections;
mod data;
mod reply;
mod session;
mod transaction;

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use self::connections::Connections;
use self::session::Session;
use crate::auth::ServerCertificate;
use crate::listen::accept_until;
use crate::services::Services;

/// A bound SMTP socket, with the TLS configuration for STARTTLS.
pub struct Listener {
    pub socket: TcpListener,
    tls: TlsAcceptor,
}

impl Listener {
    pub fn new(socket: TcpListener, certificate: Arc<ServerCertificate>) -> anyhow::Result<Self> {
        Ok(Self { socket, tls: Arc::new(certificate.tls_config()?).into() })
    }
}

pub async fn serve(services: Arc<Services>, listener: Listener, stop: CancellationToken) {
    let Listener { socket, tls } = listener;
    let connections = Connections::default();
    let handle = |mut stream: TcpStream, peer: SocketAddr, open_connections| {
        let address = peer.ip().to_canonical();
        let slot = connections.admit(address, open_connections);
        let session = Session::new(services.clone(), address, stop.clone());
        let tls = tls.clone();
        async move {
            let outcome = match &slot {
                Ok(_) => session.run(stream, tls).await,
                Err(refusal) => stream.write_all(refusal.to_string().as_bytes()).await,
            };
            if let Err(error) = outcome {
                tracing::debug!(%error, %peer, "an SMTP connection ended early");
            }
        }
    };
    accept_until(socket, &stop, handle).await;
}
