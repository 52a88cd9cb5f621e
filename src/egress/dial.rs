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

use super::address::Class;
use super::{Egress, SendError, Target, tls};

/// How long one of several addresses may keep the next waiting.
const TIME_FOR_AN_ADDRESS: Duration = Duration::from_secs(5);

pub type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

impl Egress {
    pub async fn dial(&self, target: &Target) -> Result<(TcpStream, Class), SendError> {
        first_to_answer(self.admitted_addresses(target).await?).await.map_err(SendError::Connect)
    }

    pub async fn secure(&self, tcp: TcpStream, target: &Target) -> Result<Stream, SendError> {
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

    /// The name is resolved once, and these very addresses are dialled, so a second answer cannot differ.
    async fn admitted_addresses(&self, target: &Target) -> Result<Vec<(SocketAddr, Class)>, SendError> {
        let addresses = match &target.host {
            Host::Domain(name) => self.resolver.addresses(name).await.map_err(SendError::Dns)?,
            _ => Vec::from_iter(target.literal().map(|address| address.ip())),
        };
        let (mut admitted, mut refusal) = (Vec::new(), None);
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

async fn first_to_answer(addresses: Vec<(SocketAddr, Class)>) -> io::Result<(TcpStream, Class)> {
    let mut first_error = None;
    for (index, &(address, class)) in addresses.iter().enumerate() {
        let patience = if index + 1 < addresses.len() { TIME_FOR_AN_ADDRESS } else { Duration::MAX };
        match tokio::time::timeout(patience, TcpStream::connect(address)).await.unwrap_or_else(|late| Err(late.into()))
        {
            Ok(stream) => return stream.set_nodelay(true).map(|()| (stream, class)),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| io::ErrorKind::HostUnreachable.into()))
}
