//! Creates, changes and deletes webhooks, and rotates their signing secrets.

use std::time::Duration;

use despacho_workflow::MASK;
use http::{HeaderName, HeaderValue};
use schemars::JsonSchema;
use serde::Deserialize;
use url::Url;

use crate::actions::crud::edit::{Credentials, Deletable, Editable, by_ids, locked};
use crate::actions::crud::input::{Input, MetadataMode, OptionalField, apply_metadata};
use crate::actions::crud::view::Viewable;
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::auth::{Permission, Resource};
use crate::model::{
    ActiveStatus, AuditAction, Id, Inbox, InboxId, JsonObject, ReceiverAuth, RecordKind, Sealed, Timestamp, Webhook,
    WebhookFormat, WebhookId, WebhookKeys,
};
use crate::pipeline::deliver::signature;
use crate::services::Services;
use crate::store::{self, Db, StoreError, Tx};
use crate::vault::SealPurpose;

const DEFAULT_GRACE_HOURS: u64 = 24;

/// The fields for creating or changing a webhook.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct WebhookInput {
    id: OptionalField<WebhookId>,
    #[schemars(length(min = 1, max = 255))]
    external_id: OptionalField<String>,
    #[schemars(length(min = 1, max = 120))]
    label: OptionalField<String>,
    /// `chat` posts one line of text, and never shows its `url` again.
    format: OptionalField<WebhookFormat>,
    /// Changing the URL's origin requires the `auth` credential again.
    #[schemars(url, length(max = 2048))]
    url: OptionalField<String>,
    inbox_id: OptionalField<Option<InboxId>>,
    #[schemars(length(max = 100))]
    subscribed_events: OptionalField<Vec<String>>,
    status: OptionalField<ActiveStatus>,
    auth: OptionalField<ReceiverAuth>,
    #[schemars(length(max = 1024))]
    auth_basic_user: OptionalField<String>,
    #[schemars(length(max = 8192))]
    auth_basic_password: OptionalField<String>,
    #[schemars(length(max = 8192))]
    auth_bearer_token: OptionalField<String>,
    #[schemars(length(max = 255))]
    auth_header_key: OptionalField<String>,
    #[schemars(length(max = 8192))]
    auth_header_value: OptionalField<String>,
    signing_secret: OptionalField<SigningSecret>,
    custom_metadata: OptionalField<Option<JsonObject>>,
    custom_metadata_mode: OptionalField<MetadataMode>,
}

impl Input for WebhookInput {
    type Answer = Webhook;
    const REQUIRED: &[&str] = &["label", "url"];
    const NOT_ON_UPDATE: &[&str] = &["signing_secret"];
    const ONLY_ON_UPDATE: &[&str] = &["status"];
}

/// The secret that signs deliveries: `whsec_` and the base64 of 24 to 64 bytes.
/// If it is left out, one is generated.
#[derive(Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline, extend("pattern" = "^whsec_[A-Za-z0-9+/]+={0,2}$"))]
struct SigningSecret(String);

impl TryFrom<String> for SigningSecret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        signature::key_of(&text).map(|_| Self(text)).ok_or("must be whsec_ and the base64 of 24 to 64 bytes")
    }
}

impl WebhookInput {
    async fn apply_to(mut self, webhook: &mut Webhook, mut keys: WebhookKeys, tx: &Tx, actor: &Actor) -> Result<()> {
        if let Some(Some(inbox)) = self.inbox_id.0
            && store::find::<Inbox>(tx, webhook.workspace_id, inbox).await?.is_none()
        {
            return Err(ActionError::unprocessable("inbox_id", Refusal::NoSuchRecord(RecordKind::Inbox)));
        }
        self.apply_url(webhook, &mut keys, actor)?;
        self.apply_auth(webhook, &mut keys)?;
        if let Some(SigningSecret(secret)) = self.signing_secret.0.filter(|secret| secret.0 != keys.signing_secret) {
            keys.signing_secret = secret;
            keys.previous_secret = None;
            webhook.signing_secret_previous_expires_at = None;
        }
        if self.status.0 == Some(ActiveStatus::Active) && webhook.status == ActiveStatus::Inactive {
            webhook.consecutive_failures = 0;
            webhook.gone_at = None;
        }
        webhook.keys = actor.services.vault.seal(SealPurpose::WebhookKeys(webhook.id), &keys);
        self.external_id.apply_to(&mut webhook.external_id);
        self.label.apply_to(&mut webhook.label);
        self.inbox_id.apply_to(&mut webhook.inbox_id);
        self.subscribed_events.apply_to(&mut webhook.subscribed_events);
        self.status.apply_to(&mut webhook.status);
        Ok(apply_metadata(&mut webhook.custom_metadata, self.custom_metadata, self.custom_metadata_mode)?)
    }

    fn apply_url(&mut self, webhook: &mut Webhook, keys: &mut WebhookKeys, actor: &Actor) -> Result<()> {
        webhook.format = self.format.0.unwrap_or(webhook.format);
        let url =
            match (self.url.0.take().filter(|url| webhook.url.is_empty() || *url != webhook.url), keys.chat_url.take())
            {
                (Some(url), _) => {
                    let target = actor
                        .services
                        .egress
                        .guard
                        .inspect(&url)
                        .map_err(|refusal| ActionError::refused("url", refusal))?;
                    if Url::parse(&webhook.url).is_ok_and(|former| former.origin() != target.url().origin()) {
                        keys.credential = None;
                    }
                    url
                }
                (None, Some(_)) if webhook.format != WebhookFormat::Chat => {
                    return Err(ValidationErrors::field("url", Refusal::UrlNeeded).into());
                }
                (None, sealed) => sealed.unwrap_or_else(|| webhook.url.clone()),
            };
        webhook.url = match Url::parse(&url) {
            Ok(parsed) if webhook.format == WebhookFormat::Chat => {
                keys.chat_url = Some(url);
                format!("{}/{MASK}", parsed.origin().ascii_serialization())
            }
            _ => url,
        };
        Ok(())
    }

    fn apply_auth(&mut self, webhook: &mut Webhook, keys: &mut WebhookKeys) -> Result<(), ValidationErrors> {
        if let Some(auth) = self.auth.0.filter(|auth| *auth != webhook.auth) {
            webhook.auth = auth;
            webhook.auth_basic_user = None;
            webhook.auth_header_key = None;
            keys.credential = None;
        }
        let needed = Refusal::CredentialNeeded(webhook.auth);
        let take =
            |name, given: &mut OptionalField<String>, stored: &mut Option<String>, is_usable: fn(&str) -> bool| {
                *stored = given.0.take().or(stored.take()).filter(|value| !value.is_empty());
                match stored {
                    None => Err(ValidationErrors::field(name, needed.clone())),
                    Some(value) if !is_usable(value) => Err(ValidationErrors::field(name, Refusal::NotAHeader)),
                    Some(_) => Ok(()),
                }
            };
        let fits_a_header = |value: &str| HeaderValue::from_bytes(value.as_bytes()).is_ok();
        match webhook.auth {
            ReceiverAuth::None => Ok(()),
            ReceiverAuth::Bearer => {
                take("auth_bearer_token", &mut self.auth_bearer_token, &mut keys.credential, fits_a_header)
            }
            ReceiverAuth::Basic => {
                take("auth_basic_user", &mut self.auth_basic_user, &mut webhook.auth_basic_user, |user| {
                    !user.contains(':')
                })?;
                take("auth_basic_password", &mut self.auth_basic_password, &mut keys.credential, |_| true)
            }
            ReceiverAuth::Header => {
                take("auth_header_key", &mut self.auth_header_key, &mut webhook.auth_header_key, is_unreserved_header)?;
                take("auth_header_value", &mut self.auth_header_value, &mut keys.credential, fits_a_header)
            }
        }
    }
}

fn is_unreserved_header(name: &str) -> bool {
    let is_ours = |name: &HeaderName| name == "content-type" || name.as_str().starts_with("webhook-");
    HeaderName::try_from(name).is_ok_and(|name| !despacho_workflow::is_reserved_header(&name) && !is_ours(&name))
}

pub(in crate::actions) fn open_keys(webhook: &Webhook, actor: &Actor) -> Result<WebhookKeys> {
    Ok(actor.services.vault.open(SealPurpose::WebhookKeys(webhook.id), &webhook.keys)?)
}

impl Viewable for Webhook {
    const KIND: RecordKind = RecordKind::Webhook;
    const RESOURCE: Resource = Resource::Webhooks;

    async fn complete(&mut self, _: &Db, _: &Services) -> Result<(), StoreError> {
        self.signing_secret_previous_expires_at.take_if(|end| *end <= Timestamp::now());
        Ok(())
    }
}

impl Editable for Webhook {
    type Input = WebhookInput;

    async fn credentials(&self, _: &Tx, actor: &Actor) -> Result<Credentials> {
        let keys = open_keys(self, actor)?;
        let credential_field = match self.auth {
            ReceiverAuth::None | ReceiverAuth::Bearer => "auth_bearer_token",
            ReceiverAuth::Basic => "auth_basic_password",
            ReceiverAuth::Header => "auth_header_value",
        };
        Ok(vec![
            ("signing_secret", Some(keys.signing_secret)),
            (credential_field, keys.credential),
            ("url", keys.chat_url),
        ])
    }

    async fn create(tx: &Tx, actor: &Actor, mut input: WebhookInput) -> Result<Self> {
        let id = WebhookId::new();
        let signing_secret = input.signing_secret.0.take().map_or_else(signature::new_secret, |given| given.0);
        let mut webhook = Self {
            id,
            external_id: id.to_string(),
            workspace_id: actor.workspace()?.id,
            inbox_id: None,
            status: ActiveStatus::Active,
            label: String::new(),
            format: WebhookFormat::Json,
            url: String::new(),
            auth: ReceiverAuth::None,
            auth_basic_user: None,
            auth_header_key: None,
            keys: Sealed::default(),
            subscribed_events: Vec::new(),
            consecutive_failures: 0,
            gone_at: None,
            signing_secret_rotated_at: None,
            signing_secret_previous_expires_at: None,
            signing_secret: Some(signing_secret.clone()),
            previous_secret_expires_at: None,
            metadata: None,
            custom_metadata: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        };
        input.apply_to(&mut webhook, WebhookKeys { signing_secret, ..WebhookKeys::default() }, tx, actor).await?;
        store::insert(tx, &webhook).await?;
        Ok(webhook)
    }

    async fn update(&mut self, tx: &Tx, actor: &Actor, input: WebhookInput) -> Result<()> {
        input.apply_to(self, open_keys(self, actor)?, tx, actor).await?;
        self.updated_at = tx.now();
        Ok(store::update(tx, self).await?)
    }

    async fn existing(tx: &Tx, actor: &Actor, input: &WebhookInput) -> Result<Option<Self>> {
        by_ids(tx, actor, &input.id, &input.external_id).await
    }
}

impl Deletable for Webhook {
    fn name(&self) -> &str {
        &self.label
    }

    async fn before_delete(&mut self, tx: &Tx, _: &Actor) -> Result<()> {
        self.keys = Sealed::default();
        Ok(store::update(tx, self).await?)
    }
}

/// The options for replacing a webhook's signing secret.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RotateSecretRequest {
    signing_secret: OptionalField<SigningSecret>,
    /// For how many hours the old secret signs too; 24 if left out.
    #[schemars(range(max = 168))]
    previous_secret_grace_hours: OptionalField<u64>,
}

impl Input for RotateSecretRequest {
    type Answer = Webhook;
}

pub async fn rotate_secret(actor: &Actor, key: String, request: RotateSecretRequest) -> Result<Webhook> {
    actor.require(Permission::Write(Resource::Webhooks))?;
    let secret = request.signing_secret.0.map_or_else(signature::new_secret, |given| given.0);
    let grace = Duration::from_secs(3600 * request.previous_secret_grace_hours.0.unwrap_or(DEFAULT_GRACE_HOURS));
    let work = move |tx: Tx, actor: Actor| async move {
        let mut webhook: Webhook = locked(&tx, &actor, &key).await?;
        let mut keys = open_keys(&webhook, &actor)?;
        let overlap_ends = (!grace.is_zero()).then(|| tx.now() + grace);
        let old_secret = std::mem::replace(&mut keys.signing_secret, secret.clone());
        keys.previous_secret = if overlap_ends.is_some() { Some(old_secret) } else { None };
        webhook.keys = actor.services.vault.seal(SealPurpose::WebhookKeys(webhook.id), &keys);
        webhook.signing_secret_rotated_at = Some(tx.now());
        webhook.updated_at = tx.now();
        webhook.signing_secret_previous_expires_at = overlap_ends;
        store::update(&tx, &webhook).await?;
        actor.audit(&tx, AuditAction::Rotated, RecordKind::Webhook, webhook.id, &webhook.label).await?;
        Ok(Webhook { signing_secret: Some(secret), previous_secret_expires_at: Some(overlap_ends), ..webhook })
    };
    actor.write(Permission::Write(Resource::Webhooks), work).await
}
