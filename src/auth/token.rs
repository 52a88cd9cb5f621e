//! The installation's own tokens: RS256, under a key that is kept sealed in the database.

use anyhow::Context;
use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use aws_lc_rs::signature::KeyPair as _;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::Serialize;

use super::claims::{self, Claims, TokenError};
use crate::model::{Id, InstallationId, Token, TokenId};

const ISSUER: &str = "despacho";

/// The installation's RSA key pair, which signs and verifies its own API tokens.
#[derive(Clone)]
pub struct SigningKey {
    organization: InstallationId,
    private: EncodingKey,
    public: DecodingKey,
    validation: Validation,
}

/// The full payload of a JWT that this installation signs.
#[derive(Serialize)]
struct OwnClaims {
    iss: &'static str,
    aud: &'static str,
    org: InstallationId,
    iat: i64,
    #[serde(flatten)]
    rest: Claims,
}

impl SigningKey {
    pub fn generate_pem() -> anyhow::Result<String> {
        let pkcs8 = KeyPair::generate(KeySize::Rsa2048)?.as_der()?;
        Ok(format!(
            "-----BEGIN PRIVATE KEY-----\n{}\n-----END PRIVATE KEY-----\n",
            BASE64_STANDARD.encode(pkcs8.as_ref())
        ))
    }

    pub fn new(organization: InstallationId, pem: &str) -> anyhow::Result<Self> {
        let private = EncodingKey::from_rsa_pem(pem.as_bytes())?;
        let public = DecodingKey::from_rsa_der(KeyPair::from_der(private.as_bytes())?.public_key().as_ref());
        Ok(Self { organization, private, public, validation: claims::validation(ISSUER, ISSUER) })
    }

    pub fn sign(&self, token: &Token) -> anyhow::Result<String> {
        let rest = Claims {
            sub: Some(format!("token:{}", token.id)),
            jti: Some(token.id.to_string()),
            exp: Some(token.expires_at.seconds().into()),
            scope: token.scope.clone(),
            src: Some(if token.workspace_id.is_some() { "user" } else { Claims::SYSTEM }.to_owned()),
            workspace: token.workspace_id.map(|id| id.to_string()),
            ..Claims::default()
        };
        let claims =
            OwnClaims { iss: ISSUER, aud: ISSUER, org: self.organization, iat: token.id.created_at().seconds(), rest };
        jsonwebtoken::encode(&Header::new(Algorithm::RS256), &claims, &self.private).context("cannot sign the token")
    }

    /// Checks the signature and the claims, but not revocation. The caller asks the store about that, by the returned
    /// id.
    pub fn verify(&self, token: &str) -> Result<(Claims, TokenId), TokenError> {
        let claims = jsonwebtoken::decode::<Claims>(token, &self.public, &self.validation)?.claims;
        let id =
            claims.jti.as_ref().and_then(|id| id.parse().ok()).ok_or(TokenError::Invalid(ErrorKind::InvalidToken))?;
        Ok((claims, id))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::model::Timestamp;

    #[test]
    fn only_our_own_unexpired_tokens_are_accepted() {
        let key = || SigningKey::new(InstallationId::new(), &SigningKey::generate_pem().unwrap()).unwrap();
        let (ours, id, now, hour) = (key(), TokenId::new(), Timestamp::now(), Duration::from_secs(3600));
        let token = |expires_at| Token {
            id,
            name: String::new(),
            scope: String::new(),
            workspace_id: None,
            created_by: None,
            expires_at,
            revoked_at: None,
        };
        assert_eq!(ours.verify(&ours.sign(&token(now + hour)).unwrap()).unwrap().1, id);
        assert!(matches!(ours.verify(&ours.sign(&token(now - hour)).unwrap()), Err(TokenError::Expired)));
        assert!(matches!(ours.verify(&key().sign(&token(now + hour)).unwrap()), Err(TokenError::Invalid(_))));
    }
}
