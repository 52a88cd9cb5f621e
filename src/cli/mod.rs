//! The command line. Results go to standard output and logs to standard error.

mod api_access;
mod backtest;
mod config;
mod credentials;
mod demo;
mod describe;
mod doctor;
mod feed;
mod help;
mod import;
mod inspect;
mod log_queue;
mod logs;
mod mail_relay;
mod maintenance;
mod mcp;
mod network;
mod ocr;
mod operate;
mod output;
#[cfg(test)]
mod reference;
mod serve;
mod server_options;
mod ses;
mod signals;
mod single_sign_on;
mod storage;
mod temp_installation;
mod text_file;
mod workflow;
mod workspace;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::log_queue::LogQueue;
use self::logs::Level;
pub use self::output::print_error;
use self::signals::unless_interrupted;
use crate::reader_pool;

/// The whole command line: a command and the global logging flags.
#[derive(Parser)]
#[command(version, about, max_term_width = 120)]
#[command(after_help = "To begin: despacho demo\nEvery flag is also a variable: --data-dir is DESPACHO_DATA_DIR.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The format of the log on standard error
    #[arg(long, global = true, default_value = "text", value_name = "FORMAT", help_heading = "Logs")]
    log_format: logs::Format,

    /// How much is logged. The default is info for serve, and less for other commands. debug also times each stage
    #[arg(long, global = true, value_name = "LEVEL", help_heading = "Logs")]
    log_level: Option<Level>,
}

/// The top-level commands of `despacho`.
#[derive(Subcommand)]
enum Command {
    /// Book sample invoices in a stand-in ERP, with nothing to configure
    Demo(demo::Options),
    /// Write a configuration file from a recipe
    Init(config::init::Options),
    /// Make secrets, agents, inboxes, mailboxes and webhooks match a file
    Apply(config::apply::Options),
    /// Check a configuration file, without an installation and without its secrets
    Check(config::check::Options),
    /// Print the configuration as a file for apply, without any secret's value
    Export(config::export::Options),
    /// Test a file's agents on mail that they have booked, without booking anything
    Backtest(backtest::Options),
    /// Run the server
    Serve(Box<serve::Options>),
    /// Check the installation, and say how to fix each problem
    Doctor(doctor::Options),
    /// Print a single-use link that signs the owner in to the back office
    LoginLink(credentials::LoginLink),
    /// Import saved mail or documents into an inbox
    Import(import::Options),
    /// List, show and reprocess e-mails
    #[command(subcommand)]
    Emails(operate::emails::Command),
    /// List, show, approve, decline and resume workflow runs
    #[command(subcommand)]
    Runs(operate::runs::Command),
    /// Print events as they happen, one to a line
    Follow(operate::follow::Options),
    /// Serve an assistant by MCP, over standard input and output
    Mcp(mcp::Options),
    /// Show what a model would see of a saved message or a document
    Inspect(inspect::Options),
    /// Check and run workflows without a server
    #[command(subcommand)]
    Workflow(workflow::Command),
    /// Manage tokens for the API
    #[command(subcommand)]
    Token(credentials::TokenCommand),
    /// Manage client certificates for the API
    #[command(subcommand)]
    Cert(credentials::CertCommand),
    /// Copy the database and the mail into a folder. The server can keep running
    Backup(maintenance::Backup),
    /// Restore a backup into empty storage
    Restore(maintenance::Restore),
    /// Move the installation to PostgreSQL and S3. Stop every server first
    MigrateStore(maintenance::MigrateStore),
    /// Manage the master key
    #[command(subcommand)]
    Key(maintenance::KeyCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> anyhow::Result<()> {
    if std::env::args_os().nth(1).is_some_and(|word| word == reader_pool::SUBCOMMAND) {
        return reader_pool::serve();
    }
    let Cli { command, log_format, log_level } = Cli::from_arg_matches(&command_definition().get_matches())?;
    let default_level = match command {
        Command::Serve(_) => Level::Info,
        Command::Demo(_) | Command::Workflow(_) => Level::Error,
        _ => Level::Warn,
    };
    // Other commands write at once, so that their lines keep their order with what they print.
    let queue = matches!(command, Command::Serve(_) | Command::Mcp(_)).then(LogQueue::start).transpose()?;
    logs::start(log_format, log_level.unwrap_or(default_level), queue);
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(command.run());
    runtime.shutdown_background();
    log_queue::drain();
    outcome
}

fn command_definition() -> clap::Command {
    help::complete(Cli::command(), "")
}

impl Command {
    async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Demo(options) => demo::run(options).await,
            Self::Init(options) => config::init::run(options),
            Self::Apply(options) => config::apply::run(options).await,
            Self::Check(options) => config::check::run(options).await,
            Self::Export(options) => config::export::run(options).await,
            Self::Backtest(options) => backtest::run(options).await,
            Self::Serve(options) => serve::run(*options).await,
            Self::Doctor(options) => doctor::run(options).await,
            Self::LoginLink(options) => credentials::login_link(options).await,
            Self::Import(options) => import::run(options).await,
            Self::Emails(command) => operate::emails::run(command).await,
            Self::Runs(command) => operate::runs::run(command).await,
            Self::Follow(options) => operate::follow::run(options).await,
            Self::Mcp(options) => mcp::run(options).await,
            Self::Inspect(options) => unless_interrupted(inspect::run(options), "").await,
            Self::Workflow(command) => workflow::run(command).await,
            Self::Token(command) => credentials::token(command).await,
            Self::Cert(command) => credentials::cert(command).await,
            Self::Backup(options) => unless_interrupted(maintenance::backup(options), "").await,
            Self::Restore(options) => unless_interrupted(maintenance::restore(options), "").await,
            Self::MigrateStore(options) => maintenance::migrate_store(options).await,
            Self::Key(command) => maintenance::key(command).await,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command_definition(), "despacho", &mut script);
                Ok(output::print(String::from_utf8(script)?.trim_end())?)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_in_the_help_is_a_valid_command() {
        command_definition().debug_assert();
        for example in include_str!("examples.txt").lines() {
            let words = example.split(' ').take_while(|&word| word != ">");
            assert!(command_definition().try_get_matches_from(words).is_ok(), "{example}");
        }
    }
}
