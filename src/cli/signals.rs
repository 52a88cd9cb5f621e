//! Turns signals into an orderly stop, or into a reload of a server's certificates.

use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio_util::sync::CancellationToken;

/// For a command: SIGINT, SIGTERM, and the SIGHUP of a terminal that closes, each ask for an orderly stop.
pub fn stop_on_signal() -> anyhow::Result<CancellationToken> {
    let (stop, mut hangup) = of_server()?;
    let stop_requested = stop.clone();
    // A closing terminal may send SIGHUP twice, so it never counts as a second signal. Under `nohup` it is ignored.
    let has_terminal = std::io::IsTerminal::is_terminal(&std::io::stderr());
    tokio::spawn(async move {
        if hangup.recv().await.is_some() && has_terminal {
            stop_requested.cancel();
        }
    });
    Ok(stop)
}

/// A first SIGINT or SIGTERM asks for an orderly stop, and a second ends the process at once. SIGHUP is left to the
/// caller.
pub fn of_server() -> anyhow::Result<(CancellationToken, Signal)> {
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
    Ok((stop, signal(SignalKind::hangup())?))
}

/// Runs `work`, and drops it on a signal so that its temporary files are deleted. `caveat` is added to the error.
pub async fn unless_interrupted(work: impl Future<Output = anyhow::Result<()>>, caveat: &str) -> anyhow::Result<()> {
    stop_on_signal()?.run_until_cancelled(work).await.unwrap_or_else(|| Err(anyhow::anyhow!("interrupted{caveat}")))
}
