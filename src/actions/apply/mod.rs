//! Makes a workspace match a configuration file, wholly or not at all.
//!
//! The file is first applied in a transaction that is rolled back. This dry run shows what would change under the API's
//! own rules, and a second transaction then writes only those changes.

mod entry;
mod export;
mod kinds;
mod pass;
mod snapshot;

use std::collections::HashMap;
use std::sync::Arc;

use despacho_workflow::Json;

pub use self::export::{LEFT_OUT, export};
use self::kinds::ConfigRecord;
use self::pass::ApplyPass;
use super::settings::agents::AgentInput;
use super::{ActionError, Actor};
use crate::auth::Permission;
use crate::model::{Agent, Inbox, JsonObject, Mailbox, Secret, Webhook};
use crate::store::{StoreError, Tx};

/// The sections of a file. A record may refer to records in the sections before its own.
const SECTIONS: [&str; 5] = [Secret::SECTION, Agent::SECTION, Inbox::SECTION, Mailbox::SECTION, Webhook::SECTION];

/// What a file's `{env: NAME}` references read.
pub enum Variables {
    Given(HashMap<String, String>),
    /// Each reads a made-up value, for checking a file where its secrets are not at hand.
    MadeUp,
}

/// A parsed configuration file, with the variables and options for applying it.
pub struct DesiredState {
    pub file: JsonObject,
    pub variables: Variables,
    /// Whether to delete the records that a section of the file does not list.
    pub prunes: bool,
}

/// The report of what applying the file does to one record.
pub struct RecordChange {
    pub section: &'static str,
    pub name: String,
    pub kind: ChangeKind,
    /// Each field that differs, with what it was and what it becomes.
    pub fields: Vec<(String, Json, Json)>,
    /// The names of the credentials that differ, without their values.
    pub credentials: Vec<&'static str>,
    pub notes: Vec<String>,
}

impl RecordChange {
    fn without_fields<T: ConfigRecord>(name: String, kind: ChangeKind, notes: Vec<String>) -> Self {
        Self { section: T::SECTION, name, kind, fields: Vec::new(), credentials: Vec::new(), notes }
    }
}

/// The effect that applying the file has on a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Created,
    Changed,
    Unchanged,
    Deleted,
    /// The record is stored but not listed, and stays because pruning is off.
    NotInTheFile,
}

/// The reason why a configuration file could not be applied.
#[derive(Debug, thiserror::Error)]
pub enum ApplyError {
    #[error("{}: {why}", path.join("."))]
    InTheFile { path: Vec<String>, why: String },
    #[error(transparent)]
    Other(#[from] ActionError),
}

impl ApplyError {
    fn at<const N: usize>(path: [&str; N], why: impl ToString) -> Self {
        let path = path.into_iter().filter(|key| !key.is_empty()).map(str::to_owned).collect();
        Self::InTheFile { path, why: why.to_string() }
    }

    fn of_record<T: ConfigRecord>(name: &str, error: ActionError) -> Self {
        let at_field = |field: &str, why: String| {
            Self::at([T::SECTION, name, if field == T::KEY { "" } else { field.trim_end_matches("_id") }], why)
        };
        match error {
            ActionError::Invalid(invalid) => match invalid.by_field().1.first() {
                Some((field, whys)) => at_field(field, whys.join(", ")),
                None => Self::at([T::SECTION, name], &invalid),
            },
            ActionError::UnprocessableField { field, why } | ActionError::Taken { field, why } => {
                at_field(&field, why.to_string())
            }
            ActionError::Conflict(why) | ActionError::Unprocessable(why) => Self::at([T::SECTION, name], why),
            other => other.into(),
        }
    }
}

/// The outcome of a dry run, wrapped as an error so that the transaction rolls back.
struct DryRunRollback(Result<Vec<RecordChange>, ApplyError>);

impl From<StoreError> for DryRunRollback {
    fn from(error: StoreError) -> Self {
        Self(Err(error.into()))
    }
}

impl From<ActionError> for DryRunRollback {
    fn from(error: ActionError) -> Self {
        Self(Err(error.into()))
    }
}

impl From<StoreError> for ApplyError {
    fn from(error: StoreError) -> Self {
        ActionError::from(error).into()
    }
}

/// The agents that the file declares, each under its name with the changes that applying the file would make.
pub async fn agents_in(actor: &Actor, file: &JsonObject) -> Result<Vec<(String, AgentInput)>, ApplyError> {
    let entries = file.get(Agent::SECTION).cloned().unwrap_or_default().into_members();
    let work = move |tx: Tx, actor: Actor| async move {
        let mut inputs = Vec::new();
        for (name, entry) in entries {
            inputs.push((
                name.clone(),
                entry::input::<Agent>(&tx, &actor, &name, &entry, &Variables::MadeUp, false).await?,
            ));
        }
        Ok(inputs)
    };
    actor.write(Permission::Admin, work).await
}

pub async fn dry_run(actor: &Actor, desired: Arc<DesiredState>) -> Result<Vec<RecordChange>, ApplyError> {
    if let Some(unknown) = desired.file.keys().find(|section| !SECTIONS.contains(&section.as_str())) {
        return Err(ApplyError::at([unknown], format!("is not a section; there are {}", SECTIONS.join(", "))));
    }
    let pass = ApplyPass { actor: actor.clone(), desired, unchanged: Vec::new() };
    let work = move |tx: Tx, _| async move { Err::<std::convert::Infallible, _>(DryRunRollback(pass.run(&tx).await)) };
    let Err(DryRunRollback(changes)) = actor.write(Permission::Admin, work).await;
    changes
}

pub async fn apply(actor: &Actor, desired: Arc<DesiredState>) -> Result<Vec<RecordChange>, ApplyError> {
    let changes = dry_run(actor, desired.clone()).await?;
    let unchanged = changes.iter().filter(|change| change.kind == ChangeKind::Unchanged);
    let pass = ApplyPass {
        actor: actor.clone(),
        desired,
        unchanged: unchanged.map(|change| (change.section, change.name.clone())).collect(),
    };
    actor.write(Permission::Admin, move |tx, _| async move { pass.run(&tx).await }).await
}
