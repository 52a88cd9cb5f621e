//! `despacho runs`: lists, shows, approves, declines and resumes workflow runs.

use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::PossibleValuesParser;
use despacho_workflow::Json;
use strum::VariantNames;

use super::{ListOptions, format_time, read_json, request};
use crate::actions::Actor;
use crate::actions::crud::view;
use crate::actions::runs::resume::ResumeManyRequest;
use crate::actions::runs::{approvals, resume};
use crate::cli::describe::{print_steps, print_wait_reasons, run_status};
use crate::cli::output::{OutputFormat, print, print_field, print_json, printable, shortened};
use crate::cli::workspace::WorkspaceOptions;
use crate::model::{Email, ReviewReason, RunStatus, WorkflowRun};

/// The subcommands of `despacho runs`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// List workflow runs, newest first
    List {
        /// List only runs with this status. A stalled run is still `running`
        #[arg(long, value_parser = PossibleValuesParser::new(RunStatus::VARIANTS))]
        status: Option<String>,
        /// List only failed and stalled runs that have not been replaced or dismissed
        #[arg(long)]
        open: bool,
        #[command(flatten)]
        selection: ListOptions,
        #[command(flatten)]
        workspace: WorkspaceOptions,
    },
    /// Show a run, with what each step sent or would send
    Show(RunArgs),
    /// Approve a waiting run
    Approve {
        /// The whole corrected result of a pinned run, as JSON; - is standard input
        #[arg(long, value_name = "FILE")]
        result: Option<PathBuf>,
        /// A note to keep with the decision
        #[arg(long)]
        note: Option<String>,
        /// Continue even if a run that the reasons to wait do not name has booked the same document, or is about to
        #[arg(long)]
        allow_repeat: bool,
        #[command(flatten)]
        one: RunArgs,
    },
    /// Decline a waiting run, so that it books nothing
    Decline {
        /// A note to keep with the decision
        #[arg(long)]
        note: Option<String>,
        #[command(flatten)]
        one: RunArgs,
    },
    /// Continue a failed or stalled run, without repeating the writes that succeeded
    Resume {
        /// The run's id
        #[arg(required_unless_present = "all")]
        id: Option<String>,
        /// Resume every open run, except repeats and runs with a step of unknown outcome
        #[arg(long, conflicts_with_all = ["id", "result", "resend_unknown", "completed", "allow_repeat"])]
        all: bool,
        /// The whole corrected result of a pinned run, as JSON; - is standard input
        #[arg(long, value_name = "FILE")]
        result: Option<PathBuf>,
        /// Send the steps of unknown outcome again. Check first that they had no effect
        #[arg(long)]
        resend_unknown: bool,
        /// The steps that did take effect, as JSON: {"1": {"status": 201, "body": …}}; - is standard input
        #[arg(long, value_name = "FILE")]
        completed: Option<PathBuf>,
        /// Continue even if another run has booked the same document, or is about to
        #[arg(long)]
        allow_repeat: bool,
        #[command(flatten)]
        style: OutputFormat,
        #[command(flatten)]
        workspace: WorkspaceOptions,
    },
}

/// The arguments of a subcommand that works on one workflow run.
#[derive(clap::Args)]
pub struct RunArgs {
    /// The run's id
    id: String,
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    workspace: WorkspaceOptions,
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    let (run, style) = match command {
        Command::List { status, open, selection, workspace } => {
            return selection
                .print(
                    &workspace.open().await?,
                    &[("status", status), ("open", open.then(|| "true".to_owned()))],
                    &["ID", "CREATED (UTC)", "STATUS", "STEPS", "RESULT"],
                    row,
                )
                .await;
        }
        Command::Show(RunArgs { id, style, workspace }) => {
            let actor = workspace.open().await?;
            let run: WorkflowRun = view::get(&actor, &id).await?;
            let review_reasons = if run.status == RunStatus::AwaitingApproval {
                view::by_id::<Email>(&actor, run.email_id).await?.deferred_review
            } else {
                Vec::new()
            };
            return Ok(if style.json { print_json(&run) } else { show(&run, &review_reasons) }?);
        }
        Command::Approve { result, note, allow_repeat, one } => {
            let request = request([
                ("result", read_json(result)?),
                ("note", note.map(Json::from)),
                ("allow_repeat", Some(Json::Bool(allow_repeat))),
            ])?;
            (approvals::approve(&one.workspace.open().await?, one.id, request).await?, one.style)
        }
        Command::Decline { note, one } => (
            approvals::decline(&one.workspace.open().await?, one.id, request([("note", note.map(Json::from))])?)
                .await?,
            one.style,
        ),
        Command::Resume { id: None, style, workspace, .. } => {
            return resume_all(&workspace.open().await?, &style).await;
        }
        Command::Resume { id: Some(id), result, resend_unknown, completed, allow_repeat, style, workspace, .. } => {
            let [resend_unknown, allow_repeat] = [resend_unknown, allow_repeat].map(|flag| Some(Json::Bool(flag)));
            let request = request([
                ("result", read_json(result)?),
                ("resend_unknown", resend_unknown),
                ("completed", read_json(completed)?),
                ("allow_repeat", allow_repeat),
            ])?;
            (resume::resume(&workspace.open().await?, &id, request).await?, style)
        }
    };
    let next_step = match (run.status, run.approval.as_ref().filter(|approval| approval.is_undecided())) {
        (RunStatus::AwaitingApproval | RunStatus::Pending, Some(approval)) => {
            format!(": it needs {} more approval(s)", approval.missing_votes())
        }
        (RunStatus::Pending, None) => ": a running server sends it".to_owned(),
        _ => String::new(),
    };
    Ok(if style.json { print_json(&run) } else { print(format_args!("Run {} is {}{next_step}.", run.id, run.status)) }?)
}

async fn resume_all(actor: &Actor, style: &OutputFormat) -> anyhow::Result<()> {
    let ids = resume::open_runs(actor, usize::MAX).await?.iter().map(|run| run.id.to_string()).collect();
    let outcomes = resume::resume_many(actor, ResumeManyRequest { ids }).await?;
    let left_out = Vec::from_iter(outcomes.iter().filter_map(|outcome| Some((&outcome.id, outcome.error.as_ref()?))));
    if style.json {
        print_json(&outcomes)?;
    } else {
        for (id, why) in &left_out {
            print(printable(&format!("Run {id} was left out: {why}")))?;
        }
        print(format_args!("Resumed {} of {} open run(s).", outcomes.len() - left_out.len(), outcomes.len()))?;
    }
    ensure!(left_out.is_empty(), "{} run(s) need a person; `despacho runs list --open` shows them", left_out.len());
    Ok(())
}

fn row(run: &WorkflowRun) -> Vec<String> {
    let steps = format!("{}/{}", run.summary.succeeded, run.summary.total);
    vec![
        run.id.to_string(),
        format_time(run.created_at),
        run_status(run),
        steps,
        shortened(&run.result.to_string(), 70),
    ]
}

fn show(run: &WorkflowRun, review_reasons: &[ReviewReason]) -> std::io::Result<()> {
    print_field("run", run.id)?;
    print_field("e-mail", run.email_id)?;
    print_field("status", run_status(run))?;
    run.resumed_from.map_or(Ok(()), |former| print_field("resumes", former))?;
    print_field("reference", run.reference.as_deref().unwrap_or_default())?;
    run.dismissed_by.iter().try_for_each(|who| print_field("dismissed", format_args!("by {who}")))?;
    print_wait_reasons(run)?;
    if let Some(approval) = &run.approval {
        approval.votes.iter().try_for_each(|vote| print_field("approved", format_args!("by {}", vote.by)))?;
        print_field("decider", approval.decided_by.as_deref().unwrap_or_default())?;
        print_field("note", approval.note.as_deref().unwrap_or_default())?;
    }
    print_field("result", &*run.result)?;
    if let Some(rest) = run.rest_of_result.as_deref().filter(|rest| **rest != Json::empty_object()) {
        print_field("beside it", rest)?;
    }
    review_reasons.iter().try_for_each(|reason| print_field("look at", reason))?;
    print_field("error", run.error.as_deref().unwrap_or_default())?;
    print_steps(run)
}
