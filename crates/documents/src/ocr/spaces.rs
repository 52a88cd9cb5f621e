//! Puts back the spaces that Tesseract drops beside short words, as in `1demarzo`.

use hayro::kurbo::Rect;

use super::tesseract::Word;

/// A space is at least this wide, as a share of the word's height, and this many times the word's narrower gaps.
const NARROWEST_SPACE: f64 = 0.34;
const TIMES_USUAL_GAP: f64 = 2.5;

/// `letters` are the boxes of the letters on the word's line, from left to right. A word is only split if it has as many
/// of them as it has letters and digits, and only beside a small letter, since a 1 stands apart within many a number.
pub fn split(word: Word, letters: &[Rect]) -> Vec<Word> {
    let boxes: Vec<Rect> = letters.iter().copied().filter(|letter| word.place.contains(letter.center())).collect();
    let characters: Vec<(usize, char)> = word.text.char_indices().filter(|(_, each)| each.is_alphanumeric()).collect();
    if boxes.len() != characters.len() || boxes.len() < 3 {
        return vec![word];
    }
    let gaps: Vec<f64> = boxes.windows(2).map(|pair| pair[1].x0 - pair[0].x1).collect();
    let mut sorted = gaps.clone();
    sorted.sort_by(f64::total_cmp);
    let height = boxes.iter().map(Rect::height).fold(0.0, f64::max);
    let narrowest = (NARROWEST_SPACE * height).max(TIMES_USUAL_GAP * sorted[(sorted.len() - 1) / 2]);

    let (mut parts, mut start, mut left) = (Vec::new(), 0, word.place.x0);
    for (index, gap) in gaps.into_iter().enumerate() {
        let [(before_at, before), (at, after)] = [characters[index], characters[index + 1]];
        let are_neighbours = before_at + before.len_utf8() == at;
        if gap >= narrowest && are_neighbours && (before.is_lowercase() || after.is_lowercase()) {
            let place = Rect { x0: left, x1: boxes[index].x1, ..word.place };
            parts.push(Word { text: word.text[start..at].to_owned(), place, ..word.clone() });
            (start, left) = (at, boxes[index + 1].x0);
        }
    }
    parts.push(Word { text: word.text[start..].to_owned(), place: Rect { x0: left, ..word.place }, ..word });
    parts
}
