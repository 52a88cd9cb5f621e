//! The checks that compare an invoice with itself and with its circumstances, and not with its pages.

use std::sync::LazyLock;

use jiff::ToSpan;
use regex::Regex;
use rust_decimal::Decimal;

use super::Checker;
use super::total::Totals;
use crate::invoice::without_punctuation;
use crate::payment::boleto::Boleto;
use crate::payment::check_digits::{is_valid_access_key, is_valid_cnpj_or_cpf, is_valid_iban};
use crate::payment::pix;
use crate::spelling::tax_id_key;
use crate::{Cause, Field, Finding, Item, Line, Mail, Sender, Sources, history};

/// Currencies whose amounts are rounded to whole units.
const WITHOUT_CENTS: [&str; 7] = ["CLP", "HUF", "IDR", "ISK", "JPY", "KRW", "VND"];

impl Checker<'_> {
    pub(super) fn completeness(&mut self, item: &Item, mail: &Mail) {
        let mut findings: Vec<Finding> = item.mistyped.iter().map(|&field| Cause::Mistyped.at(field)).collect();
        let missing = self.invoice.missing_fields().filter(|field| !item.mistyped.contains(field));
        findings.extend(missing.map(|field| Cause::Missing.at(field)));
        if let Some(attachment) = item.location.attachment {
            let last_page = item.location.pages.as_ref().and_then(|pages| pages.last().copied()).unwrap_or(0);
            if mail.files.get(attachment).is_none_or(|file| file.reading.is_none()) {
                findings.push(Cause::Mistyped.at(Field::Attachment));
            } else if last_page > mail.page_count(attachment).max(1) {
                findings.push(Cause::Mistyped.at(Field::Pages));
            }
        }
        self.report.findings.splice(..0, findings);
    }

    pub(super) fn sums(&mut self, totals: &Totals) {
        let invoice = self.invoice;
        let has_no_cents = invoice.currency.as_deref().is_some_and(|code| WITHOUT_CENTS.contains(&code));
        let unit = if has_no_cents { Decimal::ONE } else { Decimal::new(1, 2) };
        // Swiss totals are rounded to five cents, often without a line that says so.
        let allowed = unit * Decimal::from(if invoice.currency.as_deref() == Some("CHF") { 3 } else { 2 });
        if let (Some(net), Some(tax), Some(total)) = (invoice.net, invoice.tax, invoice.total) {
            let gap = (net + tax - total).abs();
            if gap > allowed && !totals.has_rounding_of(gap) {
                self.fail(Cause::NetAndTax, Field::Total);
            }
        }
        let amounts: Vec<Decimal> = invoice.lines.iter().filter_map(amount_of).collect();
        let net = invoice.net.or(invoice.total.zip(invoice.tax).map(|(total, tax)| total - tax));
        if let Some(net) = net.filter(|_| !amounts.is_empty()) {
            // Each line may be rounded by half a unit.
            let allowed = allowed.max(unit * Decimal::from(amounts.len()) / Decimal::TWO);
            let gap = amounts.into_iter().try_fold(-net, Decimal::checked_add).map(|gap| gap.abs());
            if gap.is_none_or(|gap| gap > allowed && !totals.has_rounding_of(gap)) {
                self.fail(Cause::LineSum, Field::Lines);
            }
        }
    }

    pub(super) fn check_digits(&mut self, item: &Item) {
        let invoice = self.invoice;
        let payment = &invoice.payment;
        if payment.iban.as_deref().is_some_and(|iban| !is_valid_iban(iban)) {
            self.fail(Cause::WrongCheckDigits, Field::Iban);
        }
        for (field, id) in
            [(Field::SupplierTaxId, &invoice.supplier.tax_id), (Field::BuyerTaxId, &invoice.buyer.tax_id)]
        {
            if id.as_deref().and_then(is_valid_cnpj_or_cpf) == Some(false) && self.is_brazilian(field) {
                self.fail(Cause::WrongCheckDigits, field);
            }
        }
        let keys = item
            .sources
            .xml
            .as_ref()
            .map_or_else(|| self.printed_access_keys(), |xml| Vec::from_iter(xml.stated.access_key.clone()));
        if !keys.is_empty() && !keys.iter().any(|key| is_valid_access_key(key)) {
            self.fail(Cause::WrongAccessKey, None);
        }
        let due = invoice.amount_due.or(invoice.total);
        let is_other = |amount: Option<Decimal>| amount.zip(due).is_some_and(|(amount, due)| amount != due);
        match payment.boleto.as_deref().map(Boleto::read) {
            Some(None) => self.fail(Cause::WrongCheckDigits, Field::Boleto),
            Some(Some(boleto)) if is_other(boleto.amount) => self.fail(Cause::CodeForOtherAmount, Field::Boleto),
            Some(Some(boleto)) if invoice.due_date.is_some_and(|date| !boleto.is_due_on(date)) => {
                self.fail(Cause::CodeForOtherDate, Field::Boleto)
            }
            _ => {}
        }
        match payment.pix.as_deref() {
            Some(code) if pix::is_damaged_code(code) => self.fail(Cause::WrongCheckDigits, Field::Pix),
            Some(code) if is_other(pix::amount(code)) => self.fail(Cause::CodeForOtherAmount, Field::Pix),
            _ => {}
        }
    }

    /// Other countries have ids of the same lengths as a CNPJ and a CPF.
    fn is_brazilian(&self, field: Field) -> bool {
        static PRINTED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"^.{2,3}\..{3}\..{3}(/.{4})?-[0-9]{2}$").expect("the pattern is valid"));
        self.invoice.currency.as_deref() == Some("BRL")
            || self.report.evidence.iter().any(|evidence| evidence.field == field && PRINTED.is_match(&evidence.text))
    }

    fn printed_access_keys(&self) -> Vec<String> {
        static KEY: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?-u:\b)[0-9]{4}(?:[ .]?[0-9A-Z]{4}){4}[ .]?[56]5[0-9]{2}(?:[ .]?[0-9]{4}){5}(?-u:\b)")
                .expect("the pattern is valid")
        });
        let cells = self.text.cells().iter().filter(|_| self.invoice.currency.as_deref() == Some("BRL"));
        cells.flat_map(|cell| KEY.find_iter(&cell.text)).map(|key| without_punctuation(key.as_str())).collect()
    }

    pub(super) fn age(&mut self) {
        let Some(issued) = self.invoice.issue_date else { return };
        let today = self.circumstances.today;
        // It may be tomorrow already where the supplier is.
        if issued > today.saturating_add(1.day()) {
            self.fail(Cause::InTheFuture, Field::IssueDate);
        } else if issued < today.saturating_sub(1.year()) {
            self.fail(Cause::OverAYearOld, Field::IssueDate);
        }
        if self.invoice.due_date.is_some_and(|due| due < issued) {
            self.fail(Cause::DueBeforeIssue, Field::DueDate);
        }
    }

    pub(super) fn circumstances(&mut self, sources: &Sources) {
        let super::Circumstances { buyers, sender, history, .. } = self.circumstances;
        let Sources { unread, warning, not_payable, .. } = sources;
        for (cause, remark) in [(Cause::Unread, unread), (Cause::Warning, warning), (Cause::NotPayable, not_payable)] {
            self.report
                .findings
                .extend(remark.clone().map(|remark| Finding { remark: Some(remark), ..cause.at(None) }));
        }
        let is_ours = |id: &String| buyers.is_empty() || buyers.iter().any(|ours| tax_id_key(ours) == tax_id_key(id));
        if !self.invoice.buyer.tax_id.iter().all(is_ours) {
            self.fail(Cause::OtherBuyer, Field::BuyerTaxId);
        }
        if history.is_none() {
            self.fail(Cause::NewSupplier, Field::SupplierName);
        }
        for (field, account) in history::accounts(&self.invoice.payment) {
            if history.is_none_or(|history| !history.accounts.contains(&account)) {
                self.fail(Cause::NewAccount, field);
            }
        }
        match sender.key() {
            None if *sender == Sender::Upload => {}
            None => self.fail(Cause::UnverifiedSender, None),
            Some(key) if history.is_some_and(|history| history.senders.contains(&key)) => {}
            Some(_) => self.fail(Cause::NewSender, None),
        }
    }
}

/// A line without figures is only text.
fn amount_of(line: &Line) -> Option<Decimal> {
    line.net.or_else(|| line.quantity?.checked_mul(line.unit_price?))
}
