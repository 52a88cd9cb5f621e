//! The digests by which two invoices are found to be the same. They are stored, so they must never change.

use despacho_workflow::Json;

use crate::Kind;
use crate::spelling::{name_key, number_key, tax_id_key};

/// A key for the number with the supplier's name, and one for the number with its tax id.
pub fn by_supplier(kind: Kind, number: &str, name: Option<&str>, tax_id: Option<&str>) -> Vec<String> {
    let (kind, number) = (kind.to_string(), number_key(number));
    let by_name = name.map(|name| digest(&["name", &kind, &number, &name_key(name)]));
    let by_tax_id = tax_id.map(|id| digest(&["tax id", &kind, &number, &tax_id_key(id)]));
    by_name.into_iter().chain(by_tax_id).collect()
}

/// The key for what begins at that position of a file, which in a PDF is the page.
pub fn by_file(sha256: &str, position: usize) -> String {
    digest(&["file", sha256, &position.to_string()])
}

fn digest(parts: &[&str]) -> String {
    Json::of(&parts).digest()
}
