//! The text of one invoice as a person sees it: its cells, the values in them, and their labels.

mod amounts;
mod cells;
pub mod currencies;
mod dates;
mod identifiers;
mod labels;
mod search;
mod vocabulary;

use std::ops::Range;

use despacho_documents::{Reading, without_hidden_text};

pub use self::amounts::{Amount, Figures};
pub use self::cells::PageBox;
use self::cells::{Cell, Grid};
pub use self::dates::{DateOrder, PrintedDate};
pub use self::labels::{PlacedLabel, Side, ValueKind};
pub use self::search::Match;
use self::search::SearchIndex;
pub use self::vocabulary::{Label, Term};
use crate::spelling::plain;
use crate::{Evidence, Field};

/// Some pages of a document, or a text without pages, prepared for the checks.
pub struct Text {
    pub grid: Grid,
    pages: Vec<PageOrigin>,
    pub dates: Vec<PrintedDate>,
    pub figures: Figures,
    pub identifiers: Vec<Place>,
    /// The places of the amounts of money, and those of all values. Like the other lists, they are in reading order.
    money: Vec<Place>,
    values: Vec<Place>,
    index: SearchIndex,
}

/// Where a page of a [`Text`] comes from. A page's text layer and what OCR found on it count as two.
struct PageOrigin {
    attachment: Option<usize>,
    /// Counted from 1.
    number: Option<usize>,
    is_recognised: bool,
}

/// A stretch of one cell's text.
#[derive(Debug, Clone, PartialEq)]
pub struct Place {
    pub cell: usize,
    pub range: Range<usize>,
}

impl Text {
    /// `pages` are counted from 1, and `None` is all. A PDF's form values and embedded XML stand on no page, and are
    /// left out.
    pub fn of_document(attachment: usize, reading: &Reading, pages: Option<&[usize]>) -> Self {
        if reading.pages.is_empty() {
            return Self::unplaced(Some(attachment), &reading.unplaced);
        }
        let (mut grid, mut origins) = (Grid::default(), Vec::new());
        for number in pages.map_or_else(|| (1..=reading.pages.len()).collect(), <[usize]>::to_vec) {
            let Some(page) = reading.pages.get(number.wrapping_sub(1)) else { continue };
            for (text, is_recognised) in
                [(&page.layer, false)].into_iter().chain(page.recognised.iter().map(|text| (text, true)))
            {
                grid.add_placed(origins.len(), text);
                origins.push(PageOrigin { attachment: Some(attachment), number: Some(number), is_recognised });
            }
        }
        Self::new(grid, origins)
    }

    /// A document without pages, or without `attachment` the mail's own text.
    pub fn unplaced(attachment: Option<usize>, text: &str) -> Self {
        let mut grid = Grid::default();
        grid.add_unplaced(0, &without_hidden_text(text));
        Self::new(grid, vec![PageOrigin { attachment, number: None, is_recognised: false }])
    }

    fn new(grid: Grid, pages: Vec<PageOrigin>) -> Self {
        let overlaps_any =
            |places: &[Place], own: &Place| within(places, own.cell).iter().any(|other| other.overlaps(own));
        let in_order = |lists: &[&[Place]]| {
            let mut places = lists.concat();
            places.sort_by_key(|place| (place.cell, place.range.start));
            places
        };
        let dates = dates::find(&grid.cells);
        let of_dates: Vec<Place> = dates.iter().map(|date| date.place.clone()).collect();
        let figures = Figures::find(&grid.cells, |place| overlaps_any(&of_dates, place));
        let money: Vec<Place> =
            figures.amounts.iter().filter(|each| each.is_money).map(|each| each.place.clone()).collect();
        let percentages: Vec<Place> = figures.percentages.iter().map(|(place, _)| place.clone()).collect();
        let taken = in_order(&[&of_dates, &money, &percentages]);
        let identifiers = identifiers::find(&grid.cells, |place| overlaps_any(&taken, place));
        let values = in_order(&[&of_dates, &money, &identifiers]);
        Self { index: SearchIndex::new(&grid), grid, pages, dates, figures, identifiers, money, values }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.grid.cells
    }

    pub fn at(&self, place: &Place) -> &str {
        &self.cells()[place.cell].text[place.range.clone()]
    }

    /// The number of the page on which a cell stands, if the text has pages.
    pub fn page_of(&self, cell: usize) -> Option<usize> {
        self.pages[self.cells()[cell].page].number
    }

    pub fn values_in(&self, cell: usize) -> &[Place] {
        within(&self.values, cell)
    }

    pub fn has_money(&self, cell: usize) -> bool {
        !within(&self.money, cell).is_empty()
    }

    /// The whole value of which a place is a part.
    pub fn value_around(&self, place: &Place) -> Place {
        self.values_in(place.cell).iter().find(|value| value.overlaps(place)).unwrap_or(place).clone()
    }

    /// Whether no word follows it in its cell.
    pub fn ends_cell(&self, place: &Place) -> bool {
        !self.cells()[place.cell].text[place.range.end..].contains(char::is_alphanumeric)
    }

    /// The text of each row, with one space between its cells.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let rows = self.cells().chunk_by(|cell, next| cell.row == next.row);
        rows.map(|row| row.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" "))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.index.words()
    }

    pub fn find(&self, value: &str) -> Vec<Match> {
        self.index.find(&self.grid, &plain(value), |_, printed, wanted| printed == wanted)
    }

    /// Finds an id where no further digit belongs to it.
    pub fn find_id(&self, id: &str) -> Vec<Match> {
        let mut found = self.find(id);
        found.retain(|parts| parts.iter().all(|part| !self.has_digits_beside(part)));
        found
    }

    /// Like [`find_id`](Self::find_id), and OCR may have taken a character for one that looks like it. This is only for
    /// an id whose check digits show that it is right.
    pub fn find_checked_id(&self, id: &str) -> Vec<Match> {
        let is_same = |cell: usize, printed: u8, wanted: u8| {
            let look_alike = |group: &&[u8]| group.contains(&printed) && group.contains(&wanted);
            let groups: [&[u8]; 4] = [b"0oq", b"1il", b"5s", b"8b"];
            printed == wanted || (self.pages[self.cells()[cell].page].is_recognised && groups.iter().any(look_alike))
        };
        self.index.find(&self.grid, &plain(id), is_same)
    }

    fn has_digits_beside(&self, place: &Place) -> bool {
        let text = &self.cells()[place.cell].text;
        let is_joint = |each: &char| "-./".contains(*each);
        let before = text[..place.range.start].chars().rev().take(2).find(|each| !is_joint(each));
        let after = text[place.range.end..].chars().take(2).find(|each| !is_joint(each));
        [before, after].into_iter().flatten().any(|each| each.is_ascii_digit())
    }

    /// `parts` must not be empty.
    pub fn evidence(&self, field: Field, parts: &[Place]) -> Evidence {
        let origin = &self.pages[self.cells()[parts[0].cell].page];
        let words = parts.iter().flat_map(|part| self.cells()[part.cell].words_in(&part.range));
        let joined = |a: PageBox, b: PageBox| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
        Evidence {
            field,
            attachment: origin.attachment,
            page: origin.number,
            bounds: words.filter_map(|word| word.on_page).reduce(joined),
            text: parts.iter().map(|part| self.at(part)).collect::<Vec<_>>().join(" "),
        }
    }
}

impl Place {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.cell == other.cell && self.range.start < other.range.end && other.range.start < self.range.end
    }
}

/// Those of the places, which are in reading order, that are in that cell.
fn within(places: &[Place], cell: usize) -> &[Place] {
    &places[places.partition_point(|place| place.cell < cell)..places.partition_point(|place| place.cell <= cell)]
}
