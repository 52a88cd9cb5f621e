//! OAuth2 clients and their tokens, for mailboxes and secrets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GrantId, Sealed, Timestamp, WorkspaceId};

/// The settings of an OAuth2 client, without its secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OAuth2 {
    pub token_url: String,
    pub client_id: String,
    pub scope: Option<String>,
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
}
