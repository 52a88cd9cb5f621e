//! Encrypts ("seals") and decrypts ("opens") stored values under the master key, with XChaCha20-Poly1305.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use despacho_workflow::Secrets;
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use secrecy::{ExposeSecret, SecretBox};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::stored_json::{self, DecodeError, Versioned};
use crate::model::{
    CallId, EmailId, GrantId, GrantTokens, Mailbox, MailboxId, OutgoingMailId, RunPlan, Sealed, SecondFactorId, Secret,
    StepId, WebhookId, WorkflowRun, WorkflowRunId, WorkspaceId,
};

/// A sealed value is this byte, the nonce, and the ciphertext of its JSON.
const FORMAT: u8 = 1;
const NONCE_BYTES: usize = 24;
const MAX_CACHED_SECRET_SETS: usize = 16;

/// The 256-bit key that encrypts every sealed value of an installation.
pub struct MasterKey(SecretBox<[u8; 32]>);

/// The error for a text that is not the base64 of a 32-byte master key.
#[derive(Debug, thiserror::Error)]
#[error("a master key is the base64 of 32 bytes, as `openssl rand -base64 32` prints")]
pub struct MalformedKey;

impl MasterKey {
    pub fn generate() -> Self {
        Self(SecretBox::new(Box::new(random_bytes())))
    }

    pub fn to_base64(&self) -> String {
        BASE64_STANDARD.encode(self.0.expose_secret())
    }
}

impl FromStr for MasterKey {
    type Err = MalformedKey;

    fn from_str(text: &str) -> Result<Self, MalformedKey> {
        let bytes = BASE64_STANDARD.decode(text.trim_start_matches('\u{feff}').trim()).map_err(|_| MalformedKey)?;
        Ok(Self(SecretBox::new(bytes.try_into().map_err(|_| MalformedKey)?)))
    }
}

/// The kind of a sealed value and the row that it belongs to, used as the cipher's associated data.
/// A value opens only for the purpose that it was sealed for, so a ciphertext copied to another row is useless.
#[derive(Clone, Copy)]
pub enum SealPurpose<'a> {
    SigningKey,
    Authority,
    Secret(WorkspaceId, &'a str),
    RunPlan(WorkflowRunId),
    StepOutput(StepId),
    CallOutput(CallId),
    /// What was read from an e-mail's documents.
    Readings(EmailId),
    WebhookKeys(WebhookId),
    Idempotency(&'a str),
    Mailbox(MailboxId),
    Grant(GrantId),
    Letter(OutgoingMailId),
    PendingFlow(&'a str),
    SecondFactor(SecondFactorId),
    /// The name that a page's notice shows, sealed for the person who is to see it. It travels in a URL and is never
    /// stored.
    Notice(&'a str),
}

impl SealPurpose<'_> {
    fn label(self) -> String {
        match self {
            Self::SigningKey => "signing key".to_owned(),
            Self::Secret(workspace, key) => format!("secret {workspace} {key}"),
            Self::Authority => "certificate authority".to_owned(),
            Self::WebhookKeys(webhook) => format!("webhook {webhook}"),
            Self::Idempotency(id) => format!("idempotency key {id}"),
            Self::Mailbox(mailbox) => format!("mailbox {mailbox}"),
            Self::Grant(grant) => format!("grant {grant}"),
            Self::Letter(mail) => format!("letter {mail}"),
            Self::PendingFlow(id) => format!("pending flow {id}"),
            Self::SecondFactor(id) => format!("second factor {id}"),
            Self::Notice(person) => format!("notice for {person}"),
            Self::RunPlan(run) => format!("plan {run}"),
            Self::Readings(email) => format!("readings {email}"),
            Self::StepOutput(step) => format!("output {step}"),
            Self::CallOutput(call) => format!("output of call {call}"),
        }
    }
}

/// The reason why a sealed value cannot be opened.
/// The string in each variant is the label of the value's purpose.
#[derive(Debug, thiserror::Error)]
pub enum UnsealError {
    #[error("the stored {0} is damaged, or was sealed under another master key")]
    Undecryptable(String),
    #[error("the stored {0} cannot be read: {1}")]
    Undecodable(String, DecodeError),
}

/// The cipher that seals and opens values under one master key.
pub struct Vault {
    cipher: XChaCha20Poly1305,
    /// The most recently opened sets of secrets, by their ciphertext. Without this cache, each e-mail would build its
    /// own redactor.
    secrets_cache: Mutex<VecDeque<(Vec<SecretCacheKey>, Secrets)>>,
}

/// The cache key for one secret: everything that its opened value depends on.
#[derive(PartialEq)]
struct SecretCacheKey {
    workspace: WorkspaceId,
    key: String,
    value: Sealed,
    is_client: bool,
    tokens: Option<(GrantId, Sealed)>,
}

impl SecretCacheKey {
    fn of(secret: &Secret) -> Self {
        Self {
            workspace: secret.workspace_id,
            key: secret.key.clone(),
            value: secret.value.clone(),
            is_client: secret.oauth2.is_some(),
            tokens: secret.grant_id.zip(secret.tokens.clone()),
        }
    }
}

impl Vault {
    pub fn new(key: &MasterKey) -> Self {
        Self { cipher: XChaCha20Poly1305::new(key.0.expose_secret().into()), secrets_cache: Mutex::default() }
    }

    pub fn seal(&self, purpose: SealPurpose, value: &impl Serialize) -> Sealed {
        self.encrypt(purpose, stored_json::encode(value).as_bytes())
    }

    pub fn open<T: DeserializeOwned>(&self, purpose: SealPurpose, sealed: &Sealed) -> Result<T, UnsealError> {
        let json = self.decrypt(purpose, sealed)?;
        stored_json::decode(&json).map_err(|error| UnsealError::Undecodable(purpose.label(), error))
    }

    pub fn seal_versioned(&self, purpose: SealPurpose, value: &impl Versioned) -> Sealed {
        self.encrypt(purpose, stored_json::encode_versioned(value).as_bytes())
    }

    pub fn open_versioned<T: Versioned>(&self, purpose: SealPurpose, sealed: &Sealed) -> Result<T, UnsealError> {
        let json = self.decrypt(purpose, sealed)?;
        stored_json::decode_versioned(&json).map_err(|error| UnsealError::Undecodable(purpose.label(), error))
    }

    /// For large values. The length shows how much a value repeats itself, so it must hold no secret.
    pub fn seal_compressed(&self, purpose: SealPurpose, value: &impl Versioned) -> Sealed {
        let mut compressed = Vec::new();
        let json = stored_json::encode_versioned(value);
        DeflateEncoder::new(json.as_bytes(), Compression::fast())
            .read_to_end(&mut compressed)
            .expect("it is in memory");
        self.encrypt(purpose, &compressed)
    }

    pub fn open_compressed<T: Versioned>(&self, purpose: SealPurpose, sealed: &Sealed) -> Result<T, UnsealError> {
        let mut json = Vec::new();
        let inflated = DeflateDecoder::new(&self.decrypt(purpose, sealed)?[..]).read_to_end(&mut json);
        let value = inflated.map_err(|_| DecodeError::Malformed).and_then(|_| stored_json::decode_versioned(&json));
        value.map_err(|error| UnsealError::Undecodable(purpose.label(), error))
    }

    pub fn seal_plan(&self, run: WorkflowRunId, plan: &RunPlan) -> Sealed {
        self.seal_versioned(SealPurpose::RunPlan(run), plan)
    }

    pub fn open_plan(&self, run: &WorkflowRun) -> Result<RunPlan, UnsealError> {
        self.open_versioned(SealPurpose::RunPlan(run.id), &run.plan)
    }

    pub fn reseal(&self, purpose: SealPurpose, sealed: &Sealed, new_vault: &Self) -> Result<Sealed, UnsealError> {
        Ok(new_vault.encrypt(purpose, &self.decrypt(purpose, sealed)?))
    }

    fn encrypt(&self, purpose: SealPurpose, plain: &[u8]) -> Sealed {
        let nonce: [u8; NONCE_BYTES] = random_bytes();
        let sealed = self.cipher.encrypt(&nonce.into(), Payload { msg: plain, aad: purpose.label().as_bytes() });
        Sealed([&[FORMAT], nonce.as_slice(), &sealed.expect("values are far below the cipher's limit")].concat())
    }

    fn decrypt(&self, purpose: SealPurpose, sealed: &Sealed) -> Result<Vec<u8>, UnsealError> {
        let label = purpose.label();
        let opened = || {
            let (nonce, msg) = sealed.0.strip_prefix(&[FORMAT])?.split_first_chunk::<NONCE_BYTES>()?;
            self.cipher.decrypt(&XNonce::from(*nonce), Payload { msg, aad: label.as_bytes() }).ok()
        };
        opened().ok_or(UnsealError::Undecryptable(label))
    }

    pub fn open_secrets(&self, secrets: &[Secret]) -> Result<Secrets, UnsealError> {
        let sealed: Vec<_> = secrets.iter().map(SecretCacheKey::of).collect();
        let mut cache = self.secrets_cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = cache.iter().find(|(ciphertext, _)| *ciphertext == sealed) {
            return Ok(known.clone());
        }
        let fresh = self.open_each(secrets)?;
        cache.push_front((sealed, fresh.clone()));
        cache.truncate(MAX_CACHED_SECRET_SETS);
        Ok(fresh)
    }

    fn open_each(&self, secrets: &[Secret]) -> Result<Secrets, UnsealError> {
        let mut plain = Vec::new();
        let mut clients = Vec::new();
        for secret in secrets {
            let value = self.open_secret(secret)?;
            if secret.oauth2.is_none() {
                plain.push((secret.key.clone(), value));
                continue;
            }
            let tokens = secret
                .grant_id
                .zip(secret.tokens.as_ref())
                .map(|(id, sealed)| self.open(SealPurpose::Grant(id), sealed));
            let GrantTokens { refresh, first_refresh, access, .. } = tokens.transpose()?.unwrap_or_default();
            clients.push((secret.key.clone(), access, [Some(value), refresh, first_refresh]));
        }
        let mut opened = Secrets::from_iter(plain);
        clients
            .into_iter()
            .for_each(|(key, token, credentials)| opened.add_client(key, token, credentials.into_iter().flatten()));
        Ok(opened)
    }

    /// A mailbox's password or client secret.
    pub fn open_credential(&self, mailbox: &Mailbox) -> Result<String, UnsealError> {
        self.open(SealPurpose::Mailbox(mailbox.id), &mailbox.credential)
    }

    pub fn open_secret(&self, secret: &Secret) -> Result<String, UnsealError> {
        self.open(SealPurpose::Secret(secret.workspace_id, &secret.key), &secret.value)
    }
}

pub fn sha256_hex(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, bytes.as_ref()))
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    aws_lc_rs::rand::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Id;

    #[test]
    fn a_value_opens_only_under_its_key_for_its_purpose_and_undamaged() {
        let (key, workspace) = (MasterKey::generate(), WorkspaceId::new());
        let purpose = SealPurpose::Secret(workspace, "TOKEN");
        let mut sealed = Vault::new(&key).seal(purpose, &"hunter2");
        let vault = Vault::new(&format!("\u{feff}{}\r\n", key.to_base64()).parse().unwrap());
        assert_eq!(vault.open::<String>(purpose, &sealed).unwrap(), "hunter2");

        assert!(Vault::new(&MasterKey::generate()).open::<String>(purpose, &sealed).is_err());
        assert!(vault.open::<String>(SealPurpose::Secret(workspace, "OTHER"), &sealed).is_err());
        assert!(vault.open::<String>(SealPurpose::Secret(WorkspaceId::new(), "TOKEN"), &sealed).is_err());
        sealed.0[30] ^= 1;
        assert!(vault.open::<String>(purpose, &sealed).is_err());
    }
}
