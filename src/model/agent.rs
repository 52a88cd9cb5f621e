//! Agents, their rules and their versions.

use std::collections::BTreeSet;

use despacho_invoices::Code;
use despacho_workflow::{
    Author, Check, Condition, HostList, InvalidWorkflow, Json, Redactor, RequestPattern, ResultUse, Secrets, Step,
    Workflow,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_json::{self, DecodeError, Versioned};
use super::{
    AgentId, AgentVersionId, ApproverRule, Id, JsonObject, ResultSchema, RetryPolicy, SchemaOutline, SendScans,
    Timestamp, UrlRefusal, WorkspaceId, string_enum,
};

/// The instructions of an agent that is given none.
pub const DEFAULT_SYSTEM_MESSAGE: &str = include_str!("default_system_message.txt");

/// A configuration for reading e-mails: a model, its instructions, and rules for the workflows that follow.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Agent {
    pub id: AgentId,
    pub external_id: String,
    pub workspace_id: WorkspaceId,
    pub label: String,
    /// `provider/model`.
    pub llm_model: String,
    pub system_message: String,
    /// Always null.
    pub skills_repo: Option<String>,
    #[serde(flatten)]
    pub rules: AgentRules,
    /// Problems in the configuration that will keep the agent from working.
    #[schemars(with = "Vec<String>")]
    pub warnings: Vec<AgentWarning>,
    /// Goes up with each change to what the agent does.
    pub version: u64,
    #[serde(skip)]
    pub version_id: AgentVersionId,
    pub metadata: Option<JsonObject>,
    pub custom_metadata: Option<JsonObject>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

/// The rules that are enforced on an agent, whatever its model answers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct AgentRules {
    /// The hosts that may receive secrets and attachments.
    pub workflow_allowed_hosts: HostList,
    /// With `invoices`, Despacho brings the schema, the instructions, the repeat keys and the checks.
    pub reads: Option<DocumentKind>,
    /// The checks of invoices that are left out.
    pub skip_checks: Vec<Code>,
    /// The tax ids of the companies whose invoices are booked. An empty list sets no limit.
    pub buyers: Vec<String>,
    /// A JSON Schema that `result` has to meet, or with `reads` each invoice's `extra`.
    pub result_schema: Option<ResultSchema>,
    /// If true, pictures and scanned PDFs go to the model as files. With `all`, so does every other PDF.
    pub send_scans: SendScans,
    /// The keys of the secrets to try on a locked PDF.
    pub pdf_password_secrets: Vec<String>,
    /// Pinned steps. The model then only fills `result`.
    #[schemars(with = "Option<Vec<Json>>")]
    pub workflow: Option<Json>,
    /// The path of an array in `result`. Each item gets a run of its own.
    pub workflow_for_each: Option<String>,
    /// Conditions on `result`. There is no run unless all of them hold.
    pub workflow_when: Vec<Condition>,
    /// The requests that steps may send. An empty list sets no limit.
    pub workflow_allowed_requests: Vec<RequestPattern>,
    pub approval: ApprovalPolicy,
    /// The first of these rules that applies makes a run wait for those people.
    pub approvers: Vec<ApproverRule>,
    /// The paths in `result` that tell one document from another.
    pub unique_by: Vec<String>,
    /// A run waits for approval unless all of these hold.
    pub checks: Vec<Check>,
    /// Null if no step is tried again.
    pub retry: Option<RetryPolicy>,
    /// How many of the agent's runs may be running at once, over all nodes.
    pub max_concurrent_runs: Option<u32>,
    /// An expression for the destination's id of what was booked.
    pub reference: Option<String>,
}

string_enum!(
    /// A kind of document that Despacho knows how to read and to check.
    DocumentKind { Invoices }
);

impl Versioned for AgentRules {
    const VERSION: u32 = 2;
}

impl AgentRules {
    /// The values of those of `pdf_password_secrets` that are defined.
    pub fn pdf_passwords(&self, secrets: &Secrets) -> Vec<String> {
        self.pdf_password_secrets.iter().filter_map(|key| secrets.get(key).map(str::to_owned)).collect()
    }

    /// The pinned steps with their checks and `reference`, or `None` if the model writes the steps.
    pub fn pinned_workflow(&self) -> Option<Result<Workflow, InvalidWorkflow>> {
        let steps = Workflow::parse(self.workflow.as_ref()?, Author::Operator);
        Some(steps.and_then(|steps| steps.with_checks(&self.checks)?.with_reference(self.reference.as_deref())))
    }

    /// The keys of the secrets that its pinned steps send, and of its PDF passwords.
    pub fn secrets_named(&self) -> BTreeSet<String> {
        let pinned = self.pinned_workflow().and_then(Result::ok);
        let in_steps = pinned.iter().flat_map(Workflow::steps).flat_map(Step::secrets).map(str::to_owned);
        in_steps.chain(self.pdf_password_secrets.iter().cloned()).collect()
    }

    /// What the schema says of the whole result.
    pub fn outline(&self) -> SchemaOutline<'_> {
        let own = self.result_schema.as_ref().map(ResultSchema::outline);
        if self.reads_invoices() { SchemaOutline::of_invoices(own) } else { own.unwrap_or(SchemaOutline::UNKNOWN) }
    }

    pub fn reads_invoices(&self) -> bool {
        self.reads == Some(DocumentKind::Invoices)
    }

    pub fn finds_repeats(&self) -> bool {
        self.reads_invoices() || !self.unique_by.is_empty()
    }

    /// The schema that the model is given for its result.
    pub fn schema_for_model(&self, redactor: &Redactor) -> Option<ResultSchema> {
        let own = self.result_schema.as_ref().map(|schema| schema.redacted(redactor));
        if self.reads_invoices() { Some(ResultSchema::of_invoices(own.as_ref())) } else { own }
    }

    /// What the schema says of one run's result, which under `workflow_for_each` is an item.
    pub fn outline_of_run(&self) -> SchemaOutline<'_> {
        self.workflow_for_each.as_ref().map_or(self.outline(), |path| self.outline().item_of(path))
    }

    /// Each path that is read from a run's result, with the field that reads it.
    pub fn paths_read(&self) -> Vec<(&'static str, ResultUse)> {
        let pinned = self.pinned_workflow().and_then(Result::ok);
        let in_steps = pinned.iter().flat_map(Workflow::steps).flat_map(Step::result_uses);
        let mut all: Vec<_> = in_steps.map(|used| ("workflow", used)).collect();
        let unless = if let ApprovalPolicy::Unless(conditions) = &self.approval { conditions.as_slice() } else { &[] };
        for (field, conditions) in [("workflow_when", self.workflow_when.as_slice()), ("approval", unless)] {
            for condition in conditions {
                let is_typed = !matches!(condition.value(), Json::String(_));
                all.push((field, ResultUse { path: condition.path().to_owned(), is_typed }));
            }
        }
        all.extend(self.unique_by.iter().map(|path| ("unique_by", ResultUse { path: path.clone(), is_typed: false })));
        all
    }
}

/// When an agent's workflow runs have to wait for a person's approval.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum ApprovalPolicy {
    #[default]
    Never,
    Always,
    /// A run waits unless all of these conditions hold.
    Unless(#[schemars(length(min = 1, max = 50))] Vec<Condition>),
}

/// A problem in an agent's configuration, which is shown to the user but does not prevent saving.
#[derive(Debug, Clone, PartialEq, Eq, strum::Display)]
pub enum AgentWarning {
    #[strum(to_string = "{0}")]
    ModelUnavailable(String),
    #[strum(to_string = "`workflow_allowed_hosts` is empty, so steps with a secret or an attachment are refused")]
    NoHosts,
    #[strum(to_string = "the pinned `workflow` has no `result_schema`, so nothing checks the values that it sends")]
    NoSchema,
    #[strum(to_string = "secret `{0}` is not defined in this workspace")]
    UndefinedSecret(String),
    #[strum(to_string = "the secret `{0}` has to be connected, on its page in the back office")]
    UnconnectedSecret(String),
    #[strum(to_string = "a `YOUR_…` of its recipe has not been replaced")]
    UnfilledRecipe,
    #[strum(to_string = "`{field}` reads `{path}`, which `result_schema` does not allow, so it never finds a value")]
    ImpossiblePath { field: &'static str, path: String },
    #[strum(to_string = "`result_schema` has the unknown format `{0}`, so any text passes for it")]
    UnknownFormat(String),
    #[strum(to_string = "the model `{model}` was shut down by its provider on {date}")]
    ModelShutDown { model: String, date: jiff::civil::Date },
    #[strum(to_string = "the model `{model}` will be shut down by its provider on {date}")]
    ModelEnding { model: String, date: jiff::civil::Date },
    #[strum(to_string = "step {position} would be refused: {why}")]
    RefusedStep { position: usize, why: UrlRefusal },
    #[strum(to_string = "the model `{0}` has no price, so the workspace's cost limit holds all of this agent's mail")]
    UnpricedModel(String),
    #[strum(to_string = "`approvers` names {0}, who is no approver in this workspace")]
    UnknownApprover(String),
}

impl Serialize for AgentWarning {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Agent {
    pub fn blank(workspace: WorkspaceId) -> Self {
        let id = AgentId::new();
        Self {
            id,
            external_id: id.to_string(),
            workspace_id: workspace,
            label: String::new(),
            llm_model: String::new(),
            system_message: String::new(),
            skills_repo: None,
            rules: AgentRules::default(),
            warnings: Vec::new(),
            version: 1,
            version_id: AgentVersionId::new(),
            metadata: None,
            custom_metadata: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        }
    }

    /// What the model is told before an e-mail.
    pub fn instructions(&self) -> String {
        match self.system_message.as_str() {
            own if !self.rules.reads_invoices() => own.to_owned(),
            "" | DEFAULT_SYSTEM_MESSAGE => despacho_invoices::INSTRUCTIONS.to_owned(),
            own => format!("{}\nThis company's own rules:\n{own}", despacho_invoices::INSTRUCTIONS),
        }
    }

    /// Whether both have the same model, system message and rules.
    pub fn has_same_behaviour(&self, other: &Self) -> bool {
        (&self.llm_model, &self.system_message, &self.rules) == (&other.llm_model, &other.system_message, &other.rules)
    }
}

/// A snapshot of an agent, kept each time its model, system message or rules change.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct AgentVersion {
    pub id: AgentVersionId,
    #[serde(skip)]
    pub workspace_id: WorkspaceId,
    pub agent_id: AgentId,
    pub version: u64,
    pub system_message: String,
    /// The whole agent as it was when this version was made.
    #[serde(skip)]
    pub snapshot: Json,
    /// The model, the system message and the rules, as a body that would put them back.
    pub agent: JsonObject,
    pub created_at: Timestamp,
}

impl AgentVersion {
    /// A snapshot of the agent as it is now, under its current version number.
    pub fn of(agent: &Agent) -> Self {
        let mut snapshot = Json::of(agent).into_members();
        snapshot.insert(stored_json::VERSION_FIELD.to_owned(), u64::from(AgentRules::VERSION).into());
        Self {
            id: agent.version_id,
            workspace_id: agent.workspace_id,
            agent_id: agent.id,
            version: agent.version,
            system_message: agent.system_message.clone(),
            snapshot: Json::Object(snapshot),
            agent: JsonObject::new(),
            created_at: agent.version_id.created_at(),
        }
    }

    /// What [`agent`](Self::agent) holds. A rule that is newer than this version has its default.
    pub fn settings(&self) -> Result<JsonObject, DecodeError> {
        let own = ["llm_model", "system_message"]
            .map(|name| (name.to_owned(), self.snapshot.get(name).cloned().unwrap_or_default()));
        Ok(own.into_iter().chain(Json::of(&self.rules()?).into_members()).collect())
    }

    /// Decodes the rules in the snapshot. Every member that is not one of the agent's own fields counts as a rule, so
    /// that an unknown rule is an error.
    pub fn rules(&self) -> Result<AgentRules, DecodeError> {
        let agent_fields = Json::of(&Agent::blank(self.workspace_id));
        let rule_fields = Json::of(&AgentRules::default());
        let mut rules = self.snapshot.clone().into_members();
        rules.retain(|name, _| rule_fields.get(name).is_some() || agent_fields.get(name).is_none());
        stored_json::decode_versioned(stored_json::encode(&rules).as_bytes())
    }
}
