//! Turns SIGINT and SIGTERM into an orderly stop.

use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

/// A first SIGINT or SIGTERM asks for an orderly stop, and a second ends the process at once.
pub fn stop_on_signal() -> anyhow::Result<CancellationToken> {
    const SIGXFSZ: i32 = 25;
    // With a handler, a write past `ulimit -f` fails as on a full disk, and does not kill the process.
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let stop = CancellationToken::new();
    let stop_requested = stop.clone();
    tokio::spawn(async move {
        loop {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
            if stop_requested.is_cancelled() {
                std::process::exit(1);
            }
            tracing::info!("stopping once the runs in flight have finished");
            stop_requested.cancel();
        }
    });
    Ok(stop)
}

/// Runs `work`, and drops it on a signal so that its temporary files are deleted. `caveat` is added to the error.
pub async fn unless_interrupted(work: impl Future<Output = anyhow::Result<()>>, caveat: &str) -> anyhow::Result<()> {
    stop_on_signal()?.run_until_cancelled(work).await.unwrap_or_else(|| Err(anyhow::anyhow!("interrupted{caveat}")))
}
