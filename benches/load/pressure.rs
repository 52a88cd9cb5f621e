//! More mail than can be read at once.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};

use crate::measure::percentile;
use crate::server::{Inbox, Mail, Server};
use crate::world::SLOW_MODEL;

async fn start(flags: &[&str], model: &str) -> Result<(Server, Inbox)> {
    let mut server = Server::new(Vec::new()).await?;
    server.start(flags).await?;
    let inbox = server.inbox(&server.first_workspace().await?, model).await?;
    Ok((server, inbox))
}

pub async fn slow_model() -> Result<Value> {
    const COUNT: usize = 3000;
    let mut figures = json!({});
    for (name, mail) in [("100_kib_scan", Mail::with_scan(100 << 10)), ("pdf", Mail::with_pdf())] {
        let (mut server, inbox) = start(&["--role=intake"], SLOW_MODEL).await?;
        server.pour(&inbox, &mail, COUNT).await?;
        server.start(&["--max-model-calls=1200"]).await?;
        let ((), peak) = server.family().watch(server.world.until_finished(COUNT)).await;
        figures[name] = json!({"most_at_the_model": server.world.most_slow_calls.load(Relaxed), "peak_mib": peak});
    }
    Ok(figures)
}

/// A slow model fills the flooded workspace's slots, a quick one the store, and long documents their readers.
pub async fn flood() -> Result<Value> {
    let (mut figures, mail, long) = (json!({}), Mail::with_pdf(), Mail::with_long_statement());
    for (name, model, flood) in
        [("slow_model", SLOW_MODEL, &mail), ("quick_model", "quick", &mail), ("long_documents", "quick", &long)]
    {
        let (server, flooded) = start(&[], model).await?;
        let other = server.create(&server.first_workspace().await?, "workspaces", json!({"label": "Other"})).await?;
        let other = server.inbox(&other, "quick").await?;
        let trickle = async || {
            let mut times = Vec::new();
            for _ in 0..50 {
                times.push(server.chain(&other, &mail).await?);
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
            anyhow::Ok(json!({"median_ms": percentile(&mut times, 50), "slowest_ms": percentile(&mut times, 100)}))
        };
        let alone = trickle().await?;
        let (_, beside) = tokio::try_join!(server.pour(&flooded, flood, 8000), trickle())?;
        let unfinished = 8100 - server.world.finished.load(Relaxed);
        figures[name] = json!({"alone": alone, "beside_the_flood": beside, "flood_left": unfinished});
    }
    Ok(figures)
}
