//! Checks the kind of a document against its heading and the sign of its total.

use super::Checker;
use super::total::Totals;
use crate::text::{Label, Place, Term, Text};
use crate::{Cause, Field, Kind};

const KINDS: [Term; 4] = [Term::NoInvoice, Term::CreditNote, Term::Correction, Term::Invoice];
/// A heading stands among this many cells at the start of a document.
const MAX_CELLS: usize = 120;
const TOP_ROWS: usize = 3;
/// Headings whose sizes differ by less than this factor are equally large.
const SAME_SIZE: f32 = 1.15;

/// Words that may name the kind of a document.
struct Heading {
    place: Place,
    kind: Term,
    size: f32,
    /// It has no other words, and is not the label of a number.
    is_bare: bool,
}

impl Checker<'_> {
    pub(super) fn kind(&mut self, totals: &Totals) {
        let Some(kind) = self.invoice.kind else { return };
        let heading = heading(self.text);
        let total = totals.best().filter(|best| Some(best.amount.value) == self.invoice.total).map(|best| best.amount);
        let negative_total = total.filter(|total| total.is_negative).map(|total| &total.place);
        let is_right = match (heading.as_ref().map(|heading| heading.kind), kind) {
            (Some(Term::NoInvoice), _) => false,
            (Some(Term::CreditNote), _) => kind == Kind::CreditNote,
            _ if negative_total.is_some() => kind == Kind::CreditNote,
            (Some(Term::Correction), _) => true,
            _ => kind == Kind::Invoice,
        };
        let heading = heading.as_ref().map(|heading| &heading.place);
        match heading {
            _ if !is_right => {
                self.refute(Cause::OtherKind, Field::Kind, negative_total.filter(|_| kind == Kind::Invoice).or(heading))
            }
            Some(place) => self.found(Field::Kind, std::slice::from_ref(place)),
            None => {}
        }
    }
}

/// The kind of document that the text's heading names.
pub fn kind_of(text: &Text) -> Option<Term> {
    heading(text).map(|heading| heading.kind)
}

/// Of the largest words that name a kind of document, those that say nothing else, and of those the first.
fn heading(text: &Text) -> Option<Heading> {
    let candidates: Vec<Heading> =
        (0..text.cells().len().min(MAX_CELLS)).filter_map(|cell| candidate(text, cell)).collect();
    let largest = candidates.iter().map(|each| each.size).reduce(f32::max)?;
    let large = candidates.into_iter().filter(|each| each.size * SAME_SIZE >= largest);
    // "Invoice" beside "credit note" or "pro forma" is the less telling of the two.
    large.rev().max_by_key(|each| (each.is_bare, each.is_bare && each.kind != Term::Invoice))
}

fn candidate(text: &Text, cell: usize) -> Option<Heading> {
    let own = &text.cells()[cell];
    let values = text.values_in(cell);
    // A reminder may begin with its count, as in "2. Mahnung".
    let end = values.iter().map(|value| value.range.start).find(|&start| start > 0).unwrap_or(own.text.len());
    let place = Place { cell, range: 0..own.text[..end].trim_end().len() };
    let label = Label::of(text.at(&place));
    let is_field = label.has_any(&[
        Term::Date,
        Term::Total,
        Term::Amount,
        Term::Addressee,
        Term::Earlier,
        Term::Reference,
        Term::Your,
        Term::Due,
        Term::Period,
        Term::Customer,
        Term::Surcharge,
    ]);
    let is_beside_money =
        text.grid.row_of(cell).any(|other| other >= cell && text.has_money(other)) && label.unknown_words > 0;
    let kind = KINDS
        .into_iter()
        .find(|&kind| label.has(kind))
        // Further down, "credit" heads a column or names the terms of payment.
        .or((own.row < TOP_ROWS && label.text.rsplit(' ').next() == Some("credit")).then_some(Term::CreditNote))
        .filter(|_| !is_field && !is_beside_money && label.unknown_words <= 3)?;
    let has_value_beside = text.grid.row_of(cell).contains(&(cell + 1))
        && text.values_in(cell + 1).first().is_some_and(|value| value.range.start == 0);
    let is_label = label.has(Term::Number) || text.at(&place).ends_with(':') || has_value_beside;
    Some(Heading {
        size: own.extent_of(&place.range).height(),
        is_bare: !is_label && label.unknown_words == 0,
        place,
        kind,
    })
}
