//! The records that belong to one reading of an e-mail, kept together for runs and events.

use super::{Agent, AgentRun, Email, EventData, Inbox, WorkflowRun};

/// An e-mail together with its inbox, its agent and the agent run that read it.
#[derive(Clone)]
pub struct EmailRecords {
    pub inbox: Inbox,
    pub email: Email,
    pub agent: Agent,
    pub agent_run: AgentRun,
}

impl EmailRecords {
    pub fn event_data<'a>(&'a self, workflow_run: Option<&'a WorkflowRun>) -> EventData<'a> {
        EventData {
            agent: Some(&self.agent),
            inbox: Some(&self.inbox),
            email: Some(&self.email),
            agent_run: Some(&self.agent_run),
            workflow_run,
            extra: None,
        }
    }
}
