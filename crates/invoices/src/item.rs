//! One invoice of a mail: its values, where it stands, and what else bears on it.

use despacho_workflow::Json;
use serde::{Deserialize, Serialize};

use crate::e_invoice::EInvoice;
use crate::{Field, Invoice};

/// One invoice of a mail, which gets a run of its own.
#[derive(Debug, Clone, Default)]
pub struct Item {
    pub invoice: Invoice,
    pub location: Location,
    /// The values that the agent's own schema asks for.
    pub extra: Json,
    /// The values that were given with the wrong type.
    pub mistyped: Vec<Field>,
    pub sources: Sources,
}

/// A document of a mail, or some pages of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Location {
    /// `None` for the mail's own text.
    pub attachment: Option<usize>,
    /// Counted from 1, in order. `None` is the whole document.
    pub pages: Option<Vec<usize>>,
}

/// What the rest of the mail says about an invoice. It is kept with the run, so that a correction is checked like the
/// first reading.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Sources {
    /// The documents that belong to it, such as its boleto.
    pub parts: Vec<Location>,
    /// The pages of its own file that are set aside.
    pub pages_set_aside: Vec<usize>,
    pub xml: Option<XmlSource>,
    pub warning: Option<String>,
    /// Why the model did not get all of its document.
    pub unread: Option<String>,
    /// Why an XML file of the mail is not to be paid. The model may have read that file's pages as an invoice.
    pub not_payable: Option<String>,
    /// An e-invoice of the mail of which this may be a second reading.
    pub similar_xml: Option<XmlSource>,
    /// Where the model may have read this e-invoice a second time.
    pub similar_readings: Vec<Location>,
}

/// The e-invoice from which an item has its values.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct XmlSource {
    /// Without its lines.
    pub stated: EInvoice,
    /// The XML file, or the PDF that holds it.
    pub attachment: usize,
    /// Its position among the e-invoices of that file.
    pub position: usize,
    /// The mail has it a second time, with another total or account.
    pub has_other_copy: bool,
}

impl XmlSource {
    /// Its file, and its position there counted from 1 like a page.
    pub(crate) fn place(&self) -> (usize, usize) {
        (self.attachment, self.position + 1)
    }
}

impl Location {
    pub fn whole(attachment: usize) -> Self {
        Self { attachment: Some(attachment), pages: None }
    }

    pub fn includes(&self, attachment: usize, page: usize) -> bool {
        self.attachment == Some(attachment)
            && self.pages.as_ref().is_none_or(|pages| pages.binary_search(&page).is_ok())
    }
}
