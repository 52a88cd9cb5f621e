//! Reads invented e-invoices of every format, and compares all their values.

#[path = "e_invoices/america.rs"]
mod america;
#[path = "e_invoices/bad_input.rs"]
mod bad_input;
#[path = "e_invoices/europe.rs"]
mod europe;

use std::fmt::Display;

use despacho_invoices::e_invoice::{EInvoice, read};

const UBL: &str = include_str!("files/ubl-invoice.xml");
const UBL_CREDIT_NOTE: &str = include_str!("files/ubl-credit-note.xml");
const CII: &str = include_str!("files/cii-extended.xml");
const ZUGFERD_1: &str = include_str!("files/zugferd-1.xml");
const NFE: &str = include_str!("files/nfe.xml");
const NFSE: &str = include_str!("files/nfse.xml");
const CFDI: &str = include_str!("files/cfdi.xml");
const FATTURA_PA: &str = include_str!("files/fattura-pa.xml");
const SIMPLIFIED: &str = include_str!("files/fattura-semplificata.xml");

fn first(xml: &str) -> EInvoice {
    read(xml).remove(0).expect("the file is usable")
}

fn refusal(xml: &str) -> String {
    read(xml).remove(0).expect_err("the file is unusable").to_string()
}

fn changed(xml: &str, old: &str, new: &str) -> String {
    assert!(xml.contains(old), "the file has no {old}");
    xml.replace(old, new)
}

/// The text from the first `start` to the last `end`, with both.
fn part<'a>(xml: &'a str, start: &str, end: &str) -> &'a str {
    &xml[xml.find(start).expect("the start")..xml.rfind(end).expect("the end") + end.len()]
}

fn show(value: &Option<impl Display>) -> String {
    value.as_ref().map_or("-".to_owned(), ToString::to_string)
}

fn sums(xml: &str) -> String {
    let invoice = first(xml).invoice;
    format!("{} + {} = {}", show(&invoice.net), show(&invoice.tax), show(&invoice.total))
}

/// The values in a form that can be compared at a glance, with a dash for each that is absent.
fn values(e_invoice: &EInvoice) -> Vec<String> {
    let EInvoice { syntax, invoice, accounts, .. } = e_invoice;
    let [net, tax, total, due] = [invoice.net, invoice.tax, invoice.total, invoice.amount_due].map(|each| show(&each));
    let (kind, number) = (invoice.kind.expect("a kind"), show(&invoice.number));
    let mut values = vec![
        format!("{syntax} {kind:?} {number} of {}, order {}", show(&invoice.issue_date), show(&invoice.order_number)),
        format!("from {} ({})", show(&invoice.supplier.name), show(&invoice.supplier.tax_id)),
        format!("to {} ({})", show(&invoice.buyer.name), show(&invoice.buyer.tax_id)),
        format!("{} {net} + {tax} = {total}, due {due} on {}", show(&invoice.currency), show(&invoice.due_date)),
        format!(
            "IBAN {}, account {}, of {}",
            show(&invoice.payment.iban),
            show(&invoice.payment.account),
            accounts.len()
        ),
    ];
    for line in &invoice.lines {
        let [quantity, price, net, rate] =
            [line.quantity, line.unit_price, line.net, line.tax_rate].map(|each| show(&each));
        values.push(format!("{}: {quantity} x {price} = {net} at {rate}", show(&line.description)));
    }
    values
}
