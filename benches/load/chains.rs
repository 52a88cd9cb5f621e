//! What one chain costs when the model answers at once.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::server::{Inbox, Mail, Server};
use crate::{measure, rounded};

pub const USUAL_FILE: usize = 100 << 10;
pub const LARGE_FILE: usize = 10 << 20;

/// Starts the server, and returns it with an inbox and what its first start cost.
pub async fn warmed_up(mut server: Server) -> Result<(Server, Inbox, Value)> {
    let start = server.start(&[]).await?;
    let inbox = server.inbox(&server.first_workspace().await?, "quick").await?;
    let at_rest = json!({"first_start_ms": start.as_millis(), "idle_mib": server.family().resident_mib()});
    measure(&server, &inbox, &Mail::with_scan(USUAL_FILE), 4, 200).await?;
    Ok((server, inbox, at_rest))
}

pub async fn on_one_machine() -> Result<Value> {
    let (server, inbox, mut figures) = warmed_up(Server::new(Vec::new()).await?).await?;
    let usual = Mail::with_scan(USUAL_FILE);
    figures["1_in_flight"] = measure(&server, &inbox, &usual, 1, 500).await?;
    figures["16_in_flight"] = measure(&server, &inbox, &usual, 16, 3000).await?;
    figures["16_with_a_pdf"] = measure(&server, &inbox, &Mail::with_pdf(), 16, 2000).await?;
    figures["16_with_10_mib"] = measure(&server, &inbox, &Mail::with_scan(LARGE_FILE), 16, 64).await?;
    Ok(figures)
}

/// A backlog of 100,000, and then what a chain costs there and on a server with a tenth of the mail.
pub async fn at_scale() -> Result<Value> {
    const TENTH: usize = 10_000;
    let (mut server, inbox, _) = warmed_up(Server::new(Vec::new()).await?).await?;
    let (small, usual) = (Mail::with_scan(100), Mail::with_scan(USUAL_FILE));
    server.start(&["--role=intake"]).await?;
    server.pour(&inbox, &small, 10 * TENTH).await?;
    let (earlier, mut rates, mut peaks) = (server.world.finished.load(Relaxed), Vec::new(), Vec::new());
    server.start(&[]).await?;
    for tenth in 1..=10 {
        let began = Instant::now();
        peaks.push(server.family().watch(server.world.until_finished(earlier + tenth * TENTH)).await.1);
        rates.push((TENTH as f64 / began.elapsed().as_secs_f64()).round());
    }
    let size = std::fs::metadata(server.folder.path().join("data/despacho.db"))?.len();
    let kib_a_chain = rounded(size as f64 / 1024.0 / server.world.finished.load(Relaxed) as f64);

    let (smaller, its_inbox, _) = warmed_up(Server::new(Vec::new()).await?).await?;
    measure(&smaller, &its_inbox, &small, 64, TENTH - 2000).await?;
    // In turns, since a shared machine's speed drifts by more than the difference.
    let (mut with_less, mut with_more) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        with_less.push(measure(&smaller, &its_inbox, &usual, 16, 800).await?["cpu_ms_a_chain"].take());
        with_more.push(measure(&server, &inbox, &usual, 16, 800).await?["cpu_ms_a_chain"].take());
    }
    Ok(json!({
        "backlog": {"chains_a_second_by_tenth": rates, "peak_mib_by_tenth": peaks},
        "database_kib_a_chain": kib_a_chain,
        "cpu_ms_a_chain": {"10000_stored": with_less, "100000_stored": with_more},
        "page_ms": crate::pages::in_ms(&server, &crate::pages::OF_MAIL).await?,
    }))
}

pub async fn measure(server: &Server, inbox: &Inbox, mail: &Mail, in_flight: usize, count: usize) -> Result<Value> {
    let uploaded = server.world.uploaded_bytes.load(Relaxed);
    let figures = measure::chains(server.family(), in_flight, count, async |_| server.chain(inbox, mail).await).await?;
    ensure!(server.world.uploaded_bytes.load(Relaxed) - uploaded > count * mail.file_size, "a file did not arrive");
    Ok(figures)
}
