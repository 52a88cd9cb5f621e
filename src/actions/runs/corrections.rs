//! Puts a person's corrected copy of a result in the place of a run's own, and lists the changes.

use despacho_invoices::Code;
use despacho_workflow::{Answer, Json, MASK, Redactor};

use super::{invoices, sent_values};
use crate::actions::{ActionError, Refusal, Result, ValidationErrors};
use crate::analysis::decide::{reasons_to_wait, required_approvers};
use crate::analysis::repeat_keys;
use crate::model::{AgentRules, Approval, Correction, RequiredApprovers, SearchText, WaitReason, WorkflowRun};
use crate::pipeline::execute::{Histories, RunContext};
use crate::services::Services;
use crate::store::{self, Tx, agents, email_search, repeats};

/// What a correction has changed, and why the corrected run would have to wait.
pub struct Corrected {
    pub changes: Vec<Correction>,
    pub reasons: Vec<WaitReason>,
}

/// Replaces the run's result with a corrected one, which must fit the rules of the agent version that made the run and
/// leave the calls in `done` as they were. `None` if nothing is changed. The earlier approvals are void, and the
/// rule on approvers is chosen anew. The run also keeps its old repeat keys, because the next copy of the document may
/// be misread in the same way.
pub async fn correct(
    tx: &Tx,
    services: &Services,
    context: &RunContext,
    run: &mut WorkflowRun,
    done: &Histories,
    given: Json,
) -> Result<Option<Corrected>> {
    if !run.pinned {
        return Err(ActionError::Unprocessable(Refusal::CorrectionNeedsPinnedRun));
    }
    let vault = &services.vault;
    let mut plan = vault.open_plan(run)?;
    let mut redactor = vault.open_secrets(&context.secrets)?.redactor().for_mail();
    redactor.add_secrets(&plan.secrets);
    let (mut result, mut corrections) = merge(&plan.result, given, &redactor)?;
    if corrections.is_empty() && result == plan.result {
        return Ok(None);
    }
    let rules = agents::version(tx, &context.records.agent_run).await?.rules().map_err(anyhow::Error::new)?;
    let original = run.clone();
    let (mut reasons, mut keys) = (Vec::new(), Vec::new());
    if let Some(invoice) = plan.invoice.take() {
        let item = invoices::read_correction(&result, &rules, &redactor)?;
        // The changes are listed as they are stored: an IBAN that is typed with spaces has none.
        (result, corrections) = merge(&plan.result, item.to_json(), &redactor)?;
        if corrections.is_empty() {
            return Ok(None);
        }
        let email = &context.records.email;
        let checked = invoices::check_again(tx, vault, email, (&rules, &redactor), item, invoice).await?;
        (reasons, keys, run.evidence, plan.invoice) =
            (checked.reasons, checked.keys, checked.evidence, Some(checked.plan));
    } else {
        check_schema(&rules, &result, &redactor)?;
    }

    run.result = redactor.json(&result);
    let required = choose_approvers(&rules, context, original.approval.as_ref(), &result, &reasons);
    reasons.extend(reasons_to_wait(&rules, &result, required.as_ref()));
    let approval = run.approval.get_or_insert_default();
    approval.corrections.extend(corrections.clone());
    approval.required = required;
    approval.votes.clear();
    run.check_state.is_outdated = true;
    plan.secrets.extend(redactor.find_in(&result));
    plan.result = result;
    run.plan = vault.seal_plan(run.id, &plan);
    sent_values::check_unchanged(services, context, done, [&original, run]).await?;
    for key in keys.into_iter().chain(repeat_keys::of_result(&rules, &plan.result, &context.records.email)) {
        repeats::add_key(tx, run, &key).await?;
    }
    store::invoices::save_values(tx, run).await?;
    let words = SearchText::of([], corrections.iter().map(|correction| &*correction.to));
    email_search::extend(tx, run.workspace_id, run.email_id, words).await?;
    Ok(Some(Corrected { changes: corrections, reasons }))
}

/// Applies the agent's present `approvers`, or those of the run's version if it has none. One person could otherwise
/// book any invoice alone by typing a smaller total, so a value that the document does not bear out lowers no demand.
fn choose_approvers(
    rules: &AgentRules,
    context: &RunContext,
    before: Option<&Approval>,
    result: &Json,
    findings: &[WaitReason],
) -> Option<RequiredApprovers> {
    let present = &context.records.agent.rules;
    let chosen =
        required_approvers(if present.approvers.is_empty() { rules } else { present }, &context.records, result);
    let Some(Approval { reasons, required: Some(former), .. }) = before else { return chosen };
    let is_newly_doubted = findings.iter().any(|finding| {
        finding.cause.is_some_and(|cause| matches!(cause.code(), Code::NotPrinted | Code::Mislabelled | Code::Sums))
            && !reasons.iter().any(|known| (known.cause, &known.path) == (finding.cause, &finding.path))
    });
    let is_stricter = chosen.as_ref().is_some_and(|chosen| chosen.count > former.count);
    if is_newly_doubted && !is_stricter { Some(former.clone()) } else { chosen }
}

fn check_schema(rules: &AgentRules, result: &Json, redactor: &Redactor) -> Result<()> {
    let verdict = match (&rules.result_schema, &rules.workflow_for_each) {
        (None, _) => Ok(()),
        (Some(schema), None) => schema.check(result),
        (Some(schema), Some(path)) => schema.check_item(path, result),
    };
    verdict.map_err(|miss| ActionError::schema_missed(miss, redactor))
}

/// Returns the corrected result and the list of changes.
/// The approver saw a redacted copy, so a value that they left as it was shown keeps its unredacted original.
fn merge(original: &Json, given: Json, redactor: &Redactor) -> Result<(Json, Vec<Correction>), ValidationErrors> {
    if given.depth() > Answer::MAX_DEPTH {
        return Err(ValidationErrors::field("result", Refusal::TooDeep(Answer::MAX_DEPTH)));
    }
    let mut merger = Merger { redactor, corrections: Vec::new(), has_mask: false };
    let merged = merger.merge("", original, given);
    if merger.has_mask {
        return Err(ValidationErrors::field("result", Refusal::HasMask));
    }
    Ok((merged, merger.corrections))
}

/// The state of a walk through the original and the corrected result, which collects their differences.
struct Merger<'a> {
    redactor: &'a Redactor,
    corrections: Vec<Correction>,
    /// Whether a changed value still contains `[REDACTED]`.
    has_mask: bool,
}

impl Merger<'_> {
    fn merge(&mut self, path: &str, original: &Json, given: Json) -> Json {
        let child_path = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
        match (original, given) {
            (Json::Object(before), Json::Object(after)) => {
                for (key, removed) in before.iter().filter(|(key, _)| !after.contains_key(*key)) {
                    self.record_correction(&child_path(key), removed, &Json::Null);
                }
                let members = after.into_iter().map(|(key, value)| {
                    let merged = self.merge(&child_path(&key), before.get(&key).unwrap_or(&Json::Null), value);
                    (key, merged)
                });
                Json::Object(members.collect())
            }
            (Json::Array(before), Json::Array(after)) if before.len() == after.len() => {
                let items = before
                    .iter()
                    .zip(after)
                    .enumerate()
                    .map(|(index, (before, after))| self.merge(&child_path(&index.to_string()), before, after));
                Json::Array(items.collect())
            }
            (_, given)
                if [original, &self.redactor.json(original)]
                    .iter()
                    .any(|seen| seen.canonical() == given.canonical()) =>
            {
                original.clone()
            }
            (_, given) => {
                self.record_correction(path, original, &given);
                given
            }
        }
    }

    fn record_correction(&mut self, path: &str, from: &Json, to: &Json) {
        self.has_mask |= to.to_string().contains(MASK);
        self.corrections.push(Correction {
            path: self.redactor.record(path),
            from: self.redactor.json(from),
            to: self.redactor.json(to),
        });
    }
}
