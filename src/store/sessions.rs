//! Sign-ins, the links that lead to them, and the count of wrong passwords.

use std::time::Duration;

use super::db::{Db, Result, Tx, args};
use super::table::{Table, table};
use crate::model::{Account, Session, SignInLink, Timestamp};

const ATTEMPTS_KEPT_FOR: Duration = Duration::from_secs(24 * 3600);

table!(Session, "sessions", [id, digest, account as "user_id", device, is_single_sign_on, expires_at]);
table!(SignInLink, "links", [digest, account as "user_id", is_password_reset, expires_at]);

/// The unexpired sessions of a cookie. A session that cannot be decoded, such as one without an account, is left out
/// and so signs nobody in.
pub async fn with_digest(db: &Db, digest: &str) -> Result<Vec<Session>> {
    let sql = format!("SELECT {} FROM sessions WHERE digest = $1 AND expires_at > $2 ORDER BY id", Session::COLUMNS);
    Ok(db.all_or_unreadable(Session::NAME, &sql, args![digest, Timestamp::now()]).await?.0)
}

pub async fn of(db: &Db, account: Account) -> Result<Vec<Session>> {
    db.all(
        &format!("SELECT {} FROM sessions WHERE user_id = $1 AND expires_at > $2 ORDER BY id DESC", Session::COLUMNS),
        args![account, Timestamp::now()],
    )
    .await
}

pub async fn end(tx: &Tx, digest: &str) -> Result<()> {
    tx.execute("DELETE FROM sessions WHERE digest = $1", args![digest]).await.map(drop)
}

/// Gives the session another cookie, unless it has been ended meanwhile.
pub async fn move_to(tx: &Tx, session: &Session, digest: &str) -> Result<()> {
    tx.execute("UPDATE sessions SET digest = $2 WHERE id = $1", args![session.id, digest]).await.map(drop)
}

/// Deletes all of the account's sessions and its unused sign-in links.
pub async fn end_all_of(tx: &Tx, account: Account) -> Result<()> {
    end_others_of(tx, account, "").await?;
    delete_links(tx, account).await
}

/// Deletes the account's sessions, but for the one of the cookie with that digest.
pub async fn end_others_of(tx: &Tx, account: Account, digest: &str) -> Result<()> {
    tx.execute("DELETE FROM sessions WHERE user_id = $1 AND digest <> $2", args![account, digest]).await.map(drop)
}

pub async fn delete_links(tx: &Tx, account: Account) -> Result<()> {
    tx.execute("DELETE FROM links WHERE user_id = $1", args![account]).await.map(drop)
}

pub async fn link(db: &Db, digest: &str) -> Result<Option<SignInLink>> {
    db.first(
        &format!("SELECT {} FROM links WHERE digest = $1 AND expires_at > $2", SignInLink::COLUMNS),
        args![digest, Timestamp::now()],
    )
    .await
}

pub async fn has_valid_link(db: &Db, account: Account) -> Result<bool> {
    let sql = "SELECT digest FROM links WHERE user_id = $1 AND expires_at > $2 LIMIT 1";
    Ok(db.first::<(String,)>(sql, args![account, Timestamp::now()]).await?.is_some())
}

/// Deletes a single-use link. False if another request has used it first.
pub async fn consume_link(tx: &Tx, link: &SignInLink) -> Result<bool> {
    Ok(tx.execute("DELETE FROM links WHERE digest = $1", args![link.digest]).await? == 1)
}

/// The number of sign-in attempts and the time of the last. No other attempt is counted before the transaction ends.
pub async fn attempts(tx: &Tx, digest: &str) -> Result<Option<(u32, Timestamp)>> {
    tx.lock_name(digest).await?;
    tx.first("SELECT count, last_at FROM sign_in_attempts WHERE digest = $1", args![digest]).await
}

pub async fn count_attempt(tx: &Tx, digest: &str) -> Result<()> {
    let sql = "INSERT INTO sign_in_attempts VALUES ($1, 1, $2)
               ON CONFLICT (digest) DO UPDATE SET count = sign_in_attempts.count + 1, last_at = $2";
    tx.execute(sql, args![digest, tx.now()]).await.map(drop)
}

pub async fn take_back_attempt(tx: &Tx, digest: &str) -> Result<()> {
    let sql = "UPDATE sign_in_attempts SET count = count - 1 WHERE digest = $1 AND count > 0";
    tx.execute(sql, args![digest]).await.map(drop)
}

pub async fn forget_attempts(tx: &Tx, digest: &str) -> Result<()> {
    tx.execute("DELETE FROM sign_in_attempts WHERE digest = $1", args![digest]).await.map(drop)
}

pub async fn delete_expired(tx: &Tx, now: Timestamp) -> Result<()> {
    for table in [Session::NAME, SignInLink::NAME, "pending_flows"] {
        tx.execute(&format!("DELETE FROM {table} WHERE expires_at <= $1"), args![now]).await?;
    }
    tx.execute("DELETE FROM sign_in_attempts WHERE last_at <= $1", args![now - ATTEMPTS_KEPT_FOR]).await.map(drop)
}
