//! Sets segments into even rows, has Tesseract read those, and takes its words back to where they stand.
//!
//! Tesseract garbles blocks that stand side by side with their lines at different heights, as an address and an
//! invoice's number often do. Here each such line gets a row of its own.

use hayro::kurbo::{Affine, Rect};
use image::imageops;

use super::segments::Segment;
use super::tesseract::{Tesseract, Word};
use super::{LETTER, OcrError, filters, spaces};

/// These are in heights of a letter.
const SAME_ROW: f64 = 0.3;
const WIDEST_GAP: f64 = 1.0;
const ROW_GAP: f64 = 0.8;
/// Tesseract's limit for a side.
const MAX_SIDE: f64 = 32_000.0;

/// The words of each segment, with their places on the page. `scale` enlarges or reduces all of them.
pub fn read(tesseract: &Tesseract, segments: &[&Segment], scale: f64) -> Result<Vec<Vec<Word>>, OcrError> {
    let placements = place_in_rows(segments, scale);
    let places: Vec<Rect> =
        segments.iter().zip(&placements).map(|(segment, to_row)| to_row.transform_rect_bbox(segment.place)).collect();
    let mut words = vec![Vec::new(); segments.len()];
    let Some(whole) = places.iter().copied().reduce(|all, next| all.union(next)) else { return Ok(words) };
    if whole.x1.max(whole.y1) > MAX_SIDE {
        return Err(OcrError::TooMuchText);
    }
    let mut rows = filters::white((whole.x1 + LETTER) as u32, (whole.y1 + LETTER) as u32);
    for (segment, place) in segments.iter().zip(&places) {
        let mut pixels = filters::scaled(&segment.pixels, scale * segment.scale);
        if scale > 1.0 {
            // Enlarged, the letters of a matrix printer or a fax would fall apart into their dots.
            pixels = filters::mean(&pixels, (1, 1));
        }
        imageops::replace(&mut rows, &pixels, place.x0 as i64, place.y0 as i64);
    }
    for word in tesseract.read(&rows)? {
        let overlaps = places.iter().map(|place| place.intersect(word.place).area()).enumerate();
        if let Some((index, _)) = overlaps.filter(|&(_, area)| area > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)) {
            let place = placements[index].inverse().transform_rect_bbox(word.place.intersect(places[index]));
            words[index].extend(spaces::split(Word { place, ..word }, &segments[index].letters));
        }
    }
    Ok(words)
}

/// For each segment the way from the page to its row. Neighbours that are level share one, which gives a lone figure
/// some context.
fn place_in_rows(segments: &[&Segment], scale: f64) -> Vec<Affine> {
    let is_level = |first: &Segment, other: &Segment| {
        let is_near = |a: f64, b: f64| (a - b).abs() < SAME_ROW * LETTER;
        let (a, b) = (first.place, other.place);
        first.scale == other.scale && is_near(a.center().y, b.center().y) && is_near(a.height() / 2.0, b.height() / 2.0)
    };
    let mut placements = vec![Affine::IDENTITY; segments.len()];
    let (mut start, mut top) = (0, LETTER);
    while let Some(first) = segments.get(start) {
        let end = (start + 1..segments.len()).find(|&next| !is_level(first, segments[next])).unwrap_or(segments.len());
        let mut row: Vec<usize> = (start..end).collect();
        row.sort_by(|&a, &b| segments[a].place.x0.total_cmp(&segments[b].place.x0));
        let whole = row.iter().fold(first.place, |all, &index| all.union(segments[index].place));
        let (factor, mut left) = (scale * first.scale, LETTER);
        for index in row {
            let place = segments[index].place;
            placements[index] =
                Affine::translate((-place.x0, -whole.y0)).then_scale(factor).then_translate((left, top).into());
            left += place.width() * factor + WIDEST_GAP * LETTER;
        }
        top += whole.height() * factor + ROW_GAP * LETTER * scale;
        start = end;
    }
    placements
}
