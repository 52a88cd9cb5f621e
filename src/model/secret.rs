//! A workspace's secrets, and the type of all encrypted values.

use despacho_workflow::HostList;
use schemars::JsonSchema;
use serde::Serialize;

use super::{ConnectionState, GrantId, OAuth2, SecretId, Timestamp, WorkspaceId};

/// Ciphertext that only the vault opens.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sealed(pub Vec<u8>);

/// A credential that steps refer to by its key, and whose value is stored encrypted and never returned.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Secret {
    pub id: SecretId,
    pub workspace_id: WorkspaceId,
    pub key: String,
    #[serde(skip)]
    pub value: Sealed,
    /// The only hosts that the secret may be sent to. An empty list adds no limit.
    pub allowed_hosts: HostList,
    /// If this is set, `value` is the client secret, and the placeholder gives an access token.
    pub oauth2: Option<OAuth2>,
    /// Null unless `oauth2` has an `authorization_url`.
    pub connection: Option<ConnectionState>,
    #[serde(skip)]
    pub grant_id: Option<GrantId>,
    /// The grant's sealed tokens, if they were loaded so that they can be redacted.
    #[serde(skip)]
    pub tokens: Option<Sealed>,
    pub notes: Option<String>,
    pub last_used_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}
