//! Puts a mail's e-invoices and a model's answer together, and finds the documents that neither accounts for.

use std::collections::HashSet;
use std::fmt;

use despacho_workflow::Json;

use crate::answer::{Answer, SetAside, SetAsideKind};
use crate::checks::{holds_second_invoice, mentions_invoice};
use crate::renderings::FoundEInvoice;
use crate::{EInvoices, Item, LIST, Location, MAX_INVOICES, Mail, NoInvoiceList, payment};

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
        let Answer { items, mut set_aside, warning } = result.map(Answer::read).transpose()?.unwrap_or_default();
        for FoundEInvoice { item, files } in &e_invoices.found {
            set_aside.retain(|entry| entry.location.attachment.is_none_or(|own| !files.contains(&own)));
            let other_forms = files.iter().filter(|&&file| Some(file) != item.location.attachment);
            set_aside.extend(
                other_forms.map(|&file| SetAside { location: Location::whole(file), kind: SetAsideKind::Part }),
            );
        }
        let items = self.merge(e_invoices.found, items);
        let mut listing = self.complete(Listing { items, set_aside, warning });
        for item in listing.items.iter_mut().take(MAX_INVOICES) {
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
        if listing.items.len() > MAX_INVOICES {
            return listing;
        }
        for item in &mut listing.items {
            item.sources.warning.clone_from(&listing.warning);
            let Some(own) = item.location.attachment else { continue };
            let is_set_aside = |page: &usize| listing.set_aside.iter().any(|entry| entry.location.includes(own, *page));
            item.sources.pages_set_aside = (1..=self.page_count(own)).filter(is_set_aside).collect();
        }
        let is_form_of_xml =
            |items: &[Item], location: &Location| items.iter().any(|item| item.sources.parts.contains(location));
        for location in &self.parts(&listing.set_aside) {
            if is_form_of_xml(&listing.items, location) {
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

    /// The documents that are set aside as parts. Each page goes into one part at most, so that the work
    /// does not grow with the length of the model's answer.
    fn parts(&self, set_aside: &[SetAside]) -> Vec<Location> {
        let mut taken = HashSet::new();
        let mut parts = Vec::new();
        for entry in set_aside.iter().filter(|entry| entry.kind == SetAsideKind::Part) {
            let is_document = |own: &usize| self.files.get(*own).is_some_and(|file| file.is_document);
            let Some(own) = entry.location.attachment.filter(is_document) else { continue };
            let location = self.normalised(&entry.location);
            let pages = (1..=self.page_count(own).max(1)).filter(|&page| location.includes(own, page));
            let new: Vec<usize> = pages.filter(|&page| taken.insert((own, page))).collect();
            if !new.is_empty() {
                let is_whole = new.len() >= self.page_count(own);
                parts.push(Location { attachment: Some(own), pages: (!is_whole).then_some(new) });
            }
        }
        parts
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
        for item in listing.items.iter().take(MAX_INVOICES) {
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
