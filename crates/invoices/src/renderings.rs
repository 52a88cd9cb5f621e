//! Gathers a mail's e-invoices, each once, with the other files that are only forms of them.

use crate::checks::{holds_second_invoice, shows_invoice};
use crate::e_invoice::EInvoice;
use crate::item::XmlSource;
use crate::spelling::{name_key, number_key};
use crate::{Invoice, Item, Location, MAX_INVOICES, Mail, Sources};

/// The e-invoices of a mail.
#[derive(Default)]
pub struct EInvoices {
    pub(crate) found: Vec<FoundEInvoice>,
    /// The documents that are none of those, nor a form of one.
    others: Vec<usize>,
}

/// An e-invoice with the attachments that need no other reading than it.
pub(crate) struct FoundEInvoice {
    pub item: Item,
    pub files: Vec<usize>,
}

impl EInvoices {
    /// Whether they are all that the mail holds.
    pub fn are_all_documents(&self) -> bool {
        !self.found.is_empty() && self.others.is_empty()
    }

    /// The e-invoice of which that attachment is a form.
    pub fn in_attachment(&self, attachment: usize) -> Option<&Invoice> {
        self.found.iter().find(|found| found.files.contains(&attachment)).map(|found| &found.item.invoice)
    }
}

impl Mail<'_> {
    /// No more than [`MAX_INVOICES`] and one are gathered, which is enough to tell that there are too many.
    pub fn e_invoices(&mut self) -> EInvoices {
        let mut found: Vec<FoundEInvoice> = Vec::new();
        for (attachment, file) in self.files.iter().enumerate().filter(|(_, file)| file.is_document) {
            for (position, e_invoice) in file.e_invoices.iter().enumerate() {
                if let Some(first) = found.iter_mut().find(|first| is_same(&first.item.invoice, &e_invoice.invoice)) {
                    first.add_copy(attachment, e_invoice);
                } else if found.len() <= MAX_INVOICES {
                    found.push(FoundEInvoice::new(attachment, position, e_invoice));
                }
            }
        }
        let mut others = Vec::new();
        for attachment in 0..self.files.len() {
            if self.files[attachment].is_document && !self.assign(attachment, &mut found) {
                others.push(attachment);
            }
        }
        EInvoices { found, others }
    }

    /// Adds a document to the e-invoice of which it is a form. Returns whether it needs no other reading.
    fn assign(&mut self, attachment: usize, found: &mut [FoundEInvoice]) -> bool {
        let holder = found.iter().position(|each| each.files.contains(&attachment));
        let outer = self.files[attachment]
            .parent
            .filter(|&parent| self.files.get(parent).is_some_and(|file| !file.e_invoices.is_empty()));
        let embedder = outer.and_then(|outer| found.iter().position(|each| each.files.contains(&outer)));
        let mut rendered = None;
        if !found.is_empty() && self.page_count(attachment) > 0 {
            let text = self.text(&Location::whole(attachment));
            let shown = || found.iter().position(|each| shows_invoice(&text, &each.item.invoice));
            rendered = holder.or_else(|| shown().filter(|_| !holds_second_invoice(&text)));
        }
        let Some(owner) = rendered.or(holder).or(embedder).map(|owner| &mut found[owner]) else { return false };
        if !owner.files.contains(&attachment) {
            owner.files.push(attachment);
        }
        let has_rendering = owner.item.location.attachment.is_some_and(|own| self.page_count(own) > 0);
        if rendered.is_some() && !has_rendering {
            owner.item.location = Location::whole(attachment);
        } else if holder.is_none() && owner.item.location.attachment != Some(attachment) {
            owner.item.sources.parts.push(Location::whole(attachment));
        }
        true
    }
}

impl FoundEInvoice {
    fn new(attachment: usize, position: usize, e_invoice: &EInvoice) -> Self {
        let mut stated = e_invoice.clone();
        let invoice = Invoice { lines: std::mem::take(&mut stated.invoice.lines), ..stated.invoice.clone() };
        let xml = XmlSource { stated, attachment, position, has_other_copy: false };
        let sources = Sources { xml: Some(xml), ..Sources::default() };
        let extra = despacho_workflow::Json::empty_object();
        Self {
            item: Item { invoice, location: Location::whole(attachment), extra, sources, ..Item::default() },
            files: vec![attachment],
        }
    }

    fn add_copy(&mut self, attachment: usize, copy: &EInvoice) {
        self.files.push(attachment);
        if let Some(xml) = &mut self.item.sources.xml {
            // A short profile of the same invoice may list no account at all.
            let accounts = [&xml.stated.accounts, &copy.accounts].map(|accounts| accounts.first());
            xml.has_other_copy |=
                xml.stated.invoice.total != copy.invoice.total || matches!(accounts, [Some(a), Some(b)] if a != b);
        }
    }
}

fn is_same(a: &Invoice, b: &Invoice) -> bool {
    let key =
        |invoice: &Invoice| (invoice.number.as_deref().map(number_key), invoice.supplier.name.as_deref().map(name_key));
    a.kind == b.kind && a.issue_date == b.issue_date && key(a) == key(b)
}
