//! Finds what could be a document's number: words with digits, together with the words that belong to them.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::Place;
use super::cells::Cell;
use super::vocabulary::Label;

/// A series, as in `FT 2026/12`, has at most this many capitals.
const MAX_SERIES_LETTERS: usize = 4;

static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let label = r"(?:[A-Za-zÀ-ÿ.-]*(?i:nr|no|n|num)(?:\.?[º°]\.?|\.))?";
    Regex::new(&format!(r"{label}(?<id>[A-Za-z0-9]+(?:[-./_–’'][A-Za-z0-9]+)*)")).expect("the pattern is valid")
});

/// `is_taken` says whether a place belongs to a date or to money.
pub fn find(cells: &[Cell], is_taken: impl Fn(&Place) -> bool) -> Vec<Place> {
    let has_digit = |text: &str| text.contains(|each: char| each.is_ascii_digit());
    let mut found: Vec<Place> = Vec::new();
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| has_digit(&cell.text)) {
        let words =
            WORD.captures_iter(&cell.text).filter_map(|word| word.name("id")).filter(|id| has_digit(id.as_str()));
        for place in words.map(|id| Place { cell: index, range: id.range() }).filter(|place| !is_taken(place)) {
            match found.last_mut().filter(|last| last.cell == index) {
                Some(last) if [" ", " / ", "/ ", " /"].contains(&&cell.text[last.range.end..place.range.start]) => {
                    last.range.end = place.range.end;
                }
                _ => found.push(Place { cell: index, range: with_series(&cell.text, place.range) }),
            }
        }
    }
    found
}

fn with_series(text: &str, id: Range<usize>) -> Range<usize> {
    let Some(before) = text[..id.start].strip_suffix(' ') else { return id };
    let rest = before.trim_end_matches(|each: char| each.is_ascii_uppercase());
    let series = &before[rest.len()..];
    let is_series = (1..=MAX_SERIES_LETTERS).contains(&series.len())
        && (rest.is_empty() || rest.ends_with([' ', ':', '#']))
        && (series.len() == 1 || Label::of(before).unknown_words > Label::of(rest).unknown_words)
        && series != "N";
    if is_series { rest.len()..id.end } else { id }
}
