//! The settings that the operator chose for this process.

use std::path::PathBuf;
use std::time::Duration;

use crate::model::Role;

/// The kind of deployment (`--env`), which decides how strict the security defaults are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, strum::Display, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Environment {
    Development,
    Sandbox,
    Production,
}

/// The operator's general options for this process, after they have been checked.
#[derive(Debug, Clone)]
pub struct Settings {
    pub environment: Environment,
    pub role: Role,
    pub data_dir: PathBuf,
    /// The address at which the server can be reached, without a final slash.
    pub app_url: String,
    /// The domains that mail is received for: in lower case, and never empty. New inboxes get the first.
    pub domains: Vec<String>,
    pub max_message_size: u64,
    /// For how long raw mail is kept; `None` for ever.
    pub retention: Option<Duration>,
    /// Tesseract's names of the languages to recognise. Empty for those that are installed, and `off` for no OCR.
    pub ocr_languages: Vec<String>,
}

impl Settings {
    pub fn primary_domain(&self) -> &str {
        &self.domains[0]
    }

    pub fn has_domain_of(&self, address: &str) -> bool {
        address.rsplit_once('@').is_some_and(|(_, domain)| self.domains.iter().any(|own| own == domain))
    }
}
