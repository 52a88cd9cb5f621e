//! Payment details: their check digits, and the codes that are taken from a page without a model.

pub mod boleto;
pub mod check_digits;
pub mod pix;

use std::sync::Arc;

use self::boleto::Boleto;
use crate::Invoice;
use crate::text::Text;

/// Puts the boleto line and the Pix code of these texts in the place of the model's. Of several, it takes the one that
/// fits the invoice best. A value of the model's stays only if the texts have no valid one, and then fails its checks.
pub fn take_codes(texts: &[Arc<Text>], invoice: &mut Invoice) {
    let due = invoice.amount_due.or(invoice.total);
    let fit = |line: &String| {
        Boleto::read(line)
            .map(|boleto| (boleto.amount == due, invoice.due_date.is_some_and(|date| boleto.is_due_on(date))))
    };
    let lines: Vec<String> = texts.iter().flat_map(|text| boleto::find(text)).collect();
    let best = lines.into_iter().rev().max_by_key(fit);
    if best.as_ref().is_some_and(|line| fit(line).is_some()) || invoice.payment.boleto.is_none() {
        invoice.payment.boleto = best;
    }
    let codes: Vec<String> = texts.iter().flat_map(|text| pix::find(text)).collect();
    if let Some(code) = codes.into_iter().rev().max_by_key(|code| pix::amount(code) == due) {
        invoice.payment.pix = Some(code);
    }
}
