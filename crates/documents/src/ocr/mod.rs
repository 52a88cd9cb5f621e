//! Recognises the text of a scanned page or a picture with Tesseract.
//!
//! Tesseract reads level black lines of one size well, and little else. So the page is straightened and cleaned first.
//!
//! The layout is found here too, because one of Tesseract's two ways of finding text drops cells of tables, and the
//! other garbles blocks that stand side by side.

mod clutter;
mod contrast;
mod filters;
mod merge;
mod passes;
mod rows;
mod segments;
mod shapes;
mod spaces;
mod straighten;
mod tesseract;

use hayro::kurbo::{Affine, Rect};
use image::{DynamicImage, GrayImage};
use serde::{Deserialize, Serialize};

use self::filters::Histogram;
use self::straighten::Straightening;
pub use self::tesseract::Tesseract;
use self::tesseract::{Word, confidence};
use crate::layout::{self, Letter};
use crate::picture::{self, PictureError};
use crate::{Bounds, Format, Page, Picture, PlacedText, pdf};

/// The height in pixels to which a page's usual letter is scaled.
const LETTER: f64 = 21.0;
/// Columns are laid out as if that letter were of a font of this many points.
const POINTS_PER_PIXEL: f64 = 6.0 / LETTER;
const EMS_PER_WORD_HEIGHT: f64 = 1.4;
/// What Tesseract makes of specks and of the remains of rules.
const SPECKS: &str = "|{}\\!.,:;'‘’`·_";
/// A larger picture is halved first, which loses nothing that OCR needs.
const MAX_PIXELS: u32 = 30_000_000;
/// Tesseract's mean confidence, out of 100, below which much of a text is wrong.
const LEGIBLE: f64 = 60.0;
/// Fewer characters than this are punch holes or dust on an empty page, unless they are legible.
const STRAY_CHARACTERS: usize = 20;

/// The text that was recognised on a page.
#[derive(Default, Serialize, Deserialize)]
pub struct Recognition {
    pub text: PlacedText,
    /// The page has writing that Tesseract could not make out, so the text is incomplete or wrong.
    pub is_illegible: bool,
}

/// Why a page could not be recognised.
#[derive(Debug, thiserror::Error)]
pub enum OcrError {
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("Tesseract failed: {0}")]
    Tesseract(String),
    #[error("the page has more text than Tesseract takes at once")]
    TooMuchText,
}

/// Recognises the [picture](Page::picture) of `page`, which has that index in the document.
pub fn recognise(
    tesseract: &Tesseract,
    format: Format,
    bytes: Vec<u8>,
    passwords: &[String],
    (index, page): (usize, &Page),
) -> Result<Recognition, OcrError> {
    let mut picture = draw(format, bytes, passwords, index)?;
    let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
    let mut area = Rect::new(0.0, 0.0, width, height);
    if let Some(Picture::Within { bounds, .. }) = page.picture {
        // Text that is printed over a picture has been read already.
        page.layer.words().for_each(|(_, word)| paint_over(&mut picture, word.on_page(width, height)));
        area = bounds.on_page(width, height).expand();
        picture = filters::crop(&picture, area);
    }
    let Some(straightening) = Straightening::measure(&picture) else { return Ok(Recognition::default()) };
    let clean = clutter::remove(&contrast::even_out(&straightening.apply(&picture), LETTER), LETTER);
    let (mut segments, to_straight) = passes::read(tesseract, clean)?;
    if page.picture != Some(Picture::Scan) {
        // A logo or a photo on a page of text gives mostly noise.
        segments.retain(|words| confidence(words) >= LEGIBLE);
    }
    let to_page = Affine::scale_non_uniform(width.recip(), height.recip()) * Affine::translate(area.origin().to_vec2());
    let to_bounds = |place: Rect| Bounds::from_fractions(to_page.transform_rect_bbox(place));
    let straightened =
        arrange(&segments, |place| to_bounds(straightening.in_picture(to_straight.transform_rect_bbox(place))));
    let is_missed = straightened.text.text().is_empty() && page.picture == Some(Picture::Scan);
    if !straightened.is_illegible && !is_missed {
        return Ok(straightened);
    }
    // The measuring may have been misled, as by a patterned background, so the picture gets a try as it is.
    let as_it_is = arrange(&[tesseract.read(&picture)?], to_bounds);
    Ok(if as_it_is.is_illegible || as_it_is.text.text().is_empty() { straightened } else { as_it_is })
}

/// Lays out the words of each segment, on the lines on which Tesseract found them.
fn arrange(segments: &[Vec<Word>], to_bounds: impl Fn(Rect) -> Bounds) -> Recognition {
    let words = || segments.iter().flatten();
    let is_illegible = confidence(words()) < LEGIBLE;
    if is_illegible && words().map(|word| word.text.len()).sum::<usize>() < STRAY_CHARACTERS {
        return Recognition::default();
    }
    let mut letters = Vec::new();
    for line in segments.iter().flat_map(|words| words.chunk_by(|word, next| word.line == next.line)) {
        let place = |word: &Word| word.place.scale_from_origin(POINTS_PER_PIXEL);
        let median = |measure: fn(Rect) -> f64| {
            let mut values: Vec<f64> = line.iter().map(place).map(measure).collect();
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        };
        // The middle of a line depends less than its foot on whether a word has a g or a p.
        let (middle, size) =
            (median(|place| place.center().y), EMS_PER_WORD_HEIGHT * median(|place| place.height()).max(1.0));
        let is_speck = |word: &&Word| {
            word.text == "|" || (word.confidence < LEGIBLE && word.text.chars().all(|each| SPECKS.contains(each)))
        };
        let kept = line.iter().filter(|word| !is_speck(word));
        letters.extend(kept.map(|word| Letter::word(&word.text, place(word), middle, size)));
    }
    let text = layout::arrange(letters, |place| to_bounds(place.scale_from_origin(POINTS_PER_PIXEL.recip())));
    Recognition { text, is_illegible }
}

fn draw(format: Format, bytes: Vec<u8>, passwords: &[String], index: usize) -> Result<GrayImage, PictureError> {
    let picture = match format {
        Format::Pdf => {
            let (pdf, _) = pdf::open(bytes, passwords).map_err(|_| PictureError::NoSuchPage)?;
            DynamicImage::from(pdf::page::draw_for_ocr(pdf.pages().get(index).ok_or(PictureError::NoSuchPage)?)?)
        }
        _ => picture::decode(&bytes, index)?,
    };
    let grey = picture.into_luma8();
    let is_too_large = grey.width() * grey.height() > MAX_PIXELS;
    Ok(if is_too_large { filters::scaled(&grey, 0.5) } else { grey })
}

/// Fills an area with the level that most of it has, which is that of its paper.
fn paint_over(picture: &mut GrayImage, area: Rect) {
    let area = area.inflate(2.0, 2.0).expand();
    let paper = Histogram::of(filters::crop(picture, area).iter()).quantile(0.5);
    filters::fill(picture, area, paper);
}
