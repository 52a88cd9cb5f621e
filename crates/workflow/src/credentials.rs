//! Finds the credentials that a response hands out. They are redacted like secrets, starting with that response.

use std::sync::LazyLock;

use indexmap::IndexSet;
use percent_encoding::percent_decode_str;
use regex::Regex;

use crate::expression::{Expression, Input, Key, Path};
use crate::reference::{Reference, ResponsePart};
use crate::response::StepOutput;
use crate::step::Slot;
use crate::{Json, Response, Step};

/// Shorter cookies are settings such as `lang=en`, and would blank out ordinary words.
const MIN_COOKIE_BYTES: usize = 8;
const MAX_COUNT: usize = 32;
const MAX_BYTES: usize = 32 << 10;

/// Matches a token by its name. It searches text and not parsed JSON, so that a truncated, mislabelled or form-encoded
/// response is covered too.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let name = "(?i-u:(?:access|refresh|id)[_-]?token)";
    let json = r#"\\*"[ \t\r\n]*:[ \t\r\n]*(?:"(?<json>(?:[^"\\]|\\.)+)|\\+"(?<nested>[^"\\]+))"#;
    let form = r#"=(?<form>[^&\s"'<>\\]+)"#;
    let xml = r">(?<xml>[^<\s]+)</";
    Regex::new(&format!(r"(?:^|[^A-Za-z0-9]){name}(?:{json}|{form}|{xml})")).expect("the pattern is valid")
});

/// The tokens, cookies and other credentials that were found in one response.
pub(crate) struct Credentials {
    pub values: IndexSet<String>,
    /// There were more than can be searched for, so the response must not be stored at all.
    pub are_too_many: bool,
}

/// Finds the credentials in the response of the step at `position`. It looks ahead to the later steps, because this
/// response is stored before one of them uses a value from it as a credential.
pub(crate) fn find(position: usize, output: &StepOutput, later: &[Step]) -> Credentials {
    let mut found = Credentials { values: IndexSet::new(), are_too_many: false };
    let mut bytes_left = MAX_BYTES;
    for value in used_later(position, output, later).into_iter().chain(handed_out(&output.response)) {
        let length = value.len();
        if found.values.len() == MAX_COUNT || length > bytes_left {
            found.are_too_many |= !found.values.contains(&value);
        } else if found.values.insert(value) {
            bytes_left -= length;
        }
    }
    found
}

/// Tokens under their usual names, and cookies.
fn handed_out(response: &Response) -> Vec<String> {
    let texts = std::iter::once(&response.body).chain(response.headers.iter().map(|(_, value)| value));
    let mut found = Vec::new();
    for token in texts.flat_map(|text| TOKEN.captures_iter(text)) {
        let Some(written) = token.iter().skip(1).flatten().next().map(|value| value.as_str()) else { continue };
        found.push(written.to_owned());
        if token.name("json").is_some() {
            found.extend(serde_json::from_str::<String>(&format!("\"{written}\"")));
        } else if token.name("form").is_some() {
            found.push(percent_decode_str(written).decode_utf8_lossy().into_owned());
        }
    }
    let named = ["access-token", "refresh-token", "id-token", "x-access-token"];
    found.extend(named.iter().flat_map(|name| response.header_values(name)).map(str::to_owned));
    let cookies = response.header_values("set-cookie").filter_map(|cookie| Some(split_cookie(cookie)?.1));
    found.extend(cookies.filter(|value| value.len() >= MIN_COOKIE_BYTES).map(str::to_owned));
    found
}

/// What the later steps will put in `Authorization` or `Cookie`, out of the response of the step at `position`.
fn used_later(position: usize, output: &StepOutput, later: &[Step]) -> Vec<String> {
    let mut found = Vec::new();
    for step in later {
        for (_, placeholder) in step.placeholders().filter(|(slot, _)| *slot == Slot::Authorization) {
            // The cookies are found one by one in any case.
            if let Reference::Step(source, part @ (ResponsePart::Header(_) | ResponsePart::Body(_))) =
                &placeholder.reference
                && *source == position
            {
                let value = output.read(part).ok().filter(|value| !matches!(**value, Json::Null));
                found.extend(value.map(|value| value.to_text().into_owned()));
            }
            // An item that was computed may hold anything that the step's `for_each` reads.
            let own = placeholder.expression();
            let reads_item = own.is_some_and(|own| own.paths().any(|path| path.input == Input::Item));
            let expressions = own.into_iter().chain(step.for_each.as_ref().filter(|_| reads_item));
            for path in expressions.flat_map(Expression::paths).filter(|path| path.step() == Some(position)) {
                collect_read(output, path, &mut found);
            }
        }
    }
    found
}

fn collect_read(output: &StepOutput, path: &Path, found: &mut Vec<String>) {
    let is = |key: &Key, name: &str| matches!(key, Key::Name(own) if own == name);
    let in_response = match path.keys.as_slice() {
        [first, rest @ ..] if is(first, "response") => rest,
        [_, _, rest @ ..] => rest,
        _ => &[],
    };
    match (in_response, output.parsed()) {
        ([part, ..], _) if is(part, "status") => {}
        ([part, Key::Name(name), ..], _) if is(part, "headers") => {
            found.extend(output.response.header_values(name).map(str::to_owned));
        }
        ([part, keys @ ..], Ok(body)) if is(part, "body") => collect_at(body, keys, found),
        (_, Ok(body)) => collect_at(body, &[], found),
        (_, Err(_)) => found.push(output.response.body.clone()),
    }
}

/// The value at those keys or, if that is an array or an object, the longer texts in it.
fn collect_at(value: &Json, keys: &[Key], found: &mut Vec<String>) {
    let may_be_token = |inner: &&Json| match inner {
        Json::String(text) => text.len() >= MIN_COOKIE_BYTES,
        inner => matches!(inner, Json::Array(_) | Json::Object(_)),
    };
    let (next, rest): (Vec<&Json>, _) = match (keys, value) {
        ([Key::Name(name), rest @ ..], _) => (Vec::from_iter(value.get(name)), rest),
        ([Key::Index(index), rest @ ..], Json::Array(items)) => (Vec::from_iter(items.get(*index)), rest),
        ([Key::Each, rest @ ..], Json::Array(items)) => (items.iter().collect(), rest),
        ([], Json::Array(items)) => (items.iter().filter(may_be_token).collect(), keys),
        ([], Json::Object(members)) => (members.values().filter(may_be_token).collect(), keys),
        ([Key::Length, ..], _) | (_, Json::Null | Json::Bool(_)) => return,
        _ => return found.push(value.to_text().into_owned()),
    };
    next.into_iter().for_each(|inner| collect_at(inner, rest, found));
}

/// A `Set-Cookie` value as its name, its value and its attributes.
pub(crate) fn split_cookie(cookie: &str) -> Option<(&str, &str, &str)> {
    let (pair, attributes) = cookie.split_at(cookie.find(';').unwrap_or(cookie.len()));
    let (name, value) = pair.split_once('=')?;
    Some((name, value.trim().trim_matches('"'), attributes))
}
