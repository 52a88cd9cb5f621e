//! Joins letters into phrases, and finds where their words begin.

use std::collections::HashSet;

use unicode_normalization::char::is_combining_mark;

use super::overprint::repeats;
use super::{CELL_GAP, Letter, Start, WORD_GAP};

/// Digits that were placed separately belong to two cells of a tight table even this close.
const FIGURE_GAP: f64 = 0.09;
const MAX_KERNING: f64 = 0.3;
/// A letter with at least this gap on both sides may be part of letter-spaced text.
const MIN_LETTER_SPACING: f64 = 0.05;
const MAX_LETTER_SPACING: f64 = 0.75;
/// Fewer equal gaps than this may as well be spaces, unless one operator draws them.
const GAPS_THAT_SHOW_SPACING: usize = 3;
const MAX_SPACING_OF_SHORT_RUN: f64 = 0.4;
const NARROWEST_SPACE: f64 = 0.2;
/// Gaps are compared in steps of this size.
const SPACING_STEP: f64 = 0.02;
/// Digits whose baselines or sizes differ by this much belong to different figures, as raised cents do.
const FIGURE_SHIFT: f64 = 0.12;

/// Letters that follow one another on a line, from left to right. It is never empty.
pub type Phrase = Vec<Letter>;

pub fn join(letters: Vec<Letter>) -> Vec<Phrase> {
    let mut phrases = in_drawing_order(letters);
    let spacings: Vec<Vec<f64>> = phrases.iter().map(|phrase| letter_spacings(phrase)).collect();
    let in_steps = |gap: f64| (gap / SPACING_STEP).round() as i64;
    let mut known = HashSet::new();
    for (phrase, spacings) in phrases.iter().zip(&spacings) {
        let spaced = phrase.iter().zip(spacings).filter(|&(_, &spacing)| spacing >= MIN_LETTER_SPACING);
        known.extend(spaced.map(|(letter, &spacing)| (letter.size.round() as i64, in_steps(spacing))));
    }
    for (phrase, spacings) in phrases.iter_mut().zip(spacings) {
        let is_loose_word =
            phrase.windows(2).all(|pair| !pair[1].begins_word && pair[0].gap_to(&pair[1]) >= MIN_LETTER_SPACING);
        for index in 1..phrase.len() {
            let (before, letter) = (&phrase[index - 1], &phrase[index]);
            let gap = before.gap_to(letter);
            // A word that cannot show its own spacing may have that of other text of its size on the page.
            let is_known = is_loose_word
                && letter.start < Start::Section
                && known.contains(&(letter.size.round() as i64, in_steps(gap)));
            phrase[index].begins_word |=
                separates_words(before, letter, if is_known { 0.0 } else { gap - spacings[index] });
        }
    }
    phrases
}

/// Space glyphs become the `begins_word` of the next letter.
fn in_drawing_order(letters: Vec<Letter>) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    let (mut follows_space, mut start) = (false, Start::Nothing);
    for mut letter in letters {
        start = start.max(letter.start);
        if letter.is_blank() {
            follows_space |= !letter.text.is_empty();
            continue;
        }
        letter.begins_word |= std::mem::take(&mut follows_space);
        letter.start = std::mem::take(&mut start);
        let last = phrases.last_mut().and_then(|phrase| phrase.last_mut());
        match last.filter(|last| last.is_level_with(&letter)) {
            Some(last) if letter.start >= Start::Run && repeats(last, &letter) => {}
            Some(last) if letter.text.chars().all(is_combining_mark) => last.text.push_str(&letter.text),
            Some(last) if (-MAX_KERNING..CELL_GAP).contains(&last.gap_to(&letter)) => {
                phrases.last_mut().expect("it holds the last letter").push(letter);
            }
            _ => phrases.push(vec![letter]),
        }
    }
    phrases
}

/// For each letter, how much of the gap before it is letter spacing and so no space between words.
fn letter_spacings(phrase: &[Letter]) -> Vec<f64> {
    let gap_before = |index: usize| phrase[index - 1].gap_to(&phrase[index]);
    let touches_previous = |index: usize| {
        (1..phrase.len()).contains(&index) && !phrase[index].begins_word && gap_before(index) < MIN_LETTER_SPACING
    };
    let is_loose = |index: usize| !touches_previous(index) && !touches_previous(index + 1);
    let usual_gap = |indices: &[usize]| {
        let within_words = indices[1..].iter().filter(|&&index| !phrase[index].begins_word);
        let mut gaps: Vec<f64> = within_words.map(|&index| gap_before(index)).collect();
        gaps.sort_by(f64::total_cmp);
        (gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0.0), gaps.len())
    };

    let indices: Vec<usize> = (0..phrase.len()).collect();
    let mut spacings = vec![0.0; phrase.len()];
    for run in indices.chunk_by(|_, &next| phrase[next].start == Start::Nothing) {
        let (gap, count) = usual_gap(run);
        if (0.0..if count > 1 { MAX_SPACING_OF_SHORT_RUN } else { NARROWEST_SPACE }).contains(&gap) {
            run[1..].iter().for_each(|&index| spacings[index] = gap);
        }
    }
    // A browser draws each letter of spaced text with an operator of its own.
    for loose in
        indices.chunk_by(|&index, &next| is_loose(index) && is_loose(next) && phrase[next].start < Start::Section)
    {
        let (gap, count) = usual_gap(loose);
        // Bare digits that stand further apart are more likely the cells of a table.
        let are_digits = loose.iter().all(|&index| phrase[index].text.chars().all(char::is_numeric));
        let limit = if are_digits { MAX_SPACING_OF_SHORT_RUN } else { MAX_LETTER_SPACING };
        if count >= GAPS_THAT_SHOW_SPACING && gap < limit {
            loose[1..].iter().for_each(|&index| spacings[index] = gap);
        }
    }
    spacings
}

/// `gap` is without letter spacing.
fn separates_words(before: &Letter, letter: &Letter, gap: f64) -> bool {
    let are_digits = before.text.ends_with(char::is_numeric) && letter.text.starts_with(char::is_numeric);
    let shift = (before.baseline - letter.baseline).abs().max((before.size - letter.size).abs());
    let is_shifted = shift > FIGURE_SHIFT * before.size.max(letter.size);
    gap > WORD_GAP || (are_digits && (is_shifted || (letter.start >= Start::Run && gap.abs() > FIGURE_GAP)))
}
