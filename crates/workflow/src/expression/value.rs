//! The values that an expression works on, and the budget that limits its work.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexMap;
use regex_automata::meta::Regex;
use zen_expression::{DateValue, Variable};

use super::EvaluationError;
use crate::Json;
use crate::scope::Scope;

pub(super) const MAX_OPERATIONS: usize = 1_000_000;
/// Handling this much text counts as one operation, which limits memory as well as time.
const BYTES_PER_OPERATION: usize = 16;
const MAX_VALUE_DEPTH: usize = 128;

/// What is left of the operations that the expressions of one request, or one condition, may take together.
pub(crate) struct Budget {
    left: Cell<usize>,
    /// The patterns that have been compiled and paid for.
    regexes: RefCell<HashMap<String, Rc<Regex>>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { left: Cell::new(MAX_OPERATIONS), regexes: RefCell::default() }
    }
}

impl Budget {
    pub(super) fn spend(&self, operations: usize) -> Result<(), EvaluationError> {
        self.left.set(self.left.get().checked_sub(operations).ok_or(EvaluationError::OverBudget)?);
        Ok(())
    }

    pub(super) fn spend_on(&self, text: &str) -> Result<(), EvaluationError> {
        self.spend(text.len() / BYTES_PER_OPERATION)
    }

    /// `None` if the pattern is invalid or too large.
    pub(super) fn regex(&self, pattern: &str, max_bytes: usize) -> Result<Option<Rc<Regex>>, EvaluationError> {
        if let Some(known) = self.regexes.borrow().get(pattern) {
            return Ok(Some(known.clone()));
        }
        // Folding the case of a large class of characters is slow, however small the result.
        self.spend(pattern.len().saturating_mul(200))?;
        let built = Regex::builder().configure(Regex::config().nfa_size_limit(Some(max_bytes))).build(pattern);
        let Ok(regex) = built.map(Rc::new) else { return Ok(None) };
        self.spend(regex.memory_usage() / BYTES_PER_OPERATION)?;
        self.regexes.borrow_mut().insert(pattern.to_owned(), regex.clone());
        Ok(Some(regex))
    }
}

/// A value during an evaluation. JSON is borrowed until something is computed from it, so a large response is not
/// copied, and a number that is only passed on stays as it was written.
#[derive(Clone)]
pub(crate) enum Value<'a> {
    Json(&'a Json),
    /// A computed null, boolean, number, text, date or range.
    Scalar(Variable),
    Array(Rc<[Value<'a>]>),
    Object(Rc<IndexMap<String, Value<'a>>>),
    /// A response's body that has no paths, with its text if that is whole, and a clause that says why.
    Unparsed {
        text: Option<&'a Json>,
        why: &'a str,
    },
}

impl<'a> Value<'a> {
    pub const NULL: Self = Self::Scalar(Variable::Null);

    pub fn text(text: &str) -> Self {
        Self::Scalar(Variable::String(text.into()))
    }

    pub fn number(number: usize) -> Self {
        Self::Scalar(Variable::Number(number.into()))
    }

    pub fn object<const N: usize>(members: [(&str, Self); N]) -> Self {
        Self::Object(Rc::new(members.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()))
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(self, Self::Json(Json::Null) | Self::Scalar(Variable::Null))
    }

    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Json(json) => json.kind(),
            Self::Array(_) => "an array",
            Self::Object(_) => "an object",
            Self::Scalar(Variable::Null) => "null",
            Self::Scalar(Variable::Bool(_)) => "a boolean",
            Self::Scalar(Variable::Number(_)) => "a number",
            Self::Scalar(Variable::Dynamic(_)) => "a date or a range",
            Self::Scalar(_) | Self::Unparsed { .. } => "a string",
        }
    }

    /// `None` unless this is an array.
    pub(super) fn array_length(&self) -> Option<usize> {
        match self {
            Self::Json(Json::Array(items)) => Some(items.len()),
            Self::Array(items) => Some(items.len()),
            _ => None,
        }
    }

    /// An array's item, or null.
    pub(super) fn item(&self, index: usize) -> Self {
        let found = match self {
            Self::Json(Json::Array(items)) => items.get(index).map(Self::Json),
            Self::Array(items) => items.get(index).cloned(),
            _ => None,
        };
        found.unwrap_or(Self::NULL)
    }

    /// An object's member, or null. A body without paths is an error, or `body.error == null` would hold for the page
    /// that a proxy sends in the destination's place.
    pub(super) fn member(&self, key: &str) -> Result<Self, EvaluationError> {
        let found = match self {
            Self::Json(Json::Object(members)) => members.get(key).map(Self::Json),
            Self::Object(members) => members.get(key).cloned(),
            Self::Unparsed { why, .. } => return Err(EvaluationError::UnreadableResponse((*why).to_owned())),
            _ => None,
        };
        Ok(found.unwrap_or(Self::NULL))
    }

    pub(super) fn to_json(&self, scope: &Scope, depth: usize) -> Result<Json, EvaluationError> {
        self.count(scope, depth)?;
        let member = |key: &str, value: &Self| {
            scope.budget.spend_on(key)?;
            Ok((key.to_owned(), value.to_json(scope, depth + 1)?))
        };
        Ok(match self {
            Self::Json(Json::Array(_)) | Self::Array(_) => {
                let items =
                    (0..self.array_length().unwrap_or(0)).map(|index| self.item(index).to_json(scope, depth + 1));
                Json::Array(items.collect::<Result<_, _>>()?)
            }
            Self::Json(Json::Object(members)) => Json::Object(
                members.iter().map(|(key, value)| member(key, &Self::Json(value))).collect::<Result<_, _>>()?,
            ),
            Self::Object(members) => {
                Json::Object(members.iter().map(|(key, value)| member(key, value)).collect::<Result<_, _>>()?)
            }
            Self::Json(scalar) => (*scalar).clone(),
            Self::Unparsed { text: Some(text), .. } => Self::Json(text).to_json(scope, depth)?,
            Self::Unparsed { text: None, why } => return Err(EvaluationError::UnreadableResponse((*why).to_owned())),
            Self::Scalar(Variable::Null) => Json::Null,
            Self::Scalar(Variable::Bool(value)) => Json::Bool(*value),
            Self::Scalar(Variable::Number(number)) => number.normalize().into(),
            Self::Scalar(date) if is_invalid_date(date) => return Err(EvaluationError::NotADate),
            Self::Scalar(Variable::Dynamic(value)) => value.to_string().into(),
            Self::Scalar(text) => text.as_str().unwrap_or_default().to_owned().into(),
        })
    }

    /// The value as the library takes it. A number of over 28 digits, such as a barcode, becomes its text.
    pub(super) fn to_variable(&self, scope: &Scope, depth: usize) -> Result<Variable, EvaluationError> {
        self.count(scope, depth)?;
        let member = |key: &str, value: &Self| {
            scope.budget.spend_on(key)?;
            Ok((Variable::key(key), value.to_variable(scope, depth + 1)?))
        };
        Ok(match self {
            Self::Json(Json::Array(_)) | Self::Array(_) => {
                let items =
                    (0..self.array_length().unwrap_or(0)).map(|index| self.item(index).to_variable(scope, depth + 1));
                Variable::from_array(items.collect::<Result<_, _>>()?)
            }
            Self::Json(Json::Object(members)) => Variable::from_object(
                members.iter().map(|(key, value)| member(key, &Self::Json(value))).collect::<Result<_, _>>()?,
            ),
            Self::Object(members) => {
                Variable::from_object(members.iter().map(|(key, value)| member(key, value)).collect::<Result<_, _>>()?)
            }
            Self::Json(Json::Null) => Variable::Null,
            Self::Json(Json::Bool(value)) => Variable::Bool(*value),
            Self::Json(json) => {
                json.as_decimal().map_or_else(|| Variable::String((*json.to_text()).into()), Variable::Number)
            }
            Self::Unparsed { text: Some(text), .. } => Self::Json(text).to_variable(scope, depth)?,
            Self::Unparsed { text: None, why } => return Err(EvaluationError::UnreadableResponse((*why).to_owned())),
            Self::Scalar(scalar) => scalar.clone(),
        })
    }

    /// Takes over what the library has computed.
    pub(super) fn of(variable: Variable, budget: &Budget) -> Result<Self, EvaluationError> {
        budget.spend(1)?;
        Ok(match variable {
            Variable::Array(items) => {
                Self::Array(items.borrow().iter().map(|item| Self::of(item.clone(), budget)).collect::<Result<_, _>>()?)
            }
            Variable::Object(members) => {
                let members = members.borrow();
                let owned = members.iter().map(|(key, value)| Ok((key.to_string(), Self::of(value.clone(), budget)?)));
                Self::Object(Rc::new(owned.collect::<Result<_, _>>()?))
            }
            scalar => {
                budget.spend_on(scalar.as_str().unwrap_or_default())?;
                Self::Scalar(scalar)
            }
        })
    }

    /// Pays for copying this value without its children, and refuses text that was not decoded right.
    fn count(&self, scope: &Scope, depth: usize) -> Result<(), EvaluationError> {
        if depth > MAX_VALUE_DEPTH {
            return Err(EvaluationError::TooDeep(MAX_VALUE_DEPTH));
        }
        let text = match self {
            Self::Json(Json::String(text)) => {
                scope.check_decoded(text)?;
                text
            }
            Self::Json(Json::Number(number)) => number.get(),
            Self::Scalar(scalar) => scalar.as_str().unwrap_or_default(),
            _ => "",
        };
        scope.budget.spend(1)?;
        scope.budget.spend_on(text)
    }
}

/// The library would write such a date as the text "Invalid date".
pub(super) fn is_invalid_date(value: &Variable) -> bool {
    DateValue::is(value) && value.as_str().is_none()
}
