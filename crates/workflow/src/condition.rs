//! Conditions on an agent's result. A value that is missing or of another type meets none.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Json;

/// A comparison of one value in the agent's result with a fixed value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenCondition", into = "WrittenCondition")]
pub struct Condition(WrittenCondition);

/// A condition as it is written: a path into the result, an operator and a value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct WrittenCondition {
    /// Keys with dots between them, such as `invoice.total`.
    #[schemars(length(min = 1, max = 255))]
    path: String,
    operator: Operator,
    value: Json,
}

/// How a condition compares the value in the result with its own.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schemars(inline)]
enum Operator {
    Equals,
    In,
    Lt,
    Lte,
    Gt,
    Gte,
}

impl Condition {
    pub fn path(&self) -> &str {
        &self.0.path
    }

    /// What the result is compared with.
    pub fn value(&self) -> &Json {
        &self.0.value
    }

    pub fn holds(&self, result: &Json) -> bool {
        let WrittenCondition { path, operator, value } = &self.0;
        let Some(found) = result.at(path) else { return false };
        let equals = |wanted: &Json| wanted.canonical() == found.canonical();
        let order = found.as_decimal().zip(value.as_decimal()).map(|(found, limit)| found.cmp(&limit));
        match operator {
            Operator::Equals => equals(value),
            Operator::In => matches!(value, Json::Array(choices) if choices.iter().any(equals)),
            Operator::Lt => order.is_some_and(|order| order.is_lt()),
            Operator::Lte => order.is_some_and(|order| order.is_le()),
            Operator::Gt => order.is_some_and(|order| order.is_gt()),
            Operator::Gte => order.is_some_and(|order| order.is_ge()),
        }
    }
}

impl TryFrom<WrittenCondition> for Condition {
    type Error = String;

    fn try_from(written: WrittenCondition) -> Result<Self, String> {
        let is_scalar = |value: &Json| matches!(value, Json::String(_) | Json::Number(_) | Json::Bool(_));
        let (is_usable, wanted) = match (written.operator, &written.value) {
            (Operator::Equals, value) => (is_scalar(value), "a string, a number or a boolean"),
            (Operator::In, value) => (
                matches!(value, Json::Array(choices) if choices.iter().all(is_scalar)),
                "an array of strings, numbers or booleans",
            ),
            (_, value) => (value.as_decimal().is_some(), "a number"),
        };
        if is_usable { Ok(Self(written)) } else { Err(format!("`{}` takes {wanted} as its `value`", written.operator)) }
    }
}

impl From<Condition> for WrittenCondition {
    fn from(condition: Condition) -> Self {
        condition.0
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.0.path, self.0.operator, self.0.value)
    }
}
