//! Applies every section of a configuration file inside one transaction, and reports the changes.

use std::sync::Arc;

use despacho_workflow::Json;

use super::kinds::ConfigRecord;
use super::snapshot::RecordSnapshot;
use super::{ApplyError, ChangeKind, DesiredState, RecordChange, entry, export};
use crate::actions::crud::edit;
use crate::actions::{ActionError, Actor};
use crate::model::{Agent, Inbox, JsonObject, Mailbox, Secret, Webhook};
use crate::store::{self, Tx};

/// One pass over a configuration file, either the dry run or the one that commits.
pub struct ApplyPass {
    pub actor: Actor,
    pub desired: Arc<DesiredState>,
    /// The section and name of each record that the dry run found unchanged. These records are not written, so that
    /// they get no new `updated_at` and no mailbox is interrupted.
    pub unchanged: Vec<(&'static str, String)>,
}

impl ApplyPass {
    pub async fn run(&self, tx: &Tx) -> Result<Vec<RecordChange>, ApplyError> {
        tx.lock_name("apply").await?;
        let mut changes = Vec::new();
        // Deletions come first, since they free slugs and addresses.
        self.report_or_prune_unlisted::<Webhook>(tx, &mut changes).await?;
        self.report_or_prune_unlisted::<Mailbox>(tx, &mut changes).await?;
        self.report_or_prune_unlisted::<Inbox>(tx, &mut changes).await?;
        self.report_or_prune_unlisted::<Agent>(tx, &mut changes).await?;
        self.report_or_prune_unlisted::<Secret>(tx, &mut changes).await?;
        self.apply_section::<Secret>(tx, &mut changes).await?;
        self.apply_section::<Agent>(tx, &mut changes).await?;
        self.apply_section::<Inbox>(tx, &mut changes).await?;
        self.apply_section::<Mailbox>(tx, &mut changes).await?;
        self.apply_section::<Webhook>(tx, &mut changes).await?;
        Ok(changes)
    }

    fn section<T: ConfigRecord>(&self) -> Result<Option<JsonObject>, ApplyError> {
        match self.desired.file.get(T::SECTION) {
            None => Ok(None),
            Some(Json::Null) => Ok(Some(JsonObject::new())),
            Some(Json::Object(entries)) => Ok(Some(entries.clone())),
            Some(_) => Err(ApplyError::at([T::SECTION], "must be a mapping from names to their fields")),
        }
    }

    /// Reports the stored records that the file's section does not list, and deletes them if pruning is on.
    async fn report_or_prune_unlisted<T: ConfigRecord>(
        &self,
        tx: &Tx,
        changes: &mut Vec<RecordChange>,
    ) -> Result<(), ApplyError> {
        let Some(entries) = self.section::<T>()? else { return Ok(()) };
        for record in store::all::<T>(tx, self.actor.workspace()?.id).await? {
            let fields = Json::of(&record);
            let name = record.name_in_file();
            // An entry can also adopt an inbox by its address.
            let has_its_address = |entry: &Json| {
                entry
                    .get("email")
                    .is_some_and(|email| Some(&email.to_text().to_lowercase().into()) == fields.get("email"))
            };
            if entries.contains_key(&name) || entries.values().any(has_its_address) {
                continue;
            }
            let mut notes = Vec::from_iter((record.name() != name).then(|| format!("it is called {}", record.name())));
            if self.desired.prunes {
                notes.extend(record.dependents(tx).await?.iter().map(ToString::to_string));
                if let Some(dependant) = self.dependant_on(tx, &record.id().to_string()).await? {
                    return Err(ApplyError::at(
                        [T::SECTION],
                        format!("{name} cannot be pruned, since {dependant} names it"),
                    ));
                }
                edit::remove::<T>(tx, &self.actor, &record.id().to_string()).await?;
            }
            let kind = if self.desired.prunes { ChangeKind::Deleted } else { ChangeKind::NotInTheFile };
            changes.push(RecordChange::without_fields::<T>(name, kind, notes));
        }
        Ok(())
    }

    /// Names a record that refers to `id`. Sections that the file has are skipped, because their records will be
    /// checked against what the file says.
    async fn dependant_on(&self, tx: &Tx, id: &str) -> Result<Option<String>, ApplyError> {
        let found = [
            self.first_referring_to::<Inbox>(tx, id).await?,
            self.first_referring_to::<Mailbox>(tx, id).await?,
            self.first_referring_to::<Webhook>(tx, id).await?,
        ];
        Ok(found.into_iter().flatten().next())
    }

    async fn first_referring_to<T: ConfigRecord>(&self, tx: &Tx, id: &str) -> Result<Option<String>, ApplyError> {
        let Some(link) = T::LINK else { return Ok(None) };
        if self.desired.file.contains_key(T::SECTION) {
            return Ok(None);
        }
        let refers_to_id = |record: &&T| Json::of(record).get(&format!("{link}_id")).and_then(Json::as_str) == Some(id);
        let all = store::all::<T>(tx, self.actor.workspace()?.id).await?;
        Ok(all.iter().find(refers_to_id).map(|record| format!("the {} {}", T::KIND, record.name())))
    }

    async fn apply_section<T: ConfigRecord>(&self, tx: &Tx, changes: &mut Vec<RecordChange>) -> Result<(), ApplyError> {
        for (name, mut entry) in self.section::<T>()?.unwrap_or_default() {
            let mut stored: Option<T> = store::find_by(tx, self.actor.workspace()?.id, T::KEY, &name).await?;
            // What `export` wrote is no change, even for a record that today's rules would not let be saved.
            if let Some(record) = &mut stored
                && export::entry_of(tx, &self.actor, record).await? == entry
            {
                record.complete(tx, &self.actor.services).await?;
                changes.push(RecordChange::without_fields::<T>(
                    name,
                    ChangeKind::Unchanged,
                    record.notes(&self.actor, &self.desired.variables),
                ));
                continue;
            }
            export::restore_left_out(tx, &self.actor, &name, &mut entry, stored.as_ref()).await?;
            let input =
                entry::input::<T>(tx, &self.actor, &name, &entry, &self.desired.variables, stored.is_some()).await?;
            changes.push(
                self.write::<T>(tx, &name, &entry, input)
                    .await
                    .map_err(|error| ApplyError::of_record::<T>(&name, error))?,
            );
        }
        Ok(())
    }

    async fn write<T: ConfigRecord>(
        &self,
        tx: &Tx,
        name: &str,
        entry: &Json,
        input: T::Input,
    ) -> Result<RecordChange, ActionError> {
        let (before, record) = match T::existing(tx, &self.actor, &input).await? {
            None => (None, edit::add::<T>(tx, &self.actor, input).await?),
            Some(mut found)
                if self.unchanged.iter().any(|(section, each)| (*section, each.as_str()) == (T::SECTION, name)) =>
            {
                found.complete(tx, &self.actor.services).await?;
                (Some(RecordSnapshot::of(tx, &self.actor, &found).await?), found)
            }
            Some(found) => (
                Some(RecordSnapshot::of(tx, &self.actor, &found).await?),
                edit::change(tx, &self.actor, &found.id().to_string(), input).await?,
            ),
        };
        record.validation_error(entry).map_or(Ok(()), Err)?;
        let is_new = before.is_none();
        let before = before.unwrap_or_default();
        let after = RecordSnapshot::of(tx, &self.actor, &record).await?;
        let mut notes = record.notes(&self.actor, &self.desired.variables);
        if entry.get("status").is_none() && after.fields.get("status").and_then(Json::as_str) == Some("inactive") {
            notes.push("it is inactive; `status: active` turns it on".to_owned());
        }
        if is_new
            && entry.get("signing_secret").is_none()
            && after.fields.get("format").and_then(Json::as_str) == Some("json")
        {
            notes.push(
                "to verify its deliveries, give it a `signing_secret`, or make one in the back office".to_owned(),
            );
        }
        let fields = after
            .fields
            .into_iter()
            .map(|(field, value)| (field.clone(), before.fields.get(&field).cloned().unwrap_or_default(), value));
        let redactor = export::redactor(tx, &self.actor).await?;
        let shown = |value: Json| {
            if export::holds_secret(&redactor, &value) { (*redactor.json(&value)).clone() } else { value }
        };
        let changed = fields.filter(|(_, old, new)| old != new);
        let fields = Vec::from_iter(changed.map(|(field, old, new)| (field, shown(old), shown(new))));
        let differs = |credential: &&(&str, Option<String>)| {
            !before.credentials.contains(credential) && (!is_new || credential.1.is_some())
        };
        let credentials: Vec<_> = after.credentials.iter().filter(differs).map(|&(field, _)| field).collect();
        let kind = match (is_new, fields.is_empty() && credentials.is_empty()) {
            (true, _) => ChangeKind::Created,
            (_, true) => ChangeKind::Unchanged,
            (_, false) => ChangeKind::Changed,
        };
        Ok(RecordChange { section: T::SECTION, name: name.to_owned(), kind, fields, credentials, notes })
    }
}
