//! Hands one operator, function or method to the library, after counting what it will cost.

use std::panic::{AssertUnwindSafe, catch_unwind};

use chrono::format::{Item, StrftimeItems};
use zen_expression::compiler::{Compiler, Opcode};
use zen_expression::functions::{DateMethod, FunctionKind, InternalFunction, MethodKind};
use zen_expression::lexer::{ArithmeticOperator, ComparisonOperator, Operator};
use zen_expression::parser::Node as Syntax;
use zen_expression::vm::{VM, VMError};
use zen_expression::{DateValue, Variable};

use super::EvaluationError;
use super::tree::Node;
use super::value::{Budget, is_invalid_date};

/// The names under which the library finds an operation's operands.
const OPERANDS: [&str; 4] = ["a", "b", "c", "d"];
/// What a call to the library, and a power, count as.
const CALL_COST: usize = 4;
const POWER_COST: usize = 500;
const MAX_REGEX_BYTES: usize = 1 << 20;
const CLOCK_HINT: &str = "The same values must give the same request on a resume. For the time, write `d(kobana.now)`.";

/// One compiled operator, function or method.
#[derive(Debug)]
pub(super) struct Operation {
    name: String,
    kind: Kind,
    code: Vec<Opcode>,
}

/// The operations that need more than a call to the library.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    Equality,
    Order,
    /// `value in array`.
    Membership,
    /// `contains(array, value)`.
    Contains,
    Power,
    Division,
    /// The library counts and cuts a text by its bytes, and people by its characters.
    Length,
    Slice {
        has_start: bool,
        has_end: bool,
    },
    /// `string(…)`.
    ToText,
    FuzzyMatch,
    Matches,
    Extract,
    /// `d(…)`.
    Date,
    /// A function of the library's older kind, which reads a date from its first operand.
    OlderDate,
    /// A method that takes a second date.
    DateComparison,
    Format,
    IsValid,
}

impl Operation {
    /// The error is a reason and a hint.
    pub fn compile(syntax: &Syntax, operands: &[Node]) -> Result<Self, (String, &'static str)> {
        let (name, kind) = classify(syntax);
        if is_unrepeatable(syntax, kind, operands) {
            return Err((format!("`{name}` depends on chance or on the clock here"), CLOCK_HINT));
        }
        let wrong_count =
            || (format!("`{name}` does not take {} value(s)", operands.len()), "See ZEN's list of functions.");
        let names = OPERANDS.map(Syntax::Identifier);
        let all = names.each_ref();
        let used = all.get(..operands.len()).ok_or_else(wrong_count)?;
        let [a, b, ..] = all;
        let with_names = match syntax.clone() {
            Syntax::Unary { operator, .. } => Syntax::Unary { node: a, operator },
            Syntax::Binary { operator, .. } => Syntax::Binary { left: a, operator, right: b },
            Syntax::Interval { left_bracket, right_bracket, .. } => {
                Syntax::Interval { left: a, right: b, left_bracket, right_bracket }
            }
            Syntax::Slice { from, to, .. } => {
                Syntax::Slice { node: a, from: from.and(Some(b)), to: to.and(used.last().copied()) }
            }
            Syntax::FunctionCall { kind, .. } => Syntax::FunctionCall { kind, arguments: used },
            Syntax::MethodCall { kind, .. } => Syntax::MethodCall { kind, this: a, arguments: &used[1..] },
            _ => return Err(wrong_count()),
        };
        let code = Compiler::new().compile(&with_names).map_err(|_| wrong_count())?.to_vec();
        Ok(Self { name, kind, code })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn apply(&self, mut operands: Vec<Variable>, budget: &Budget) -> Result<Variable, EvaluationError> {
        budget.spend(CALL_COST)?;
        if self.kind != Kind::IsValid && operands.iter().any(is_invalid_date) {
            return Err(EvaluationError::NotADate);
        }
        match (self.kind, operands.as_mut_slice()) {
            (Kind::Power, _) => budget.spend(POWER_COST)?,
            (Kind::Division, [_, Variable::Number(divisor)]) if divisor.is_zero() => {
                return Err(self.refusal("0".to_owned(), "nothing can be divided by it".to_owned()));
            }
            (Kind::Length, [Variable::String(text)]) => return Ok(Variable::Number(text.chars().count().into())),
            (Kind::Slice { has_start, has_end }, [Variable::String(text), bounds @ ..]) => {
                return slice(text, bounds.first().filter(|_| has_start), bounds.last().filter(|_| has_end));
            }
            (Kind::ToText, [Variable::Null]) => {
                return Err(EvaluationError::WrongKind { wanted: "a value for `string`", found: "null" });
            }
            (Kind::FuzzyMatch, [texts, wanted]) => budget.spend(length(texts).saturating_mul(length(wanted)) / 8)?,
            (Kind::Matches | Kind::Extract, [Variable::String(text), Variable::String(pattern)]) => {
                return self.search(text, pattern, budget);
            }
            (Kind::Date, [value]) => return Ok(date(value, &Variable::String("UTC".into()))),
            (Kind::Date, [value, zone]) => return Ok(date(value, zone)),
            (Kind::OlderDate, [value, ..]) if names_the_clock(value.as_str()) => return Err(EvaluationError::NotADate),
            (Kind::DateComparison | Kind::Equality | Kind::Order, [left, right, ..])
                if DateValue::is(left) || DateValue::is(right) =>
            {
                for text in [left, right].into_iter().filter(|each| matches!(each, Variable::String(_))) {
                    *text = Some(date(text, &Variable::String("UTC".into())))
                        .filter(|date| !is_invalid_date(date))
                        .ok_or(EvaluationError::NotADate)?;
                }
            }
            (Kind::Format, [_, Variable::String(format)])
                if StrftimeItems::new(format).any(|item| item == Item::Error) =>
            {
                return Err(self.refusal("that format".to_owned(), "it has an unknown `%` code".to_owned()));
            }
            _ => {}
        }
        run(&self.code, &operands).map_err(|why| {
            let kinds: Vec<_> = operands.iter().map(Variable::type_name).collect();
            self.refusal(kinds.join(" and "), why)
        })
    }

    /// Regular expressions do not go through the library, which compiles one of any size at every call.
    fn search(&self, text: &str, pattern: &str, budget: &Budget) -> Result<Variable, EvaluationError> {
        let regex = budget.regex(pattern, MAX_REGEX_BYTES)?.ok_or_else(|| {
            let why = format!("it is no regular expression, or compiles to over {} MiB", MAX_REGEX_BYTES >> 20);
            self.refusal("that pattern".to_owned(), why)
        })?;
        budget.spend(text.len().saturating_mul(regex.memory_usage()) >> 15)?;
        if self.kind == Kind::Matches {
            return Ok(Variable::Bool(regex.is_match(text)));
        }
        let mut groups = regex.create_captures();
        regex.captures(text, &mut groups);
        Ok(Variable::from_array(
            groups.iter().flatten().map(|span| Variable::String(text[span.range()].into())).collect(),
        ))
    }

    fn refusal(&self, operands: String, why: String) -> EvaluationError {
        EvaluationError::Operation { name: self.name.clone(), operands, why }
    }
}

fn classify(syntax: &Syntax) -> (String, Kind) {
    use ComparisonOperator::{Equal, In, NotEqual, NotIn};
    use DateMethod::{Diff, Format, IsAfter, IsBefore, IsSame, IsSameOrAfter, IsSameOrBefore, IsValid};
    match syntax {
        Syntax::Unary { operator, .. } | Syntax::Binary { operator, .. } => {
            let kind = match operator {
                Operator::Comparison(Equal | NotEqual) => Kind::Equality,
                Operator::Comparison(In | NotIn) => Kind::Membership,
                Operator::Comparison(_) => Kind::Order,
                Operator::Arithmetic(ArithmeticOperator::Power) => Kind::Power,
                Operator::Arithmetic(ArithmeticOperator::Divide | ArithmeticOperator::Modulus) => Kind::Division,
                _ => Kind::Plain,
            };
            (operator.to_string(), kind)
        }
        Syntax::FunctionCall { kind: function, .. } => {
            let kind = match function {
                FunctionKind::Internal(InternalFunction::Contains) => Kind::Contains,
                FunctionKind::Internal(InternalFunction::Len) => Kind::Length,
                FunctionKind::Internal(InternalFunction::String) => Kind::ToText,
                FunctionKind::Internal(InternalFunction::FuzzyMatch) => Kind::FuzzyMatch,
                FunctionKind::Internal(InternalFunction::Matches) => Kind::Matches,
                FunctionKind::Internal(InternalFunction::Extract) => Kind::Extract,
                FunctionKind::Internal(InternalFunction::Date) => Kind::Date,
                FunctionKind::Deprecated(_) => Kind::OlderDate,
                _ => Kind::Plain,
            };
            (function.to_string(), kind)
        }
        Syntax::MethodCall { kind: MethodKind::DateMethod(method), .. } => {
            let kind = match method {
                Diff | IsSame | IsBefore | IsAfter | IsSameOrBefore | IsSameOrAfter => Kind::DateComparison,
                Format => Kind::Format,
                IsValid => Kind::IsValid,
                _ => Kind::Plain,
            };
            (method.to_string(), kind)
        }
        Syntax::Slice { from, to, .. } => {
            ("[:]".to_owned(), Kind::Slice { has_start: from.is_some(), has_end: to.is_some() })
        }
        _ => ("..".to_owned(), Kind::Plain),
    }
}

fn is_unrepeatable(syntax: &Syntax, kind: Kind, operands: &[Node]) -> bool {
    use DateMethod::{IsToday, IsTomorrow, IsYesterday};
    match (syntax, kind, operands) {
        (Syntax::FunctionCall { kind: FunctionKind::Internal(InternalFunction::Rand), .. }, ..)
        | (Syntax::MethodCall { kind: MethodKind::DateMethod(IsToday | IsTomorrow | IsYesterday), .. }, ..)
        | (_, Kind::Date, []) => true,
        (_, Kind::Date | Kind::OlderDate, [Node::Literal(date), ..])
        | (_, Kind::DateComparison, [_, Node::Literal(date), ..]) => names_the_clock(date.as_str()),
        _ => false,
    }
}

/// The library takes `now`, and the name of any time zone, for the present moment. A date begins with a digit.
fn names_the_clock(text: Option<&str>) -> bool {
    text.is_some_and(|text| text.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// Makes a date, which may be an invalid one. The zone is always given, as the library would take the machine's.
fn date(value: &Variable, zone: &Variable) -> Variable {
    let call = Opcode::CallFunction { kind: FunctionKind::Internal(InternalFunction::Date), arg_count: 2 };
    let code = [Opcode::FetchEnv(OPERANDS[0].into()), Opcode::FetchEnv(OPERANDS[1].into()), call];
    let value = if names_the_clock(value.as_str()) { Variable::Null } else { value.clone() };
    let invalid = || run(&code, &[Variable::Null, Variable::String("UTC".into())]).unwrap_or(Variable::Null);
    run(&code, &[value, zone.clone()]).unwrap_or_else(|_| invalid())
}

/// The characters from `first` to `last`, both included, or as many of them as there are.
fn slice(text: &str, first: Option<&Variable>, last: Option<&Variable>) -> Result<Variable, EvaluationError> {
    let index = |bound: &Variable| {
        let index = bound.as_number().and_then(|number| usize::try_from(number).ok());
        index.ok_or(EvaluationError::WrongKind { wanted: "an index from 0", found: bound.type_name() })
    };
    let (first, last) = (first.map_or(Ok(0), index)?, last.map_or(Ok(usize::MAX), index)?);
    Ok(Variable::String(text.chars().take(last.saturating_add(1)).skip(first).collect::<String>().as_str().into()))
}

fn run(code: &[Opcode], operands: &[Variable]) -> Result<Variable, String> {
    let mut scope = zen_expression::Scope::default();
    for (name, operand) in OPERANDS.iter().zip(operands) {
        scope.set_local(Variable::key(name), operand.clone());
    }
    match catch_unwind(AssertUnwindSafe(|| VM::new().run(code, &scope))) {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(VMError::OpcodeErr { message, .. })) => {
            Err(message.split_once("failed: ").map_or(&*message, |(_, why)| why).to_lowercase())
        }
        Ok(Err(error)) => Err(error.to_string()),
        Err(_) => Err("a value is out of range".to_owned()),
    }
}

/// The bytes of a text, or of the texts in an array.
fn length(value: &Variable) -> usize {
    match value {
        Variable::Array(items) => items.borrow().iter().map(length).sum(),
        value => value.as_str().map_or(0, str::len) + 1,
    }
}
