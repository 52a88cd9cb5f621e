//! Checks an invoice against its own pages, against itself, and against what people have approved before.

mod amount_roles;
mod amounts;
mod currency;
mod date_order;
mod dates;
mod documents;
mod heading;
mod number;
mod parties;
mod party_blocks;
mod payment;
mod plausibility;
mod tax_ids;
mod total;

use std::sync::Arc;

use jiff::civil::Date;

use self::dates::Dates;
pub(crate) use self::documents::{holds_second_invoice, mentions_invoice, shows_invoice};
use self::number::Numbers;
pub(crate) use self::payment::printed_ibans;
use self::total::Totals;
use crate::text::{Place, Text};
use crate::{Cause, Code, Evidence, Field, Finding, Invoice, Item, Mail, Sender, SupplierHistory, history};

/// What the checks need to know besides the mail.
#[derive(Clone, Copy)]
pub struct Circumstances<'a> {
    pub today: Date,
    /// The tax ids of the companies whose invoices the agent books. If there are none, any buyer will do.
    pub buyers: &'a [String],
    pub sender: &'a Sender,
    /// `None` if no invoice of the supplier has been approved.
    pub history: Option<&'a SupplierHistory>,
}

/// The outcome of an invoice's checks.
#[derive(Debug, Default)]
pub struct Report {
    pub evidence: Vec<Evidence>,
    pub findings: Vec<Finding>,
}

/// The state of checking one invoice.
struct Checker<'a> {
    text: &'a Text,
    invoice: &'a Invoice,
    circumstances: Circumstances<'a>,
    report: Report,
}

impl Mail<'_> {
    pub fn check(&mut self, item: &Item, circumstances: Circumstances) -> Report {
        let texts = self.payment_texts(item);
        let mut checker = Checker { text: &texts[0], invoice: &item.invoice, circumstances, report: Report::default() };
        let totals = Totals::of(checker.text, item.invoice.currency.as_deref());
        checker.kind(&totals);
        checker.number();
        checker.dates();
        checker.amounts(&totals);
        checker.currency(&totals);
        checker.parties();
        checker.payment(&texts);
        if let Some(xml) = &item.sources.xml {
            let is_stated = |field| xml.stated.invoice.has_same(&item.invoice, field);
            let needs_page = |finding: &Finding| matches!(finding.cause.code(), Code::NotPrinted | Code::Mislabelled);
            checker.report.findings.retain(|finding| !needs_page(finding) || !finding.field.is_some_and(is_stated));
            checker.compare_with_xml(xml, &totals, &texts[1..]);
        }
        checker.completeness(item, self);
        checker.sums(&totals);
        checker.check_digits(item);
        checker.age();
        checker.circumstances(&item.sources);
        checker.report
    }

    /// What a person teaches by approving the item with these values.
    pub fn lesson(&mut self, item: &Item, sender: &Sender) -> SupplierHistory {
        let (text, invoice) = (self.text(&item.location), &item.invoice);
        let totals = Totals::of(&text, invoice.currency.as_deref());
        let numbers = Numbers::of(&text, invoice.kind);
        SupplierHistory {
            accounts: history::accounts(&invoice.payment).into_iter().map(|(_, account)| account).collect(),
            senders: sender.key().into_iter().collect(),
            total_labels: invoice.total.and_then(|total| totals.label_to_learn(total)).into_iter().collect(),
            number_labels: invoice
                .number
                .as_deref()
                .and_then(|number| numbers.label_to_learn(number))
                .into_iter()
                .collect(),
            date_order: invoice.issue_date.and_then(|date| Dates::of(&text, invoice.kind).order_to_learn(date)),
        }
    }

    /// The invoice's own text, and then those of its parts.
    pub(crate) fn payment_texts(&mut self, item: &Item) -> Vec<Arc<Text>> {
        [&item.location].into_iter().chain(&item.sources.parts).map(|location| self.text(location)).collect()
    }
}

impl Checker<'_> {
    fn found(&mut self, field: Field, parts: &[Place]) {
        self.report.evidence.push(self.text.evidence(field, parts));
    }

    fn fail(&mut self, cause: Cause, field: impl Into<Option<Field>>) {
        self.report.findings.push(cause.at(field));
    }

    /// `instead` is where the page has what the value should be.
    fn refute(&mut self, cause: Cause, field: Field, instead: Option<&Place>) {
        let instead = instead.map(|place| self.text.evidence(field, std::slice::from_ref(place)));
        self.report.findings.push(Finding { instead, ..cause.at(field) });
    }

    fn record(&mut self, field: Field, verdict: Verdict) {
        match verdict {
            Verdict::Confirmed(place) => self.found(field, &[place]),
            Verdict::Mislabelled { place, instead } => {
                self.found(field, &[place]);
                self.refute(Cause::OtherLabel, field, instead.as_ref());
            }
            Verdict::NotPrinted { instead } => self.refute(Cause::NotPrinted, field, instead.as_ref()),
        }
    }
}

/// What a page says of one value.
enum Verdict {
    Confirmed(Place),
    Mislabelled { place: Place, instead: Option<Place> },
    NotPrinted { instead: Option<Place> },
}

impl Verdict {
    /// The verdict on a value that is not confirmed, and that stands at `place` if anywhere.
    fn against(place: Option<&Place>, instead: Option<&Place>) -> Self {
        let instead = instead.cloned();
        match place.cloned() {
            Some(place) => Self::Mislabelled { place, instead },
            None => Self::NotPrinted { instead },
        }
    }
}
