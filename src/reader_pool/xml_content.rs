//! Reads the e-invoices in a document's XML. That happens in the reader's process, which has the whole text.

use despacho_documents::{Note, NoteKind, UnsafeXml};
use despacho_invoices::e_invoice::{self, EInvoice, Unusable};
use serde::{Deserialize, Serialize};

/// More are not reported for one file.
const MAX_NOTES: usize = 5;

/// What a document's XML gives an agent that reads invoices.
#[derive(Default, Serialize, Deserialize)]
pub struct XmlContent {
    pub e_invoices: Vec<EInvoice>,
    /// Why XML was refused, or is of a known format and still gives no invoice.
    pub notes: Vec<Note>,
    /// Why it is not to be paid, as when it is a cancelled NF-e.
    pub not_payable: Option<String>,
}

impl XmlContent {
    pub(super) fn of(documents: Vec<Result<String, UnsafeXml>>) -> Self {
        let mut content = Self::default();
        for document in documents {
            match document.as_deref().map(e_invoice::read) {
                Err(refusal) => content.notes.push(NoteKind::Unreadable.because(refusal)),
                Ok(outcomes) => outcomes.into_iter().for_each(|outcome| match outcome {
                    Ok(e_invoice) => content.e_invoices.push(e_invoice),
                    Err(why) => {
                        if matches!(why, Unusable::NotPayable { .. }) {
                            content.not_payable = Some(why.to_string());
                        }
                        content.notes.push(NoteKind::UnusableEInvoice.because(why));
                    }
                }),
            }
        }
        content.notes.truncate(MAX_NOTES);
        content
    }

    pub fn is_refused(&self) -> bool {
        self.notes.iter().any(|note| note.kind == NoteKind::Unreadable)
    }
}
