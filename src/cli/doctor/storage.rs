//! Checks the database and the mail store of an installation that opens.

use super::{Report, Verdict};
use crate::installation::require_fit_encoding;
use crate::model::{Mailbox, WebhookDelivery, WorkflowRun};
use crate::services::Services;
use crate::store::analyses::AnalysisJob;
use crate::store::{Db, StoreError, Tx, discarded_files, nodes, queue, server_settings};

pub async fn check(report: &mut Report, services: &Services) -> anyhow::Result<()> {
    let store = &services.store;
    if let Err(error) = store.read(|db| async move { require_fit_encoding(&db).await }).await {
        report.note(Verdict::Problem, "database", error, "Take a backup, and restore it into such a database.");
    }
    if let Err(error) = store.require_room(services.settings.max_message_size) {
        let which = if store.require_room(0).is_ok() { "Large mail" } else { "Mail" };
        report.note(Verdict::Problem, "disk", error, format!("{which} is turned away until there is room for it."));
    }
    if let Some(files) = store.read(|db| async move { discarded_files::undeleted(&db).await }).await? {
        let detail = format!("{} file(s) of purged mail are not deleted yet: {}", files.count, files.last_error);
        let remedy = "Let the server delete there, as with s3:DeleteObject. It tries again every 30 s.";
        report.note(Verdict::Problem, "mail store", detail, remedy);
    }
    check_connections(report, services).await?;
    check_unreadable_jobs(report, services).await
}

async fn check_connections(report: &mut Report, services: &Services) -> anyhow::Result<()> {
    let read = |tx: Tx| async move {
        Ok::<_, StoreError>((server_settings::connection_limit(&tx).await?, nodes::connections(&tx, tx.now()).await?))
    };
    let (Some(limit), pools) = services.store.write(read).await? else { return Ok(()) };
    let in_use: u32 = pools.iter().sum();
    let of_another_node = pools.iter().copied().max().unwrap_or(services.store.max_connections());
    let detail = format!("{} running node(s) may open {in_use}, and PostgreSQL allows {limit}", pools.len());
    let remedy = "Lower --database-connections on the nodes, or raise PostgreSQL's max_connections.";
    if in_use > limit {
        report.note(Verdict::Problem, "connections", detail, remedy);
    } else if in_use + of_another_node > limit {
        let detail = format!("{detail}, which leaves too few for another node with {of_another_node}");
        report.note(Verdict::Warning, "connections", detail, remedy);
    } else {
        report.ok("connections", detail);
    }
    Ok(())
}

async fn check_unreadable_jobs(report: &mut Report, services: &Services) -> anyhow::Result<()> {
    let find = |db: Db| async move {
        Ok::<_, StoreError>([
            ("analyses", queue::unreadable::<AnalysisJob>(&db).await?),
            ("workflow_runs", queue::unreadable::<WorkflowRun>(&db).await?),
            ("webhook_deliveries", queue::unreadable::<WebhookDelivery>(&db).await?),
            ("mailboxes", queue::unreadable::<Mailbox>(&db).await?),
        ])
    };
    for (table, ids) in services.store.read(find).await? {
        if let Some(first) = ids.first() {
            let detail = format!("{} waiting row(s) of {table} cannot be read; the first is {first}", ids.len());
            let remedy = "The log names the column. Put its value back from a backup, and the job goes on by itself.";
            report.note(Verdict::Problem, "database", detail, remedy);
        }
    }
    Ok(())
}
