//! The accept loop that the HTTP and SMTP listeners share.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// How long open connections get to finish after a stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);

/// Accepts connections until `stop`, and runs `handle` in a task for each, passing it the number of others still open.
pub async fn accept_until<Fut>(
    listener: TcpListener,
    stop: &CancellationToken,
    handle: impl Fn(TcpStream, SocketAddr, usize) -> Fut,
) where
    Fut: Future<Output = ()> + Send + 'static,
{
    let connections = TaskTracker::new();
    while let Some(accepted) = stop.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                // A failure to set `TCP_NODELAY` is ignored, because only latency depends on it.
                let _ = stream.set_nodelay(true);
                connections.spawn(handle(stream, peer, connections.len()));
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
