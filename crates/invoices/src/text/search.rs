//! Searches a text for a name or an id, whatever its case, accents, spaces and punctuation, and across line ends.

use std::ops::Range;

use super::Place;
use super::cells::Grid;
use crate::spelling::{is_in_word, plain};

/// A value goes on in the line below at most this often.
const MAX_LINE_BREAKS: usize = 3;
/// No more places of one value are looked for.
const MAX_MATCHES: usize = 50;

/// The runs of letters and the runs of digits of a text, in their order.
pub struct SearchIndex {
    runs: Vec<Run>,
    /// For each cell, the position of its first run, and at the end the number of runs.
    starts: Vec<usize>,
}

/// Letters or digits that follow one another, in lower-case ASCII.
struct Run {
    place: Place,
    plain: String,
}

/// One place of a value, with a part for each cell that it runs through.
pub type Match = Vec<Place>;

impl SearchIndex {
    pub fn new(grid: &Grid) -> Self {
        let mut index = Self { runs: Vec::new(), starts: Vec::new() };
        for (cell, own) in grid.cells.iter().enumerate() {
            index.starts.push(index.runs.len());
            for range in runs(&own.text) {
                let plain = plain(&own.text[range.clone()]);
                index.runs.extend((!plain.is_empty()).then_some(Run { place: Place { cell, range }, plain }));
            }
        }
        index.starts.push(index.runs.len());
        index
    }

    /// `wanted` is in lower-case ASCII. `is_same` compares a character of the cell with that index to a wanted one.
    pub fn find(&self, grid: &Grid, wanted: &str, is_same: impl Fn(usize, u8, u8) -> bool) -> Vec<Match> {
        let search = Search { index: self, grid, is_same };
        let starts = (0..self.runs.len()).filter(|_| !wanted.is_empty());
        starts.filter_map(|run| search.follow(run, wanted.as_bytes(), MAX_LINE_BREAKS)).take(MAX_MATCHES).collect()
    }

    /// The text's words and figures in lower-case ASCII.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.runs.iter().map(|run| run.plain.as_str())
    }
}

/// What stays the same during one search.
struct Search<'a, F> {
    index: &'a SearchIndex,
    grid: &'a Grid,
    is_same: F,
}

impl<F: Fn(usize, u8, u8) -> bool> Search<'_, F> {
    /// Matches `wanted` from that run on, through its cell and then into the next cell or the one below.
    fn follow(&self, first: usize, mut wanted: &[u8], line_breaks: usize) -> Option<Match> {
        let SearchIndex { runs, starts } = self.index;
        let mut part = runs.get(first)?.place.clone();
        let cell = part.cell;
        for run in &runs[first..starts[cell + 1]] {
            let (own, rest) = wanted.split_at_checked(run.plain.len())?;
            run.plain.bytes().zip(own).all(|(printed, &wanted)| (self.is_same)(cell, printed, wanted)).then_some(())?;
            (wanted, part.range.end) = (rest, run.place.range.end);
            if wanted.is_empty() {
                return Some(vec![part]);
            }
        }
        let beside = Some(starts[cell + 1]).filter(|&next| next < starts[self.grid.row_of(cell).end]);
        let mut rest = beside.and_then(|next| self.follow(next, wanted, 0)).or_else(|| {
            let below = self.grid.below(cell, 1.0).filter(|_| line_breaks > 0)?;
            self.follow(starts[below], wanted, line_breaks - 1)
        })?;
        rest.insert(0, part);
        Some(rest)
    }
}

fn runs(text: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut was_digit = false;
    for (at, character) in text.char_indices().filter(|(_, character)| is_in_word(*character)) {
        let end = at + character.len_utf8();
        let is_same_kind = std::mem::replace(&mut was_digit, character.is_numeric()) == was_digit;
        match runs.last_mut() {
            Some(last) if last.end == at && is_same_kind => last.end = end,
            _ => runs.push(at..end),
        }
    }
    runs
}
