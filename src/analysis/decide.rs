//! What an agent's rules make of an answer: runs, and whether they must wait. Nothing here is stored yet.

use despacho_workflow::{Answer, Condition, IdempotencySeed, InvalidWorkflow, Json, Redactor, Workflow};
use indexmap::IndexSet;

use crate::model::{
    AgentRules, Approval, ApprovalPolicy, EmailRecords, Id, RepeatKey, ReviewCode, ReviewReason, RunPlan, RunStatus,
    WaitKind, WaitReason, WorkflowRun, WorkflowRunId, WorkflowStep, WorkflowSummary,
};
use crate::vault::{SealPurpose, Vault};

const MAX_ITEMS: usize = 50;

#[derive(Clone)]
pub enum Proposal {
    Run(Box<ProposedRun>),
    NotNeeded {
        item: Option<u64>,
        reason: String,
        /// Set if the result lacks a value of `workflow_when`, so that nobody has said that there is nothing to send.
        missing: Option<ReviewReason>,
    },
}

#[derive(Clone)]
pub struct ProposedRun {
    pub run: WorkflowRun,
    pub steps: Vec<WorkflowStep>,
    pub keys: Vec<RepeatKey>,
}

impl Proposal {
    pub fn run_mut(&mut self) -> Option<&mut ProposedRun> {
        if let Self::Run(proposed) = self { Some(proposed) } else { None }
    }
}

struct Proposer<'a> {
    vault: &'a Vault,
    records: &'a EmailRecords,
    redactor: &'a Redactor,
    definition: Json,
}

pub fn propose(vault: &Vault, records: &EmailRecords, answer: Answer, redactor: &Redactor) -> Vec<Proposal> {
    let (rules, Answer { result, definition, workflow }) = (&records.agent.rules, answer);
    let (definition, workflow) = rules
        .workflow
        .as_ref()
        .map_or((definition, workflow), |pinned| (pinned.clone(), Some(Workflow::parse(pinned))));
    let Some(workflow) = workflow.filter(|workflow| !workflow.as_ref().is_ok_and(|valid| valid.steps().is_empty()))
    else {
        return Vec::new();
    };
    let proposer = Proposer { vault, records, redactor, definition };
    let Some(path) = &rules.workflow_for_each else {
        return vec![proposer.unless_not_needed(&workflow, None, &result)];
    };
    let invalid = |reason: String| {
        vec![proposer.run(&Err(InvalidWorkflow { place: format!("result.{path}"), reason }), None, &result)]
    };
    match result.at(path) {
        Some(Json::Array(items)) if items.is_empty() => {
            vec![Proposal::NotNeeded { item: None, reason: format!("`{path}` is empty"), missing: None }]
        }
        Some(Json::Array(items)) if items.len() > MAX_ITEMS => {
            invalid(format!("has {} items, and `workflow_for_each` takes at most {MAX_ITEMS}", items.len()))
        }
        Some(Json::Array(items)) => {
            (0..).zip(items).map(|(index, item)| proposer.unless_not_needed(&workflow, Some(index), item)).collect()
        }
        _ => invalid("must be an array, since `workflow_for_each` names it".to_owned()),
    }
}

impl Proposer<'_> {
    fn unless_not_needed(
        &self,
        workflow: &Result<Workflow, InvalidWorkflow>,
        item: Option<u64>,
        result: &Json,
    ) -> Proposal {
        match unmet(&self.records.agent.rules.workflow_when, result).next() {
            Some(condition) => {
                let reason = format!("`{condition}` does not hold");
                Proposal::NotNeeded { item, reason, missing: self.missing_values(item, result) }
            }
            None => self.run(workflow, item, result),
        }
    }

    fn missing_values(&self, item: Option<u64>, result: &Json) -> Option<ReviewReason> {
        let paths = self.records.agent.rules.workflow_when.iter().map(Condition::path);
        let absent: IndexSet<&str> = paths.filter(|path| result.at(path).is_none()).collect();
        if absent.is_empty() {
            return None;
        }
        let place = item.map_or("the result".to_owned(), |index| format!("item {index} of the result"));
        let message = format!("{place} has no `{}`, which `workflow_when` needs", Vec::from_iter(absent).join("`, `"));
        Some(ReviewReason { code: ReviewCode::MissingValue, attachment: None, message: self.redactor.record(&message) })
    }

    fn run(&self, workflow: &Result<Workflow, InvalidWorkflow>, item: Option<u64>, result: &Json) -> Proposal {
        let (id, Self { records, redactor, .. }) = (WorkflowRunId::new(), self);
        let valid_steps = workflow.as_ref().map_or(&[][..], Workflow::steps);
        let steps: Vec<_> = (0..)
            .zip(valid_steps)
            .map(|(position, step)| WorkflowStep::pending(id, position, step, redactor))
            .collect();
        let error = workflow.as_ref().err().map(|invalid| redactor.record(&invalid.to_string()));
        let reasons = if error.is_some() { Vec::new() } else { self.reasons_to_wait(result) };
        let plan = RunPlan {
            definition: self.definition.clone(),
            result: result.clone(),
            idempotency_seed: self.seed(item, result),
            secrets: [redactor.find_in(&self.definition), redactor.find_in(result)].concat(),
        };
        let key = if error.is_some() { None } else { repeat_key(&records.agent.rules, result) };
        let run = WorkflowRun {
            id,
            workspace_id: records.email.workspace_id,
            inbox_id: records.inbox.id,
            email_id: records.email.id,
            agent_id: records.agent.id,
            agent_run_id: records.agent_run.id,
            status: if error.is_some() { RunStatus::Failed } else { RunStatus::Pending },
            stalled: false,
            pinned: records.agent.rules.workflow.is_some(),
            item,
            result: redactor.json(result),
            rest_of_result: None,
            sent_before_approval: Vec::new(),
            approval: (!reasons.is_empty()).then(|| Approval { reasons, ..Approval::default() }),
            resumed_from: None,
            resumed_by: None,
            is_handled: false,
            is_replaced: false,
            definition: redactor.json(&self.definition),
            plan: self.vault.seal(SealPurpose::RunPlan(id), &plan),
            summary: WorkflowSummary { total: steps.len(), ..WorkflowSummary::default() },
            duration_ms: None,
            started_at: None,
            finished_at: error.is_some().then(|| id.created_at()),
            error,
            created_at: id.created_at(),
            updated_at: id.created_at(),
            steps: None,
        };
        Proposal::Run(Box::new(ProposedRun { run, steps, keys: Vec::from_iter(key) }))
    }

    /// All but a repeat, which only the store can tell.
    fn reasons_to_wait(&self, result: &Json) -> Vec<WaitReason> {
        let rules = &self.records.agent.rules;
        let mut reasons = Vec::from_iter(self.records.email.forced_wait.map(|kind| kind.reason(None)));
        match &rules.approval {
            ApprovalPolicy::Never => {}
            ApprovalPolicy::Always => reasons.push(WaitKind::Always.reason(None)),
            ApprovalPolicy::Unless(conditions) => {
                reasons.extend(unmet(conditions, result).map(|each| WaitKind::Condition.reason(Some(each.to_string()))))
            }
        }
        let missing = rules.unique_by.iter().filter(|path| comparable(result, path).is_none());
        reasons.extend(missing.map(|path| WaitKind::MissingValue.reason(Some(path.clone()))));
        reasons
    }

    /// A model may put its steps in another order the next time, so only pinned ones keep their keys on a reprocess.
    fn seed(&self, item: Option<u64>, result: &Json) -> IdempotencySeed {
        let EmailRecords { email, agent, agent_run, .. } = self.records;
        let steps = agent.rules.workflow.clone().unwrap_or_else(|| agent_run.id.to_string().into());
        // An entered result may be a second invoice of the e-mail, which an ERP would drop if it had the first one's keys.
        let has_own_keys = item.is_some() || agent_run.entered_by.is_some();
        IdempotencySeed::of(
            [email.id.to_string().into(), steps].into_iter().chain(has_own_keys.then(|| result.clone())).collect(),
        )
    }
}

fn unmet<'a>(conditions: &'a [Condition], result: &Json) -> impl Iterator<Item = &'a Condition> {
    conditions.iter().filter(|condition| !condition.holds(result))
}

/// `None` without `unique_by`, or if a value is missing.
pub fn repeat_key(rules: &AgentRules, result: &Json) -> Option<RepeatKey> {
    if rules.unique_by.is_empty() {
        return None;
    }
    let values = rules.unique_by.iter().map(|path| Some((path.clone(), comparable(result, path)?.into())));
    Some(RepeatKey(Json::Object(values.collect::<Option<_>>()?).digest()))
}

/// The number 77 is the text "77", since a model may write either.
fn comparable(result: &Json, path: &str) -> Option<String> {
    let value = result.at(path).filter(|value| !matches!(value, Json::Null))?;
    let text = value.as_str().map_or_else(|| value.canonical(), str::to_owned);
    Some(text.trim().to_lowercase()).filter(|text| !text.is_empty())
}
