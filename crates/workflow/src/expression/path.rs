//! Finds the paths that an expression reads, without evaluating it.
//! They decide which steps it depends on, where its request may go, and what an approver is shown.

use std::fmt::Write;

use indexmap::IndexSet;
use zen_expression::functions::ClosureFunction;

use super::tree::Node;
use super::{EvaluationError, Value};
use crate::scope::Scope;
use crate::{Json, ResponsePart, RunValue};

/// A value that an expression can start from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Input {
    Result,
    From,
    Subject,
    Attachments,
    Run(RunValue),
    Step(usize),
    /// The response of the expression's own step.
    Response,
    Item,
    Index,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Name(String),
    Index(usize),
    /// Every item of an array.
    Each,
    /// Only the size of an array or a text. It is always last.
    Length,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Path {
    pub input: Input,
    pub keys: Vec<Key>,
}

/// What an expression reads.
#[derive(Debug)]
pub(super) struct Reads {
    pub paths: IndexSet<Path>,
    /// If the expression gives an array's items unchanged, their path.
    pub origin_of_items: Option<Path>,
}

/// Where a value comes from, as long as nothing has been computed from it.
#[derive(Clone)]
enum Origin {
    At(Path),
    /// Some of the items of the array at that path.
    Filtered(Path),
    Computed,
}

struct Finder<'a> {
    paths: IndexSet<Path>,
    locals: Vec<Origin>,
    item: Option<&'a Path>,
}

/// `item` is the path of the step's items, if they have one.
pub(super) fn reads(root: &Node, item: Option<&Path>) -> Reads {
    let mut finder = Finder { paths: IndexSet::new(), locals: Vec::new(), item };
    let origin = finder.origin(root);
    let origin_of_items = origin.array().map(|array| array.with(Key::Each));
    finder.consume(origin);
    // The size of an array says nothing new if its items are read too.
    let all = finder.paths.clone();
    let is_implied = |path: &Path| match path.keys.split_last() {
        Some((Key::Length, array)) => all.iter().any(|other| {
            other.input == path.input
                && other.keys.strip_prefix(array).is_some_and(|rest| matches!(rest, [] | [Key::Each, ..]))
        }),
        _ => false,
    };
    finder.paths.retain(|path| !is_implied(path));
    Reads { paths: finder.paths, origin_of_items }
}

impl Origin {
    fn array(&self) -> Option<&Path> {
        if let Self::At(path) | Self::Filtered(path) = self { Some(path) } else { None }
    }
}

impl Finder<'_> {
    fn consume(&mut self, origin: Origin) {
        self.paths.extend(origin.array().cloned());
    }

    fn consume_all<'n>(&mut self, nodes: impl IntoIterator<Item = &'n Node>) -> Origin {
        for node in nodes {
            let origin = self.origin(node);
            self.consume(origin);
        }
        Origin::Computed
    }

    fn with_local(&mut self, local: Origin, node: &Node) -> Origin {
        self.locals.push(local);
        let origin = self.origin(node);
        self.locals.pop();
        origin
    }

    fn origin(&mut self, node: &Node) -> Origin {
        match node {
            Node::Literal(_) => Origin::Computed,
            Node::Input(Input::Item) if let Some(item) = self.item => Origin::At(item.clone()),
            Node::Input(input) => Origin::At(Path { input: *input, keys: Vec::new() }),
            Node::Local(place) => self.locals[*place].clone(),
            Node::Member(parts) => self.member(parts),
            Node::Assignment(parts) => {
                let value = self.origin(&parts[0]);
                let origin = self.with_local(value.clone(), &parts[1]);
                // A value that is named and never used is still evaluated, so its step has to have ended.
                let is_read =
                    |path: &Path| self.paths.iter().chain(origin.array()).any(|each| each.input == path.input);
                if !value.array().is_some_and(is_read) {
                    self.consume(value);
                }
                origin
            }
            // `list ?? []` is the list, for all that can be read from it.
            Node::Coalesce(parts) if matches!(&parts[1], Node::Array(items) if items.is_empty()) => {
                self.origin(&parts[0])
            }
            Node::Loop(function, parts) => {
                let array = self.origin(&parts[0]).array().cloned();
                self.paths.extend(array.as_ref().map(|array| array.with(Key::Length)));
                let item = array.as_ref().map_or(Origin::Computed, |array| Origin::At(array.with(Key::Each)));
                let value = self.with_local(item, &parts[1]);
                self.consume(value);
                array.filter(|_| *function == ClosureFunction::Filter).map_or(Origin::Computed, Origin::Filtered)
            }
            Node::Length(_, operand) => {
                let array = self.origin(operand).array().map(|array| array.with(Key::Length));
                self.paths.extend(array);
                Origin::Computed
            }
            Node::Array(parts) | Node::Template(parts) | Node::Operation(_, parts) => self.consume_all(parts),
            Node::Object(members) => self.consume_all(members.iter().flatten()),
            Node::And(parts) | Node::Or(parts) | Node::Coalesce(parts) | Node::Range { bounds: parts, .. } => {
                self.consume_all(parts.iter())
            }
            Node::Conditional(parts) => self.consume_all(parts.iter()),
        }
    }

    fn member(&mut self, [owner, key]: &[Node; 2]) -> Origin {
        let index = |number: &Json| number.as_decimal().and_then(|number| usize::try_from(number).ok());
        match (self.origin(owner), key) {
            (Origin::At(path), Node::Literal(Json::String(name))) => Origin::At(path.with(Key::Name(name.clone()))),
            (Origin::At(path), Node::Literal(number)) if let Some(index) = index(number) => {
                Origin::At(path.with(Key::Index(index)))
            }
            (Origin::Filtered(path), Node::Literal(Json::Number(_))) => Origin::At(path.with(Key::Each)),
            (owner, key) => {
                self.consume(owner);
                self.consume_all([key])
            }
        }
    }
}

impl Path {
    fn with(&self, key: Key) -> Self {
        Self { input: self.input, keys: self.keys.iter().cloned().chain([key]).collect() }
    }

    pub fn step(&self) -> Option<usize> {
        if let Input::Step(position) = self.input { Some(position) } else { None }
    }

    /// The keys up to the first that stands for more than one value.
    pub fn fixed_keys(&self) -> Vec<String> {
        let fixed = self.keys.iter().map_while(|key| match key {
            Key::Name(name) => Some(name.clone()),
            Key::Index(index) => Some(index.to_string()),
            Key::Each | Key::Length => None,
        });
        fixed.collect()
    }

    /// The part of a step's response that holds what this path reads.
    pub fn response_part(&self) -> ResponsePart {
        match self.fixed_keys().as_slice() {
            [_, part] if part == "status" => ResponsePart::Status,
            [_, part, name, ..] if part == "headers" => ResponsePart::Header(name.clone()),
            [_, part, keys @ ..] if part == "body" => ResponsePart::Body(keys.to_vec()),
            _ => ResponsePart::Body(Vec::new()),
        }
    }

    pub fn read(&self, scope: &Scope) -> Result<Json, EvaluationError> {
        descend(&scope.input(self.input)?, &self.keys, scope)
    }

    /// The path as an expression would spell it.
    pub fn spell(&self, step_names: &[Option<String>]) -> String {
        let mut text = match self.input {
            Input::Result => "email.result".to_owned(),
            Input::From => "email.from".to_owned(),
            Input::Subject => "email.subject".to_owned(),
            Input::Attachments => "email.attachments".to_owned(),
            Input::Run(key) => format!("kobana.{key}"),
            Input::Step(position) => match &step_names[position] {
                Some(name) => format!("steps.{name}"),
                None => format!("steps[{position}]"),
            },
            Input::Response => "response".to_owned(),
            Input::Item => "item".to_owned(),
            Input::Index => "index".to_owned(),
        };
        for key in &self.keys {
            // Writing to a string cannot fail.
            let _ = match key {
                Key::Name(name) => write!(text, ".{name}"),
                Key::Index(index) => write!(text, "[{index}]"),
                Key::Each => write!(text, "[*]"),
                Key::Length => return format!("len({text})"),
            };
        }
        text
    }
}

fn descend(value: &Value, keys: &[Key], scope: &Scope) -> Result<Json, EvaluationError> {
    match (keys.split_first(), value.array_length()) {
        (Some((Key::Name(name), rest)), _) => descend(&value.member(name)?, rest, scope),
        (Some((Key::Index(index), rest)), Some(_)) => descend(&value.item(*index), rest, scope),
        (Some((Key::Each, rest)), Some(length)) => {
            (0..length).map(|index| descend(&value.item(index), rest, scope)).collect::<Result<_, _>>().map(Json::Array)
        }
        (Some((Key::Length, _)), Some(length)) => Ok((length as u64).into()),
        _ => value.to_json(scope, 0),
    }
}
