//! Stands before every `/v1` handler: certificate, token, rate, scope, and then the workspace.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http::HeaderMap;
use http::header::AUTHORIZATION;

use super::error::{ApiError, Code};
use super::rate::RateLimit;
use crate::actions::{ActionError, Actor};
use crate::auth::{Claims, OutsideIssuer, Principal, Resource, TokenError, Verb};
use crate::model::{Timestamp, TokenId, Workspace, WorkspaceScope};
use crate::services::Services;
use crate::store::{self, Db, credentials};

pub struct Authenticator {
    pub services: Arc<Services>,
    pub outside_issuer: Option<OutsideIssuer>,
    pub needs_certificate: bool,
    pub rate: RateLimit,
}

/// The fingerprint of the certificate that the connection's client proved to hold.
#[derive(Clone)]
pub struct ClientCertificate(pub String);

pub type RequiredScope = (Resource, Verb);

pub async fn authenticate(
    State((authenticator, permissions)): State<(Arc<Authenticator>, Vec<RequiredScope>)>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let certificate = request.extensions().get::<ClientCertificate>().cloned();
    if authenticator.needs_certificate && certificate.is_none() {
        return Err(ApiError::unauthenticated("a client certificate is needed; `despacho cert issue` makes one"));
    }
    let (claims, own_token) = authenticator.read_token(request.headers()).await?;
    let caller_name = claims.jti.as_ref().filter(|_| own_token.is_some()).or(claims.sub.as_ref());
    if !authenticator.rate.admits(caller_name.map_or("", String::as_str), Timestamp::now()) {
        return Err(ApiError::new(
            Code::RateLimited,
            format!("more than {} requests in a second", authenticator.rate.per_second),
        ));
    }
    let named =
        request.headers().get("x-workspace-id").map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let services = authenticator.services.clone();
    let identify = move |db: Db| async move {
        let principal = check_not_revoked(&db, certificate, own_token, claims).await?;
        if let Some((resource, verb)) =
            permissions.iter().find(|(resource, verb)| !principal.scopes.allow(*resource, *verb))
        {
            return Err(ActionError::Forbidden(format!("this call needs the scope inbox/{resource}:{verb}")).into());
        }
        Ok::<_, ApiError>(Actor::new(&db, services, principal, named).await?)
    };
    request.extensions_mut().insert(authenticator.services.store.read(identify).await?);
    Ok(next.run(request).await)
}

impl Authenticator {
    /// The claims, and the token's id if it is one of our own.
    async fn read_token(&self, headers: &HeaderMap) -> Result<(Claims, Option<TokenId>), ApiError> {
        let credentials = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, token)) = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return Err(ApiError::unauthenticated(
                "send `Authorization: Bearer` with a token from `despacho token create`",
            ));
        };
        let token = token.trim();
        if let Some(issuer) = self.outside_issuer.as_ref().filter(|issuer| issuer.is_named_by(token)) {
            return Ok((issuer.verify(token).await?, None));
        }
        let (claims, id) = self.services.signing_key.verify(token)?;
        Ok((claims, Some(id)))
    }
}

/// Asked on every request, so that a revocation holds at once, on open connections too.
async fn check_not_revoked(
    db: &Db,
    certificate: Option<ClientCertificate>,
    token: Option<TokenId>,
    claims: Claims,
) -> Result<Principal, ApiError> {
    let now = Timestamp::now();
    if let Some(ClientCertificate(fingerprint)) = certificate
        && !credentials::is_certificate_valid(db, fingerprint, now).await?
    {
        return Err(ApiError::unauthenticated("the client certificate has been revoked or has expired"));
    }
    if let Some(id) = token
        && !credentials::is_token_valid(db, id, now).await?
    {
        return Err(TokenError::Revoked.into());
    }
    let workspace = match &claims.workspace {
        Some(key) => Some(
            store::find_by_key::<Workspace>(db, WorkspaceScope::Organization, key)
                .await?
                .ok_or(ActionError::UnknownWorkspace)?
                .id,
        ),
        None => None,
    };
    Ok(Principal::token(&claims, workspace, token.is_none()))
}
