//! The browser's part of OAuth2's authorisation-code flow, with PKCE (RFC 7636). Single sign-on and Connect share it.

use aws_lc_rs::digest::{SHA256, digest};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use url::Url;

use super::password::new_ticket;

/// What has to be remembered from sending a browser to a provider until it comes back.
#[derive(Clone, Serialize, Deserialize)]
pub struct CodeRequest {
    pub state: String,
    pub verifier: String,
    pub redirect_uri: String,
}

/// The query with which a provider sends the browser back. A parameter that is missing is empty.
#[derive(Clone, Default)]
pub struct CodeAnswer {
    pub state: String,
    pub code: String,
    pub error: String,
    pub error_description: String,
    /// The provider's name for itself (RFC 9207), which few send.
    pub issuer: String,
}

impl CodeRequest {
    pub fn new(redirect_uri: String) -> Self {
        Self { state: new_ticket(), verifier: new_ticket(), redirect_uri }
    }

    /// Where the browser is sent. The endpoint's own query stays, but for the parameters that are set here.
    pub fn url(&self, mut endpoint: Url, client_id: &str, more: &[(&str, &str)]) -> Url {
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, self.verifier.as_bytes()));
        let own = [
            ("response_type", "code"),
            ("client_id", client_id),
            ("redirect_uri", &self.redirect_uri),
            ("state", &self.state),
            ("code_challenge", &challenge),
            ("code_challenge_method", "S256"),
        ];
        let own = [&own, more].concat();
        let mut kept = Vec::from_iter(endpoint.query_pairs().into_owned());
        kept.retain(|(name, _)| own.iter().all(|(taken, _)| taken != name));
        endpoint.query_pairs_mut().clear().extend_pairs(kept).extend_pairs(own);
        endpoint
    }
}

impl CodeAnswer {
    /// Why the provider gave no code, if it gave none.
    pub fn refusal(&self) -> Option<String> {
        match (self.error.as_str(), self.error_description.as_str()) {
            ("", _) => self.code.is_empty().then(|| "it sent no code".to_owned()),
            (error, "") => Some(error.to_owned()),
            (error, description) => Some(format!("{error}: {description}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_challenge_is_the_standards_and_the_endpoint_cannot_redirect_the_code() {
        let verifier = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk".to_owned();
        let request = CodeRequest { state: "s".to_owned(), verifier, redirect_uri: "here".to_owned() };
        let endpoint = "https://id.test/auth?prompt=consent&redirect_uri=elsewhere".parse().unwrap();
        assert_eq!(
            request.url(endpoint, "app", &[("scope", "a b")]).query().unwrap(),
            "prompt=consent&response_type=code&client_id=app&redirect_uri=here&state=s\
             &code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256&scope=a+b"
        );
    }
}
