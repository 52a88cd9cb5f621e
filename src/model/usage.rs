//! Model prices, and the totals of what a workspace has used.

use schemars::JsonSchema;
use serde::Serialize;

use super::{HoldReason, Timestamp, Tokens, Usd};

/// A model's prices in US dollars for one token of each kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "ModelPricing")]
pub struct Price {
    pub input: Usd,
    pub output: Usd,
    pub cache_read: Usd,
    pub cache_write: Usd,
    pub valid_from: Timestamp,
}

impl Price {
    pub fn of(&self, tokens: Tokens) -> Usd {
        self.input * tokens.input
            + self.output * tokens.output
            + self.cache_read * tokens.cache_read
            + self.cache_write * tokens.cache_write
    }
}

/// What a workspace has used since the first of the month, in UTC.
#[derive(Debug, Clone, Default)]
pub struct MonthlyUsage {
    /// The e-mails that an agent has begun to read.
    pub emails: u64,
    /// The cost of all agent runs, including failed ones.
    pub cost: Usd,
    /// The cost of the month's most expensive agent run.
    pub highest_run_cost: Option<Usd>,
    /// The hold reason that an event has already reported, so that it is not reported for each e-mail.
    pub announced: Option<HoldReason>,
}

/// The totals of one day's successful agent runs and previews with one model.
#[derive(Debug, Clone)]
pub struct DailyUsage {
    /// `YYYY-MM-DD`.
    pub day: String,
    pub llm_model: String,
    pub emails: u64,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub cost: Usd,
}
