//! OAuth2 clients and their tokens, for mailboxes and secrets.

use despacho_workflow::Redacted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GrantId, Sealed, Timestamp, WorkspaceId, string_enum};

/// The settings of an OAuth2 client, without its secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OAuth2 {
    pub token_url: String,
    pub client_id: String,
    pub scope: Option<String>,
    /// Where a person gives their consent. With it, the refresh token comes from the back office's Connect button.
    #[serde(default)]
    pub authorization_url: Option<String>,
}

/// The stored tokens of one OAuth2 client, with a timed lock for refreshing them.
/// A new client gets a new row, so that a refresh still under way for the old one cannot write into it.
#[derive(Debug, Clone)]
pub struct Grant {
    pub id: GrantId,
    pub workspace_id: WorkspaceId,
    /// The sealed [`GrantTokens`].
    pub tokens: Sealed,
    pub locked_until: Option<Timestamp>,
}

/// The refresh and access tokens of an OAuth2 client, in plain text.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GrantTokens {
    /// The refresh token. Without one, the client credentials grant is used.
    pub refresh: Option<String>,
    /// What `refresh` was before the provider rotated it.
    pub first_refresh: Option<String>,
    pub access: Option<String>,
    /// Until when `access` is used.
    pub fresh_until: Option<Timestamp>,
    /// How the last refresh failed, for the callers that were waiting for it.
    pub failure: Option<TokenFailure>,
}

impl GrantTokens {
    pub fn connection(&self) -> ConnectionState {
        match (&self.refresh, &self.failure) {
            (None, _) => ConnectionState::Needed,
            (_, Some(TokenFailure { kind: TokenFailureKind::GrantEnded, .. })) => ConnectionState::Lost,
            _ => ConnectionState::Connected,
        }
    }
}

string_enum!(
    /// Whether a person has yet to connect an OAuth2 client, has done so, or has to do it again.
    ConnectionState { Needed, Connected, Lost }
);

/// Why a request for an access token gave none.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TokenFailure {
    pub reason: Redacted,
    pub kind: TokenFailureKind,
    pub at: Timestamp,
}

string_enum!(
    /// Whether the token URL refused the client, refused the refresh token for good, was down, or was not asked because
    /// this machine was out of resources.
    TokenFailureKind { Refused, GrantEnded, Unreachable, OutOfResources }
);
