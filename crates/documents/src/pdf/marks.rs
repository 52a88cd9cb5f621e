//! Collects what one page of a PDF draws: letters, pictures and filled areas.

use hayro::hayro_interpret::font::{Glyph, GlyphRun, PositionedGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, FillRule, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::object::{self, Dict};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{self, Affine, BezPath, Rect, Shape, Stroke};

use super::visibility::{Area, DrawnLetter, Ink};
use crate::layout::{Letter, Start};
use crate::text::decode_text;

const UNITS_PER_EM: f64 = 1000.0;
/// A shape that is thinner than this many points can neither cover a letter nor be its background.
const MIN_THICKNESS: f64 = 1.5;
/// In points.
const OUTLINE_TOLERANCE: f64 = 0.5;

/// All that a page draws, in points from the top left corner of the page as it is displayed.
#[derive(Default)]
pub struct Marks {
    pub page: Rect,
    /// In the order in which they are drawn.
    pub letters: Vec<DrawnLetter>,
    pub areas: Vec<Area>,
    pub pictures: Vec<DrawnPicture>,
    pub path_elements: usize,
    /// For each marked section that is open: where its letters begin, and the text that it gives for them.
    open_sections: Vec<(usize, Option<String>)>,
    next_start: Start,
    clips: Vec<Clip>,
    /// For each transparency group that is open, its opacity. `None` if it has a mask, or blends with what is below.
    groups: Vec<Option<f32>>,
}

/// The part of the page on which marks show.
#[derive(Clone, Copy)]
struct Clip {
    bounds: Rect,
    fills_bounds: bool,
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
        let Some(drawn @ [_, ..]) = self.letters.get_mut(start..) else { return };
        let letters: Vec<Letter> = drawn.iter().map(|each| each.letter.clone()).collect();
        if letters.len() == text.chars().count() && !text.chars().any(crate::layout::is_right_to_left) {
            for (each, character) in drawn.iter_mut().zip(text.chars()) {
                each.letter.set_text(&character.to_string());
            }
        } else if let Some(whole) = Letter::spanning(&letters, text) {
            drawn[0].letter = whole;
            self.letters.truncate(start + 1);
        }
    }

    fn clip(&self) -> Clip {
        self.clips.last().copied().unwrap_or(Clip { bounds: self.page, fills_bounds: true })
    }

    /// The opacity that the open groups leave to a mark with that mask and blend mode, if it can be told.
    fn opacity(&self, mask: Option<&SoftMask>, blend_mode: BlendMode) -> Option<f32> {
        self.groups.last().copied().unwrap_or(Some(1.0)).filter(|_| mask.is_none() && blend_mode == BlendMode::Normal)
    }

    fn ink(&self, props: &DrawProps) -> Ink {
        match (&props.paint, self.opacity(props.soft_mask.as_ref(), props.blend_mode)) {
            (Paint::Color(colour), Some(opacity)) => {
                let [red, green, blue, alpha] = colour.to_rgba().components();
                Ink::Plain { colour: [red, green, blue], opacity: opacity * alpha }
            }
            _ => Ink::Unknown,
        }
    }

    fn add_area(&mut self, outline: BezPath, is_even_odd: bool, ink: Ink) {
        let clip = self.clip();
        let bounds = outline.bounding_box().intersect(clip.bounds);
        if bounds.size().min_side() >= MIN_THICKNESS {
            let outline = Some(outline).filter(|outline| !is_rectangle(outline));
            self.areas.push(Area {
                bounds,
                outline,
                is_even_odd,
                ink: if clip.fills_bounds { ink } else { Ink::Unknown },
            });
        }
    }
}

impl<'a> Device<'a> for Marks {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.next_start = self.next_start.max(Start::Run);
        let ink = if matches!(mode, DrawMode::Invisible) { Ink::None } else { self.ink(&props) };
        for glyph in run.glyphs() {
            let letter = letter(glyph, props.transform, std::mem::take(&mut self.next_start));
            self.letters.push(DrawnLetter { letter, ink, clip: self.clip().bounds, areas_below: self.areas.len() });
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let (columns, rows) = (image.width(), image.height());
        let outline = props.transform * Rect::new(0.0, 0.0, columns.into(), rows.into()).to_path(OUTLINE_TOLERANCE);
        let (id, has_holes) = match &image {
            Image::Raster(raster) => {
                let dictionary = raster.stream().dict();
                (dictionary.obj_id(), ["SMask", "Mask", "SMaskInData"].iter().any(|key| dictionary.contains_key(key)))
            }
            Image::Stencil(stencil) => (stencil.stream().dict().obj_id(), true),
        };
        let object = id.map(|id| id.obj_number);
        self.pictures.push(DrawnPicture { place: outline.bounding_box().intersect(self.page), columns, rows, object });
        let is_opaque = !has_holes && self.opacity(props.soft_mask.as_ref(), props.blend_mode) == Some(1.0);
        self.add_area(outline, false, if is_opaque { Ink::Picture } else { Ink::Unknown });
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        self.path_elements += path.elements().len();
        let scale = props.transform.determinant().abs().sqrt();
        match mode {
            DrawMode::Fill(rule) | DrawMode::FillAndStroke(rule, _) => {
                self.add_area(props.transform * path, *rule == FillRule::EvenOdd, self.ink(&props));
            }
            DrawMode::Stroke(line) if f64::from(line.line_width) * scale >= MIN_THICKNESS => {
                let stroke = Stroke::new(f64::from(line.line_width) * scale).with_caps(kurbo::Cap::Butt);
                let outline = kurbo::stroke(props.transform * path, &stroke, &Default::default(), OUTLINE_TOLERANCE);
                self.add_area(outline, false, self.ink(&props));
            }
            DrawMode::Stroke(_) | DrawMode::Invisible => {}
        }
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

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let outer = self.clip();
        let bounds = outer.bounds.intersect(clip.path.bounding_box());
        self.clips.push(Clip { bounds, fills_bounds: outer.fills_bounds && is_rectangle(&clip.path) });
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, blend_mode: BlendMode) {
        self.groups.push(self.opacity(mask.as_ref(), blend_mode).map(|outer| outer * opacity));
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}

fn is_rectangle(path: &BezPath) -> bool {
    path.elements().len() <= 6 && path.area().abs() > 0.99 * path.bounding_box().area()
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
