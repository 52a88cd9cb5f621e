//! Mail as it is really sent, through the crate's public interface.

#![allow(clippy::unwrap_used)]

mod admission;
mod containers;
mod corpus;
mod outlook;
mod saved_files;
mod structure;
mod support;
mod transfer;
