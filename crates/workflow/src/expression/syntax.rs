//! Parses an expression's text within limits, resolves its names, and refuses what would make it unrepeatable.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bumpalo::Bump;
use zen_expression::functions::{ClosureFunction, FunctionKind, InternalFunction};
use zen_expression::lexer::{Bracket, Lexer, LexerError, LogicalOperator, Operator, Token, TokenKind};
use zen_expression::parser::{AstNodeError, Node as Syntax, Parser, ParserResult};

use super::operation::Operation;
use super::tree::Node;
use super::{Input, InvalidExpression, Visible};
use crate::Json;

const MAX_CHARS: usize = 4000;
const MAX_BRACKET_DEPTH: usize = 32;
/// Beside a range, the parser reads each bracket twice, so its time doubles with every level.
const MAX_BRACKET_DEPTH_WITH_RANGE: usize = 8;
/// Each operator in a chain such as `a + b + c` is a level too.
const MAX_DEPTH: usize = 100;
/// The parser allocates at every turn, so this also ends one that keeps going back.
const MAX_PARSER_BYTES: usize = 4 << 20;

const SYNTAX_HINT: &str = "Text stands in 'quotes', the logical operators are `and`, `or` and `not`, and an array's \
                           first item is `[0]`.";
const SIZE_HINT: &str = "Split it into several placeholders, or name its parts: `net = …; tax = …; net + tax`.";
const NAMES_HINT: &str = "An expression sees `email`, `kobana` and `steps.NAME`. `expect` and `until` also see \
                          `response`, and a step with `for_each` sees `item` and `index`.";

type Span = (u32, u32);
type Built<T = Node> = Result<T, InvalidExpression>;

pub(super) fn parse(text: &str, visible: Visible) -> Built {
    let whole = (0, u32::try_from(text.len()).unwrap_or(u32::MAX));
    let fault = |span, reason: String, hint| InvalidExpression::new(text, span, reason, hint);
    if text.chars().count() > MAX_CHARS {
        return Err(fault(whole, format!("an expression may have at most {MAX_CHARS} characters"), SIZE_HINT));
    }
    let arena = Bump::new();
    arena.set_allocation_limit(Some(MAX_PARSER_BYTES));
    let parse = || {
        let tokens = Lexer::new().tokenize(&arena, text).map_err(|error| unreadable(text, &error))?;
        check_nesting(text, &tokens)?;
        let parser = Parser::try_new(&tokens, &arena).map_err(|error| fault(whole, error.to_string(), SYNTAX_HINT))?;
        let parsed = parser.with_metadata().standard().parse();
        let mut builder = Builder { text, visible, parsed: &parsed, locals: Vec::new(), depth: 0 };
        let root = builder.node(parsed.root)?;
        if !parsed.is_complete {
            let end = builder.span(parsed.root).1;
            let rest = tokens.iter().find(|token| token.span.0 >= end).map_or(whole, |token| token.span);
            return Err(fault(rest, "this was not expected".to_owned(), SYNTAX_HINT));
        }
        Ok(root)
    };
    let too_involved = || fault(whole, format!("it takes over {} MiB to parse", MAX_PARSER_BYTES >> 20), SIZE_HINT);
    catch_unwind(AssertUnwindSafe(parse)).unwrap_or_else(|_| Err(too_involved()))
}

fn unreadable(text: &str, error: &LexerError) -> InvalidExpression {
    let (span, reason) = match error {
        LexerError::UnexpectedSymbol { symbol, span } => (*span, format!("`{symbol}` was not expected")),
        LexerError::UnmatchedSymbol { symbol, position } => ((*position, 0), format!("`{symbol}` was not expected")),
        LexerError::UnexpectedEof { position, .. } => ((*position, 0), "it ends too early".to_owned()),
    };
    InvalidExpression::new(text, span, reason, SYNTAX_HINT)
}

fn check_nesting(text: &str, tokens: &[Token]) -> Built<()> {
    use Bracket::{LeftCurlyBracket, LeftParenthesis, LeftSquareBracket};
    let has_range = tokens.iter().any(|token| token.kind == TokenKind::Operator(Operator::Range));
    let limit = if has_range { MAX_BRACKET_DEPTH_WITH_RANGE } else { MAX_BRACKET_DEPTH };
    let mut depth = 0_usize;
    for token in tokens {
        match token.kind {
            TokenKind::Bracket(LeftParenthesis | LeftSquareBracket | LeftCurlyBracket) => depth += 1,
            TokenKind::Bracket(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limit {
            let reason = format!("brackets may be nested at most {limit} levels deep");
            return Err(InvalidExpression::new(text, token.span, reason, SIZE_HINT));
        }
    }
    Ok(())
}

/// Turns the library's syntax tree into a [`Node`].
struct Builder<'a> {
    text: &'a str,
    visible: Visible<'a>,
    parsed: &'a ParserResult<'a>,
    locals: Vec<Local<'a>>,
    depth: usize,
}

/// A value that the enclosing expression has bound.
enum Local<'a> {
    /// A loop's item, which is `#` and may also have a name.
    Item(Option<&'a str>),
    Assigned(&'a str),
}

impl<'a> Builder<'a> {
    fn span(&self, syntax: &Syntax) -> Span {
        let known = self.parsed.metadata.as_ref().and_then(|spans| spans.get(&std::ptr::from_ref(syntax).addr()));
        known.map_or((0, 0), |metadata| metadata.span)
    }

    fn fault<T>(&self, syntax: &Syntax, reason: impl Into<String>, hint: &'static str) -> Built<T> {
        Err(InvalidExpression::new(self.text, self.span(syntax), reason, hint))
    }

    fn node(&mut self, syntax: &'a Syntax<'a>) -> Built {
        if self.depth >= MAX_DEPTH {
            return self.fault(syntax, format!("an expression may be at most {MAX_DEPTH} levels deep"), SIZE_HINT);
        }
        self.depth += 1;
        let node = self.build(syntax);
        self.depth -= 1;
        node
    }

    fn all(&mut self, parts: &[&'a Syntax<'a>]) -> Built<Vec<Node>> {
        parts.iter().map(|part| self.node(part)).collect()
    }

    fn pair(&mut self, first: &'a Syntax<'a>, second: &'a Syntax<'a>) -> Built<Box<[Node; 2]>> {
        Ok(Box::new([self.node(first)?, self.node(second)?]))
    }

    fn build(&mut self, syntax: &'a Syntax<'a>) -> Built {
        use LogicalOperator::{And, NullishCoalescing, Or};
        Ok(match *syntax {
            Syntax::Null => Node::Literal(Json::Null),
            Syntax::Bool(value) => Node::Literal(Json::Bool(value)),
            Syntax::Number(number) => Node::Literal(number.into()),
            Syntax::String(text) => Node::Literal(text.to_owned().into()),
            Syntax::TemplateString(parts) => Node::Template(self.all(parts)?),
            Syntax::Array(items) => Node::Array(self.all(items)?),
            Syntax::Object(members) => {
                Node::Object(members.iter().map(|(key, value)| Ok(*self.pair(key, value)?)).collect::<Built<_>>()?)
            }
            Syntax::Parenthesized(inner) | Syntax::Closure { body: inner, .. } => self.node(inner)?,
            Syntax::Pointer => match self.locals.iter().rposition(|local| matches!(local, Local::Item(_))) {
                Some(place) => Node::Local(place),
                None => return self.fault(syntax, "`#` stands outside a loop", NAMES_HINT),
            },
            Syntax::Root => return self.fault(syntax, "`$root` cannot be read", NAMES_HINT),
            Syntax::Identifier(name) => self.name(syntax, name)?,
            Syntax::Member { node, property } => self.member(node, property)?,
            Syntax::Assignments { list, output } => self.assignments(syntax, list, output)?,
            Syntax::Conditional { condition, on_true, on_false } => {
                Node::Conditional(Box::new([self.node(condition)?, self.node(on_true)?, self.node(on_false)?]))
            }
            Syntax::Binary { left, operator: Operator::Logical(And), right } => Node::And(self.pair(left, right)?),
            Syntax::Binary { left, operator: Operator::Logical(Or), right } => Node::Or(self.pair(left, right)?),
            Syntax::Binary { left, operator: Operator::Logical(NullishCoalescing), right } => {
                Node::Coalesce(self.pair(left, right)?)
            }
            Syntax::FunctionCall { kind: FunctionKind::Closure(function), arguments } => {
                self.closure(syntax, function, arguments)?
            }
            Syntax::Binary { left, right, .. } | Syntax::Interval { left, right, .. } => {
                self.operation(syntax, &[left, right])?
            }
            Syntax::Unary { node, .. } => self.operation(syntax, &[node])?,
            Syntax::Slice { node, from, to } => {
                self.operation(syntax, &Vec::from_iter([Some(node), from, to].into_iter().flatten()))?
            }
            Syntax::FunctionCall { arguments, .. } => self.operation(syntax, arguments)?,
            Syntax::MethodCall { this, arguments, .. } => self.operation(syntax, &[&[this], arguments].concat())?,
            Syntax::Error { ref error, .. } => return Err(self.misspelt(error)),
        })
    }

    fn misspelt(&self, error: &AstNodeError) -> InvalidExpression {
        use AstNodeError::*;
        let (span, reason) = match *error {
            UnknownBuiltIn { name, span } => (span, format!("there is no function `{name}`")),
            UnknownMethod { name, span } => (span, format!("`{name}` is not a method of dates, which alone have any")),
            InvalidNumber { number, span } => (span, format!("`{number}` is not a number of at most 28 digits")),
            ExpectedProperty { span } | InvalidProperty { span, .. } => (span, "a key was expected".to_owned()),
            UnexpectedIdentifier { span, .. }
            | UnexpectedToken { span, .. }
            | InvalidBoolean { span, .. }
            | ExpectedLiteral { span }
            | UnexpectedEnd { span }
            | Custom { span, .. }
                if (span.0 as usize) < self.text.trim_end().len() =>
            {
                (span, "this was not expected".to_owned())
            }
            _ => ((u32::try_from(self.text.len()).unwrap_or(0).saturating_sub(1), 0), "it ends too early".to_owned()),
        };
        InvalidExpression::new(self.text, span, reason, SYNTAX_HINT)
    }

    fn local(&self, name: &str) -> Option<usize> {
        self.locals
            .iter()
            .rposition(|local| matches!(local, Local::Item(Some(own)) | Local::Assigned(own) if *own == name))
    }

    fn name(&self, syntax: &Syntax, name: &str) -> Built {
        if let Some(place) = self.local(name) {
            return Ok(Node::Local(place));
        }
        Ok(Node::Input(match name {
            "response" if self.visible.has_response => Input::Response,
            "item" if self.visible.for_each.is_some() => Input::Item,
            "index" if self.visible.for_each.is_some() => Input::Index,
            "secrets" => {
                let hint = "Write the secret as a placeholder of its own: ${{secrets.KEY}}.";
                return self.fault(syntax, "an expression cannot read secrets", hint);
            }
            "email" | "kobana" | "steps" => {
                return self.fault(syntax, format!("`{name}` needs a key that is written out"), NAMES_HINT);
            }
            _ => return self.fault(syntax, format!("`{name}` is not known here"), NAMES_HINT),
        }))
    }

    fn member(&mut self, owner: &'a Syntax<'a>, key: &'a Syntax<'a>) -> Built {
        if let Syntax::Identifier(namespace) = *owner
            && self.local(namespace).is_none()
            && let Some(input) = self.input(namespace, key)?
        {
            return Ok(Node::Input(input));
        }
        let parts = self.pair(owner, key)?;
        let known_keys: &[&str] = match &parts[0] {
            Node::Input(Input::Step(_)) => &["response", "responses"],
            Node::Input(Input::Response) => &["status", "headers", "body"],
            Node::Member(outer) if is_response_of_step(outer) => &["status", "headers", "body"],
            _ => return Ok(Node::Member(parts)),
        };
        match *key {
            Syntax::String(name) if known_keys.contains(&name) => Ok(Node::Member(parts)),
            _ => self.fault(key, format!("`{}` was expected", known_keys.join("` or `")), NAMES_HINT),
        }
    }

    /// Resolves a key of `email`, `kobana` or `steps`. `None` for any other namespace, or a key that is computed.
    fn input(&self, namespace: &str, key: &Syntax) -> Built<Option<Input>> {
        let step = |position: Option<usize>| match position {
            Some(position) if position < self.visible.earlier_steps => Ok(Some(Input::Step(position))),
            Some(_) => self.fault(
                key,
                "that step cannot be read from here",
                "A step reads only earlier steps, and a check only the read-only steps at the start.",
            ),
            None => self.fault(key, "no step has that name", "Give the step a `name`, or write `steps[0]`."),
        };
        match (namespace, key) {
            ("email", Syntax::String("result")) => Ok(Some(Input::Result)),
            ("email", Syntax::String("from")) => Ok(Some(Input::From)),
            ("email", Syntax::String("subject")) => Ok(Some(Input::Subject)),
            ("email", Syntax::String("attachments")) => Ok(Some(Input::Attachments)),
            ("email", Syntax::String(name)) => self.fault(
                key,
                format!("`email` has no `{name}`"),
                "It has `result`, `from`, `subject` and `attachments`.",
            ),
            ("kobana", Syntax::String(name)) => match name.parse() {
                Ok(value) => Ok(Some(Input::Run(value))),
                Err(_) => self.fault(key, format!("`kobana` has no `{name}`"), "It has the keys of the placeholder."),
            },
            ("steps", Syntax::String(name)) => step(self.visible.position_of(name)),
            ("steps", Syntax::Number(number)) => step(usize::try_from(*number).ok()),
            _ => Ok(None),
        }
    }

    fn assignments(
        &mut self,
        syntax: &Syntax,
        list: &'a [(&'a Syntax<'a>, &'a Syntax<'a>)],
        output: Option<&'a Syntax<'a>>,
    ) -> Built {
        const HINT: &str = "To compare, write `==`. To name a value, write `net = 100; net * 1.19`.";
        let Some(output) = output else { return self.fault(syntax, "no value follows the assignment", HINT) };
        let (outer_locals, outer_depth) = (self.locals.len(), self.depth);
        let mut values = Vec::new();
        for &(target, value) in list {
            let name = match *target {
                Syntax::String(name) if !name.contains('.') => name,
                _ => return self.fault(syntax, "only a plain name can be assigned to", HINT),
            };
            values.push(self.node(value)?);
            self.locals.push(Local::Assigned(name));
            self.depth += 1;
        }
        let output = self.node(output)?;
        self.locals.truncate(outer_locals);
        self.depth = outer_depth;
        Ok(values.into_iter().rfold(output, |rest, value| Node::Assignment(Box::new([value, rest]))))
    }

    fn closure(&mut self, syntax: &Syntax, function: ClosureFunction, arguments: &'a [&'a Syntax<'a>]) -> Built {
        let &[items, closure @ &Syntax::Closure { alias, .. }] = arguments else {
            if let Some(Syntax::Error { error, .. }) =
                arguments.iter().find(|each| matches!(each, Syntax::Error { .. }))
            {
                return Err(self.misspelt(error));
            }
            return self.fault(syntax, format!("`{function}` takes an array and an expression"), SYNTAX_HINT);
        };
        let items = match *items {
            Syntax::Interval { left, right, left_bracket, right_bracket } => Node::Range {
                bounds: self.pair(left, right)?,
                is_open: [left_bracket != Bracket::LeftSquareBracket, right_bracket != Bracket::RightSquareBracket],
            },
            _ => self.node(items)?,
        };
        self.locals.push(Local::Item(alias));
        let body = self.node(closure)?;
        self.locals.pop();
        Ok(Node::Loop(function, Box::new([items, body])))
    }

    fn operation(&mut self, syntax: &Syntax, operands: &[&'a Syntax<'a>]) -> Built {
        let mut operands = self.all(operands)?;
        let operation = match Operation::compile(syntax, &operands) {
            Ok(operation) => operation,
            Err((reason, hint)) => return self.fault(syntax, reason, hint),
        };
        let is_length =
            matches!(syntax, Syntax::FunctionCall { kind: FunctionKind::Internal(InternalFunction::Len), .. });
        Ok(match operands.pop_if(|_| is_length) {
            Some(only) => Node::Length(operation, Box::new(only)),
            None => Node::Operation(operation, operands),
        })
    }
}

fn is_response_of_step([owner, key]: &[Node; 2]) -> bool {
    matches!((owner, key), (Node::Input(Input::Step(_)), Node::Literal(key)) if key.as_str() == Some("response"))
}
