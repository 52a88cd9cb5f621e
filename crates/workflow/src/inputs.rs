//! What the caller supplies for placeholders to resolve to.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use crate::{IdempotencySeed, Json, Redactor, Response};

/// The values for placeholders that stay the same for the length of a run.
#[derive(Default)]
pub struct RunInputs {
    pub secrets: Secrets,
    /// The `kobana` values, except [`RunValue::Now`] and [`RunValue::IdempotencyKey`], which differ for each step.
    pub values: HashMap<RunValue, String>,
    /// The address in the e-mail's From header.
    pub from: String,
    pub subject: Option<String>,
    pub attachments: Vec<File>,
    pub excerpt: Option<Excerpt>,
    /// The agent's result, or the item of it that this run is for.
    pub result: Json,
    pub idempotency_seed: IdempotencySeed,
    /// By position, the responses that a read-only step had when a write, which is now done, was found to be needed.
    /// The `if` of later steps goes by these, since the step would now find that very write.
    pub answers_before_write: BTreeMap<usize, Vec<Response>>,
}

impl RunInputs {
    /// What expressions see of the attachments.
    pub(crate) fn describe_attachments(&self) -> Json {
        let described = self.attachments.iter().map(|file| {
            let File { index, filename, content_type, size, sha256, .. } = file;
            serde_json::json!({
                "index": index, "filename": filename, "content_type": content_type, "size": size, "sha256": sha256,
            })
        });
        Json::of(&Vec::from_iter(described))
    }
}

/// The values that the caller supplies afresh for each step's request.
#[derive(Default)]
pub struct StepInputs {
    /// An ISO 8601 timestamp.
    pub now: String,
    /// Separates the parts of a form. It must be random, so that no sender can put it in a file.
    pub boundary: String,
    /// The bytes of the attachments that [`Run::attachments_to_load`](crate::Run::attachments_to_load) named.
    pub loaded: HashMap<usize, Vec<u8>>,
    /// The request is only to be shown, so no bytes are needed.
    pub is_dry_run: bool,
}

/// The keys of the `kobana` namespace.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum RunValue {
    Env,
    Now,
    AppUrl,
    WorkspaceId,
    WorkspaceSlug,
    WorkspaceExternalId,
    InboxId,
    InboxEmail,
    EmailId,
    EmailMessageId,
    AgentId,
    AgentRunId,
    WorkflowRunId,
    IdempotencyKey,
}

/// An attachment's metadata, without its bytes.
#[derive(Debug, Clone)]
pub struct File {
    /// Its number, as records show it.
    pub index: usize,
    pub filename: String,
    pub content_type: String,
    pub size: u64,
    pub sha256: String,
    pub state: FileState,
}

/// Some pages of an attachment, which the filter `attachment` gives in the place of the whole file.
#[derive(Debug, Clone)]
pub struct Excerpt {
    /// Counted from 1.
    pub pages: Vec<usize>,
    /// It has the attachment's `index`. Its size is not known until the pages have been cut out.
    pub file: File,
}

impl Excerpt {
    /// What stands for the excerpt where a request names the attachments whose bytes it needs.
    pub const KEY: usize = usize::MAX;
}

/// Whether a step can still use an attachment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileState {
    Available,
    /// The inbox's rules did not admit it.
    Dropped,
    /// The e-mail was deleted or purged.
    Gone,
}

/// A workspace's secrets in the clear, by key.
/// It has no `Debug`, so that it cannot reach a log.
#[derive(Default, Clone)]
pub struct Secrets {
    values: BTreeMap<String, String>,
    /// Credentials that are redacted, but that no placeholder gives.
    only_redacted: Vec<String>,
    /// The redactor is expensive to build, so clones share it until one of them changes.
    redactor: Arc<OnceLock<Redactor>>,
}

impl Secrets {
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    /// Adds an OAuth2 client, whose placeholder gives an access token that [`Run::set_access_token`](crate::Run::set_access_token) renews.
    /// Its `credentials` are only redacted.
    pub fn add_client(
        &mut self,
        key: String,
        last_token: Option<String>,
        credentials: impl IntoIterator<Item = String>,
    ) {
        self.values.insert(key, last_token.unwrap_or_default());
        self.only_redacted.extend(credentials);
        self.redactor = Arc::default();
    }

    /// Sets a secret's value. Returns false if it had that value already.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> bool {
        self.redactor = Arc::default();
        self.values.insert(key.to_owned(), value.to_owned()).as_deref() != Some(value)
    }

    pub fn redactor(&self) -> Redactor {
        let build = || {
            let mut redactor = Redactor::default();
            redactor.add_secrets(self.values.values().chain(&self.only_redacted));
            redactor
        };
        self.redactor.get_or_init(build).clone()
    }

    /// Writes the placeholder wherever a secret's value stands, so that instructions which quote one keep working.
    pub fn to_placeholders(&self, text: &str) -> String {
        let quoted = self.values.iter().filter(|(_, value)| !value.trim().is_empty() && text.contains(value.as_str()));
        let (placeholders, values): (Vec<_>, Vec<_>) =
            quoted.map(|(key, value)| (format!("${{{{secrets.{key}}}}}"), value)).unzip();
        if values.is_empty() {
            return text.to_owned();
        }
        let longest_first = aho_corasick::AhoCorasick::builder()
            .match_kind(aho_corasick::MatchKind::LeftmostLongest)
            .build(values)
            .expect("secrets are far below the automaton's size limit");
        longest_first.replace_all(text, &placeholders)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }
}

impl FromIterator<(String, String)> for Secrets {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        Self { values: pairs.into_iter().collect(), ..Self::default() }
    }
}
