//! What a browser has begun and has yet to finish, such as a sign-in at an identity provider.

use super::db::{Db, Result, Tx, args};
use crate::model::{Sealed, Timestamp};

pub async fn put(tx: &Tx, id: &str, content: Sealed, expires_at: Timestamp) -> Result<()> {
    let sql =
        "INSERT INTO pending_flows VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET content = $2, expires_at = $3";
    tx.execute(sql, args![id, content, expires_at]).await.map(drop)
}

pub async fn get(db: &Db, id: &str) -> Result<Option<Sealed>> {
    let sql = "SELECT content FROM pending_flows WHERE id = $1 AND expires_at > $2";
    Ok(db.first(sql, args![id, Timestamp::now()]).await?.map(|(content,)| content))
}

/// Deletes the flow, so that only one caller gets it.
pub async fn take(tx: &Tx, id: &str) -> Result<Option<Sealed>> {
    let sql = "DELETE FROM pending_flows WHERE id = $1 AND expires_at > $2 RETURNING content";
    Ok(tx.first(sql, args![id, tx.now()]).await?.map(|(content,)| content))
}
