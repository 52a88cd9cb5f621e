//! Despacho receives e-mail, has an agent read it, and runs the requests that the agent answers with.
//!
//! This library is the `despacho` program, and offers nothing but [`main`]. `docs/architecture.md` is the map.

mod actions;
mod analysis;
mod api;
mod auth;
mod blobs;
mod cli;
mod config;
mod cpu;
mod egress;
mod installation;
mod intake;
mod listen;
mod llm;
mod locale;
mod mcp;
mod metrics;
mod model;
mod node;
mod oauth2;
mod pipeline;
mod raw_mail;
mod reader_pool;
mod recipes;
mod scheduler;
mod services;
mod store;
mod timeouts;
mod vault;
mod web;
mod worker;

use std::process::ExitCode;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            cli::print_error(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
