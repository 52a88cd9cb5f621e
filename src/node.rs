//! Starts the parts of the service that a node's role calls for, and waits for them.

use std::sync::Arc;

use anyhow::Context;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::intake::ses::{Ses, sqs};
use crate::intake::smtp;
use crate::services::Services;
use crate::worker::{self, Heartbeat};
use crate::{api, web};

#[derive(Default)]
pub struct Listeners {
    pub http: Option<api::Listener>,
    pub smtp: Option<smtp::Listener>,
    pub ses: Option<Arc<Ses>>,
    pub queue: Option<sqs::Queue>,
}

/// Returns after `stop`, when the runs in flight have finished.
pub async fn run(services: Arc<Services>, listeners: Listeners, stop: CancellationToken) -> anyhow::Result<()> {
    // The usual soft limit of 1024 is lower than our own limits on connections. Without more, those are just lower.
    let _ = rlimit::increase_nofile_limit(16_384);
    let heartbeat = Heartbeat::announce(services.store.clone(), services.settings.role).await?;
    let mut parts = start(&services, listeners, &stop)?;
    let finish = async {
        while let Some(ended) = parts.join_next().await {
            ended.context("a part of the service crashed")?;
        }
        services.background_tasks.close();
        services.background_tasks.wait().await;
        anyhow::Ok(())
    };
    tokio::select! {
        outcome = finish => outcome?,
        obstacle = heartbeat.keep() => return Err(obstacle.into()),
    }
    heartbeat.withdraw().await;
    Ok(())
}

fn start(services: &Arc<Services>, listeners: Listeners, stop: &CancellationToken) -> std::io::Result<JoinSet<()>> {
    let (mut parts, role) = (JoinSet::new(), services.settings.role);
    if let Some(listener) = listeners.http {
        tracing::info!(address = %listener.socket.local_addr()?, "the API is listening");
        parts.spawn(api::serve(
            services.clone(),
            listener,
            web::router(services.clone()),
            listeners.ses.clone(),
            stop.clone(),
        ));
    }
    if let Some(listener) = listeners.smtp {
        tracing::info!(address = %listener.socket.local_addr()?, "SMTP is listening");
        parts.spawn(smtp::serve(services.clone(), listener, stop.clone()));
    }
    if let Some((ses, queue)) = listeners.ses.zip(listeners.queue) {
        parts.spawn(sqs::poll(ses, queue, stop.clone()));
    }
    if role.takes_mail() {
        parts.spawn(worker::read_mailboxes(services.clone(), stop.clone()));
    }
    if role.runs_jobs() {
        tracing::info!("the worker is running");
        parts.spawn(worker::run(services.clone(), stop.clone()));
    }
    parts.spawn(worker::keep_sweeping(services.store.clone(), stop.clone()));
    let (store, stop) = (services.store.clone(), stop.clone());
    parts.spawn(async move { stop.run_until_cancelled(store.hear_other_nodes()).await.unwrap_or_default() });
    Ok(parts)
}
