//! Checks that both tax ids are printed, and that the supplier's is not the buyer's.

use super::Checker;
use super::party_blocks::{Company, Heading, block_above, heading_in, is_at_foot_of_page, is_in_footer};
use crate::spelling::{plain, tax_id_key};
use crate::text::{Match, Place, Term, Text, ValueKind};
use crate::{Cause, Field};

/// How many lines of an address may stand between a tax id and its company's name or heading.
const MAX_LINES_TO_NAME: usize = 7;
const MAX_RIVALS: usize = 20;

/// Whose a tax id seems to be. The later ones are more surely the supplier's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Buyer,
    Unknown,
    InFooter,
    Supplier,
}

impl Checker<'_> {
    pub(super) fn tax_ids(&mut self, supplier: Option<&Company>, others: &[Company]) {
        let (text, invoice) = (self.text, self.invoice);
        let buyers = invoice.buyer.tax_id.as_deref();
        if let Some(id) = buyers {
            self.printed_id(Field::BuyerTaxId, id);
        }
        let Some(id) = invoice.supplier.tax_id.as_deref() else { return };
        let places = self.printed_id(Field::SupplierTaxId, id);
        let Some(own) = places.iter().map(|parts| owner(text, &parts[0], supplier, others)).max() else { return };

        let key = tax_id_key(id);
        let is_like_it = |place: &&Place| {
            let other = tax_id_key(text.at(place));
            let is_tax_id =
                || text.labels_of(place, ValueKind::Identifier).iter().any(|placed| placed.label.has(Term::Tax));
            other != key && other.len() == key.len() && is_tax_id()
        };
        let is_better = |place: &&Place| match owner(text, place, supplier, others) {
            // If the page does not say, the supplier's comes first, unless the reading has a use for both.
            Owner::Unknown if own == Owner::Unknown => place.cell < places[0][0].cell && buyers.is_none(),
            rival => rival > own && own < Owner::InFooter,
        };
        let rival = text.identifiers.iter().filter(is_like_it).take(MAX_RIVALS).find(is_better);
        // One company of a group may bill another, and then both ids are among the agent's buyers.
        let is_ours = buyers.map_or_else(
            || self.circumstances.buyers.iter().any(|ours| tax_id_key(ours) == key),
            |buyers| tax_id_key(buyers) == key,
        );
        if own == Owner::Buyer || is_ours || rival.is_some() {
            self.refute(Cause::IsTheBuyer, Field::SupplierTaxId, rival);
        }
    }

    /// Finds an id with or without its country, and fails if it is not there.
    fn printed_id(&mut self, field: Field, id: &str) -> Vec<Match> {
        let mut places = self.text.find_id(id);
        if tax_id_key(id) != plain(id) {
            places.extend(self.text.find_id(&tax_id_key(id)));
        }
        match places.first() {
            Some(first) => self.found(field, first),
            None => self.fail(Cause::NotPrinted, field),
        }
        places
    }
}

fn owner(text: &Text, id: &Place, supplier: Option<&Company>, others: &[Company]) -> Owner {
    let labels = text.labels_of(&text.value_around(id), ValueKind::Identifier);
    match labels.iter().map(|placed| &placed.label).find(|label| label.has_any(&[Term::Tax, Term::Your])) {
        Some(label) if label.has_any(&[Term::Your, Term::Customer]) => return Owner::Buyer,
        Some(label) if label.has(Term::Seller) => return Owner::Supplier,
        _ => {}
    }
    let block = || [id.cell].into_iter().chain(block_above(text, id.cell, MAX_LINES_TO_NAME));
    let by_heading =
        |cell| Some(if heading_in(text, cell)? == Heading::Supplier { Owner::Supplier } else { Owner::Buyer });
    let by_name = |cell| match supplier {
        Some(supplier) if supplier.is_in(cell) => Some(Owner::Supplier),
        _ => others.iter().any(|other| other.is_in(cell)).then_some(Owner::Buyer),
    };
    let in_row = [id.cell].into_iter().chain(text.grid.left_of(id.cell)).find_map(by_name);
    let in_block = block()
        .find_map(|cell| by_name(cell).or_else(|| by_heading(cell)))
        .or(in_row.filter(|_| is_in_footer(text, id.cell)));
    // A footer may name a parent company, while a payment slip there heads the buyer as such.
    let is_footer = is_at_foot_of_page(text, id.cell) || (is_in_footer(text, id.cell) && in_row.is_none());
    let is_footer = is_footer && block().find_map(by_heading).is_none();
    in_block.filter(|owner| *owner == Owner::Supplier || !is_footer).unwrap_or(if is_footer {
        Owner::InFooter
    } else {
        Owner::Unknown
    })
}
