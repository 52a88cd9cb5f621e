//! Creates, changes and deletes agents, and stores a new version whenever an agent's behaviour changes.

use despacho_invoices::{Code, LIST};
use despacho_workflow::{Check, Condition, HostList, InvalidWorkflow, Json, RequestPattern, Workflow};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{agent_warnings, approver_rules};
use crate::actions::crud::edit::{Deletable, Dependent, Editable, by_ids};
use crate::actions::crud::input::{Input, MetadataMode, OptionalField, SecretKey, apply_metadata};
use crate::actions::crud::view::{self, Viewable};
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::auth::{Permission, Resource};
use crate::model::{
    Agent, AgentId, AgentRules, AgentVersionId, ApprovalPolicy, ApproverRule, DEFAULT_SYSTEM_MESSAGE, DocumentKind, Id,
    Inbox, JsonObject, RecordKind, ResultSchema, RetryPolicy, SendScans,
};
use crate::services::Services;
use crate::store::{self, Db, StoreError, Tx, agents, analyses, inboxes, runs};

/// The fields for creating or changing an agent.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct AgentInput {
    id: OptionalField<AgentId>,
    #[schemars(length(min = 1, max = 255))]
    external_id: OptionalField<String>,
    #[schemars(length(min = 1, max = 500))]
    label: OptionalField<String>,
    /// `provider/model`.
    #[schemars(length(max = 255), pattern(r"^[^/\s]+/\S+$"), example = &"ollama/llama3.1")]
    llm_model: OptionalField<String>,
    /// Left out, or empty in an update, it is the built-in one.
    system_message: OptionalField<String>,
    /// Not supported: it must be null.
    skills_repo: OptionalField<Option<String>>,
    workflow_allowed_hosts: OptionalField<HostList>,
    reads: OptionalField<Option<DocumentKind>>,
    skip_checks: OptionalField<Option<Vec<Code>>>,
    #[schemars(length(max = 200))]
    buyers: OptionalField<Option<Vec<TaxId>>>,
    result_schema: OptionalField<Option<ResultSchema>>,
    send_scans: OptionalField<SendScans>,
    #[schemars(length(max = 20))]
    pdf_password_secrets: OptionalField<Vec<SecretKey>>,
    #[schemars(with = "OptionalField<Option<Vec<Json>>>")]
    workflow: OptionalField<Option<Json>>,
    workflow_for_each: OptionalField<Option<ResultPath>>,
    #[schemars(length(max = 50))]
    workflow_when: OptionalField<Option<Vec<Condition>>>,
    #[schemars(length(max = 100))]
    workflow_allowed_requests: OptionalField<Option<Vec<RequestPattern>>>,
    approval: OptionalField<ApprovalPolicy>,
    #[schemars(length(max = 20))]
    approvers: OptionalField<Option<Vec<ApproverRule>>>,
    #[schemars(length(max = 20))]
    unique_by: OptionalField<Option<Vec<ResultPath>>>,
    #[schemars(length(max = 50))]
    checks: OptionalField<Option<Vec<Check>>>,
    retry: OptionalField<Option<RetryPolicy>>,
    #[schemars(range(min = 1, max = 10_000))]
    max_concurrent_runs: OptionalField<Option<u32>>,
    reference: OptionalField<Option<String>>,
    custom_metadata: OptionalField<Option<JsonObject>>,
    custom_metadata_mode: OptionalField<MetadataMode>,
}

/// A path into the result: keys with dots between them, such as `invoice.number`.
#[derive(Deserialize, JsonSchema)]
#[schemars(inline, example = &"supplier.name")]
struct ResultPath(#[schemars(length(max = 255), pattern(r"^[^.]+(\.[^.]+)*$"))] String);

/// A company's tax id, with or without its spaces and punctuation.
#[derive(Deserialize, JsonSchema)]
#[schemars(inline, example = &"DE811907980")]
struct TaxId(#[schemars(length(max = 50), pattern("[0-9]"))] String);

impl Input for AgentInput {
    type Answer = Agent;
    const REQUIRED: &[&str] = &["label", "llm_model"];
}

impl AgentInput {
    pub(in crate::actions) fn apply_to(self, agent: &mut Agent) -> Result<()> {
        if self.skills_repo.0.flatten().is_some() {
            return Err(ActionError::unprocessable("skills_repo", Refusal::Unsupported));
        }
        self.external_id.apply_to(&mut agent.external_id);
        self.label.apply_to(&mut agent.label);
        self.llm_model.apply_to(&mut agent.llm_model);
        self.system_message.apply_to(&mut agent.system_message);
        if agent.system_message.is_empty() {
            DEFAULT_SYSTEM_MESSAGE.clone_into(&mut agent.system_message);
        }
        let rules = &mut agent.rules;
        self.workflow_allowed_hosts.apply_to(&mut rules.workflow_allowed_hosts);
        if let Some(Some(schema)) = &self.result_schema.0 {
            schema
                .compile()
                .map_err(|error| ValidationErrors::field("result_schema", Refusal::InvalidSchema(error.to_string())))?;
        }
        self.result_schema.apply_to(&mut rules.result_schema);
        self.send_scans.apply_to(&mut rules.send_scans);
        if let Some(keys) = self.pdf_password_secrets.0 {
            rules.pdf_password_secrets = keys.into_iter().map(|key| key.0).collect();
        }
        self.workflow.apply_to(&mut rules.workflow);
        self.workflow_for_each.map(|path| path.map(|path| path.0)).apply_to(&mut rules.workflow_for_each);
        self.workflow_when.map(Option::unwrap_or_default).apply_to(&mut rules.workflow_when);
        self.workflow_allowed_requests.map(Option::unwrap_or_default).apply_to(&mut rules.workflow_allowed_requests);
        self.approval.apply_to(&mut rules.approval);
        self.approvers
            .map(|given| approver_rules::without_names(given.unwrap_or_default()))
            .apply_to(&mut rules.approvers);
        self.unique_by
            .map(|paths| paths.into_iter().flatten().map(|path| path.0).collect())
            .apply_to(&mut rules.unique_by);
        self.checks.map(Option::unwrap_or_default).apply_to(&mut rules.checks);
        self.retry.apply_to(&mut rules.retry);
        self.max_concurrent_runs.apply_to(&mut rules.max_concurrent_runs);
        self.reference.apply_to(&mut rules.reference);
        self.reads.apply_to(&mut rules.reads);
        self.skip_checks.map(Option::unwrap_or_default).apply_to(&mut rules.skip_checks);
        self.buyers.map(|ids| ids.into_iter().flatten().map(|id| id.0).collect()).apply_to(&mut rules.buyers);
        complete_for_invoices(rules)?;
        approver_rules::check(rules)?;
        rules.workflow.as_ref().map_or_else(|| check_unpinned(rules), |steps| check_pinned(rules, steps))?;
        Ok(apply_metadata(&mut agent.custom_metadata, self.custom_metadata, self.custom_metadata_mode)?)
    }
}

/// Sets what `reads` brings with it, and refuses the rules that mean nothing without it.
fn complete_for_invoices(rules: &mut AgentRules) -> Result<(), ValidationErrors> {
    if !rules.reads_invoices() {
        let only_for_invoices = [("skip_checks", !rules.skip_checks.is_empty()), ("buyers", !rules.buyers.is_empty())];
        let set = only_for_invoices.into_iter().find(|(_, is_set)| *is_set);
        return set.map_or(Ok(()), |(field, _)| Err(ValidationErrors::field(field, Refusal::NeedsInvoices)));
    }
    if rules.workflow_for_each.get_or_insert_with(|| LIST.to_owned()) != LIST {
        return Err(ValidationErrors::field("workflow_for_each", Refusal::OnlyForEachInvoice));
    }
    Ok(())
}

fn check_pinned(rules: &AgentRules, steps: &Json) -> Result<(), ValidationErrors> {
    let in_field = |field| move |fault: InvalidWorkflow| ValidationErrors::field(field, fault);
    let workflow = Workflow::parse_pinned(steps).map_err(in_field("workflow"))?;
    let workflow = workflow.with_checks(&rules.checks).map_err(in_field("checks"))?;
    let workflow = workflow.with_reference(rules.reference.as_deref()).map_err(in_field("reference"))?;
    // A misspelt path in an expression is null and no error, so it could pass a check or skip a step unnoticed.
    match workflow.expression_reads().find(|read| !rules.outline_of_run().can_hold(&read.path)) {
        Some(read) => Err(ValidationErrors::field(read.field, Refusal::ImpossiblePath(read.path))),
        None => Ok(()),
    }
}

fn check_unpinned(rules: &AgentRules) -> Result<(), ValidationErrors> {
    let only_for_pinned = [
        ("reads", rules.reads.is_some()),
        ("workflow_for_each", rules.workflow_for_each.is_some()),
        ("checks", !rules.checks.is_empty()),
        ("retry", rules.retry.is_some()),
        ("max_concurrent_runs", rules.max_concurrent_runs.is_some()),
        ("reference", rules.reference.is_some()),
    ];
    if let Some((field, _)) = only_for_pinned.into_iter().find(|(_, is_set)| *is_set) {
        return Err(ValidationErrors::field(field, Refusal::NeedsPinnedWorkflow));
    }
    if matches!(rules.approval, ApprovalPolicy::Unless(_)) {
        return Err(ValidationErrors::field("approval", Refusal::ConditionNeedsPinnedWorkflow));
    }
    Ok(())
}

impl Viewable for Agent {
    const KIND: RecordKind = RecordKind::Agent;
    const RESOURCE: Resource = Resource::Agents;

    async fn complete(&mut self, db: &Db, services: &Services) -> Result<(), StoreError> {
        self.warnings = agent_warnings::of(db, services, self).await?;
        Ok(())
    }
}

impl Editable for Agent {
    type Input = AgentInput;

    async fn create(tx: &Tx, actor: &Actor, input: AgentInput) -> Result<Self> {
        // An agent that reads invoices has its instructions already.
        if input.system_message.0.as_deref() == Some("") && !matches!(input.reads.0, Some(Some(_))) {
            return Err(ValidationErrors::field("system_message", Refusal::EmptyInstructions).into());
        }
        let mut agent = Self::blank(actor.workspace()?.id);
        input.apply_to(&mut agent)?;
        store::insert(tx, &agent).await?;
        agents::add_version(tx, &agent).await?;
        Ok(agent)
    }

    async fn update(&mut self, tx: &Tx, _: &Actor, input: AgentInput) -> Result<()> {
        let before = self.clone();
        input.apply_to(self)?;
        self.updated_at = tx.now();
        if !self.has_same_behaviour(&before) {
            self.version += 1;
            self.version_id = AgentVersionId::new();
            agents::add_version(tx, self).await?;
        }
        if self.llm_model != before.llm_model {
            analyses::release_held(tx, self.workspace_id, None).await?;
        }
        Ok(store::update(tx, self).await?)
    }

    async fn existing(tx: &Tx, actor: &Actor, input: &AgentInput) -> Result<Option<Self>> {
        by_ids(tx, actor, &input.id, &input.external_id).await
    }
}

impl Deletable for Agent {
    fn name(&self) -> &str {
        &self.label
    }

    async fn dependents(&self, db: &Db) -> Result<Vec<Dependent>> {
        let own = store::all::<Inbox>(db, self.workspace_id)
            .await?
            .into_iter()
            .filter(|inbox| inbox.agent_id == Some(self.id));
        let live = runs::count_live(db, self.workspace_id, "agent_id", self.id.into()).await?;
        Ok(own.map(|inbox| Dependent::Inbox(inbox.label)).chain((live > 0).then_some(Dependent::Runs(live))).collect())
    }

    async fn before_delete(&mut self, tx: &Tx, _: &Actor) -> Result<()> {
        Ok(inboxes::detach_agent(tx, self.workspace_id, self.id).await?)
    }
}

/// The agent, or a new one, as it would be with these changes and with its warnings. Nothing is saved.
pub async fn check_draft(actor: &Actor, key: Option<&str>, draft: AgentInput) -> Result<Agent> {
    let mut agent = match key {
        Some(key) => view::find(actor, key).await?,
        None => Agent::blank(actor.workspace()?.id),
    };
    draft.apply_to(&mut agent)?;
    let warn = |db: Db, actor: Actor| async move {
        agent.complete(&db, &actor.services).await?;
        Ok(agent)
    };
    actor.read(Permission::Read(Agent::RESOURCE), warn).await
}
