//! Checks a workflow file, and traces each fault to the place in the text where it was written.

use std::collections::HashMap;
use std::ops::Range;

use serde_json::value::RawValue;
use url::Url;

use crate::answer::object_in;
use crate::escape::Escape;
use crate::reference::{Placeholder, Reference};
use crate::step::Slot;
use crate::template::{Part, Template};
use crate::validate::has_pinned_field;
use crate::{Answer, AnswerError, Author, Check, InvalidExpression, InvalidWorkflow, Json, SCHEMA, Unsent, Workflow};

const HOW_TO_WRITE_JSON: &str = "JSON has double quotes, no comments, and no comma before a closing bracket.";

/// The text of a workflow file, which holds either a whole answer or a bare array of steps.
pub struct Source<'a> {
    text: &'a str,
    is_bare: bool,
    author: Author,
}

/// A mistake in a workflow file, with a hint and its place in the text.
#[derive(Debug)]
pub struct Fault {
    pub message: String,
    pub hint: String,
    /// The byte range of the mistake in the text.
    pub span: Range<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, author: Author) -> Self {
        Self { text, author, is_bare: text.trim_start().starts_with('[') }
    }

    /// Whether the text has expressions, checks or step fields that a model's workflow may not have.
    pub fn has_pinned_features(&self) -> bool {
        let whole = self.whole();
        let steps = if self.is_bare { Some(&whole) } else { whole.get("workflow") };
        let steps = if let Some(Json::Array(steps)) = steps { steps.as_slice() } else { &[] };
        matches!(whole.get("checks"), Some(Json::Array(_)))
            || steps.iter().any(|step| has_pinned_field(step) || step.to_string().contains("${{="))
    }

    /// The text's JSON, or null if it has none.
    pub fn whole(&self) -> Json {
        let text = if self.is_bare { Some(self.text) } else { object_in(self.text) };
        text.and_then(|text| Json::parse(text).ok()).unwrap_or_default()
    }

    /// The answer, whose workflow is valid if it has one.
    pub fn read(&self) -> Result<Answer, Fault> {
        let answer = if self.is_bare { self.read_bare() } else { Answer::read_as(self.text, self.author) };
        match answer.map_err(|error| self.unreadable(&error))? {
            Answer { workflow: Some(Err(invalid)), .. } => Err(self.trace(&invalid, None)),
            answer => Ok(answer),
        }
    }

    /// Finds the faults that validation accepts, but that would fail a step for every e-mail.
    pub fn certain_failures(&self, workflow: &Workflow) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (position, step) in workflow.steps.iter().enumerate() {
            for (field, slot, template) in step.templates() {
                for (invalid, quoted) in failures_of(template, slot, position) {
                    faults.push(self.trace(&invalid.inside(field).inside(position), quoted));
                }
            }
        }
        faults
    }

    /// Finds the faults in the `checks` and the `reference` of a file that holds a whole agent.
    pub fn faults_beside(&self, workflow: &Workflow) -> Vec<Fault> {
        let whole = self.whole();
        let checks = whole
            .get("checks")
            .map_or(Ok(None), |checks| serde_json::from_str::<Option<Vec<Check>>>(&checks.to_string()));
        let of_checks = match checks {
            Ok(checks) => workflow.clone().with_checks(&checks.unwrap_or_default()).err(),
            Err(_) => Some(InvalidWorkflow::new("checks", "must be an array of objects with `label` and `that`")),
        };
        let of_reference = workflow.clone().with_reference(whole.get("reference").and_then(Json::as_str)).err();
        of_checks.iter().chain(&of_reference).map(|invalid| self.trace(invalid, None)).collect()
    }

    /// Locates a validation error in the text. `quoted` narrows the place down to that text.
    pub fn trace(&self, invalid: &InvalidWorkflow, quoted: Option<&str>) -> Fault {
        let mut words = invalid.place.split('.');
        let is_in_a_step = words.next().is_some_and(|word| word.parse::<usize>().is_ok());
        let schema = Json::parse(SCHEMA).unwrap_or_default();
        let field = if is_in_a_step { words.next() } else { None };
        let of_field = field.and_then(|field| schema.at("$defs.step.properties")?.get(field));
        let hint = of_field.unwrap_or(&schema).get("description").and_then(Json::as_str).unwrap_or_default().to_owned();

        let (root, path) = match (self.is_bare, is_in_a_step) {
            (true, _) => (self.text.trim(), invalid.place.clone()),
            (false, true) => (object_in(self.text).unwrap_or(self.text), format!("workflow.{}", invalid.place)),
            (false, false) => (object_in(self.text).unwrap_or(self.text), invalid.place.clone()),
        };
        let value = descend(root, &path);
        if let Some(expression) = &invalid.expression {
            let shown = narrow_to_expression(value, expression);
            let message = InvalidWorkflow::new(&invalid.place, &expression.reason).to_string();
            return Fault { message, hint: expression.hint.to_owned(), span: self.span_of(shown) };
        }
        let narrowed = quoted.and_then(|quoted| value.find(quoted).map(|at| &value[at..at + quoted.len()]));
        let shown = narrowed.unwrap_or_else(|| value.lines().next().unwrap_or(value));
        Fault { message: invalid.to_string(), hint, span: self.span_of(shown) }
    }

    /// Where a slice of the text lies in it.
    fn span_of(&self, slice: &str) -> Range<usize> {
        let start = slice.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + slice.len()
    }

    fn read_bare(&self) -> Result<Answer, AnswerError> {
        let raw: &RawValue = serde_json::from_str(self.text).map_err(|error| AnswerError::Syntax(error.to_string()))?;
        Answer::read_as(&format!(r#"{{"workflow":{raw}}}"#), self.author)
    }

    fn unreadable(&self, error: &AnswerError) -> Fault {
        let start = self.text.find(['{', '[']).unwrap_or(0);
        let mut values = serde_json::Deserializer::from_str(&self.text[start..]).into_iter::<&RawValue>();
        let (at, hint) = match (error, values.next()) {
            (AnswerError::DuplicateKey(key), _) => (self.text.rfind(&format!("\"{key}\"")), "Keep one of them."),
            (_, Some(Err(syntax))) => {
                let before: usize =
                    self.text[start..].split_inclusive('\n').take(syntax.line().saturating_sub(1)).map(str::len).sum();
                (Some(start + before + syntax.column().saturating_sub(1)), HOW_TO_WRITE_JSON)
            }
            _ => (None, "Write one object, with `result` and `workflow`, or one array of steps."),
        };
        let at = self.text.floor_char_boundary(at.unwrap_or(start));
        Fault { message: error.to_string(), hint: hint.to_owned(), span: at..self.text.ceil_char_boundary(at + 1) }
    }
}

fn failures_of(template: &Template, slot: Slot, position: usize) -> Vec<(InvalidWorkflow, Option<&str>)> {
    let invalid = |why: &Unsent| InvalidWorkflow::new("", why.to_string());
    if let (Slot::Url, [Part::Text(url)]) = (slot, template.parts()) {
        let reason = match Url::parse(url) {
            Err(error) => format!("is not a URL: {error}"),
            Ok(url) if !matches!(url.scheme(), "https" | "http") => "must begin with https://".to_owned(),
            Ok(url) if !url.username().is_empty() || url.password().is_some() => {
                "must hold no credentials; there is `basic_auth`".to_owned()
            }
            Ok(_) => return Vec::new(),
        };
        return vec![(InvalidWorkflow::new("", reason), None)];
    }
    let failures = template.parts().iter().filter_map(|part| match part {
        Part::Malformed(why @ Unsent::UnknownPlaceholder { text, .. }) => Some((invalid(why), Some(text.as_str()))),
        Part::Malformed(Unsent::InvalidExpression(expression)) => {
            Some((InvalidWorkflow::of_expression((**expression).clone()), None))
        }
        Part::Malformed(why) => Some((invalid(why), None)),
        Part::Placeholder(Placeholder { reference: Reference::Step(source, _), text, .. }) if *source >= position => {
            Some((invalid(&Unsent::NotEarlier(*source)), Some(text.as_str())))
        }
        _ => None,
    });
    failures.collect()
}

/// The part of a value's JSON that spells the mistake in an expression, or the value's first line if it is not found.
fn narrow_to_expression<'a>(json: &'a str, invalid: &InvalidExpression) -> &'a str {
    let escaped = |end: usize| Escape::JsonString.apply(&invalid.text[..end]);
    match json.find(&*escaped(invalid.text.len())) {
        Some(at) => &json[at + escaped(invalid.span.start).len()..at + escaped(invalid.span.end).len()],
        None => json.lines().next().unwrap_or(json),
    }
}

/// The text of the value at that path, or of as much of the path as there is. A key may hold dots itself.
fn descend<'a>(json: &'a str, path: &str) -> &'a str {
    let children: HashMap<String, &RawValue> = match serde_json::from_str::<Vec<&RawValue>>(json) {
        Ok(items) => items.into_iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Err(_) => serde_json::from_str(json).unwrap_or_default(),
    };
    let mut ends = [path.len()].into_iter().chain(path.rmatch_indices('.').map(|(at, _)| at));
    match ends.find_map(|end| Some((children.get(&path[..end])?, path.get(end + 1..)))) {
        Some((child, Some(rest))) => descend(child.get(), rest),
        Some((child, None)) => child.get(),
        None => json,
    }
}
