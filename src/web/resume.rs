//! Resuming a run that broke off. The page says beforehand what it would send again.

use std::collections::BTreeMap;

use axum::extract::Path;
use axum::response::IntoResponse;
use despacho_workflow::{Effect, ExpectedStatus, Json, MASK, ResponsePart, StepStatus};
use http::StatusCode;
use maud::{Markup, html};

use super::failure::{Failure, Page};
use super::fields::Fields;
use super::locale::{t, tf};
use super::notice::{self, Done};
use super::ui::{self, Tone};
use super::{approvals, layout, repeats, steps};
use crate::actions::crud::view;
use crate::actions::runs::resume::{self, CompletedStep, ResumeRequest};
use crate::actions::{ActionError, Actor};
use crate::auth::{Permission, Resource};
use crate::model::{Email, WorkflowRun, WorkflowRunId, WorkflowStep};

const HAPPENED: &str = "happened";

struct Form<'a> {
    actor: &'a Actor,
    run: WorkflowRun,
    /// For each step whose effect is unknown, the values of its response that later steps need.
    needed: BTreeMap<u64, Vec<ResponsePart>>,
    typed: &'a Fields,
}

pub async fn page(actor: Actor, Path(id): Path<String>) -> Page {
    Form::load(&actor, &id, &Fields::default()).await?.render(None, None).await
}

pub async fn resume(actor: Actor, Path(id): Path<String>, typed: Fields) -> Page {
    actor.require(Permission::Write(Resource::WorkflowRuns))?;
    let form = Form::load(&actor, &id, &typed).await?;
    let (status, refusal, repeat) = match form.request() {
        Err(refusal) => (StatusCode::BAD_REQUEST, Some(refusal.to_owned()), None),
        Ok(request) => match resume::resume(&actor, &id, request).await {
            Err(ActionError::Repeat(other)) => (StatusCode::CONFLICT, None, Some(other)),
            Err(ActionError::Invalid(invalid)) => (StatusCode::BAD_REQUEST, Some(invalid.to_string()), None),
            outcome => return to_story(&actor, &outcome?, Done::Resumed).await,
        },
    };
    Ok((status, form.render(refusal.as_deref(), repeat).await?).into_response())
}

pub async fn dismiss(actor: Actor, Path(id): Path<String>) -> Page {
    to_story(&actor, &resume::dismiss(&actor, id).await?, Done::Dismissed).await
}

async fn to_story(actor: &Actor, run: &WorkflowRun, done: Done) -> Page {
    let email: Email = view::by_id(actor, run.email_id).await?;
    Ok(notice::go(actor, &format!("/emails/{}", email.id), done, &approvals::name_of(run, &email)))
}

impl<'a> Form<'a> {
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

    fn steps_in_doubt(&self) -> impl Iterator<Item = (&WorkflowStep, &[ResponsePart])> {
        self.run.steps.iter().flatten().filter_map(|step| Some((step, self.needed.get(&step.position)?.as_slice())))
    }

    fn request(&self) -> Result<ResumeRequest, &'static str> {
        let mut completed = BTreeMap::new();
        for (step, parts) in self.steps_in_doubt() {
            match self.typed.given(&word_field(step)) {
                None => return Err(t("Nothing was sent. Say of each step in doubt whether it took effect.")),
                Some(HAPPENED) => drop(completed.insert(step.position, self.response(step, parts)?)),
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

    /// The smallest response that has the typed values.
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
                    // Someone may paste the whole answer.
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
        let word = word_field(step);
        let has_happened = self.typed.text(&word) == HAPPENED;
        html! {
            fieldset.question {
                legend { (t("Look in the destination. Did this step take effect?")) }
                @for (value, label) in [("again", t("No, send it again")), (HAPPENED, t("Yes, do not send it again"))] {
                    label.choice { input type="radio" name=(word) value=(value) checked[self.typed.text(&word) == value] required; (label) }
                }
                @for (index, part) in parts.iter().enumerate() {
                    @let name = value_field(step, index);
                    @let text = self.typed.all(&name).first().cloned().or_else(|| recorded(step, part)).unwrap_or_default();
                    @let invalid = (has_happened && text.trim().is_empty()).then_some("true");
                    label data-when={(word) "=" (HAPPENED)} {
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

/// The status is the one that the step expects, and a value inside another comes with that one.
fn is_asked_for<'a>(part: &ResponsePart, mut all: impl Iterator<Item = &'a ResponsePart>) -> bool {
    match part {
        ResponsePart::Status => false,
        ResponsePart::Header(_) => true,
        ResponsePart::Body(path) => {
            !all.any(|other| matches!(other, ResponsePart::Body(outer) if outer != path && path.starts_with(outer)))
        }
    }
}

fn word_field(step: &WorkflowStep) -> String {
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

/// The value, if the destination answered with a success that the step did not expect and the record shows it.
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
                // In quotes if it would otherwise be read back as another type.
                Json::String(text) if Json::parse(text).is_err() => text.clone(),
                value => value.to_string(),
            }
        }
        ResponsePart::Status => return None,
    };
    (!text.contains(MASK)).then_some(text)
}
