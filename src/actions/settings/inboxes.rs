//! Creates, changes and deletes inboxes, and checks the addresses that they are given.

use despacho_mail::{AttachmentRule, Filter};
use despacho_workflow::Redactor;
use schemars::JsonSchema;
use serde::Deserialize;

use super::recipients::MAX_RECIPIENTS;
use crate::actions::crud::edit::{Deletable, Dependent, Editable, by_ids, slug_for};
use crate::actions::crud::input::{
    Address, Input, MAX_INTEGER, MetadataMode, OptionalField, SLUG_PATTERN, apply_metadata,
};
use crate::actions::crud::view::Viewable;
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::auth::Resource;
use crate::model::{ActiveStatus, Agent, AgentId, Id, Inbox, InboxId, JsonObject, MailboxStatus, RecordKind, Webhook};
use crate::store::{self, Db, Tx, analyses, inboxes, mailboxes, runs};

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
    #[schemars(length(min = 1, max = 20), pattern(SLUG_PATTERN), example = &"payables-2")]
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
    /// Left out or null, it follows `--max-message-size`.
    #[schemars(range(min = 1, max = MAX_INTEGER))]
    attachments_max_file_size: OptionalField<Option<u64>>,
    /// Left out or null, it follows `--max-message-size`.
    #[schemars(range(min = 1, max = MAX_INTEGER))]
    attachments_max_total_size: OptionalField<Option<u64>>,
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
            return Err(ActionError::unprocessable("agent_id", Refusal::NoSuchRecord(RecordKind::Agent)));
        }
        let has_new_slug = inbox.email.is_empty() || self.slug.0.as_ref().is_some_and(|slug| *slug != inbox.slug);
        self.slug.apply_to(&mut inbox.slug);
        match self.email.0.map(|address| address.0.to_lowercase()) {
            Some(address) if address == inbox.email => {}
            Some(address) => set_address(inbox, address, tx, actor).await?,
            None if has_new_slug => set_address(inbox, usual_address(actor, &inbox.slug)?, tx, actor).await?,
            None => {}
        }
        if let Some(addresses) = self.allowed_recipients.0 {
            inbox.allowed_recipients = addresses.into_iter().map(|address| address.0).collect();
        }
        self.external_id.apply_to(&mut inbox.external_id);
        self.label.apply_to(&mut inbox.label);
        self.agent_id.apply_to(&mut inbox.agent_id);
        self.status.apply_to(&mut inbox.status);
        for (index, filter) in self.filters.0.iter().flatten().enumerate() {
            filter.check().map_err(|why| ValidationErrors::field(&format!("filters.{index}.value"), why))?;
        }
        self.filters.apply_to(&mut inbox.filters);
        self.attachments_allow.apply_to(&mut inbox.attachments_allow);
        self.attachments_max_file_number.apply_to(&mut inbox.attachments_max_file_number);
        for (given, limit, is_default) in [
            (self.attachments_max_file_size, &mut inbox.attachments_max_file_size, &mut inbox.has_default_file_size),
            (self.attachments_max_total_size, &mut inbox.attachments_max_total_size, &mut inbox.has_default_total_size),
        ] {
            // A client that sends back the limit that it has read does not mean to make it the inbox's own.
            if let Some(given) = given.0.filter(|given| *given != Some(*limit)) {
                *is_default = given.is_none();
                *limit = given.unwrap_or(actor.services.settings.max_message_size);
            }
        }
        self.attachments_allow_rules.apply_to(&mut inbox.attachments_allow_rules);
        Ok(apply_metadata(&mut inbox.custom_metadata, self.custom_metadata, self.custom_metadata_mode)?)
    }
}

pub(in crate::actions) fn usual_address(actor: &Actor, slug: &str) -> Result<String> {
    Ok(format!("{}.{slug}@{}", actor.workspace()?.slug, actor.services.settings.primary_domain()))
}

async fn set_address(inbox: &mut Inbox, address: String, tx: &Tx, actor: &Actor) -> Result<()> {
    let domains = &actor.services.settings.domains;
    let prefix = format!("{}.", actor.workspace()?.slug);
    let (local, _) = address.rsplit_once('@').unwrap_or_default();
    let refuse = |why: Refusal| Err(ActionError::unprocessable("email", why));
    if !actor.services.settings.has_domain_of(&address) {
        return refuse(Refusal::ForeignDomain(domains.join(", ")));
    } else if !actor.principal.is_system && !local.starts_with(&prefix) {
        return refuse(Refusal::WrongPrefix(prefix));
    } else if local.len() > MAX_LOCAL_PART_BYTES {
        return refuse(Refusal::LongAddress(MAX_LOCAL_PART_BYTES));
    } else if local.contains(['+', '"']) {
        return refuse(Refusal::AddressWithTag);
    } else if !inboxes::reserve_address(tx, inbox.workspace_id, &address).await? {
        return Err(ActionError::Taken { field: "email".to_owned(), why: Refusal::Reserved("address") });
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
            has_default_file_size: input.attachments_max_file_size.0.flatten().is_none(),
            has_default_total_size: input.attachments_max_total_size.0.flatten().is_none(),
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

    async fn dependents(&self, db: &Db) -> Result<Vec<Dependent>> {
        let mailboxes = mailboxes::of_inbox(db, self).await?.into_iter().map(|each| Dependent::Mailbox(each.username));
        let webhooks = store::all::<Webhook>(db, self.workspace_id).await?.into_iter();
        let webhooks =
            webhooks.filter(|each| each.inbox_id == Some(self.id)).map(|each| Dependent::Webhook(each.label));
        let live = runs::count_live(db, self.workspace_id, "inbox_id", self.id.into()).await?;
        Ok(mailboxes.chain(webhooks).chain((live > 0).then_some(Dependent::Runs(live))).collect())
    }

    /// Stops the inbox's mailboxes, so that their mail stays on its server. Releases its held mail, which then fails
    /// with a reason and does not wait for ever.
    async fn before_delete(&mut self, tx: &Tx, _: &Actor) -> Result<()> {
        for mut mailbox in mailboxes::of_inbox(tx, self).await? {
            mailboxes::stop(tx, &mailbox).await?;
            mailbox.status = MailboxStatus::Failing;
            mailbox.last_error = Some(Redactor::default().record("its inbox was deleted; give it another"));
            mailboxes::save_progress(tx, &mailbox).await?;
        }
        Ok(analyses::release_held(tx, self.workspace_id, Some(self.id)).await?)
    }
}
