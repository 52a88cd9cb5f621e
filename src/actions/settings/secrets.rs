//! Creates, changes and deletes secrets. A change that would send a secret somewhere new needs its value again.

use despacho_workflow::{HostList, Redactor};
use schemars::JsonSchema;
use serde::Deserialize;

use super::oauth2_fields::{OAuth2Fields, OAuth2Input, check_certificate, connection, refresh_token};
use crate::actions::crud::edit::{Credentials, Deletable, Dependent, Editable};
use crate::actions::crud::input::{Input, OptionalField, SecretKey};
use crate::actions::crud::view::Viewable;
use crate::actions::{Actor, Refusal, Result, ValidationErrors};
use crate::auth::{Permission, Resource};
use crate::model::{Agent, Id, RecordKind, Sealed, Secret, SecretId};
use crate::services::Services;
use crate::store::{self, Db, StoreError, Tx};
use crate::vault::SealPurpose;

/// The fields for creating or changing a secret.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SecretInput {
    key: OptionalField<SecretKey>,
    /// Never shown again.
    #[schemars(length(max = 65536))]
    value: OptionalField<String>,
    /// Widening this list requires `value` again.
    allowed_hosts: OptionalField<Option<HostList>>,
    /// Adding or removing `oauth2`, or changing its `token_url`, requires `value` again.
    oauth2: OptionalField<Option<OAuth2Input>>,
    notes: OptionalField<Option<String>>,
}

impl Input for SecretInput {
    type Answer = Secret;
    const REQUIRED: &[&str] = &["key", "value"];
    const NOT_ON_UPDATE: &[&str] = &["key"];
}

impl SecretInput {
    async fn apply_to(self, secret: &mut Secret, tx: &Tx, actor: &Actor) -> Result<()> {
        if self.oauth2.0.iter().flatten().any(|client| client.client_secret.is_some()) {
            return Err(ValidationErrors::field("oauth2", Refusal::ClientSecretIsValue).into());
        }
        let former = secret.allowed_hosts.clone();
        self.allowed_hosts.map(Option::unwrap_or_default).apply_to(&mut secret.allowed_hosts);
        let is_widened = !former.is_empty() && !former.covers(&secret.allowed_hosts.or_any());

        let touches_client = self.value.0.is_some() || self.oauth2.0.is_some();
        let oauth2 = self.oauth2.0.unwrap_or_else(|| secret.oauth2.clone().map(Into::into));
        let oauth2_fields = OAuth2Fields { settings: &mut secret.oauth2, grant: &mut secret.grant_id };
        let is_redirected = is_widened || oauth2_fields.is_redirected_by(oauth2.as_ref());
        match self.value.0 {
            Some(value) => {
                if oauth2.is_some() {
                    check_certificate("value", &value)?;
                }

                secret.value = actor.services.vault.seal(SealPurpose::Secret(secret.workspace_id, &secret.key), &value)
            }
            None if is_redirected => {
                return Err(ValidationErrors::field("value", Refusal::SecretNeeded).into());
            }
            None => {}
        }
        if touches_client {
            oauth2_fields.set(tx, actor, oauth2, is_redirected).await?;
        }
        self.notes.apply_to(&mut secret.notes);
        Ok(())
    }
}

impl Viewable for Secret {
    const KIND: RecordKind = RecordKind::Secret;
    const RESOURCE: Resource = Resource::Secrets;

    async fn complete(&mut self, db: &Db, services: &Services) -> Result<(), StoreError> {
        self.connection = connection(db, services, self.workspace_id, self.oauth2.as_ref().zip(self.grant_id)).await?;
        Ok(())
    }
}

impl Editable for Secret {
    type Input = SecretInput;

    async fn credentials(&self, tx: &Tx, actor: &Actor) -> Result<Credentials> {
        Ok(vec![
            ("value", Some(actor.services.vault.open_secret(self)?)),
            refresh_token(tx, actor, self.grant_id).await?,
        ])
    }

    async fn create(tx: &Tx, actor: &Actor, input: SecretInput) -> Result<Self> {
        let id = SecretId::new();
        let mut secret = Self {
            id,
            workspace_id: actor.workspace()?.id,
            key: input.key.required("key")?.0.clone(),
            value: Sealed::default(),
            allowed_hosts: HostList::default(),
            oauth2: None,
            connection: None,
            grant_id: None,
            tokens: None,
            notes: None,
            last_used_at: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        };
        input.apply_to(&mut secret, tx, actor).await?;
        store::insert(tx, &secret).await?;
        Ok(secret)
    }

    async fn update(&mut self, tx: &Tx, actor: &Actor, input: SecretInput) -> Result<()> {
        input.apply_to(self, tx, actor).await?;
        self.updated_at = tx.now();
        Ok(store::update(tx, self).await?)
    }

    async fn existing(tx: &Tx, actor: &Actor, input: &SecretInput) -> Result<Option<Self>> {
        Ok(store::find_by(tx, actor.workspace()?.id, "key", &input.key.required("key")?.0).await?)
    }
}

impl Deletable for Secret {
    fn name(&self) -> &str {
        &self.key
    }

    async fn dependents(&self, db: &Db) -> Result<Vec<Dependent>> {
        let placeholder = format!("secrets.{}", self.key);
        let mut agents: Vec<Agent> = store::all(db, self.workspace_id).await?;
        agents.retain(|agent| {
            agent.rules.secrets_named().contains(&self.key) || agent.system_message.contains(&placeholder)
        });
        Ok(agents.into_iter().map(|agent| Dependent::Agent(agent.label)).collect())
    }

    /// Erases the value and the OAuth2 tokens, because a deleted secret's row stays in the store.
    async fn before_delete(&mut self, tx: &Tx, actor: &Actor) -> Result<()> {
        OAuth2Fields { settings: &mut self.oauth2, grant: &mut self.grant_id }.set(tx, actor, None, false).await?;
        self.value = Sealed::default();
        Ok(store::update(tx, self).await?)
    }
}

/// Masks the workspace's secrets in what the caller is about to be shown.
pub async fn redactor(actor: &Actor) -> Result<Redactor> {
    let open = |db: Db, actor: Actor| async move {
        let secrets = store::secrets::of_workspace(&db, actor.workspace()?.id).await?;
        Ok(actor.services.vault.open_secrets(&secrets)?.redactor().for_mail())
    };
    actor.read(Permission::Authenticated, open).await
}
