//! The checked form of an expression, in which every name is resolved.

use zen_expression::functions::ClosureFunction;

use super::Input;
use super::operation::Operation;
use crate::Json;

#[derive(Debug)]
pub(super) enum Node {
    Literal(Json),
    Input(Input),
    /// A loop's item or an assigned value, by its place among those that are bound, outermost first.
    Local(usize),
    /// A value, and the key or index that is looked up in it.
    Member(Box<[Node; 2]>),
    Array(Vec<Node>),
    /// Each key with its value.
    Object(Vec<[Node; 2]>),
    /// Parts that are joined as text.
    Template(Vec<Node>),
    /// A value, and the expression in which it is the next local.
    Assignment(Box<[Node; 2]>),
    And(Box<[Node; 2]>),
    Or(Box<[Node; 2]>),
    Coalesce(Box<[Node; 2]>),
    /// The condition, and the values if it is true and if it is false.
    Conditional(Box<[Node; 3]>),
    /// An array, and the expression in which each of its items is the next local.
    Loop(ClosureFunction, Box<[Node; 2]>),
    /// The whole numbers between two bounds, for a loop.
    Range {
        bounds: Box<[Node; 2]>,
        is_open: [bool; 2],
    },
    /// The library's `len`, which needs only the size of an array.
    Length(Operation, Box<Node>),
    Operation(Operation, Vec<Node>),
}

impl Node {
    /// Whether the expression itself says `null` here, alone or in an array.
    pub fn has_written_null(&self) -> bool {
        match self {
            Self::Array(items) => items.iter().any(Self::has_written_null),
            node => matches!(node, Self::Literal(Json::Null)),
        }
    }
}
