//! The types of a validated step.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::STEP_TIMEOUT;
use crate::expression::{Expression, Input};
use crate::reference::{Filter, Placeholder, Reference, ResponsePart};
use crate::template::Template;

/// One HTTP request of a workflow, with its placeholders still unresolved.
#[derive(Debug, Clone)]
pub struct Step {
    pub label: Option<String>,
    pub method: Method,
    /// `None` accepts any 2xx.
    pub expected_status: Option<ExpectedStatus>,
    pub(crate) needs: Vec<usize>,
    /// The user and the password.
    pub(crate) basic_auth: Option<[Template; 2]>,
    pub(crate) url: Template,
    pub(crate) headers: Vec<(String, Template)>,
    pub(crate) body: Body,
    pub name: Option<String>,
    /// The step's `if`.
    pub(crate) condition: Option<Expression>,
    pub(crate) expect: Option<Expression>,
    pub(crate) for_each: Option<Expression>,
    pub is_read_only: bool,
    pub(crate) poll: Option<Poll>,
    pub timeout: Option<Duration>,
    pub(crate) client_certificate: Option<Template>,
    /// The step tells people of a booking, and is no part of it.
    pub is_notice: bool,
}

/// The condition that a read-only step is repeated for, and for how long.
#[derive(Debug, Clone)]
pub(crate) struct Poll {
    pub until: Expression,
    pub wait: Duration,
}

/// The HTTP method of a step.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::EnumString, strum::IntoStaticStr,
)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Method {
    Get,
    Post,
    Put,
    Patch,
    Delete,
}

/// The HTTP status, or the list of them, with which a step counts as a success.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub enum ExpectedStatus {
    One(u16),
    AnyOf(Vec<u16>),
}

/// The body of a step's request, by the field of the step that gives it.
#[derive(Debug, Clone)]
pub(crate) enum Body {
    None,
    Content(Content),
    Form(Vec<FormPart>),
    UrlEncoded(Vec<(Template, Template)>),
    File(Template),
}

/// The text or JSON that makes up a body or a part of a form.
#[derive(Debug, Clone)]
pub(crate) enum Content {
    Text(Template),
    Json(Vec<JsonPiece>),
}

/// One named part of a `multipart/form-data` body.
#[derive(Debug, Clone)]
pub(crate) struct FormPart {
    pub name: Template,
    pub content: Content,
    pub content_type: Option<Template>,
    /// In place of the attachment's own name. Only a pinned step has it.
    pub filename: Option<Template>,
}

/// Where a template stands in a step.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    Url,
    /// A place for a credential: `Authorization`, `Cookie`, `basic_auth` or `client_certificate`.
    Authorization,
    Header,
    /// A key in a JSON body, or a field's name.
    Name,
    StringBody,
    UrlEncodedValue,
    /// In a JSON body, a form or `file`.
    Value,
}

/// One token of a JSON body that has been flattened in the order in which it is written out.
#[derive(Debug, Clone)]
pub(crate) enum JsonPiece {
    /// Punctuation, numbers and keywords.
    Syntax(String),
    /// The inside of a key.
    Key(Template),
    /// The inside of a string.
    String(Template),
    /// A whole value that keeps its type.
    Typed(Template),
}

/// A placeholder that reads the agent's result.
pub struct ResultUse {
    /// Keys with dots between them. It is empty for the whole result.
    pub path: String,
    /// The value is sent with its JSON type, or is an attachment's number.
    pub is_typed: bool,
}

impl ExpectedStatus {
    pub fn codes(&self) -> &[u16] {
        match self {
            Self::One(code) => std::slice::from_ref(code),
            Self::AnyOf(codes) => codes,
        }
    }
}

impl Content {
    fn templates(&self, of_text: Slot) -> Vec<(Slot, &Template)> {
        let pieces = match self {
            Self::Text(text) => return vec![(of_text, text)],
            Self::Json(pieces) => pieces.iter(),
        };
        let templates = pieces.filter_map(|piece| match piece {
            JsonPiece::Key(key) => Some((Slot::Name, key)),
            JsonPiece::String(value) | JsonPiece::Typed(value) => Some((Slot::Value, value)),
            JsonPiece::Syntax(_) => None,
        });
        templates.collect()
    }
}

impl Step {
    pub(crate) fn accepts(&self, status: u16) -> bool {
        self.expected_status
            .as_ref()
            .map_or((200..300).contains(&status), |expected| expected.codes().contains(&status))
    }

    /// Every template in the step, with the name of the field that holds it and its slot.
    pub(crate) fn templates(&self) -> Vec<(&'static str, Slot, &Template)> {
        let mut all = vec![("url", Slot::Url, &self.url)];
        let slot_of = |name: &str| match name.to_ascii_lowercase().as_str() {
            "authorization" | "cookie" => Slot::Authorization,
            _ => Slot::Header,
        };
        all.extend(self.headers.iter().map(|(name, value)| ("headers", slot_of(name), value)));
        all.extend(self.basic_auth.iter().flatten().map(|half| ("basic_auth", Slot::Authorization, half)));
        all.extend(self.client_certificate.iter().map(|secret| ("client_certificate", Slot::Authorization, secret)));
        let (field, of_body) = match &self.body {
            Body::None => ("body", Vec::new()),
            Body::Content(content) => ("body", content.templates(Slot::StringBody)),
            Body::Form(parts) => ("form", parts.iter().flat_map(FormPart::templates).collect()),
            Body::UrlEncoded(pairs) => (
                "urlencoded",
                pairs.iter().flat_map(|(name, value)| [(Slot::Name, name), (Slot::UrlEncodedValue, value)]).collect(),
            ),
            Body::File(file) => ("file", vec![(Slot::Value, file)]),
        };
        all.extend(of_body.into_iter().map(|(slot, template)| (field, slot, template)));
        all
    }

    pub(crate) fn placeholders(&self) -> impl Iterator<Item = (Slot, &Placeholder)> {
        self.templates()
            .into_iter()
            .flat_map(|(_, slot, template)| template.placeholders().map(move |each| (slot, each)))
    }

    /// The keys of the secrets that the step names.
    pub fn secrets(&self) -> impl Iterator<Item = &str> {
        self.placeholders().filter_map(|(_, placeholder)| match &placeholder.reference {
            Reference::Secret(key) => Some(key.as_str()),
            _ => None,
        })
    }

    /// For how long the step is asked again while its `until` is false.
    pub fn poll_limit(&self) -> Option<Duration> {
        self.poll.as_ref().map(|poll| poll.wait)
    }

    /// Whether the step may take longer than [`STEP_TIMEOUT`].
    pub fn may_take_long(&self) -> bool {
        self.has_for_each() || self.timeout > Some(STEP_TIMEOUT)
    }

    pub fn has_for_each(&self) -> bool {
        self.for_each.is_some()
    }

    /// What the step's placeholders and its `for_each` read from the agent's result.
    pub fn result_uses(&self) -> impl Iterator<Item = ResultUse> {
        let plain = self.placeholders().filter_map(|(_, placeholder)| match &placeholder.reference {
            Reference::Result(path) => Some(ResultUse {
                path: path.join("."),
                is_typed: matches!(placeholder.filter, Some(Filter::Json | Filter::Attachment)),
            }),
            _ => None,
        });
        let expressions = self.placeholders().filter_map(|(_, each)| each.expression()).chain(&self.for_each);
        let paths = expressions.flat_map(Expression::paths).filter(|path| path.input == Input::Result);
        plain.chain(paths.map(|path| ResultUse { path: path.fixed_keys().join("."), is_typed: true }))
    }

    /// What the step reads from the response of the step at `position`.
    pub fn parts_read_from(&self, position: usize) -> impl Iterator<Item = ResponsePart> {
        let of_fields = self.field_expressions().flat_map(Expression::paths);
        let of_fields = of_fields.filter_map(|path| Some((path.step()?, path.response_part())));
        let all = self.placeholders().flat_map(|(_, placeholder)| placeholder.parts_read()).chain(of_fields);
        all.filter(move |(source, _)| *source == position).map(|(_, part)| part)
    }

    /// The positions of the steps whose responses go into this step's requests.
    pub fn sources(&self) -> impl Iterator<Item = usize> {
        let of_placeholders = self.placeholders().flat_map(|(_, placeholder)| placeholder.parts_read());
        of_placeholders.map(|(position, _)| position).chain(self.for_each.iter().flat_map(Expression::sources))
    }

    /// The positions of the steps that the step's `if` reads.
    pub fn condition_sources(&self) -> impl Iterator<Item = usize> {
        self.condition.iter().flat_map(Expression::sources)
    }

    /// The positions of all the steps that this one needs or reads.
    pub(crate) fn dependencies(&self) -> impl Iterator<Item = usize> {
        self.sources().chain(self.field_expressions().flat_map(Expression::sources)).chain(self.needs.iter().copied())
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.field_expressions().chain(self.placeholders().filter_map(|(_, placeholder)| placeholder.expression()))
    }

    /// The expressions that are fields of their own, and not placeholders.
    fn field_expressions(&self) -> impl Iterator<Item = &Expression> {
        let until = self.poll.as_ref().map(|poll| &poll.until);
        [self.condition.as_ref(), self.for_each.as_ref(), self.expect.as_ref(), until].into_iter().flatten()
    }
}

impl FormPart {
    fn templates(&self) -> Vec<(Slot, &Template)> {
        // A part with a content type, such as XML, is a document and is treated like a string body.
        let mut all = self.content.templates(if self.content_type.is_some() { Slot::StringBody } else { Slot::Value });
        all.push((Slot::Name, &self.name));
        all.extend(self.content_type.iter().chain(&self.filename).map(|template| (Slot::Header, template)));
        all
    }
}
