//! Reads or draws one page of a PDF, and finds what on it needs OCR.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use hayro::hayro_interpret::InterpreterCache;
use hayro::hayro_syntax::page::Page as PdfPage;
use hayro::kurbo::{Affine, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbaImage;

use super::legibility::Legibility;
use super::marks::{DrawnPicture, Marks};
use super::visibility::{Backdrop, DrawnLetter, Visibility};
use crate::layout::Letter;
use crate::picture::{PictureError, check_pixels};
use crate::{Bounds, Page, Picture, PlacedText, layout};

/// A scanner's or a mail room's stamp has fewer characters than this.
const STAMP_CHARACTERS: usize = 100;
/// The share of a page that a picture of an invoice covers, and a logo does not.
const SCAN_COVERAGE: f64 = 0.25;
/// The part of a page's height below a header and above a footer, such as a signing service adds to a scan.
const PAGE_BODY: Range<f64> = 0.1..0.9;
/// Text that was turned into outlines has more path elements than this, and a ruled page fewer.
const OUTLINE_ELEMENTS: usize = 1000;
/// A picture is large if it is longer than this share of the page's shorter side, as a letterhead or a footer is.
const LARGE_PICTURE: f64 = 0.33;
/// A picture that is thinner, in points or in pixels, is a rule and holds no line of text.
const MIN_THICKNESS: f64 = 7.0;
/// 300 dpi, in pixels for each point.
const OCR_SCALE: f64 = 300.0 / 72.0;
const MAX_OCR_PIXELS: f64 = 16e6;
/// The renderer's limit for a side.
const MAX_SIDE: f64 = 16_000.0;

pub fn read<'a>(page: &PdfPage<'a>, cache: &InterpreterCache<'a>) -> Page {
    let mut marks = Marks::of(page, cache);
    let in_fractions = Affine::scale_non_uniform(marks.page.width().recip(), marks.page.height().recip());
    let to_bounds = |place: Rect| Bounds::from_fractions(in_fractions.transform_rect_bbox(place));
    let Letters { shown, hidden, are_from_scanner } = sort_letters(&mut marks);
    let layer = layout::arrange(shown, to_bounds);
    let hidden = layout::arrange(hidden, to_bounds).text().to_owned();

    let characters = layer.text().chars().filter(|character| !character.is_whitespace()).count();
    let covered: f64 = marks.pictures.iter().map(|picture| picture.place.area()).sum();
    let is_picture = covered > SCAN_COVERAGE * marks.page.area() || marks.path_elements > OUTLINE_ELEMENTS;
    let in_middle = layer.words().filter(|(_, word)| PAGE_BODY.contains(&word.fractions()[1]));
    let has_only_margins = in_middle.map(|(word, _)| word.len()).sum::<usize>() < STAMP_CHARACTERS;
    let is_scan_under_header = has_only_margins && covered > 2.0 * SCAN_COVERAGE * marks.page.area();
    let (layer, picture) = match Legibility::of(layer.text()) {
        Legibility::Noise => (PlacedText::default(), Some(Picture::Scan)),
        Legibility::Doubtful => (layer, Some(Picture::Scan)),
        Legibility::Good if characters == 0 && covered > 0.0 => (layer, Some(Picture::Scan)),
        Legibility::Good if characters < STAMP_CHARACTERS && is_picture => (layer, Some(Picture::Scan)),
        Legibility::Good if are_from_scanner => (layer, None),
        Legibility::Good if is_scan_under_header => (layer, Some(Picture::Scan)),
        Legibility::Good => (layer, large_pictures(&marks, to_bounds)),
    };
    Page { layer, hidden, picture, recognised: None }
}

/// The letters of a page, by whether a person sees them.
struct Letters {
    shown: Vec<Letter>,
    hidden: Vec<Letter>,
    /// Most of them are what a scanner has recognised in its picture, and stand unseen on it or below it.
    are_from_scanner: bool,
}

fn sort_letters(marks: &mut Marks) -> Letters {
    let backdrop = Backdrop::new(marks.page, &marks.areas);
    let mut last = Visibility::Shown;
    let judge = |drawn: DrawnLetter| {
        // A space goes with the letter before it.
        if !drawn.letter.is_blank() {
            last = backdrop.visibility(&drawn);
        }
        (drawn.letter, last)
    };
    let letters: Vec<(Letter, Visibility)> = std::mem::take(&mut marks.letters).into_iter().map(judge).collect();
    let count = |wanted| letters.iter().filter(|(_, visibility)| *visibility == wanted).count();
    let are_from_scanner = count(Visibility::WithinPicture) >= STAMP_CHARACTERS.max(count(Visibility::Shown));
    let mut sorted = Letters { shown: Vec::new(), hidden: Vec::new(), are_from_scanner };
    for (letter, visibility) in letters {
        match visibility {
            Visibility::Shown => sorted.shown.push(letter),
            Visibility::WithinPicture if are_from_scanner => sorted.shown.push(letter),
            Visibility::WithinPicture | Visibility::Hidden => sorted.hidden.push(letter),
        }
    }
    sorted
}

fn large_pictures(marks: &Marks, to_bounds: impl Fn(Rect) -> Bounds) -> Option<Picture> {
    let is_large = |picture: &&DrawnPicture| {
        let size = picture.place.size();
        size.max_side() >= LARGE_PICTURE * marks.page.size().min_side()
            && size.min_side().min(picture.columns.min(picture.rows).into()) >= MIN_THICKNESS
    };
    let area =
        marks.pictures.iter().filter(is_large).map(|picture| picture.place).reduce(|all, next| all.union(next))?;
    let within = marks.pictures.iter().filter(|picture| picture.place.overlaps(area));
    let objects: Option<Vec<_>> = within.map(|picture| Some((picture.object?, to_bounds(picture.place)))).collect();
    let identity = objects.map(|objects| BuildHasherDefault::<DefaultHasher>::default().hash_one(objects));
    Some(Picture::Within { bounds: to_bounds(area), identity })
}

/// Draws the page so that its longer side has that many pixels.
pub fn draw_to_fit<'a>(page: &'a PdfPage<'a>, pixels: f64) -> Result<RgbaImage, PictureError> {
    draw(page, |marks| pixels / marks.page.size().max_side())
}

pub fn draw_for_ocr<'a>(page: &'a PdfPage<'a>) -> Result<RgbaImage, PictureError> {
    draw(page, |marks| {
        let resolution =
            |picture: &DrawnPicture| f64::from(picture.columns.max(picture.rows)) / picture.place.size().max_side();
        let is_one_scan = marks.letters.is_empty() && marks.path_elements < OUTLINE_ELEMENTS;
        // A scan is drawn pixel for pixel, so that it is resampled only once.
        let scale = match &marks.pictures[..] {
            [scan] if is_one_scan => resolution(scan),
            _ => OCR_SCALE,
        };
        scale.min((MAX_OCR_PIXELS / marks.page.area()).sqrt())
    })
}

fn draw<'a>(page: &'a PdfPage<'a>, choose_scale: impl Fn(&Marks) -> f64) -> Result<RgbaImage, PictureError> {
    let marks = Marks::of(page, &InterpreterCache::new());
    marks.pictures.iter().try_for_each(|picture| check_pixels(picture.columns.into(), picture.rows.into()))?;
    let scale = choose_scale(&marks).min(MAX_SIDE / marks.page.size().max_side()) as f32;
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let settings = RenderSettings { force_image_interpolation: true, ..RenderSettings::default() };
    let drawn = hayro::render(page, &RenderCache::new(), &Default::default(), &settings, &size);
    let picture = RgbaImage::from_raw(drawn.width().into(), drawn.height().into(), drawn.data_as_u8_slice().to_vec());
    picture.filter(|picture| !picture.is_empty()).ok_or(PictureError::NoSuchPage)
}
