//! What was read from a mail, as the listing and the checks need it.

use std::collections::HashMap;
use std::sync::Arc;

use despacho_documents::Reading;

use crate::e_invoice::EInvoice;
use crate::item::XmlSource;
use crate::text::Text;
use crate::{Invoice, Item, Location, repeat_keys};

/// A mail with more invoices is not checked, since none of them is booked.
pub const MAX_INVOICES: usize = 50;

/// A mail's own text and its attachments.
pub struct Mail<'a> {
    body: &'a str,
    pub(crate) files: Vec<MailFile<'a>>,
    /// Each text is prepared once, however many invoices look into it.
    texts: HashMap<Location, Arc<Text>>,
}

/// One attachment.
#[derive(Default)]
pub struct MailFile<'a> {
    /// It could be an invoice, which a logo, an archive or a file that the inbox drops cannot.
    pub is_document: bool,
    pub is_pdf: bool,
    /// The attachment out of which it was unpacked.
    pub parent: Option<usize>,
    pub sha256: &'a str,
    pub reading: Option<&'a Reading>,
    pub e_invoices: &'a [EInvoice],
    /// Why its XML is not to be paid.
    pub not_payable: Option<&'a str>,
}

impl<'a> Mail<'a> {
    /// `files` has an entry for each attachment, in their order.
    pub fn new(body: &'a str, files: Vec<MailFile<'a>>) -> Self {
        Self { body, files, texts: HashMap::new() }
    }

    /// The text is empty if there is no such document, or if it is only an e-invoice's XML.
    pub(crate) fn text(&mut self, location: &Location) -> Arc<Text> {
        let location = &self.normalised(location);
        let prepare = || match location.attachment {
            None => Text::unplaced(None, self.body),
            Some(index) => {
                let file = self.files.get(index);
                let reading = file
                    .and_then(|file| file.reading.filter(|own| file.e_invoices.is_empty() || !own.pages.is_empty()));
                Text::of_document(index, reading.unwrap_or(&Reading::default()), location.pages.as_deref())
            }
        };
        self.texts.entry(location.clone()).or_insert_with(|| prepare().into()).clone()
    }

    /// A document without pages is the same text, whichever pages are asked for.
    pub(crate) fn normalised(&self, location: &Location) -> Location {
        let has_pages = location.attachment.is_some_and(|own| self.page_count(own) > 0);
        Location { attachment: location.attachment, pages: location.pages.clone().filter(|_| has_pages) }
    }

    pub(crate) fn page_count(&self, attachment: usize) -> usize {
        self.files.get(attachment).and_then(|file| file.reading).map_or(0, |reading| reading.pages.len())
    }

    /// The numbers of a document's pages that have anything on them.
    pub(crate) fn filled_pages(&self, attachment: usize) -> impl Iterator<Item = usize> {
        let pages =
            self.files.get(attachment).and_then(|file| file.reading).into_iter().flat_map(|reading| &reading.pages);
        (1..).zip(pages).filter_map(|(number, page)| {
            let is_blank = page.layer.text().is_empty()
                && page.recognised.as_ref().map_or(page.picture.is_none(), |recognised| recognised.text().is_empty());
            (!is_blank).then_some(number)
        })
    }

    /// The invoice's pages, if its PDF also holds what is neither part of it nor set aside, such as another invoice.
    pub fn own_pages(&self, item: &Item) -> Option<Vec<usize>> {
        let (attachment, pages) = item.location.attachment.zip(item.location.pages.as_ref())?;
        let is_foreign =
            |page: usize| !item.location.includes(attachment, page) && !item.sources.pages_set_aside.contains(&page);
        let is_pdf = self.files.get(attachment)?.is_pdf;
        let exist = pages.iter().all(|&page| page <= self.page_count(attachment));
        (is_pdf && exist && self.filled_pages(attachment).any(is_foreign)).then(|| pages.clone())
    }

    /// Digests of which any one, if another invoice has it too, makes the two repeats.
    pub fn repeat_keys(&self, item: &Item) -> Vec<String> {
        let Invoice { kind, number, supplier, .. } = &item.invoice;
        let mut keys = Vec::new();
        if let Some((kind, number)) = kind.zip(number.as_deref()) {
            keys = repeat_keys::by_supplier(kind, number, supplier.name.as_deref(), supplier.tax_id.as_deref());
        }
        // The first page stands for all of them, since another reading may end the invoice on another page.
        let first_page = |location: &Location| {
            Some((location.attachment?, location.pages.iter().flatten().next().copied().unwrap_or(1)))
        };
        let in_xml = item.sources.xml.as_ref().or(item.sources.similar_xml.as_ref()).map(XmlSource::place);
        let on_pages = first_page(&item.location).filter(|&(own, _)| in_xml.is_none_or(|(xml, _)| xml != own));
        let on_similar_pages = item.sources.similar_readings.iter().filter_map(first_page);
        for (attachment, position) in on_pages.into_iter().chain(in_xml).chain(on_similar_pages) {
            keys.extend(self.files.get(attachment).map(|file| repeat_keys::by_file(file.sha256, position)));
        }
        keys
    }
}
