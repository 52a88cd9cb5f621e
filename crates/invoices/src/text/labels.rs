//! Finds the words that label a value: before it in its cell, to its left, or above it.

use super::vocabulary::{Label, Term};
use super::{Place, Text, within};

/// Of a sentence before a value, only the last words count.
const MAX_WORDS: usize = 8;
/// How many of its own lines a value may stand below its label.
const MAX_LINES_BELOW: f32 = 2.5;
/// How many amounts may stand between one and the heading of its column, or the label of its row.
const MAX_AMOUNTS_BETWEEN: usize = 6;
const MAX_HEADING_WORDS: usize = 6;
/// A shorter figure in a label is a rate or a count.
const MIN_ID_LENGTH: usize = 6;
/// A shorter word before a full stop may be an abbreviation.
const MIN_LAST_WORD: usize = 7;

/// The kind of a value. It decides which other values end a label, and which share it.
#[derive(Clone, Copy, PartialEq)]
pub enum ValueKind {
    Amount,
    Date,
    Identifier,
}

/// A label, and how it stands to its value.
#[derive(Clone)]
pub struct PlacedLabel {
    pub label: Label,
    pub side: Side,
}

/// Where a label stands, seen from its value.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Before,
    Above,
    /// It heads a column of several amounts.
    ColumnHeading,
    /// It heads a column of the table of lines.
    LineHeading,
}

impl Text {
    /// The labels that a value may have, the nearest first.
    pub fn labels_of(&self, place: &Place, kind: ValueKind) -> Vec<PlacedLabel> {
        let before = |label| PlacedLabel { label, side: Side::Before };
        let own_words = self.words_before(place.cell, place.range.start, kind);
        let own = Label::of(&own_words);
        let left = self.words_on_left(place.cell, kind, own.has(Term::Dated));
        if !own.says_nothing() {
            // In "Invoice   No. 12", both cells make the label.
            let joined =
                left.filter(|_| own.has_only(&[Term::Number])).map(|left| Label::of(&format!("{left} {own_words}")));
            return vec![before(joined.filter(|joined| joined.unknown_words == 0).unwrap_or(own))];
        }
        let is_certain = left.as_ref().is_some_and(|left| left.ends_with(':'));
        let left = left.map(|left| before(Label::of(&format!("{left} {own_words}"))));
        let above = if is_certain { None } else { self.label_above(place, kind) };
        // A label that stands right above an amount is nearer than one beyond another amount.
        let is_above_nearer = above.as_ref().is_some_and(|above| above.side == Side::Above)
            && self.grid.left_of(place.cell).is_some_and(|left| self.has_money(left));
        let nearest = if is_above_nearer { [above, left] } else { [left, above] };
        nearest.into_iter().flatten().chain((!own.text.is_empty()).then(|| before(own))).collect()
    }

    /// The words between that point of a cell and the value before it. If those say too little, the words before that
    /// value are added, as in "order 12 of 3 May".
    fn words_before(&self, cell: usize, mut end: usize, kind: ValueKind) -> String {
        let text = &self.grid.cells[cell].text;
        let others = within(if kind == ValueKind::Amount { &self.money } else { &self.values }, cell);
        let mut words = String::new();
        loop {
            let other = others.iter().rfind(|other| other.range.end <= end);
            words = format!("{} {words}", last_clause(&text[other.map_or(0, |other| other.range.end)..end]));
            let says_too_little = || match kind {
                ValueKind::Amount => Label::of(&words).says_nothing(),
                ValueKind::Date => {
                    !words.trim_end().ends_with(':') && Label::of(&words).has_only(&[Term::Date, Term::Issue])
                }
                ValueKind::Identifier => false,
            };
            match other.filter(|_| words.matches(' ').count() < MAX_WORDS && says_too_little()) {
                Some(other) => end = other.range.start,
                None => return words.trim().to_owned(),
            }
        }
    }

    /// The words at the end of the nearest cell on the left that has any. A label that has a value of its own is passed
    /// on only to further amounts, and to a date that a word such as "of" joins to it.
    fn words_on_left(&self, mut cell: usize, kind: ValueKind, is_joined: bool) -> Option<String> {
        for _ in 0..=MAX_AMOUNTS_BETWEEN {
            cell = self.grid.left_of(cell)?;
            let text = &self.grid.cells[cell].text;
            let own_value =
                self.values_in(cell).last().filter(|value| Label::of(&text[value.range.end..]).text.is_empty());
            let end = match (kind, own_value) {
                (_, None) => text.len(),
                (ValueKind::Date, Some(value)) if is_joined => value.range.start,
                (ValueKind::Amount, Some(value)) => value.range.start,
                _ => return None,
            };
            let words = self.words_before(cell, end, kind);
            let label = Label::of(&words);
            let has_own_id = own_value.is_some_and(|value| value.range.len() >= MIN_ID_LENGTH) && !self.has_money(cell);
            if kind == ValueKind::Amount
                && has_own_id
                && !label.has_any(&[Term::Total, Term::Amount, Term::Due, Term::Paid, Term::Earlier])
            {
                return None;
            }
            // "Gross" or "net" may have a column of its own, between the label and the amount.
            let is_qualifier =
                own_value.is_none() && ["brutto", "netto", "gross", "net"].contains(&label.text.as_str());
            let further = self.grid.left_of(cell).filter(|&left| is_qualifier && self.values_in(left).is_empty());
            if let Some(joined) = further.map(|left| format!("{} {words}", last_clause(&self.grid.cells[left].text)))
                && Label::of(&joined).unknown_words == 0
            {
                return Some(joined);
            }
            if !label.says_nothing() {
                return Some(words);
            }
        }
        None
    }

    fn label_above(&self, place: &Place, kind: ValueKind) -> Option<PlacedLabel> {
        let grid = &self.grid;
        let above = |cell: usize, max_lines| grid.above(cell, grid.cells[cell].extent, max_lines);
        let mut heading = grid.above(place.cell, grid.cells[place.cell].extent_of(&place.range), MAX_LINES_BELOW)?;
        let mut side = Side::Above;
        if kind == ValueKind::Amount {
            let is_bare_amount = |cell: usize| self.has_money(cell) && grid.cells[cell].words.len() <= 2;
            if self.has_money(heading) || grid.below(place.cell, 1.0).is_some_and(is_bare_amount) {
                side = Side::ColumnHeading;
            }
            let column = std::iter::successors(Some(heading), |&cell| above(cell, MAX_LINES_BELOW));
            heading = column.take(MAX_AMOUNTS_BETWEEN + 1).find(|&cell| !self.has_money(cell))?;
        } else if !self.values_in(heading).is_empty() {
            return None;
        }
        if self.heads_lines(heading) {
            side = Side::LineHeading;
        }
        let words = self.words_over(heading, place);
        let label = Label::of(last_clause(&words));
        // A short heading may be the second line of a longer one.
        let is_short = |cell: &usize| self.values_in(*cell).is_empty() && grid.cells[*cell].words.len() <= 2;
        let first_line = above(heading, 0.6).filter(|cell| is_short(cell) && label.text.split(' ').count() <= 2);
        let joined = first_line.map(|cell| Label::of(&format!("{} {words}", last_clause(&grid.cells[cell].text))));
        Some(PlacedLabel { label: joined.filter(|joined| joined.unknown_words == 0).unwrap_or(label), side })
    }

    /// Whether a cell is in the row of headings of the table of lines.
    fn heads_lines(&self, cell: usize) -> bool {
        let row = self.grid.row_of(cell);
        let short_cells = self.grid.cells[row.clone()].iter().filter(|cell| cell.words.len() <= MAX_HEADING_WORDS);
        let mut labels = short_cells.map(|cell| Label::of(&cell.text));
        row.len() > 1 && labels.any(|label| label.has(Term::LineHeading) && label.unknown_words <= 2)
    }

    /// The words of a heading that belong to one value. Narrow columns put several headings into one cell.
    fn words_over(&self, heading: usize, place: &Place) -> String {
        let heading = &self.grid.cells[heading];
        let extent_of = |place: &Place| self.grid.cells[place.cell].extent_of(&place.range);
        let in_row =
            self.grid.row_of(place.cell).filter(|&cell| cell != place.cell).map(|cell| self.grid.cells[cell].extent);
        let in_cell = within(&self.values, place.cell).iter().filter(|other| !other.overlaps(place)).map(extent_of);
        let others: Vec<_> = in_row
            .chain(in_cell.filter(|_| heading.words.len() > 3))
            .filter(|other| other.shared_width(heading.extent) > 0.0)
            .collect();
        let own = extent_of(place);
        let words = heading
            .words
            .iter()
            .filter(|word| others.iter().all(|other| other.shared_width(word.extent) <= own.shared_width(word.extent)));
        words.map(|word| &heading.text[word.range.clone()]).collect::<Vec<_>>().join(" ")
    }
}

/// The last words of a text, back to the end of the sentence or of the field before them.
fn last_clause(text: &str) -> &str {
    let text = text.trim_end();
    let ends = text.match_indices(['·', '•', '|', ';', '!']).map(|(at, sign)| at + sign.len());
    let full_stops = text.match_indices(". ").map(|(at, _)| at + 2).filter(|&at| {
        let word = text[..at - 2].rsplit(' ').next().unwrap_or_default();
        word.len() >= MIN_LAST_WORD
            && !word.contains(['-', '.'])
            && text[at..].contains(' ')
            && text[at..].starts_with(char::is_uppercase)
    });
    let last_words = text.rmatch_indices(' ').nth(MAX_WORDS - 1).map(|(at, _)| at);
    &text[ends.chain(full_stops).chain(last_words).max().unwrap_or(0)..]
}
