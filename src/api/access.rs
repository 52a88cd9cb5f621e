//! Middleware for every `/v1` handler: it checks certificate, token, rate and scope, and then picks the workspace.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http::HeaderMap;
use http::header::AUTHORIZATION;

use super::error::{ApiError, Code};
use super::rate::RateLimit;
use crate::actions::{ActionError, Actor};
use crate::auth::{Claims, ExternalIssuer, Principal, Resource, TokenError, Verb};
use crate::model::{Timestamp, TokenId, Workspace, WorkspaceScope};
use crate::services::Services;
use crate::store::{self, Db, credentials};

/// The shared state that the authentication middleware checks each API request against.
pub struct Authenticator {
    pub services: Arc<Services>,
    pub external_issuer: Option<ExternalIssuer>,
    pub needs_certificate: bool,
    pub rate: RateLimit,
}

/// The fingerprint of the certificate that the connection's client proved to hold.
#[derive(Clone)]
pub struct ClientCertificate(pub String);

/// A scope that a route requires of the caller's token, such as writing e-mails.
pub type RequiredScope = (Resource, Verb);

/// Refuses a caller who may not use the route, and otherwise adds its [`Actor`] to the request.
pub async fn authenticate(
    State((authenticator, required_scopes)): State<(Arc<Authenticator>, Vec<RequiredScope>)>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let certificate = request.extensions().get::<ClientCertificate>().cloned();
    if authenticator.needs_certificate && certificate.is_none() {
        return Err(ApiError::unauthenticated("a client certificate is needed; `despacho cert issue` makes one"));
    }
    let (claims, own_token_id) = authenticator.verify_token(request.headers()).await?;
    let rate_limit_key =
        if own_token_id.is_some() { claims.jti.as_ref().or(claims.sub.as_ref()) } else { claims.sub.as_ref() };
    if !authenticator.rate.allows(rate_limit_key.map_or("", String::as_str), Timestamp::now()) {
        return Err(ApiError::new(
            Code::RateLimited,
            format!("more than {} requests in a second", authenticator.rate.per_second),
        ));
    }
    let workspace_key =
        request.headers().get("x-workspace-id").map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let services = authenticator.services.clone();
    let identify = move |db: Db| async move {
        let principal = check_not_revoked(&db, certificate, own_token_id, claims).await?;
        if let Some((resource, verb)) =
            required_scopes.iter().find(|(resource, verb)| !principal.scopes.allow(*resource, *verb))
        {
            return Err(ActionError::Forbidden(format!("this call needs the scope inbox/{resource}:{verb}")).into());
        }
        Ok::<_, ApiError>(Actor::new(&db, services, principal, workspace_key).await?)
    };
    request.extensions_mut().insert(authenticator.services.store.read_briefly(identify).await?);
    Ok(next.run(request).await)
}

/// The caller with a token of this installation, for one who does not come by HTTP.
pub async fn actor_of_token(
    services: Arc<Services>,
    token: &str,
    workspace: Option<String>,
) -> Result<Actor, ApiError> {
    let (claims, id) = services.signing_key.verify(token.trim())?;
    let store = services.store.clone();
    let identify = move |db: Db| async move {
        let principal = check_not_revoked(&db, None, Some(id), claims).await?;
        Ok::<_, ApiError>(Actor::new(&db, services, principal, workspace).await?)
    };
    store.read(identify).await
}

impl Authenticator {
    /// Verifies the bearer token. Returns its claims, and its id if this installation issued it.
    async fn verify_token(&self, headers: &HeaderMap) -> Result<(Claims, Option<TokenId>), ApiError> {
        let credentials = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, token)) = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return Err(ApiError::unauthenticated(
                "send `Authorization: Bearer` with a token from `despacho token create`",
            ));
        };
        let token = token.trim();
        if let Some(issuer) = self.external_issuer.as_ref().filter(|issuer| issuer.is_named_by(token)) {
            return Ok((issuer.verify(token).await?, None));
        }
        let (claims, id) = self.services.signing_key.verify(token)?;
        Ok((claims, Some(id)))
    }
}

/// Revocation is checked on every request, so that it takes effect at once, on open connections too.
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
    let token = match token {
        Some(id) => Some(credentials::valid_token(db, id, now).await?.ok_or(TokenError::Revoked)?),
        None => None,
    };
    let workspace = match &claims.workspace {
        Some(key) => Some(
            store::find_by_key::<Workspace>(db, WorkspaceScope::Organization, key)
                .await?
                .ok_or(ActionError::UnknownWorkspace)?
                .id,
        ),
        None => None,
    };
    Ok(Principal::token(&claims, workspace, token))
}
