//! An SMTP server that takes mail for its own inboxes and never relays.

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

use self::reply::Reply;
use self::session::Session;
use crate::auth::ServerCertificate;
use crate::listen::{OpenConnections, accept_until};
use crate::services::Services;

const MAX_CONNECTIONS: usize = 512;
const MAX_CONNECTIONS_PER_CLIENT: usize = 128;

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
    let handle = |mut stream: TcpStream, peer: SocketAddr, open_connections| {
        let address = peer.ip().to_canonical();
        let session = Session::new(services.clone(), address, stop.clone());
        let tls = tls.clone();
        async move {
            let outcome = match refusal(open_connections) {
                None => session.run(stream, tls).await,
                Some(refusal) => stream.write_all(refusal.to_string().as_bytes()).await,
            };
            if let Err(error) = outcome {
                tracing::debug!(%error, %peer, "an SMTP connection ended early");
            }
        }
    };
    accept_until(socket, &stop, handle).await;
}

fn refusal(open: OpenConnections) -> Option<Reply> {
    if open.in_all >= MAX_CONNECTIONS {
        Some(Reply::new(421, "4.3.2", "too many connections; try again later"))
    } else if open.of_client >= MAX_CONNECTIONS_PER_CLIENT {
        Some(Reply::new(421, "4.7.0", "too many connections from your address; try again later"))
    } else {
        None
    }
}
