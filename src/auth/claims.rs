//! The claims of an API token, and the checks that are the same for every issuer.

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, Validation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// The fields of a JWT that Despacho reads, whether it or an outside issuer signed the token.
#[derive(Default, Serialize, Deserialize)]
pub struct Claims {
    pub sub: Option<String>,
    pub jti: Option<String>,
    /// Seconds since the epoch. Some issuers write a fraction.
    pub exp: Option<serde_json::Number>,
    #[serde(default)]
    pub scope: String,
    /// [`Claims::SYSTEM`] marks a system token, unless the token is bound to a workspace.
    pub src: Option<String>,
    /// The id or `external_id` of the one workspace that the token is bound to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workspace: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
}

/// The person whom a token names.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[schemars(rename = "MeUser")]
pub struct Person {
    #[schemars(with = "String", extend("format" = "uuid"))]
    id: Uuid,
    name: Option<String>,
    email: String,
}

impl Claims {
    pub const SYSTEM: &str = "system";

    /// `None` unless the token has both a `sub` and an `email`.
    pub fn person(&self) -> Option<Person> {
        let subject = self.sub.as_ref()?;
        let id = subject.parse().unwrap_or_else(|_| Uuid::new_v5(&Uuid::NAMESPACE_OID, subject.as_bytes()));
        Some(Person { id, name: self.name.clone(), email: self.email.clone()? })
    }
}

/// The reason why an API token was not accepted.
#[derive(Debug, thiserror::Error)]
pub enum TokenError {
    #[error("the token has expired")]
    Expired,
    #[error("the token has been revoked or has expired")]
    Revoked,
    /// Holds the cause, which is for the log and not for the caller.
    #[error("the token is not valid here")]
    Invalid(ErrorKind),
    #[error("the keys of the token's issuer cannot be fetched: {0}")]
    IssuerUnreachable(String),
}

impl From<jsonwebtoken::errors::Error> for TokenError {
    fn from(error: jsonwebtoken::errors::Error) -> Self {
        if *error.kind() == ErrorKind::ExpiredSignature { Self::Expired } else { Self::Invalid(error.into_kind()) }
    }
}

/// The rules for accepting a token. The library checks `iss`, `aud` and `nbf` only when it is told to.
pub(super) fn validation(issuer: &str, audience: &str) -> Validation {
    let mut validation = Validation::new(Algorithm::RS256);
    validation.set_required_spec_claims(&["exp", "iss", "aud"]);
    validation.set_issuer(&[issuer]);
    validation.set_audience(&[audience]);
    validation.validate_nbf = true;
    validation.leeway = 5;
    validation
}
