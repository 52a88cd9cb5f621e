//! Infers from a document whether it writes the day or the month first.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::dates::{Dates, Role};
use crate::text::DateOrder::{self, DayFirst, MonthFirst};
use crate::text::currencies;

/// Words that mark an invoice in a language, or from a country, in which the day comes first.
const DAY_FIRST_WORDS: &str = "rechnung rechnungsdatum gutschrift datum betrag facture avoir montant echeance tva factura \
    fecha importe vencimiento iva fatura emissao vencimento valor cnpj fattura importo scadenza totale factuur factuurdatum \
    bedrag totaal btw";
const DAY_WORDS: [&str; 9] = ["days", "day", "tage", "tagen", "jours", "dias", "giorni", "gg", "dagen"];

/// `None` if the document does not tell, or contradicts itself.
pub fn infer(dates: &Dates) -> Option<DateOrder> {
    let is_in_doubt = dates.all.iter().any(|(date, _)| date.meaning(None).is_none());
    let signs: [fn(&Dates) -> Vec<DateOrder>; 4] = [by_other_dates, by_stated_format, by_payment_terms, by_country];
    let orders = signs.into_iter().filter(|_| is_in_doubt).map(|sign| sign(dates)).find(|orders| !orders.is_empty())?;
    orders.iter().all(|order| *order == orders[0]).then(|| orders[0])
}

/// A day above twelve shows the order, and so does an issue or due date that is also written out.
fn by_other_dates(dates: &Dates) -> Vec<DateOrder> {
    let certain: HashSet<_> =
        dates.all.iter().filter_map(|(date, role)| Some((date.meaning(None)?, *role >= Role::Unknown))).collect();
    let orders = dates.all.iter().filter_map(|(date, role)| match (date.day_first, date.month_first) {
        (Some(_), None) => Some(DayFirst),
        (None, Some(_)) => Some(MonthFirst),
        (day_first, month_first) => {
            let written_out =
                [day_first?, month_first?].into_iter().find(|own| certain.contains(&(*own, *role >= Role::Unknown)))?;
            date.order_for(written_out)
        }
    });
    orders.collect()
}

fn by_stated_format(dates: &Dates) -> Vec<DateOrder> {
    let words: Vec<&str> = dates.text.words().collect();
    let orders = words.windows(3).filter_map(|format| match format {
        ["dd", "mm", "yy" | "yyyy"] => Some(DayFirst),
        ["mm", "dd", "yy" | "yyyy"] => Some(MonthFirst),
        _ => None,
    });
    orders.collect()
}

/// The order in which the due date is as many days after the issue date as the terms say.
fn by_payment_terms(dates: &Dates) -> Vec<DateOrder> {
    let words: Vec<&str> = dates.text.words().collect();
    let terms = words.windows(2).filter_map(|pair| match pair {
        ["net", days] => days.parse::<i32>().ok(),
        [days, unit] if DAY_WORDS.contains(unit) => days.parse().ok(),
        _ => None,
    });
    let terms: HashSet<i32> = terms.collect();
    let due = dates.all.iter().find(|(_, role)| matches!(role, Role::Due | Role::Deadline)).map(|(date, _)| *date);
    let fits = |order: &DateOrder| {
        let [issued, due] = [dates.issue_date(), due].map(|date| date?.meaning(Some(*order)));
        issued.zip(due).is_some_and(|(issued, due)| terms.contains(&(due - issued).get_days()))
    };
    Some([DayFirst, MonthFirst].into_iter().filter(fits).collect::<Vec<_>>())
        .filter(|orders| orders.len() == 1)
        .unwrap_or_default()
}

/// English alone tells nothing. It takes both an address and the currency of a country.
fn by_country(dates: &Dates) -> Vec<DateOrder> {
    static US_ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[A-Za-z],? [A-Z]{2},? [0-9]{5}(-[0-9]{4})?($|[ ,])").expect("the pattern is valid")
    });
    static UK_POSTCODE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(^|[ ,])[A-Z]{1,2}[0-9][0-9A-Z]? [0-9][A-Z]{2}($|[ ,.])").expect("the pattern is valid")
    });
    let text = dates.text;
    let has = |pattern: &Regex| text.cells().iter().any(|cell| pattern.is_match(&cell.text));
    let is_in = |code| {
        text.figures.amounts.iter().any(|amount| amount.currency.as_ref().is_some_and(|mark| mark.codes[0] == code))
    };
    let words: HashSet<&str> = DAY_FIRST_WORDS.split_ascii_whitespace().collect();
    let has_uk_postcode = has(&UK_POSTCODE);
    let is_day_first = text.words().any(|word| words.contains(word))
        || (has_uk_postcode && is_in("GBP"))
        || ["AUD", "NZD", "INR", "CHF"].into_iter().any(is_in)
        || matches!(currencies::by_names_of_ids(text), Some("AUD" | "NZD" | "INR"));
    let is_month_first = has(&US_ADDRESS) && is_in("USD") && !has_uk_postcode;
    [(is_day_first, DayFirst), (is_month_first, MonthFirst)]
        .into_iter()
        .filter_map(|(holds, order)| holds.then_some(order))
        .collect()
}
