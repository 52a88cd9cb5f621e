//! Compares whole documents with an invoice: whether one shows it, speaks of it, or contradicts its XML.

use std::collections::HashSet;

use super::number::Numbers;
use super::payment::printed_ibans;
use super::total::Totals;
use super::{Checker, Verdict};
use crate::item::XmlSource;
use crate::payment::boleto::{self, Boleto};
use crate::spelling::{name_key, tax_id_key};
use crate::text::Text;
use crate::{Cause, Field, Invoice};

/// A shorter number stands in any document by chance.
const MIN_TELLING_NUMBER: usize = 3;

/// Whether the text shows the invoice's supplier, and its number as the number of an invoice.
pub fn shows_invoice(text: &Text, invoice: &Invoice) -> bool {
    let supplier = &invoice.supplier;
    let has_supplier = supplier.name.iter().any(|name| !text.find(&name_key(name)).is_empty())
        || supplier.tax_id.iter().any(|id| !text.find_id(&tax_id_key(id)).is_empty());
    let is_own_number =
        |number: &String| matches!(Numbers::of(text, invoice.kind).verdict(number, None), Verdict::Confirmed(_));
    // A boleto or a reminder gives the same number.
    let is_invoice = || super::heading::is_of_invoice(text) || boleto::find(text).is_empty();
    has_supplier
        && invoice.number.iter().any(is_own_number)
        && !super::heading::is_of_other_document(text)
        && is_invoice()
}

/// Whether the text has the invoice's number or its amount.
pub fn mentions_invoice(text: &Text, invoice: &Invoice) -> bool {
    let amounts = [invoice.total, invoice.amount_due];
    invoice.number.iter().any(|number| number.len() >= MIN_TELLING_NUMBER && !text.find_id(number).is_empty())
        || text.figures.amounts.iter().any(|amount| amount.is_money && amounts.contains(&Some(amount.value)))
        || boleto::find(text)
            .iter()
            .filter_map(|line| Boleto::read(line)?.amount)
            .any(|amount| amounts.contains(&Some(amount)))
}

/// Whether two pages each give another invoice number, and a total follows each of them.
pub fn holds_second_invoice(text: &Text) -> bool {
    if text.cells().first().map(|cell| cell.page) == text.cells().last().map(|cell| cell.page) {
        return false;
    }
    let mut numbers = Numbers::of(text, None).by_page();
    numbers.dedup_by(|(_, number), (_, earlier)| number == earlier);
    if numbers.len() < 2 {
        return false;
    }
    let totals = Totals::of(text, None);
    let pages_with_total = totals
        .amounts
        .iter()
        .filter(|each| each.is_total() && each.is_plain)
        .map(|each| text.page_of(each.amount.place.cell));
    let number_of_page =
        |page| numbers[..numbers.partition_point(|(first, _)| *first <= page)].last().map(|(_, number)| number);
    pages_with_total.filter_map(number_of_page).collect::<HashSet<_>>().len() > 1
}

impl Checker<'_> {
    /// Compares an e-invoice with its pages, as far as they show a total or an account at all.
    pub(super) fn rendering(&mut self, xml: &XmlSource, totals: &Totals) {
        let stated = &xml.stated.invoice;
        if xml.has_other_copy {
            self.fail(Cause::CopiesDiffer, None);
        }
        if let Some((total, best)) =
            stated.total.zip(totals.best()).filter(|(total, _)| Some(*total) == self.invoice.total)
        {
            let is_confirmed = matches!(totals.verdict(total, None), Verdict::Confirmed(_));
            let may_be_total =
                totals.places_of(total).any(|each| each.is_total() || (each.amount.is_money && !best.is_plain));
            if !is_confirmed && (!may_be_total || totals.tax_in(best.amount.value) == Some(best.amount.value - total)) {
                self.refute(Cause::PagesDiffer, Field::Total, Some(&best.amount.place));
            }
        }
        let field = if stated.payment.iban.is_some() { Field::Iban } else { Field::Account };
        let is_shown = self.report.evidence.iter().any(|evidence| evidence.field == field);
        let printed = printed_ibans(self.text);
        if !xml.stated.accounts.is_empty()
            && stated.has_same(self.invoice, field)
            && !is_shown
            && let Some((_, place)) = printed.first()
        {
            self.refute(Cause::PagesDiffer, field, Some(place));
        }
    }
}
