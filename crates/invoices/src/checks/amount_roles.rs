//! Tells from its label what an amount is.

use crate::text::{self, Label, PlacedLabel, Side, Term, Text, ValueKind};

/// What an amount is to its invoice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A total that says that it includes tax, or that it is the invoice's.
    Gross,
    /// A total that does not say of what.
    Total,
    Due,
    Net,
    Tax,
    Surcharge,
    Discount,
    Withheld,
    Rounding,
    Paid,
    /// What is left of earlier invoices.
    Earlier,
    Line,
    Other,
    Unknown,
}

/// An amount with its role.
pub struct LabelledAmount<'a> {
    pub amount: &'a text::Amount,
    pub role: Role,
    /// Its label says nothing else, and is its own and not that of a whole column.
    pub is_plain: bool,
    /// The words of its nearest label.
    pub label: String,
}

impl<'a> LabelledAmount<'a> {
    pub fn of(text: &Text, amount: &'a text::Amount) -> Self {
        let labels = text.labels_of(&amount.place, ValueKind::Amount);
        let is_line = labels.iter().any(|placed| placed.side == Side::LineHeading);
        let cell = amount.place.cell;
        let has_other_figures = text.grid.row_of(cell).any(|other| other != cell && !text.values_in(other).is_empty());
        let with_role = |placed: &'_ PlacedLabel| {
            let is_description = is_line && has_other_figures && placed.label.unknown_words > 0;
            let role =
                if placed.side == Side::LineHeading || is_description { Role::Line } else { role(&placed.label) };
            // "Amount" or "charges" alone may stand beside any part of the total.
            let is_vague = placed.label.has_only(&[Term::Amount]);
            let is_plain =
                placed.label.unknown_words == 0 && !is_vague && matches!(placed.side, Side::Before | Side::Above);
            (role != Role::Unknown).then_some((role, is_plain))
        };
        let roles: Vec<(Role, bool)> = labels.iter().filter_map(with_role).collect();
        let best = roles.iter().find(|(_, is_plain)| *is_plain).or(roles.first());
        let (role, is_plain) = best.copied().unwrap_or((Role::Unknown, false));
        let label = labels.into_iter().next().map(|placed| placed.label.text).unwrap_or_default();
        Self { amount, role, is_plain, label }
    }

    pub fn is_total(&self) -> bool {
        matches!(self.role, Role::Gross | Role::Total | Role::Due)
    }
}

/// The first role that fits counts, since a label such as "total tax" has the words of several.
fn role(label: &Label) -> Role {
    use Term::*;
    let is_sum = label.has_any(&[Total, Amount, Gross]);
    let is_due = label.has(Due);
    // "Total including shipping" and "total after discount" are totals.
    let names_what_it_has = is_sum && label.has(Including);
    let roles = [
        (Role::Other, label.has_any(&[Conditional, OtherFigure])),
        (Role::Earlier, label.has(Earlier)),
        (Role::Withheld, label.has(Withheld) && !names_what_it_has),
        (Role::Discount, label.has(Discount) && !names_what_it_has),
        (Role::Rounding, label.has(Rounding) && !is_sum && !is_due),
        (Role::Paid, label.has(Paid) && !is_due && !(label.has(Invoice) && is_sum)),
        // Swiss invoices call their total "net, including tax".
        (Role::Net, label.has(Excluding) || (label.has(Net) && !is_due && !(names_what_it_has && label.has(Tax)))),
        (Role::Surcharge, label.has(Surcharge) && !names_what_it_has && !is_due),
        (Role::Gross, label.has(Gross) && !label.has(Contained) && !is_due),
        (Role::Due, is_due),
        (Role::Gross, names_what_it_has && label.has(Tax)),
        (Role::Tax, label.has(Tax)),
        (Role::Gross, is_sum && label.has_any(&[Invoice, CreditNote, Document])),
        (Role::Total, is_sum),
    ];
    roles.into_iter().find(|(_, fits)| *fits).map_or(Role::Unknown, |(role, _)| role)
}
