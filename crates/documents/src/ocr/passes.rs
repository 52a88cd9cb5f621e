//! Has Tesseract look at a straight page: which way up it is, then all of it, and then twice more at what is in doubt.

use std::f64::consts::PI;

use hayro::kurbo::{Affine, Vec2};
use image::{GrayImage, imageops};

use super::merge::{best_of, is_figure};
use super::segments::{self, Segment};
use super::tesseract::{Tesseract, Word, confidence};
use super::{OcrError, rows};

/// Both ways up are tried on this many of the longest segments.
const SAMPLE_SEGMENTS: usize = 3;
/// A page is only turned over if Tesseract is this much surer of it then, since most are upright.
const SURER: f64 = 10.0;
/// These are confidences, out of 100. A page below the first may be in a script that the first language lacks.
const IN_KNOWN_SCRIPT: f64 = 65.0;
const SURE_OF_FIGURE: f64 = 88.0;
const SURE_OF_WORD: f64 = 75.0;
const FAVOUR_OF_OWN_LANGUAGE: f64 = 15.0;
/// What is in doubt often comes out right at another size.
const SECOND_SCALE: f64 = 0.8;
const THIRD_SCALE: f64 = 1.35;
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
    let mut words = rows::read(&tesseract.with_first_language(), &segments.iter().collect::<Vec<_>>(), 1.0)?;
    read_again(tesseract, &segments, &mut words)?;
    // The last look is for figures, so the first language has to be far surer of a plain word to undo its accents.
    let chosen = doubtful(&segments, &words, 0.0);
    improve(
        &tesseract.with_first_language(),
        &segments,
        chosen,
        (THIRD_SCALE, -2.0 * FAVOUR_OF_OWN_LANGUAGE),
        &mut words,
    )?;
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

/// Chooses what the second reading takes, and in which languages.
///
/// Given several languages at once, Tesseract keeps the first whose word looks right, and so drops accents. A page in
/// another language is therefore read again whole, in that one alone. Tesseract also tries each language on each
/// doubtful word, which takes seconds, so all languages are used only for a page that may be in another script.
fn read_again(tesseract: &Tesseract, segments: &[Segment], words: &mut [Vec<Word>]) -> Result<(), OcrError> {
    let plain = words.iter().flatten().filter(|word| !is_figure(word)).map(|word| word.text.as_str());
    let text = plain.collect::<Vec<_>>().join(" ");
    let in_own_language = tesseract.with_language_of(&text);
    let is_other_script = tesseract.has_several_scripts() && confidence(words.iter().flatten()) < IN_KNOWN_SCRIPT;
    let (reader, chosen, scale, favour) = if is_other_script {
        (tesseract.clone(), (0..segments.len()).collect(), 1.0, 0.0)
    } else if in_own_language != tesseract.with_first_language() {
        (in_own_language, (0..segments.len()).collect(), 1.0, FAVOUR_OF_OWN_LANGUAGE)
    } else {
        (tesseract.with_second_language_for(&text), doubtful(segments, words, SURE_OF_WORD), SECOND_SCALE, 0.0)
    };
    improve(&reader, segments, chosen, (scale, favour), words)
}

/// Reads the chosen segments at that scale, and keeps the best of the old and the new reading.
fn improve(
    tesseract: &Tesseract,
    segments: &[Segment],
    chosen: Vec<usize>,
    (scale, favour): (f64, f64),
    words: &mut [Vec<Word>],
) -> Result<(), OcrError> {
    let again = rows::read(tesseract, &chosen.iter().map(|&index| &segments[index]).collect::<Vec<_>>(), scale)?;
    for (index, second) in chosen.into_iter().zip(again) {
        words[index] = best_of(&words[index], &second, favour);
    }
    Ok(())
}

/// The numbers of the segments that were missed or have a word in doubt, those with a figure in doubt first.
fn doubtful(segments: &[Segment], words: &[Vec<Word>], sure_of_word: f64) -> Vec<usize> {
    let is_in_doubt = |word: &Word| word.confidence < if is_figure(word) { SURE_OF_FIGURE } else { sure_of_word };
    let is_doubtful = |&index: &usize| match &words[index][..] {
        [] => segments[index].letters.len() > 1,
        found => found.iter().any(is_in_doubt),
    };
    let mut chosen: Vec<usize> = (0..segments.len()).filter(is_doubtful).collect();
    chosen.sort_by_key(|&index| !words[index].iter().any(|word| is_figure(word) && is_in_doubt(word)));
    let mut letters = 0;
    chosen.retain(|&index| {
        letters += segments[index].letters.len();
        letters <= MAX_LETTERS_AGAIN
    });
    chosen.sort_unstable();
    chosen
}
