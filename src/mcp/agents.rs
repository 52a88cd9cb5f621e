//! The tools that check, try and change agents.

use despacho_workflow::{Json, MASK};
use schemars::JsonSchema;
use serde::Deserialize;

use super::answer::only;
use super::tool::{Allowance, Call, Effect, arguments};
use crate::actions::backtests::{self, BacktestRequest};
use crate::actions::crud::input::{Mode, input_of};
use crate::actions::crud::{edit, view};
use crate::actions::mail::preview::preview;
use crate::actions::settings::agents::{AgentInput, check_draft};
use crate::actions::{Actor, Refusal, Result, ValidationErrors};
use crate::auth::{Permission, Resource};
use crate::model::{Agent, Backtest, JsonObject};

const SUMMARY: &[&str] = &["id", "external_id", "label", "llm_model", "version", "warnings"];

arguments!(CheckAgent, PreviewAgent, StartBacktest, BacktestReport, ChangeAgent);

/// The agent's fields that are to differ, named as check_agent shows them.
#[derive(Default, Deserialize, JsonSchema)]
#[schemars(inline)]
struct Draft(JsonObject);

impl Draft {
    fn input(self) -> Result<AgentInput> {
        let text = Json::Object(self.0).to_string();
        if text.contains(MASK) {
            return Err(ValidationErrors::field("draft", Refusal::HasMask).into());
        }
        Ok(input_of(&text, Mode::Update)?)
    }
}

/// Shows an agent with its `warnings`, which say what will keep it from working. With a draft, shows the agent as it
/// would be, or why the draft is invalid, and saves nothing. Without `agent_id`, lists all agents.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckAgent {
    agent_id: Option<String>,
    #[serde(default)]
    draft: Draft,
}

impl Call for CheckAgent {
    const NAME: &str = "check_agent";
    const NEEDS: &[Permission] = &[Permission::Read(Resource::Agents)];
    const EFFECT: Effect = Effect::None;

    async fn run(self, actor: &Actor) -> Result<Json> {
        if self.agent_id.is_none() && self.draft.0.is_empty() {
            let agents = view::list_by::<Agent>(actor, &[("limit", "100")]).await?.records;
            return Ok(Json::Array(agents.iter().map(|agent| only(agent, SUMMARY)).collect()));
        }
        Ok(Json::of(&check_draft(actor, self.agent_id.as_deref(), self.draft.input()?).await?))
    }
}

/// Has the e-mail's agent, or a draft of it, read that stored e-mail, and shows the result and the requests that it
/// would send. Nothing is sent or saved, but the model is called and paid.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PreviewAgent {
    email_id: String,
    #[serde(default)]
    draft: Draft,
}

impl Call for PreviewAgent {
    const NAME: &str = "preview_agent";
    const NEEDS: &[Permission] = &[Permission::Write(Resource::Emails), Permission::Write(Resource::Agents)];
    const EFFECT: Effect = Effect::CallsModel;

    async fn run(self, actor: &Actor) -> Result<Json> {
        Ok(Json::of(&preview(actor, &self.email_id, self.draft.input()?).await?))
    }
}

/// Has a draft of an agent read the mail that the agent has booked, to compare the two. Nothing is sent or saved, but
/// the model is called and paid for each e-mail. It runs in the background: ask backtest_report.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartBacktest {
    agent_id: String,
    #[serde(default)]
    draft: Draft,
    /// How many of the newest e-mails are read; 100 if left out.
    #[schemars(range(min = 1, max = backtests::MAX_EMAILS))]
    limit: Option<usize>,
}

impl Call for StartBacktest {
    const NAME: &str = "start_backtest";
    const NEEDS: &[Permission] = &[
        Permission::Write(Resource::Backtests),
        Permission::Write(Resource::Agents),
        Permission::Read(Resource::WorkflowRuns),
    ];
    const EFFECT: Effect = Effect::CallsModel;

    async fn run(self, actor: &Actor) -> Result<Json> {
        let request = BacktestRequest { agent_id: self.agent_id, draft: self.draft.input()?, limit: self.limit };
        Ok(only(&backtests::start(actor, request).await?, &["id", "status", "emails_total"]))
    }
}

/// Shows how far a backtest is, what it has cost, and where the draft differs from what was booked.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BacktestReport {
    backtest_id: String,
}

impl Call for BacktestReport {
    const NAME: &str = "backtest_report";
    const NEEDS: &[Permission] = &[Permission::Read(Resource::Backtests)];
    const EFFECT: Effect = Effect::None;

    async fn run(self, actor: &Actor) -> Result<Json> {
        Ok(Json::of(&view::get::<Backtest>(actor, &self.backtest_id).await?))
    }
}

/// Saves a draft as the agent's new version, which reads all mail from then on. Do this only when your user asks for
/// it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangeAgent {
    agent_id: String,
    draft: Draft,
}

impl Call for ChangeAgent {
    const NAME: &str = "change_agent";
    const NEEDS: &[Permission] = &[Permission::Write(Resource::Agents)];
    const EFFECT: Effect = Effect::Changes;
    const ALLOWANCE: Option<Allowance> = Some(Allowance::Settings);

    async fn run(self, actor: &Actor) -> Result<Json> {
        Ok(only(&edit::update::<Agent>(actor, self.agent_id, self.draft.input()?).await?, SUMMARY))
    }
}
