//! Turns positioned letters into lines of text, with a table's rows and columns as they stand on the page.
//!
//! Letters are joined into phrases in the order in which they are drawn, and only phrases are sorted. A description
//! that runs into the next cell can therefore not mix with the figure there. Distances are in ems.

mod direction;
mod letters;
mod lines;
mod overprint;
mod phrases;

use hayro::kurbo::Rect;

pub use self::direction::is_right_to_left;
pub use self::letters::{Letter, Start};
use crate::{Bounds, PlacedText};

const WORD_GAP: f64 = 0.15;
const CELL_GAP: f64 = 0.9;

/// Arranges the letters, which are in the order in which they are drawn. `to_bounds` takes a word's rectangle from the
/// letters' coordinates to the page.
pub fn arrange(letters: Vec<Letter>, to_bounds: impl Fn(Rect) -> Bounds) -> PlacedText {
    let mut phrases = phrases::join(letters);
    overprint::remove(&mut phrases);
    lines::arrange(phrases, to_bounds)
}
