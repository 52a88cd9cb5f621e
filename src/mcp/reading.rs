//! The tools that find and explain mail, invoices and runs.

use despacho_workflow::{Json, StepStatus};
use schemars::JsonSchema;
use serde::Deserialize;

use super::answer::{object, only};
use super::tool::{Call, Effect, arguments};
use crate::actions::crud::view;
use crate::actions::mail::overview::{self, EmailWithRuns};
use crate::actions::{Actor, Result};
use crate::auth::{Permission, Resource};
use crate::model::{Email, EmailId, EmailStatus, InvoiceStatus, RegisteredInvoice, WorkflowRun};
use crate::store::overview::Search;

const PAGE_SIZE: usize = 20;
const EXAMPLES_OF_EACH_KIND: usize = 10;
const MAIL_AND_RUNS: &[Permission] = &[Permission::Read(Resource::Emails), Permission::Read(Resource::WorkflowRuns)];
const EMAIL_FIELDS: &[&str] =
    &["id", "received_at", "from", "subject", "status", "error", "rejection_reason", "needs_review"];

arguments!(NeedsAttention, SearchInvoices, SearchMail, ReadMail, ExplainRun);

pub fn run_summary(run: &WorkflowRun) -> Json {
    let mut summary = only(run, &["id", "status", "open", "error", "reference", "retry_at"]);
    if let Some(approval) = &run.approval {
        summary.set(&["approval"], only(approval, &["reasons", "votes"]));
    }
    summary
}

fn email_summary(found: &EmailWithRuns) -> Json {
    let mut summary = only(&found.email, EMAIL_FIELDS);
    summary.set(&["runs"], Json::Array(found.runs.iter().filter(|run| !run.is_replaced).map(run_summary).collect()));
    summary
}

/// Lists what needs a person, by kind: invoices that wait for approval, failed bookings, mail that needs a look, and
/// failing mailboxes and webhooks. Each kind has its count and its newest e-mails with their runs.
#[derive(Deserialize, JsonSchema)]
pub struct NeedsAttention {}

impl Call for NeedsAttention {
    const NAME: &str = "needs_attention";
    const NEEDS: &[Permission] = MAIL_AND_RUNS;
    const EFFECT: Effect = Effect::None;

    async fn run(self, actor: &Actor) -> Result<Json> {
        let mut kinds = Vec::new();
        for (kind, count) in overview::attention(actor).await?.0 {
            let search = Search { attention_kind: Some(kind), ..Search::default() };
            let newest = overview::search(actor, search, EXAMPLES_OF_EACH_KIND).await?;
            let emails = Json::Array(newest.iter().map(email_summary).collect());
            kinds.push(object([("kind", Json::of(&kind)), ("count", Json::of(&count)), ("emails", emails)]));
        }
        Ok(Json::Array(kinds))
    }
}

/// Searches the register of invoices, newest first. Each has its values, its status, and the ids of its e-mail and run.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchInvoices {
    /// Words of the supplier's name, the invoice's number or the ERP's reference.
    q: Option<String>,
    status: Option<InvoiceStatus>,
    /// Such as 2030-01-31.
    issued_from: Option<String>,
    issued_until: Option<String>,
    min_total: Option<serde_json::Number>,
    max_total: Option<serde_json::Number>,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

impl Call for SearchInvoices {
    const NAME: &str = "search_invoices";
    const NEEDS: &[Permission] = &[Permission::Read(Resource::WorkflowRuns)];
    const EFFECT: Effect = Effect::None;

    async fn run(self, actor: &Actor) -> Result<Json> {
        let given = [
            ("q", self.q),
            ("status", self.status.map(|status| status.to_string())),
            ("issue_date[gte]", self.issued_from),
            ("issue_date[lte]", self.issued_until),
            ("total[gte]", self.min_total.map(|total| total.to_string())),
            ("total[lte]", self.max_total.map(|total| total.to_string())),
            ("cursor", self.cursor),
            ("limit", Some(PAGE_SIZE.to_string())),
        ];
        let parameters = Vec::from_iter(
            given.iter().filter_map(|(name, value)| Some((*name, value.as_deref().filter(|text| !text.is_empty())?))),
        );
        let page = view::list_by::<RegisteredInvoice>(actor, &parameters).await?;
        let without_lines = |invoice| {
            let mut invoice = Json::of(invoice);
            invoice.remove("lines");
            invoice
        };
        let invoices = Json::Array(page.records.iter().map(without_lines).collect());
        Ok(object([("invoices", invoices), ("next_cursor", Json::of(&page.next_cursor))]))
    }
}

/// Searches the received e-mails, newest first, 20 at a time. Each has its status and its runs.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchMail {
    /// Words of the sender, the subject or the invoice.
    q: Option<String>,
    status: Option<EmailStatus>,
    /// The id of the last e-mail of the page before.
    before: Option<EmailId>,
}

impl Call for SearchMail {
    const NAME: &str = "search_mail";
    const NEEDS: &[Permission] = MAIL_AND_RUNS;
    const EFFECT: Effect = Effect::None;

    async fn run(self, actor: &Actor) -> Result<Json> {
        let search =
            Search { words: self.q.unwrap_or_default(), status: self.status, before: self.before, ..Search::default() };
        Ok(Json::Array(overview::search(actor, search, PAGE_SIZE).await?.iter().map(email_summary).collect()))
    }
}

/// Shows one e-mail: its text, the names of its attachments, and whether its sender passed SPF, DKIM and DMARC.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadMail {
    email_id: String,
}

impl Call for ReadMail {
    const NAME: &str = "read_mail";
    const NEEDS: &[Permission] = &[Permission::Read(Resource::Emails)];
    const EFFECT: Effect = Effect::None;

    async fn run(self, actor: &Actor) -> Result<Json> {
        let email: Email = view::get(actor, &self.email_id).await?;
        let mut shown =
            only(&email, &[EMAIL_FIELDS, &["to", "cc", "agent_id", "authentication", "attachments"]].concat());
        shown.set(&["text"], Json::of(&email.body.and_then(|body| body.text.or(body.html))));
        Ok(shown)
    }
}

/// Explains one workflow run: what was read from the invoice, why it waits or has failed, and each request to the ERP
/// with its answer. A step whose `effect` is `unknown` may have been booked, and only a person can find out.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExplainRun {
    run_id: String,
}

impl Call for ExplainRun {
    const NAME: &str = "explain_run";
    const NEEDS: &[Permission] = &[Permission::Read(Resource::WorkflowRuns)];
    const EFFECT: Effect = Effect::None;

    async fn run(self, actor: &Actor) -> Result<Json> {
        let mut run: WorkflowRun = view::get(actor, &self.run_id).await?;
        for step in run.steps.iter_mut().flatten() {
            step.calls.retain(|call| call.status == StepStatus::Failed);
        }
        let mut shown = Json::of(&run);
        ["definition", "evidence"].into_iter().for_each(|field| shown.remove(field));
        Ok(shown)
    }
}
