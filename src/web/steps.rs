//! Renders a run's steps with their requests and responses.

use despacho_workflow::{Effect, RecordedField, RecordedRequest, Redacted, StepStatus};
use indexmap::IndexMap;
use maud::{Markup, html};

use super::locale::{self, t, tf};
use super::ui::{self, Tone};
use super::{advice, status_labels};
use crate::model::WorkflowStep;

pub fn list(steps: &[WorkflowStep], gives_advice: bool) -> Markup {
    let has_had_effect = steps.iter().any(|step| step.effect != Effect::None);
    html! {
        ol.steps {
            @for step in steps {
                @let advice = if gives_advice { advice::for_step(step, has_had_effect) } else { None };
                @let tone = if step.status == StepStatus::Pending { Tone::Bad } else { status_labels::of_step(step).0 };
                li {
                    details #{"step-" (step.id)} {
                        summary {
                            (name(step.position, step.label.as_deref(), &step.request))
                            span.quiet {
                                @if let Some(status) = step.response.status { (status) " · " }
                                @if let Some(millis) = step.duration_ms { (locale::duration(millis)) }
                            }
                            (ui::badge(status_labels::of_step(step)))
                        }
                        div.pair {
                            @if step.request.url.is_some() { div { h3 { (t("Request")) } (request(&step.request)) } }
                            @if let Some(body) = &step.response.body {
                                div { h3 { (t("Response")) } (ui::code(&with_headers(step.response.headers.as_ref(), &ui::pretty(body)))) }
                            }
                        }
                    }
                    @if step.error.is_some() || advice.is_some() {
                        (ui::note(tone, html! {
                            @if let Some(error) = &step.error { code { (error) } }
                            @if let Some(advice) = advice { p { (advice) } }
                        }))
                    }
                }
            }
        }
    }
}

pub fn name(position: u64, label: Option<&str>, request: &RecordedRequest) -> Markup {
    html! {
        span.number { (position) }
        span.what {
            b { @if let Some(label) = label { (label) } @else { (tf("Step {}", &[&position])) } }
            span.second { (request.method.map_or("", <&str>::from)) " " (request.url.as_deref().unwrap_or_default()) }
        }
    }
}

pub fn request(request: &RecordedRequest) -> Markup {
    let form = request.form.iter().flatten().map(|(name, field)| format!("{name} = {}\n", describe(field)));
    let body = request.body.as_deref().map_or_else(|| form.collect(), ui::pretty);
    let line = format!("{} {}", request.method.map_or("", <&str>::from), request.url.as_deref().unwrap_or_default());
    ui::code(&format!("{line}\n{}", with_headers(request.headers.as_ref(), &body)))
}

fn describe(field: &RecordedField) -> String {
    match field {
        RecordedField::Text(text) => text.to_string(),
        RecordedField::File { filename, size, .. } => format!("{filename} ({})", locale::size(*size)),
        RecordedField::Several(fields) => fields.iter().map(describe).collect::<Vec<_>>().join(", "),
    }
}

fn with_headers(headers: Option<&IndexMap<Redacted, Redacted>>, body: &str) -> String {
    let lines: String = headers.into_iter().flatten().map(|(name, value)| format!("{name}: {value}\n")).collect();
    format!("{lines}\n{body}").trim().to_owned()
}
