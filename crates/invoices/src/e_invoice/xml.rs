//! Finds elements by their local names, and reads texts, amounts and dates from them.

use jiff::civil::Date;
use roxmltree::{Document, Node};
use rust_decimal::Decimal;

use super::{Syntax, Unusable};

/// The parser compares each attribute of a tag with every other.
const MAX_ATTRIBUTES: usize = 200;
const MAX_WHOLE_DIGITS: usize = 15;
const MAX_QUOTED_CHARACTERS: usize = 80;

pub fn parse(xml: &str) -> Result<Document<'_>, String> {
    if xml.split('<').any(|tag| !tag.starts_with('!') && count_attributes(tag) > MAX_ATTRIBUTES) {
        return Err(format!("a tag has more than {MAX_ATTRIBUTES} attributes"));
    }
    Document::parse(xml).map_err(|error| shorten(&error.to_string()))
}

fn count_attributes(tag: &str) -> usize {
    let (mut count, mut open_quote) = (0, None);
    for byte in tag.bytes() {
        match (open_quote, byte) {
            (None, b'>') => break,
            (None, b'"' | b'\'') => (count, open_quote) = (count + 1, Some(byte)),
            (Some(quote), _) if quote == byte => open_quote = None,
            _ => {}
        }
    }
    count
}

/// The root's local name and its start tag, also in XML that cannot be parsed.
pub fn first_tag(mut xml: &str) -> Option<(&str, &str)> {
    loop {
        xml = xml.split_once('<')?.1;
        if xml.starts_with("!--") {
            xml = xml.split_once("-->")?.1;
        } else if !xml.starts_with(['?', '!']) {
            let tag = xml.split('>').next()?;
            return Some((tag.split_whitespace().next()?.rsplit(':').next()?, tag));
        }
    }
}

/// As much of a document's text as a message may quote.
pub fn shorten(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARACTERS).collect()
}

/// An element that may be absent, in which case all below it is absent too.
///
/// A path is local names between slashes. That of a value may end in `@attribute`. An empty value counts as absent.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    node: Option<Node<'a, 'a>>,
    syntax: Syntax,
}

impl<'a> Element<'a> {
    pub fn new(node: Node<'a, 'a>, syntax: Syntax) -> Self {
        Self { node: Some(node), syntax }
    }

    pub fn is(self, name: &str) -> bool {
        self.node.is_some_and(|node| node.has_tag_name(name))
    }

    pub fn has(self, path: &str) -> bool {
        self.at(path).node.is_some()
    }

    /// The elements at `path`, in the document's order. A `*` stands for any name.
    pub fn all(self, path: &str) -> Vec<Self> {
        let mut nodes = Vec::from_iter(self.node);
        for name in path.split('/').filter(|name| !name.is_empty()) {
            let children = nodes.iter().flat_map(Node::children).filter(Node::is_element);
            nodes = children.filter(|child| name == "*" || child.has_tag_name(name)).collect();
        }
        nodes.into_iter().map(|node| Self::new(node, self.syntax)).collect()
    }

    pub fn at(self, path: &str) -> Self {
        self.all(path).first().copied().unwrap_or(Self { node: None, ..self })
    }

    /// With its white space collapsed.
    pub fn text(self, path: &str) -> Option<String> {
        let text: String = match path.split_once('@') {
            Some((path, attribute)) => self.at(path).node?.attribute(attribute)?.to_owned(),
            // A comment splits a text in two.
            None => self.at(path).node?.children().filter(Node::is_text).filter_map(|part| part.text()).collect(),
        };
        Some(text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }

    pub fn texts(self, path: &str) -> Vec<String> {
        self.all(path).into_iter().filter_map(|element| element.text("")).collect()
    }

    pub fn says(self, path: &str, expected: &str) -> bool {
        self.text(path).is_some_and(|text| text.eq_ignore_ascii_case(expected))
    }

    /// A quantity or a rate. An invoice can be booked without it, so one that cannot be read is left out.
    pub fn number(self, path: &str) -> Option<Decimal> {
        parse_decimal(&self.text(path)?)
    }

    pub fn amount(self, path: &str) -> Result<Option<Decimal>, Unusable> {
        self.parsed(path, parse_decimal)
    }

    pub fn amount_or_zero(self, path: &str) -> Result<Decimal, Unusable> {
        Ok(self.amount(path)?.unwrap_or_default())
    }

    pub fn date(self, path: &str) -> Result<Option<Date>, Unusable> {
        self.parsed(path, parse_date)
    }

    pub fn required_text(self, path: &str) -> Result<String, Unusable> {
        self.text(path).ok_or_else(|| self.missing(path))
    }

    pub fn required_amount(self, path: &str) -> Result<Decimal, Unusable> {
        self.amount(path)?.ok_or_else(|| self.missing(path))
    }

    pub fn required_date(self, path: &str) -> Result<Date, Unusable> {
        self.date(path)?.ok_or_else(|| self.missing(path))
    }

    pub fn required_currency(self, path: &str) -> Result<String, Unusable> {
        let is_code = |text: &str| text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        self.parsed(path, |text| is_code(text).then(|| text.to_uppercase()))?.ok_or_else(|| self.missing(path))
    }

    fn parsed<T>(self, path: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Unusable> {
        self.text(path).map(|text| parse(&text).ok_or_else(|| self.unreadable(path, &text))).transpose()
    }

    pub fn missing(self, field: &str) -> Unusable {
        Unusable::Missing { syntax: self.syntax, field: self.name_of(field) }
    }

    pub fn unreadable(self, field: &str, text: &str) -> Unusable {
        Unusable::Unreadable { syntax: self.syntax, field: self.name_of(field), text: shorten(text) }
    }

    /// A path as a message names it. The empty one is the element itself.
    fn name_of(self, path: &str) -> String {
        match self.node {
            Some(node) if path.is_empty() => node.tag_name().name().to_owned(),
            _ => path.trim_end_matches("/*").replace('@', ""),
        }
    }

    pub fn not_payable(self, reason: &str) -> Unusable {
        Unusable::NotPayable { syntax: self.syntax, reason: reason.to_owned() }
    }

    pub fn wrong_type(self, code: &str) -> Unusable {
        self.not_payable(&format!("its type is {}", shorten(code)))
    }
}

/// Only XML Schema's spelling, since `1,234` could mean two things.
fn parse_decimal(text: &str) -> Option<Decimal> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_number = digits != "." && !digits.is_empty() && all_digits(whole) && all_digits(fraction);
    let whole = whole.trim_start_matches('0');
    if !is_number || whole.len() > MAX_WHOLE_DIGITS {
        return None;
    }
    // Further places would not fit beside the whole digits.
    let fraction = fraction.get(..12).unwrap_or(fraction);
    let size = Decimal::from_str_exact(format!("0{whole}.{fraction}").trim_end_matches('.')).ok()?;
    Some(if text.starts_with('-') && !size.is_zero() { -size } else { size })
}

/// The day that `2026-09-15` or `20260915` names, whatever time and zone follow it.
fn parse_date(text: &str) -> Option<Date> {
    let is_compact = all_digits(text.get(..8)?);
    let (day, rest) = text.split_at_checked(if is_compact { 8 } else { 10 })?;
    let is_compact_time = is_compact && rest.get(..4).is_some_and(all_digits);
    let ends_there = rest.is_empty() || rest.starts_with(['T', 'Z', '+', '-', ' ']) || is_compact_time;
    day.parse().ok().filter(|_| ends_there)
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
