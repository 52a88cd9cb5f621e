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

/// The network endpoints on which a node takes requests and mail, each `None` if it is off.
#[derive(Default)]
pub struct Listeners {
    pub http: Option<api::Listener>,
    pub smtp: Option<smtp::Listener>,
    pub ses: Option<Arc<Ses>>,
    pub queue: Option<sqs::Queue>,
}

/// Runs the node. It returns after `stop`, when the runs in flight have finished.
pub async fn run(services: Arc<Services>, listeners: Listeners, stop: CancellationToken) -> anyhow::Result<()> {
    // The usual limit of 1024 open files is below our own limits on connections.
    // A failure to raise it is ignored, since the node then just takes fewer connections.
    let _ = rlimit::increase_nofile_limit(16_384);
    let heartbeat = Heartbeat::register(services.store.clone(), services.settings.role).await?;
    let mut tasks = start(&services, listeners, &stop)?;
    let finish = async {
        while let Some(ended) = tasks.join_next().await {
            ended.context("a part of the service crashed")?;
        }
        services.background_tasks.close();
        services.background_tasks.wait().await;
        anyhow::Ok(())
    };
    tokio::select! {
        outcome = finish => outcome?,
        error = heartbeat.keep_renewing() => return Err(error.into()),
    }
    heartbeat.unregister().await;
    Ok(())
}

fn start(services: &Arc<Services>, listeners: Listeners, stop: &CancellationToken) -> std::io::Result<JoinSet<()>> {
    let mut tasks = JoinSet::new();
    let role = services.settings.role;
    if let Some(listener) = listeners.http {
        tracing::info!(address = %listener.socket.local_addr()?, "the API is listening");
        tasks.spawn(api::serve(
            services.clone(),
            listener,
            web::router(services.clone()),
            listeners.ses.clone(),
            stop.clone(),
        ));
    }
    if let Some(listener) = listeners.smtp {
        tracing::info!(address = %listener.socket.local_addr()?, "SMTP is listening");
        tasks.spawn(smtp::serve(services.clone(), listener, stop.clone()));
    }
    if let Some((ses, queue)) = listeners.ses.zip(listeners.queue) {
        tasks.spawn(sqs::poll(ses, queue, stop.clone()));
    }
    if role.takes_mail() {
        tasks.spawn(worker::read_mailboxes(services.clone(), stop.clone()));
    }
    if role.runs_jobs() {
        tracing::info!("the worker is running");
        tasks.spawn(worker::run(services.clone(), stop.clone()));
    }
    tasks.spawn(worker::keep_sweeping(services.store.clone(), stop.clone()));
    let store = services.store.clone();
    let stop = stop.clone();
    tasks.spawn(async move { stop.run_until_cancelled(store.listen_for_wake_ups()).await.unwrap_or_default() });
    Ok(tasks)
}
