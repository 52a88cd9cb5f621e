//! Walks the trees of dictionaries in which a PDF lists its form fields and its files.

use std::collections::HashSet;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{Array, Dict, Object};

pub fn catalog(pdf: &Pdf) -> Dict<'_> {
    pdf.xref().get(pdf.xref().root_id()).unwrap_or_else(Dict::empty)
}

pub fn children<'a>(node: &Dict<'a>, key: &str) -> Vec<Dict<'a>> {
    node.get::<Array>(key).iter().flat_map(Array::iter).filter_map(Object::into_dict).collect()
}

/// Lists the nodes and their descendants, each once even if the tree has a loop.
pub fn with_descendants(mut waiting: Vec<Dict>) -> Vec<Dict> {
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
