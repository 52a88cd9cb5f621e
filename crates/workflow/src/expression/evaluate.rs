//! Evaluates an expression's tree, and counts each operation against the budget.

use std::rc::Rc;

use indexmap::IndexMap;
use zen_expression::Variable;
use zen_expression::functions::ClosureFunction;

use super::operation::{Kind, Operation};
use super::tree::Node;
use super::{EvaluationError, Value};
use crate::Json;
use crate::scope::Scope;

type Evaluated<T> = Result<T, EvaluationError>;

pub(super) struct Evaluator<'a> {
    scope: &'a Scope<'a>,
    /// The items and assigned values that are bound, outermost first.
    locals: Vec<Value<'a>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(scope: &'a Scope<'a>) -> Self {
        Self { scope, locals: Vec::new() }
    }

    pub fn evaluate(&mut self, node: &'a Node) -> Evaluated<Value<'a>> {
        self.scope.budget.spend(1)?;
        Ok(match node {
            Node::Literal(json) => Value::Json(json),
            Node::Input(input) => self.scope.input(*input)?,
            Node::Local(place) => self.locals[*place].clone(),
            Node::Member(parts) => self.member(parts)?,
            Node::Array(items) => Value::Array(items.iter().map(|item| self.evaluate(item)).collect::<Evaluated<_>>()?),
            Node::Object(members) => self.object(members)?,
            Node::Template(parts) => {
                Value::text(&parts.iter().map(|part| self.text(part)).collect::<Evaluated<String>>()?)
            }
            Node::Assignment(parts) => {
                let value = self.evaluate(&parts[0])?;
                self.with_local(value, &parts[1])?
            }
            Node::And(parts) => boolean(self.holds(&parts[0])? && self.holds(&parts[1])?),
            Node::Or(parts) => boolean(self.holds(&parts[0])? || self.holds(&parts[1])?),
            Node::Coalesce(parts) => match self.evaluate(&parts[0])? {
                value if value.is_null() => self.evaluate(&parts[1])?,
                value => value,
            },
            Node::Conditional(parts) => {
                let chosen = if self.holds(&parts[0])? { &parts[1] } else { &parts[2] };
                self.evaluate(chosen)?
            }
            Node::Loop(function, parts) => self.iterate(*function, parts)?,
            Node::Range { bounds, is_open } => self.range(bounds, *is_open)?,
            Node::Length(operation, operand) => {
                let value = self.evaluate(operand)?;
                match value.array_length() {
                    Some(length) => Value::number(length),
                    None => self.apply(operation, &[value])?,
                }
            }
            Node::Operation(operation, operands) => self.operate(operation, operands)?,
        })
    }

    fn with_local(&mut self, local: Value<'a>, node: &'a Node) -> Evaluated<Value<'a>> {
        self.locals.push(local);
        let value = self.evaluate(node);
        self.locals.pop();
        value
    }

    fn holds(&mut self, node: &'a Node) -> Evaluated<bool> {
        is_true(&self.evaluate(node)?)
    }

    /// A part of a template, or a key. Null is refused, as it is in a placeholder.
    fn text(&mut self, node: &'a Node) -> Evaluated<String> {
        match self.evaluate(node)?.to_json(self.scope, 0)? {
            json @ (Json::Null | Json::Array(_) | Json::Object(_)) => {
                Err(EvaluationError::WrongKind { wanted: "text or a number", found: json.kind() })
            }
            scalar => Ok(scalar.to_text().into_owned()),
        }
    }

    fn object(&mut self, members: &'a [[Node; 2]]) -> Evaluated<Value<'a>> {
        let mut object = IndexMap::new();
        for [key, value] in members {
            object.insert(self.text(key)?, self.evaluate(value)?);
        }
        Ok(Value::Object(Rc::new(object)))
    }

    fn member(&mut self, [owner, key]: &'a [Node; 2]) -> Evaluated<Value<'a>> {
        let owner = self.evaluate(owner)?;
        if let Node::Literal(Json::String(key)) = key {
            return owner.member(key);
        }
        match self.evaluate(key)?.to_variable(self.scope, 0)? {
            Variable::Number(index) => {
                let wrong = EvaluationError::WrongKind { wanted: "an index from 0", found: "a negative number" };
                let index = usize::try_from(index).map_err(|_| wrong)?;
                if let Value::Json(Json::String(_)) | Value::Scalar(Variable::String(_)) = owner {
                    let text = owner.to_variable(self.scope, 0)?;
                    let character = text.as_str().and_then(|text| text.chars().nth(index));
                    return Ok(character.map_or(Value::NULL, |character| Value::text(&character.to_string())));
                }
                // An index into a body without paths fails as a key does.
                owner.member("").map(|_| owner.item(index))
            }
            key => key.as_str().map_or(Ok(Value::NULL), |key| owner.member(key)),
        }
    }

    fn range(&mut self, bounds: &'a [Node; 2], is_open: [bool; 2]) -> Evaluated<Value<'a>> {
        let mut whole = |node| {
            let bound = self.evaluate(node)?;
            let number = bound.to_variable(self.scope, 0)?.as_number().and_then(|number| i128::try_from(number).ok());
            number.ok_or(EvaluationError::WrongKind { wanted: "a number", found: bound.kind() })
        };
        let first = whole(&bounds[0])? + i128::from(is_open[0]);
        let last = whole(&bounds[1])? - i128::from(is_open[1]);
        self.scope.budget.spend(usize::try_from((last - first + 1).max(0)).unwrap_or(usize::MAX))?;
        Ok(Value::Array((first..=last).map(|number| Value::Scalar(Variable::Number(number.into()))).collect()))
    }

    fn iterate(&mut self, function: ClosureFunction, [array, body]: &'a [Node; 2]) -> Evaluated<Value<'a>> {
        use ClosureFunction::{All, Count, Filter, FlatMap, Map, None, One, Some};
        let array = self.evaluate(array)?;
        let length =
            array.array_length().ok_or(EvaluationError::WrongKind { wanted: "an array", found: array.kind() })?;
        let mut kept = Vec::new();
        for item in (0..length).map(|index| array.item(index)) {
            let value = self.with_local(item.clone(), body)?;
            match function {
                FlatMap if let Option::Some(inner) = value.array_length() => {
                    self.scope.budget.spend(inner)?;
                    kept.extend((0..inner).map(|index| value.item(index)));
                }
                Map | FlatMap => kept.push(value),
                Filter | Count | One if is_true(&value)? => kept.push(item),
                All if !is_true(&value)? => return Ok(boolean(false)),
                None | Some if is_true(&value)? => return Ok(boolean(function == Some)),
                _ => {}
            }
        }
        Ok(match function {
            Map | FlatMap | Filter => Value::Array(kept.into()),
            Count => Value::number(kept.len()),
            One => boolean(kept.len() == 1),
            All | None | Some => boolean(function != Some),
        })
    }

    fn operate(&mut self, operation: &Operation, operands: &'a [Node]) -> Evaluated<Value<'a>> {
        let values = operands.iter().map(|operand| self.evaluate(operand)).collect::<Evaluated<Vec<_>>>()?;
        let holds_null =
            |array: &Value| (0..array.array_length().unwrap_or(0)).any(|index| array.item(index).is_null());
        let compares_nulls = match (operation.kind(), values.as_slice()) {
            (Kind::Equality, [left, right]) => left.is_null() && right.is_null(),
            (Kind::Membership, [value, array]) | (Kind::Contains, [array, value]) => {
                value.is_null() && holds_null(array)
            }
            _ => false,
        };
        if compares_nulls && !operands.iter().any(Node::has_written_null) {
            return Err(EvaluationError::BothMissing(operation.name().to_owned()));
        }
        self.apply(operation, &values)
    }

    fn apply(&self, operation: &Operation, values: &[Value<'a>]) -> Evaluated<Value<'a>> {
        // A test for absence needs nothing of what is there, which may be large.
        let is_test_for_null = operation.kind() == Kind::Equality && values.iter().any(Value::is_null);
        let operands = values.iter().map(|value| match value {
            Value::Json(_) | Value::Array(_) | Value::Object(_) if is_test_for_null && !value.is_null() => {
                Ok(Variable::Bool(true))
            }
            _ => value.to_variable(self.scope, 0),
        });
        Value::of(operation.apply(operands.collect::<Evaluated<_>>()?, &self.scope.budget)?, &self.scope.budget)
    }
}

fn boolean<'a>(value: bool) -> Value<'a> {
    Value::Scalar(Variable::Bool(value))
}

fn is_true(value: &Value) -> Evaluated<bool> {
    match value {
        Value::Json(Json::Bool(value)) | Value::Scalar(Variable::Bool(value)) => Ok(*value),
        other => Err(EvaluationError::WrongKind { wanted: "true or false", found: other.kind() }),
    }
}
