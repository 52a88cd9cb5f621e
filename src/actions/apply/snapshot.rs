//! Reads a stored record in the terms of a configuration file.

use despacho_workflow::Json;

use super::entry;
use super::kinds::ConfigRecord;
use crate::actions::crud::edit::Credentials;
use crate::actions::{Actor, Result};
use crate::model::{JsonObject, MailboxStatus};
use crate::store::Tx;

/// A record's fields and credentials as a file would name them.
#[derive(Default)]
pub struct RecordSnapshot {
    pub fields: JsonObject,
    pub credentials: Credentials,
}

impl RecordSnapshot {
    pub async fn of<T: ConfigRecord>(tx: &Tx, actor: &Actor, record: &T) -> Result<Self> {
        let mut fields = Json::of(record).into_members();
        let credentials = record.credentials(tx, actor).await?;
        if let Some(link) = T::LINK {
            let id = fields.get(&format!("{link}_id")).cloned().unwrap_or_default();
            let linked = link.find(tx, actor, &id.to_text()).await?;
            fields.insert(link.to_string(), linked.map_or(id, |(_, name)| name.into()));
        }
        // A failing mailbox counts as active, because a file can only say active or inactive.
        if fields.get("status").and_then(Json::as_str) == Some(MailboxStatus::Failing.into()) {
            fields.insert("status".to_owned(), MailboxStatus::Active.to_string().into());
        }
        let names = entry::field_names::<T>();
        fields.retain(|field, _| {
            names.contains(field) && !credentials.iter().any(|(name, value)| name == field && value.is_some())
        });
        Ok(Self { fields, credentials })
    }
}
