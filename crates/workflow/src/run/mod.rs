//! Takes a run through its steps in order. A failed step affects only the steps that refer to it.

mod begin;
mod conclude;
mod decision;
mod verdict;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use self::begin::{DoneCall, StepHistory};
pub use self::conclude::{StepOutcome, without_quoted_answers};
pub use self::decision::{CheckResult, FailedCheck, ValueRead};
use crate::expression::Budget;
use crate::resolve::Resolver;
use crate::response::StepOutput;
use crate::scope::Scope;
use crate::step::Slot;
use crate::step_state::StepState;
use crate::{
    Chunk, Excerpt, Json, MAX_EXPANDED_BYTES, Redactor, Request, RunInputs, RunVerdict, Secrets, Step, StepInputs,
    Taint, Unsent, Workflow,
};

/// The state of a workflow that is being run, which builds requests and evaluates responses but sends nothing.
pub struct Run {
    workflow: Workflow,
    inputs: RunInputs,
    attachments: OnceLock<Json>,
    /// Knows only the workspace's secrets, which expressions must not see.
    secret_mask: Redactor,
    /// Also knows the credentials that responses have handed out.
    redactor: Redactor,
    /// One for each step that has ended.
    ended: Vec<StepState>,
    /// What `answers_before_write` of the inputs holds.
    before_write: BTreeMap<usize, StepState>,
    /// The step that has begun and not ended.
    progress: Option<Progress>,
    decision: Decision,
    /// An ISO 8601 timestamp of when the current step began.
    now: String,
}

/// The calls of the current step.
struct Progress {
    /// With `for_each`, one for each call. An item is `None` if it is not known, as in a dry run.
    items: Option<Vec<Option<Json>>>,
    outputs: Vec<StepOutput>,
    calls_ended: usize,
}

/// Whether the steps after the look-ups may be sent.
#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Outstanding,
    Go,
    /// The look-up at that position did not succeed, so nothing could be decided.
    BrokenOff(usize),
}

/// One request of a run: its step and, under `for_each`, the index of its item.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Call {
    pub position: usize,
    pub index: Option<usize>,
}

/// What a run asks its caller to do next.
#[derive(Debug)]
pub enum Next {
    /// The look-ups have ended. The caller leaves the run, or calls [`Run::go_on`] or [`Run::break_off`].
    Decide,
    /// The step at that position is to be given to [`Run::begin`].
    Begin(usize),
    /// The request is to be made, and its outcome given to [`Run::conclude`].
    Call(Call),
    Finish(RunVerdict),
}

impl Run {
    pub fn new(workflow: Workflow, mut inputs: RunInputs) -> Self {
        let redactor = inputs.secrets.redactor();
        let before_write = std::mem::take(&mut inputs.answers_before_write).into_iter().map(|(position, responses)| {
            let outputs = responses.into_iter().map(StepOutput::new).collect();
            (position, StepState::Succeeded { outputs, taint: Taint::default() })
        });
        Self {
            before_write: before_write.collect(),
            workflow,
            inputs,
            attachments: OnceLock::new(),
            secret_mask: redactor.clone(),
            redactor,
            ended: Vec::new(),
            progress: None,
            decision: Decision::Outstanding,
            now: String::new(),
        }
    }

    pub fn workflow(&self) -> &Workflow {
        &self.workflow
    }

    pub fn next(&self) -> Next {
        let position = self.ended.len();
        if self.progress.is_some() {
            Next::Call(self.call())
        } else if self.decision == Decision::Outstanding && position == self.workflow.look_ups() {
            Next::Decide
        } else if position < self.workflow.steps.len() {
            Next::Begin(position)
        } else {
            Next::Finish(self.verdict())
        }
    }

    /// The attachments whose bytes the [`StepInputs`] must hold, because the current call uses them where they cannot
    /// be streamed.
    pub fn attachments_to_load(&self) -> Vec<usize> {
        let step_inputs = StepInputs::default();
        let resolver = Resolver::new(self.scope(&self.now), &step_inputs, &self.redactor);
        let is_streamed = |slot| matches!(slot, Slot::Value | Slot::StringBody);
        let mut bytes_left = MAX_EXPANDED_BYTES as u64;
        let mut indexes = Vec::new();
        for (_, placeholder) in
            self.current().placeholders().filter(|(slot, each)| !is_streamed(*slot) && each.carries_bytes())
        {
            if let Ok(Some((index, file))) = resolver.file(placeholder)
                && file.size <= bytes_left
                && !indexes.contains(&index)
            {
                bytes_left -= file.size;
                indexes.push(index);
            }
        }
        indexes
    }

    /// The attachment and the pages of the [`Excerpt`], if the current call sends it.
    pub fn excerpt_to_cut(&self) -> Option<(usize, Vec<usize>)> {
        let excerpt = self.inputs.excerpt.as_ref()?;
        let step_inputs = StepInputs::default();
        let resolver = Resolver::new(self.scope(&self.now), &step_inputs, &self.redactor);
        let mut files = self.current().placeholders().filter(|(_, each)| each.is_file());
        let is_sent = files.any(|(_, each)| matches!(resolver.file(each), Ok(Some((Excerpt::KEY, _)))));
        is_sent.then(|| (excerpt.file.index, excerpt.pages.clone()))
    }

    pub fn set_excerpt_size(&mut self, size: u64) {
        self.inputs.excerpt.iter_mut().for_each(|excerpt| excerpt.file.size = size);
    }

    pub fn secrets(&self) -> &Secrets {
        &self.inputs.secrets
    }

    /// The current call's request.
    pub fn prepare(&self, step_inputs: &StepInputs) -> Result<Request, Unsent> {
        let resolver = Resolver::new(self.scope(&step_inputs.now), step_inputs, &self.redactor);
        Request::build(self.current(), self.taint(), resolver, &self.redactor)
    }

    /// A digest of the current call's item, by which a later run tells whether it has changed.
    pub fn item_digest(&self) -> Option<String> {
        self.item().map(Json::digest)
    }

    /// A digest of what the current call sends. Two runs that differ only in their results have the same digest unless
    /// the difference is in this request.
    pub fn request_digest(&self) -> String {
        let step_inputs = StepInputs { now: self.now.clone(), is_dry_run: true, ..StepInputs::default() };
        let mut parts = vec![self.item().cloned().unwrap_or_default()];
        if let Ok(request) = self.prepare(&step_inputs) {
            let headers = request.headers.values().map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
            let body = request.body.into_iter().map(|chunk| match chunk {
                Chunk::Text(text) => text,
                Chunk::Attachment(Excerpt::KEY) | Chunk::AttachmentAsBase64(Excerpt::KEY) => {
                    Json::of(&self.excerpt_to_cut()).to_string()
                }
                Chunk::Attachment(index) | Chunk::AttachmentAsBase64(index) => index.to_string(),
            });
            parts.extend([request.url].into_iter().chain(headers).chain(body).map(Json::from));
        }
        // Without a response that it reads, an expression has no value, so its inputs are compared in its place.
        let step = self.current();
        if step.sources().any(|source| matches!(self.ended.get(source), Some(StepState::Assumed(_)))) {
            let used = step.result_uses().map(|used| self.inputs.result.at(&used.path).unwrap_or(&self.inputs.result));
            parts.extend(used.cloned());
        }
        // A request that the other result would not have called for is a difference too.
        parts.push(Json::Bool(self.is_needed().unwrap_or(false)));
        Json::Array(parts).digest()
    }

    /// Gives a secret that is an OAuth2 client its access token.
    pub fn set_access_token(&mut self, key: &str, token: &str) {
        if self.inputs.secrets.set(key, token) {
            self.also_redact(&[token.to_owned()]);
        }
    }

    /// Whether the request holds that secret's value, in any spelling that redaction knows.
    pub fn finds_secret_in(&self, key: &str, request: &Request) -> bool {
        let mut redactor = Redactor::default();
        redactor.add_secrets(self.inputs.secrets.get(key));
        request.contains_secret_of(&redactor)
    }

    /// Redacts these values too, although they may no longer be secrets of the workspace.
    pub fn also_redact(&mut self, secrets: &[String]) {
        self.redactor.add_secrets(secrets);
        if self.workflow.has_expressions() {
            self.secret_mask.add_secrets(secrets);
        }
    }

    /// The redactor, which knows the workspace's secrets and the credentials that responses have handed out so far.
    pub fn redactor(&self) -> &Redactor {
        &self.redactor
    }

    fn current(&self) -> &Step {
        &self.workflow.steps[self.ended.len()]
    }

    fn call(&self) -> Call {
        let looping = self.progress.as_ref().filter(|progress| progress.items.is_some());
        Call { position: self.ended.len(), index: looping.map(|progress| progress.calls_ended) }
    }

    fn item(&self) -> Option<&Json> {
        let progress = self.progress.as_ref()?;
        progress.items.as_ref()?.get(progress.calls_ended)?.as_ref()
    }

    fn scope<'a>(&'a self, now: &'a str) -> Scope<'a> {
        Scope {
            inputs: &self.inputs,
            attachments: &self.attachments,
            earlier_steps: &self.ended,
            overrides: None,
            secret_mask: &self.secret_mask,
            now,
            call: self.call(),
            item: self.item(),
            response: None,
            budget: Budget::default(),
            has_undecoded_text: Cell::new(false),
        }
    }

    /// The current step's taint. It follows from what the step names, so a resumed run gets the same without sending.
    fn taint(&self) -> Taint {
        let step = self.current();
        let attachment = step.placeholders().any(|(_, placeholder)| placeholder.carries_bytes());
        let mut taint = Taint { secrets: step.secrets().map(str::to_owned).collect(), attachment, private: false };
        for source in step.sources().filter_map(|position| self.ended.get(position)?.taint()) {
            taint.add(source);
        }
        taint
    }

    fn end_step(&mut self, state: StepState) {
        self.progress = None;
        self.ended.push(state);
    }
}
