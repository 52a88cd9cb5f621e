//! Finds the problems in an agent's settings that will keep it from working as its author intends.

use std::collections::BTreeSet;
use std::time::Duration;

use despacho_workflow::{Step, Workflow};
use indexmap::IndexSet;

use crate::model::{Agent, AgentRules, AgentWarning, ResultSchema, Secret, Timestamp};
use crate::services::Services;
use crate::store::{self, Db, StoreError};

/// How long before a model's shutdown its agents are warned.
const SHUTDOWN_NOTICE: Duration = Duration::from_secs(90 * 24 * 3600);

pub async fn of(db: &Db, services: &Services, agent: &Agent) -> Result<Vec<AgentWarning>, StoreError> {
    let rules = &agent.rules;
    let mut warnings =
        Vec::from_iter(services.llm.why_unavailable(&agent.llm_model).map(AgentWarning::ModelUnavailable));
    warnings.extend(shutdown(services, &agent.llm_model));
    if rules.workflow_allowed_hosts.is_empty() {
        warnings.push(AgentWarning::NoHosts);
    }
    if rules.workflow.is_some() && rules.result_schema.is_none() && !rules.reads_invoices() {
        warnings.push(AgentWarning::NoSchema);
    }
    warnings.extend(impossible_paths(rules));
    let formats = rules.result_schema.iter().flat_map(ResultSchema::unknown_formats);
    warnings.extend(formats.map(|format| AgentWarning::UnknownFormat(format.to_owned())));

    let pinned = rules.pinned_workflow().and_then(Result::ok);
    let in_steps = pinned.iter().flat_map(Workflow::steps).flat_map(Step::secrets);
    for key in in_steps.chain(rules.pdf_password_secrets.iter().map(String::as_str)).collect::<BTreeSet<_>>() {
        if store::find_by::<Secret>(db, agent.workspace_id, "key", key).await?.is_none() {
            warnings.push(AgentWarning::UndefinedSecret(key.to_owned()));
        }
    }
    if serde_json::to_string(rules).is_ok_and(|text| text.contains("YOUR_")) {
        warnings.push(AgentWarning::UnfilledRecipe);
    }
    Ok(warnings)
}

fn shutdown(services: &Services, model: &str) -> Option<AgentWarning> {
    let date = services.llm.prices.shutdown_of(model)?;
    let now = Timestamp::now();
    let model = model.to_owned();
    if date <= now.date() {
        Some(AgentWarning::ModelShutDown { model, date })
    } else if date <= (now + SHUTDOWN_NOTICE).date() {
        Some(AgentWarning::ModelEnding { model, date })
    } else {
        None
    }
}

fn impossible_paths(rules: &AgentRules) -> Vec<AgentWarning> {
    if let Some(path) = &rules.workflow_for_each
        && !rules.outline().can_hold(&format!("{path}.0"))
    {
        return vec![AgentWarning::ImpossiblePath { field: "workflow_for_each", path: path.clone() }];
    }
    let read: IndexSet<_> = rules.paths_read().into_iter().map(|(field, used)| (field, used.path)).collect();
    let impossible = read.into_iter().filter(|(_, path)| !rules.outline_of_run().can_hold(path));
    impossible.map(|(field, path)| AgentWarning::ImpossiblePath { field, path }).collect()
}
