//! The doctor's checks of each workspace's secrets, inboxes, agents, mailboxes and models.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::{Report, Verdict};
use crate::actions::crud::view::Viewable;
use crate::llm::{Conversation, MessageRole, Model, Turn};
use crate::model::{Agent, AgentWarning, Inbox, Mailbox, Secret, Workspace};
use crate::pipeline::execute::foresee;
use crate::services::Services;
use crate::store::{self, Db, StoreError, secrets, workspaces};

const REFUSED_STEP_REMEDY: &str = "Correct the step's URL, or change the setting that is named.";
const MODEL_TIMEOUT: Duration = Duration::from_secs(60);

/// The configuration of one workspace, loaded to be checked.
struct WorkspaceRecords {
    agents: Vec<Agent>,
    inboxes: Vec<Inbox>,
    mailboxes: Vec<Mailbox>,
    secrets: Vec<Secret>,
}

pub async fn check(report: &mut Report, services: Arc<Services>) -> anyhow::Result<()> {
    let all = services.store.read(|db| async move { workspaces::all(&db).await }).await?;
    let mut models = BTreeMap::<String, Vec<AgentSchema>>::new();
    for Workspace { id, slug, .. } in &all {
        let id = *id;
        let shared = services.clone();
        let suffix = if all.len() > 1 { format!(" in {slug}") } else { String::new() };
        let load = move |db: Db| async move {
            let mut agents: Vec<Agent> = store::all(&db, id).await?;
            for agent in &mut agents {
                agent.complete(&db, &shared).await?;
            }
            let inboxes = store::all(&db, id).await?;
            let mailboxes = store::all(&db, id).await?;
            Ok::<_, StoreError>(WorkspaceRecords {
                agents,
                inboxes,
                mailboxes,
                secrets: secrets::of_workspace(&db, id).await?,
            })
        };
        let records = services.store.read(load).await?;
        let secrets = services.vault.open_secrets(&records.secrets);
        if let Err(error) = &secrets {
            report.note(
                Verdict::Problem,
                format_args!("secrets{suffix}"),
                error,
                "Delete that secret, and store it again.",
            );
        }
        for inbox in records.inboxes.iter().filter(|inbox| !services.settings.has_domain_of(&inbox.email)) {
            let remedy = "For mail by SMTP or SES, give it an `email` on one of them.";
            report.note(
                Verdict::Warning,
                format_args!("inbox {}", inbox.email),
                "it is on none of the server's domains",
                remedy,
            );
        }
        records.check(report, &suffix);
        for agent in &records.agents {
            check_addresses(report, &services, agent, &records.secrets, &suffix).await;
        }
        let redactor = secrets.unwrap_or_default().redactor().for_mail();
        for Agent { llm_model, label, rules, .. } in records.agents {
            let schema = rules.schema_for_model(&redactor).map(|schema| AgentSchema {
                subject: format!("schema of agent {label}{suffix}"),
                schema: schema.of_whole_answer(rules.workflow.is_none()),
            });
            models.entry(llm_model).or_default().extend(schema);
        }
    }
    for (name, schemas) in models {
        check_model(report, &services, &name, schemas).await;
    }
    Ok(())
}

/// Looks up the hosts of the steps that the lists admit, since the guard also judges the addresses behind a name.
async fn check_addresses(report: &mut Report, services: &Services, agent: &Agent, secrets: &[Secret], suffix: &str) {
    let mut seen = BTreeSet::new();
    for (position, target) in foresee(services, &agent.rules, secrets) {
        if let Ok(target) = target
            && seen.insert(target.url().origin().ascii_serialization())
            && let Some(why) = services.egress.refusal_of(&target).await
        {
            let warning = AgentWarning::RefusedStep { position, why };
            report.note(Verdict::Problem, format_args!("agent {}{suffix}", agent.label), warning, REFUSED_STEP_REMEDY);
        }
    }
}

/// An agent's answer schema as it is sent to the model, with its label in the report.
struct AgentSchema {
    subject: String,
    schema: Value,
}

async fn check_model(report: &mut Report, services: &Services, name: &str, schemas: Vec<AgentSchema>) {
    let subject = format!("model {name}");
    if let Some(reason) = services.llm.why_unavailable(name)
        && Model::named(name).is_ok()
    {
        let detail = format!("it was not tried, since {}", reason.replace("on the server", "for this command"));
        return report.note(Verdict::Problem, subject, detail, "Set it for the server, and for this command too.");
    }
    let remedy = "Check the model's name, and give this command the provider's variables as the server has them.";
    if report.require(&subject, probe_model(services, name, None).await, "it answers", remedy).is_none() {
        return;
    }
    let mut accepted = Vec::new();
    for AgentSchema { subject, schema } in schemas {
        let outcome =
            if accepted.contains(&schema) { Ok(()) } else { probe_model(services, name, Some(schema.clone())).await };
        let remedy = "Simplify `result_schema`, or choose a model or a server that supports structured output.";
        if report.require(&subject, outcome, "its model takes it", remedy).is_some() {
            accepted.push(schema);
        }
    }
}

impl WorkspaceRecords {
    fn check(&self, report: &mut Report, suffix: &str) {
        if self.inboxes.is_empty() {
            report.note(
                Verdict::Warning,
                format_args!("inboxes{suffix}"),
                "there is none",
                "Run `despacho init` and `despacho apply`, or use the back office.",
            );
        }
        for inbox in self.inboxes.iter().filter(|inbox| inbox.agent_id.is_none()) {
            report.note(
                Verdict::Warning,
                format_args!("inbox {}", inbox.email),
                "it has no agent, so its mail is held",
                "Give it one.",
            );
        }
        for agent in &self.agents {
            let subject = format!("agent {}{suffix}", agent.label);
            let warnings: Vec<_> =
                agent.warnings.iter().filter_map(|warning| Some((warning, remedy_for(warning)?))).collect();
            if warnings.is_empty() {
                report.ok(&subject, "it has no warnings");
            }
            warnings
                .into_iter()
                .for_each(|(warning, (verdict, remedy))| report.note(verdict, &subject, warning, remedy));
        }
        for mailbox in &self.mailboxes {
            let subject = format!("mailbox {}{suffix}", mailbox.username);
            match (&mailbox.last_error, mailbox.last_checked_at) {
                (Some(error), _) => report.note(
                    Verdict::Problem,
                    subject,
                    error,
                    "Check its host and its credential. It is tried again by itself.",
                ),
                (None, Some(time)) => report.ok(subject, format_args!("it was last read at {time}")),
                (None, None) => report.note(
                    Verdict::Warning,
                    subject,
                    "it has not been read yet",
                    "A running server reads it while it is active.",
                ),
            }
        }
    }
}

/// Returns `None` for a warning that [`check_model`] reports itself.
fn remedy_for(warning: &AgentWarning) -> Option<(Verdict, &'static str)> {
    Some(match warning {
        AgentWarning::ModelUnavailable(_) => return None,
        AgentWarning::NoHosts => (Verdict::Warning, "List the ERP's host in `workflow_allowed_hosts`."),
        AgentWarning::NoSchema => (Verdict::Warning, "Give it a `result_schema` with each value that the steps read."),
        AgentWarning::UndefinedSecret(_) => {
            (Verdict::Problem, "Add that secret, in the file's `secrets` or in the back office.")
        }
        AgentWarning::UnconnectedSecret(_) => (Verdict::Problem, "Press Connect there."),
        AgentWarning::RefusedStep { .. } => (Verdict::Problem, REFUSED_STEP_REMEDY),
        AgentWarning::UnpricedModel(_) => {
            (Verdict::Warning, "Give the server its price with --prices, or lift the limit.")
        }
        AgentWarning::UnknownApprover(_) => (Verdict::Warning, "Invite them as an approver, or correct the address."),
        AgentWarning::UnfilledRecipe => (Verdict::Problem, "Search the agent for YOUR_, and put your own value there."),
        AgentWarning::ImpossiblePath { .. } => (Verdict::Problem, "Correct the path, or add it to `result_schema`."),
        AgentWarning::UnknownFormat(_) => (Verdict::Warning, "Correct it, or use a `pattern` instead."),
        AgentWarning::ModelShutDown { .. } | AgentWarning::ModelEnding { .. } => {
            (Verdict::Warning, "Put a current model into `llm_model`.")
        }
    })
}

/// Makes one real call to the model, which costs a few tokens.
async fn probe_model(services: &Services, name: &str, schema: Option<Value>) -> anyhow::Result<()> {
    let request = match schema {
        Some(_) => "There is no e-mail. Answer with the shortest JSON object that fits, with every list empty.",
        None => r#"Answer with the JSON object {"ok": true}."#,
    };
    let turns = vec![Turn::of(MessageRole::User, request)];
    let conversation = Conversation { system: "This is a test of the connection.".to_owned(), turns, schema };
    let answer = tokio::time::timeout(MODEL_TIMEOUT, services.llm.complete(Model::named(name)?, &conversation)).await;
    answer.map_err(|_| anyhow::anyhow!("it did not answer within {} s", MODEL_TIMEOUT.as_secs()))??;
    Ok(())
}
