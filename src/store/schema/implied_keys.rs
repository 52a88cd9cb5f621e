//! The part of the second migration that SQL cannot do: it gives the stored runs their implied repeat keys.
//! It names its own columns, because the records of a later format would not fit the tables at this point.

use despacho_mail::Attachment;
use despacho_workflow::Json;

use super::{OnProgress, Progress};
use crate::model::RepeatKey;
use crate::store::db::{Column, Result, Tx, Value, args};

pub const FORMAT: usize = 2;

const BATCH: usize = 200;

/// At this point a run has one key at most, that of its `unique_by`. The keys that are added come before `$1`.
const NEXT_RUNS: &str = "
    SELECT run.id, run.workspace_id, run.result, emails.attachments
    FROM (SELECT workflow_run_id FROM repeat_keys WHERE workflow_run_id > $1 ORDER BY 1 LIMIT $2) AS batch
    JOIN workflow_runs AS run ON run.id = batch.workflow_run_id LEFT JOIN emails ON emails.id = run.email_id
    ORDER BY 1";

pub async fn add_all(tx: &Tx, on_progress: OnProgress<'_>) -> Result<()> {
    let total = tx.first("SELECT COUNT(*) FROM repeat_keys", args![]).await?.map_or(0, |(count,)| count);
    let mut after = String::new();
    for done in (0..total).step_by(BATCH) {
        on_progress(Progress { part: "indexing booked invoices", done, total });
        let runs: Vec<(String, String, String, Option<String>)> = tx.all(NEXT_RUNS, args![after, BATCH]).await?;
        let mut values = Vec::new();
        for (id, workspace, result, attachments) in runs {
            // One damaged row must not stop the upgrade. It is reported when it is read as a record.
            let result = Json::parse(&result).unwrap_or(Json::Null);
            let attachments = Vec::<Attachment>::from_value(attachments.to_value()).unwrap_or_default();
            let keys = RepeatKey::implied_by(&result, &attachments);
            values.extend(keys.into_iter().flat_map(|key| args![id, key.digest, workspace]));
            after = id;
        }
        insert(tx, values).await?;
    }
    Ok(())
}

/// `values` has a run, a key and a workspace for each row.
async fn insert(tx: &Tx, values: Vec<Value>) -> Result<()> {
    if values.is_empty() {
        return Ok(());
    }
    let rows = (1..values.len()).step_by(3).map(|first| format!("(${first}, ${}, ${}, 1)", first + 1, first + 2));
    tx.execute(&format!("INSERT INTO repeat_keys VALUES {}", Vec::from_iter(rows).join(", ")), values).await.map(drop)
}
