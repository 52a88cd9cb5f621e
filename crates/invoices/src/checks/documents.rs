//! Compares whole documents with an invoice: whether one shows it, speaks of it, or contradicts its XML.

use std::collections::HashSet;
use std::sync::Arc;

use super::number::Numbers;
use super::payment::{find_payment_detail, printed_ibans};
use super::total::Totals;
use super::{Checker, Verdict, heading};
use crate::item::XmlSource;
use crate::payment::boleto::{self, Boleto};
use crate::spelling::{name_key, tax_id_key};
use crate::text::{Place, Term, Text};
use crate::{Cause, Field, Finding, Invoice, Kind};

/// A shorter number stands in any document by chance.
const MIN_TELLING_NUMBER: usize = 3;

/// Whether the text shows the invoice's supplier, and its number as the number of an invoice.
pub fn shows_invoice(text: &Text, invoice: &Invoice) -> bool {
    let supplier = &invoice.supplier;
    let has_supplier = supplier.name.iter().any(|name| !text.find(&name_key(name)).is_empty())
        || supplier.tax_id.iter().any(|id| !text.find_id(&tax_id_key(id)).is_empty());
    // A boleto, a reminder, a credit note or a correction gives the same number.
    let kind = match heading::kind_of(text) {
        Some(Term::NoInvoice) => return false,
        Some(Term::CreditNote) if invoice.kind == Some(Kind::Invoice) => return false,
        Some(Term::Correction) => Some(Kind::CreditNote),
        None if !boleto::find(text).is_empty() => return false,
        _ => invoice.kind,
    };
    let is_own_number =
        |number: &String| matches!(Numbers::of(text, kind).verdict(number, None), Verdict::Confirmed(_));
    has_supplier && invoice.number.iter().any(is_own_number)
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
    /// Compares an e-invoice with its pages, and with each of its parts that shows it again.
    pub(super) fn compare_with_xml(&mut self, xml: &XmlSource, totals: &Totals, parts: &[Arc<Text>]) {
        if xml.has_other_copy {
            self.fail(Cause::CopiesDiffer, None);
        }
        self.compare_text_with_xml(xml, self.text, totals);
        for part in parts.iter().filter(|part| shows_invoice(part, &xml.stated.invoice)) {
            self.compare_text_with_xml(xml, part, &Totals::of(part, self.invoice.currency.as_deref()));
        }
    }

    /// A text is compared only as far as it shows a total or an account at all.
    fn compare_text_with_xml(&mut self, xml: &XmlSource, text: &Text, totals: &Totals) {
        let stated = &xml.stated.invoice;
        let mut differs = |field, place: &Place| {
            let instead = Some(text.evidence(field, std::slice::from_ref(place)));
            self.report.findings.push(Finding { instead, ..Cause::PagesDiffer.at(field) });
        };
        if let Some((total, best)) =
            stated.total.zip(totals.best()).filter(|(total, _)| Some(*total) == self.invoice.total)
        {
            let is_confirmed = matches!(totals.verdict(total, None), Verdict::Confirmed(_));
            let may_be_total =
                totals.places_of(total).any(|each| each.is_total() || (each.amount.is_money && !best.is_plain));
            if !is_confirmed && (!may_be_total || totals.tax_in(best.amount.value) == Some(best.amount.value - total)) {
                differs(Field::Total, &best.amount.place);
            }
        }
        let (field, account) = match &stated.payment.iban {
            Some(iban) => (Field::Iban, Some(iban)),
            None => (Field::Account, stated.payment.account.as_ref()),
        };
        if !xml.stated.accounts.is_empty()
            && stated.has_same(self.invoice, field)
            && account.is_none_or(|account| find_payment_detail(text, field, account).is_none())
            && let Some((_, place)) = printed_ibans(text).first()
        {
            differs(field, place);
        }
    }
}
