//! Tells an approver why a run waits, and which values a failed check compared.

use despacho_workflow::{Json, ValueRead};
use maud::{Markup, html};

use super::invoices::checks;
use super::locale::{self, t, tf};
use super::repeats;
use super::ui::{self, Tone};
use crate::model::{INVOICE_KEYS, WaitKind, WaitReason};

pub fn note(reasons: &[WaitReason]) -> Markup {
    let lines = html! {
        @for reason in reasons {
            p {
                @if let Some(path) = &reason.path { a href={"#field-" (path)} { (sentence(reason)) } } @else { (sentence(reason)) }
                @if let Some(run) = reason.workflow_run_id { " " (repeats::link_to(run)) } }
            @if !reason.values.is_empty() { (values_compared(&reason.values)) }
            @if let Some(error) = &reason.error { p { code { (error) } } }
        }
    };
    html! { @if !reasons.is_empty() { (ui::note(Tone::Warning, lines)) } }
}

pub fn sentence(reason: &WaitReason) -> String {
    let detail = reason.detail.as_deref().unwrap_or_default();
    match reason.kind {
        WaitKind::Always => t("This agent always asks for approval.").to_owned(),
        WaitKind::Condition => tf("It is outside the rule {}.", &[&with_operator_sign(detail)]),
        WaitKind::MissingValue => tf("The value {} is missing.", &[&detail]),
        WaitKind::Repeat if reason.detail.is_none() => t("This e-mail has another booking.").to_owned(),
        WaitKind::Repeat if detail == INVOICE_KEYS => {
            t("An earlier invoice has the same supplier and number, or the same file.").to_owned()
        }
        WaitKind::Repeat => tf("An earlier invoice has the same {}.", &[&detail]),
        WaitKind::Imported => t("It was imported from an archive.").to_owned(),
        WaitKind::Restored => t("A backup was restored. Check that this was not booked since.").to_owned(),
        WaitKind::Check if let Some(cause) = reason.cause => checks::sentence(reason, cause),
        WaitKind::Check if reason.error.is_some() => tf("This check could not be made: {}", &[&detail]),
        WaitKind::Check => tf("This check failed: {}", &[&detail]),
    }
}

fn with_operator_sign(condition: &str) -> String {
    let signs =
        [(" equals ", " = "), (" lte ", " ≤ "), (" lt ", " < "), (" gte ", " ≥ "), (" gt ", " > "), (" in ", " ∈ ")];
    let first = signs.iter().filter_map(|(word, sign)| Some((condition.find(word)?, word, sign))).min();
    first.map_or(condition.to_owned(), |(_, word, sign)| condition.replacen(word, sign, 1))
}

/// The values that the look-ups found, and then the invoice's.
fn values_compared(values: &[ValueRead]) -> Markup {
    let (found, on_invoice): (Vec<_>, Vec<_>) = values.iter().partition(|read| read.step.is_some());
    let row = |read: &ValueRead| {
        let source = if read.step.is_some() { t("The ERP has") } else { t("The invoice says") };
        (source, html! { b { (value_text(&read.value)) } " " span.quiet { (field_name(&read.path)) } })
    };
    html! { div.other { (ui::facts(found.into_iter().chain(on_invoice).map(row))) } }
}

fn value_text(value: &Json) -> String {
    match value {
        Json::Null => t("nothing").to_owned(),
        Json::Array(items) if items.is_empty() => t("nothing").to_owned(),
        Json::Array(items) => Vec::from_iter(items.iter().map(value_text)).join(" · "),
        Json::Bool(true) => t("Yes").to_owned(),
        Json::Bool(false) => t("No").to_owned(),
        Json::Number(number) => locale::number(number.get()),
        _ => value.to_text().into_owned(),
    }
}

/// A path without the words that are the same in every path.
fn field_name(path: &str) -> String {
    let path = path.strip_prefix("email.result.").or(path.strip_prefix("steps.")).unwrap_or(path);
    path.replacen(".response.body", "", 1)
}
