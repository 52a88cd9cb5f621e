//! The keys by which repeats are found.

use despacho_invoices::{Kind, repeat_keys};
use despacho_mail::Attachment;
use despacho_workflow::Json;

/// A digest of a run's `unique_by` values, or of what identifies its invoice.
/// Runs that share a digest are taken to book the same document, unless it is implied for both.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RepeatKey {
    pub digest: String,
    /// The run would have this key under the other kind of agent: one that reads invoices, if its own has `unique_by`,
    /// or one of the first release's recipes, if its own reads invoices.
    pub is_implied: bool,
}

impl RepeatKey {
    pub fn new(digest: String) -> Self {
        Self { digest, is_implied: false }
    }

    pub fn implied(digest: String) -> Self {
        Self { digest, is_implied: true }
    }

    /// The keys of the invoice in a result that has the fields of the first release's recipes. With them, what such an
    /// agent has booked is a repeat for one that reads invoices, while its own `unique_by` keeps its meaning.
    pub fn implied_by(result: &Json, attachments: &[Attachment]) -> Vec<Self> {
        let Some(number @ (Json::String(_) | Json::Number(_))) = result.get("number") else { return Vec::new() };
        let text = |field| result.get(field).and_then(Json::as_str);
        let mut digests = repeat_keys::by_supplier(Kind::Invoice, &number.to_text(), text("supplier"), text("tax_id"));
        let file = result.get("attachment").and_then(|index| attachments.get(index.to_text().parse::<usize>().ok()?));
        digests.extend(file.map(|file| repeat_keys::by_file(&file.sha256, 1)));
        digests.into_iter().map(Self::implied).collect()
    }
}
