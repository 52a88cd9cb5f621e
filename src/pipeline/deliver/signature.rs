//! Signs webhook requests by the Standard Webhooks scheme.

use aws_lc_rs::hmac;
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};

use crate::vault::random_bytes;

const PREFIX: &str = "whsec_";

pub fn new_secret() -> String {
    format!("{PREFIX}{}", BASE64_STANDARD.encode(random_bytes::<32>()))
}

/// Decodes a signing secret. `None` unless it is the prefix followed by the base64 of 24 to 64 bytes.
pub fn key_of(secret: &str) -> Option<Vec<u8>> {
    let key = BASE64_STANDARD_NO_PAD.decode(secret.strip_prefix(PREFIX)?.trim_end_matches('=')).ok()?;
    (24..=64).contains(&key.len()).then_some(key)
}

/// One signature for each secret, with spaces between them.
pub fn sign<'a>(secrets: impl IntoIterator<Item = &'a String>, id: &str, seconds: i64, body: &str) -> String {
    let signed = format!("{id}.{seconds}.{body}");
    let tags = secrets
        .into_iter()
        .filter_map(|secret| key_of(secret))
        .map(|key| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), signed.as_bytes()));
    tags.map(|tag| format!("v1,{}", BASE64_STANDARD.encode(tag))).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_schemes_own_test_vector() {
        let secret = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw".to_owned();
        let signature = sign([&secret], "msg_p5jXN8AQM9LWM0D4loKWxJek", 1_614_265_330, r#"{"test": 2432232314}"#);
        assert_eq!(signature, "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }
}
