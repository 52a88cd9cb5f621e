//! Issuing tokens and client certificates.

use std::time::Duration;

use crate::auth::{Authority, Scopes, SigningKey, fingerprint};
use crate::model::{Certificate, CertificateId, Id, Token, TokenId, WorkspaceId};
use crate::store::{self, Store, Tx};

pub struct TokenTerms {
    pub name: String,
    pub scopes: Scopes,
    pub workspace: Option<WorkspaceId>,
    pub lifetime: Duration,
}

/// Returns the JWT, of which no copy is kept.
pub async fn issue_token(store: &Store, key: &SigningKey, terms: TokenTerms) -> anyhow::Result<String> {
    let key = key.clone();
    store.write(move |tx| async move { Ok(issue_token_in(&tx, &key, terms).await?.1) }).await
}

pub(in crate::actions) async fn issue_token_in(
    tx: &Tx,
    key: &SigningKey,
    terms: TokenTerms,
) -> anyhow::Result<(TokenId, String)> {
    let TokenTerms { name, scopes, workspace, lifetime } = terms;
    let id = TokenId::new();
    let token = Token {
        id,
        name,
        scope: scopes.to_string(),
        workspace_id: workspace,
        expires_at: id.created_at() + lifetime,
        revoked_at: None,
    };
    store::insert(tx, &token).await?;
    Ok((id, key.sign(&token)?))
}

/// Returns the certificate, the authority's, and the private key, as PEM. No copy of the key is kept.
pub async fn issue_certificate(
    store: &Store,
    authority: &Authority,
    name: String,
    lifetime: Duration,
) -> anyhow::Result<String> {
    let (id, issued) = (CertificateId::new(), authority.issue_to_client(&name, lifetime)?);
    let record = Certificate {
        id,
        name,
        fingerprint: fingerprint(issued.certificate.der()),
        expires_at: id.created_at() + lifetime,
        revoked_at: None,
    };
    store.write(move |tx| async move { store::insert(&tx, &record).await }).await?;
    Ok([issued.certificate.pem(), authority.certificate.clone(), issued.key.serialize_pem()].concat())
}
