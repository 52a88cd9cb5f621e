//! The page on which a user approves or declines a run.

pub mod queue;
pub mod votes;

use axum::Extension;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect};
use despacho_workflow::{Json, StepStatus};
use http::StatusCode;
use maud::{Markup, html};

use super::emails::{message, review};
use super::failure::{Failure, Page};
use super::feedback::Feedback;
use super::fields::Fields;
use super::invoices::marks::Marks;
use super::notice::{self, NoticeKind};
use super::ui::Tone;
use super::{advice, document, layout, refusals, repeats, steps, ui, wait_reasons};
use crate::model::{AgentRules, Approval, Email, JsonObject, RunStatus, Timestamp, ValueFault, WorkflowRun};

use super::steps::OnError;
use super::submission::NothingDone;
use super::values::{ResultValues, ValueErrors};
use crate::actions::crud::input::{self, Input, Mode};
use crate::actions::crud::view;
use crate::actions::mail::display;
use crate::actions::runs::approvals::{self, ApproveRequest};
use crate::actions::{self, ActionError, Actor, ValidationErrors};
use crate::auth::{Permission, Resource};
use crate::locale::{t, tf};

/// The hidden field that says when the run had last changed as the page showed it.
const SHOWN_AS_OF: &str = "shown_as_of";
const MAX_SUBJECT_CHARS: usize = 60;

/// The name that a notice gives a run: its e-mail's subject and its first few values.
pub fn name_of(run: &WorkflowRun, email: &Email) -> String {
    let subject: String = ui::subject(email.subject.as_deref()).chars().take(MAX_SUBJECT_CHARS).collect();
    match ResultValues::summary(&run.result) {
        Some(summary) => format!("{subject} ({summary})"),
        None => subject,
    }
}

/// The form for approving or declining one run, with what the user has typed into it.
struct ApprovalForm<'a> {
    actor: &'a Actor,
    run: WorkflowRun,
    rules: AgentRules,
    typed: &'a Fields,
}

pub async fn page(actor: Actor, Path(id): Path<String>) -> Page {
    ApprovalForm::load(&actor, &id, &Fields::default()).await?.render(Feedback::default()).await
}

pub async fn decide(actor: Actor, Path(id): Path<String>, typed: Fields) -> Page {
    actor.require(Permission::Write(Resource::Approvals))?;
    let form = ApprovalForm::load(&actor, &id, &typed).await?;
    if form.run.status != RunStatus::AwaitingApproval {
        return Err(Failure::new(StatusCode::CONFLICT, t("That invoice has been decided since the page was opened.")));
    }
    match typed.text("decision") {
        "approve" => form.approve().await,
        "decline" => {
            let declined = async { approvals::decline(&actor, id, form.request([])?).await };
            form.finish(declined.await, NoticeKind::Declined, Feedback::default()).await
        }
        _ => Err(ValidationErrors::field("decision", ValueFault::Required).into()),
    }
}

impl<'a> ApprovalForm<'a> {
    async fn load(actor: &'a Actor, id: &str, typed: &'a Fields) -> Result<Self, Failure> {
        let run: WorkflowRun = view::get(actor, id).await?;
        Ok(Self { actor, rules: display::rules(actor, run.agent_run_id).await?, run, typed })
    }

    fn result_values(&self) -> ResultValues {
        ResultValues::of_run(&self.run, &self.rules)
    }

    async fn approve(&self) -> Page {
        let shown_as_of: Option<Timestamp> = self.typed.parsed(SHOWN_AS_OF);
        if shown_as_of.is_some_and(|shown| shown != self.run.updated_at) {
            let why = t(
                "Nothing was sent. This invoice has been checked again since the page was opened, so look at it once more.",
            );
            // What was typed belongs to the values as they were then.
            let untyped = Fields::default();
            let fresh = ApprovalForm::load(self.actor, &self.run.id.to_string(), &untyped).await?;
            return fresh
                .refuse(StatusCode::CONFLICT, Feedback { notes: ui::refusal(Some(why)), ..Feedback::default() })
                .await;
        }
        let edited = match self.result_values().edit(&self.run.result, self.typed) {
            Ok(edited) => edited,
            Err(errors) => {
                let notes = ui::refusal(Some(t("Nothing was sent. Fix the marked fields.")));
                return self.refuse(StatusCode::BAD_REQUEST, Feedback { notes, errors, ..Feedback::default() }).await;
            }
        };
        let mut feedback = Feedback { is_corrected: edited.is_changed(), ..Feedback::default() };
        if edited.needs_confirmation(self.typed) {
            feedback.notes = edited.confirmation(t("Nothing is sent yet. Check your changes, and approve again."));
            return Ok((Extension(NothingDone), self.render(feedback).await?).into_response());
        }
        feedback.notes = edited.confirmed();

        let accepted = repeats::accepted(self.typed);
        let others = actions::runs::repeats::of_run(self.actor, &self.run).await?;
        if let Some(other) = others.iter().find(|other| !accepted.contains(&other.id)) {
            return self.refuse(StatusCode::CONFLICT, Feedback { repeat: Some(other.id), ..feedback }).await;
        }
        let approved = async {
            let request = self.request(edited.is_changed().then(|| ("result".to_owned(), edited.result.clone())))?;
            let request = ApproveRequest { shown_repeats: Some(accepted), shown_as_of, ..request };
            approvals::approve(self.actor, self.run.id.to_string(), request).await
        };
        self.finish(approved.await, NoticeKind::Approved, feedback).await
    }

    /// Builds an action's input from `fields` and the typed note, with the same validation as the API.
    fn request<T: Input>(&self, fields: impl IntoIterator<Item = (String, Json)>) -> Result<T, ValidationErrors> {
        let note = self.typed.given("note").map(|note| ("note".to_owned(), note.to_owned().into()));
        input::input_of(&Json::Object(JsonObject::from_iter(fields.into_iter().chain(note))), Mode::Create)
    }

    /// Redirects to the next waiting run, or shows this one again with the errors that the user can correct.
    async fn finish(
        &self,
        outcome: Result<WorkflowRun, ActionError>,
        notice_kind: NoticeKind,
        feedback: Feedback,
    ) -> Page {
        let decided = match outcome {
            Err(ActionError::Repeat(other)) => {
                return self.refuse(StatusCode::CONFLICT, Feedback { repeat: Some(other), ..feedback }).await;
            }
            Err(ActionError::Invalid(invalid)) => {
                let notes = html! { (ui::refusal(Some(&refusals::summary(&invalid)))) (feedback.notes) };
                let errors = ValueErrors::of(&invalid);
                return self.refuse(StatusCode::BAD_REQUEST, Feedback { notes, errors, ..feedback }).await;
            }
            Err(ActionError::AlreadySent(position)) => {
                let notes = html! { (ui::refusal(Some(&advice::for_sent_value(position)))) (feedback.notes) };
                return self.refuse(StatusCode::CONFLICT, Feedback { notes, ..feedback }).await;
            }
            outcome => outcome?,
        };
        let email: Email = view::by_id(self.actor, decided.email_id).await?;
        let path = queue::next_url(self.actor, decided.id).await?;
        let needs_others = decided.approval.as_ref().is_some_and(Approval::is_undecided);
        let notice_kind = if needs_others { NoticeKind::PassedOn } else { notice_kind };
        Ok(notice::redirect(self.actor, &path, notice_kind, &name_of(&decided, &email)))
    }

    async fn refuse(&self, status: StatusCode, feedback: Feedback) -> Page {
        Ok((status, self.render(feedback).await?).into_response())
    }

    async fn render(&self, feedback: Feedback) -> Page {
        let Self { actor, run, typed, .. } = self;
        let email_url = format!("/emails/{}", run.email_id);
        if run.status != RunStatus::AwaitingApproval {
            return Ok(Redirect::to(&email_url).into_response());
        }
        let email: Email = view::get_by_id(actor, run.email_id).await?;
        let subject = ui::subject(email.subject.as_deref());
        let may_decide = actor.has(Permission::Write(Resource::Approvals));
        let below = html! { span { (email.from) } (message::sender(&email)) (ui::time(email.received_at)) (self.position(&email)) };
        let obstacle = if may_decide { votes::obstacle(actor, run).await? } else { None };
        let marks = self.rules.reads_invoices().then(|| Marks::of(run));
        let may_approve = may_decide && obstacle.is_none();
        let is_editable = run.pinned && may_approve && matches!(*run.result, Json::Object(_));
        let values = html! {
            div.body {
                @if is_editable {
                    @if marks.is_some() { p.hint { (t("Click a field to see its place. Then a click on the page's text fills it.")) } }
                    (self.result_values().editable(&email, typed, &feedback.errors))
                } @else {
                    (self.result_values().read_only())
                }
                @if !run.pinned { p.hint { (t("The model wrote these requests itself, so check them too: they may differ from these values.")) } }
            }
        };
        let all_steps = run.steps.as_deref().unwrap_or_default();
        let made = all_steps.iter().take_while(|step| step.read_only && step.status != StepStatus::Pending).count();
        let (look_ups, to_send) = all_steps.split_at(made);
        let content = html! {
            (ui::heading(Some(("/approvals", t("Approvals"))), subject, below, html! {
                a.button href=(email_url) { (t("Whole story")) }
                a.button href={"/approvals/" (run.id) "/skip"} { (t("Skip")) }
            }))
            div.split-view {
                (document::card(actor, &email, document::first_sent(run), marks.as_ref()).await?)
                form.stack.decide method="post" action={"/approvals/" (run.id)} {
                    (ui::csrf_token())
                    // This disabled first button keeps the Enter key in a field from deciding the run.
                    button type="submit" disabled hidden {}
                    input type="hidden" name=(SHOWN_AS_OF) value=(run.updated_at);
                    (feedback.notes)
                    @if let Some(why) = &obstacle { (ui::note(Tone::Busy, why)) }
                    @if let Some(approval) = &run.approval {
                        (wait_reasons::note(&approval.reasons, self.rules.outline_of_run()))
                        @if approval.required.is_some() { (ui::note(Tone::Plain, html! { (votes::needed(approval)) (votes::given(approval)) })) }
                    }
                    @if may_approve { (repeats::question(actor, run, typed, feedback.repeat).await?) }
                    (review::note_for_approval(&email))
                    (self.rest_of_result())
                    (ui::card(t("What the agent read"), "", values))
                    div.stack.after-document {
                        @if !look_ups.is_empty() { (ui::card(t("What the look-ups found"), "", steps::list(look_ups, OnError::ShowOnly))) }
                        @if !feedback.is_corrected {
                            (ui::card(t("What will be sent"), "", steps::list(to_send, OnError::ShowOnly)))
                        }
                    }
                    @if may_decide {
                        div.decision {
                            input name="note" value=(typed.text("note")) maxlength="2000" aria-label=(t("Note")) placeholder=(t("Note (optional)"));
                            button.button name="decision" value="decline" { (t("Decline")) }
                            @if may_approve { button.button.primary name="decision" value="approve" { (t("Approve")) } }
                        }
                    }
                }
            }
        };
        Ok(layout::page(subject, content))
    }

    /// Which of the e-mail's invoices this is, if it has several.
    fn position(&self, email: &Email) -> Markup {
        let items = self.rules.workflow_for_each.as_ref().and_then(|path| email.agent_metadata.at(path));
        html! {
            @if let (Some(Json::Array(items)), Some(item)) = (items, self.run.item) {
                @if items.len() > 1 { b { (tf("Invoice {} of {}", &[&(item + 1), &items.len()])) } }
            }
        }
    }

    /// The part of the result outside this run's item. The card is shown above the values, because a model may
    /// report new bank details there.
    fn rest_of_result(&self) -> Markup {
        // An invoice's warning is among its reasons.
        let rest = self
            .run
            .rest_of_result
            .as_ref()
            .filter(|_| !self.rules.reads_invoices())
            .map(|rest| ResultValues::new(rest, self.rules.outline()).without_blanks());
        html! {
            @if let Some(rest) = rest.filter(|rest| !rest.is_empty()) {
                (ui::card(t("What the agent says of the whole e-mail"), "", html! { div.body.rest { (rest.read_only()) } }))
            }
        }
    }
}
