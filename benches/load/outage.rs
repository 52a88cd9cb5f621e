//! Invoices that arrive while their ERP is down.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use http::{StatusCode, Uri};
use serde_json::{Value, json};
use tokio::net::TcpSocket;
use tokio::sync::Semaphore;
use tokio::time::sleep;

use crate::server::{Inbox, Mail, Server};

const CALLS_AT_ONCE: usize = 5;
const CALL_TAKES: Duration = Duration::from_millis(50);
const OUTAGE_LASTS: Duration = Duration::from_secs(60);

/// An ERP that answers 429 to a sixth call at once.
struct Erp {
    places: Semaphore,
    is_closed_for_an_hour: AtomicBool,
    refusals: AtomicUsize,
    /// How often each write has arrived, by its URL.
    writes: Mutex<HashMap<Uri, usize>>,
}

/// 500 invoices during an outage, for an agent that knows the ERP's limit and for one that does not.
pub async fn outage() -> Result<Value> {
    const COUNT: usize = 500;
    let mut figures = json!({});
    for (name, max_concurrent_runs) in [("max_concurrent_runs_5", Some(CALLS_AT_ONCE)), ("retry_alone", None)] {
        let (server, inbox, port) = start(max_concurrent_runs).await?;
        server.pour(&inbox, &Mail::with_scan(100), COUNT).await?;
        sleep(OUTAGE_LASTS).await;
        let (erp, recovered) = (Erp::open(port)?, Instant::now());
        until_runs_are_postponed(&server, 0).await?;
        let writes = erp.writes.lock().unwrap_or_else(PoisonError::into_inner).clone();
        figures[name] = json!({
            "seconds_after_the_outage": recovered.elapsed().as_secs(),
            "booked": writes.keys().filter(|url| url.path() == "/bills").count(),
            "lines": writes.keys().filter(|url| url.path() == "/lines").count(),
            "received_twice": writes.values().filter(|&&count| count > 1).count(),
            "refused_with_429": erp.refusals.load(Relaxed),
            "failed_runs": server.metric(r#"despacho_attention{concern="failed_runs"}"#).await?,
            "chat_messages": server.world.finished.load(Relaxed),
        });
    }
    Ok(figures)
}

/// What 10,000 runs that wait add to a server that has already booked 2,000 invoices.
pub async fn waiting() -> Result<Value> {
    const COUNT: usize = 10_000;
    let ((server, inbox, port), mail) = (start(None).await?, Mail::with_scan(100));
    let erp = Erp::open(port)?;
    erp.places.add_permits(1000);
    server.pour(&inbox, &mail, 2000).await?;
    until_runs_are_postponed(&server, 0).await?;
    let before = server.family().resident_mib();

    erp.is_closed_for_an_hour.store(true, Relaxed);
    server.pour(&inbox, &mail, COUNT).await?;
    until_runs_are_postponed(&server, COUNT).await?;
    let cpu_before = server.family().cpu_ms();
    sleep(Duration::from_secs(10)).await;
    Ok(json!({
        "before_mib": before,
        "waiting_mib": server.family().resident_mib(),
        "in_flight": jobs(&server, "run", "in_flight").await?,
        "cpu_ms_a_second": (server.family().cpu_ms() - cpu_before) / 10.0,
    }))
}

/// The ERP's port refuses connections until it is opened.
async fn start(max_concurrent_runs: Option<usize>) -> Result<(Server, Inbox, TcpSocket)> {
    let port = TcpSocket::new_v4()?;
    port.bind(([127, 0, 0, 1], 0).into())?;
    let (erp, mail) = (port.local_addr()?, "mail=${{kobana.email_id}}");
    let steps = json!([
        {"type": "request", "url": format!("http://{erp}/suppliers"), "read_only": true},
        {"type": "request", "url": format!("http://{erp}/bills?{mail}")},
        {"type": "request", "url": format!("http://{erp}/lines?{mail}&line=${{{{= item}}}}"), "for_each": "[1, 2]", "needs": [1]},
    ]);
    let retry = json!({"hours": 24, "statuses": [429, 503]});
    let agent = json!({"label": "Payables", "llm_model": "openai/quick", "workflow": steps, "retry": retry, "max_concurrent_runs": max_concurrent_runs});

    let mut server = Server::new(Vec::new()).await?;
    server.start(&[]).await?;
    let workspace = server.first_workspace().await?;
    let url = format!("http://{}/notify", server.world.address);
    let chat = json!({"label": "Chat", "format": "chat", "url": url, "subscribed_events": ["workflow.run.failed"]});
    server.create(&workspace, "webhooks", chat).await?;
    let inbox = server.inbox_of(&workspace, agent).await?;
    Ok((server, inbox, port))
}

/// Waits until that many runs are postponed and no other work is left, and then for the last chat message.
async fn until_runs_are_postponed(server: &Server, count: usize) -> Result<()> {
    while server.metric("despacho_queue_jobs").await? != count || jobs(server, "run", "postponed").await? != count {
        sleep(Duration::from_millis(500)).await;
    }
    sleep(Duration::from_secs(3)).await;
    Ok(())
}

async fn jobs(server: &Server, queue: &str, state: &str) -> Result<usize> {
    server.metric(&format!(r#"despacho_queue_jobs{{queue="{queue}",state="{state}"}}"#)).await
}

impl Erp {
    fn open(port: TcpSocket) -> Result<Arc<Self>> {
        let erp = Arc::new(Self {
            places: Semaphore::new(CALLS_AT_ONCE),
            is_closed_for_an_hour: AtomicBool::new(false),
            refusals: AtomicUsize::new(0),
            writes: Mutex::default(),
        });
        let router = axum::Router::new().fallback(Self::respond).with_state(erp.clone());
        tokio::spawn(axum::serve(port.listen(4096)?, router).into_future());
        Ok(erp)
    }

    async fn respond(State(erp): State<Arc<Self>>, url: Uri) -> Response {
        if erp.is_closed_for_an_hour.load(Relaxed) {
            return (StatusCode::SERVICE_UNAVAILABLE, [("retry-after", "3600")]).into_response();
        }
        let Ok(_place) = erp.places.try_acquire() else {
            erp.refusals.fetch_add(1, Relaxed);
            return StatusCode::TOO_MANY_REQUESTS.into_response();
        };
        sleep(CALL_TAKES).await;
        if url.path() != "/suppliers" {
            *erp.writes.lock().unwrap_or_else(PoisonError::into_inner).entry(url).or_default() += 1;
        }
        StatusCode::OK.into_response()
    }
}
