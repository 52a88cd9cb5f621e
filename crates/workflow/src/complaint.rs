//! Finds the destination's own words in the response to a step that failed.

use indexmap::IndexSet;

use crate::Json;

/// The keys under which APIs explain a refusal, in lower case and without `_`.
const MESSAGE_KEYS: [&str; 11] = [
    "message",
    "errormessage",
    "errordescription",
    "detail",
    "details",
    "faultstring",
    "reason",
    "error",
    "errors",
    "msg",
    "mensagem",
];
/// The keys under which some APIs put the text of such a message, beside its language.
const TEXT_KEYS: [&str; 2] = ["value", "text"];
const MAX_MESSAGES: usize = 5;

pub(crate) fn in_parsed(body: &Json) -> Option<String> {
    let mut found = IndexSet::new();
    collect(body, matches!(body, Json::String(_)), &mut found);
    (!found.is_empty()).then(|| Vec::from_iter(found).join(" · "))
}

/// A body without paths is its own message, unless it is a web page.
pub(crate) fn in_text(body: &str) -> Option<String> {
    let text = body.trim();
    (!text.is_empty() && !text.starts_with(['<', '{', '['])).then(|| text.to_owned())
}

fn collect<'a>(value: &'a Json, is_message: bool, found: &mut IndexSet<&'a str>) {
    match value {
        Json::String(text) if is_message && found.len() < MAX_MESSAGES && !text.trim().is_empty() => {
            found.insert(text.trim());
        }
        Json::Array(items) => items.iter().for_each(|item| collect(item, is_message, found)),
        Json::Object(members) => {
            for (key, member) in members {
                let key = key.to_ascii_lowercase().replace('_', "");
                // Under `errors`, an array of texts belongs to the field that its key names.
                let is_part = is_message && (TEXT_KEYS.contains(&key.as_str()) || matches!(member, Json::Array(_)));
                collect(member, is_part || MESSAGE_KEYS.contains(&key.as_str()), found);
            }
        }
        _ => {}
    }
}
