//! The settings and state that are stored once for the whole installation.

use super::db::{Db, Result, StoreError, Tx, args};
use super::schema;
use super::table::{Table, table};
use crate::model::{Installation, MailStoreId, Organization, StartBlocker, Timestamp};

table!(Installation, "installation", [id, signing_key, authority]);

/// `None` before the first start.
pub async fn get(db: &Db) -> Result<Option<Installation>> {
    if schema::format(db).await? == 0 {
        return Ok(None);
    }
    db.first(&format!("SELECT {} FROM installation", Installation::COLUMNS), args![]).await
}

pub async fn organization(db: &Db) -> Result<Organization> {
    let found = db.first("SELECT id FROM installation", args![]).await?;
    let (id,) = found.ok_or_else(|| StoreError::Defect("the installation's record is missing".to_owned()))?;
    Ok(Organization { id, name: "Despacho", external_id: None })
}

/// The URL of the server that last started. `None` before the first start.
pub async fn app_url(db: &Db) -> Result<Option<String>> {
    Ok(db.first("SELECT app_url FROM installation", args![]).await?.and_then(|(url,)| url))
}

pub async fn set_app_url(tx: &Tx, url: &str) -> Result<()> {
    tx.execute("UPDATE installation SET app_url = $1", args![url]).await.map(drop)
}

/// The flags of the server that last started, for the commands that run beside it.
pub async fn server_options(db: &Db) -> Result<Option<String>> {
    Ok(db.first("SELECT site FROM installation", args![]).await?.and_then(|(json,)| json))
}

pub async fn set_server_options(tx: &Tx, json: &str) -> Result<()> {
    tx.execute("UPDATE installation SET site = $1", args![json]).await.map(drop)
}

pub async fn mail_store(db: &Db) -> Result<Option<MailStoreId>> {
    Ok(db.first("SELECT mail_store FROM installation", args![]).await?.and_then(|(id,)| id))
}

pub async fn set_mail_store(tx: &Tx, id: MailStoreId) -> Result<()> {
    tx.execute("UPDATE installation SET mail_store = $1", args![id]).await.map(drop)
}

pub async fn restored_at(db: &Db) -> Result<Option<Timestamp>> {
    Ok(db.first("SELECT restored_at FROM installation", args![]).await?.and_then(|(time,)| time))
}

pub async fn start_blocker(db: &Db) -> Result<Option<StartBlocker>> {
    if schema::format(db).await? == 0 {
        return Ok(None);
    }
    Ok(db.first("SELECT reason FROM closure", args![]).await?.map(|(reason,)| reason))
}

pub async fn set_start_blocker(tx: &Tx, start_blocker: Option<StartBlocker>) -> Result<()> {
    tx.execute("DELETE FROM closure", args![]).await?;
    if let Some(reason) = start_blocker {
        tx.execute("INSERT INTO closure VALUES ($1)", args![reason]).await?;
    }
    Ok(())
}
