//! The rules of the language, through the crate's public interface.

#![allow(clippy::unwrap_used)]

mod additions;
mod answers;
mod bodies;
mod checks;
mod control;
mod expressions;
mod hosts;
mod order;
mod placeholders;
mod redaction;
mod responses;
mod rules;
mod support;
mod urls;
mod validation;
