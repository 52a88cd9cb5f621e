//! The files of purged mail that have yet to be deleted from the mail store. A file stays listed until it is gone, so
//! that a crash leaves none behind.

use super::db::{Db, Result, Tx, args};
use super::retention::BATCH;

/// The files that are waiting while the mail store refuses to delete some.
pub struct UndeletedFiles {
    pub count: u64,
    pub last_error: String,
}

pub(super) async fn add(tx: &Tx, key: &str) -> Result<()> {
    tx.execute("INSERT INTO discarded_blobs (key) VALUES ($1) ON CONFLICT DO NOTHING", args![key]).await.map(drop)
}

/// The next keys to delete. Those that have failed come last, so that they keep no others waiting.
pub async fn next(db: &Db) -> Result<Vec<String>> {
    let keys = db.all("SELECT key FROM discarded_blobs ORDER BY failed_at LIMIT $1", args![BATCH]).await?;
    Ok(keys.into_iter().map(|(key,)| key).collect())
}

pub async fn remove(tx: &Tx, keys: &[String]) -> Result<()> {
    for key in keys {
        tx.execute("DELETE FROM discarded_blobs WHERE key = $1", args![*key]).await?;
    }
    Ok(())
}

pub async fn note_failure(tx: &Tx, key: &str, error: &str) -> Result<()> {
    let sql = "UPDATE discarded_blobs SET failed_at = $2, error = $3 WHERE key = $1";
    tx.execute(sql, args![key, tx.now(), error]).await.map(drop)
}

/// `None` unless deleting one of the listed files has failed.
pub async fn undeleted(db: &Db) -> Result<Option<UndeletedFiles>> {
    let sql = "SELECT (SELECT COUNT(*) FROM discarded_blobs), error FROM discarded_blobs WHERE failed_at > 0
               ORDER BY failed_at DESC LIMIT 1";
    Ok(db.first(sql, args![]).await?.map(|(count, last_error)| UndeletedFiles { count, last_error }))
}
