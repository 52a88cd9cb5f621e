//! Writes a `multipart/form-data` body whose length is known before the first byte is sent.

use indexmap::IndexMap;

use super::body_builder::{BodyBuilder, ResolvedText};
use crate::escape::Escape;
use crate::resolve::Resolver;
use crate::step::{Content, FormPart};
use crate::{RecordedField, Redacted, Redactor, Unsent};

pub(super) fn write<'a>(
    parts: &'a [FormPart],
    body: &mut BodyBuilder,
    resolver: &mut Resolver<'a>,
    redactor: &Redactor,
) -> Result<IndexMap<Redacted, RecordedField>, Unsent> {
    let boundary = &resolver.step_inputs.boundary;
    let mut recorded = IndexMap::<Redacted, Vec<RecordedField>>::new();
    for part in parts {
        let name = ResolvedText::resolve(&part.name, Escape::None, resolver)?;
        body.push_unrecorded(&format!("--{boundary}\r\nContent-Disposition: form-data; name={}", quoted(&name.wire)));
        let field = write_part(part, body, resolver, redactor)?;
        body.push_unrecorded("\r\n");
        recorded.entry(redactor.record(&name.shown)).or_default().push(field);
    }
    body.push_unrecorded(&format!("--{boundary}--\r\n"));
    let one_or_several = |fields: Vec<_>| <[_; 1]>::try_from(fields).map_or_else(RecordedField::Several, |[only]| only);
    Ok(recorded.into_iter().map(|(name, fields)| (name, one_or_several(fields))).collect())
}

/// Writes all that follows the part's name: its filename, content type and content.
fn write_part<'a>(
    part: &'a FormPart,
    body: &mut BodyBuilder,
    resolver: &mut Resolver<'a>,
    redactor: &Redactor,
) -> Result<RecordedField, Unsent> {
    let mut resolve = |template| ResolvedText::resolve(template, Escape::None, resolver);
    let stated = part.content_type.as_ref().map(&mut resolve).transpose()?;
    let stated_name = part.filename.as_ref().map(&mut resolve).transpose()?;
    let (upload, default_type) = match &part.content {
        Content::Text(text) => (text.whole().filter(|whole| whole.is_file()), None),
        Content::Json(_) => (None, Some("application/json")),
    };
    let file = upload.map(|placeholder| resolver.file(placeholder)).transpose()?.flatten();
    let content_type = stated
        .as_ref()
        .map(|resolved| resolved.wire.as_str())
        .or(file.map(|(_, file)| file.content_type.as_str()))
        .or(default_type);
    let content_type = content_type.map(|text| text.replace(char::is_control, ""));
    // A value from mail must not choose a folder.
    let filename = stated_name.as_ref().map(|name| name.wire.replace(['/', '\\'], "_"));
    if let Some(filename) = filename.as_ref().or(file.map(|(_, file)| &file.filename)) {
        body.push_unrecorded(&format!("; filename={}", quoted(filename)));
    }
    if let Some(content_type) = &content_type {
        body.push_unrecorded(&format!("\r\nContent-Type: {content_type}"));
    }
    body.push_unrecorded("\r\n\r\n");

    let Some((index, file)) = file else {
        body.push_content(&part.content, resolver)?;
        return Ok(RecordedField::Text(redactor.record(&std::mem::take(&mut body.shown))));
    };
    body.push_file(index, file);
    let content_type = redactor.record(&content_type.unwrap_or_default());
    Ok(RecordedField::File {
        attachment: file.index,
        filename: redactor.record(stated_name.as_ref().map_or(&file.filename, |name| &name.shown)),
        content_type,
        size: file.size,
    })
}

/// Quotes a name in UTF-8 as browsers do. Servers disagree about backslashes, so none is left to interpret.
fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace(char::is_control, "").replace('"', "%22").replace('\\', "%5C"))
}
