//! Cuts a straight page into stretches of a line, such as a table's cells, and leaves out specks.

use hayro::kurbo::Rect;
use image::GrayImage;

use super::clutter::INK;
use super::{LETTER, filters, shapes};

/// These are in heights of a letter. Ink this close is joined.
const GAP_ACROSS: f64 = 1.6;
const GAP_DOWN: f64 = 0.2;
const LARGEST_SPECK: f64 = 0.45;
/// A lone stroke that is this many times as high as it is wide is a piece of a rule or of the paper's edge, and no 1.
const EDGE_OF_PAPER: f64 = 5.0;
/// Text is scaled if its letters are this many times as high as the page's usual ones, or as low.
const OTHER_SIZE: f64 = 1.45;

/// A stretch of a line. Lines that touch one another stay in one segment.
pub struct Segment {
    pub place: Rect,
    /// What the page shows there, without the ink of other segments.
    pub pixels: GrayImage,
    /// The boxes of its letters, or of its words where letters run together, from left to right.
    pub letters: Vec<Rect>,
    /// The factor that makes its letters as high as the page's usual ones.
    pub scale: f64,
}

/// The page's segments, from top to bottom.
pub fn find(page: &GrayImage) -> Vec<Segment> {
    let reach = ((GAP_ACROSS * LETTER / 2.0) as usize, (GAP_DOWN * LETTER / 2.0) as usize);
    let areas = shapes::find(&filters::darkest(page, reach), |pixel| pixel < INK);
    let segment = |area: &shapes::Shape| {
        let pixels = area.cut_from(page);
        let corner = area.bounds.origin().to_vec2();
        let mut letters: Vec<Rect> =
            shapes::find(&pixels, |pixel| pixel < INK).iter().map(|ink| ink.bounds + corner).collect();
        letters.retain(|letter| letter.height() > LARGEST_SPECK * LETTER);
        if matches!(letters[..], [stroke] if stroke.height() > EDGE_OF_PAPER * stroke.width()) {
            return None;
        }
        letters.sort_by(|a, b| a.height().total_cmp(&b.height()));
        let size = letters.get(letters.len() / 2)?.height();
        let is_other_size = size > OTHER_SIZE * LETTER || area.bounds.height() < LETTER * 1.35 / OTHER_SIZE;
        letters.sort_by(|a, b| a.x0.total_cmp(&b.x0));
        Some(Segment { place: area.bounds, pixels, letters, scale: if is_other_size { LETTER / size } else { 1.0 } })
    };
    let mut segments: Vec<Segment> = areas.iter().filter_map(segment).collect();
    segments.sort_by(|a, b| a.place.center().y.total_cmp(&b.place.center().y));
    segments
}

/// Whether the page is upside down, if its letters tell. In Latin, Greek and Cyrillic print, far more neighbours line
/// up at their feet alone than at their heads alone.
pub fn are_upside_down(segments: &[Segment]) -> Option<bool> {
    let (mut feet, mut heads) = (0, 0);
    for pair in segments.iter().flat_map(|segment| segment.letters.windows(2)) {
        let size = pair[0].height().max(pair[1].height());
        let [at_head, at_foot] = [pair[0].y0 - pair[1].y0, pair[0].y1 - pair[1].y1].map(|step| step.abs() / size);
        feet += usize::from(at_foot < 0.1 && at_head > 0.17);
        heads += usize::from(at_head < 0.1 && at_foot > 0.17);
    }
    (feet.max(heads) > 2 * feet.min(heads) + 15).then_some(heads > feet)
}
