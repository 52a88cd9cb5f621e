use aws_lc_rs::rsa::{KeyPair, KeySize, PublicKeyComponents};
use aws_lc_rs::signature::{KeyPair as _, RSA_PKCS1_SHA256};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;

use super::{Reply, Value, json, reply};

/// The signing key of an outside issuer, with its id.
pub struct IssuerKey(&'static str, KeyPair);

impl IssuerKey {
    pub fn new(id: &'static str) -> Self {
        Self(id, KeyPair::generate(KeySize::Rsa2048).unwrap())
    }

    pub fn published(&self) -> Reply {
        let PublicKeyComponents::<Vec<u8>> { n, e } = self.1.public_key().into();
        reply(
            200,
            json!({"keys": [{"kty": "novel"}, {"kty": "RSA", "kid": self.0, "n": BASE64.encode(n), "e": BASE64.encode(e)}]}),
        )
    }

    pub fn sign(&self, claims: Value) -> String {
        let signed =
            [json!({"alg": "RS256", "kid": self.0}), claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let mut signature = [0; 256];
        self.1
            .sign(&RSA_PKCS1_SHA256, &aws_lc_rs::rand::SystemRandom::new(), signed.as_bytes(), &mut signature)
            .unwrap();
        format!("{signed}.{}", BASE64.encode(signature))
    }
}
