//! Checks the total, the amount due, the net and the tax against the page.

use rust_decimal::Decimal;

use super::amount_roles::{LabelledAmount, Role};
use super::total::Totals;
use super::{Checker, Verdict};
use crate::{Cause, Field};

impl Checker<'_> {
    pub(super) fn amounts(&mut self, totals: &Totals) {
        let invoice = self.invoice;
        if let Some(total) = invoice.total {
            let learnt =
                self.circumstances.history.map(|history| &history.total_labels).filter(|labels| !labels.is_empty());
            let verdict = match totals.verdict(total, learnt) {
                Verdict::Mislabelled { .. }
                    if learnt.is_none()
                        && let Some(place) = totals.borne_out(invoice) =>
                {
                    Verdict::Confirmed(place)
                }
                verdict => verdict,
            };
            self.record(Field::Total, verdict);
        }
        if let Some(due) = invoice.amount_due {
            self.record(Field::AmountDue, amount_due(totals, due, invoice.total));
        }
        for (field, value, role) in [(Field::Net, invoice.net, Role::Net), (Field::Tax, invoice.tax, Role::Tax)] {
            let places = value.into_iter().flat_map(|value| totals.places_of(value));
            if let Some(found) = places
                .filter(|each| each.amount.is_money || each.role == role)
                .max_by_key(|each| (each.role == role, each.is_plain))
            {
                self.found(field, std::slice::from_ref(&found.amount.place));
            }
        }
        self.tax(totals);
    }

    /// Net and tax may be worked out, so they need not be printed. But if the page splits the total, they must agree.
    fn tax(&mut self, totals: &Totals) {
        let Some((total, tax)) = self.invoice.total.zip(self.invoice.tax) else { return };
        let is_net = |value| totals.places_of(value).any(|each| each.role == Role::Net && each.is_plain);
        let splits_total = |each: &&LabelledAmount| {
            each.is_plain
                && !each.amount.value.is_zero()
                && each.amount.value < total - each.amount.value
                && is_net(total - each.amount.value)
        };
        let printed: Vec<_> = totals.with_role(Role::Tax).rev().take(20).filter(splits_total).collect();
        if !printed.is_empty() && printed.iter().all(|each| !totals.is_rounding((each.amount.value - tax).abs())) {
            self.refute(Cause::OtherLabel, Field::Tax, Some(&printed[0].amount.place));
        }
    }
}

fn amount_due(totals: &Totals, due: Decimal, total: Option<Decimal>) -> Verdict {
    let stated = totals.with_role(Role::Due).rfind(|each| each.is_plain);
    let own: Vec<&LabelledAmount> = totals.places_of(due).collect();
    let as_due = own.iter().filter(|each| each.role == Role::Due).max_by_key(|each| each.is_plain);
    let payments: Vec<Decimal> =
        totals.with_role(Role::Paid).chain(totals.with_role(Role::Withheld)).map(|each| each.amount.value).collect();
    let is_balance = |rest: &LabelledAmount| matches!(rest.role, Role::Due | Role::Total | Role::Unknown);
    let is_paid_in_part = total.is_some_and(|total| {
        payments.iter().any(|paid| !paid.is_zero() && *paid < total && totals.places_of(total - paid).any(is_balance))
    });
    let confirmed = match as_due {
        _ if Some(due) == total && is_paid_in_part => None,
        Some(found) => Some(found),
        None if stated.is_some_and(|stated| !stated.amount.value.is_zero() || Some(due) != total) => None,
        None if Some(due) == total => own.iter().max_by_key(|each| each.is_total()),
        // Without a label, it may be what a payment leaves, or an instalment.
        None => own.iter().rfind(|each| !matches!(each.role, Role::Line | Role::Net | Role::Tax)),
    };
    match confirmed {
        Some(found) => Verdict::Confirmed(found.amount.place.clone()),
        None => Verdict::against(own.last().map(|each| &each.amount.place), stated.map(|stated| &stated.amount.place)),
    }
}
