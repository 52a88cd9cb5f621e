//! Tells how a page's amounts add up, and whether a value is its total.

mod choice;

use std::collections::{BTreeSet, HashSet};

use rust_decimal::Decimal;

use super::Verdict;
use super::amount_roles::{LabelledAmount, Role};
use crate::Invoice;
use crate::text::{Place, Text};

/// Only this many different amounts of one role are combined with others. Totals stand at the end, so the last count.
const MAX_COMBINED: usize = 12;
const MAX_WITHHELD: usize = 3;
const CENT: Decimal = Decimal::from_parts(1, 0, 0, false, 2);

/// The amounts of a text, and what follows from them about its total.
pub struct Totals<'a> {
    pub amounts: Vec<LabelledAmount<'a>>,
    /// The amounts that are printed as money.
    printed: HashSet<Decimal>,
    /// What the net may come to where each rate of tax has its own.
    summed_nets: HashSet<Decimal>,
    /// What the tax may come to: each amount of tax, their sums, and what a withholding or rounding makes of those.
    taxes: Vec<Decimal>,
    rates: Vec<Decimal>,
    /// The position in `amounts` of what seems to be the total.
    best: Option<usize>,
}

impl<'a> Totals<'a> {
    /// Amounts in another than the invoice's `currency` are conversions, and not its total.
    pub fn of(text: &'a Text, currency: Option<&str>) -> Self {
        let has_cents = text.figures.decimal_mark.is_some();
        let mut amounts: Vec<_> = text
            .figures
            .amounts
            .iter()
            .filter(|amount| amount.is_money || text.ends_cell(&amount.place))
            .map(|amount| LabelledAmount::of(text, amount))
            .collect();
        // Where amounts have cents, a whole figure beside "total" counts pieces or hours.
        for each in amounts.iter_mut().filter(|each| !each.amount.is_money && has_cents) {
            each.is_plain = false;
        }
        let printed = amounts.iter().filter(|each| is_money(each)).map(|each| each.amount.value).collect();
        let rates = last_distinct(text.figures.percentages.iter().map(|(_, rate)| *rate), MAX_COMBINED);
        let mut totals = Self { amounts, printed, summed_nets: HashSet::new(), taxes: Vec::new(), rates, best: None };
        totals.summed_nets = HashSet::from_iter(totals.with_sums(Role::Net));
        totals.taxes = totals.with_sums(Role::Tax);
        let withheld = last_distinct(totals.with_role(Role::Withheld).map(|each| each.amount.value), MAX_WITHHELD);
        let remainders = totals.taxes.iter().flat_map(|tax| withheld.iter().map(move |withheld| tax - withheld));
        totals.taxes.extend(Vec::from_iter(remainders.filter(|rest| !rest.is_zero())));
        let rounding = totals.with_role(Role::Rounding).map(|each| each.amount.value).rfind(|gap| *gap < Decimal::ONE);
        let rounded = totals.taxes.iter().flat_map(|tax| rounding.into_iter().flat_map(move |by| [tax + by, tax - by]));
        totals.taxes.extend(Vec::from_iter(rounded));
        let marks = || text.figures.amounts.iter().filter_map(|amount| amount.currency.as_ref());
        totals.best = totals.choose(currency.filter(|code| marks().any(|mark| mark.codes.contains(code))));
        totals
    }

    pub fn best(&self) -> Option<&LabelledAmount<'a>> {
        self.best.map(|position| &self.amounts[position])
    }

    /// The places of an amount, whatever its sign.
    pub fn places_of(&self, value: Decimal) -> impl DoubleEndedIterator<Item = &LabelledAmount<'a>> {
        self.amounts.iter().filter(move |each| each.amount.value == value.abs())
    }

    pub fn with_role(&self, role: Role) -> impl DoubleEndedIterator<Item = &LabelledAmount<'a>> {
        self.amounts.iter().filter(move |each| each.role == role && is_money(each))
    }

    /// `learnt` are the labels beside which this supplier's total has stood.
    pub fn verdict(&self, total: Decimal, learnt: Option<&BTreeSet<String>>) -> Verdict {
        let own: Vec<&LabelledAmount> = self.places_of(total).collect();
        let is_learnt = |each: &&LabelledAmount| learnt.is_some_and(|labels| labels.contains(&each.label));
        let confirmed = |each: &LabelledAmount| Verdict::Confirmed(each.amount.place.clone());
        if let Some(found) = own.iter().copied().rfind(is_learnt) {
            return confirmed(found);
        }
        let rival = self.amounts.iter().rfind(is_learnt);
        if let Some(best) = self.best().filter(|_| rival.is_none()) {
            let gap = (best.amount.value - total).abs();
            if gap.is_zero() {
                return confirmed(best);
            }
            // A total may be printed both before and after its rounding.
            if let Some(other) = own.iter().find(|each| each.is_total() && self.is_rounding(gap)) {
                return confirmed(other);
            }
        }
        let most_telling = own.iter().max_by_key(|each| (each.amount.is_money, each.role != Role::Line, each.is_plain));
        Verdict::against(most_telling.copied().map(place), rival.or(self.best()).map(place))
    }

    /// The place of a total that the invoice's other values bear out, whatever its label is: it is their printed net
    /// and tax, or a printed amount leads from it to the amount due.
    pub fn borne_out(&self, invoice: &Invoice) -> Option<Place> {
        let total = invoice.total?;
        let is_part = |each: &LabelledAmount| each.is_plain && matches!(each.role, Role::Net | Role::Tax);
        let best = self.best().map(|best| best.amount.value);
        // Totals under the table of lines may seem to be in its last column.
        let may_be_total = |each: &&LabelledAmount| match each.role {
            Role::Line => best.is_none_or(|best| best < total),
            role => role != Role::Earlier,
        };
        let own = self.places_of(total).filter(may_be_total).rfind(|each| each.amount.is_money);
        let is_best_a_balance = self.best().is_some_and(|best| best.role == Role::Due || !best.is_plain);
        let has_its_tax = invoice.tax.is_some_and(|tax| {
            let is_printed = self.taxes.contains(&tax) || (!tax.is_zero() && self.printed.contains(&tax));
            is_printed && invoice.net.is_some_and(|net| self.is_net(net) && self.is_rounding((net + tax - total).abs()))
        });
        let is_outdone = best.is_some_and(|best| best > total && self.tax_in(best).is_some());
        let leads_to_due =
            invoice.amount_due.filter(|due| Some(*due) == best && is_best_a_balance).is_some_and(|due| {
                let steps: Vec<Role> = self.places_of(total - due).map(|each| each.role).collect();
                let is_within_total =
                    |role: &Role| matches!(role, Role::Tax | Role::Surcharge | Role::Discount | Role::Line);
                !steps.iter().all(is_within_total)
                    && !self.places_of(total).any(is_part)
                    && self.tax_in(due) != Some(due - total)
            });
        own.filter(|_| (has_its_tax && !is_outdone) || leads_to_due).map(|own| place(own).clone())
    }

    /// The label of an approved total that the page alone would not have confirmed.
    pub fn label_to_learn(&self, total: Decimal) -> Option<String> {
        let is_unique = |own: &&LabelledAmount| {
            self.amounts.iter().all(|other| other.label != own.label || other.amount.value == total)
        };
        let labelled = self.places_of(total).rev().take(MAX_COMBINED).filter(|own| !own.label.is_empty());
        let own = labelled.filter(is_unique).min_by_key(|own| matches!(own.role, Role::Line | Role::Net))?;
        (!matches!(self.verdict(total, None), Verdict::Confirmed(_))).then(|| own.label.clone())
    }

    pub fn is_rounding(&self, gap: Decimal) -> bool {
        gap < Decimal::new(5, 2) || self.has_rounding_of(gap)
    }

    /// A rounding has many names, so any amount of that size counts.
    pub fn has_rounding_of(&self, gap: Decimal) -> bool {
        gap < Decimal::ONE && self.printed.contains(&gap)
    }

    fn is_net(&self, value: Decimal) -> bool {
        self.printed.contains(&value) || self.summed_nets.contains(&value)
    }

    /// The tax that makes a printed net into this amount.
    pub fn tax_in(&self, gross: Decimal) -> Option<Decimal> {
        let has_net = |tax: &Decimal| gross > *tax && !tax.is_zero() && self.is_net(gross - tax);
        let by_rate = self.rates.iter().flat_map(|rate| {
            let tax = (gross * rate / (Decimal::ONE_HUNDRED + rate)).round_dp(2);
            [tax, tax - CENT, tax + CENT].into_iter().filter(|tax| self.printed.contains(tax))
        });
        self.taxes.iter().copied().chain(by_rate).filter(has_net).min()
    }

    /// The amounts of a role, the sum of any two, and that of all.
    fn with_sums(&self, role: Role) -> Vec<Decimal> {
        let single = last_distinct(self.with_role(role).map(|each| each.amount.value), MAX_COMBINED);
        let pairs =
            single.iter().enumerate().flat_map(|(at, first)| single[at..].iter().map(move |second| first + second));
        single
            .iter()
            .copied()
            .chain(pairs)
            .chain([single.iter().sum()])
            .filter(|sum: &Decimal| !sum.is_zero())
            .collect()
    }
}

/// A whole figure without a currency is money if its label plainly says so.
fn is_money(each: &LabelledAmount) -> bool {
    each.amount.is_money || each.is_plain
}

fn place<'a>(labelled: &LabelledAmount<'a>) -> &'a Place {
    &labelled.amount.place
}

fn last_distinct(values: impl DoubleEndedIterator<Item = Decimal>, limit: usize) -> Vec<Decimal> {
    let mut seen = HashSet::new();
    values.rev().filter(|value| seen.insert(*value)).take(limit).collect()
}
