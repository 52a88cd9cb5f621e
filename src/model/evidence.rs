//! Where an invoice's document shows each of its values.

use despacho_invoices::PageBox;
use despacho_workflow::{Redacted, Redactor};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The place at which a document shows one value of an invoice.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Evidence {
    /// The value's path in the run's result.
    pub path: String,
    /// Null for the e-mail's own text.
    pub attachment: Option<usize>,
    /// Counted from 1. Null in a document without pages.
    pub page: Option<usize>,
    /// Left, top, right and bottom, in fractions of the page.
    #[serde(rename = "box")]
    pub bounds: Option<PageBox>,
    /// The value as it is printed.
    pub text: Redacted,
}

impl Evidence {
    pub fn redacted(found: despacho_invoices::Evidence, redactor: &Redactor) -> Self {
        let despacho_invoices::Evidence { field, attachment, page, bounds, text } = found;
        Self { path: field.to_string(), attachment, page, bounds, text: redactor.record(&text) }
    }
}
