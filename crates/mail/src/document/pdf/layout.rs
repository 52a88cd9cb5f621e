//! Turns positioned letters into lines of text, with a table's rows and columns as they stand on the page.
//!
//! Letters are joined into phrases in the order in which they are drawn, and only phrases are sorted. A description
//! that runs into the next cell can therefore not mix with the figure there. Distances are in ems.

use hayro::hayro_interpret::kurbo::{Affine, Point};

const WORD_GAP: f64 = 0.15;
/// Digits that were placed separately belong to two cells of a tight table even this close.
const FIGURE_GAP: f64 = 0.09;
const CELL_GAP: f64 = 0.9;
const MAX_KERNING: f64 = 0.3;
const MAX_LETTER_SPACING: f64 = 0.4;
const NARROWEST_SPACE: f64 = 0.2;
const SAME_LINE: f64 = 0.5;
/// Bold is sometimes faked by printing twice, this far apart at most.
const OVERPRINT: f64 = 0.12;
const POINTS_PER_COLUMN: f64 = 5.0;
const MAX_COLUMN: usize = 200;

/// One glyph or a stretch of them, on a page turned so that it reads from left to right.
pub struct TextSpan {
    text: String,
    quarter_turns: i32,
    left: f64,
    right: f64,
    baseline: f64,
    size: f64,
}

impl TextSpan {
    /// `placement` takes the em square to the page.
    pub fn new(text: String, placement: Affine, width: f64) -> Self {
        let origin = placement * Point::ZERO;
        let along = placement * Point::new(1.0, 0.0) - origin;
        let quarter_turns = ((along.angle() / std::f64::consts::FRAC_PI_2).round() as i32).rem_euclid(4);
        let Point { x: left, y: baseline } =
            Affine::rotate(-f64::from(quarter_turns) * std::f64::consts::FRAC_PI_2) * origin;
        let size = (placement * Point::new(0.0, 1.0) - origin).length();
        Self { text, quarter_turns, left, right: left + width * along.length(), baseline, size }
    }

    fn shares_line_with(&self, other: &Self) -> bool {
        self.quarter_turns == other.quarter_turns
            && (self.baseline - other.baseline).abs() <= SAME_LINE * self.size.min(other.size)
    }

    fn gap_to(&self, next: &Self) -> f64 {
        (next.left - self.right) / next.size
    }
}

/// Collects the letters of a page into phrases, and arranges those into lines.
#[derive(Default)]
pub struct Layout {
    phrases: Vec<TextSpan>,
    /// Where the last letter began, and what it was.
    last: (f64, String),
    has_pending_space: bool,
}

impl Layout {
    /// Adds the letters that one PDF operator draws.
    pub fn add_run(&mut self, letters: Vec<TextSpan>) {
        let spacing = letter_spacing(&letters);
        for (index, letter) in letters.into_iter().enumerate() {
            if letter.text.trim().is_empty() {
                self.has_pending_space |= !letter.text.is_empty();
            } else {
                self.add(letter, (index > 0).then_some(spacing));
            }
        }
    }

    /// `spacing` is `None` for the first letter of a run.
    fn add(&mut self, letter: TextSpan, spacing: Option<f64>) {
        let (last_left, last_text) = std::mem::replace(&mut self.last, (letter.left, letter.text.clone()));
        let has_space = std::mem::take(&mut self.has_pending_space);
        let Some(phrase) = self.phrases.last_mut().filter(|phrase| phrase.shares_line_with(&letter)) else {
            return self.phrases.push(letter);
        };
        if spacing.is_none() && last_text == letter.text && (letter.left - last_left).abs() < OVERPRINT * letter.size {
            return;
        }
        let gap = phrase.gap_to(&letter) - spacing.unwrap_or(0.0);
        if !(-MAX_KERNING..CELL_GAP).contains(&gap) {
            return self.phrases.push(letter);
        }
        let is_digit = |text: &str| text.starts_with(|character: char| character.is_ascii_digit());
        let are_two_figures = spacing.is_none() && is_digit(&last_text) && is_digit(&letter.text);
        if has_space || gap > WORD_GAP || (are_two_figures && gap.abs() > FIGURE_GAP) {
            phrase.text.push(' ');
        }
        phrase.text.push_str(&letter.text);
        phrase.right = letter.right;
    }

    pub fn into_text(mut self) -> String {
        self.phrases.sort_by(|a, b| a.quarter_turns.cmp(&b.quarter_turns).then(a.baseline.total_cmp(&b.baseline)));
        let mut lines = Vec::new();
        for direction in self.phrases.chunk_by_mut(|a, b| a.quarter_turns == b.quarter_turns) {
            let margin = direction.iter().map(|phrase| phrase.left).fold(f64::INFINITY, f64::min);
            let mut rest = direction;
            while let Some(first) = rest.first() {
                let length = rest.iter().take_while(|phrase| first.shares_line_with(phrase)).count();
                let line;
                (line, rest) = rest.split_at_mut(length.max(1));
                line.sort_by(|a, b| a.left.total_cmp(&b.left));
                lines.push(line_text(line, margin));
            }
        }
        lines.join("\n")
    }
}

/// The gap that most of a run's letters have, which is no space between words.
fn letter_spacing(letters: &[TextSpan]) -> f64 {
    let mut gaps: Vec<f64> = letters.windows(2).map(|pair| pair[0].gap_to(&pair[1])).collect();
    gaps.sort_by(f64::total_cmp);
    let usual = gaps.get(gaps.len().saturating_sub(1) / 2).copied();
    // A single gap as wide as a space may well be one.
    let limit = if gaps.len() > 1 { MAX_LETTER_SPACING } else { NARROWEST_SPACE };
    usual.filter(|gap| (0.0..limit).contains(gap)).unwrap_or(0.0)
}

fn line_text(phrases: &[TextSpan], margin: f64) -> String {
    let mut text = String::new();
    let mut column = 0;
    let mut previous: Option<&TextSpan> = None;
    for phrase in phrases {
        let own_column = (((phrase.left - margin) / POINTS_PER_COLUMN) as usize).min(MAX_COLUMN);
        let spaces = match previous {
            None => own_column,
            Some(twin) if twin.text == phrase.text && phrase.left - twin.left < OVERPRINT * phrase.size => continue,
            Some(before) if (0.0..CELL_GAP).contains(&before.gap_to(phrase)) => 1,
            Some(_) => own_column.saturating_sub(column).max(2),
        };
        text.extend(std::iter::repeat_n(' ', spaces));
        text.push_str(&phrase.text);
        column += spaces + phrase.text.chars().count();
        previous = Some(phrase);
    }
    text
}
