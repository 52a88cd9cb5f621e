//! Sorts phrases into lines and cells, and writes them out with their columns in line.

use hayro::kurbo::Rect;

use super::direction::{has_right_to_left, into_reading_order, is_mostly_right_to_left};
use super::phrases::Phrase;
use super::{CELL_GAP, Letter, WORD_GAP};
use crate::{Bounds, PlacedText};

const POINTS_PER_COLUMN: f64 = 5.0;
const MAX_COLUMN: usize = 200;

/// Phrases that follow one another without a wide gap.
struct Cell {
    letters: Vec<Letter>,
    /// How far it begins from the side of the page on which lines begin.
    start: f64,
}

pub fn arrange(phrases: Vec<Phrase>, to_bounds: impl Fn(Rect) -> Bounds) -> PlacedText {
    let is_right_to_left = is_mostly_right_to_left(phrases.iter().flatten());
    let lines: Vec<Vec<Cell>> = lines(phrases).into_iter().map(|line| cells(line, is_right_to_left)).collect();
    let turns = |line: &[Cell]| line[0].letters[0].quarter_turns;
    let mut text = PlacedText::default();
    for same_way_up in lines.chunk_by(|line, next| turns(line) == turns(next)) {
        let margin = same_way_up.iter().flatten().map(|cell| cell.start).fold(f64::INFINITY, f64::min);
        same_way_up.iter().for_each(|line| write_line(&mut text, line, margin, &to_bounds));
    }
    text
}

fn lines(phrases: Vec<Phrase>) -> Vec<Vec<Phrase>> {
    // A phrase stands on the line of its largest letter, since a currency sign or cents may be raised.
    let largest = |phrase: &Phrase| {
        phrase.iter().rev().max_by(|a, b| a.size.total_cmp(&b.size)).expect("a phrase is never empty").clone()
    };
    let mut phrases: Vec<(Letter, Phrase)> = phrases.into_iter().map(|phrase| (largest(&phrase), phrase)).collect();
    phrases.sort_by(|(a, _), (b, _)| a.quarter_turns.cmp(&b.quarter_turns).then(a.baseline.total_cmp(&b.baseline)));
    let mut lines: Vec<(Letter, Vec<Phrase>)> = Vec::new();
    for (letter, phrase) in phrases {
        match lines.last_mut() {
            Some((first, line)) if first.shares_line_with(&letter) => line.push(phrase),
            _ => lines.push((letter, vec![phrase])),
        }
    }
    lines.into_iter().map(|(_, line)| line).collect()
}

/// The cells of a line, with both them and their letters in reading order.
fn cells(mut line: Vec<Phrase>, is_right_to_left: bool) -> Vec<Cell> {
    if is_right_to_left || line.iter().flatten().any(has_right_to_left) {
        line = by_position(line);
    }
    line.sort_by(|a, b| a[0].left.total_cmp(&b[0].left));
    let mut cells: Vec<Vec<Letter>> = Vec::new();
    for mut phrase in line {
        phrase[0].begins_word = true;
        match cells.last_mut() {
            Some(cell) if (0.0..CELL_GAP).contains(&cell[cell.len() - 1].gap_to(&phrase[0])) => cell.extend(phrase),
            _ => cells.push(phrase),
        }
    }
    if is_right_to_left {
        cells.reverse();
    }
    let in_reading_order = |mut letters: Vec<Letter>| {
        let start = if is_right_to_left { -letters[letters.len() - 1].right } else { letters[0].left };
        into_reading_order(&mut letters, is_right_to_left);
        Cell { letters, start }
    };
    cells.into_iter().map(in_reading_order).collect()
}

/// Joins a line's letters anew, from left to right. Right-to-left text is drawn in either order, or in pieces of both.
fn by_position(line: Vec<Phrase>) -> Vec<Phrase> {
    // Each letter has a number that follows its neighbour's if the two were in one phrase.
    let with_breaks = line.into_iter().flat_map(|phrase| phrase.into_iter().map(Some).chain([None]));
    let mut letters: Vec<(usize, Letter)> =
        with_breaks.enumerate().filter_map(|(number, letter)| Some((number, letter?))).collect();
    letters.sort_by(|(_, a), (_, b)| (a.left + a.right).total_cmp(&(b.left + b.right)));
    let mut phrases: Vec<Phrase> = Vec::new();
    let (mut last_number, mut right) = (0, f64::NEG_INFINITY);
    for (number, mut letter) in letters {
        let gap = (letter.left - right) / letter.size;
        right = right.max(letter.right);
        if std::mem::replace(&mut last_number, number) + 1 != number || gap < 0.0 {
            letter.begins_word = gap > WORD_GAP;
        }
        match phrases.last_mut() {
            Some(phrase) if gap < CELL_GAP => phrase.push(letter),
            _ => phrases.push(vec![letter]),
        }
    }
    phrases
}

fn write_line(text: &mut PlacedText, line: &[Cell], margin: f64, to_bounds: impl Fn(Rect) -> Bounds) {
    let mut column = 0;
    for (position, cell) in line.iter().enumerate() {
        let own_column = (((cell.start - margin) / POINTS_PER_COLUMN) as usize).min(MAX_COLUMN);
        let mut spaces = if position == 0 { own_column } else { own_column.saturating_sub(column).max(2) };
        for letters in cell.letters.chunk_by(|_, next| !next.begins_word) {
            let place = letters.iter().fold(letters[0].place, |place, letter| place.union(letter.place));
            // One letter can stand for several words, which then share its place.
            for word in letters.iter().map(|letter| letter.text.as_str()).collect::<String>().split_whitespace() {
                let line_end = if column == 0 && !text.text().is_empty() { "\n" } else { "" };
                text.push(&[line_end, &" ".repeat(spaces)].concat(), word, to_bounds(place));
                column += spaces + word.chars().count();
                spaces = 1;
            }
        }
    }
}
