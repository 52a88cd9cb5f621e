//! Checks the currency against the marks on the page, or else against the supplier's country.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::payment::printed_ibans;
use super::total::Totals;
use super::{Checker, Verdict};
use crate::Field;
use crate::payment::check_digits::is_valid_cnpj_or_cpf;
use crate::spelling::country_of;
use crate::text::currencies::{self, CurrencyMark};
use crate::text::{Place, Text};

impl Checker<'_> {
    pub(super) fn currency(&mut self, totals: &Totals) {
        let Some(code) = self.invoice.currency.as_deref() else { return };
        let text = self.text;
        let marks = marks(text);
        let named: HashSet<&str> = marks.iter().filter_map(|(_, mark)| mark.only_code()).collect();
        let of_country = LazyCell::new(|| self.currency_of_country());
        // A dollar sign is the dollar that the document names, or else that of its country.
        let means_code = |mark: &CurrencyMark| match mark.only_code() {
            Some(only) => only == code,
            None if mark.codes.iter().any(|own| named.contains(own)) => {
                named.contains(code) && mark.codes.contains(&code)
            }
            None => of_country.filter(|own| mark.codes.contains(own)).unwrap_or(mark.codes[0]) == code,
        };

        let places_of_total = self.invoice.total.into_iter().flat_map(|total| totals.places_of(total));
        let beside_total: HashMap<usize, &CurrencyMark> =
            places_of_total.filter_map(|each| Some((each.amount.place.cell, each.amount.currency.as_ref()?))).collect();
        let nearest_to_total = |is_wanted: &dyn Fn(&CurrencyMark) -> bool| {
            let places = marks.iter().filter(|(_, mark)| is_wanted(mark)).map(|(place, _)| place);
            places.max_by_key(|place| beside_total.contains_key(&place.cell))
        };
        // A rarer currency counts if its code is printed in capitals.
        let may_be_rare = beside_total.values().all(|mark| mark.only_code().is_none());
        let rare_code = || text.find(code).into_iter().flatten().find(|place| may_be_rare && text.at(place) == code);
        let verdict = match nearest_to_total(&means_code) {
            Some(own) if beside_total.is_empty() || beside_total.values().any(|mark| means_code(mark)) => {
                Verdict::Confirmed(own.clone())
            }
            None if marks.is_empty() && *of_country == Some(code) => return,
            None if let Some(place) = rare_code() => Verdict::Confirmed(place),
            own => Verdict::against(own, nearest_to_total(&|_| true)),
        };
        self.record(Field::Currency, verdict);
    }

    /// The currency of the supplier's tax id or bank account.
    fn currency_of_country(&self) -> Option<&'static str> {
        let (tax_id, payment) = (self.invoice.supplier.tax_id.as_deref(), &self.invoice.payment);
        let by_prefix = [tax_id, payment.iban.as_deref()]
            .into_iter()
            .flatten()
            .find_map(|id| currencies::of_country(&country_of(id)?));
        let is_cnpj = tax_id.is_some_and(|id| id.len() == 14 && is_valid_cnpj_or_cpf(id) == Some(true));
        let by_word = || currencies::by_names_of_ids(self.text);
        let on_page =
            || printed_ibans(self.text).into_iter().find_map(|(iban, _)| currencies::of_country(&country_of(&iban)?));
        by_prefix.or((is_cnpj || payment.boleto.is_some()).then_some("BRL")).or_else(by_word).or_else(on_page)
    }
}

/// The currencies that a text shows. A sign that could also be a word counts only in a cell with an amount.
fn marks(text: &Text) -> Vec<(Place, CurrencyMark)> {
    let in_cells =
        text.cells().iter().enumerate().flat_map(|(cell, own)| {
            currencies::marks(&own.text).map(move |(range, mark)| (Place { cell, range }, mark))
        });
    in_cells.filter(|(place, mark)| !mark.is_doubtful || text.has_money(place.cell)).collect()
}
