//! The values of a PDF's form, which its pages may not show.

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{self, Array, Dict, Object, Stream};

use super::tree::{catalog, children, with_descendants};
use crate::text::decode_text;
use crate::{Note, NoteKind, xml};

const XFA_DATA: &str = "http://www.xfa.org/schema/xfa-data/1.0/";

/// The form's values as a section of text. It fails for an XFA form whose pages only stand in for values that cannot be
/// found.
pub fn section(pdf: &Pdf) -> Result<Option<String>, Note> {
    let catalog = catalog(pdf);
    let Some(form) = catalog.get::<Dict>("AcroForm") else { return Ok(None) };
    let values: Vec<String> = with_descendants(children(&form, "Fields")).iter().filter_map(field_line).collect();
    let is_stand_in = catalog.get("NeedsRendering") == Some(true);
    if (is_stand_in || values.is_empty())
        && let Some(data) = xfa_data(&form)
    {
        return Ok(Some(format!("[form data]\n{data}")));
    }
    if is_stand_in {
        return Err(NoteKind::Unreadable.because("it is an XFA form without data, whose pages only Adobe Reader draws"));
    }
    Ok((!values.is_empty()).then(|| format!("[form fields]\n{}", values.join("\n"))))
}

/// An XFA form is one XML document, either in one stream or cut into several that alternate with their names.
fn xfa_data(form: &Dict) -> Option<String> {
    let pieces = form.get::<Array>("XFA").into_iter().flat_map(|pieces| pieces.iter::<Object>());
    let streams = pieces.filter_map(Object::into_stream).chain(form.get::<Stream>("XFA"));
    streams.filter_map(|stream| Some(decode_text(&stream.decoded().ok()?, None))).find_map(|text| {
        let document = xml::parse(&text)?;
        let data = document.descendants().find(|node| node.has_tag_name((XFA_DATA, "data")))?;
        let has_values = data.descendants().filter_map(|node| node.text()).any(|value| !value.trim().is_empty());
        // Adobe's programs put a line end before the `>` of each tag.
        has_values.then(|| xml::read(document.input_text()[data.range()].replace("\n>", ">").as_bytes(), None).unplaced)
    })
}

fn field_line(field: &Dict) -> Option<String> {
    let value = Some(value_text(field.get("V")?)).filter(|value| !value.trim().is_empty())?;
    let name = field.get::<object::String>("TU").or(field.get("T"));
    Some(format!("{}: {value}", name.map(|name| decode_text(name.as_bytes(), None)).unwrap_or_default()))
}

fn value_text(value: Object) -> String {
    match value {
        Object::String(text) => decode_text(text.as_bytes(), None),
        Object::Name(choice) => choice.as_str().to_owned(),
        Object::Number(number) => number.as_f64().to_string(),
        Object::Array(choices) => {
            let texts = choices.iter::<object::String>().map(|choice| decode_text(choice.as_bytes(), None));
            texts.collect::<Vec<_>>().join(", ")
        }
        _ => String::new(),
    }
}
