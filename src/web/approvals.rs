//! The queue of waiting runs, and the page on which a clerk decides one.

use axum::Extension;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect};
use despacho_workflow::Json;
use http::StatusCode;
use maud::{Markup, html};

use super::emails::{message, review};
use super::failure::{Failure, Page};
use super::fields::Fields;
use super::locale::{t, tf};
use super::notice::{self, Done};
use super::paging::paged;
use super::submission::NothingDone;
use super::ui::{self, Tone};
use super::values::{Faults, Sheet};
use super::{document, layout, repeats, steps};
use crate::actions::crud::input::{self, Input, Mode};
use crate::actions::crud::view;
use crate::actions::mail::display;
use crate::actions::runs::approvals::{self, ApproveRequest};
use crate::actions::{self, ActionError, Actor, Invalid};
use crate::auth::{Permission, Resource};
use crate::model::{
    AgentRules, Email, JsonObject, RunStatus, SchemaOutline, WaitKind, WaitReason, WorkflowRun, WorkflowRunId,
};

const OLDEST_WAITING: [(&str, &str); 2] = [("status", "awaiting_approval"), ("sort_by", "created_at")];
const MAX_SUBJECT_CHARS: usize = 60;

pub async fn queue(actor: Actor, query: Fields) -> Page {
    let (runs, pager) = paged::<WorkflowRun>(&actor, &query, &OLDEST_WAITING).await?;
    let mut rows = Vec::new();
    for run in &runs {
        let email: Email = view::by_id(&actor, run.email_id).await?;
        let about = html! {
            a.row href={"/approvals/" (run.id)} { (ui::subject(email.subject.as_deref())) }
            span.second { (Sheet::new(&run.result, SchemaOutline::UNKNOWN).gist().unwrap_or(email.from)) }
        };
        let why = run
            .approval
            .iter()
            .flat_map(|approval| &approval.reasons)
            .map(|reason| html! { div { (explain(reason)) } });
        rows.push(vec![about, html! { @for each in why { (each) } }, ui::time(run.created_at)]);
    }
    let content = html! {
        (ui::heading(None, t("Approvals"), t("Nothing is sent for these until someone approves."), html! {}))
        div #queue .stack data-live {
            div.card {
                @if rows.is_empty() {
                    (ui::empty(t("Nothing is waiting"), t("Invoices that need a decision appear here."), html! {}))
                } @else {
                    (ui::table(&[t("E-mail"), t("Why it waits"), t("Since")], rows))
                }
            }
            (pager)
        }
    };
    Ok(layout::page(t("Approvals"), content))
}

fn explain(reason: &WaitReason) -> String {
    let detail = reason.detail.as_deref().unwrap_or_default();
    match reason.kind {
        WaitKind::Always => t("This agent always asks for approval.").to_owned(),
        WaitKind::Condition => {
            let signs = [
                (" equals ", " = "),
                (" lte ", " ≤ "),
                (" lt ", " < "),
                (" gte ", " ≥ "),
                (" gt ", " > "),
                (" in ", " ∈ "),
            ];
            let first = signs.iter().filter_map(|(word, sign)| Some((detail.find(word)?, word, sign))).min();
            tf(
                "It is outside the rule {}.",
                &[&first.map_or(detail.to_owned(), |(_, word, sign)| detail.replacen(word, sign, 1))],
            )
        }
        WaitKind::MissingValue => tf("The value {} is missing.", &[&detail]),
        WaitKind::Repeat if reason.detail.is_none() => t("This e-mail has another booking.").to_owned(),
        WaitKind::Repeat => tf("An earlier invoice has the same {}.", &[&detail]),
        WaitKind::Imported => t("It was imported from an archive.").to_owned(),
        WaitKind::Restored => t("A backup was restored. Check that this was not booked since.").to_owned(),
    }
}

pub fn reasons(reasons: &[WaitReason]) -> Markup {
    let lines = html! {
        @for reason in reasons {
            p { (explain(reason)) @if let Some(run) = reason.workflow_run_id { " " (repeats::link_to(run)) } }
        }
    };
    ui::note(Tone::Warning, lines)
}

/// A run as a notice names it: by its values, and by its e-mail's subject.
pub fn name_of(run: &WorkflowRun, email: &Email) -> String {
    let subject: String = ui::subject(email.subject.as_deref()).chars().take(MAX_SUBJECT_CHARS).collect();
    match Sheet::new(&run.result, SchemaOutline::UNKNOWN).gist() {
        Some(gist) => format!("{subject} ({gist})"),
        None => subject,
    }
}

/// The page of one run.
struct Form<'a> {
    actor: &'a Actor,
    run: WorkflowRun,
    rules: AgentRules,
    typed: &'a Fields,
}

/// Why the page is shown again.
#[derive(Default)]
struct Objection {
    /// Above the values.
    notes: Markup,
    faults: Faults,
    repeat: Option<WorkflowRunId>,
    /// The stored requests no longer show what would be sent.
    is_corrected: bool,
}

pub async fn page(actor: Actor, Path(id): Path<String>) -> Page {
    Form::load(&actor, &id, &Fields::default()).await?.render(Objection::default()).await
}

pub async fn decide(actor: Actor, Path(id): Path<String>, typed: Fields) -> Page {
    actor.require(Permission::Write(Resource::Approvals))?;
    let form = Form::load(&actor, &id, &typed).await?;
    if form.run.status != RunStatus::AwaitingApproval {
        return Err(Failure::new(StatusCode::CONFLICT, t("That invoice has been decided since the page was opened.")));
    }
    match typed.text("decision") {
        "approve" => form.approve().await,
        "decline" => {
            let declined = async { approvals::decline(&actor, id, form.request([])?).await };
            form.conclude(declined.await, Done::Declined, Objection::default()).await
        }
        _ => Err(Invalid::field("decision", "expected approve or decline").into()),
    }
}

impl<'a> Form<'a> {
    async fn load(actor: &'a Actor, id: &str, typed: &'a Fields) -> Result<Self, Failure> {
        let run: WorkflowRun = view::get(actor, id).await?;
        Ok(Self { actor, rules: display::rules(actor, run.agent_run_id).await?, run, typed })
    }

    fn sheet(&self) -> Sheet {
        Sheet::of_run(&self.run.result, &self.rules)
    }

    async fn approve(&self) -> Page {
        let edited = match self.sheet().edit(&self.run.result, self.typed) {
            Ok(edited) => edited,
            Err(faults) => {
                let notes = ui::refusal(Some(t("Nothing was sent. Mend the marked fields.")));
                return self.refuse(StatusCode::BAD_REQUEST, Objection { notes, faults, ..Objection::default() }).await;
            }
        };
        let mut objection = Objection { is_corrected: edited.is_changed(), ..Objection::default() };
        if edited.needs_confirmation(self.typed) {
            objection.notes = edited.confirmation(t("Nothing is sent yet. Check your changes, and approve again."));
            return Ok((Extension(NothingDone), self.render(objection).await?).into_response());
        }
        objection.notes = edited.confirmed();

        let accepted = repeats::accepted(self.typed);
        let others = actions::runs::repeats::to_show(self.actor, &self.run).await?;
        if let Some(other) = others.iter().find(|other| !accepted.contains(&other.id)) {
            return self.refuse(StatusCode::CONFLICT, Objection { repeat: Some(other.id), ..objection }).await;
        }
        let approved = async {
            let request = self.request(edited.is_changed().then(|| ("result".to_owned(), edited.result.clone())))?;
            let request = ApproveRequest { shown_repeats: Some(accepted), ..request };
            approvals::approve(self.actor, self.run.id.to_string(), request).await
        };
        self.conclude(approved.await, Done::Approved, objection).await
    }

    /// With the note, and through the API's own checks.
    fn request<T: Input>(&self, fields: impl IntoIterator<Item = (String, Json)>) -> Result<T, Invalid> {
        let note = self.typed.given("note").map(|note| ("note".to_owned(), note.to_owned().into()));
        input::input_of(&Json::Object(JsonObject::from_iter(fields.into_iter().chain(note))), Mode::Create)
    }

    /// Goes on to the next waiting run, or shows this one again with what the person can mend.
    async fn conclude(&self, outcome: Result<WorkflowRun, ActionError>, done: Done, objection: Objection) -> Page {
        let decided = match outcome {
            Err(ActionError::Repeat(other)) => {
                return self.refuse(StatusCode::CONFLICT, Objection { repeat: Some(other), ..objection }).await;
            }
            Err(ActionError::Invalid(invalid)) => {
                let notes = html! { (ui::refusal(Some(&invalid.to_string()))) (objection.notes) };
                let faults = Faults::of(&invalid);
                return self.refuse(StatusCode::BAD_REQUEST, Objection { notes, faults, ..objection }).await;
            }
            outcome => outcome?,
        };
        let email: Email = view::by_id(self.actor, decided.email_id).await?;
        let oldest = [OLDEST_WAITING[0], OLDEST_WAITING[1], ("limit", "1")];
        let next = view::list_by::<WorkflowRun>(self.actor, &oldest).await?.records.pop();
        let path = next.map_or("/approvals".to_owned(), |run| format!("/approvals/{}", run.id));
        Ok(notice::go(self.actor, &path, done, &name_of(&decided, &email)))
    }

    async fn refuse(&self, status: StatusCode, objection: Objection) -> Page {
        Ok((status, self.render(objection).await?).into_response())
    }

    async fn render(&self, objection: Objection) -> Page {
        let Self { actor, run, typed, .. } = self;
        let story = format!("/emails/{}", run.email_id);
        if run.status != RunStatus::AwaitingApproval {
            return Ok(Redirect::to(&story).into_response());
        }
        let email: Email = view::get_by_id(actor, run.email_id).await?;
        let (subject, may_decide) =
            (ui::subject(email.subject.as_deref()), actor.has(Permission::Write(Resource::Approvals)));
        let below = html! { span { (email.from) } (message::sender(&email)) (ui::time(email.received_at)) };
        let is_editable = run.pinned && may_decide && matches!(*run.result, Json::Object(_));
        let values = html! {
            div.body {
                @if is_editable { (self.sheet().editable(&email, typed, &objection.faults)) } @else { (self.sheet().read_only()) }
                @if !run.pinned { p.hint { (t("The model wrote these requests itself, so check them too: they may differ from these values.")) } }
            }
        };
        let content = html! {
            (ui::heading(Some(("/approvals", t("Approvals"))), subject, below, html! { a.button href=(story) { (t("Whole story")) } }))
            div.desk {
                (document::card(actor, &email, document::first_sent(run)).await?)
                form.stack method="post" action={"/approvals/" (run.id)} {
                    (ui::csrf_token())
                    // Enter in a field would otherwise approve.
                    button type="submit" disabled hidden {}
                    (objection.notes)
                    (reasons(run.approval.as_ref().map_or(&[], |approval| &approval.reasons)))
                    @if may_decide { (repeats::question(actor, run, typed, objection.repeat).await?) }
                    (review::beside_a_waiting_run(&email))
                    (self.rest_of_result())
                    (ui::card(t("What the agent read"), "", values))
                    @if !objection.is_corrected {
                        (ui::card(t("What will be sent"), "", steps::list(run.steps.as_deref().unwrap_or_default(), false)))
                    }
                    @if may_decide {
                        div.decision {
                            input name="note" value=(typed.text("note")) maxlength="2000" aria-label=(t("Note")) placeholder=(t("Note (optional)"));
                            button.button name="decision" value="decline" { (t("Decline")) }
                            button.button.primary name="decision" value="approve" { (t("Approve")) }
                        }
                    }
                }
            }
        };
        Ok(layout::page(subject, content))
    }

    /// It stands above the values, because a recipe's model reports new bank details there.
    fn rest_of_result(&self) -> Markup {
        let rest = self.run.rest_of_result.as_ref().map(|rest| Sheet::new(rest, self.rules.outline()).without_blanks());
        html! {
            @if let Some(rest) = rest.filter(|rest| !rest.is_empty()) {
                (ui::card(t("What the agent says of the whole e-mail"), "", html! { div.body.rest { (rest.read_only()) } }))
            }
        }
    }
}
