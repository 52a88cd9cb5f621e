//! `despacho workflow`: checks and runs workflows without a server.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context, ensure};
use despacho_workflow::{Answer, Author, FailureCode, Fault, Json, SCHEMA, Source, Step, Workflow};

use super::describe::{print_steps, print_wait_reasons};
use super::network::NetworkOptions;
use super::output::{OutputFormat, print, print_error, print_field, print_json};
use super::server_options::ServerOptions;
use super::signals::unless_interrupted;
use super::temp_installation::TempInstallation;
use super::text_file;
use crate::actions::mail::standalone;
use crate::config::Environment;
use crate::egress::AllowedRange;
use crate::model::{JsonObject, Secret};

/// The subcommands of `despacho workflow`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a workflow, and exit with status 1 if it has errors
    Check {
        /// An agent's answer or a bare array of steps, as JSON; - is standard input
        file: PathBuf,
        /// Treat the file as a pinned workflow, which may have expressions, `checks` and `reference`
        #[arg(long)]
        pinned: bool,
    },
    /// Send a workflow's requests for a saved message, reading secrets from variables of the same name
    Exec(Box<Exec>),
    /// Print the JSON Schema of workflows, for an editor
    Schema,
}

/// The arguments of `despacho workflow exec`.
#[derive(clap::Args)]
pub struct Exec {
    /// An agent's answer or a bare array of steps, as JSON; - is standard input
    file: PathBuf,
    /// The message whose attachments the steps send
    #[arg(long, value_name = "FILE")]
    eml: PathBuf,
    /// Show the requests, and send none
    #[arg(long)]
    dry_run: bool,
    /// Treat the file as a pinned workflow. This is automatic if it has expressions or checks
    #[arg(long)]
    pinned: bool,
    /// A host that may get secrets and attachments, as in an agent's workflow_allowed_hosts. Repeatable
    #[arg(long, value_name = "HOST", value_delimiter = ',')]
    allow_host: Vec<String>,
    /// A private range that the steps may reach. Repeatable
    #[arg(long, value_name = "CIDR[:PORT]", value_delimiter = ',')]
    allow_private: Vec<AllowedRange>,
    /// Steps may use http:// only in development [default: development]
    #[arg(long)]
    env: Option<Environment>,
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    network: NetworkOptions,
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Check { file, pinned } => check(&file, pinned),
        Command::Exec(options) => unless_interrupted(exec(*options), "; a request may have been sent").await,
        Command::Schema => Ok(print(SCHEMA.trim_end())?),
    }
}

fn check(path: &Path, is_pinned: bool) -> anyhow::Result<()> {
    let text = text_file::read(path)?;
    let source = Source::new(&text, if is_pinned { Author::Operator } else { Author::Model });
    let answer = read_valid(&source, is_pinned).map_err(|faults| {
        let error = report(path, &text, &faults);
        if is_pinned || !source.has_pinned_features() {
            return error;
        }
        anyhow::anyhow!("{error}. It has expressions or fields that only a pinned workflow may have, so add --pinned")
    })?;
    let Some(Ok(workflow)) = &answer.workflow else { return Ok(print("It is valid, and has no steps.")?) };
    let secrets = Vec::from_iter(secrets_of(&answer)).join(", ");
    let uses = if secrets.is_empty() { secrets } else { format!(", using the secrets {secrets}") };
    Ok(print(format_args!("It is valid: {} step(s){uses}.", workflow.steps().len()))?)
}

async fn exec(options: Exec) -> anyhow::Result<()> {
    let text = text_file::read(&options.file)?;
    let is_pinned = options.pinned || Source::new(&text, Author::Model).has_pinned_features();
    let source = Source::new(&text, if is_pinned { Author::Operator } else { Author::Model });
    let answer = if is_pinned { read_valid(&source, true) } else { source.read().map_err(|fault| vec![fault]) };
    let answer = answer.map_err(|faults| report(&options.file, &text, &faults))?;
    let server = ServerOptions {
        env: options.env,
        allow_private: options.allow_private,
        network: options.network,
        ..ServerOptions::default()
    };
    let temporary = TempInstallation::open(&server, |builder| builder).await?;
    for key in secrets_of(&answer) {
        let value = std::env::var(key).ok().filter(|value| !value.is_empty());
        let value = value.with_context(|| format!("the workflow uses the secret {key}: set the variable {key}"))?;
        temporary
            .create::<Secret>(serde_json::json!({"key": key, "value": value}))
            .await
            .with_context(|| format!("cannot use the secret {key}"))?;
    }
    let mut rules = if is_pinned { pinned_rules(&source, &answer) } else { JsonObject::new() };
    rules.insert("workflow_allowed_hosts".to_owned(), Json::of(&options.allow_host));
    let email = temporary.ingest_file(&options.eml, rules).await?;
    let run = standalone::run(&temporary.actor, email, answer, options.dry_run).await?;
    if options.style.json {
        print_json(&run.steps)?
    } else {
        print_steps(&run)?;
        print_wait_reasons(&run)?;
        print_field("reference", run.reference.as_deref().unwrap_or_default())?;
    }

    let failed = run.steps.iter().flatten().filter(|step| step.error.is_some()).count();
    let verb = if options.dry_run { "would" } else { "did" };
    let total = run.summary.total;
    let has_blocked_host = run.steps.iter().flatten().any(|step| step.error_code == Some(FailureCode::HostNotAllowed));
    let hint = if has_blocked_host { ". Here, --allow-host stands for workflow_allowed_hosts" } else { "" };
    ensure!(failed == 0 && run.error.is_none(), "{failed} of {total} steps {verb} not succeed{hint}");
    let failed_checks =
        run.approval.iter().flat_map(|approval| &approval.reasons).filter_map(|reason| reason.detail.as_deref());
    let failed_checks = Vec::from_iter(failed_checks).join("; ");
    ensure!(failed_checks.is_empty(), "the run would wait for approval, since these checks failed: {failed_checks}");
    Ok(())
}

/// Reads the answer, and also refuses what would fail a step for every e-mail.
fn read_valid(source: &Source, is_pinned: bool) -> Result<Answer, Vec<Fault>> {
    let answer = source.read().map_err(|fault| vec![fault])?;
    let Some(Ok(workflow)) = &answer.workflow else { return Ok(answer) };
    let mut faults = source.certain_failures(workflow);
    if faults.is_empty() && is_pinned {
        faults.extend(Workflow::parse_pinned(&answer.definition).err().map(|invalid| source.trace(&invalid, None)));
        faults.extend(source.faults_beside(workflow));
    }
    if faults.is_empty() { Ok(answer) } else { Err(faults) }
}

/// The fields of an agent that runs the file's steps as its pinned workflow.
fn pinned_rules(source: &Source, answer: &Answer) -> JsonObject {
    let whole = source.whole();
    let beside =
        ["checks", "reference"].into_iter().filter_map(|name| Some((name.to_owned(), whole.get(name)?.clone())));
    beside.chain([("workflow".to_owned(), answer.definition.clone())]).collect()
}

fn secrets_of(answer: &Answer) -> BTreeSet<&str> {
    answer.workflow.iter().flatten().flat_map(Workflow::steps).flat_map(Step::secrets).collect()
}

fn report(path: &Path, text: &str, faults: &[Fault]) -> anyhow::Error {
    const MAX_FAULTS_SHOWN: usize = 20;
    for Fault { message, hint, span } in faults.iter().take(MAX_FAULTS_SHOWN) {
        let line =
            Snippet::source(text).path(path.to_string_lossy()).annotation(AnnotationKind::Primary.span(span.clone()));
        print_error(
            Renderer::plain()
                .render(&[Level::ERROR.primary_title(message).element(line).element(Level::HELP.message(hint))])
                + "\n",
        );
    }
    anyhow::anyhow!("{} has {} fault(s)", path.display(), faults.len())
}
