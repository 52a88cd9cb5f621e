//! Merges a model's readings with a mail's e-invoices, so that no invoice is listed twice and none is lost.

use crate::item::XmlSource;
use crate::renderings::FoundEInvoice;
use crate::spelling::number_key;
use crate::{Invoice, Item, Location, MAX_INVOICES, Mail, SupplierKeys};

impl Mail<'_> {
    /// The e-invoices come first, and then the invoices that only the model has read.
    pub(crate) fn merge(&mut self, e_invoices: Vec<FoundEInvoice>, read: Vec<Item>) -> Vec<Item> {
        let mut readings = vec![Vec::new(); e_invoices.len()];
        let mut others = Vec::new();
        for item in read {
            let by_number = e_invoices.iter().position(|found| has_its_number(&item, found));
            match by_number.or_else(|| e_invoices.iter().position(|found| begins_its_file(&item, found))) {
                Some(index) => readings[index].push(item),
                None => others.push(item),
            }
        }
        let merge = |(found, readings): (FoundEInvoice, _)| with_readings(found.item, readings);
        let mut items: Vec<Item> = e_invoices.into_iter().zip(readings).flat_map(merge).collect();
        let not_payable = self.files.iter().find_map(|file| file.not_payable);
        for item in others.iter_mut().take(MAX_INVOICES) {
            item.sources.similar_xml = with_other_name(item, &items).or_else(|| self.with_other_number(item, &items));
            item.sources.not_payable = not_payable.map(str::to_owned);
            let similar = item.sources.similar_xml.as_ref().map(XmlSource::place);
            for stated in items.iter_mut().filter(|stated| stated.sources.xml.as_ref().map(XmlSource::place) == similar)
            {
                stated.sources.similar_readings.push(item.location.clone());
            }
        }
        items.append(&mut others);
        items
    }

    /// Finds an e-invoice without a PDF that the model may have read again under another number. The two have the same
    /// supplier and total, and either one number contains the other or the pages print the e-invoice's.
    fn with_other_number(&mut self, read: &Item, e_invoices: &[Item]) -> Option<XmlSource> {
        let own = number(&read.invoice)?;
        let is_similar = |xml: &&XmlSource| {
            let stated = &xml.stated.invoice;
            let is_related = |other: String| own.contains(&other) || other.contains(&own);
            has_same_supplier_and_total(&read.invoice, stated)
                && (number(stated).is_some_and(is_related)
                    || stated.number.iter().any(|number| !self.text(&read.location).find_id(number).is_empty()))
        };
        let without_pages = e_invoices.iter().filter(|item| is_only_xml(item));
        without_pages.filter_map(|item| item.sources.xml.as_ref()).find(is_similar).cloned()
    }
}

/// Finds an e-invoice that the model may have read again under a trade name. The two have the same number and total,
/// and no two tax ids tell them apart.
fn with_other_name(read: &Item, e_invoices: &[Item]) -> Option<XmlSource> {
    let own = &read.invoice;
    let is_similar = |xml: &&XmlSource| {
        let stated = &xml.stated.invoice;
        let have_tax_ids = own.supplier.tax_id.is_some() && stated.supplier.tax_id.is_some();
        !have_tax_ids && number(own) == number(stated) && own.total == stated.total
    };
    e_invoices.iter().filter_map(|item| item.sources.xml.as_ref()).find(is_similar).cloned()
}

/// Whether the model has read the invoice that the XML states, going by its number.
fn has_its_number(read: &Item, found: &FoundEInvoice) -> bool {
    let (own, stated) = (&read.invoice, &found.item.invoice);
    let (Some(own_number), Some(stated_number)) = (number(own), number(stated)) else { return false };
    if is_in_its_files(read, found) {
        return own_number == stated_number;
    }
    if own.kind.is_some() && own.kind != stated.kind {
        return false;
    }
    if own_number == stated_number {
        return has_same_supplier(own, stated);
    }
    // A page may print the series apart from the number, as those of CFDI do.
    let lacks_series = own_number == stated_number.trim_start_matches(char::is_alphabetic);
    lacks_series && has_same_supplier_and_total(own, stated) && own.issue_date == stated.issue_date
}

/// An invoice on later pages of the same file is another one.
fn begins_its_file(read: &Item, found: &FoundEInvoice) -> bool {
    is_in_its_files(read, found) && read.location.pages.as_ref().is_none_or(|pages| pages.contains(&1))
}

fn is_in_its_files(read: &Item, found: &FoundEInvoice) -> bool {
    read.location.attachment.is_some_and(|own| found.files.contains(&own))
}

fn is_only_xml(item: &Item) -> bool {
    item.sources.xml.as_ref().is_some_and(|xml| item.location == Location::whole(xml.attachment))
}

fn number(invoice: &Invoice) -> Option<String> {
    invoice.number.as_deref().map(number_key)
}

fn has_same_supplier(a: &Invoice, b: &Invoice) -> bool {
    let keys = SupplierKeys::of(&a.supplier).zip(SupplierKeys::of(&b.supplier));
    keys.is_some_and(|(a, b)| a.name == b.name || a.is_same_supplier(&b))
}

fn has_same_supplier_and_total(a: &Invoice, b: &Invoice) -> bool {
    a.total == b.total && has_same_supplier(a, b)
}

/// The XML's values win. The model adds `extra`, the pages on which the invoice stands, and how it is to be paid if
/// the XML does not say. If it has read instalments with their own amounts, each stays an item.
fn with_readings(stated: Item, mut readings: Vec<Item>) -> Vec<Item> {
    readings.dedup_by_key(|read| (read.invoice.due_date, read.invoice.amount_due));
    let is_instalment = |read: &Item| {
        read.invoice.due_date.is_some() && read.invoice.amount_due.is_some_and(|due| Some(due) < stated.invoice.total)
    };
    let are_instalments = readings.len() > 1 && readings.iter().all(is_instalment);
    // Each instalment copies the invoice, and one more than the limit is enough to tell that there are too many.
    readings.truncate(if are_instalments { MAX_INVOICES + 1 } else { 1 });
    let merge = |read: Item| {
        let mut item = Item { extra: read.extra, ..stated.clone() };
        let (own, other) = (&mut item.invoice, read.invoice);
        if are_instalments {
            (own.due_date, own.amount_due) = (other.due_date, other.amount_due);
        }
        own.due_date = own.due_date.or(other.due_date);
        if own.payment == Default::default() {
            own.payment = other.payment;
        }
        if read.location.attachment.is_some()
            && (is_only_xml(&item) || read.location.attachment == item.location.attachment)
        {
            item.location = read.location;
        }
        item
    };
    if readings.is_empty() { vec![stated] } else { readings.into_iter().map(merge).collect() }
}
