//! Creates, changes and deletes workspaces, and checks their slugs and who may set their limits.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::agent_warnings::is_held_for_its_price;
use crate::actions::crud::edit::{Deletable, Dependent, Editable, by_ids, slug_for};
use crate::actions::crud::input::{Input, MAX_INTEGER, MetadataMode, OptionalField, SLUG_PATTERN, apply_metadata};
use crate::actions::crud::view::Viewable;
use crate::actions::{ActionError, Actor, Refusal, Result};
use crate::auth::Resource;
use crate::model::{
    Agent, EmailId, JsonObject, RecordKind, Timestamp, Usd, Workspace, WorkspaceId, WorkspaceScope, WorkspaceSource,
};
use crate::services::Services;
use crate::store::{
    self, Db, StoreError, Tx, analyses, backtests, emails, grants, inboxes, mailboxes, retention, secrets, suppliers,
    usage, webhooks, workspaces,
};

/// The fields for creating or changing a workspace.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct WorkspaceInput {
    id: OptionalField<WorkspaceId>,
    #[schemars(length(min = 1, max = 255))]
    external_id: OptionalField<String>,
    source: OptionalField<WorkspaceSource>,
    #[schemars(length(min = 1, max = 120))]
    label: OptionalField<String>,
    #[schemars(length(min = 1, max = 20), pattern(SLUG_PATTERN), example = &"branch-2")]
    slug: OptionalField<String>,
    /// In US dollars. Only a system token may set it.
    #[schemars(range(max = 9_000_000), extend("exclusiveMinimum" = 0))]
    monthly_cost_limit: OptionalField<Option<Usd>>,
    /// Only a system token may set it.
    #[schemars(range(min = 1, max = MAX_INTEGER))]
    monthly_emails_limit: OptionalField<Option<u64>>,
    /// Only a system token may set it.
    #[schemars(range(min = 1, max = 100))]
    keep_booked_years: OptionalField<Option<u16>>,
    require_second_factor: OptionalField<bool>,
    custom_metadata: OptionalField<Option<JsonObject>>,
    custom_metadata_mode: OptionalField<MetadataMode>,
}

impl Input for WorkspaceInput {
    type Answer = Workspace;
    const REQUIRED: &[&str] = &["label"];
    const NOT_ON_UPDATE: &[&str] = &["source"];
}

impl WorkspaceInput {
    fn apply_to(self, workspace: &mut Workspace) -> Result<()> {
        self.external_id.apply_to(&mut workspace.external_id);
        self.source.apply_to(&mut workspace.source);
        self.label.apply_to(&mut workspace.label);
        self.slug.apply_to(&mut workspace.slug);
        self.monthly_cost_limit.apply_to(&mut workspace.monthly_cost_limit);
        self.monthly_emails_limit.apply_to(&mut workspace.monthly_emails_limit);
        self.keep_booked_years.apply_to(&mut workspace.keep_booked_years);
        self.require_second_factor.apply_to(&mut workspace.require_second_factor);
        Ok(apply_metadata(&mut workspace.custom_metadata, self.custom_metadata, self.custom_metadata_mode)?)
    }
}

/// Refuses a slug that another workspace has reserved. Inbox addresses start with the slug, so one that a workspace
/// chose for itself stays reserved for it. It could otherwise take the addresses of a future workspace.
async fn claim_slug(tx: &Tx, actor: &Actor, workspace: &Workspace) -> Result<()> {
    let prefix = format!("{}.*", workspace.slug);
    let is_ours = match actor.principal.is_system {
        true => inboxes::address_holder(tx, &prefix).await?.is_none_or(|holder| holder == workspace.id),
        false => inboxes::reserve_address(tx, workspace.id, &prefix).await?,
    };
    if is_ours { Ok(()) } else { Err(ActionError::Conflict(Refusal::Reserved("`slug`"))) }
}

/// Refuses to delete an e-mail, or a whole workspace, that has a booking which has to be kept.
pub(in crate::actions) async fn check_not_kept(db: &Db, workspace: &Workspace, email: Option<EmailId>) -> Result<()> {
    if workspace.keep_booked_years.is_some()
        && let Some(booked_at) = retention::last_booking(db, workspace.id, email).await?
        && let Some(until) = workspace.keeps_until(booked_at).filter(|&until| until > Timestamp::now())
    {
        return Err(ActionError::Conflict(Refusal::BookedInvoiceKept(until)));
    }
    Ok(())
}

impl Viewable for Workspace {
    const KIND: RecordKind = RecordKind::Workspace;
    const RESOURCE: Resource = Resource::Workspaces;

    async fn complete(&mut self, db: &Db, services: &Services) -> Result<(), StoreError> {
        if self.monthly_cost_limit.is_some() {
            let agents = store::if_readable(store::all::<Agent>(db, self.id).await)?.unwrap_or_default();
            for model in BTreeSet::from_iter(agents.into_iter().map(|agent| agent.llm_model)) {
                if is_held_for_its_price(db, services, self, &model).await? {
                    self.unpriced_models.push(model);
                }
            }
        }
        workspaces::load_monthly_usage(db, self).await
    }
}

impl Editable for Workspace {
    type Input = WorkspaceInput;

    async fn create(tx: &Tx, actor: &Actor, input: WorkspaceInput) -> Result<Self> {
        actor.require_system("create a workspace")?;
        let label = input.label.required("label")?;
        let mut workspace = Self::new(label.clone(), slug_for::<Self>(tx, WorkspaceScope::Organization, label).await?);
        input.apply_to(&mut workspace)?;
        claim_slug(tx, actor, &workspace).await?;
        store::insert(tx, &workspace).await?;
        Ok(workspace)
    }

    async fn update(&mut self, tx: &Tx, actor: &Actor, input: WorkspaceInput) -> Result<()> {
        let former_slug = self.slug.clone();
        let limits = (self.monthly_cost_limit, self.monthly_emails_limit);
        let kept_years = self.keep_booked_years;
        input.apply_to(self)?;
        if self.keep_booked_years != kept_years {
            actor.require_system("change for how long bookings are kept")?;
        }
        if (self.monthly_cost_limit, self.monthly_emails_limit) != limits {
            actor.require_system("change the monthly limits")?;
            usage::reset_limit_state(tx, self.id).await?;
            analyses::release_held(tx, self.id, None).await?;
        }
        if self.slug != former_slug {
            claim_slug(tx, actor, self).await?;
        }
        self.updated_at = tx.now();
        Ok(store::update(tx, self).await?)
    }

    async fn existing(tx: &Tx, actor: &Actor, input: &WorkspaceInput) -> Result<Option<Self>> {
        actor.require_system("create or replace a workspace")?;
        let found: Option<Self> = by_ids(tx, actor, &input.id, &input.external_id).await?;
        if found.as_ref().zip(input.external_id.0.as_ref()).is_some_and(|(found, given)| found.external_id != *given) {
            return Err(ActionError::Conflict(Refusal::FixedExternalId));
        }
        Ok(found)
    }
}

impl Deletable for Workspace {
    fn name(&self) -> &str {
        &self.label
    }

    async fn dependents(&self, _: &Db) -> Result<Vec<Dependent>> {
        Ok(vec![Dependent::Everything])
    }

    async fn before_delete(&mut self, tx: &Tx, actor: &Actor) -> Result<()> {
        actor.require_system("delete a workspace")?;
        check_not_kept(tx, self, None).await?;
        backtests::delete_all(tx, self.id).await?;
        webhooks::wipe_all(tx, self.id).await?;
        secrets::wipe_all(tx, self.id).await?;
        mailboxes::wipe_all(tx, self.id).await?;
        grants::delete(tx, self.id, None).await?;
        inboxes::delete_all(tx, self.id).await?;
        suppliers::delete_all(tx, self.id).await?;
        emails::mark_all_unpurged(tx, self.id).await?;
        Ok(analyses::release_held(tx, self.id, None).await?)
    }
}
