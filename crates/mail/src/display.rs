//! Converts mail into forms that are safe to show in a browser.
//! Crafted input can make any of these functions hang or crash, so call them in a process that may die.

use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};

use crate::document::pdf;

const LONGER_SIDE_PIXELS: f32 = 1800.0;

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

/// The number of pages in a PDF, or zero if it does not open.
pub fn count_pages(bytes: Vec<u8>, passwords: &[String]) -> usize {
    pdf::open(bytes, passwords).map_or(0, |(pdf, _)| pdf.pages().len())
}

/// A page of a PDF, counted from 0, as PNG.
pub fn draw_page(bytes: Vec<u8>, passwords: &[String], index: usize) -> Option<Vec<u8>> {
    let (pdf, _) = pdf::open(bytes, passwords).ok()?;
    let page = pdf.pages().get(index)?;
    let (width, height) = page.render_dimensions();
    let scale = LONGER_SIDE_PIXELS / width.max(height);
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    hayro::render(page, &RenderCache::new(), &Default::default(), &Default::default(), &size).into_png().ok()
}
