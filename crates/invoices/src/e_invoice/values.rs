//! The sums, lines and codes that several formats have in common.

use rust_decimal::Decimal;

use super::Unusable;
use super::xml::Element;
use crate::{Kind, Line};

/// The codes of UNTDID 1001 that EN 16931 admits, but for the pro forma, 325. German invoices in the profiles MINIMUM
/// and BASIC WL must say 751, "information for accounting", and have the values of the invoice that they come with.
const INVOICE_CODES: [u16; 48] = [
    71, 80, 82, 84, 102, 130, 202, 203, 204, 211, 218, 219, 295, 326, 331, 380, 382, 383, 384, 385, 386, 387, 388, 389,
    390, 393, 394, 395, 456, 457, 471, 472, 473, 500, 501, 527, 553, 575, 623, 633, 751, 780, 817, 870, 875, 876, 877,
    935,
];
const CREDIT_NOTE_CODES: [u16; 13] = [81, 83, 261, 262, 296, 308, 381, 396, 420, 458, 502, 503, 532];

/// The kind of a UBL or CII document. An unknown code is refused, since it may be a country's own for a credit note.
pub fn kind_of(document: Element, code: &str) -> Result<Kind, Unusable> {
    match code.parse() {
        Ok(code) if INVOICE_CODES.contains(&code) => Ok(Kind::Invoice),
        Ok(code) if CREDIT_NOTE_CODES.contains(&code) => Ok(Kind::CreditNote),
        _ => Err(document.wrong_type(code)),
    }
}

/// Whether the amount at `path` is in `currency`. One that names none is.
pub fn is_in(currency: &str, parent: Element, path: &str) -> bool {
    parent.at(path).text("@currencyID").is_none_or(|own| own.eq_ignore_ascii_case(currency))
}

/// The total of a UBL or CII document, which must not be booked in a currency other than its own.
pub fn total_in(currency: &str, totals: Element, path: &str) -> Result<Decimal, Unusable> {
    if !is_in(currency, totals, path) {
        let own = totals.at(path).text("@currencyID").unwrap_or_default();
        return Err(totals.unreadable(&format!("{path} in {currency}"), &own));
    }
    totals.required_amount(path)
}

pub fn sum(document: Element, amounts: impl IntoIterator<Item = Decimal>) -> Result<Decimal, Unusable> {
    // Zeros are left out, so that a sum is never "-0".
    let mut amounts = amounts.into_iter().filter(|amount| !amount.is_zero());
    amounts.try_fold(Decimal::ZERO, Decimal::checked_add).ok_or_else(|| document.unreadable("sum", "too large"))
}

/// The sum of the amount at `path` in each of `elements`.
pub fn sum_at(elements: &[Element], path: &str) -> Result<Decimal, Unusable> {
    let Some(&first) = elements.first() else { return Ok(Decimal::ZERO) };
    sum(first, elements.iter().map(|element| element.amount_or_zero(path)).collect::<Result<Vec<_>, _>>()?)
}

/// Some formats state amounts without saying whether the total has them. This keeps those that make up `gap` exactly
/// and sets the others to zero. If none do, all are zero, and the invoice does not add up.
pub fn those_that_make<const N: usize>(gap: Decimal, amounts: [Decimal; N]) -> [Decimal; N] {
    let choose = |bits: usize| std::array::from_fn(|i| if bits >> i & 1 == 1 { amounts[i] } else { Decimal::ZERO });
    let fits =
        |chosen: &[Decimal; N]| chosen.iter().copied().try_fold(Decimal::ZERO, Decimal::checked_add) == Some(gap);
    (0..1 << N).map(choose).find(fits).unwrap_or([Decimal::ZERO; N])
}

/// The price of one unit, from a price that may be for the quantity at `base`.
pub fn unit_price(price: Element, amount: &str, base: &str) -> Result<Option<Decimal>, Unusable> {
    let amount = price.amount(amount)?;
    if price.text(base).is_none() || price.number(base) == Some(Decimal::ONE) {
        return Ok(amount);
    }
    let each = amount.zip(price.number(base)).and_then(|(amount, base)| amount.checked_div(base));
    Ok(each.map(|each| each.round_dp(10).normalize()))
}

/// The line for an amount that belongs to the whole document. Zero needs none.
pub fn extra_line(description: &str, net: Decimal, tax_rate: Option<Decimal>) -> Option<Line> {
    let line = Line { description: Some(description.to_owned()), net: Some(net), tax_rate, ..Line::default() };
    (!net.is_zero()).then_some(line)
}

/// The line for an allowance or a charge of UBL or CII, which the boolean at `indicator` tells apart.
pub fn allowance_or_charge(
    element: Element,
    indicator: &str,
    amount: Decimal,
    reason: Option<String>,
    tax_rate: Option<Decimal>,
) -> Result<Option<Line>, Unusable> {
    let (name, net) = match element.required_text(indicator)?.to_lowercase().as_str() {
        "true" | "1" => ("Charge", amount),
        "false" | "0" => ("Allowance", -amount),
        other => return Err(element.unreadable(indicator, other)),
    };
    Ok(extra_line(reason.as_deref().unwrap_or(name), net, tax_rate))
}

/// An invoice for several orders has no one order number.
pub fn only_order(numbers: Vec<String>) -> Option<String> {
    numbers.first().filter(|first| numbers.iter().all(|number| number == *first)).cloned()
}
