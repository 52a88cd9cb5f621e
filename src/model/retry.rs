//! An agent's policy for trying steps again, and what a run remembers between two tries.

use std::time::Duration;

use despacho_workflow::Call;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Timestamp;

/// For how long a step that has had no effect is tried again, and after which answers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RetryPolicy {
    /// Counted from the step's first failure. A fraction of an hour is allowed.
    #[schemars(extend("exclusiveMinimum" = 0, "maximum" = 720))]
    pub hours: serde_json::Number,
    /// The statuses with which the destination says that it has done nothing.
    #[serde(default)]
    #[schemars(length(max = 5), extend("items" = {"type": "integer", "enum": RetryPolicy::STATUSES}))]
    pub statuses: Vec<u16>,
}

impl RetryPolicy {
    /// The statuses that mean "not now". After any other, a write may have had its effect, or would fail again.
    pub const STATUSES: [u16; 5] = [408, 423, 425, 429, 503];

    pub fn period(&self) -> Duration {
        Duration::try_from_secs_f64(self.hours.as_f64().unwrap_or_default() * 3600.0).unwrap_or_default()
    }
}

/// The tries that a paused run has made at one call.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Backoff {
    pub call: Call,
    /// Why the last try has to be repeated.
    pub cause: PauseCause,
    pub tries: u32,
    /// When the present series of failures began.
    pub failing_since: Option<Timestamp>,
    /// When the step's `until` was first false.
    pub polling_since: Option<Timestamp>,
}

/// Why a call that has had no effect may succeed later.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    /// The destination cannot be reached, or is broken.
    Down,
    /// The destination works, and has asked for patience.
    Busy,
    /// The step's `until` is false.
    NotReady,
    MailStoreDown,
    OutOfResources,
    /// The server was shutting down, so the call was not begun.
    Restart,
}
