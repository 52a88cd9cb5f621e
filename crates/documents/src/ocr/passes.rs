//! Has Tesseract look at a straight page: which way up it is, then all of it, and then the figures that it doubted.

use std::f64::consts::PI;

use hayro::kurbo::{Affine, Vec2};
use image::{GrayImage, imageops};

use super::segments::{self, Segment};
use super::tesseract::{Tesseract, Word, confidence};
use super::{OcrError, rows};

/// Both ways up are tried on this many of the longest segments.
const SAMPLE_SEGMENTS: usize = 3;
/// A page is only turned over if Tesseract is this much surer of it then, since most are upright.
const SURER: f64 = 10.0;
/// Below this confidence, out of 100, a figure is read again. Another size often gets it right.
const SURE: f64 = 88.0;
const SECOND_SCALE: f64 = 0.8;
/// No more letters than this are read again, which bounds the time.
const MAX_LETTERS_AGAIN: usize = 250;

/// Returns the words of each segment once the page is upright, and the way from there to the page as it was given.
pub fn read(tesseract: &Tesseract, mut page: GrayImage) -> Result<(Vec<Vec<Word>>, Affine), OcrError> {
    let mut segments = segments::find(&page);
    let mut to_page = Affine::IDENTITY;
    if segments::are_upside_down(&segments).map_or_else(|| read_better_turned(tesseract, &segments), Ok)? {
        imageops::rotate180_in_place(&mut page);
        segments = segments::find(&page);
        to_page = Affine::rotate_about(PI, (f64::from(page.width()) / 2.0, f64::from(page.height()) / 2.0));
    }
    drop(page);
    let mut words = rows::read(tesseract, &segments.iter().collect::<Vec<_>>(), 1.0)?;
    read_doubtful_again(tesseract, &segments, &mut words)?;
    Ok((words, to_page))
}

fn read_better_turned(tesseract: &Tesseract, segments: &[Segment]) -> Result<bool, OcrError> {
    let mut sample: Vec<&Segment> = segments.iter().collect();
    sample.sort_by(|a, b| b.place.aspect_ratio_width().total_cmp(&a.place.aspect_ratio_width()));
    sample.truncate(SAMPLE_SEGMENTS);
    // Far down the page, so that no turned segment shares a row with an upright one.
    let turn = |segment: &&Segment| Segment {
        place: segment.place + Vec2::new(0.0, f64::from(u32::MAX)),
        pixels: imageops::rotate180(&segment.pixels),
        letters: Vec::new(),
        scale: segment.scale,
    };
    let turned: Vec<Segment> = sample.iter().map(turn).collect();
    sample.extend(&turned);
    let words = rows::read(&tesseract.with_first_language(), &sample, 1.0)?;
    let (upright, turned) = words.split_at(turned.len());
    Ok(confidence(turned.iter().flatten()) > confidence(upright.iter().flatten()) + SURER)
}

fn read_doubtful_again(tesseract: &Tesseract, segments: &[Segment], words: &mut [Vec<Word>]) -> Result<(), OcrError> {
    let is_figure = |word: &&Word| word.text.contains(char::is_numeric);
    let is_doubtful = |&index: &usize| match &words[index][..] {
        [] => segments[index].letters.len() > 1,
        found => found.iter().filter(is_figure).any(|figure| figure.confidence < SURE),
    };
    let mut letters_left = MAX_LETTERS_AGAIN;
    let fits = |&index: &usize| {
        letters_left.checked_sub(segments[index].letters.len()).map(|left| letters_left = left).is_some()
    };
    let doubtful: Vec<usize> = (0..segments.len()).filter(is_doubtful).filter(fits).collect();
    let chosen: Vec<&Segment> = doubtful.iter().map(|&index| &segments[index]).collect();
    let again = rows::read(&tesseract.with_first_language(), &chosen, SECOND_SCALE)?;
    for (index, second) in doubtful.into_iter().zip(again) {
        let first = &mut words[index];
        if confidence(second.iter().filter(is_figure)) > confidence(first.iter().filter(is_figure)) {
            // The first reading had every language, so its plain words keep their accents.
            let has_place_of =
                |a: &Word, b: &Word| a.place.intersect(b.place).area() > 0.8 * a.place.union(b.place).area();
            let plain =
                |word: &Word| first.iter().find(|old| !is_figure(old) && !is_figure(&word) && has_place_of(old, word));
            *first =
                second.iter().map(|word| Word { line: word.line, ..plain(word).unwrap_or(word).clone() }).collect();
        }
    }
    Ok(())
}
