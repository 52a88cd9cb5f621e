//! What was read from each e-mail's documents, sealed. It is kept until the e-mail is purged.

use super::db::{Db, Result, Tx, args};
use crate::model::{EmailId, Sealed, WorkspaceId};

pub async fn find(db: &Db, workspace: WorkspaceId, email: EmailId) -> Result<Option<Sealed>> {
    let sql = "SELECT readings FROM readings WHERE workspace_id = $1 AND id = $2";
    Ok(db.first(sql, args![workspace, email]).await?.map(|(readings,)| readings))
}

/// Does nothing if the e-mail has been purged meanwhile.
pub async fn save(tx: &Tx, workspace: WorkspaceId, email: EmailId, readings: Sealed) -> Result<()> {
    let sql = format!(
        "INSERT INTO readings (id, workspace_id, readings)
         SELECT id, workspace_id, $3 FROM emails WHERE workspace_id = $1 AND id = $2 AND purged_at IS NULL {}
         ON CONFLICT (id) DO UPDATE SET readings = excluded.readings",
        tx.dialect("", "FOR SHARE")
    );
    tx.execute(&sql, args![workspace, email, readings]).await.map(drop)
}
