//! Makes one reading of a segment out of two.

use super::tesseract::{Word, confidence};

/// Two readings of a figure are often nearly as sure, and the first is then the likelier.
const FIGURE_MARGIN: f64 = 1.0;

/// Takes the reading of a segment that is surer of its figures, with each plain word from the one that is surer of
/// that. `favour` is added to the second's confidence in plain words.
pub fn best_of(first: &[Word], second: &[Word], favour: f64) -> Vec<Word> {
    let in_figures = |words: &[Word]| confidence(words.iter().filter(|word| is_figure(word)));
    let is_second_better = match (in_figures(first), in_figures(second)) {
        (0.0, _) | (_, 0.0) => confidence(second) + favour > confidence(first),
        (of_first, of_second) => of_second > of_first + FIGURE_MARGIN,
    };
    let (base, other, favour) = if is_second_better { (second, first, -favour) } else { (first, second, favour) };
    let is_better = |word: &Word, rival: &Word| {
        let is_same_place = word.place.intersect(rival.place).area() > 0.8 * word.place.union(rival.place).area();
        is_same_place && !is_figure(word) && !is_figure(rival) && rival.confidence + favour > word.confidence
    };
    let best = |word: &Word| Word {
        line: word.line,
        ..other.iter().find(|rival| is_better(word, rival)).unwrap_or(word).clone()
    };
    base.iter().map(best).collect()
}

pub fn is_figure(word: &Word) -> bool {
    word.text.contains(char::is_numeric)
}
