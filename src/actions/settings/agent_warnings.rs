//! Finds the problems in an agent's settings that will keep it from working as its author intends.

use std::collections::BTreeSet;
use std::time::Duration;

use indexmap::{IndexMap, IndexSet};

use super::oauth2_fields::connection;
use crate::model::{
    Agent, AgentRules, AgentWarning, ConnectionState, ResultSchema, Secret, Timestamp, UserRole, Workspace,
};
use crate::pipeline::execute::foresee;
use crate::services::Services;
use crate::store::{self, Db, StoreError, secrets, usage, users, workspaces};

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

    let secrets = store::if_readable(secrets::of_workspace(db, agent.workspace_id).await)?.unwrap_or_default();
    let undefined = rules.secrets_named().into_iter().filter(|key| !secrets.iter().any(|secret| secret.key == *key));
    warnings.extend(undefined.map(AgentWarning::UndefinedSecret));
    for secret in secrets.iter().filter(|secret| rules.secrets_named().contains(&secret.key)) {
        let state = connection(db, services, agent.workspace_id, secret.oauth2.as_ref().zip(secret.grant_id)).await?;
        if state.is_some_and(|state| state != ConnectionState::Connected) {
            warnings.push(AgentWarning::UnconnectedSecret(secret.key.clone()));
        }
    }
    warnings.extend(refused_steps(services, rules, &secrets));
    warnings.extend(unknown_approvers(db, agent).await?);
    if is_held_for_its_price(db, services, &workspaces::get(db, agent.workspace_id).await?, &agent.llm_model).await? {
        warnings.push(AgentWarning::UnpricedModel(agent.llm_model.clone()));
    }
    if serde_json::to_string(rules).is_ok_and(|text| text.contains("YOUR_")) {
        warnings.push(AgentWarning::UnfilledRecipe);
    }
    Ok(warnings)
}

/// Whether the workspace has a cost limit that calls to this model cannot be held to.
pub(super) async fn is_held_for_its_price(
    db: &Db,
    services: &Services,
    workspace: &Workspace,
    model: &str,
) -> Result<bool, StoreError> {
    Ok(workspace.monthly_cost_limit.is_some()
        && (services.llm.prices.get(model).is_none() || usage::is_unmetered(db, workspace.id, model).await?))
}

/// The first step that is refused for each reason. An empty list of hosts has a warning of its own.
fn refused_steps(services: &Services, rules: &AgentRules, secrets: &[Secret]) -> Vec<AgentWarning> {
    let rules = AgentRules { workflow_allowed_hosts: rules.workflow_allowed_hosts.or_any(), ..rules.clone() };
    let mut first_steps = IndexMap::new();
    for (position, verdict) in foresee(services, &rules, secrets) {
        if let Err(why) = verdict {
            first_steps.entry(why.to_string()).or_insert(AgentWarning::RefusedStep { position, why });
        }
    }
    first_steps.into_values().collect()
}

async fn unknown_approvers(db: &Db, agent: &Agent) -> Result<Vec<AgentWarning>, StoreError> {
    let named = agent.rules.approvers.iter().flat_map(|rule| &rule.from).filter(|name| name.contains('@'));
    let mut unknown = BTreeSet::from_iter(named.map(|name| name.to_lowercase()));
    if !unknown.is_empty() {
        let approvers = users::of_workspace(db, agent.workspace_id).await?;
        unknown.retain(|name| !approvers.iter().any(|user| user.email == *name && user.role != UserRole::Viewer));
    }
    Ok(unknown.into_iter().map(AgentWarning::UnknownApprover).collect())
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
