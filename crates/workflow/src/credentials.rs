//! Finds the credentials that a response hands out. They are redacted like secrets, starting with that response.

use std::sync::LazyLock;

use indexmap::IndexSet;
use percent_encoding::percent_decode_str;
use regex::Regex;

use crate::reference::ResponsePart;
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
    let placeholders = later.iter().flat_map(Step::placeholders).filter(|(slot, _)| *slot == Slot::Authorization);
    let parts = placeholders.flat_map(|(_, placeholder)| placeholder.parts_read());
    // The cookies are found one by one in any case.
    let parts = parts
        .filter(|(source, part)| *source == position && !matches!(part, ResponsePart::Status | ResponsePart::Cookies));
    let values = parts.filter_map(|(_, part)| output.read(&part).ok());
    values.filter(|value| !matches!(**value, Json::Null)).map(|value| value.to_text().into_owned()).collect()
}

/// A `Set-Cookie` value as its name, its value and its attributes.
pub(crate) fn split_cookie(cookie: &str) -> Option<(&str, &str, &str)> {
    let (pair, attributes) = cookie.split_at(cookie.find(';').unwrap_or(cookie.len()));
    let (name, value) = pair.split_once('=')?;
    Some((name, value.trim().trim_matches('"'), attributes))
}
