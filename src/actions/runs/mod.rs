//! What a person does with a workflow run: look at it, approve, decline, resume or dismiss it.

pub mod approvals;
mod corrections;
mod detail;
pub(super) mod invoices;
pub mod repeats;
pub mod resume;
mod resumed_steps;
mod sent_values;
