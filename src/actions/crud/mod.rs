//! Create, read, update and delete for any kind of record, with the parsing of bodies and list parameters.

pub mod edit;
pub mod input;
pub mod misspelling;
pub mod query;
pub mod view;
