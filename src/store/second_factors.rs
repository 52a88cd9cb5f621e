//! The table of authenticator apps and recovery codes.

use super::db::{Db, Result, Tx, args};
use super::table::{Table, table};
use crate::model::{SecondFactor, SecondFactorId};

table!(SecondFactor, "second_factors", [id, secret, last_step, recovery_digests]);

pub async fn find(db: &Db, id: SecondFactorId) -> Result<Option<SecondFactor>> {
    db.first(&format!("SELECT {} FROM second_factors WHERE id = $1", SecondFactor::COLUMNS), args![id]).await
}

pub async fn save_use(tx: &Tx, factor: &SecondFactor) -> Result<()> {
    let sql = "UPDATE second_factors SET last_step = $2, recovery_digests = $3 WHERE id = $1";
    tx.execute(sql, args![factor.id, factor.last_step, factor.recovery_digests]).await.map(drop)
}

/// Deletes the factors that no user has any more.
pub async fn delete_unused(tx: &Tx) -> Result<()> {
    let sql =
        "DELETE FROM second_factors WHERE NOT EXISTS (SELECT 1 FROM users WHERE second_factor_id = second_factors.id)";
    tx.execute(sql, args![]).await.map(drop)
}
