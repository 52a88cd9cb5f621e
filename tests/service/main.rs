//! The built binary, used as its users do: SMTP in, HTTP out, the API to look.
//!
//! Every address here is a loopback listener that the test opened itself. With `DESPACHO_TEST_POSTGRES` set to a
//! server's URL, each test gets a new database there in place of SQLite.

#![allow(clippy::unwrap_used)]

mod access;
mod accounts;
mod activity;
mod agent;
mod apply;
mod approval;
mod back_office;
mod backup;
mod branches;
mod bulk;
mod command_line;
mod compatibility;
mod connect;
mod crashes;
mod damage;
mod deleting;
mod destinations;
mod documents;
mod events;
mod execution;
mod export;
mod forms;
mod guard;
mod hostile;
mod idempotency;
mod import;
mod intake;
mod invoices;
mod issuer;
mod layers;
mod logs;
mod look_ups;
mod loops;
mod mailboxes;
mod misspellings;
mod monitoring;
mod mtls;
mod pinned;
mod providers;
mod records;
mod refusals;
mod repeats;
mod repeats_model;
mod resume;
mod retention;
mod retries;
mod review;
mod rotation;
mod routes;
mod second_factor;
mod secrets;
mod senders;
mod single_sign_on;
mod smtp;
mod standalone;
mod startup;
mod support;
mod unreadable_rows;
mod usage;
mod webhooks;
