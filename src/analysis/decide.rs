//! The fourth stage: applies the agent's rules to an answer, proposes runs, and says why each must wait.

use std::collections::BTreeMap;

use despacho_invoices::Code;
use despacho_workflow::{Answer, Condition, IdempotencySeed, InvalidWorkflow, Json, Predicate, Redactor, Workflow};
use indexmap::IndexSet;

use super::invoices::CheckedInvoice;
use super::repeat_keys::{self, normalised_value};
use crate::model::{
    AgentRules, Approval, ApprovalPolicy, CheckCode, Email, EmailRecords, Id, InvalidTransition, InvoicePlan,
    RepeatKey, RequiredApprovers, ReviewCode, ReviewReason, RunPlan, Timestamp, Transition, WaitKind, WaitReason,
    WorkflowRun, WorkflowRunId, WorkflowStep,
};
use crate::vault::Vault;

pub const MAX_ITEMS: usize = 50;

/// What the agent's rules make of a result, or of one item of it: a workflow run, or a reason for none.
#[derive(Clone)]
pub enum Proposal {
    Run(Box<ProposedRun>),
    NotNeeded {
        item: Option<u64>,
        reason: String,
        /// Set if the result lacks a value that `workflow_when` reads. A person then has to check that there really is
        /// nothing to send.
        missing: Option<ReviewReason>,
    },
}

/// A workflow run that is not stored yet, with its steps and the keys that detect a repeat of it.
#[derive(Clone)]
pub struct ProposedRun {
    pub run: WorkflowRun,
    pub steps: Vec<WorkflowStep>,
    pub keys: Vec<RepeatKey>,
    /// If the run has to wait, a worker first makes its look-ups and asks its checks.
    pub starts_before_decision: bool,
}

impl Proposal {
    pub fn run_mut(&mut self) -> Option<&mut ProposedRun> {
        if let Self::Run(proposed) = self { Some(proposed) } else { None }
    }
}

/// Builds the proposals for one answer, which all share its workflow definition.
struct Proposer<'a> {
    vault: &'a Vault,
    records: &'a EmailRecords,
    redactor: &'a Redactor,
    definition: Json,
}

/// `invoices` has an entry for each item if the agent reads invoices.
#[tracing::instrument(level = "debug", skip_all)]
pub(super) fn decide(
    vault: &Vault,
    records: &EmailRecords,
    answer: Answer,
    invoices: Vec<CheckedInvoice>,
    redactor: &Redactor,
) -> Result<Vec<Proposal>, InvalidTransition> {
    let rules = &records.agent.rules;
    let Answer { result, mut definition, mut workflow } = answer;
    if let Some(pinned) = &rules.workflow {
        definition = pinned.clone();
        workflow = rules.pinned_workflow();
    }
    let workflow = match workflow {
        None => return Ok(Vec::new()),
        Some(Ok(valid)) if valid.steps().is_empty() => return Ok(Vec::new()),
        Some(workflow) => workflow,
    };

    let proposer = Proposer { vault, records, redactor, definition };
    let Some(path) = &rules.workflow_for_each else {
        return Ok(vec![proposer.propose(&workflow, None, &result, None)?]);
    };
    let invalid = |reason: String| {
        let fault = InvalidWorkflow::new(format!("result.{path}"), reason);
        Ok(vec![proposer.failed_run(&fault, None, &result)?])
    };
    match result.at(path) {
        Some(Json::Array(items)) if items.is_empty() => {
            Ok(vec![Proposal::NotNeeded { item: None, reason: format!("`{path}` is empty"), missing: None }])
        }
        Some(Json::Array(items)) if items.len() > MAX_ITEMS => {
            invalid(format!("has {} items, and `workflow_for_each` takes at most {MAX_ITEMS}", items.len()))
        }
        Some(Json::Array(items)) => {
            let mut invoices = invoices.into_iter();
            (0..)
                .zip(items)
                .map(|(index, item)| proposer.propose(&workflow, Some(index), item, invoices.next()))
                .collect()
        }
        _ => invalid("must be an array, since `workflow_for_each` names it".to_owned()),
    }
}

impl Proposer<'_> {
    /// `result` is the whole result or, with `item`, one item of it.
    fn propose(
        &self,
        workflow: &Result<Workflow, InvalidWorkflow>,
        item: Option<u64>,
        result: &Json,
        invoice: Option<CheckedInvoice>,
    ) -> Result<Proposal, InvalidTransition> {
        if let Some(condition) = unmet(&self.records.agent.rules.workflow_when, result).next() {
            let reason = format!("`{condition}` does not hold");
            let missing = self.missing_values(item, result).or_else(|| self.doubted_value(item?, result, &invoice?));
            return Ok(Proposal::NotNeeded { item, reason, missing });
        }
        match workflow {
            Ok(valid) => Ok(self.pending_run(valid, item, result, invoice)),
            Err(fault) => self.failed_run(fault, item, result),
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

    /// Asks for a review if `workflow_when` leaves an invoice out because of a value that has failed a check.
    fn doubted_value(&self, item: u64, result: &Json, invoice: &CheckedInvoice) -> Option<ReviewReason> {
        let (path, cause) = unmet(&self.records.agent.rules.workflow_when, result).find_map(|condition| {
            let of_path = invoice.reasons.iter().filter(|reason| reason.path.as_deref() == Some(condition.path()));
            let cause = of_path.filter_map(|reason| reason.cause).find(|cause| cause.code().suggests_misreading())?;
            Some((condition.path(), cause))
        })?;
        let message =
            format!("`workflow_when` left out item {item} of the result, but its `{path}` may be misread: {cause}");
        Some(ReviewReason { code: ReviewCode::MissingValue, attachment: None, message: self.redactor.record(&message) })
    }

    fn pending_run(
        &self,
        workflow: &Workflow,
        item: Option<u64>,
        result: &Json,
        invoice: Option<CheckedInvoice>,
    ) -> Proposal {
        let mut run = self.new_run(item, result, invoice.as_ref().map(|invoice| invoice.plan.clone()));
        let pending = |(position, step)| WorkflowStep::pending(run.id, position, step, self.redactor);
        let steps: Vec<WorkflowStep> = (0..).zip(workflow.steps()).map(pending).collect();
        run.summary.total = steps.len();
        run.queue = run.queue.for_workflow(workflow);
        let EmailRecords { email, agent, .. } = self.records;
        let mut reasons = Vec::from_iter(email.forced_wait.map(|kind| kind.reason(None)));
        let mut keys = repeat_keys::of_result(&agent.rules, result, email);
        if let Some(invoice) = invoice {
            reasons.extend(invoice.reasons);
            keys.extend(invoice.keys);
            run.evidence = invoice.evidence;
        }
        let required = required_approvers(&agent.rules, self.records, result);
        reasons.extend(reasons_to_wait(&agent.rules, result, required.as_ref()));
        // A look-up would fail for want of the missing value, where a person should fill it in.
        let is_incomplete = reasons.iter().any(|reason| reason.code == Some(CheckCode::OfInvoice(Code::Incomplete)));
        let starts_before_decision = !is_incomplete && starts_before_decision(workflow, email);
        if !reasons.is_empty() {
            run.approval = Some(Approval { reasons, required, ..Approval::default() });
        }
        Proposal::Run(Box::new(ProposedRun { run, steps, keys, starts_before_decision }))
    }

    fn failed_run(
        &self,
        fault: &InvalidWorkflow,
        item: Option<u64>,
        result: &Json,
    ) -> Result<Proposal, InvalidTransition> {
        let mut run = self.new_run(item, result, None);
        run.apply(Transition::Refuse(self.redactor.record(&fault.to_string())), run.created_at)?;
        Ok(Proposal::Run(Box::new(ProposedRun {
            run,
            steps: Vec::new(),
            keys: Vec::new(),
            starts_before_decision: false,
        })))
    }

    fn new_run(&self, item: Option<u64>, result: &Json, invoice: Option<InvoicePlan>) -> WorkflowRun {
        let id = WorkflowRunId::new();
        let plan = RunPlan {
            definition: self.definition.clone(),
            result: result.clone(),
            idempotency_seed: self.seed(item, result),
            secrets: [self.redactor.find_in(&self.definition), self.redactor.find_in(result)].concat(),
            checks: self.records.agent.rules.checks.clone(),
            reference: self.records.agent.rules.reference.clone(),
            answers_before_write: BTreeMap::new(),
            invoice,
        };
        let sealed_plan = self.vault.seal_plan(id, &plan);
        WorkflowRun { item, ..WorkflowRun::new(id, self.records, &plan, sealed_plan, self.redactor) }
    }

    /// Makes the seed of the run's idempotency keys. A model may order its steps differently the next time, so only
    /// pinned steps keep their keys on a reprocess.
    fn seed(&self, item: Option<u64>, result: &Json) -> IdempotencySeed {
        let EmailRecords { email, agent, agent_run, .. } = self.records;
        let steps = agent.rules.workflow.clone().unwrap_or_else(|| agent_run.id.to_string().into());
        // An entered result is part of the seed. It may be a second invoice, which an ERP would drop if it came with
        // the first one's idempotency keys.
        let has_own_keys = item.is_some() || agent_run.entered_by.is_some();
        let mut seed_parts = vec![email.id.to_string().into(), steps];
        if has_own_keys {
            seed_parts.push(result.clone());
        }
        IdempotencySeed::of(seed_parts)
    }
}

/// Lists why the agent's rules make a run wait. Repeats take a query of the store, and checks may take look-ups, so both
/// come later.
pub fn reasons_to_wait(rules: &AgentRules, result: &Json, required: Option<&RequiredApprovers>) -> Vec<WaitReason> {
    let mut reasons = match &rules.approval {
        ApprovalPolicy::Never => Vec::new(),
        ApprovalPolicy::Always => vec![WaitKind::Always.reason(None)],
        ApprovalPolicy::Unless(conditions) => {
            unmet(conditions, result).map(|each| WaitKind::Condition.reason(Some(each.to_string()))).collect()
        }
    };
    let missing = rules.unique_by.iter().filter(|path| normalised_value(result, path).is_none());
    reasons.extend(missing.map(|path| WaitKind::MissingValue.reason(Some(path.clone()))));
    reasons.extend(required.map(|required| WaitKind::Approvers.reason(Some(required.to_string()))));
    reasons
}

/// Whom the first of the agent's `approvers` that applies asks for. A rule whose `if` fails applies.
pub fn required_approvers(rules: &AgentRules, records: &EmailRecords, result: &Json) -> Option<RequiredApprovers> {
    let is_false = |text: &str| {
        let holds =
            |predicate: Predicate| predicate.holds(&records.inputs(result.clone()), &Timestamp::now().to_string());
        matches!(Predicate::parse(text).map(holds), Ok(Ok(false)))
    };
    let rule = rules.approvers.iter().find(|rule| !rule.condition.as_deref().is_some_and(is_false))?;
    let except = records.email.uploaded_by.iter().chain(&records.agent_run.entered_by_person).cloned().collect();
    Some(RequiredApprovers { count: rule.count, from: rule.from.clone(), except })
}

/// Whether a run that has to wait is given to a worker first. Imported or restored mail sends not even a look-up.
pub fn starts_before_decision(workflow: &Workflow, email: &Email) -> bool {
    if workflow.look_ups() > 0 { email.forced_wait.is_none() } else { workflow.has_checks() }
}

fn unmet<'a>(conditions: &'a [Condition], result: &Json) -> impl Iterator<Item = &'a Condition> {
    conditions.iter().filter(|condition| !condition.holds(result))
}
