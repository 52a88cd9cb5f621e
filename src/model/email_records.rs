use super::{Agent, AgentRun, Email, EventData, Inbox, WorkflowRun};

/// An e-mail with the records around it.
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
