//! Sets up logging to standard error.

use std::io::IsTerminal;

use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::fmt::writer::BoxMakeWriter;
use tracing_subscriber::prelude::*;

use super::log_queue::LogQueue;
use crate::installation::upgrade;

/// How log lines are written: as text for people, or as JSON.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// The least important kind of line that is logged.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Level {
    Error,
    Warn,
    Info,
    Debug,
}

/// Starts logging. At the level `debug`, each line names its stage, and a line at each stage's end gives its duration.
/// With a `queue` the lines go through it, and otherwise straight to standard error.
pub fn start(format: Format, level: Level, queue: Option<LogQueue>) {
    let filter = match level {
        Level::Error => LevelFilter::ERROR,
        Level::Warn => LevelFilter::WARN,
        Level::Info => LevelFilter::INFO,
        Level::Debug => LevelFilter::DEBUG,
    };
    let has_colour =
        std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let writer = queue.map_or(BoxMakeWriter::new(std::io::stderr), |queue| BoxMakeWriter::new(move || queue));
    // Reporting a log line that could not be written would panic when the log is on a full disk.
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(writer)
        .with_target(false)
        .log_internal_errors(false)
        .with_span_events(FmtSpan::CLOSE);
    let lines = match format {
        Format::Text => lines.with_ansi(has_colour).boxed(),
        Format::Json => lines.json().flatten_event(true).boxed(),
    };
    // Libraries are kept silent, because their messages are not redacted.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), filter);
    let ours =
        if filter == LevelFilter::WARN { ours.with_target(upgrade::LOG_TARGET, LevelFilter::INFO) } else { ours };
    tracing_subscriber::registry().with(lines).with(ours).init();
}
