//! Validates the fields with which a pinned step acts on an answer: names, conditions, loops and polls.

use std::time::Duration;

use super::{Checked, Fields, InvalidWorkflow, fault, string, template, wrong_kind};
use crate::Json;
use crate::expression::{Expression, Visible};
use crate::step::Poll;
use crate::template::Template;

pub(super) const FIELDS: [&str; 10] =
    ["name", "if", "expect", "for_each", "read_only", "until", "wait", "timeout", "client_certificate", "notice"];
const MAX_NAME_CHARS: usize = 64;
const MAX_TIMEOUT_SECONDS: u32 = 300;
const DEFAULT_WAIT: Duration = Duration::from_secs(300);
const MAX_WAIT_SECONDS: u32 = 24 * 3600;
/// ZEN reads these as its own words, even after a dot.
const KEYWORDS: [&str; 7] = ["and", "or", "not", "in", "true", "false", "null"];

pub(crate) fn has_pinned_field(step: &Json) -> bool {
    FIELDS.iter().any(|field| step.get(field).is_some())
}

/// The name of each step.
pub(super) fn names(steps: &[Json]) -> Checked<Vec<Option<String>>> {
    let mut names = Vec::new();
    for (position, step) in steps.iter().enumerate() {
        let given = step.get("name").filter(|value| !matches!(value, Json::Null));
        let name = given.map(|value| name(value, &names)).transpose();
        names.push(name.map_err(|fault| fault.inside("name").inside(position))?);
    }
    Ok(names)
}

fn name(value: &Json, earlier: &[Option<String>]) -> Checked<String> {
    let name = string(value)?;
    let is_identifier = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|each| each.is_ascii_alphanumeric() || each == '_');
    if !is_identifier || name.len() > MAX_NAME_CHARS || KEYWORDS.contains(&name) {
        let reason = "letters, digits and `_` that begin with no digit and are no keyword, such as `find_supplier`";
        return fault("", format!("must be up to {MAX_NAME_CHARS} {reason}"));
    }
    if earlier.iter().flatten().any(|each| each == name) {
        return fault("", format!("`{name}` is already the name of an earlier step"));
    }
    Ok(name.to_owned())
}

pub(super) fn expression(value: &Json, visible: Visible) -> Checked<Expression> {
    let text = string(value)?;
    if text.trim_start().starts_with("${{") {
        return fault("", "is an expression already, so write it without `${{=` and `}}`");
    }
    Expression::parse(text, visible).map_err(InvalidWorkflow::of_expression)
}

pub(super) fn flag(value: &Json) -> Checked<bool> {
    if let Json::Bool(flag) = value { Ok(*flag) } else { wrong_kind("true or false", value) }
}

pub(super) fn poll(fields: &Fields, is_read_only: bool, visible: Visible) -> Checked<Option<Poll>> {
    let wait = fields.optional("wait", |value| seconds(value, MAX_WAIT_SECONDS))?;
    match fields.optional("until", |value| expression(value, visible))? {
        Some(_) if !is_read_only => fault("until", "needs `read_only`, since it sends the request again"),
        Some(until) => Ok(Some(Poll { until, wait: wait.unwrap_or(DEFAULT_WAIT) })),
        None if wait.is_some() => fault("wait", "needs `until`"),
        None => Ok(None),
    }
}

pub(super) fn timeout(value: &Json) -> Checked<Duration> {
    seconds(value, MAX_TIMEOUT_SECONDS)
}

fn seconds(value: &Json, max: u32) -> Checked<Duration> {
    let seconds = value.to_text().parse().ok().filter(|seconds: &f64| *seconds > 0.0 && *seconds <= f64::from(max));
    seconds.map_or_else(
        || fault("", format!("must be seconds, above 0 and at most {max}")),
        |seconds| Ok(Duration::from_secs_f64(seconds)),
    )
}

pub(super) fn client_certificate(value: &Json, visible: Visible) -> Checked<Template> {
    let template = template(value, visible)?;
    if template.whole().is_some_and(|whole| whole.is_secret() && whole.filter.is_none()) {
        return Ok(template);
    }
    fault("", "must be one secret and nothing else, such as `${{secrets.ERP_CERTIFICATE}}`")
}

/// Whether a body is a chat's message: a `text`, with nothing beside it that a chat does not take.
pub(super) fn is_chat_message(body: Option<&Json>) -> bool {
    const CHAT_FIELDS: [&str; 8] =
        ["text", "blocks", "attachments", "cards", "channel", "username", "icon_emoji", "icon_url"];
    matches!(body, Some(Json::Object(members))
        if members.contains_key("text") && members.keys().all(|key| CHAT_FIELDS.contains(&key.as_str())))
}
