//! The page for resuming a failed or stalled run, which shows first what would be sent again.

use std::collections::BTreeMap;

use axum::Extension;
use axum::extract::Path;
use axum::response::IntoResponse;
use despacho_workflow::{Effect, ExpectedStatus, Json, MASK, ResponsePart, StepStatus};
use http::StatusCode;
use http::header::SET_COOKIE;
use maud::{Markup, html};

use super::failure::{Failure, Page};
use super::feedback::Feedback;
use super::fields::Fields;
use super::notice::{self, NoticeKind};
use super::status_labels::StatusLabel;
use super::submission::NothingDone;
use super::ui::{self, Tone};
use super::values::{EditedResult, ResultValues, ValueErrors};
use super::{advice, approvals, layout, refusals, repeats, steps};
use crate::actions::crud::view;
use crate::actions::mail::display;
use crate::actions::runs::resume::{self, CompletedStep, ResumeRequest};
use crate::actions::{ActionError, Actor};
use crate::auth::{Permission, Resource};
use crate::locale::{t, tf};
use crate::model::{Email, WorkflowRun, WorkflowStep};

const TOOK_EFFECT: &str = "happened";

/// The form for resuming one run, which asks whether each step with an unknown outcome took effect.
struct ResumeForm<'a> {
    actor: &'a Actor,
    run: WorkflowRun,
    /// The result's values, if the user may correct them.
    values: Option<ResultValues>,
    /// For each step whose effect is unknown, the values of its response that later steps need.
    needed: BTreeMap<u64, Vec<ResponsePart>>,
    typed: &'a Fields,
}

pub async fn page(actor: Actor, Path(id): Path<String>) -> Page {
    ResumeForm::load(&actor, &id, &Fields::default()).await?.render(Feedback::default()).await
}

pub async fn resume(actor: Actor, Path(id): Path<String>, typed: Fields) -> Page {
    actor.require(Permission::Write(Resource::WorkflowRuns))?;
    ResumeForm::load(&actor, &id, &typed).await?.submit().await
}

pub async fn dismiss(actor: Actor, Path(id): Path<String>) -> Page {
    redirect_to_email(&actor, &resume::dismiss(&actor, id).await?, NoticeKind::Dismissed).await
}

async fn redirect_to_email(actor: &Actor, run: &WorkflowRun, notice_kind: NoticeKind) -> Page {
    let email: Email = view::by_id(actor, run.email_id).await?;
    Ok(notice::redirect(actor, &format!("/emails/{}", email.id), notice_kind, &approvals::name_of(run, &email)))
}

impl<'a> ResumeForm<'a> {
    async fn load(actor: &'a Actor, id: &str, typed: &'a Fields) -> Result<Self, Failure> {
        let run: WorkflowRun = view::get(actor, id).await?;
        if !run.can_be_resumed() {
            return Err(Failure::new(
                StatusCode::CONFLICT,
                t("That run cannot be resumed, or has been resumed already."),
            ));
        }
        let needed = resume::parts_read(actor, &run)?.into_iter().map(|(position, parts)| {
            let to_ask = parts.iter().filter(|part| is_asked_for(part, parts.iter()));
            (position, to_ask.cloned().collect())
        });
        let may_correct =
            run.pinned && matches!(*run.result, Json::Object(_)) && actor.has(Permission::Write(Resource::Approvals));
        let rules = if may_correct { Some(display::rules(actor, run.agent_run_id).await?) } else { None };
        let values = rules.map(|rules| ResultValues::of_run(&run, &rules));
        Ok(Self { actor, needed: needed.collect(), values, run, typed })
    }

    async fn submit(&self) -> Page {
        let edited = match self.values.as_ref().map(|values| values.edit(&self.run.result, self.typed)).transpose() {
            Ok(edited) => edited.filter(EditedResult::is_changed),
            Err(errors) => {
                let feedback = Feedback { errors, is_corrected: true, ..Feedback::default() };
                return self
                    .refuse(StatusCode::BAD_REQUEST, t("Nothing was sent. Fix the marked fields."), feedback)
                    .await;
            }
        };
        let mut feedback = Feedback { is_corrected: edited.is_some(), ..Feedback::default() };
        let mut request = match self.request() {
            Ok(request) => request,
            Err(why) => return self.refuse(StatusCode::BAD_REQUEST, why, feedback).await,
        };
        if let Some(edited) = edited {
            if edited.needs_confirmation(self.typed) {
                feedback.notes = edited.confirmation(t("Nothing is sent yet. Check your changes, and resume again."));
                return Ok((Extension(NothingDone), self.render(feedback).await?).into_response());
            }
            feedback.notes = edited.confirmed();
            request.result = if let Json::Object(result) = edited.result { Some(result) } else { None };
        }
        match resume::resume(self.actor, &self.run.id.to_string(), request).await {
            Err(ActionError::Repeat(other)) => {
                let page = self.render(Feedback { repeat: Some(other), ..feedback }).await?;
                Ok((StatusCode::CONFLICT, page).into_response())
            }
            Err(ActionError::AlreadySent(position)) => {
                self.refuse(StatusCode::CONFLICT, &advice::for_sent_value(position), feedback).await
            }
            Err(ActionError::Invalid(invalid)) => {
                let feedback = Feedback { errors: ValueErrors::of(&invalid), ..feedback };
                self.refuse(StatusCode::BAD_REQUEST, &refusals::summary(&invalid), feedback).await
            }
            outcome => redirect_to_email(self.actor, &outcome?, NoticeKind::Resumed).await,
        }
    }

    async fn refuse(&self, status: StatusCode, why: &str, feedback: Feedback) -> Page {
        let notes = html! { (ui::refusal(Some(why))) (feedback.notes) };
        Ok((status, self.render(Feedback { notes, ..feedback }).await?).into_response())
    }

    fn steps_with_unknown_effect(&self) -> impl Iterator<Item = (&WorkflowStep, &[ResponsePart])> {
        self.run.steps.iter().flatten().filter_map(|step| Some((step, self.needed.get(&step.position)?.as_slice())))
    }

    fn request(&self) -> Result<ResumeRequest, &'static str> {
        let mut completed = BTreeMap::new();
        for (step, parts) in self.steps_with_unknown_effect() {
            match self.typed.given(&outcome_field(step)) {
                None => return Err(t("Nothing was sent. Say of each step in doubt whether it took effect.")),
                Some(TOOK_EFFECT) => drop(completed.insert(step.position, self.response(step, parts)?)),
                Some(_) => {}
            }
        }
        Ok(ResumeRequest {
            completed,
            resend_unknown: true,
            shown_repeats: repeats::accepted(self.typed),
            ..ResumeRequest::default()
        })
    }

    /// Builds the smallest response that holds the values which the user typed for this step.
    fn response(&self, step: &WorkflowStep, parts: &[ResponsePart]) -> Result<CompletedStep, &'static str> {
        let expected = step.response.expected_status.as_ref().map_or(&[][..], ExpectedStatus::codes);
        let status = expected.first().copied().unwrap_or(200);
        let mut response = CompletedStep { status, headers: BTreeMap::new(), body: Json::Null };
        for (index, part) in parts.iter().enumerate() {
            let missing = t("Nothing was sent. Later steps need the marked values, so copy them from the destination.");
            let text = self.typed.given(&value_field(step, index)).ok_or(missing)?.to_owned();
            match part {
                ResponsePart::Header(name) => drop(response.headers.insert(name.clone(), text)),
                ResponsePart::Body(path) if path.is_empty() => response.body = text.into(),
                ResponsePart::Body(path) => {
                    let value = Json::parse(&text).ok().filter(|json| *json != Json::Null).unwrap_or(text.into());
                    // The user may have pasted the whole response body, so the value is looked up in it first.
                    response.body.set(path, value.at(&path.join(".")).unwrap_or(&value).clone());
                }
                ResponsePart::Cookies => drop(response.headers.insert(SET_COOKIE.to_string(), text)),
                ResponsePart::Status => {}
            }
        }
        Ok(response)
    }

    async fn render(&self, feedback: Feedback) -> Page {
        let back = format!("/emails/{}", self.run.email_id);
        let below = t("The model is not asked again, and what is done is not repeated.");
        let content = html! {
            (ui::heading(Some((&back, t("E-mail"))), t("Resume"), below, html! {}))
            form.stack method="post" {
                (ui::csrf_token())
                (feedback.notes)
                (repeats::question(self.actor, &self.run, self.typed, feedback.repeat).await?)
                ol.card.steps {
                    @for step in self.run.steps.iter().flatten() {
                        li {
                            div.summary {
                                (steps::name_of(step))
                                (ui::badge(plan_label(step)))
                            }
                            @if let Some(message) = &step.destination_message { (ui::note(Tone::Plain, steps::destination_message(message))) }
                            @if let Some(parts) = self.needed.get(&step.position) { (self.question(step, parts)) }
                        }
                    }
                }
                @if let Some(values) = &self.values {
                    div.card.body {
                        details open[feedback.is_corrected] {
                            summary { (t("Correct a value first")) }
                            p.hint { (t("A corrected invoice is checked again, and may then wait for approval.")) }
                            (values.editable(&view::get_by_id(self.actor, self.run.email_id).await?, self.typed, &feedback.errors))
                        }
                    }
                }
                div.actions { button.button.primary { (t("Resume")) } a.button href=(back) { (t("Cancel")) } }
            }
        };
        Ok(layout::page(t("Resume"), content))
    }

    fn question(&self, step: &WorkflowStep, parts: &[ResponsePart]) -> Markup {
        let outcome_name = outcome_field(step);
        let took_effect = self.typed.text(&outcome_name) == TOOK_EFFECT;
        html! {
            fieldset.question {
                legend {
                    @match step.call_in_doubt() {
                        Some(call) => (tf("Look in the destination. Did the request for item {} take effect?", &[&(call.index + 1)])),
                        None if !step.calls.is_empty() => (t("Look in the destination. Did all the remaining requests of this step take effect?")),
                        None => (t("Look in the destination. Did this step take effect?")),
                    }
                }
                @for (value, label) in
                    [("again", t("No, send it again")), (TOOK_EFFECT, t("Yes, do not send it again"))] {
                    label.choice {
                        input type="radio" name=(outcome_name) value=(value)
                            checked[self.typed.text(&outcome_name) == value] required;
                        (label)
                    }
                }
                @for (index, part) in parts.iter().enumerate() {
                    @let name = value_field(step, index);
                    @let text = self.typed.all(&name).first().cloned().or_else(|| recorded(step, part)).unwrap_or_default();
                    @let invalid = (took_effect && text.trim().is_empty()).then_some("true");
                    label data-when={(outcome_name) "=" (TOOK_EFFECT)} {
                        (label_of(part))
                        @if *part == ResponsePart::Body(Vec::new()) {
                            textarea.code name=(name) rows="3" aria-invalid=[invalid] { "\n" (text) }
                        } @else {
                            input name=(name) value=(text) autocomplete="off" aria-invalid=[invalid];
                        }
                    }
                }
            }
        }
    }
}

/// What a resume will do with the step.
fn plan_label(step: &WorkflowStep) -> StatusLabel {
    match step.effect {
        Effect::Done if step.status == StepStatus::Success => (Tone::Good, t("Done, will not be sent again")),
        Effect::Done => (Tone::Busy, t("Partly done, the rest will be sent")),
        Effect::Unknown => (Tone::Warning, t("Outcome unknown")),
        Effect::None if step.status == StepStatus::NotNeeded => (Tone::Plain, t("Will be sent if it is needed")),
        Effect::None if step.read_only => (Tone::Plain, t("Only asks, and changes nothing")),
        Effect::None if step.was_sent() => (Tone::Warning, t("Will be sent again")),
        Effect::None => (Tone::Busy, t("Will be sent")),
    }
}

/// Whether the form asks for this part. The status is taken from what the step expects, and a value nested in another
/// needed value comes with that one.
fn is_asked_for<'a>(part: &ResponsePart, mut all: impl Iterator<Item = &'a ResponsePart>) -> bool {
    match part {
        ResponsePart::Status => false,
        ResponsePart::Header(_) | ResponsePart::Cookies => true,
        ResponsePart::Body(path) => {
            !all.any(|other| matches!(other, ResponsePart::Body(outer) if outer != path && path.starts_with(outer)))
        }
    }
}

fn outcome_field(step: &WorkflowStep) -> String {
    format!("word.{}", step.position)
}

fn value_field(step: &WorkflowStep, index: usize) -> String {
    format!("value.{}.{index}", step.position)
}

fn label_of(part: &ResponsePart) -> String {
    match part {
        ResponsePart::Header(name) => tf("Its header {}, which later steps need", &[name]),
        ResponsePart::Body(path) if !path.is_empty() => tf("Its {}, which later steps need", &[&path.join(".")]),
        ResponsePart::Cookies => tf("Its header {}, which later steps need", &[&SET_COOKIE]),
        _ => t("Its whole answer, which later steps need").to_owned(),
    }
}

/// The part's value in the recorded response, if the step failed on an unexpected 2xx status and the value is not
/// masked.
fn recorded(step: &WorkflowStep, part: &ResponsePart) -> Option<String> {
    if step.status != StepStatus::Failed || !matches!(step.response.status, Some(200..300)) {
        return None;
    }
    let text = match part {
        ResponsePart::Header(name) => step.response.headers.as_ref()?.get(name.as_str())?.to_string(),
        ResponsePart::Body(path) => {
            let body = Json::parse(step.response.body.as_deref()?).ok()?;
            match path.iter().try_fold(&body, |value, key| value.get(key))? {
                Json::Null => return None,
                // A string loses its quotes only if it would not then be read back as another JSON type.
                Json::String(text) if Json::parse(text).is_err() => text.clone(),
                value => value.to_string(),
            }
        }
        ResponsePart::Status | ResponsePart::Cookies => return None,
    };
    (!text.contains(MASK)).then_some(text)
}
