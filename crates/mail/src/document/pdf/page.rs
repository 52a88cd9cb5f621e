//! What one page draws, and whether it is a scan.

use hayro::hayro_interpret::font::{Glyph, GlyphRun, PositionedGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::kurbo::{Affine, BezPath, Rect};
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::page::Page;
use unicode_normalization::UnicodeNormalization;

use super::layout::{Layout, TextSpan};
use super::legibility::Legibility;

const UNITS_PER_EM: f64 = 1000.0;
/// A scanner's or a mail room's stamp has fewer characters than this.
const STAMP_CHARACTERS: usize = 100;
/// The share of a page that a picture of an invoice covers, and a logo does not.
const SCAN_COVERAGE: f64 = 0.25;
/// Text that was turned into outlines has more path elements than this, and a ruled page fewer.
const OUTLINE_ELEMENTS: usize = 1000;

/// The text of one PDF page, and whether the page seems to be a scan.
pub struct PageText {
    pub text: String,
    pub is_scan: bool,
}

pub fn read<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> PageText {
    let (width, height) = page.render_dimensions();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let upright = page.initial_transform(true).to_kurbo();
    let mut collector = PageCollector::default();
    interpret_page(
        page,
        &mut Context::new(upright, bounds, cache, page.xref(), InterpreterSettings::default()),
        &mut collector,
    );

    let text = collector.layout.into_text();
    let characters = text.chars().filter(|character| !character.is_whitespace()).count();
    let is_picture = collector.image_area > SCAN_COVERAGE * bounds.area() || collector.path_elements > OUTLINE_ELEMENTS;
    match Legibility::of(&text) {
        Legibility::Noise => PageText { text: String::new(), is_scan: true },
        Legibility::Doubtful => PageText { text, is_scan: true },
        Legibility::Good if characters == 0 => PageText { text, is_scan: is_picture || collector.image_area > 0.0 },
        Legibility::Good => PageText { text, is_scan: is_picture && characters < STAMP_CHARACTERS },
    }
}

/// A drawing device that collects a page's text, and measures its images and paths.
#[derive(Default)]
struct PageCollector {
    layout: Layout,
    image_area: f64,
    path_elements: usize,
}

impl<'a> Device<'a> for PageCollector {
    /// Invisible text counts too: it is how a scanner stores what it recognised.
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        self.layout.add_run(run.glyphs().iter().map(|glyph| letter(glyph, props.transform)).collect());
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.image_area += props.transform.determinant().abs() * f64::from(image.width()) * f64::from(image.height());
    }

    fn draw_path(&mut self, path: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.path_elements += path.elements().len();
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip(&mut self) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}

fn letter(glyph: &PositionedGlyph, to_page: Affine) -> TextSpan {
    let advance = match &**glyph {
        Glyph::Outline(outline) => outline.advance_width(),
        Glyph::Type3(drawn) => drawn.advance_width(),
    };
    let text = match glyph.as_unicode() {
        Some(BfString::Char(ligature @ '\u{fb00}'..='\u{fb06}')) => ligature.nfkc().collect(),
        Some(BfString::Char(character)) => character.into(),
        Some(BfString::String(text)) => text,
        None => char::REPLACEMENT_CHARACTER.into(),
    };
    let width = advance.map(f64::from).filter(|&units| units > 0.0).map_or(0.5, |units| units / UNITS_PER_EM);
    TextSpan::new(text, to_page * glyph.transform() * Affine::scale(UNITS_PER_EM), width)
}
