//! The checks of an invoice, through the crate's public interface.

#![allow(clippy::unwrap_used)]

mod history;
mod layouts;
mod listing;
mod merging;
mod payment;
mod support;
mod values;
