//! What a person does with e-mails: upload, find, display, preview, review and reprocess them.

pub mod display;
pub mod emails;
pub mod overview;
pub mod preview;
pub mod reprocess;
pub mod review;
pub mod standalone;
