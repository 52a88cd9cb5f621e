//! Puts Hebrew and Arabic, which a page holds as it is seen, into the order in which it is read.
//!
//! Unicode's algorithm goes only the other way, and run backwards it would turn a date such as `2026-09-15` round. Here
//! figures and Latin text always stay as they are seen.

use unicode_bidi::{BidiClass, bidi_class};

use super::Letter;

/// Signs that stay with the figure that they touch.
const FIGURE_SIGNS: &str = "$€£¥₪%#+-";
const BRACKETS: [(char, char); 2] = [('(', ')'), ('[', ']')];

pub fn is_right_to_left(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

pub fn has_right_to_left(letter: &Letter) -> bool {
    letter.text.chars().any(is_right_to_left)
}

pub fn is_mostly_right_to_left<'a>(letters: impl Iterator<Item = &'a Letter>) -> bool {
    let characters = letters.flat_map(|letter| letter.text.chars()).filter(|character| character.is_alphabetic());
    characters.map(|character| if is_right_to_left(character) { 1 } else { -1 }).sum::<i64>() > 0
}

/// Reorders the letters of a cell, which come from left to right.
pub fn into_reading_order(letters: &mut [Letter], is_on_right_to_left_page: bool) {
    if !letters.iter().any(has_right_to_left) {
        return;
    }
    if is_on_right_to_left_page || is_mostly_right_to_left(letters.iter()) {
        reverse_all_but_figures_and_latin(letters);
    } else {
        let is_latin = |letter: &Letter| !has_right_to_left(letter) && letter.text.contains(char::is_alphabetic);
        for stretch in letters.split_mut(is_latin) {
            reverse_all_but_figures_and_latin(from_first_to_last(stretch, has_right_to_left));
        }
    }
}

fn reverse_all_but_figures_and_latin(letters: &mut [Letter]) {
    for stretch in letters.split_mut(has_right_to_left) {
        let is_alphanumeric = |letter: &Letter| letter.text.contains(char::is_alphanumeric);
        let Some(mut first) = stretch.iter().position(is_alphanumeric) else { continue };
        let mut last = stretch.iter().rposition(is_alphanumeric).unwrap_or(first);
        let is_sign = |letter: &Letter| letter.text.chars().all(|character| FIGURE_SIGNS.contains(character));
        while first > 0 && !stretch[first].begins_word && is_sign(&stretch[first - 1]) {
            first -= 1;
        }
        // A hyphen on the right joins the figure to a Hebrew prefix.
        while stretch.get(last + 1).is_some_and(|next| !next.begins_word && is_sign(next) && next.text != "-") {
            last += 1;
        }
        reverse(&mut stretch[first..=last]);
    }
    reverse(letters);
    mirror_brackets(letters);
}

fn from_first_to_last(letters: &mut [Letter], holds: fn(&Letter) -> bool) -> &mut [Letter] {
    match letters.iter().position(holds).zip(letters.iter().rposition(holds)) {
        Some((first, last)) => &mut letters[first..=last],
        None => &mut [],
    }
}

/// Reverses the letters, and keeps each space between the same two.
fn reverse(letters: &mut [Letter]) {
    let mut spaces: Vec<bool> = letters.iter().map(|letter| letter.begins_word).collect();
    if let Some(inner) = spaces.get_mut(1..) {
        inner.reverse();
    }
    letters.reverse();
    letters.iter_mut().zip(spaces).for_each(|(letter, begins_word)| letter.begins_word = begins_word);
}

/// Some programs name a bracket by its shape and others by its meaning. A closing one that comes first tells which.
fn mirror_brackets(letters: &mut [Letter]) {
    for (opening, closing) in BRACKETS {
        let is_bracket = |letter: &&mut Letter| letter.text.len() == 1 && letter.text.contains([opening, closing]);
        let brackets: Vec<&mut Letter> = letters.iter_mut().filter(is_bracket).collect();
        if brackets.first().is_some_and(|first| first.text.contains(closing)) {
            for bracket in brackets {
                bracket.text = if bracket.text.contains(opening) { closing } else { opening }.to_string();
            }
        }
    }
}
