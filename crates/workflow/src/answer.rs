//! Parses a model's text into its result and its workflow. Nothing is repaired or guessed.

use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;
use serde_json::value::RawValue;

use crate::{Author, InvalidWorkflow, Json, JsonError, Workflow};

/// The depth is limited because an answer is later nested in records and events, which must still parse.
const MAX_DEPTH: usize = 32;

/// A model's parsed reply: the result that it extracted and the workflow that it asks for.
#[derive(Debug)]
pub struct Answer {
    /// Always an object.
    pub result: Json,
    /// The steps as the model wrote them; empty when it gave no array.
    pub definition: Json,
    /// `None` when the model asked for no requests.
    pub workflow: Option<Result<Workflow, InvalidWorkflow>>,
}

/// Why a model's text could not be parsed as an [`Answer`].
#[derive(Debug, thiserror::Error)]
pub enum AnswerError {
    #[error("the answer holds no JSON object")]
    NoObject,
    #[error("the answer is not valid JSON: {0}")]
    Syntax(String),
    #[error("the answer is an array, not one JSON object")]
    Array,
    #[error("the answer is ambiguous: it holds more than one JSON object")]
    SeveralObjects,
    #[error("the answer is ambiguous: the key `{0}` appears twice in one object")]
    DuplicateKey(String),
    #[error("the answer is nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
}

impl AnswerError {
    /// Whether only the JSON syntax was at fault, so that asking again cannot change what the model meant.
    pub fn is_syntax(&self) -> bool {
        matches!(self, Self::NoObject | Self::Syntax(_))
    }
}

impl From<JsonError> for AnswerError {
    fn from(error: JsonError) -> Self {
        match error {
            JsonError::Syntax(error) => Self::Syntax(error.to_string()),
            JsonError::DuplicateKey(key) => Self::DuplicateKey(key),
            JsonError::TooDeep => Self::TooDeep,
        }
    }
}

impl Answer {
    /// How deep a result may nest.
    pub const MAX_DEPTH: usize = MAX_DEPTH;

    pub fn read(text: &str) -> Result<Self, AnswerError> {
        Self::read_as(text, Author::Model)
    }

    /// Also reads a file in the shape of an answer whose steps the operator wrote.
    pub(crate) fn read_as(text: &str, author: Author) -> Result<Self, AnswerError> {
        let whole = Json::parse_unambiguous(only_object(without_reasoning(text))?)?;
        if whole.depth() > MAX_DEPTH {
            return Err(AnswerError::TooDeep);
        }
        let given = whole.get("workflow");
        let workflow = match (misplaced_step(&whole), given) {
            (Some(place), _) => Some(Err(InvalidWorkflow::misplaced(place))),
            (None, None | Some(Json::Null)) => None,
            (None, Some(Json::Array(steps))) if steps.is_empty() => None,
            (None, Some(steps)) => Some(Workflow::parse(steps, author)),
        };
        let definition = given.filter(|steps| matches!(steps, Json::Array(_))).cloned();
        let result = match whole.get("result") {
            None if given.is_none() => whole,
            None | Some(Json::Null) => Json::empty_object(),
            Some(result @ Json::Object(_)) => result.clone(),
            Some(value) => Json::Object(IndexMap::from([("value".to_owned(), value.clone())])),
        };
        Ok(Self { result, definition: definition.unwrap_or(Json::Array(Vec::new())), workflow })
    }
}

pub(crate) fn object_in(text: &str) -> Option<&str> {
    only_object(without_reasoning(text)).ok().map(RawValue::get)
}

/// Skips the model's reasoning. Some chat templates open its tag themselves, so the text may hold only the closing tag.
fn without_reasoning(text: &str) -> &str {
    static TAG: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("<(/?)(?:think|thinking|reasoning)>").expect("the pattern is valid"));
    let is_opened =
        TAG.captures(text.trim_start()).is_some_and(|tag| tag.get_match().start() == 0 && tag[1].is_empty());
    match TAG.captures_iter(text).find(|tag| &tag[1] == "/").map(|tag| tag.get_match().end()) {
        // A tag quoted inside the answer's own strings is data.
        Some(end) if is_opened || !matches!(only_object(&text[..end]), Err(AnswerError::Syntax(_))) => &text[end..],
        None if is_opened => "",
        _ => text,
    }
}

/// The one object in the text, whatever prose or code fence surrounds it.
fn only_object(text: &str) -> Result<&RawValue, AnswerError> {
    let mut found = None;
    let mut rest = text;
    while let Some(start) = rest.find(['{', '}']) {
        let (before, candidate) = rest.split_at(start);
        let Some(inside) = candidate.strip_prefix('{') else {
            return Err(AnswerError::Syntax("a `}` closes nothing".to_owned()));
        };
        match serde_json::Deserializer::from_str(candidate).into_iter::<&RawValue>().next() {
            Some(Ok(object)) => {
                if before.trim_end().ends_with('[') && found.is_none() {
                    return Err(AnswerError::Array);
                }
                if found.replace(object).is_some() {
                    return Err(AnswerError::SeveralObjects);
                }
                rest = &candidate[object.get().len()..];
            }
            Some(Err(error)) => {
                rest = after_prose_braces(inside).ok_or_else(|| AnswerError::Syntax(error.to_string()))?;
            }
            None => break,
        }
    }
    found.ok_or(AnswerError::NoObject)
}

/// Skips braces in prose, such as those of a placeholder in a sentence. `None` if they hold a colon or a quote: they
/// are then a broken object, and what is inside them must not be taken for the answer.
fn after_prose_braces(inside: &str) -> Option<&str> {
    let mut open = 1;
    for (at, character) in inside.char_indices() {
        match character {
            '{' => open += 1,
            '}' if open == 1 => return Some(&inside[at + 1..]),
            '}' => open -= 1,
            ':' | '"' => return None,
            _ => {}
        }
    }
    None
}

/// The place of the first request step outside `workflow`.
fn misplaced_step(answer: &Json) -> Option<String> {
    if is_step(answer) {
        return Some("type".to_owned());
    }
    children(answer).filter(|(key, _)| key != "workflow").find_map(|(key, value)| place_of_step(key, value))
}

fn place_of_step(place: String, value: &Json) -> Option<String> {
    if is_step(value) {
        return Some(place);
    }
    let inner = children(value).find_map(|(key, child)| place_of_step(key, child))?;
    Some(format!("{place}.{inner}"))
}

fn is_step(value: &Json) -> bool {
    value.get("type").and_then(Json::as_str) == Some("request") && value.get("url").is_some()
}

fn children(value: &Json) -> Box<dyn Iterator<Item = (String, &Json)> + '_> {
    match value {
        Json::Object(members) => Box::new(members.iter().map(|(key, child)| (key.clone(), child))),
        Json::Array(items) => Box::new(items.iter().enumerate().map(|(index, child)| (index.to_string(), child))),
        _ => Box::new(std::iter::empty()),
    }
}
