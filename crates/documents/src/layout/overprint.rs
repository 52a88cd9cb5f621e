//! Removes text that is printed twice in nearly one place, which fakes bold or a shadow.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Letter;
use super::phrases::Phrase;

const MAX_OFFSET: f64 = 0.12;
/// Letters are looked up in a grid with cells of this many ems, which is twice the offset.
const GRID: f64 = 2.0 * MAX_OFFSET;
/// More different letters than this in one cell of the grid are not compared, so that the work stays linear.
const MAX_PER_CELL: usize = 8;

pub fn repeats(first: &Letter, second: &Letter) -> bool {
    let offset = MAX_OFFSET * first.size;
    first.text == second.text
        && first.quarter_turns == second.quarter_turns
        && (first.left - second.left).abs() < offset.min((first.right - first.left) / 2.0)
        && (first.baseline - second.baseline).abs() < offset
}

/// Only whole words go, so that a figure which is printed over a different one keeps the digits that the two share.
pub fn remove(phrases: &mut Vec<Phrase>) {
    // The longer phrases come first, so that it is the copy of a part that goes, whichever was drawn first.
    phrases.sort_by_key(|phrase| Reverse(phrase.len()));
    let mut printed: HashMap<(i64, i64), Vec<&Letter>> = HashMap::new();
    let mut are_new = Vec::new();
    for word in phrases.iter().flat_map(|phrase| phrase.chunk_by(|_, next| !next.begins_word)) {
        let is_printed = |letter: &Letter| {
            let near = [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)].map(|shift| cell(letter, shift));
            near.iter().filter_map(|cell| printed.get(cell)).flatten().any(|earlier| repeats(earlier, letter))
        };
        let is_new = !word.iter().all(is_printed);
        are_new.extend(std::iter::repeat_n(is_new, word.len()));
        for letter in word.iter().filter(|_| is_new) {
            let letters = printed.entry(cell(letter, (0.0, 0.0))).or_default();
            letters.extend((letters.len() < MAX_PER_CELL).then_some(letter));
        }
    }
    let mut are_new = are_new.into_iter();
    phrases.iter_mut().for_each(|phrase| phrase.retain(|_| are_new.next() == Some(true)));
    phrases.retain(|phrase| !phrase.is_empty());
}

/// The cell in which the letter stands once it is shifted by those fractions of a cell.
fn cell(letter: &Letter, (across, down): (f64, f64)) -> (i64, i64) {
    let side = GRID * letter.size;
    ((letter.left / side + across).floor() as i64, (letter.baseline / side + down).floor() as i64)
}
