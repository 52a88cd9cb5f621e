//! Collects what one page of a PDF draws: letters, pictures and paths.

use hayro::hayro_interpret::font::{Glyph, GlyphRun, PositionedGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::object::{self, Dict};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Rect};

use crate::layout::{Letter, Start};
use crate::text::decode_text;

const UNITS_PER_EM: f64 = 1000.0;

/// All that a page draws, in points from the top left corner of the page as it is displayed.
#[derive(Default)]
pub struct Marks {
    pub page: Rect,
    /// In the order in which they are drawn.
    pub letters: Vec<Letter>,
    /// How many of the letters are invisible, which is how a scanner stores what it recognised.
    pub invisible_letters: usize,
    pub pictures: Vec<DrawnPicture>,
    pub path_elements: usize,
    /// For each marked section that is open: where its letters begin, and the text that it gives for them.
    open_sections: Vec<(usize, Option<String>)>,
    next_start: Start,
}

/// A picture on a page.
pub struct DrawnPicture {
    pub place: Rect,
    pub columns: u32,
    pub rows: u32,
    /// The number of its object, unless it is written into the page's own content.
    pub object: Option<u32>,
}

impl Marks {
    pub fn of<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> Self {
        let (width, height) = page.render_dimensions();
        let mut marks = Self { page: Rect::new(0.0, 0.0, width.into(), height.into()), ..Self::default() };
        let upright = page.initial_transform(true).to_kurbo();
        let mut context = Context::new(upright, marks.page, cache, page.xref(), InterpreterSettings::default());
        interpret_page(page, &mut context, &mut marks);
        marks
    }

    /// Gives the letters from `start` on the text that `/ActualText` names. A browser names in this way each glyph that
    /// a font feature has swapped, such as tabular digits.
    fn rename_letters(&mut self, start: usize, text: &str) {
        let Some(letters @ [_, ..]) = self.letters.get_mut(start..) else { return };
        if letters.len() == text.chars().count() && !text.chars().any(crate::layout::is_right_to_left) {
            letters
                .iter_mut()
                .zip(text.chars())
                .for_each(|(letter, character)| letter.set_text(&character.to_string()));
        } else if let Some(whole) = Letter::spanning(letters, text) {
            self.letters.truncate(start);
            self.letters.push(whole);
        }
    }
}

impl<'a> Device<'a> for Marks {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.next_start = self.next_start.max(Start::Run);
        for glyph in run.glyphs() {
            self.letters.push(letter(glyph, props.transform, std::mem::take(&mut self.next_start)));
            self.invisible_letters += usize::from(matches!(mode, DrawMode::Invisible));
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let (columns, rows) = (image.width(), image.height());
        let place = props.transform.transform_rect_bbox(Rect::new(0.0, 0.0, columns.into(), rows.into()));
        let id = match &image {
            Image::Raster(raster) => raster.stream().dict().obj_id(),
            Image::Stencil(stencil) => stencil.stream().dict().obj_id(),
        };
        let object = id.map(|id| id.obj_number);
        self.pictures.push(DrawnPicture { place: place.intersect(self.page), columns, rows, object });
    }

    fn draw_path(&mut self, path: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.path_elements += path.elements().len();
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        let text = properties.and_then(|properties| properties.get::<object::String>("ActualText"));
        let text = text.map(|text| decode_text(text.as_bytes(), None)).filter(|text| !text.is_empty());
        if text.is_none() {
            self.next_start = Start::Section;
        }
        self.open_sections.push((self.letters.len(), text));
    }

    fn end_marked_content(&mut self) {
        if let Some((start, Some(text))) = self.open_sections.pop() {
            self.rename_letters(start, &text);
        }
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip(&mut self) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}

fn letter(glyph: &PositionedGlyph, to_page: Affine, start: Start) -> Letter {
    let advance = match &**glyph {
        Glyph::Outline(outline) => outline.advance_width(),
        Glyph::Type3(drawn) => drawn.advance_width(),
    };
    let text = match glyph.as_unicode() {
        Some(BfString::Char(character)) => character.into(),
        Some(BfString::String(text)) => text,
        None => char::REPLACEMENT_CHARACTER.into(),
    };
    let width = advance.map(f64::from).filter(|&units| units > 0.0).map_or(0.5, |units| units / UNITS_PER_EM);
    Letter::new(&text, to_page * glyph.transform() * Affine::scale(UNITS_PER_EM), width, start)
}
