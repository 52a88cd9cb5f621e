//! The records that an admin sets up, each with the rules for its fields.

pub mod agent_versions;
mod agent_warnings;
pub mod agents;
mod approver_rules;
pub mod connect;
pub mod deliveries;
pub mod inboxes;
pub mod mailboxes;
mod oauth2_fields;
pub mod recipients;
pub mod secrets;
pub mod webhooks;
pub mod workspaces;
pub mod xero;
