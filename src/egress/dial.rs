//! Opens a connection to an address that the guard has admitted.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use rustls::pki_types::ServerName;
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_util::either::Either;
use url::Host;

use super::address::AddressClass;
use super::{CheckedUrl, Egress, SendError, tls};

/// How long to try one of a host's addresses before going on to the next.
const TIMEOUT_PER_ADDRESS: Duration = Duration::from_secs(5);

/// An open outbound connection, either plain TCP or TLS.
pub type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

impl Egress {
    pub async fn dial(&self, target: &CheckedUrl) -> Result<(TcpStream, AddressClass), SendError> {
        connect_to_first_reachable(self.admitted_addresses(target).await?).await.map_err(SendError::Connect)
    }

    /// Performs the TLS handshake with the target on an open connection.
    pub async fn start_tls(&self, tcp: TcpStream, target: &CheckedUrl) -> Result<Stream, SendError> {
        let name = match &target.host {
            Host::Domain(name) => {
                ServerName::try_from(name.clone()).map_err(|error| SendError::Tls(error.to_string()))?
            }
            Host::Ipv4(address) => ServerName::from(*address),
            Host::Ipv6(address) => ServerName::from(*address),
        };
        let handshake = TlsConnector::from(self.tls.clone()).connect(name, tcp).await;
        Ok(Either::Right(Box::new(handshake.map_err(|error| SendError::Tls(tls::describe_failure(&error)))?)))
    }

    /// Resolves the host and keeps the addresses that the guard admits. Exactly these addresses are dialled, so a
    /// second DNS answer cannot lead elsewhere.
    async fn admitted_addresses(&self, target: &CheckedUrl) -> Result<Vec<(SocketAddr, AddressClass)>, SendError> {
        let addresses = match &target.host {
            Host::Domain(name) => self.resolver.addresses(name).await.map_err(SendError::Dns)?,
            _ => Vec::from_iter(target.literal().map(|address| address.ip())),
        };
        let mut admitted = Vec::new();
        let mut refusal = None;
        for address in addresses.into_iter().map(|address| SocketAddr::new(address, target.port)) {
            match self.guard.admit(address) {
                Ok(class) => admitted.push((address, class)),
                Err(why) => refusal = Some(why),
            }
        }
        match refusal {
            Some(refusal) if admitted.is_empty() => Err(refusal.into()),
            _ => Ok(admitted),
        }
    }
}

async fn connect_to_first_reachable(
    addresses: Vec<(SocketAddr, AddressClass)>,
) -> io::Result<(TcpStream, AddressClass)> {
    let mut first_error = None;
    for (index, &(address, class)) in addresses.iter().enumerate() {
        let limit = if index + 1 < addresses.len() { TIMEOUT_PER_ADDRESS } else { Duration::MAX };
        match tokio::time::timeout(limit, TcpStream::connect(address)).await.unwrap_or_else(|late| Err(late.into())) {
            Ok(stream) => return stream.set_nodelay(true).map(|()| (stream, class)),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| io::ErrorKind::HostUnreachable.into()))
}
