//! What a PDF holds besides its pages: the values of its form, and embedded XML such as that of Factur-X.

use std::collections::HashSet;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{self, Array, Dict, Object, Stream};

use crate::document::{Format, xml};
use crate::text::decode_text;

pub fn sections(pdf: &Pdf) -> Vec<String> {
    let catalog: Dict = pdf.xref().get(pdf.xref().root_id()).unwrap_or_else(Dict::empty);
    let fields = catalog.get::<Dict>("AcroForm").map(|form| children(&form, "Fields")).unwrap_or_default();
    let values: Vec<String> = with_descendants(fields).iter().filter_map(field_line).collect();
    let form = (!values.is_empty()).then(|| format!("[form fields]\n{}", values.join("\n")));

    let names =
        with_descendants(Vec::from_iter(catalog.get::<Dict>("Names").and_then(|names| names.get("EmbeddedFiles"))));
    let files = names.iter().flat_map(|node| children(node, "Names")).chain(children(&catalog, "AF"));
    let streams =
        files.filter_map(|file| file.get::<Dict>("EF").and_then(|forms| forms.get::<Stream>("F").or(forms.get("UF"))));
    let mut seen = HashSet::new();
    form.into_iter().chain(streams.filter(|stream| seen.insert(stream.obj_id())).filter_map(embedded_xml)).collect()
}

fn children<'a>(node: &Dict<'a>, key: &str) -> Vec<Dict<'a>> {
    node.get::<Array>(key).iter().flat_map(Array::iter).filter_map(Object::into_dict).collect()
}

/// Lists the nodes and their descendants, each once even if the tree has a loop.
fn with_descendants(mut waiting: Vec<Dict>) -> Vec<Dict> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    waiting.reverse();
    while let Some(node) = waiting.pop() {
        if seen.insert(node.data().as_ptr()) {
            waiting.extend(children(&node, "Kids").into_iter().rev());
            found.push(node);
        }
    }
    found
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

fn embedded_xml(stream: Stream) -> Option<String> {
    let bytes = stream.decoded().ok()?;
    (Format::of(&bytes, "") == Some(Format::Xml)).then(|| format!("[embedded XML]\n{}", xml::read(&bytes, None)))
}
