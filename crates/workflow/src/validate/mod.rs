//! Validates JSON into a [`Workflow`], or gives the place and the reason of its first fault.

mod body;
mod pinned;

use indexmap::IndexMap;

use crate::json::plain_number;
use crate::step::Body;
use crate::template::Template;
use crate::{ExpectedStatus, Json, MAX_STEPS, Method, Step, Workflow};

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
}

/// The result of validating a part of a workflow.
type Checked<T> = Result<T, InvalidWorkflow>;

impl InvalidWorkflow {
    pub(crate) fn misplaced(place: String) -> Self {
        Self { place, reason: "request steps belong in the answer's top-level `workflow` array".to_owned() }
    }

    fn inside(mut self, parent: impl std::fmt::Display) -> Self {
        self.place = if self.place.is_empty() { parent.to_string() } else { format!("{parent}.{}", self.place) };
        self
    }
}

fn fault<T>(place: &str, reason: impl Into<String>) -> Checked<T> {
    Err(InvalidWorkflow { place: place.to_owned(), reason: reason.into() })
}

fn wrong_kind<T>(wanted: &str, found: &Json) -> Checked<T> {
    fault("", format!("must be {wanted}, not {}", found.kind()))
}

impl Workflow {
    pub fn parse(definition: &Json) -> Checked<Self> {
        let Json::Array(items) = definition else {
            return wrong_kind("an array of steps", definition).map_err(|fault| fault.inside("workflow"));
        };
        if items.len() > MAX_STEPS {
            return fault("workflow", format!("has {} steps, and at most {MAX_STEPS} are allowed", items.len()));
        }
        let steps = items
            .iter()
            .enumerate()
            .map(|(position, item)| step(item, position).map_err(|fault| fault.inside(position)));
        Ok(Self { steps: steps.collect::<Checked<_>>()? })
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

fn step(item: &Json, position: usize) -> Checked<Step> {
    let fields = Fields(object(item)?);
    fields.required("type", step_type)?;
    fields.only("a step", &FIELDS)?;
    let mut step = Step {
        url: fields.required("url", url)?,
        method: fields.optional("method", method)?.unwrap_or(Method::Post),
        headers: fields.optional("headers", headers)?.unwrap_or_default(),
        basic_auth: fields.optional("basic_auth", basic_auth)?,
        body: body::of(&fields)?,
        expected_status: fields.optional("expected_status", expected_status)?,
        needs: fields.optional("needs", |value| needs(value, position))?.unwrap_or_default(),
        label: fields.optional("label", scalar_text)?,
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

fn url(value: &Json) -> Checked<Template> {
    match string(value)?.trim() {
        "" => fault("", "must not be empty"),
        text => Ok(Template::parse(text)),
    }
}

fn method(value: &Json) -> Checked<Method> {
    string(value)?.parse().or_else(|_| fault("", "must be GET, POST, PUT, PATCH or DELETE"))
}

fn basic_auth(value: &Json) -> Checked<[Template; 2]> {
    let fields = Fields(object(value)?);
    fields.only("`basic_auth`", &["user", "password"])?;
    Ok([fields.required("user", template)?, fields.required("password", template)?])
}

fn needs(value: &Json, position: usize) -> Checked<Vec<usize>> {
    let Json::Array(items) = value else { return wrong_kind("an array of step numbers", value) };
    each(items, |item| {
        let earlier = plain_number(&item.to_text()).filter(|&needed| needed < position);
        earlier.map_or_else(|| fault("", "must be the number of an earlier step"), Ok)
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

fn headers(value: &Json) -> Checked<Vec<(String, Template)>> {
    let members = object(value)?;
    if members.len() > MAX_HEADERS {
        return fault("", format!("has {} headers, and at most {MAX_HEADERS} are allowed", members.len()));
    }
    members.iter().map(|(name, value)| header(name, value).map_err(|fault| fault.inside(name))).collect()
}

/// Whether a step may not set the header, because it could contradict the real request or pass for one of Despacho's.
pub fn is_reserved_header(name: &http::HeaderName) -> bool {
    RESERVED_HEADERS.contains(&name.as_str()) || name.as_str().starts_with(RESERVED_HEADER_PREFIX)
}

fn header(name: &str, value: &Json) -> Checked<(String, Template)> {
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
    Ok((name.to_owned(), Template::parse(&text)))
}

fn each<T>(items: &[Json], read: impl Fn(&Json) -> Checked<T>) -> Checked<Vec<T>> {
    items.iter().enumerate().map(|(index, item)| read(item).map_err(|fault| fault.inside(index))).collect()
}

fn template(value: &Json) -> Checked<Template> {
    scalar_text(value).map(|text| Template::parse(&text))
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
