//! Writes a workspace's records as the configuration file that would make them.

use despacho_workflow::{Json, MASK, Redactor};

use super::ApplyError;
use super::entry::Reference;
use super::kinds::ConfigRecord;
use super::snapshot::RecordSnapshot;
use crate::actions::{Actor, Result};
use crate::auth::Permission;
use crate::model::{Agent, Inbox, JsonObject, Mailbox, Secret, Webhook};
use crate::store::{self, Tx, secrets};

/// Stands in a field for a secret's value that someone has written into it.
pub const LEFT_OUT: &str = "[SECRET LEFT OUT]";
/// A shorter secret, such as a company's number, is in hosts and names by chance.
const MIN_SECRET_BYTES: usize = 8;

/// It shares a lock with `apply`, so that it sees none half done.
pub async fn export(actor: &Actor) -> Result<JsonObject> {
    let work = |tx: Tx, actor: Actor| async move {
        tx.lock_name("apply").await?;
        Ok(JsonObject::from_iter([
            section::<Secret>(&tx, &actor).await?,
            section::<Agent>(&tx, &actor).await?,
            section::<Inbox>(&tx, &actor).await?,
            section::<Mailbox>(&tx, &actor).await?,
            section::<Webhook>(&tx, &actor).await?,
        ]))
    };
    actor.write(Permission::Admin, work).await
}

/// The entries are sorted by name, so that two exports differ only where the records do.
async fn section<T: ConfigRecord>(tx: &Tx, actor: &Actor) -> Result<(String, Json)> {
    let mut entries = JsonObject::new();
    for record in store::all::<T>(tx, actor.workspace()?.id).await? {
        entries.insert(record.name_in_file(), entry_of(tx, actor, &record).await?);
    }
    entries.sort_keys();
    Ok((T::SECTION.to_owned(), Json::Object(entries)))
}

/// The record's entry, without the fields that have their default, and with a variable's name for each credential.
pub(super) async fn entry_of<T: ConfigRecord>(tx: &Tx, actor: &Actor, record: &T) -> Result<Json> {
    let RecordSnapshot { mut fields, credentials } = RecordSnapshot::of(tx, actor, record).await?;
    let mut defaults = Json::of(&T::defaults(actor, &fields)).into_members();
    defaults.extend(Json::of(&record.left_out_of_export(actor)).into_members());
    defaults.insert("label".to_owned(), record.name_in_file().into());
    defaults.insert("status".to_owned(), "active".to_owned().into());
    let credential_fields = T::credential_fields(&fields);
    fields.retain(|field, value| defaults.get(field).unwrap_or(&Json::Null) != value);

    let redactor = redactor(tx, actor).await?;
    for value in fields.values_mut().filter(|value| holds_secret(&redactor, value)) {
        *value = Json::parse(&redactor.json(value).to_string().replace(MASK, LEFT_OUT)).map_err(anyhow::Error::new)?;
    }

    let mut entry = Json::Object(fields);
    if let Json::Object(members) = &mut entry
        && let Some(Json::Object(client)) = members.get_mut("oauth2")
    {
        client.retain(|_, value| *value != Json::Null);
    }
    for (field, value) in credentials {
        if credential_fields.contains(&field) && value.is_some_and(|value| !value.is_empty() || field == "value") {
            let reference = Reference { env: variable_for(record, field), only_if_new: true, optional: false };
            entry.set(&field.split('.').collect::<Vec<_>>(), Json::of(&reference));
        }
    }
    Ok(entry)
}

/// A secret that cannot be opened must not keep `apply` from replacing it, so nothing is masked then.
pub(super) async fn redactor(tx: &Tx, actor: &Actor) -> Result<Redactor> {
    let secrets = actor.services.vault.open_secrets(&secrets::of_workspace(tx, actor.workspace()?.id).await?);
    Ok(secrets.unwrap_or_default().redactor().for_mail())
}

pub(super) fn holds_secret(redactor: &Redactor, value: &Json) -> bool {
    redactor.find_in(value).iter().any(|found| found.len() >= MIN_SECRET_BYTES)
}

/// Gives each field of the entry from which a secret's value was left out its stored value, if it is still as exported.
pub(super) async fn restore_left_out<T: ConfigRecord>(
    tx: &Tx,
    actor: &Actor,
    name: &str,
    entry: &mut Json,
    stored: Option<&T>,
) -> Result<(), ApplyError> {
    let Json::Object(fields) = entry else { return Ok(()) };
    for (field, value) in fields.iter_mut().filter(|(_, value)| value.to_string().contains(LEFT_OUT)) {
        match stored {
            Some(record) if entry_of(tx, actor, record).await?.get(field) == Some(value) => {
                *value = RecordSnapshot::of(tx, actor, record).await?.fields.swap_remove(field).unwrap_or_default();
            }
            _ => {
                let why = format!("has {LEFT_OUT} where a secret's value stood; put a placeholder or the value there");
                return Err(ApplyError::at([T::SECTION, name, field], why));
            }
        }
    }
    Ok(())
}

fn variable_for<T: ConfigRecord>(record: &T, field: &str) -> String {
    let (name, field) = (record.name_in_file(), field.trim_start_matches("oauth2."));
    match (T::SECTION, field) {
        (Secret::SECTION, "value") => name,
        (Secret::SECTION, _) => format!("{name}_{}", field.to_uppercase()),
        _ => slug::slugify(format!("{} {name} {field}", T::KIND)).replace('-', "_").to_uppercase(),
    }
}
