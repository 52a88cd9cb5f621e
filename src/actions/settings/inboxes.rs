//! Creates, changes and deletes inboxes, and checks the addresses that they are given.

use despacho_mail::{AttachmentRule, Filter};
use schemars::JsonSchema;
use serde::Deserialize;

use super::recipients::MAX_RECIPIENTS;
use crate::actions::crud::edit::{Deletable, Editable, by_ids, slug_for};
use crate::actions::crud::input::{
    Address, Input, MAX_INTEGER, MetadataMode, OptionalField, SLUG_PATTERN, apply_metadata,
};
use crate::actions::crud::view::Viewable;
use crate::actions::{ActionError, Actor, Result};
use crate::auth::Resource;
use crate::model::{ActiveStatus, Agent, AgentId, Id, Inbox, InboxId, JsonObject, RecordKind};
use crate::store::{self, Tx, analyses, inboxes};

pub(in crate::actions) const DEFAULT_MAX_FILES: u64 = 100;
const MAX_LOCAL_PART_BYTES: usize = 64;

/// The fields for creating or changing an inbox.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct InboxInput {
    id: OptionalField<InboxId>,
    #[schemars(length(min = 1, max = 255))]
    external_id: OptionalField<String>,
    #[schemars(length(min = 1, max = 120))]
    label: OptionalField<String>,
    /// Left out, it is `{workspace-slug}.{slug}@{domain}`.
    email: OptionalField<Address>,
    #[schemars(length(min = 1, max = 20), pattern(SLUG_PATTERN))]
    slug: OptionalField<String>,
    agent_id: OptionalField<Option<AgentId>>,
    status: OptionalField<ActiveStatus>,
    #[schemars(length(max = MAX_RECIPIENTS))]
    allowed_recipients: OptionalField<Vec<Address>>,
    #[schemars(length(max = 100))]
    filters: OptionalField<Vec<Filter>>,
    attachments_allow: OptionalField<bool>,
    #[schemars(range(min = 1, max = MAX_INTEGER))]
    attachments_max_file_number: OptionalField<u64>,
    #[schemars(range(min = 1, max = MAX_INTEGER))]
    attachments_max_file_size: OptionalField<u64>,
    #[schemars(range(min = 1, max = MAX_INTEGER))]
    attachments_max_total_size: OptionalField<u64>,
    #[schemars(length(max = 20))]
    attachments_allow_rules: OptionalField<Option<Vec<AttachmentRule>>>,
    custom_metadata: OptionalField<Option<JsonObject>>,
    custom_metadata_mode: OptionalField<MetadataMode>,
}

impl Input for InboxInput {
    type Answer = Inbox;
    const REQUIRED: &[&str] = &["label"];
    const NOT_ON_UPDATE: &[&str] = &["email"];
    const ONLY_ON_UPDATE: &[&str] = &["status"];
}

impl InboxInput {
    async fn apply_to(self, inbox: &mut Inbox, tx: &Tx, actor: &Actor) -> Result<()> {
        // The lock keeps the agent from being deleted while it is given this inbox.
        if let Some(Some(agent)) = self.agent_id.0
            && store::lock::<Agent>(tx, inbox.workspace_id, agent).await?.is_none()
        {
            return Err(ActionError::unprocessable("agent_id", "`agent_id` names no agent of this workspace"));
        }
        let has_new_slug = inbox.email.is_empty() || self.slug.0.as_ref().is_some_and(|slug| *slug != inbox.slug);
        self.slug.apply_to(&mut inbox.slug);
        match self.email.0.map(|address| address.0.to_lowercase()) {
            Some(address) if address == inbox.email => {}
            Some(address) => set_address(inbox, address, tx, actor).await?,
            None if has_new_slug => {
                let address =
                    format!("{}.{}@{}", actor.workspace()?.slug, inbox.slug, actor.services.settings.primary_domain());
                set_address(inbox, address, tx, actor).await?;
            }
            None => {}
        }
        if let Some(addresses) = self.allowed_recipients.0 {
            inbox.allowed_recipients = addresses.into_iter().map(|address| address.0).collect();
        }
        self.external_id.apply_to(&mut inbox.external_id);
        self.label.apply_to(&mut inbox.label);
        self.agent_id.apply_to(&mut inbox.agent_id);
        self.status.apply_to(&mut inbox.status);
        self.filters.apply_to(&mut inbox.filters);
        self.attachments_allow.apply_to(&mut inbox.attachments_allow);
        self.attachments_max_file_number.apply_to(&mut inbox.attachments_max_file_number);
        self.attachments_max_file_size.apply_to(&mut inbox.attachments_max_file_size);
        self.attachments_max_total_size.apply_to(&mut inbox.attachments_max_total_size);
        self.attachments_allow_rules.apply_to(&mut inbox.attachments_allow_rules);
        Ok(apply_metadata(&mut inbox.custom_metadata, self.custom_metadata, self.custom_metadata_mode)?)
    }
}

async fn set_address(inbox: &mut Inbox, address: String, tx: &Tx, actor: &Actor) -> Result<()> {
    let domains = &actor.services.settings.domains;
    let prefix = format!("{}.", actor.workspace()?.slug);
    let (local, _) = address.rsplit_once('@').unwrap_or_default();
    let refuse = |why: String| Err(ActionError::unprocessable("email", format!("the address {why}")));
    if !actor.services.settings.has_domain_of(&address) {
        return refuse(format!("must be on a configured domain: {}", domains.join(", ")));
    } else if !actor.principal.is_system && !local.starts_with(&prefix) {
        return refuse(format!("must begin with `{prefix}`, unless a system token chooses it"));
    } else if local.len() > MAX_LOCAL_PART_BYTES {
        return refuse(format!("has more than {MAX_LOCAL_PART_BYTES} characters before the @"));
    } else if local.contains(['+', '"']) {
        return refuse("must hold neither quotes nor `+`, which starts a tag".to_owned());
    } else if !inboxes::reserve_address(tx, inbox.workspace_id, &address).await? {
        let why = "that address is reserved for another workspace".to_owned();
        return Err(ActionError::Taken { field: "email".to_owned(), why });
    }
    inbox.email = address;
    Ok(())
}

impl Viewable for Inbox {
    const KIND: RecordKind = RecordKind::Inbox;
    const RESOURCE: Resource = Resource::Inboxes;
}

impl Editable for Inbox {
    type Input = InboxInput;

    async fn create(tx: &Tx, actor: &Actor, input: InboxInput) -> Result<Self> {
        let id = InboxId::new();
        let max_size = actor.services.settings.max_message_size;
        let mut inbox = Self {
            id,
            external_id: id.to_string(),
            workspace_id: actor.workspace()?.id,
            agent_id: None,
            label: String::new(),
            slug: slug_for::<Self>(tx, actor.workspace()?.id, input.label.required("label")?).await?,
            email: String::new(),
            status: ActiveStatus::Active,
            allowed_recipients: Vec::new(),
            filters: Vec::new(),
            attachments_allow: true,
            attachments_max_file_number: DEFAULT_MAX_FILES,
            attachments_max_file_size: max_size,
            attachments_max_total_size: max_size,
            attachments_allow_rules: None,
            metadata: None,
            custom_metadata: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        };
        input.apply_to(&mut inbox, tx, actor).await?;
        store::insert(tx, &inbox).await?;
        Ok(inbox)
    }

    async fn update(&mut self, tx: &Tx, actor: &Actor, input: InboxInput) -> Result<()> {
        let former_agent = self.agent_id;
        input.apply_to(self, tx, actor).await?;
        self.updated_at = tx.now();
        if self.agent_id != former_agent {
            analyses::release_held(tx, self.workspace_id, Some(self.id)).await?;
        }
        Ok(store::update(tx, self).await?)
    }

    async fn existing(tx: &Tx, actor: &Actor, input: &InboxInput) -> Result<Option<Self>> {
        match (by_ids(tx, actor, &input.id, &input.external_id).await?, &input.email.0) {
            (None, Some(Address(address))) => {
                Ok(store::find_by(tx, actor.workspace()?.id, "email", &address.to_lowercase()).await?)
            }
            (found, _) => Ok(found),
        }
    }
}

impl Deletable for Inbox {
    fn name(&self) -> &str {
        &self.label
    }

    /// Releases the inbox's held mail, which then fails with a reason and does not wait for ever.
    async fn before_delete(&mut self, tx: &Tx, _: &Actor) -> Result<()> {
        Ok(analyses::release_held(tx, self.workspace_id, Some(self.id)).await?)
    }
}
