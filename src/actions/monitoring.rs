//! What monitoring and `/v1/me` ask about the installation as a whole.

use super::{ActionError, Actor, Result};
use crate::auth::{Permission, Resource};
use crate::model::{Organization, Timestamp};
use crate::store::installation;
use crate::store::monitoring::{self, MonitoringSnapshot};

pub async fn organization(actor: &Actor) -> Result<Organization> {
    actor.read(Permission::Authenticated, |db, _| async move { Ok(installation::organization(&db).await?) }).await
}

/// The queues, mailboxes and nodes, and the database's time at which they were read.
pub async fn snapshot(actor: &Actor) -> Result<(MonitoringSnapshot, Timestamp)> {
    let permission = Permission::Read(Resource::Metrics);
    if actor.principal.workspace.is_some() {
        let why = "the metrics cover every workspace, so a bound token cannot read them";
        return Err(ActionError::Forbidden(why.to_owned()));
    }
    let now = actor.write(permission, |tx, _| async move { Result::<_>::Ok(tx.now()) }).await?;
    actor.read(permission, move |db, _| async move { Ok((monitoring::read(&db, now).await?, now)) }).await
}
