//! Periodic work: expired leases, retention and reminders.

pub mod remind;
pub mod retain;
pub mod sweep;
