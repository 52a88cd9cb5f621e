//! Puts a mail's e-invoices and a model's answer together, and finds the documents that neither accounts for.

use std::fmt;

use despacho_workflow::Json;

use crate::answer::{Answer, SetAside, SetAsideKind};
use crate::checks::{holds_second_invoice, mentions_invoice};
use crate::renderings::FoundEInvoice;
use crate::spelling::{name_key, number_key};
use crate::{EInvoices, Item, LIST, Location, Mail, NoInvoiceList, payment};

/// All that a mail holds: its invoices, and the documents that are none.
pub struct Listing {
    pub items: Vec<Item>,
    set_aside: Vec<SetAside>,
    warning: Option<String>,
}

/// A document that may hold an invoice which is not listed.
#[derive(Debug, PartialEq)]
pub enum Unaccounted {
    Document(usize),
    Pages(usize, Vec<usize>),
    SecondInvoice(usize),
}

impl Mail<'_> {
    /// `result` is the model's, if one was asked. Boleto lines and Pix codes are taken from the pages.
    pub fn list(&mut self, e_invoices: EInvoices, result: Option<&Json>) -> Result<Listing, NoInvoiceList> {
        let Answer { mut items, mut set_aside, warning } = result.map(Answer::read).transpose()?.unwrap_or_default();
        let mut from_xml = Vec::new();
        for FoundEInvoice { item, files } in e_invoices.found {
            set_aside.retain(|entry| entry.location.attachment.is_none_or(|own| !files.contains(&own)));
            let other_forms = files.iter().filter(|&&file| Some(file) != item.location.attachment);
            set_aside.extend(
                other_forms.map(|&file| SetAside { location: Location::whole(file), kind: SetAsideKind::Part }),
            );
            let readings = items.extract_if(.., |read| is_reading_of(read, &item, &files)).collect();
            from_xml.extend(with_readings(item, readings));
        }
        from_xml.append(&mut items);
        let mut listing = self.complete(Listing { items: from_xml, set_aside, warning });
        for item in &mut listing.items {
            payment::take_codes(&self.payment_texts(item), &mut item.invoice);
        }
        Ok(listing)
    }

    /// Lists what a person has entered, whose values are not replaced.
    pub fn list_entered(&mut self, result: &Json) -> Result<Listing, NoInvoiceList> {
        let Answer { items, set_aside, warning } = Answer::read(result)?;
        Ok(self.complete(Listing { items, set_aside, warning }))
    }

    /// Tells each item what the rest of the listing says about it.
    fn complete(&mut self, mut listing: Listing) -> Listing {
        let documents: Vec<usize> = (0..self.files.len()).filter(|&index| self.files[index].is_document).collect();
        for item in &mut listing.items {
            item.sources.warning.clone_from(&listing.warning);
            let Some(own) = item.location.attachment else { continue };
            let is_set_aside = |page: &usize| listing.set_aside.iter().any(|entry| entry.location.includes(own, *page));
            item.sources.pages_set_aside = (1..=self.page_count(own)).filter(is_set_aside).collect();
        }
        let is_form_of_xml =
            |items: &[Item], location: &Location| items.iter().any(|item| item.sources.parts.contains(location));
        for SetAside { location, .. } in listing.set_aside.iter().filter(|entry| entry.kind == SetAsideKind::Part) {
            if location.attachment.is_none_or(|own| !documents.contains(&own))
                || is_form_of_xml(&listing.items, location)
            {
                continue;
            }
            // A part that names none of several invoices may be of any, so each is checked against it.
            let text = self.text(location);
            let is_named: Vec<bool> = listing.items.iter().map(|item| mentions_invoice(&text, &item.invoice)).collect();
            let names_none = !is_named.contains(&true);
            for (item, _) in listing.items.iter_mut().zip(is_named).filter(|(_, is_named)| *is_named || names_none) {
                item.sources.parts.push(location.clone());
            }
        }
        listing
    }

    pub fn unaccounted(&mut self, listing: &Listing) -> Vec<Unaccounted> {
        let of_items = listing.items.iter().map(|item| &item.location);
        let locations: Vec<&Location> = of_items.chain(listing.set_aside.iter().map(|entry| &entry.location)).collect();
        let mut unaccounted = Vec::new();
        for attachment in (0..self.files.len()).filter(|&index| self.files[index].is_document) {
            let own: Vec<_> = locations.iter().filter(|location| location.attachment == Some(attachment)).collect();
            let is_left_out = |page: &usize| !own.iter().any(|location| location.includes(attachment, *page));
            let left_out: Vec<usize> = self.filled_pages(attachment).filter(is_left_out).collect();
            if own.is_empty() {
                unaccounted.push(Unaccounted::Document(attachment));
            } else if !left_out.is_empty() {
                unaccounted.push(Unaccounted::Pages(attachment, left_out));
            }
        }
        for item in &listing.items {
            let is_shared = listing.items.iter().filter(|other| other.location == item.location).count() > 1;
            if let Some(attachment) = item.location.attachment.filter(|_| !is_shared)
                && holds_second_invoice(&self.text(&item.location))
            {
                unaccounted.push(Unaccounted::SecondInvoice(attachment));
            }
        }
        unaccounted
    }
}

/// Whether the model has read the same invoice that the XML states.
fn is_reading_of(read: &Item, stated: &Item, files: &[usize]) -> bool {
    let number = |item: &Item| item.invoice.number.as_deref().map(number_key);
    let name = |item: &Item| item.invoice.supplier.name.as_deref().map(name_key);
    let is_in_its_files = read.location.attachment.is_some_and(|own| files.contains(&own));
    if number(read) == number(stated) {
        return is_in_its_files || name(read) == name(stated) || read.invoice.total == stated.invoice.total;
    }
    // An invoice on some pages of the same file is another one.
    is_in_its_files && read.location.pages.as_ref().is_none_or(|pages| pages.contains(&1))
}

/// The XML's values win. The model adds `extra`, the pages on which the invoice stands, and how it is to be paid if
/// the XML does not say. If it has read instalments with their own amounts, each stays an item.
fn with_readings(stated: Item, mut readings: Vec<Item>) -> Vec<Item> {
    readings.dedup_by_key(|read| (read.invoice.due_date, read.invoice.amount_due));
    let is_instalment = |read: &Item| {
        read.invoice.due_date.is_some() && read.invoice.amount_due.is_some_and(|due| Some(due) < stated.invoice.total)
    };
    let are_instalments = readings.len() > 1 && readings.iter().all(is_instalment);
    readings.truncate(if are_instalments { readings.len() } else { 1 });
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
        let is_only_xml = item.sources.xml.as_ref().is_some_and(|xml| item.location == Location::whole(xml.attachment));
        if read.location.attachment.is_some() && (is_only_xml || read.location.attachment == item.location.attachment) {
            item.location = read.location;
        }
        item
    };
    if readings.is_empty() { vec![stated] } else { readings.into_iter().map(merge).collect() }
}

impl Listing {
    pub fn to_json(&self) -> Json {
        let members = [
            (LIST, Json::Array(self.items.iter().map(Item::to_json).collect())),
            ("set_aside", Json::of(&self.set_aside)),
            ("warning", Json::of(&self.warning)),
        ];
        Json::Object(members.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }
}

impl Unaccounted {
    pub fn attachment(&self) -> usize {
        let (Self::Document(attachment) | Self::Pages(attachment, _) | Self::SecondInvoice(attachment)) = self;
        *attachment
    }
}

impl fmt::Display for Unaccounted {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Document(_) => write!(formatter, "it is in no invoice, and was not set aside"),
            Self::Pages(_, pages) => {
                let pages: Vec<String> = pages.iter().map(usize::to_string).collect();
                write!(formatter, "these pages are in no invoice, and were not set aside: {}", pages.join(", "))
            }
            Self::SecondInvoice(_) => write!(formatter, "the pages of one invoice seem to hold a second"),
        }
    }
}
