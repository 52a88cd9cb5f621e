//! Validates the four fields that can give a step its body.

use super::{Checked, Fields, each, fault, object, template, wrong_kind};
use crate::Json;
use crate::expression::Visible;
use crate::reference::Filter;
use crate::step::{Body, Content, FormPart, JsonPiece};
use crate::template::{Part, Template};

/// A function that validates one of the body fields.
type BodyParser = fn(&Json, Visible) -> Checked<Body>;

pub(super) fn of(fields: &Fields, visible: Visible) -> Checked<Body> {
    let parsers: [(&str, BodyParser); 4] = [("body", body), ("form", form), ("urlencoded", urlencoded), ("file", file)];
    let mut found = None;
    for (name, read) in parsers {
        if let Some(body) = fields.optional(name, |value| read(value, visible))?
            && let Some((other, _)) = found.replace((name, body))
        {
            return fault(name, format!("cannot be used together with `{other}`"));
        }
    }
    Ok(found.map_or(Body::None, |(_, body)| body))
}

fn body(value: &Json, visible: Visible) -> Checked<Body> {
    match value {
        Json::String(_) | Json::Object(_) | Json::Array(_) => content(value, visible).map(Body::Content),
        _ => wrong_kind("a string, an object or an array", value),
    }
}

fn content(value: &Json, visible: Visible) -> Checked<Content> {
    if !matches!(value, Json::Object(_) | Json::Array(_)) {
        return template(value, visible).map(Content::Text);
    }
    let mut pieces = Vec::new();
    flatten(value, visible, &mut pieces);
    Ok(Content::Json(pieces))
}

fn flatten(value: &Json, visible: Visible, pieces: &mut Vec<JsonPiece>) {
    let syntax = |text: &str| JsonPiece::Syntax(text.to_owned());
    let separator = |index: usize| (index > 0).then(|| syntax(","));
    match value {
        Json::String(text) => {
            let template = Template::parse(text, visible);
            let keeps_its_type = template.whole().is_some_and(|whole| whole.filter == Some(Filter::Json));
            pieces.push(if keeps_its_type { JsonPiece::Typed(template) } else { JsonPiece::String(template) });
        }
        Json::Array(items) => {
            pieces.push(syntax("["));
            for (index, item) in items.iter().enumerate() {
                pieces.extend(separator(index));
                flatten(item, visible, pieces);
            }
            pieces.push(syntax("]"));
        }
        Json::Object(members) => {
            pieces.push(syntax("{"));
            for (index, (key, member)) in members.iter().enumerate() {
                pieces.extend(separator(index));
                pieces.extend([JsonPiece::Key(Template::parse(key, visible)), syntax(":")]);
                flatten(member, visible, pieces);
            }
            pieces.push(syntax("}"));
        }
        scalar => pieces.push(JsonPiece::Syntax(scalar.to_string())),
    }
}

fn form(value: &Json, visible: Visible) -> Checked<Body> {
    let parts = named(value, visible, form_value)?.into_iter();
    let part = |(name, (content, content_type, filename))| FormPart { name, content, content_type, filename };
    Ok(Body::Form(parts.map(part).collect()))
}

/// A part's content, its content type and its filename.
fn form_value(value: &Json, visible: Visible) -> Checked<(Content, Option<Template>, Option<Template>)> {
    let Json::Object(members) = value else { return Ok((Content::Text(template(value, visible)?), None, None)) };
    let fields = Fields(members);
    if !members.contains_key("value") {
        return wrong_kind("a string, or `value` with its `content_type`", value);
    }
    let known: &[&str] =
        if visible.is_pinned { &["value", "content_type", "filename"] } else { &["value", "content_type"] };
    fields.only("a form part", known)?;
    Ok((
        fields.required("value", |value| content(value, visible))?,
        fields.optional("content_type", |value| template(value, visible))?,
        fields.optional("filename", |value| template(value, visible))?,
    ))
}

fn urlencoded(value: &Json, visible: Visible) -> Checked<Body> {
    named(value, visible, template).map(Body::UrlEncoded)
}

/// Reads an object as pairs of name and value. An array gives one pair for each item, all with the same name.
fn named<T>(value: &Json, visible: Visible, read: fn(&Json, Visible) -> Checked<T>) -> Checked<Vec<(Template, T)>> {
    let mut pairs = Vec::new();
    for (name, value) in object(value)? {
        let values = match value {
            Json::Array(items) => each(items, |item| read(item, visible)),
            one => read(one, visible).map(|one| vec![one]),
        };
        pairs.extend(
            values
                .map_err(|fault| fault.inside(name))?
                .into_iter()
                .map(|value| (Template::parse(name, visible), value)),
        );
    }
    Ok(pairs)
}

fn file(value: &Json, visible: Visible) -> Checked<Body> {
    let template = template(value, visible)?;
    if template.whole().is_some_and(|whole| whole.is_file()) || matches!(template.parts(), [Part::Malformed(_)]) {
        return Ok(Body::File(template));
    }
    fault("", "must be one attachment and nothing else, such as `${{email.attachments.0}}`")
}
