//! An OpenID Connect provider: where its endpoints are, and whom its ID tokens name.

use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use jsonwebtoken::errors::ErrorKind;
use secrecy::SecretString;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Mutex;
use url::Url;

use super::{ExternalIssuer, TokenError};
use crate::model::{Identity, UserRole};

const FETCH_TIMEOUT: Duration = Duration::from_secs(10);
/// Anyone can begin a sign-in, and must not be able to make this server flood the provider.
const DISCOVERY_KEPT_FOR: Duration = Duration::from_secs(60);
const GOOGLE: &str = "https://accounts.google.com";

/// The operator's settings for single sign-on.
pub struct OpenIdSettings {
    pub issuer: Url,
    pub client_id: String,
    /// Empty for a public client.
    pub client_secret: SecretString,
    pub groups: Vec<GroupRule>,
    pub groups_claim: String,
    pub allows_passwords: bool,
}

/// Gives the members of one of the provider's groups a role in a workspace.
#[derive(Clone)]
pub struct GroupRule {
    pub group: String,
    /// Its slug or id.
    pub workspace: String,
    pub role: UserRole,
}

/// The identity provider of this installation.
pub struct OpenIdProvider {
    pub settings: OpenIdSettings,
    client: reqwest::Client,
    discovered: Mutex<Option<(Instant, Arc<Endpoints>)>>,
}

/// What a provider's discovery document says.
#[derive(Deserialize)]
pub struct Endpoints {
    pub issuer: String,
    pub authorization_endpoint: Url,
    pub token_endpoint: Url,
    jwks_uri: Url,
    userinfo_endpoint: Option<Url>,
}

/// Someone whom the provider has signed in.
#[derive(Clone)]
pub struct KnownPerson {
    pub identity: Identity,
    /// In lower case. `None` unless the provider has verified it.
    pub email: Option<String>,
    pub name: Option<String>,
    /// `None` if they are in too many for the provider to list.
    pub groups: Option<Vec<String>>,
}

impl FromStr for GroupRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (group, place) = text.trim().rsplit_once('=')?;
            let (workspace, role) = place.rsplit_once(':')?;
            let rule = Self { group: group.to_owned(), workspace: workspace.to_owned(), role: role.parse().ok()? };
            (!group.is_empty() && !workspace.is_empty()).then_some(rule)
        };
        parse().ok_or("expected a group, a workspace, and viewer, approver or admin, such as finance=default:approver")
    }
}

impl GroupRule {
    /// Keycloak writes a group as a path, whose first slash may be left out.
    pub fn is_for(&self, group: &str) -> bool {
        group == self.group || group.strip_prefix('/') == Some(&self.group)
    }
}

impl OpenIdProvider {
    pub fn new(settings: OpenIdSettings, client: reqwest::Client) -> Self {
        Self { settings, client, discovered: Mutex::default() }
    }

    /// Asked for at a sign-in and not at the start, so that a provider which is down stops nothing else.
    pub async fn endpoints(&self) -> anyhow::Result<Arc<Endpoints>> {
        let discover = async {
            let mut discovered = self.discovered.lock().await;
            if let Some((_, endpoints)) = discovered.as_ref().filter(|(at, _)| at.elapsed() < DISCOVERY_KEPT_FOR) {
                return Ok(endpoints.clone());
            }
            let endpoints = Arc::new(self.discover().await?);
            Ok(discovered.insert((Instant::now(), endpoints)).1.clone())
        };
        tokio::time::timeout(FETCH_TIMEOUT, discover).await.context("its discovery document did not come in time")?
    }

    async fn discover(&self) -> anyhow::Result<Endpoints> {
        let issuer = self.settings.issuer.as_str().trim_end_matches('/');
        let found: Endpoints = fetch(self.client.get(format!("{issuer}/.well-known/openid-configuration"))).await?;
        ensure!(found.issuer.trim_end_matches('/') == issuer, "it calls itself {}, unlike --oidc-issuer", found.issuer);
        let urls = [&found.authorization_endpoint, &found.token_endpoint, &found.jwks_uri];
        let is_safe = |url: &Url| ["https", self.settings.issuer.scheme()].contains(&url.scheme());
        ensure!(urls.into_iter().chain(&found.userinfo_endpoint).all(is_safe), "one of its endpoints is not https://");
        Ok(found)
    }

    /// Checks an ID token's signature, issuer, audience, expiry and nonce, and reads whom it names.
    pub async fn identify(
        &self,
        endpoints: &Endpoints,
        id_token: &str,
        access_token: &str,
        nonce: &str,
    ) -> anyhow::Result<KnownPerson> {
        let OpenIdSettings { client_id, groups, groups_claim, .. } = &self.settings;
        let issuer =
            ExternalIssuer::new(self.client.clone(), endpoints.jwks_uri.clone(), endpoints.issuer.clone(), client_id);
        let claims: Value = issuer.verify(id_token).await.map_err(|error| match error {
            TokenError::Invalid(ErrorKind::InvalidIssuer) => anyhow!("the ID token has the wrong issuer"),
            TokenError::Invalid(ErrorKind::InvalidAudience) => anyhow!("the ID token has the wrong audience"),
            TokenError::Invalid(cause) => anyhow!("the ID token is not valid: {cause:?}"),
            other => other.into(),
        })?;
        ensure!(
            claims["azp"].is_null() || claims["azp"] == **client_id,
            "the ID token has the wrong audience in `azp`"
        );
        ensure!(claims["nonce"] == nonce, "the ID token has the wrong nonce");
        let subject =
            claims["sub"].as_str().filter(|subject| !subject.is_empty()).context("the ID token has no subject")?;

        // A provider may keep claims out of the token, and give them only when asked.
        let is_complete = claims["email"].is_string() && (groups.is_empty() || !claims[groups_claim].is_null());
        let mut more = Value::Null;
        if let Some(url) = endpoints.userinfo_endpoint.clone().filter(|_| !is_complete) {
            more = fetch(self.client.get(url).bearer_auth(access_token)).await?;
            ensure!(more["sub"] == subject, "the provider's user info is about someone else");
        }
        let having = |claim: &str| if claims[claim].is_null() { &more } else { &claims };
        let has_too_many_groups = !claims["_claim_names"][groups_claim].is_null() || claims["hasgroups"] == true;
        let listed = texts(&having(groups_claim)[groups_claim]);
        Ok(KnownPerson {
            identity: Identity { issuer: endpoints.issuer.clone(), subject: subject.to_owned() },
            email: verified_address(having("email"), &endpoints.issuer),
            name: having("name")["name"].as_str().map(str::to_owned),
            groups: (!listed.is_empty() || !has_too_many_groups).then_some(listed),
        })
    }
}

async fn fetch<T: DeserializeOwned>(request: reqwest::RequestBuilder) -> reqwest::Result<T> {
    request.timeout(FETCH_TIMEOUT).send().await?.error_for_status()?.json().await
}

/// A claim's texts. Some providers write a list of one as that one.
fn texts(claim: &Value) -> Vec<String> {
    let items = claim.as_array().map_or(std::slice::from_ref(claim), Vec::as_slice);
    items.iter().filter_map(|item| Some(item.as_str()?.to_owned())).collect()
}

fn verified_address(claims: &Value, issuer: &str) -> Option<String> {
    let address = claims["email"].as_str().filter(|text| text.is_ascii())?.to_lowercase();
    let is_true = |claim: &Value| *claim == true || *claim == "true" || *claim == "1";
    // Entra ID has no `email_verified`. Its `xms_edov` says that the tenant owns the address's domain.
    let is_verified = is_true(&claims["email_verified"]) || is_true(&claims["xms_edov"]);
    // A private Google account keeps an address that it once verified, also after its holder has lost that address.
    let may_be_outdated = issuer == GOOGLE && claims["hd"].is_null() && !address.ends_with("@gmail.com");
    (is_verified && !may_be_outdated && despacho_mail::bare_address(&address) == Some(&address)).then_some(address)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_address_counts_only_if_its_provider_vouches_for_it() {
        let counts = |issuer, claims| verified_address(&claims, issuer).is_some();
        let other = "https://id.test";
        assert!(counts(other, json!({"email": "AP@acme.test", "email_verified": true})));
        assert!(counts(other, json!({"email": "ap@acme.test", "xms_edov": "1"})));
        assert!(counts(GOOGLE, json!({"email": "ap@acme.test", "email_verified": true, "hd": "acme.test"})));
        assert!(!counts(GOOGLE, json!({"email": "ap@acme.test", "email_verified": true})));
        assert!(!counts(other, json!({"email": "ap@acme.test", "email_verified": "false"})));
        assert!(!counts(other, json!({"email": "ap@acme.test", "preferred_username": "ap@acme.test"})));
        assert!(!counts(other, json!({"email": "owner", "email_verified": true})));
        // The Kelvin sign would become a `k` in lower case.
        assert!(!counts(other, json!({"email": "boo\u{212a}s@acme.test", "email_verified": true})));
    }
}
