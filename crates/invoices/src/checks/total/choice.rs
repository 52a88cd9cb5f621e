//! Chooses which of a page's amounts is its total, by their labels and by how they add up.

use std::collections::HashSet;

use rust_decimal::Decimal;

use super::{MAX_COMBINED, Totals, is_money, last_distinct};
use crate::checks::amount_roles::{LabelledAmount, Role};

const MAX_CANDIDATES: usize = 200;
/// An amount that follows the tax this closely, and is the net with that tax, needs no label.
const CELLS_AFTER_TAX: usize = 6;

impl Totals<'_> {
    /// The position of the total among the amounts.
    pub(super) fn choose(&self, currency: Option<&str>) -> Option<usize> {
        let mut candidates = self.candidates(currency);
        candidates.sort_by_key(|candidate| candidate.strength);
        candidates.drain(..candidates.len().saturating_sub(MAX_CANDIDATES));
        let relations = Relations::of(self, &candidates);
        let stated = candidates.iter().filter(|each| each.strength >= Strength::Total).map(|each| each.value).max();
        // A table of taxes may give only the gross amount of each rate.
        let mut gross_parts = last_distinct(self.with_role(Role::Gross).map(|each| each.amount.value), MAX_COMBINED);
        gross_parts.retain(|part| self.tax_in(*part).is_some());
        let rank = |&&Candidate { value, strength, .. }: &&Candidate| {
            let is_balance = strength <= Strength::Due && relations.is_balance(value);
            let is_final = !value.is_zero() && !relations.is_passing_sum(value) && !is_balance;
            // Of several totals that each add up, the largest is that of the whole invoice.
            let may_be_whole =
                strength > Strength::Mentioned || (strength == Strength::Mentioned && Some(value) >= stated);
            let is_sum_of_rates = || gross_parts.iter().any(|part| self.tax_in(value - part).is_some());
            let adds_up =
                may_be_whole && (self.tax_in(value).is_some() || (strength >= Strength::Total && is_sum_of_rates()));
            (is_final, adds_up, (!adds_up).then_some(strength), value, strength)
        };
        candidates.iter().max_by_key(rank).map(|candidate| candidate.position)
    }

    fn candidates(&self, currency: Option<&str>) -> Vec<Candidate> {
        let is_in_currency = |each: &LabelledAmount| {
            each.amount.currency.as_ref().zip(currency).is_none_or(|(mark, code)| mark.codes.contains(&code))
        };
        let eligible = || {
            let all = self.amounts.iter().enumerate();
            all.filter(|(_, each)| {
                is_money(each) && is_in_currency(each) && !matches!(each.role, Role::Other | Role::Earlier)
            })
        };
        let largest = eligible().map(|(_, each)| each.amount.value).max();
        let largest_adds_up = largest.is_some_and(|largest| self.tax_in(largest).is_some());
        let last_tax = self.with_role(Role::Tax).rfind(|tax| tax.is_plain).map(|tax| tax.amount);
        let is_after_tax = |each: &LabelledAmount| {
            last_tax
                .is_some_and(|tax| (1..=CELLS_AFTER_TAX).contains(&each.amount.place.cell.wrapping_sub(tax.place.cell)))
                && self.tax_in(each.amount.value).is_some()
        };
        let strength = |each: &LabelledAmount| {
            let is_largest = Some(each.amount.value) == largest;
            Some(match each.role {
                Role::Gross if each.is_plain => Strength::Gross,
                Role::Total if each.is_plain => Strength::Total,
                Role::Due if each.is_plain => Strength::Due,
                Role::Gross | Role::Total | Role::Due | Role::Unknown | Role::Tax if is_largest => Strength::Largest,
                Role::Net | Role::Surcharge | Role::Paid if is_largest && largest_adds_up => Strength::Largest,
                Role::Gross | Role::Total | Role::Due => Strength::Mentioned,
                Role::Unknown | Role::Tax if is_after_tax(each) => Strength::Mentioned,
                Role::Paid if each.is_plain => Strength::Paid,
                Role::Line | Role::Net | Role::Surcharge if is_largest && self.taxes.is_empty() => {
                    Strength::NothingLarger
                }
                _ => return None,
            })
        };
        let candidate = |(position, each): (usize, &LabelledAmount)| {
            Some(Candidate { position, value: each.amount.value, strength: strength(each)? })
        };
        eligible().filter_map(candidate).collect()
    }
}

/// An amount that could be the total.
struct Candidate {
    position: usize,
    value: Decimal,
    strength: Strength,
}

/// What speaks for an amount's being the total. The later ones say more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// It is labelled as a part, but the page has no larger amount and no tax.
    NothingLarger,
    Paid,
    /// It has the label of a total among other words, or follows the tax.
    Mentioned,
    Largest,
    Due,
    Total,
    Gross,
}

/// The amounts by which one total of a page may differ from another.
struct Relations {
    surcharges: Vec<Decimal>,
    discounts: Vec<Decimal>,
    /// What is paid or withheld, and with a negative sign what is left of earlier invoices.
    deductions: Vec<Decimal>,
    /// The amounts that may be a total, and those of them whose labels plainly say so.
    possible: HashSet<Decimal>,
    labelled: HashSet<Decimal>,
    /// The amounts that are plainly labelled as a total or a net.
    sums: HashSet<Decimal>,
    /// The amounts that a possible total is made of, with its tax.
    nets: HashSet<Decimal>,
}

impl Relations {
    fn of(totals: &Totals, candidates: &[Candidate]) -> Self {
        let [surcharges, discounts, payments, withheld, arrears] =
            [Role::Surcharge, Role::Discount, Role::Paid, Role::Withheld, Role::Earlier]
                .map(|role| totals.with_sums(role));
        let deductions = [payments, withheld, arrears.into_iter().map(|each| -each).collect()].concat();
        let at_least = |strength| -> HashSet<Decimal> {
            candidates.iter().filter(|each| each.strength >= strength).map(|each| each.value).collect()
        };
        let (possible, labelled) = (at_least(Strength::Mentioned), at_least(Strength::Due));
        let taxes_in = |gross: Decimal| {
            totals.taxes.iter().copied().chain(totals.tax_in(gross)).filter(|tax| tax.is_sign_positive())
        };
        let nets = possible.iter().flat_map(|&gross| taxes_in(gross).map(move |tax| gross - tax)).collect();
        let sums = totals.amounts.iter().filter(|each| each.is_plain && (each.is_total() || each.role == Role::Net));
        let sums = sums.map(|each| each.amount.value).collect();
        Self { surcharges, discounts, deductions, possible, labelled, sums, nets }
    }

    /// Whether the page shows the amount to be a step on the way to the total.
    fn is_passing_sum(&self, value: Decimal) -> bool {
        self.nets.contains(&value)
            || self.discounts.iter().any(|discount| self.sums.contains(&(value - discount)))
            || self.surcharges.iter().any(|surcharge| self.labelled.contains(&(value + surcharge)))
    }

    /// Whether the amount is what remains of a total, or a total with arrears.
    fn is_balance(&self, value: Decimal) -> bool {
        self.deductions.iter().any(|deduction| self.possible.contains(&(value + deduction)))
    }
}
