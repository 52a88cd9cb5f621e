//! Keeps an e-mail's text from one attempt at the model to the next, so that a retry reads no document again.

use serde::{Deserialize, Serialize};

use crate::analysis::Documents;
use crate::model::stored_json::{self, Versioned};
use crate::model::{EmailRecords, Sealed, Secret};
use crate::vault::{SealPurpose, Vault, sha256_hex};

/// Seals and opens the text of one e-mail for storage between attempts.
/// The text is sealed because some of it may come from a locked PDF.
pub struct DocumentCache<'a> {
    pub vault: &'a Vault,
    pub records: &'a EmailRecords,
    pub secrets: &'a [Secret],
}

/// An e-mail's cached text, with a digest of the settings that it was read under.
#[derive(Serialize, Deserialize)]
struct CachedDocuments {
    settings_digest: String,
    documents: Documents,
}

impl Versioned for CachedDocuments {
    const VERSION: u32 = 1;
}

impl DocumentCache<'_> {
    pub fn seal(&self, documents: Documents) -> Sealed {
        let cached = CachedDocuments { settings_digest: self.settings_digest(), documents };
        self.vault.seal_versioned(SealPurpose::Documents(self.records.email.id), &cached)
    }

    /// `None` if the text has to be read again, as when a PDF's password has been added since.
    pub fn open(&self, sealed: &Sealed) -> Option<Documents> {
        let purpose = SealPurpose::Documents(self.records.email.id);
        let cached: CachedDocuments = self.vault.open_versioned(purpose, sealed).ok()?;
        (cached.settings_digest == self.settings_digest()).then_some(cached.documents)
    }

    /// The text depends on the passwords that were tried, and on every secret that was redacted from it.
    fn settings_digest(&self) -> String {
        let mut secrets = Vec::new();
        for secret in self.secrets {
            let tokens = secret.tokens.as_ref().map(|sealed| sha256_hex(&sealed.0));
            secrets.push((&secret.key, sha256_hex(&secret.value.0), tokens));
        }
        secrets.sort();
        sha256_hex(stored_json::encode(&(&self.records.agent.rules.pdf_password_secrets, secrets)))
    }
}
