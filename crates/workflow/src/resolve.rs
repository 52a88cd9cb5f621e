//! Resolves placeholders to their values.

use std::borrow::Cow;

use crate::escape::Escape;
use crate::expression::{EvaluationError, Expression};
use crate::json::plain_number;
use crate::reference::{AttachmentPart, Filter, Placeholder, Reference, ResponsePart};
use crate::scope::Scope;
use crate::step_state::StepState;
use crate::template::Part;
use crate::{Excerpt, File, FileState, Json, MAX_EXPANDED_BYTES, Redactor, StepInputs, Unsent};

/// A resolved piece of a template, whose kind decides how it is sent and how it is recorded.
pub(crate) enum Value<'a> {
    /// Written in the step itself.
    Literal(&'a str),
    Text(Cow<'a, str>),
    Secret(Cow<'a, str>),
    /// Sent like text, and recorded like a secret.
    Credential(Cow<'a, str>),
    Base64(usize, &'a File),
    /// In a dry run, the placeholder for a response that has yet to come.
    Awaited(String),
}

/// The value that a placeholder refers to, before its filter is applied.
enum ReferencedValue<'a> {
    Json(Cow<'a, Json>),
    /// JSON that is made from a credential, in a form that the redactor may not know.
    Credential(Json),
    Secret(&'a str),
    File(usize),
    Awaited,
}

/// Looks up the placeholders of one request, and limits how much text they expand to.
pub(crate) struct Resolver<'a> {
    scope: Scope<'a>,
    pub step_inputs: &'a StepInputs,
    redactor: &'a Redactor,
    expanded_bytes: usize,
}

impl<'a> Resolver<'a> {
    pub fn new(scope: Scope<'a>, step_inputs: &'a StepInputs, redactor: &'a Redactor) -> Self {
        Self { scope, step_inputs, redactor, expanded_bytes: 0 }
    }

    /// Resolves one part of a template. It gives several values where `json` puts quotes around a secret or a file.
    pub fn values(&mut self, part: &'a Part) -> Result<Vec<Value<'a>>, Unsent> {
        let placeholder = match part {
            Part::Text(text) => return Ok(vec![Value::Literal(text)]),
            Part::Malformed(why) => return Err(why.clone()),
            Part::Placeholder(placeholder) => placeholder,
        };
        let escape = match placeholder.filter {
            Some(Filter::Json) => Escape::JsonString,
            Some(Filter::Xml) => Escape::Xml,
            Some(Filter::OData) => Escape::OData,
            Some(Filter::QuickBooks) => Escape::QuickBooks,
            _ => Escape::None,
        };
        let is_json = placeholder.filter == Some(Filter::Json);
        let filtered =
            |json: &Json| if is_json { json.to_string() } else { escape.apply(&json.to_text()).into_owned() };
        let value = match self.find(placeholder)? {
            ReferencedValue::Json(json) => Value::Text(filtered(&json).into()),
            ReferencedValue::Credential(json) => Value::Credential(filtered(&json).into()),
            ReferencedValue::Secret(secret) => Value::Secret(escape.apply(secret)),
            ReferencedValue::File(index) => Value::Base64(index, self.attachment(index)?),
            ReferencedValue::Awaited => Value::Awaited(format!("${{{{{}}}}}", placeholder.text)),
        };
        if let Value::Text(text) | Value::Secret(text) | Value::Credential(text) = &value {
            self.count(text.len())?;
        }
        Ok(match value {
            Value::Text(_) | Value::Credential(_) => vec![value],
            _ if is_json => vec![Value::Text("\"".into()), value, Value::Text("\"".into())],
            _ => vec![value],
        })
    }

    /// The attachment whose bytes the placeholder gives, if it gives any.
    pub fn file(&self, placeholder: &Placeholder) -> Result<Option<(usize, &'a File)>, Unsent> {
        let ReferencedValue::File(index) = self.find(placeholder)? else { return Ok(None) };
        Ok(Some((index, self.attachment(index)?)))
    }

    /// The bytes of an attachment that cannot be streamed from where it stands.
    pub fn loaded(&mut self, index: usize, file: &File) -> Result<&'a [u8], Unsent> {
        self.count(usize::try_from(file.size).unwrap_or(usize::MAX))?;
        self.step_inputs
            .loaded
            .get(&index)
            .map(Vec::as_slice)
            .or(self.step_inputs.is_dry_run.then_some(&[]))
            .ok_or(Unsent::AttachmentGone(file.index))
    }

    fn count(&mut self, bytes: usize) -> Result<(), Unsent> {
        self.expanded_bytes = self.expanded_bytes.saturating_add(bytes);
        if self.expanded_bytes > MAX_EXPANDED_BYTES { Err(Unsent::TooLarge) } else { Ok(()) }
    }

    fn find(&self, placeholder: &Placeholder) -> Result<ReferencedValue<'a>, Unsent> {
        let found = self.look_up(placeholder)?;
        let not_a_number = || Unsent::NotAnAttachment(placeholder.text.clone());
        match (found, placeholder.filter) {
            (ReferencedValue::Json(json), Some(Filter::Attachment)) => {
                let index = plain_number(json.canonical().trim_matches('"')).ok_or_else(not_a_number)?;
                let has_excerpt = self.scope.inputs.excerpt.as_ref().is_some_and(|excerpt| excerpt.file.index == index);
                Ok(ReferencedValue::File(if has_excerpt { Excerpt::KEY } else { index }))
            }
            (ReferencedValue::Secret(_) | ReferencedValue::Credential(_), Some(Filter::Attachment)) => {
                Err(not_a_number())
            }
            (found, _) => Ok(found),
        }
    }

    fn look_up(&self, placeholder: &Placeholder) -> Result<ReferencedValue<'a>, Unsent> {
        let inputs = self.scope.inputs;
        let json: Json = match placeholder.reference {
            Reference::Secret(ref key) => {
                return inputs
                    .secrets
                    .get(key)
                    .map(ReferencedValue::Secret)
                    .ok_or_else(|| Unsent::UndefinedSecret(key.clone()));
            }
            Reference::Run(key) => self.scope.run_value(key).ok_or(Unsent::Unset(key))?.into(),
            Reference::Expression(ref expression) => return self.evaluate(expression, placeholder.filter),
            Reference::Result(ref path) => {
                return match path.iter().try_fold(&inputs.result, |value, key| value.get(key)) {
                    None => Err(Unsent::NotInResult(path.join("."))),
                    Some(Json::Null) if placeholder.filter != Some(Filter::Json) => {
                        Err(Unsent::NullInResult(path.join(".")))
                    }
                    Some(value) => Ok(ReferencedValue::Json(Cow::Borrowed(value))),
                };
            }
            Reference::Step(position, ref part) => {
                let output = match self.scope.earlier_steps.get(position) {
                    Some(StepState::Assumed(_)) => return Ok(ReferencedValue::Awaited),
                    Some(StepState::Failed(_) | StepState::Skipped) => return Err(Unsent::FailedDependency(position)),
                    Some(ended) => ended.outputs().last().ok_or(Unsent::NoResponse(position))?,
                    None => return Err(Unsent::NotEarlier(position)),
                };
                let value =
                    output.read_for(part, placeholder).map_err(|why| Unsent::NotInResponse { position, why })?;
                return Ok(match part {
                    ResponsePart::Cookies => ReferencedValue::Credential(value.into_owned()),
                    _ => ReferencedValue::Json(value),
                });
            }
            Reference::Attachment(index, part) => match part {
                AttachmentPart::File | AttachmentPart::Base64 => return Ok(ReferencedValue::File(index)),
                AttachmentPart::Filename => self.attachment(index)?.filename.clone().into(),
                AttachmentPart::ContentType => self.attachment(index)?.content_type.clone().into(),
                AttachmentPart::Size => self.attachment(index)?.size.into(),
                AttachmentPart::Sha256 => self.attachment(index)?.sha256.clone().into(),
            },
        };
        Ok(ReferencedValue::Json(Cow::Owned(json)))
    }

    fn evaluate(&self, expression: &Expression, filter: Option<Filter>) -> Result<ReferencedValue<'a>, Unsent> {
        let json = match expression.evaluate(&self.scope) {
            Err(EvaluationError::Awaited) => return Ok(ReferencedValue::Awaited),
            Ok(Json::Null) if filter != Some(Filter::Json) => {
                Err(EvaluationError::WrongKind { wanted: "a value, since only `| json` sends a null", found: "null" })
            }
            evaluated => evaluated,
        };
        let json = json.map_err(|why| Unsent::expression(expression, why))?;
        let reads_a_credential = expression.paths().any(|path| {
            let outputs = path.step().map_or(&[][..], |position| self.scope.earlier_steps[position].outputs());
            outputs.iter().any(|output| !output.credentials.is_empty())
                && path.read(&self.scope).map_or(true, |value| *self.redactor.json(&value) != value)
        });
        Ok(if reads_a_credential { ReferencedValue::Credential(json) } else { ReferencedValue::Json(Cow::Owned(json)) })
    }

    fn attachment(&self, index: usize) -> Result<&'a File, Unsent> {
        let files = &self.scope.inputs.attachments;
        let excerpt = self.scope.inputs.excerpt.as_ref().filter(|_| index == Excerpt::KEY).map(|excerpt| &excerpt.file);
        let file = excerpt.or(files.get(index)).ok_or(Unsent::NoSuchAttachment { index, count: files.len() })?;
        match file.state {
            FileState::Available => Ok(file),
            FileState::Dropped => Err(Unsent::AttachmentDropped(file.index)),
            FileState::Gone => Err(Unsent::AttachmentGone(file.index)),
        }
    }
}
