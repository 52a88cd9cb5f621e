//! An outage: a time in which an agent's runs fail because a destination is down or busy.

use serde::Serialize;

use super::{AgentId, Timestamp, WorkspaceId};

/// The present outage of one agent's destinations. It is kept so that people are told of it once.
#[derive(Debug, Clone, Serialize)]
pub struct Outage {
    #[serde(skip)]
    pub agent_id: AgentId,
    #[serde(skip)]
    pub workspace_id: WorkspaceId,
    pub began_at: Timestamp,
    pub last_failure_at: Timestamp,
    /// The runs that it has made fail. Those that wait to try again are not counted.
    pub failed_runs: u64,
}
