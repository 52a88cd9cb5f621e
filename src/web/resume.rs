//! The page for resuming a failed or stalled run, which shows first what would be sent again.

use std::collections::BTreeMap;

use axum::extract::Path;
use axum::response::IntoResponse;
use despacho_workflow::{Effect, ExpectedStatus, Json, MASK, ResponsePart, StepStatus};
use http::StatusCode;
use maud::{Markup, html};

use super::failure::{Failure, Page};
use super::fields::Fields;
use super::locale::{t, tf};
use super::notice::{self, NoticeKind};
use super::ui::{self, Tone};
use super::{approvals, layout, repeats, steps};
use crate::actions::crud::view;
use crate::actions::runs::resume::{self, CompletedStep, ResumeRequest};
use crate::actions::{ActionError, Actor};
use crate::auth::{Permission, Resource};
use crate::model::{Email, WorkflowRun, WorkflowRunId, WorkflowStep};

const TOOK_EFFECT: &str = "happened";

/// The form for resuming one run, which asks whether each step with an unknown outcome took effect.
struct ResumeForm<'a> {
    actor: &'a Actor,
    run: WorkflowRun,
    /// For each step whose effect is unknown, the values of its response that later steps need.
    needed: BTreeMap<u64, Vec<ResponsePart>>,
    typed: &'a Fields,
}

pub async fn page(actor: Actor, Path(id): Path<String>) -> Page {
    ResumeForm::load(&actor, &id, &Fields::default()).await?.render(None, None).await
}

pub async fn resume(actor: Actor, Path(id): Path<String>, typed: Fields) -> Page {
    actor.require(Permission::Write(Resource::WorkflowRuns))?;
    let form = ResumeForm::load(&actor, &id, &typed).await?;
    let (status, refusal, repeat) = match form.request() {
        Err(refusal) => (StatusCode::BAD_REQUEST, Some(refusal.to_owned()), None),
        Ok(request) => match resume::resume(&actor, &id, request).await {
            Err(ActionError::Repeat(other)) => (StatusCode::CONFLICT, None, Some(other)),
            Err(ActionError::Invalid(invalid)) => (StatusCode::BAD_REQUEST, Some(invalid.to_string()), None),
            outcome => return redirect_to_email(&actor, &outcome?, NoticeKind::Resumed).await,
        },
    };
    Ok((status, form.render(refusal.as_deref(), repeat).await?).into_response())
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
        Ok(Self { actor, needed: needed.collect(), run, typed })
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
            allow_repeat: false,
            shown_repeats: repeats::accepted(self.typed),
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
                ResponsePart::Status => {}
            }
        }
        Ok(response)
    }

    async fn render(&self, refusal: Option<&str>, repeat: Option<WorkflowRunId>) -> Page {
        let back = format!("/emails/{}", self.run.email_id);
        let below = t("The model is not asked again, and what is done is not repeated.");
        let content = html! {
            (ui::heading(Some((&back, t("E-mail"))), t("Resume"), below, html! {}))
            form.stack method="post" {
                (ui::csrf_token())
                (ui::refusal(refusal))
                (repeats::question(self.actor, &self.run, self.typed, repeat).await?)
                ol.card.steps {
                    @for step in self.run.steps.iter().flatten() {
                        li {
                            div.summary {
                                (steps::name(step.position, step.label.as_deref(), &step.request))
                                (ui::badge(match step.effect {
                                    Effect::Done => (Tone::Good, t("Done, will not be sent again")),
                                    Effect::Unknown => (Tone::Warning, t("Outcome unknown")),
                                    Effect::None if step.was_sent() => (Tone::Warning, t("Will be sent again")),
                                    Effect::None => (Tone::Busy, t("Will be sent")),
                                }))
                            }
                            @if let Some(parts) = self.needed.get(&step.position) { (self.question(step, parts)) }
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
                legend { (t("Look in the destination. Did this step take effect?")) }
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

/// Whether the form asks for this part. The status is taken from what the step expects, and a value nested in another
/// needed value comes with that one.
fn is_asked_for<'a>(part: &ResponsePart, mut all: impl Iterator<Item = &'a ResponsePart>) -> bool {
    match part {
        ResponsePart::Status => false,
        ResponsePart::Header(_) => true,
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
        ResponsePart::Status => return None,
    };
    (!text.contains(MASK)).then_some(text)
}
