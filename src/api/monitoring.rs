//! The `/healthz`, `/readyz` and `/metrics` endpoints, which a node serves whatever its role.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::get;
use http::StatusCode;
use http::header::CONTENT_TYPE;
use prometheus::{GaugeVec, Opts, Registry, TextEncoder};
use strum::IntoEnumIterator;

use super::access::{self, Authenticator};
use super::records::ApiResult;
use crate::actions::{ActionError, Actor, monitoring};
use crate::auth::{Resource, Verb};
use crate::metrics::{METRICS, register};
use crate::model::{Id, MailboxStatus, Role, Timestamp};
use crate::services::Services;
use crate::store::installation;
use crate::store::monitoring::MonitoringSnapshot;

const READINESS_TIMEOUT: Duration = Duration::from_secs(3);

pub fn router(authenticator: &Arc<Authenticator>) -> Router {
    let authenticate =
        from_fn_with_state((authenticator.clone(), vec![(Resource::Metrics, Verb::Read)]), access::authenticate);
    Router::new()
        .route("/healthz", get(|| async { "ok\n" }))
        .route("/readyz", get(readiness).with_state(authenticator.services.clone()))
        .route("/metrics", get(metrics).route_layer(authenticate))
}

/// `/readyz` needs no token, so the cause of a failure goes only to the log.
async fn readiness(State(services): State<Arc<Services>>) -> (StatusCode, &'static str) {
    let database = services.store.read(|db| async move { installation::organization(&db).await });
    match tokio::join!(succeeds_in_time(database), succeeds_in_time(services.blobs.check())) {
        (true, true) => (StatusCode::OK, "ok\n"),
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n"),
        (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "the mail store is unavailable\n"),
    }
}

async fn succeeds_in_time<T, E: std::fmt::Display>(probe: impl Future<Output = Result<T, E>>) -> bool {
    let outcome = tokio::time::timeout(READINESS_TIMEOUT, probe).await;
    outcome.is_ok_and(|answer| answer.inspect_err(|error| tracing::warn!(%error, "not ready")).is_ok())
}

async fn metrics(actor: Actor) -> ApiResult<impl IntoResponse> {
    let (snapshot, now) = monitoring::snapshot(&actor).await?;
    let text = gauges(&snapshot, now)
        .and_then(|gauges| TextEncoder::new().encode_to_string(&[METRICS.registry.gather(), gauges.gather()].concat()));
    Ok(([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text.map_err(|error| ActionError::Internal(error.into()))?))
}

fn gauges(snapshot: &MonitoringSnapshot, now: Timestamp) -> prometheus::Result<Registry> {
    let registry = Registry::new();
    let gauge =
        |name: &str, help: &str, labels: &[&str]| register(&registry, GaugeVec::new(Opts::new(name, help), labels)?);

    let jobs = gauge(
        "despacho_queue_jobs",
        "Jobs in each `queue`: `analysis` (reading an e-mail), `run` (a workflow) or `delivery` (a webhook). \
        `state` is `due` (waiting for a worker), `postponed` (waiting for a retry or a hold) or `in_flight`.",
        &["queue", "state"],
    )?;
    let age = gauge("despacho_queue_age_seconds", "How long the oldest due job of a `queue` has waited.", &["queue"])?;
    for queue in &snapshot.queues {
        for (state, count) in [("due", queue.due), ("postponed", queue.postponed), ("in_flight", queue.in_flight)] {
            jobs.with_label_values(&[queue.work.into(), state]).set(count as f64);
        }
        age.with_label_values(&[<&str>::from(queue.work)]).set(queue.age.as_secs_f64());
    }

    let attention = gauge(
        "despacho_attention",
        "Items that need a person, counted up to 1,000 in each workspace. `concern` is `waiting` (runs to approve), \
        `needs_review`, `failed_runs`, `stalled_runs`, `failed_notices` (booked, but a notice was not sent), \
        `failed_mail`, `held_mail`, `undeliverable`, `failing_mailboxes` or `failing_webhooks`.",
        &["concern"],
    )?;
    for &(kind, count) in &snapshot.attention_counts {
        attention.with_label_values(&[<&str>::from(kind)]).set(count as f64);
    }

    let is_up =
        gauge("despacho_mailbox_up", "1 while a `mailbox` is active, and 0 while it is failing.", &["mailbox"])?;
    let unchecked_seconds = gauge(
        "despacho_mailbox_unchecked_seconds",
        "Seconds since a `mailbox` was last read to its end.",
        &["mailbox"],
    )?;
    for &(id, status, checked_at) in &snapshot.mailboxes {
        is_up.with_label_values(&[id.to_string()]).set(f64::from(status == MailboxStatus::Active));
        unchecked_seconds
            .with_label_values(&[id.to_string()])
            .set(now.since(checked_at.unwrap_or(id.created_at())).as_secs_f64());
    }

    gauge("despacho_undeleted_files", "Files of purged mail that the mail store refuses to delete.", &[])?
        .with_label_values::<&str>(&[])
        .set(snapshot.undeleted_files as f64);

    let nodes = gauge("despacho_nodes", "Servers of each `role` that reported in the last 15 seconds.", &["role"])?;
    for role in Role::iter() {
        nodes
            .with_label_values(&[<&str>::from(role)])
            .set(snapshot.nodes.iter().filter(|&&each| each == role).count() as f64);
    }
    Ok(registry)
}
