//! The accept loop that the HTTP and SMTP listeners share.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// How long open connections get to finish after a stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);

/// How many other connections were open when one was accepted.
#[derive(Clone, Copy)]
pub struct OpenConnections {
    pub in_all: usize,
    pub of_client: usize,
}

/// Accepts connections until `stop`, and runs `handle` in a task for each.
pub async fn accept_until<Fut>(
    listener: TcpListener,
    stop: &CancellationToken,
    handle: impl Fn(TcpStream, SocketAddr, OpenConnections) -> Fut,
) where
    Fut: Future<Output = ()> + Send + 'static,
{
    let connections = TaskTracker::new();
    let clients = Clients::default();
    while let Some(accepted) = stop.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                // A failure to set `TCP_NODELAY` is ignored, because only latency depends on it.
                let _ = stream.set_nodelay(true);
                let (counted, of_client) = clients.count(peer.ip());
                let connection = handle(stream, peer, OpenConnections { in_all: connections.len(), of_client });
                connections.spawn(async move {
                    connection.await;
                    drop(counted);
                });
            }
            Err(error) => {
                // The process is most likely out of file descriptors, which an immediate retry would not cure.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    connections.close();
    if tokio::time::timeout(SHUTDOWN_GRACE, connections.wait()).await.is_err() {
        tracing::warn!(count = connections.len(), "connections were still open at the stop");
    }
}

/// The number of open connections from each client.
#[derive(Clone, Default)]
struct Clients(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One connection of a client, which counts until this is dropped.
struct CountedConnection {
    clients: Clients,
    client: IpAddr,
}

impl Clients {
    /// Counts a connection from that address, and returns how many others its client has. IPv6 addresses count by their
    /// /64, since one host can use all of it.
    fn count(&self, address: IpAddr) -> (CountedConnection, usize) {
        let client = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let mut counts = self.counts();
        let count = counts.entry(client).or_default();
        *count += 1;
        (CountedConnection { clients: self.clone(), client }, *count - 1)
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for CountedConnection {
    fn drop(&mut self) {
        let mut counts = self.clients.counts();
        match counts.get_mut(&self.client) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(counts.remove(&self.client)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_is_one_ipv4_address_or_one_ipv6_network() {
        let clients = Clients::default();
        let addresses = ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"];
        let open = addresses.map(|address| clients.count(address.parse().unwrap()));
        assert_eq!(open.each_ref().map(|(_, others)| *others), [0, 1, 0, 0, 1, 0]);
        drop(open);
        assert!(clients.counts().is_empty());
    }
}
