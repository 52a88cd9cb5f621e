//! Idempotency keys. The request that inserts a key's row does the work, and the others wait for its answer.

use super::db::{Db, Result, Tx, args};
use crate::model::{Sealed, Timestamp};

/// The outcome of reserving an idempotency key: this request got it, or an earlier request has it.
pub enum Reservation {
    Ours,
    Taken {
        request: Sealed,
        /// `None` while the first call is under way, or if it died.
        answer: Option<Sealed>,
    },
}

pub async fn reserve(tx: &Tx, id: &str, request: &Sealed, expires_at: Timestamp) -> Result<Reservation> {
    let sql = "INSERT INTO idempotency_keys VALUES ($1, $2, NULL, $3)
               ON CONFLICT (id) DO UPDATE SET request = $2, answer = NULL, expires_at = $3 WHERE idempotency_keys.expires_at <= $4";
    if tx.execute(sql, args![id, *request, expires_at, tx.now()]).await? == 1 {
        return Ok(Reservation::Ours);
    }
    let first = tx.first("SELECT request, answer FROM idempotency_keys WHERE id = $1", args![id]).await?;
    let (request, answer) = first.unwrap_or((request.clone(), None));
    Ok(Reservation::Taken { request, answer })
}

/// Stores the answer for a reserved key. Without an answer, the key is freed.
pub async fn finish(tx: &Tx, id: &str, answer: Option<Sealed>) -> Result<()> {
    match answer {
        Some(answer) => tx.execute("UPDATE idempotency_keys SET answer = $2 WHERE id = $1", args![id, answer]).await,
        None => tx.execute("DELETE FROM idempotency_keys WHERE id = $1", args![id]).await,
    }
    .map(drop)
}

/// Stores an answer under a key without reserving the key first.
pub async fn store_answer(tx: &Tx, id: &str, answer: &Sealed, expires_at: Timestamp) -> Result<()> {
    let sql = "INSERT INTO idempotency_keys VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO UPDATE SET answer = $3, expires_at = $4";
    tx.execute(sql, args![id, Sealed::default(), *answer, expires_at]).await.map(drop)
}

/// The answer that is stored under the key, unless it has expired.
pub async fn stored_answer(db: &Db, id: &str, now: Timestamp) -> Result<Option<Sealed>> {
    let sql = "SELECT answer FROM idempotency_keys WHERE id = $1 AND expires_at > $2";
    Ok(db.first(sql, args![id, now]).await?.and_then(|(answer,)| answer))
}
