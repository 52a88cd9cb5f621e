//! Checks that the number is printed whole, and as the document's own.

use std::collections::BTreeSet;

use super::{Checker, Verdict};
use crate::spelling::{number_key, plain};
use crate::text::{Label, Place, Side, Term, Text, ValueKind};
use crate::{Field, Kind};

/// A shorter figure beside a label is more likely that of a line, a page or a version than an invoice's number.
const MIN_RIVAL_LENGTH: usize = 3;
/// A longer one is a key or a code.
const MAX_RIVAL_LENGTH: usize = 30;

/// How surely a label marks the document's own number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// It marks something else.
    Other,
    Unknown,
    /// "Number", with a word that the vocabulary lacks.
    Unfamiliar,
    /// "Reference".
    Reference,
    /// A sentence that speaks of an invoice, or on a credit note "invoice number".
    Mention,
    /// "No." or "document number".
    Number,
    /// "Invoice", as a heading.
    Heading,
    /// "Invoice number".
    OwnNumber,
}

/// The identifiers of a text, by how surely each is its number.
pub struct Numbers<'a> {
    text: &'a Text,
    kind: Option<Kind>,
    all: Vec<RankedNumber>,
}

/// One place of an identifier.
#[derive(Clone)]
struct RankedNumber {
    place: Place,
    rank: Rank,
    label: String,
}

impl Checker<'_> {
    pub(super) fn number(&mut self) {
        if let Some(number) = &self.invoice.number {
            let learnt = self.circumstances.history.map(|history| &history.number_labels);
            self.record(Field::Number, Numbers::of(self.text, self.invoice.kind).verdict(number, learnt));
        }
        if let Some(parts) =
            self.invoice.order_number.as_deref().and_then(|order| self.text.find_id(order).into_iter().next())
        {
            self.found(Field::OrderNumber, &parts);
        }
    }
}

impl<'a> Numbers<'a> {
    pub fn of(text: &'a Text, kind: Option<Kind>) -> Self {
        let mut numbers = Self { text, kind, all: Vec::new() };
        let may_be_rival =
            |place: &&Place| (MIN_RIVAL_LENGTH..=MAX_RIVAL_LENGTH).contains(&plain(text.at(place)).len());
        // Viewers of e-invoices put the code of the document's type in brackets after its heading.
        let is_type_code =
            |place: &Place| place.range.len() == 3 && text.cells()[place.cell].text[..place.range.start].ends_with('(');
        numbers.all = text
            .identifiers
            .iter()
            .filter(|place| may_be_rival(place) && !is_type_code(place))
            .map(|place| numbers.ranked(place.clone()))
            .collect();
        numbers
    }

    /// `learnt` are the labels beside which this supplier's number has stood.
    pub(super) fn verdict(&self, number: &str, learnt: Option<&BTreeSet<String>>) -> Verdict {
        let own = self.places_of(number);
        let is_learnt = |each: &&RankedNumber| learnt.is_some_and(|labels| labels.contains(&each.label));
        if let Some(found) = own.iter().find(is_learnt) {
            return Verdict::Confirmed(found.place.clone());
        }
        let rivals = || self.all.iter().filter(|other| own.iter().all(|each| !each.place.overlaps(&other.place)));
        // A bare "No." says as much as a bare "Invoice", so the first of them counts.
        let order = |each: &&RankedNumber| {
            let rank = if each.rank == Rank::Number { Rank::Heading } else { each.rank };
            (rank, std::cmp::Reverse((each.place.cell, each.place.range.start)))
        };
        let taught_rival = rivals().find(is_learnt);
        let rival = taught_rival.or(rivals().filter(|each| each.rank > Rank::Unknown).max_by_key(order));
        match own.iter().max_by_key(order) {
            Some(best)
                if best.rank > Rank::Unknown
                    && taught_rival.is_none()
                    && rival.is_none_or(|rival| order(&rival) < order(&best)) =>
            {
                Verdict::Confirmed(best.place.clone())
            }
            best => Verdict::against(best.map(|best| &best.place), rival.map(|rival| &rival.place)),
        }
    }

    /// The label of an approved number that the page alone would not have confirmed.
    pub fn label_to_learn(&self, number: &str) -> Option<String> {
        let own = self.places_of(number);
        let is_own = |other: &RankedNumber| own.iter().any(|each| each.place.overlaps(&other.place));
        let is_unique = |each: &&RankedNumber| {
            !each.label.is_empty() && self.all.iter().all(|other| other.label != each.label || is_own(other))
        };
        let label = own.iter().find(is_unique)?.label.clone();
        (!matches!(self.verdict(number, None), Verdict::Confirmed(_))).then_some(label)
    }

    /// For each page that gives an invoice's number as such, the first that it gives.
    pub fn by_page(&self) -> Vec<(Option<usize>, String)> {
        let stated = self.all.iter().filter(|each| each.rank >= Rank::Heading);
        let mut numbers: Vec<_> = stated
            .map(|each| (self.text.page_of(each.place.cell), each.rank, number_key(self.text.at(&each.place))))
            .collect();
        numbers.sort_by_key(|(page, rank, _)| (*page, std::cmp::Reverse(*rank)));
        numbers.dedup_by_key(|(page, ..)| *page);
        numbers.into_iter().map(|(page, _, number)| (page, number)).collect()
    }

    /// The places at which the number stands whole, with or without its punctuation and leading zeros.
    fn places_of(&self, number: &str) -> Vec<RankedNumber> {
        let text = self.text;
        let is_cut = |part: &Place| {
            let sticks_out = |value: &Place| value.range.start < part.range.start || value.range.end > part.range.end;
            text.values_in(part.cell).iter().any(|value| value.overlaps(part) && sticks_out(value))
        };
        let whole = text.find(number).into_iter().filter(|parts| !parts.iter().any(is_cut));
        let mut places: Vec<Place> = whole
            .filter(|parts| parts.len() == 1 || plain(number).len() > 8)
            .map(|mut parts| parts.swap_remove(0))
            .collect();
        let key = number_key(number);
        let padded = text.identifiers.iter().filter(|place| number_key(text.at(place)) == key);
        places.extend(padded.take(50).cloned());
        places.into_iter().map(|place| self.ranked(place)).collect()
    }

    fn ranked(&self, place: Place) -> RankedNumber {
        let labels = self.text.labels_of(&place, ValueKind::Identifier);
        // A figure that begins a cell and goes on with words may be a street's number or a postcode.
        let after = &self.text.cells()[place.cell].text[place.range.end..];
        let stands_alone = Label::of(after).unknown_words == 0;
        let ranks = labels.iter().map(|placed| match placed.side {
            Side::LineHeading => Rank::Other,
            _ if !stands_alone && place.range.start == 0 => self.rank(&placed.label).min(Rank::Reference),
            _ => self.rank(&placed.label),
        });
        let known = ranks.clone().find(|rank| ![Rank::Unknown, Rank::Unfamiliar].contains(rank));
        let rank = known.or(ranks.max()).unwrap_or(Rank::Unknown);
        RankedNumber {
            place,
            rank,
            label: labels.into_iter().next().map(|placed| placed.label.text).unwrap_or_default(),
        }
    }

    fn rank(&self, label: &Label) -> Rank {
        use Term::*;
        let is_credit_note = self.kind == Some(Kind::CreditNote);
        let names_own_kind = match self.kind {
            Some(Kind::Invoice) => label.has_any(&[Invoice, Correction]),
            Some(Kind::CreditNote) => label.has_any(&[CreditNote, Correction]),
            None => label.has_any(&[Invoice, CreditNote, Correction]),
        };
        // "Credit note for invoice no. 12" gives the number of the invoice.
        let names_own_kind = names_own_kind && !(label.has(Invoice) && label.has_any(&[CreditNote, Correction]));
        let names_a_kind = label.has_any(&[Invoice, CreditNote, Correction]);
        let is_about_more =
            label.has_any(&[Total, Amount, Period, Addressee]) || (label.has(Date) && !label.has(Number));
        let is_foreign =
            label.has_any(&[Earlier, Order, Delivery, Customer, Seller, Bank, OtherRecord, Tax, NoInvoice]);
        let is_compound =
            |word: &str| word.len() > "nummer".len() && (word.ends_with("nummer") || word.ends_with("nr"));
        match () {
            () if is_about_more || label.has(Earlier) => Rank::Other,
            () if is_foreign => {
                if names_a_kind && label.has(Number) {
                    Rank::Reference
                } else {
                    Rank::Other
                }
            }
            () if names_own_kind && label.has(Number) && label.unknown_words <= 1 => Rank::OwnNumber,
            () if names_own_kind && label.unknown_words == 0 => Rank::Heading,
            () if is_credit_note && label.has(Invoice) && !label.has_only(&[Invoice, Number]) => Rank::Reference,
            () if names_a_kind => Rank::Mention,
            () if label.has(Your) => Rank::Other,
            () if label.has_only(&[Number]) && label.text.split(' ').any(is_compound) => Rank::Unfamiliar,
            () if label.has_any(&[Number, Document]) && label.has_only(&[Number, Document, Date]) => Rank::Number,
            () if label.has(Reference) && label.has_only(&[Reference, Number]) => Rank::Reference,
            () if label.has(Number) && label.unknown_words <= 2 => Rank::Unfamiliar,
            () => Rank::Unknown,
        }
    }
}
