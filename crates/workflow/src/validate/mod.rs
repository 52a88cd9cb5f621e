//! Validates JSON into a [`Workflow`], or gives the place and the reason of its first fault.

mod body;
mod control;
mod pinned;

use indexmap::IndexMap;

pub(crate) use self::control::has_pinned_field;
use crate::expression::Visible;
use crate::json::plain_number;
use crate::step::Body;
use crate::template::Template;
use crate::{ExpectedStatus, InvalidExpression, Json, MAX_STEPS, Method, Step, Workflow};

const FIELDS: [&str; 12] = [
    "type",
    "url",
    "method",
    "headers",
    "basic_auth",
    "body",
    "form",
    "urlencoded",
    "file",
    "expected_status",
    "needs",
    "label",
];
const RESERVED_HEADERS: [&str; 6] =
    ["host", "content-length", "transfer-encoding", "connection", "upgrade", "proxy-authorization"];
const RESERVED_HEADER_PREFIX: &str = "x-kobana-";
const MAX_HEADERS: usize = 100;

/// The first fault that validation found in a workflow, with its place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("invalid workflow at `{place}`: {reason}")]
pub struct InvalidWorkflow {
    /// A dotted path, such as `0.url`.
    pub place: String,
    pub reason: String,
    /// Set if the fault lies in an expression.
    pub expression: Option<Box<InvalidExpression>>,
}

/// Who wrote a workflow. Only the operator's has names, expressions and the fields that act on an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Model,
    Operator,
}

/// The result of validating a part of a workflow.
type Checked<T> = Result<T, InvalidWorkflow>;

impl InvalidWorkflow {
    pub fn new(place: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { place: place.into(), reason: reason.into(), expression: None }
    }

    pub(crate) fn misplaced(place: String) -> Self {
        Self::new(place, "request steps belong in the answer's top-level `workflow` array")
    }

    pub(crate) fn of_expression(invalid: InvalidExpression) -> Self {
        Self { place: String::new(), reason: invalid.to_string(), expression: Some(invalid.into()) }
    }

    pub(crate) fn inside(mut self, parent: impl std::fmt::Display) -> Self {
        self.place = if self.place.is_empty() { parent.to_string() } else { format!("{parent}.{}", self.place) };
        self
    }
}

fn fault<T>(place: &str, reason: impl Into<String>) -> Checked<T> {
    Err(InvalidWorkflow::new(place, reason))
}

fn wrong_kind<T>(wanted: &str, found: &Json) -> Checked<T> {
    fault("", format!("must be {wanted}, not {}", found.kind()))
}

impl Workflow {
    /// Validates the steps alone. Before an operator's are saved, [`parse_pinned`](Self::parse_pinned) checks more.
    pub fn parse(definition: &Json, author: Author) -> Checked<Self> {
        let Json::Array(items) = definition else {
            return wrong_kind("an array of steps", definition).map_err(|fault| fault.inside("workflow"));
        };
        if items.len() > MAX_STEPS {
            return fault("workflow", format!("has {} steps, and at most {MAX_STEPS} are allowed", items.len()));
        }
        let is_pinned = author == Author::Operator;
        let step_names = &if is_pinned { control::names(items)? } else { Vec::new() };
        let steps = items.iter().enumerate().map(|(position, item)| {
            let visible = Visible { is_pinned, step_names, earlier_steps: position, ..Visible::default() };
            step(item, visible).map_err(|fault| fault.inside(position))
        });
        Ok(Self { steps: steps.collect::<Checked<_>>()?, checks: Vec::new(), reference: None })
    }
}

/// A JSON object under validation, which adds a field's name to the place of any fault in it.
struct Fields<'a>(&'a IndexMap<String, Json>);

impl Fields<'_> {
    fn optional<T>(&self, name: &str, read: impl Fn(&Json) -> Checked<T>) -> Checked<Option<T>> {
        let value = self.0.get(name).filter(|value| !matches!(value, Json::Null));
        value.map(read).transpose().map_err(|fault| fault.inside(name))
    }

    fn only(&self, owner: &str, known: &[&str]) -> Checked<()> {
        let unknown = self.0.keys().find(|name| !known.contains(&name.as_str()));
        unknown
            .map_or(Ok(()), |name| fault(name, format!("is not a field of {owner}, which takes {}", known.join(", "))))
    }

    fn required<T>(&self, name: &str, read: impl Fn(&Json) -> Checked<T>) -> Checked<T> {
        self.optional(name, read)?.map_or_else(|| fault(name, "is required"), Ok)
    }
}

fn step(item: &Json, outside_loop: Visible) -> Checked<Step> {
    let fields = Fields(object(item)?);
    fields.required("type", step_type)?;
    if outside_loop.is_pinned {
        fields.only("a step", &[FIELDS.as_slice(), &control::FIELDS].concat())?;
    } else if let Some(name) = control::FIELDS.iter().find(|name| fields.0.contains_key(**name)) {
        return fault(name, "is not a field of a step, unless the workflow is pinned");
    } else {
        fields.only("a step", &FIELDS)?;
    }
    let for_each = fields.optional("for_each", |value| control::expression(value, outside_loop))?;
    let visible = Visible { for_each: for_each.as_ref(), ..outside_loop };
    let after_sending = Visible { has_response: true, ..visible };
    let is_read_only = fields.optional("read_only", control::flag)?.unwrap_or(false);
    let mut step = Step {
        url: fields.required("url", |value| url(value, visible))?,
        method: fields.optional("method", method)?.unwrap_or(Method::Post),
        headers: fields.optional("headers", |value| headers(value, visible))?.unwrap_or_default(),
        basic_auth: fields.optional("basic_auth", |value| basic_auth(value, visible))?,
        body: body::of(&fields, visible)?,
        expected_status: fields.optional("expected_status", expected_status)?,
        needs: fields.optional("needs", |value| needs(value, visible))?.unwrap_or_default(),
        label: fields.optional("label", scalar_text)?,
        name: visible.step_names.get(visible.earlier_steps).cloned().flatten(),
        condition: fields.optional("if", |value| control::expression(value, outside_loop))?,
        expect: fields.optional("expect", |value| control::expression(value, after_sending))?,
        is_read_only,
        poll: control::poll(&fields, is_read_only, after_sending)?,
        timeout: fields.optional("timeout", control::timeout)?,
        client_certificate: fields
            .optional("client_certificate", |value| control::client_certificate(value, visible))?,
        is_notice: fields
            .optional("notice", control::flag)?
            .unwrap_or(for_each.is_none() && control::is_chat_message(item.get("body"))),
        for_each,
    };
    if step.basic_auth.is_some() && step.headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("authorization")) {
        return fault("basic_auth", "cannot be used together with an Authorization header");
    }
    if matches!(step.body, Body::Form(_)) {
        step.headers.retain(|(name, _)| !name.eq_ignore_ascii_case("content-type"));
    }
    Ok(step)
}

fn step_type(value: &Json) -> Checked<()> {
    match string(value)? {
        "request" => Ok(()),
        other => fault("", format!("`{other}` is not a step type; the only one is `request`")),
    }
}

fn url(value: &Json, visible: Visible) -> Checked<Template> {
    match string(value)?.trim() {
        "" => fault("", "must not be empty"),
        text => Ok(Template::parse(text, visible)),
    }
}

fn method(value: &Json) -> Checked<Method> {
    string(value)?.parse().or_else(|_| fault("", "must be GET, POST, PUT, PATCH or DELETE"))
}

fn basic_auth(value: &Json, visible: Visible) -> Checked<[Template; 2]> {
    let fields = Fields(object(value)?);
    fields.only("`basic_auth`", &["user", "password"])?;
    let half = |name| fields.required(name, |value| template(value, visible));
    Ok([half("user")?, half("password")?])
}

fn needs(value: &Json, visible: Visible) -> Checked<Vec<usize>> {
    let Json::Array(items) = value else { return wrong_kind("an array of step numbers", value) };
    each(items, |item| {
        let text = item.to_text();
        let needed = plain_number(&text).or_else(|| visible.position_of(&text));
        let wanted = if visible.is_pinned { "number or name" } else { "number" };
        let earlier = needed.filter(|&needed| needed < visible.earlier_steps);
        earlier.map_or_else(|| fault("", format!("must be the {wanted} of an earlier step")), Ok)
    })
}

fn expected_status(value: &Json) -> Checked<ExpectedStatus> {
    match value {
        Json::Array(items) if items.is_empty() => fault("", "must name at least one status"),
        Json::Array(items) => each(items, status).map(ExpectedStatus::AnyOf),
        _ => status(value).map(ExpectedStatus::One),
    }
}

fn status(value: &Json) -> Checked<u16> {
    let code = plain_number(&value.to_text()).and_then(|code| u16::try_from(code).ok());
    code.filter(|code| (100..600).contains(code)).map_or_else(|| fault("", "must be a status code, 100 to 599"), Ok)
}

fn headers(value: &Json, visible: Visible) -> Checked<Vec<(String, Template)>> {
    let members = object(value)?;
    if members.len() > MAX_HEADERS {
        return fault("", format!("has {} headers, and at most {MAX_HEADERS} are allowed", members.len()));
    }
    members.iter().map(|(name, value)| header(name, value, visible).map_err(|fault| fault.inside(name))).collect()
}

/// Whether a step may not set the header, because it could contradict the real request or pass for one of Despacho's.
pub fn is_reserved_header(name: &http::HeaderName) -> bool {
    RESERVED_HEADERS.contains(&name.as_str()) || name.as_str().starts_with(RESERVED_HEADER_PREFIX)
}

fn header(name: &str, value: &Json, visible: Visible) -> Checked<(String, Template)> {
    let Ok(lower_case) = http::HeaderName::try_from(name) else {
        return fault("", "is not a valid header name");
    };
    if is_reserved_header(&lower_case) {
        return fault("", "is a reserved header");
    }
    let text = scalar_text(value)?;
    if text.contains(['\r', '\n']) {
        return fault("", "must not contain CR or LF");
    }
    Ok((name.to_owned(), Template::parse(&text, visible)))
}

fn each<T>(items: &[Json], read: impl Fn(&Json) -> Checked<T>) -> Checked<Vec<T>> {
    items.iter().enumerate().map(|(index, item)| read(item).map_err(|fault| fault.inside(index))).collect()
}

fn template(value: &Json, visible: Visible) -> Checked<Template> {
    scalar_text(value).map(|text| Template::parse(&text, visible))
}

fn object(value: &Json) -> Checked<&IndexMap<String, Json>> {
    match value {
        Json::Object(members) => Ok(members),
        _ => wrong_kind("an object", value),
    }
}

fn string(value: &Json) -> Checked<&str> {
    value.as_str().map_or_else(|| wrong_kind("a string", value), Ok)
}

fn scalar_text(value: &Json) -> Checked<String> {
    match value {
        Json::String(_) | Json::Number(_) | Json::Bool(_) => Ok(value.to_text().into_owned()),
        _ => wrong_kind("a string", value),
    }
}
