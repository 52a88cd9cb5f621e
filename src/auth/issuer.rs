//! Tokens from an outside issuer, checked against the keys that it publishes.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::{Duration, Instant};

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{DecodingKey, Validation};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use url::Url;

use super::claims::{self, TokenError};

/// A key that the issuer has withdrawn is trusted for at most this long, if the issuer can be reached.
const FRESH_FOR: Duration = Duration::from_secs(300);
/// A cached key is trusted for at most this long if the issuer cannot be reached.
const USABLE_FOR: Duration = Duration::from_secs(3600);
/// The least time between fetches, so that tokens with unknown key ids cannot flood the issuer with requests.
const FETCH_AT_MOST_EVERY: Duration = Duration::from_secs(1);
const RETRY_AFTER_FAILURE: Duration = Duration::from_secs(10);
const FETCH_TIMEOUT: Duration = Duration::from_secs(5);

/// A verifier for the tokens of an external identity provider, with a cache of its public keys (JWKS).
pub struct ExternalIssuer {
    name: String,
    url: Url,
    client: reqwest::Client,
    validation: Validation,
    keys: RwLock<Option<Arc<KeySet>>>,
    /// This lock is held during a fetch, so that concurrent callers share one fetch.
    last_fetch: tokio::sync::Mutex<Option<FetchAttempt>>,
}

/// The issuer's public keys from one successful fetch, each with its key id if it has one.
struct KeySet {
    fetched_at: Instant,
    keys: Vec<(Option<String>, DecodingKey)>,
}

/// The start time and the error, if any, of one attempt to download the issuer's keys.
struct FetchAttempt {
    started_at: Instant,
    failure: Option<String>,
}

impl ExternalIssuer {
    pub fn new(client: reqwest::Client, url: Url, name: String, audience: &str) -> Self {
        Self {
            validation: claims::validation(&name, audience),
            name,
            url,
            client,
            keys: RwLock::default(),
            last_fetch: Default::default(),
        }
    }

    /// Whether the token's `iss` names this issuer. The signature is not checked, so this proves nothing.
    pub fn is_named_by(&self, token: &str) -> bool {
        jsonwebtoken::dangerous::insecure_decode_claims::<serde_json::Value>(token)
            .is_ok_and(|claims| claims["iss"] == *self.name)
    }

    pub async fn verify<T: DeserializeOwned>(&self, token: &str) -> Result<T, TokenError> {
        let id = jsonwebtoken::decode_header(token)?.kid;
        let cached = |age| {
            self.current().filter(|set| set.fetched_at.elapsed() < age).and_then(|set| self.try_keys(&set, &id, token))
        };
        if let Some(outcome) = cached(FRESH_FOR) {
            return outcome;
        }
        let failure = self.refresh().await;
        cached(USABLE_FOR).unwrap_or(Err(
            failure.map_or(TokenError::Invalid(ErrorKind::InvalidSignature), TokenError::IssuerUnreachable)
        ))
    }

    /// `None` if the set has no key that could have signed the token.
    fn try_keys<T: DeserializeOwned>(
        &self,
        set: &KeySet,
        id: &Option<String>,
        token: &str,
    ) -> Option<Result<T, TokenError>> {
        let candidates = set.keys.iter().filter(|(own_id, _)| id.is_none() || own_id == id);
        let mut outcomes = candidates.map(|(_, key)| jsonwebtoken::decode::<T>(token, key, &self.validation));
        let is_other_key = |error: &jsonwebtoken::errors::Error| *error.kind() == ErrorKind::InvalidSignature;
        let outcome = outcomes.find(|outcome| !outcome.as_ref().is_err_and(is_other_key))?;
        Some(outcome.map(|decoded| decoded.claims).map_err(TokenError::from))
    }

    fn current(&self) -> Option<Arc<KeySet>> {
        self.keys.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Fetches the keys again, or shares a recent fetch. Returns the error's text if the fetch failed.
    async fn refresh(&self) -> Option<String> {
        let asked_at = Instant::now();
        let mut last = self.last_fetch.lock().await;
        if let Some(FetchAttempt { started_at, failure }) = &*last {
            if *started_at >= asked_at || (failure.is_some() && started_at.elapsed() < RETRY_AFTER_FAILURE) {
                return failure.clone();
            }
            tokio::time::sleep_until((*started_at + FETCH_AT_MOST_EVERY).into()).await;
        }
        let started_at = Instant::now();
        let stored = self.fetch().await.map(|keys| {
            *self.keys.write().unwrap_or_else(PoisonError::into_inner) =
                Some(Arc::new(KeySet { fetched_at: started_at, keys }));
        });
        let failure = stored.err().map(|error| format!("{:#}", anyhow::Error::new(error.without_url())));
        last.insert(FetchAttempt { started_at, failure }).failure.clone()
    }

    /// Downloads the RSA signing keys. Other keys are skipped, so that one of them cannot make the whole set unusable.
    async fn fetch(&self) -> reqwest::Result<Vec<(Option<String>, DecodingKey)>> {
        #[derive(Deserialize)]
        struct JwksDocument {
            keys: Vec<serde_json::Value>,
        }
        let response = self.client.get(self.url.clone()).timeout(FETCH_TIMEOUT).send().await?.error_for_status()?;
        let published = response.json::<JwksDocument>().await?.keys;
        let usable = published.iter().filter(|key| key["kty"] == "RSA" && key["use"] != "enc").filter_map(|key| {
            let public = DecodingKey::from_rsa_components(key["n"].as_str()?, key["e"].as_str()?).ok()?;
            Some((key["kid"].as_str().map(str::to_owned), public))
        });
        Ok(usable.collect())
    }
}
