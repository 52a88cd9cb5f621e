//! A letter and its place on the page.

use std::f64::consts::FRAC_PI_2;

use hayro::kurbo::{Affine, Point, Rect};
use unicode_normalization::UnicodeNormalization;

const SAME_LINE: f64 = 0.5;
/// How far a letter reaches above and below its baseline.
const ASCENT: f64 = 0.8;
const DESCENT: f64 = 0.2;

/// One glyph, or a stretch of text that is placed as a whole.
#[derive(Clone)]
pub struct Letter {
    pub(super) text: String,
    /// The rest is measured on a page that is turned back by this much, so that the letter stands upright.
    pub(super) quarter_turns: i32,
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) baseline: f64,
    pub(super) size: f64,
    /// Where the letter is on the page as it is displayed.
    pub(super) place: Rect,
    pub(super) start: Start,
    /// A space stands between it and the letter to its left.
    pub(super) begins_word: bool,
}

/// The largest unit of a PDF's content that begins with a letter.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Start {
    #[default]
    Nothing,
    /// The letters that one operator draws.
    Run,
    /// A marked section, such as a paragraph or a table's cell.
    Section,
}

impl Letter {
    /// `placement` takes the em square to the page, and `width` is in ems.
    pub fn new(text: &str, placement: Affine, width: f64, start: Start) -> Self {
        let origin = placement * Point::ZERO;
        let along = placement * Point::new(1.0, 0.0) - origin;
        let quarter_turns = ((along.angle() / FRAC_PI_2).round() as i32).rem_euclid(4);
        let Point { x: left, y: baseline } = Affine::rotate(-f64::from(quarter_turns) * FRAC_PI_2) * origin;
        Self {
            text: plain_text(text),
            quarter_turns,
            left,
            right: left + width * along.length(),
            baseline,
            size: (placement * Point::new(0.0, 1.0) - origin).length(),
            place: placement.transform_rect_bbox(Rect::new(0.0, -DESCENT, width, ASCENT)),
            start,
            begins_word: false,
        }
    }

    /// A whole upright word, on a line with that baseline and size.
    pub fn word(text: &str, place: Rect, baseline: f64, size: f64) -> Self {
        let (left, right) = (place.x0, place.x1);
        let text = plain_text(text);
        Self { text, quarter_turns: 0, left, right, baseline, size, place, start: Start::Section, begins_word: true }
    }

    /// One letter with that text in the place of these, unless they stand on several lines.
    pub fn spanning(letters: &[Self], text: &str) -> Option<Self> {
        let mut whole = Self { text: plain_text(text), ..letters.first()?.clone() };
        for letter in letters {
            whole.left = whole.left.min(letter.left);
            whole.right = whole.right.max(letter.right);
            whole.place = whole.place.union(letter.place);
        }
        letters.iter().all(|letter| letter.shares_line_with(&whole)).then_some(whole)
    }

    pub fn place(&self) -> Rect {
        self.place
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn set_text(&mut self, text: &str) {
        self.text = plain_text(text);
    }

    pub(super) fn shares_line_with(&self, other: &Self) -> bool {
        self.quarter_turns == other.quarter_turns
            && (self.baseline - other.baseline).abs() <= SAME_LINE * self.size.min(other.size)
    }

    /// Whether the smaller of the two stands within the height of the larger, as raised cents do.
    pub(super) fn is_level_with(&self, other: &Self) -> bool {
        let (small, large) = if self.size < other.size { (self, other) } else { (other, self) };
        let is_raised = (0.0..ASCENT * large.size - small.size / 2.0).contains(&(large.baseline - small.baseline));
        self.shares_line_with(other) || (self.quarter_turns == other.quarter_turns && is_raised)
    }

    pub(super) fn gap_to(&self, next: &Self) -> f64 {
        (next.left - self.right) / next.size
    }
}

/// Spells out ligatures and the joined forms of Arabic letters, and leaves out what has no shape.
fn plain_text(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        match character {
            '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => plain.extend(character.nfkc()),
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => {}
            _ if character.is_whitespace() => plain.push(' '),
            _ if character.is_control() => plain.push(char::REPLACEMENT_CHARACTER),
            _ => plain.push(character),
        }
    }
    plain
}
