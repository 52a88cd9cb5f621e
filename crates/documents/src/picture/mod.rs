//! Decodes pictures, within a limit on their pixels.

mod tiff;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

use crate::pdf::MAX_PAGES;
use crate::{NoteKind, Page, Picture, Reading};

/// This admits an A4 page at 1,000 dpi. In colour it takes a third of a reader's memory.
const MAX_PIXELS: u64 = 100_000_000;
const TIFF: &str = "image/tiff";
const HEIF: &str = "image/heif";

/// Why there is no picture of a page.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("a picture has {0} by {1} pixels, and the limit is {limit} million", limit = MAX_PIXELS / 1_000_000)]
    TooLarge(u64, u64),
    #[error("the picture cannot be decoded: {0}")]
    Undecodable(String),
    #[error("there is no such page")]
    NoSuchPage,
}

/// The media type of a picture, by its bytes.
pub fn picture_type(bytes: &[u8]) -> Option<&'static str> {
    infer::get(bytes).filter(|kind| kind.matcher_type() == infer::MatcherType::Image).map(|kind| kind.mime_type())
}

/// The width and the height that a picture declares. Nothing is decoded, so this is safe anywhere.
pub fn picture_size(bytes: &[u8]) -> Option<(u64, u64)> {
    imagesize::blob_size(bytes).ok().map(|size| (size.width as u64, size.height as u64))
}

pub fn check_pixels(width: u64, height: u64) -> Result<(), PictureError> {
    if width.saturating_mul(height) > MAX_PIXELS { Err(PictureError::TooLarge(width, height)) } else { Ok(()) }
}

/// Gives a page without text for each picture in the file, of which a TIFF may have many.
pub fn read(bytes: &[u8]) -> Reading {
    if let Some(Err(error)) = picture_size(bytes).map(|(width, height)| check_pixels(width, height)) {
        return Reading::unreadable(error);
    }
    let count = count_pages(bytes);
    let why = format!("it has more pages than the limit of {MAX_PAGES}");
    Reading {
        pages: vec![Page { picture: Some(Picture::Scan), ..Page::default() }; count.min(MAX_PAGES)],
        notes: (count > MAX_PAGES).then(|| NoteKind::CutShort.because(why)).into_iter().collect(),
        ..Reading::default()
    }
}

pub fn count_pages(bytes: &[u8]) -> usize {
    if picture_type(bytes) == Some(TIFF) { tiff::pages(bytes).len().max(1) } else { 1 }
}

/// A page as it is meant to be seen: turned as its camera noted, and on white where it is transparent.
pub fn decode(bytes: &[u8], page: usize) -> Result<DynamicImage, PictureError> {
    let mut picture = match page {
        _ if picture_type(bytes) == Some(TIFF) => tiff::decode(bytes, page)?,
        0 if picture_type(bytes) == Some(HEIF) => decode_heif(bytes)?,
        0 => decode_common(bytes)?,
        _ => return Err(PictureError::NoSuchPage),
    };
    if picture.width() == 0 || picture.height() == 0 {
        return Err(undecodable("it has no pixels"));
    }
    if picture.has_alpha() {
        let mut pixels = picture.into_rgba8();
        for [red, green, blue, alpha] in pixels.pixels_mut().map(|pixel| &mut pixel.0) {
            let on_white = |value: u8| 255 - (u16::from(255 - value) * u16::from(*alpha) / 255) as u8;
            (*red, *green, *blue, *alpha) = (on_white(*red), on_white(*green), on_white(*blue), 255);
        }
        picture = pixels.into();
    }
    Ok(picture)
}

fn decode_common(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(undecodable)?;
    let mut decoder = reader.into_decoder().map_err(undecodable)?;
    let (width, height) = decoder.dimensions();
    check_pixels(width.into(), height.into())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(undecodable)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn decode_heif(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let (width, height) = picture_size(bytes).ok_or_else(|| undecodable("it declares no size"))?;
    check_pixels(width, height)?;
    let decoded = heif_oxide::decode_bytes(bytes).map_err(undecodable)?;
    let pixels = RgbaImage::from_raw(decoded.width, decoded.height, decoded.to_rgba8());
    pixels.map(DynamicImage::from).ok_or_else(|| undecodable("it is cut short"))
}

fn undecodable(error: impl ToString) -> PictureError {
    PictureError::Undecodable(error.to_string())
}
