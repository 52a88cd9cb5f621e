//! Checks the issue date and the due date against the page.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::{Checker, Verdict, date_order};
use crate::text::{DateOrder, Label, PrintedDate, Side, Term, Text, ValueKind};
use crate::{Cause, Field, Kind};

/// What a date is to its invoice. The later ones are more surely the issue date.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Other,
    /// "Until" or "before", among other words.
    Deadline,
    Due,
    Unknown,
    /// "Date", among other words.
    Mentioned,
    /// "Date".
    Plain,
    /// "Invoice date".
    Issued,
}

/// The dates of a text, with their roles.
pub struct Dates<'a> {
    pub text: &'a Text,
    pub all: Vec<(&'a PrintedDate, Role)>,
}

impl Checker<'_> {
    pub(super) fn dates(&mut self) {
        let dates = Dates::of(self.text, self.invoice.kind);
        let order = date_order::infer(&dates).or(self.circumstances.history.and_then(|history| history.date_order));
        if let Some(issued) = self.invoice.issue_date {
            self.issue_date(&dates, issued, order);
        }
        if let Some(due) = self.invoice.due_date {
            self.due_date(&dates, due, order);
        }
    }

    fn issue_date(&mut self, dates: &Dates, issued: Date, order: Option<DateOrder>) {
        let stated = dates.issue_date();
        let best_role = dates.all.iter().map(|(_, role)| *role).max();
        let is_own = |date: &PrintedDate| date.may_mean(issued) || date.may_mean(swapped(issued));
        // Two dates with an equally good label may both be right, as the days of issue and of posting are.
        let as_issued = dates.all.iter().filter(|(date, role)| {
            is_own(date)
                && Some(*role) == best_role
                && (*role == Role::Issued || stated.is_some_and(|first| first.day_first == date.day_first))
        });
        let Some((date, _)) =
            as_issued.max_by_key(|(date, _)| (date.meaning(order) == Some(issued), Reverse(date.place.cell)))
        else {
            let elsewhere = dates.all.iter().find(|(date, _)| date.may_mean(issued));
            return self.record(
                Field::IssueDate,
                Verdict::against(elsewhere.map(|(date, _)| &date.place), stated.map(|date| &date.place)),
            );
        };
        self.found(Field::IssueDate, std::slice::from_ref(&date.place));
        match date.meaning(order) {
            None => self.fail(Cause::DateOrderUnknown, Field::IssueDate),
            Some(meant) if meant != issued => {
                self.refute(Cause::DayAndMonthSwapped, Field::IssueDate, Some(&date.place))
            }
            Some(_) => {}
        }
    }

    /// A due date may be worked out from the terms, so it fails only if the page states another.
    fn due_date(&mut self, dates: &Dates, due: Date, order: Option<DateOrder>) {
        let own =
            dates.all.iter().filter(|(date, _)| date.meaning(order).map_or(date.may_mean(due), |meant| meant == due));
        let own = own.max_by_key(|(_, role)| (*role == Role::Due, *role < Role::Plain));
        if let Some((date, _)) = own {
            self.found(Field::DueDate, std::slice::from_ref(&date.place));
        }
        let is_not_before_issue = |date: &PrintedDate| {
            date.meaning(order).zip(self.invoice.issue_date).is_none_or(|(own, issued)| own >= issued)
        };
        let stated = dates.all.iter().find(|(date, role)| *role == Role::Due && is_not_before_issue(date));
        if let Some((stated, _)) = stated.filter(|_| own.is_none_or(|(_, role)| *role >= Role::Plain)) {
            let cause = if stated.may_mean(swapped(due)) { Cause::DayAndMonthSwapped } else { Cause::OtherLabel };
            self.refute(cause, Field::DueDate, Some(&stated.place));
        }
    }
}

impl<'a> Dates<'a> {
    pub fn of(text: &'a Text, kind: Option<Kind>) -> Self {
        let role_at = |position: usize| {
            let date = &text.dates[position];
            let neighbours =
                [position.wrapping_sub(1), position + 1].into_iter().filter_map(|other| text.dates.get(other));
            if neighbours.into_iter().any(|other| is_period(text, date, other)) {
                return Role::Other;
            }
            let labels = text.labels_of(&date.place, ValueKind::Date);
            let mut roles = labels
                .iter()
                .map(|placed| if placed.side == Side::LineHeading { Role::Other } else { role(&placed.label, kind) });
            roles.find(|&role| role != Role::Unknown).unwrap_or(Role::Unknown)
        };
        Self { text, all: text.dates.iter().enumerate().map(|(position, date)| (date, role_at(position))).collect() }
    }

    /// The first of the dates that are most surely the issue date.
    pub fn issue_date(&self) -> Option<&'a PrintedDate> {
        self.all
            .iter()
            .rev()
            .filter(|(_, role)| *role >= Role::Unknown)
            .max_by_key(|(_, role)| *role)
            .map(|(date, _)| *date)
    }

    /// The order in which the page's issue date is the one that a person has approved.
    pub fn order_to_learn(&self, issued: Date) -> Option<DateOrder> {
        self.all.iter().filter(|(date, _)| date.may_mean(issued)).max_by_key(|(_, role)| *role)?.0.order_for(issued)
    }
}

fn role(label: &Label, kind: Option<Kind>) -> Role {
    use Term::*;
    let names_document = label.has_any(&[Invoice, CreditNote, Correction, Document]);
    match () {
        () if label.has(Earlier) => Role::Other,
        () if label.has_any(&[Conditional, Period]) && !label.has(Due) => Role::Other,
        () if label.has(Due) => {
            if label.has_any(&[Period, Tax]) {
                Role::Other
            } else {
                if label.unknown_words == 0 && !label.has(Conditional) { Role::Due } else { Role::Deadline }
            }
        }
        () if label.has_any(&[Total, Amount]) => Role::Other,
        () if label.has(Issue) && !label.has_any(&[Order, OtherRecord]) => Role::Issued,
        // "Invoice and delivery date" is both.
        () if names_document && (label.has(Date) || !label.has_any(&[Order, Delivery, Paid])) => {
            let may_be_of_original = kind == Some(Kind::CreditNote) && label.has(Invoice) && label.has(Number);
            if label.unknown_words <= 1 && !may_be_of_original { Role::Issued } else { Role::Mentioned }
        }
        () if label.has(NoInvoice) && label.has(Date) => Role::Mentioned,
        () if label.has_any(&[Order, Delivery, Paid, OtherRecord, NoInvoice]) => Role::Other,
        () if label.has(Date) => {
            if label.unknown_words == 0 {
                Role::Plain
            } else {
                Role::Mentioned
            }
        }
        () => Role::Unknown,
    }
}

/// Whether only a dash or a word such as "to" stands between two dates.
fn is_period(text: &Text, a: &PrintedDate, b: &PrintedDate) -> bool {
    let (start, end) = (a.place.range.end.min(b.place.range.end), a.place.range.start.max(b.place.range.start));
    let joints = ["-", "–", "—", "to", "bis", "au", "al", "a", "até", "t/m", "tot", "through", "hasta"];
    a.place.cell == b.place.cell && joints.contains(&text.cells()[a.place.cell].text[start..end].trim())
}

/// The date with day and month swapped, if there is such a date.
fn swapped(date: Date) -> Date {
    Date::new(date.year(), date.day(), date.month()).unwrap_or(date)
}
