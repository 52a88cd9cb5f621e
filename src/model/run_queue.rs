//! The queue that a workflow run waits in for a worker.

use std::fmt;
use std::str::FromStr;

use despacho_workflow::{Json, Workflow};

use super::{AgentId, WorkspaceId};

/// The runs of one agent that go to the same destinations. Workers serve each such queue fairly, so that a destination
/// that hangs holds up only the runs that go there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RunQueue {
    pub workspace: WorkspaceId,
    pub agent: AgentId,
    /// A digest of the steps' origins, or zero if they are not known.
    pub destinations: u32,
}

impl RunQueue {
    pub fn for_workflow(self, workflow: &Workflow) -> Self {
        let digest = Json::of(&workflow.destinations()).digest();
        Self { destinations: u32::from_str_radix(&digest[..8], 16).unwrap_or_default(), ..self }
    }
}

impl fmt::Display for RunQueue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}/{}", self.workspace, self.agent, self.destinations)
    }
}

impl FromStr for RunQueue {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let [workspace, agent, destinations] = text.split('/').collect::<Vec<_>>()[..] else {
            anyhow::bail!("a queue's name has three parts")
        };
        Ok(Self { workspace: workspace.parse()?, agent: agent.parse()?, destinations: destinations.parse()? })
    }
}
