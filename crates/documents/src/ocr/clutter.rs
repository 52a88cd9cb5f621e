//! Removes from a straight page what is not text: rules, frames and pictures.

use image::GrayImage;

use super::filters::{self, combine, threshold, without_thin_dark};
use super::shapes;

/// Ink is darker than this, and the faint edge of a rule darker than that.
pub const INK: u8 = 140;
const FAINT_INK: u8 = 190;
/// These are in heights of a letter.
const SHORTEST_RULE: f64 = 3.0;
const LONGEST_UNDERLINE: f64 = 26.0;
const LOWEST_CELL: f64 = 1.6;
const TALLEST_LETTER: f64 = 5.0;
const THICKEST_RULE: f64 = 0.45;
/// A letter fills more of its box than this, and a frame or a ring drawn with a pen fills less.
const THINNEST_LETTER: f64 = 0.1;

/// `letter` is the height of a letter in pixels.
pub fn remove(page: &GrayImage, letter: f64) -> GrayImage {
    let reach = |letters: f64| (letters * letter).ceil() as usize;
    let marks = threshold(page, FAINT_INK);
    let mut across = without_thin_dark(&marks, (reach(SHORTEST_RULE), 0));
    // Erasing the line under a total would take the tail of its comma. If it touches no text, it goes below.
    for short in
        shapes::find(&across, |pixel| pixel == 0).iter().filter(|rule| rule.bounds.width() < LONGEST_UNDERLINE * letter)
    {
        short.paint(&mut across, 255);
    }
    let down = without_thin_dark(&marks, (0, reach(SHORTEST_RULE / 2.0)));
    let rules = filters::darkest(&combine(&across, &down, u8::min), (1, 1));
    let text = combine(page, &rules, |pixel, rule| pixel.max(!rule));

    let mut unwanted = filters::white(page.width(), page.height());
    for shape in shapes::find(&text, |pixel| pixel < INK) {
        let size = shape.bounds.size();
        let is_rule = size.width > SHORTEST_RULE * letter && size.height < THICKEST_RULE * letter;
        let is_side_of_cell = size.height > LOWEST_CELL * letter
            && size.width < THICKEST_RULE * letter
            && shape.area < size.height * THICKEST_RULE * letter / 2.0;
        let is_outline = size.min_side() > 2.0 * letter && shape.area < THINNEST_LETTER * size.area();
        if size.height > TALLEST_LETTER * letter || is_rule || is_side_of_cell || is_outline {
            shape.paint(&mut unwanted, 0);
        }
    }
    combine(&text, &filters::darkest(&unwanted, (1, 1)), |pixel, unwanted| pixel.max(!unwanted))
}
