//! The files inside a PDF: XML such as that of Factur-X, and the documents of a portfolio.

use std::collections::HashSet;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{self, Dict, Stream};

use super::tree::{catalog, children, with_descendants};
use crate::text::decode_text;
use crate::{EmbeddedFile, Format};

/// Adobe Distiller stores its own settings in a file with this ending.
const DISTILLER_SETTINGS: &str = ".joboptions";

pub fn xml_files(pdf: &Pdf) -> impl Iterator<Item = EmbeddedFile> {
    all_files(pdf).flatten().filter(is_xml)
}

/// The files other than XML, or for each why it cannot be decoded.
pub fn files(pdf: &Pdf) -> impl Iterator<Item = Result<EmbeddedFile, String>> {
    all_files(pdf).filter(|file| !file.as_ref().is_ok_and(is_xml))
}

fn is_xml(file: &EmbeddedFile) -> bool {
    Format::of(&file.bytes, "") == Some(Format::Xml)
}

fn all_files(pdf: &Pdf) -> impl Iterator<Item = Result<EmbeddedFile, String>> {
    let catalog = catalog(pdf);
    let tree = catalog.get::<Dict>("Names").and_then(|names| names.get("EmbeddedFiles"));
    let named = with_descendants(Vec::from_iter(tree)).into_iter().flat_map(|node| children(&node, "Names"));
    let annotations = pdf.pages().iter().flat_map(|page| children(page.raw(), "Annots"));
    let pinned = annotations.filter_map(|annotation| annotation.get::<Dict>("FS"));
    let mut seen = HashSet::new();
    named.chain(children(&catalog, "AF")).chain(pinned).filter_map(move |file| {
        let forms = file.get::<Dict>("EF")?;
        let stream = forms.get::<Stream>("F").or(forms.get("UF")).filter(|stream| seen.insert(stream.obj_id()))?;
        let path = file.get::<object::String>("UF").or(file.get("F"));
        let name = path.map(|path| decode_text(path.as_bytes(), None));
        if name.as_ref().is_some_and(|name| name.ends_with(DISTILLER_SETTINGS)) {
            return None;
        }
        let decoded = stream.decoded().map_err(|_| "a file in it cannot be decoded".to_owned());
        Some(decoded.map(|bytes| EmbeddedFile { name, bytes: bytes.to_vec() }))
    })
}
