//! `despacho backtest`: tries the agents of a configuration file on booked mail, and fails if one does badly.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use indexmap::IndexMap;
use tokio_util::sync::CancellationToken;

use super::config::{DEFAULT_FILE, yaml};
use super::output::{OutputFormat, print, print_error, print_field, print_json, print_table, printable};
use super::signals::stop_on_signal;
use super::text_file;
use super::workspace::WorkspaceOptions;
use crate::actions::backtests::{self, BacktestRequest, DEFAULT_EMAILS, MAX_EMAILS};
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Refusal, apply};
use crate::llm::Prices;
use crate::model::{Backtest, BacktestStatus, percent};
use crate::store::queue::Claimed;
use crate::worker;

const PROGRESS_EVERY: Duration = Duration::from_secs(1);

/// The arguments of `despacho backtest`.
#[derive(clap::Args)]
pub struct Options {
    /// The configuration file with the changed agents; - is standard input
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// Test only the agent with this name
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
    /// How many of each agent's newest booked e-mails to read, up to 1,000
    #[arg(long, default_value_t = DEFAULT_EMAILS as u64, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_EMAILS as u64))]
    limit: u64,
    #[command(flatten)]
    thresholds: Thresholds,
    /// A JSON file that adds to or replaces the built-in model prices
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    workspace: WorkspaceOptions,
}

/// The flags that say when a draft has failed.
#[derive(clap::Args)]
struct Thresholds {
    /// Fail if more than N invoices would have been booked wrong with no person seeing them
    #[arg(long, default_value_t = 0, value_name = "N")]
    max_wrong_unseen: usize,
    /// Fail if more than N booked invoices are not found
    #[arg(long, default_value_t = 0, value_name = "N")]
    max_missed: usize,
    /// Fail if any field agrees less often with what was booked
    #[arg(long, default_value_t = 0.0, value_name = "PERCENT", value_parser = percentage)]
    min_agreement: f64,
    /// Fail if a smaller share of invoices would have been booked without a person
    #[arg(long, default_value_t = 0.0, value_name = "PERCENT", value_parser = percentage)]
    min_automatic: f64,
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("expected a number from 0 to 100")
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let path = options.file.display();
    let (file, _) = yaml::read(&text_file::read(&options.file)?).with_context(|| path.to_string())?;
    let actor = options.workspace.open_with_prices(Prices::load(options.prices.as_deref())?).await?;
    let mut drafts = apply::agents_in(&actor, &file).await.with_context(|| path.to_string())?;
    drafts.retain(|(name, _)| options.agent.as_ref().is_none_or(|wanted| wanted == name));
    ensure!(
        !drafts.is_empty(),
        "{path} has no agent{}",
        options.agent.map(|name| format!(" {name}")).unwrap_or_default()
    );
    let (stop, mut done, mut faults) = (stop_on_signal()?, IndexMap::new(), Vec::new());
    for (name, draft) in drafts {
        ensure!(!stop.is_cancelled(), "interrupted");
        let request = BacktestRequest { agent_id: name.clone(), draft, limit: Some(options.limit as usize) };
        let backtest = match backtests::start_here(&actor, request).await {
            Err(
                ActionError::Unprocessable(Refusal::NothingBooked)
                | ActionError::UnprocessableField { why: Refusal::NoSuchRecord(_), .. },
            ) => {
                print_error(format_args!("agent {name} is left out, since it has booked no mail that is still stored"));
                continue;
            }
            started => follow(&actor, started.with_context(|| format!("agent {name}"))?, &stop).await?,
        };
        if !options.style.json {
            show(&name, &backtest)?;
        }
        faults.extend(options.thresholds.faults(&backtest).into_iter().map(|fault| format!("agent {name}: {fault}")));
        done.insert(name, backtest);
    }
    if options.style.json {
        print_json(&done)?;
    }
    ensure!(!done.is_empty(), "there is no booked mail to test on");
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// Works on the backtest in this process, and reports its progress on standard error.
async fn follow(actor: &Actor, claimed: Claimed<Backtest>, stop: &CancellationToken) -> anyhow::Result<Backtest> {
    let (id, mut reported) = (claimed.job.id, 0);
    let mut work = tokio::spawn(worker::run_backtest(actor.services.clone(), claimed));
    while tokio::time::timeout(PROGRESS_EVERY, &mut work).await.is_err() {
        if stop.is_cancelled() {
            backtests::stop(actor, id.to_string()).await?;
        }
        let Backtest { emails_done, emails_total, total_cost, .. } = view::by_id(actor, id).await?;
        if std::mem::replace(&mut reported, emails_done) != emails_done {
            print_error(format_args!("{emails_done} of {emails_total} e-mails, ${total_cost}"));
        }
    }
    // If the work broke off, no server is to go on with it.
    Ok(backtests::stop(actor, id.to_string()).await?)
}

impl Thresholds {
    fn faults(&self, backtest: &Backtest) -> Vec<String> {
        let report = &backtest.report;
        let mut faults = Vec::new();
        if backtest.status != BacktestStatus::Finished {
            let why = backtest.error.as_deref().unwrap_or(backtest.status.into());
            faults.push(format!("the backtest did not finish: {}", printable(why)));
        }
        if report.wrong_unseen.len() > self.max_wrong_unseen {
            faults.push(format!(
                "{} would have been booked wrong unseen (--max-wrong-unseen)",
                report.wrong_unseen.len()
            ));
        }
        if report.missed.len() > self.max_missed {
            faults.push(format!("{} of the booked invoices were not found (--max-missed)", report.missed.len()));
        }
        for (path, agreement) in report.fields.iter().filter(|(_, each)| each.percent() < self.min_agreement) {
            faults.push(format!("`{}` agrees in {}% (--min-agreement)", printable(path), agreement.percent()));
        }
        let automatic = percent(report.automatic, report.invoices);
        if automatic < self.min_automatic {
            faults.push(format!("{automatic}% would have gone by themselves (--min-automatic)"));
        }
        faults
    }
}

fn show(name: &str, backtest: &Backtest) -> std::io::Result<()> {
    let Backtest { report, emails_done, emails_total, total_cost, .. } = backtest;
    print_field("agent", format_args!("{name}, with {}", backtest.llm_model))?;
    print_field(
        "read",
        format_args!("{emails_done} of {emails_total} e-mails, with {} booked invoices", report.invoices),
    )?;
    print_field("cost", if backtest.priced { format!("${total_cost}") } else { "unknown".to_owned() })?;
    print_field("automatic", format_args!("{} ({}%)", report.automatic, percent(report.automatic, report.invoices)))?;
    print_field("held", format_args!("{} read wrongly, and would have waited", report.wrong_but_held))?;
    report.open_checks.iter().try_for_each(|label| print_field("not asked", label))?;
    print("")?;
    let rows = report.fields.iter().map(|(path, each)| {
        vec![path.clone(), format!("{}/{}", each.agreed, each.compared), format!("{}%", each.percent())]
    });
    print_table(&["FIELD", "AGREED", "SHARE"], rows)?;
    for wrong in &report.wrong_unseen {
        print(printable(&format!("Booked wrong unseen: {} (e-mail {})", wrong.name, wrong.email_id)))?;
        if wrong.workflow_run_id.is_none() {
            print_field("", "nobody has booked this")?;
        }
        for each in &wrong.differences {
            print_field("", format_args!("{}: read {}, booked {}", each.path, *each.read, *each.booked))?;
        }
    }
    for missed in &report.missed {
        print(printable(&format!("Not found: {} (e-mail {})", missed.name, missed.email_id)))?;
        print_field("", missed.error.as_deref().unwrap_or_default())?;
    }
    Ok(())
}
