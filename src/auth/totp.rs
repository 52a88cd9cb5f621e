//! The codes of an authenticator app (TOTP, RFC 6238), and the recovery codes that stand in for them.

use serde::{Deserialize, Serialize};
use totp_rs::{Builder, Totp};

use super::password::digest_of;
use crate::model::Timestamp;
use crate::vault::random_bytes;

const RECOVERY_CODES: usize = 10;

/// The key that an authenticator app shares with the server.
#[derive(Clone, Serialize, Deserialize)]
pub struct TotpSecret([u8; 20]);

impl TotpSecret {
    pub fn generate() -> Self {
        Self(random_bytes())
    }

    /// Six digits every 30 seconds with SHA-1, since some apps ignore any other setting. One step early or late counts.
    fn totp(&self, account: &str) -> Totp {
        let builder = Builder::new().with_secret(self.0).with_issuer(Some("Despacho"));
        builder.with_account_name(account.replace(':', "")).build_noncompliant()
    }

    /// The time step for which that is the code, if it is one of now.
    pub fn step_of(&self, typed: &str, now: Timestamp) -> Option<u64> {
        self.totp("").check(&normalised(typed), now.seconds() as u64)
    }

    /// The key as it is typed into an app.
    pub fn key(&self) -> String {
        self.totp("").secret().to_base32()
    }

    /// The `otpauth:` URL that an app scans.
    pub fn url(&self, account: &str) -> anyhow::Result<String> {
        Ok(self.totp(account).to_url()?)
    }
}

/// Each has 80 random bits, so that a plain hash is enough to store it.
pub fn new_recovery_codes() -> Vec<String> {
    let code = |_| {
        let digits = hex::encode(random_bytes::<10>());
        [0, 5, 10, 15].map(|start| &digits[start..start + 5]).join("-")
    };
    (0..RECOVERY_CODES).map(code).collect()
}

pub fn recovery_digest(typed: &str) -> String {
    digest_of(&normalised(typed))
}

fn normalised(typed: &str) -> String {
    typed.replace(|character: char| !character.is_alphanumeric(), "").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_of_the_standard_counts_for_one_step_on_either_side() {
        let step_at = |seconds: i64| {
            TotpSecret(*b"12345678901234567890").step_of("081 804", Timestamp::from_millis(seconds * 1000))
        };
        let steps = [-60, -30, 0, 30, 60].map(|offset| step_at(1_111_111_109 + offset));
        assert_eq!(steps, [None, Some(37_037_036), Some(37_037_036), Some(37_037_036), None]);
    }
}
