//! Agent runs: the record of a model reading an e-mail, with its tokens and cost.

use despacho_workflow::Redacted;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Agent, AgentId, AgentRunId, AgentVersionId, Email, EmailId, Id, InboxId, Price, Timestamp, Usd, WorkspaceId,
    string_enum,
};

/// One reading of one e-mail by an agent, with all the model calls that it took.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct AgentRun {
    pub id: AgentRunId,
    pub workspace_id: WorkspaceId,
    pub inbox_id: InboxId,
    pub agent_id: AgentId,
    pub email_id: EmailId,
    pub agent_version_id: AgentVersionId,
    pub agent_version: u64,
    pub llm_model: String,
    pub status: AgentRunStatus,
    /// Why the run failed or, while it is running, why it is waiting to try again.
    pub error: Option<Redacted>,
    #[serde(skip)]
    pub error_code: Option<AgentFailure>,
    /// Who gave the result by hand. No model was called then.
    pub entered_by: Option<String>,
    /// The same, or the user who made the token.
    #[serde(skip)]
    pub entered_by_person: Option<String>,
    /// The model's text, until the e-mail is purged.
    pub answer: Option<Redacted>,
    /// Leaves out `cache_read` and `cache_write`.
    pub input_tokens: u64,
    /// Includes the model's reasoning.
    pub output_tokens: u64,
    pub cache_read: u64,
    pub cache_write: u64,
    pub cost_per_token: Usd,
    pub total_cost: Usd,
    /// False when the cost is zero only because the price is unknown.
    pub priced: bool,
    pub duration_ms: Option<i64>,
    pub started_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

string_enum!(
    /// Whether an agent run is still under way, or how it ended.
    AgentRunStatus { Running, Success, Failed }
);

string_enum!(
    /// The kind of error that an agent run failed with.
    AgentFailure {
        /// The model could not be called, or its provider refused.
        ModelFailed,
        /// The answer was cut off, or is not one JSON object.
        UnusableAnswer,
        SchemaMissed,
        /// The stored message is gone, damaged or malformed.
        UnreadableMessage,
        /// The reading was given up for a cause on our side.
        Abandoned,
    }
);

/// The numbers of tokens that one model call used.
/// `input` leaves out what was read from the provider's cache or written to it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tokens {
    pub input: u32,
    pub output: u32,
    pub cache_read: u32,
    pub cache_write: u32,
}

impl AgentRun {
    pub fn start(agent: &Agent, email: &Email, priced: bool) -> Self {
        let id = AgentRunId::new();
        Self {
            id,
            workspace_id: email.workspace_id,
            inbox_id: email.inbox_id,
            agent_id: agent.id,
            email_id: email.id,
            agent_version_id: agent.version_id,
            agent_version: agent.version,
            llm_model: agent.llm_model.clone(),
            status: AgentRunStatus::Running,
            error: None,
            error_code: None,
            entered_by: None,
            entered_by_person: None,
            answer: None,
            input_tokens: 0,
            output_tokens: 0,
            cache_read: 0,
            cache_write: 0,
            cost_per_token: Usd::default(),
            total_cost: Usd::default(),
            priced,
            duration_ms: None,
            started_at: id.created_at(),
            finished_at: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        }
    }

    /// Adds one model call's tokens and cost. `tokens` is `None` if the provider reported no counts.
    pub fn count(&mut self, tokens: Option<Tokens>, price: Option<&Price>) {
        self.priced &= tokens.is_some() && price.is_some();
        let tokens = tokens.unwrap_or_default();
        self.input_tokens += u64::from(tokens.input);
        self.output_tokens += u64::from(tokens.output);
        self.cache_read += u64::from(tokens.cache_read);
        self.cache_write += u64::from(tokens.cache_write);
        let cost = price.map(|price| price.of(tokens)).unwrap_or_default();
        self.total_cost = self.total_cost + cost;
        self.cost_per_token =
            self.total_cost.per(self.input_tokens + self.output_tokens + self.cache_read + self.cache_write);
    }

    pub fn finish(&mut self, failure: Option<(AgentFailure, Redacted)>, now: Timestamp) {
        self.status = if failure.is_some() { AgentRunStatus::Failed } else { AgentRunStatus::Success };
        (self.error_code, self.error) = failure.unzip();
        self.duration_ms = Some(super::millis(now.since(self.started_at)));
        self.finished_at = Some(now);
        self.updated_at = now;
    }
}
