//! The sources of mail, other than the API's upload. Each ends in [`ingest`](crate::pipeline::ingest::ingest).

pub mod files;
pub mod mailbox;
pub mod ses;
pub mod smtp;
