//! Converts documents into forms that are safe to show in a browser, and that every model takes.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat};

use crate::picture::{self, PictureError};
use crate::{Format, pdf, picture_size, picture_type};

const PDF_PAGE_PIXELS: f64 = 1800.0;
/// Models scale a picture down to less than this, and so does a screen.
const MAX_PIXELS: u64 = 5_000_000;
/// Anthropic's limits for a picture, which are the lowest of any provider: its side, and 5 MB as base64.
const MAX_SIDE: u64 = 8000;
pub const MAX_PICTURE_BYTES: usize = 3_750_000;
/// A page that takes more than this as PNG is a photo or a scan, and is far smaller as JPEG.
const MAX_PNG_BYTES: usize = 500_000;
const JPEG_QUALITY: u8 = 85;
const COMMON_PICTURES: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/// Removes scripts, forms, frames, and images that would have to be fetched. Styles stay, so the page that shows the
/// result must also forbid every request.
pub fn safe_html(html: &str) -> String {
    let mut cleaner = ammonia::Builder::default();
    cleaner
        .add_generic_attributes([
            "style",
            "align",
            "valign",
            "bgcolor",
            "width",
            "height",
            "cellpadding",
            "cellspacing",
            "dir",
        ])
        .add_tags(["font"])
        .add_clean_content_tags(["title"]);
    cleaner
        .url_schemes(["http", "https", "mailto", "data"].into())
        .url_relative(ammonia::UrlRelative::Deny)
        .set_tag_attribute_value("a", "target", "_blank");
    cleaner.attribute_filter(|_, attribute, value| {
        let plain = value.trim().to_ascii_lowercase();
        let is_safe = match attribute {
            "src" => plain.starts_with("data:image/"),
            "href" => plain.starts_with("http") || plain.starts_with("mailto:"),
            "style" => !["url(", "image-set(", "\\"].iter().any(|fetch| plain.contains(fetch)),
            _ => true,
        };
        is_safe.then_some(value.into())
    });
    cleaner.clean(html).to_string()
}

/// The media type of a picture that needs neither converting nor scaling. Nothing is decoded, so this is safe anywhere.
pub fn fit_as_it_is(bytes: &[u8]) -> Option<&'static str> {
    let is_small = picture_size(bytes).is_none_or(|(width, height)| scale_to_fit(width, height) >= 1.0);
    picture_type(bytes).filter(|kind| COMMON_PICTURES.contains(kind) && is_small && bytes.len() <= MAX_PICTURE_BYTES)
}

/// The number of pages in a PDF or a picture, or zero if it does not open.
pub fn count_pages(format: Format, bytes: Vec<u8>, passwords: &[String]) -> usize {
    match format {
        Format::Pdf => pdf::open(bytes, passwords).map_or(0, |(pdf, _)| pdf.pages().len()),
        _ => picture::count_pages(&bytes),
    }
}

/// A page of a PDF or a picture, counted from 0, as PNG or JPEG.
pub fn draw_page(format: Format, bytes: Vec<u8>, passwords: &[String], index: usize) -> Result<Vec<u8>, PictureError> {
    let mut page = match format {
        Format::Pdf => {
            let (pdf, _) = pdf::open(bytes, passwords).map_err(|_| PictureError::NoSuchPage)?;
            pdf::page::draw_to_fit(pdf.pages().get(index).ok_or(PictureError::NoSuchPage)?, PDF_PAGE_PIXELS)?.into()
        }
        _ => picture::decode(&bytes, index)?,
    };
    let scale = scale_to_fit(page.width().into(), page.height().into());
    if scale < 1.0 {
        let scaled = |side: u32| ((f64::from(side) * scale) as u32).max(1);
        page = page.thumbnail_exact(scaled(page.width()), scaled(page.height()));
    }
    encode(if page.color().has_color() { page.into_rgb8().into() } else { page.into_luma8().into() })
        .map_err(|error| PictureError::Undecodable(error.to_string()))
}

fn scale_to_fit(width: u64, height: u64) -> f64 {
    (MAX_PIXELS as f64 / (width as f64 * height as f64)).sqrt().min(MAX_SIDE as f64 / width.max(height) as f64)
}

fn encode(page: DynamicImage) -> image::ImageResult<Vec<u8>> {
    let mut encoded = Vec::new();
    page.write_to(Cursor::new(&mut encoded), ImageFormat::Png)?;
    if encoded.len() > MAX_PNG_BYTES {
        encoded.clear();
        page.write_with_encoder(JpegEncoder::new_with_quality(&mut encoded, JPEG_QUALITY))?;
    }
    Ok(encoded)
}
