//! Validates the four fields that can give a step its body.

use super::{Checked, Fields, each, fault, object, template, wrong_kind};
use crate::Json;
use crate::reference::Filter;
use crate::step::{Body, Content, FormPart, JsonPiece};
use crate::template::{Part, Template};

/// A function that validates one of the body fields.
type BodyParser = fn(&Json) -> Checked<Body>;

pub(super) fn of(fields: &Fields) -> Checked<Body> {
    let parsers: [(&str, BodyParser); 4] = [("body", body), ("form", form), ("urlencoded", urlencoded), ("file", file)];
    let mut found = None;
    for (name, read) in parsers {
        if let Some(body) = fields.optional(name, read)?
            && let Some((other, _)) = found.replace((name, body))
        {
            return fault(name, format!("cannot be used together with `{other}`"));
        }
    }
    Ok(found.map_or(Body::None, |(_, body)| body))
}

fn body(value: &Json) -> Checked<Body> {
    match value {
        Json::String(_) | Json::Object(_) | Json::Array(_) => content(value).map(Body::Content),
        _ => wrong_kind("a string, an object or an array", value),
    }
}

fn content(value: &Json) -> Checked<Content> {
    if !matches!(value, Json::Object(_) | Json::Array(_)) {
        return template(value).map(Content::Text);
    }
    let mut pieces = Vec::new();
    flatten(value, &mut pieces);
    Ok(Content::Json(pieces))
}

fn flatten(value: &Json, pieces: &mut Vec<JsonPiece>) {
    let syntax = |text: &str| JsonPiece::Syntax(text.to_owned());
    let separator = |index: usize| (index > 0).then(|| syntax(","));
    match value {
        Json::String(text) => {
            let template = Template::parse(text);
            let keeps_its_type = template.whole().is_some_and(|whole| whole.filter == Some(Filter::Json));
            pieces.push(if keeps_its_type { JsonPiece::Typed(template) } else { JsonPiece::String(template) });
        }
        Json::Array(items) => {
            pieces.push(syntax("["));
            for (index, item) in items.iter().enumerate() {
                pieces.extend(separator(index));
                flatten(item, pieces);
            }
            pieces.push(syntax("]"));
        }
        Json::Object(members) => {
            pieces.push(syntax("{"));
            for (index, (key, member)) in members.iter().enumerate() {
                pieces.extend(separator(index));
                pieces.extend([JsonPiece::Key(Template::parse(key)), syntax(":")]);
                flatten(member, pieces);
            }
            pieces.push(syntax("}"));
        }
        scalar => pieces.push(JsonPiece::Syntax(scalar.to_string())),
    }
}

fn form(value: &Json) -> Checked<Body> {
    let parts = named(value, form_value)?.into_iter();
    Ok(Body::Form(parts.map(|(name, (content, content_type))| FormPart { name, content, content_type }).collect()))
}

fn form_value(value: &Json) -> Checked<(Content, Option<Template>)> {
    let Json::Object(members) = value else { return Ok((Content::Text(template(value)?), None)) };
    let fields = Fields(members);
    if !members.contains_key("value") {
        return wrong_kind("a string, or `value` with its `content_type`", value);
    }
    fields.only("a form part", &["value", "content_type"])?;
    Ok((fields.required("value", content)?, fields.optional("content_type", template)?))
}

fn urlencoded(value: &Json) -> Checked<Body> {
    named(value, template).map(Body::UrlEncoded)
}

/// Reads an object as pairs of name and value. An array gives one pair for each item, all with the same name.
fn named<T>(value: &Json, read: fn(&Json) -> Checked<T>) -> Checked<Vec<(Template, T)>> {
    let mut pairs = Vec::new();
    for (name, value) in object(value)? {
        let values = match value {
            Json::Array(items) => each(items, read),
            one => read(one).map(|one| vec![one]),
        };
        pairs.extend(
            values.map_err(|fault| fault.inside(name))?.into_iter().map(|value| (Template::parse(name), value)),
        );
    }
    Ok(pairs)
}

fn file(value: &Json) -> Checked<Body> {
    let template = template(value)?;
    if template.whole().is_some_and(|whole| whole.is_file()) || matches!(template.parts(), [Part::Malformed(_)]) {
        return Ok(Body::File(template));
    }
    fault("", "must be one attachment and nothing else, such as `${{email.attachments.0}}`")
}
