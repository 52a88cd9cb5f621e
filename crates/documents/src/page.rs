//! The text of one page, with the place of each word.

use hayro::kurbo::Rect;
use serde::{Deserialize, Serialize};

use crate::hidden;

const RECOGNISED_PAGE: &str = "[recognised by OCR, so a character may be wrong]";
const RECOGNISED_PICTURE: &str = "[recognised by OCR in a picture on this page, so a character may be wrong]";

/// One page of a PDF, or one picture.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// The text that the file itself holds, as far as a person sees it.
    pub layer: PlacedText,
    /// The text that is white, tiny, covered or off the page.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub hidden: String,
    /// What the page shows without holding it as text.
    pub picture: Option<Picture>,
    /// What OCR read in `picture`, once it has run.
    pub recognised: Option<PlacedText>,
}

/// The part of a page that only OCR can read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    /// The whole page, which has no text layer to speak of or one that is garbled.
    Scan,
    /// Large pictures on a page that also has text. Pages with the same `identity`, as with a letterhead, show the same.
    Within { bounds: Bounds, identity: Option<u64> },
}

/// Lines of text, with a table's columns kept apart by spaces, and the box of each word.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedText {
    text: String,
    /// One for each word of `text`, in its order.
    boxes: Vec<Bounds>,
}

/// A rectangle on a page as it is displayed: left, top, right and bottom, in ten-thousandths of the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds([u16; 4]);

impl Bounds {
    const WHOLE: f64 = 10_000.0;

    /// Whatever lies off the page is cut to its edge.
    pub(crate) fn from_fractions(Rect { x0, y0, x1, y1 }: Rect) -> Self {
        Self([x0, y0, x1, y1].map(|fraction| (fraction.clamp(0.0, 1.0) * Self::WHOLE).round() as u16))
    }

    /// Left, top, right and bottom, in fractions of the page.
    pub fn fractions(self) -> [f64; 4] {
        self.0.map(|units| f64::from(units) / Self::WHOLE)
    }

    /// The rectangle on a page of that size.
    pub(crate) fn on_page(self, width: f64, height: f64) -> Rect {
        let [left, top, right, bottom] = self.fractions();
        Rect::new(left * width, top * height, right * width, bottom * height)
    }
}

impl PlacedText {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn words(&self) -> impl Iterator<Item = (&str, Bounds)> {
        self.text.split_whitespace().zip(self.boxes.iter().copied())
    }

    /// `word` must not be empty or hold white space, and only the first may have no `separator` before it.
    pub(crate) fn push(&mut self, separator: &str, word: &str, bounds: Bounds) {
        self.text.extend([separator, word]);
        self.boxes.push(bounds);
    }

    /// Keeps the whole words that fit into `max_bytes`.
    pub(crate) fn truncate(&mut self, max_bytes: usize) {
        if self.text.len() > max_bytes {
            let end = self.text[..self.text.floor_char_boundary(max_bytes)].rfind(char::is_whitespace).unwrap_or(0);
            self.text = self.text[..end].to_owned();
            self.boxes = self.boxes[..self.text.split_whitespace().count()].to_vec();
        }
    }
}

impl Page {
    /// The page's text for a model, in which recognised text is marked as such.
    pub fn text(&self) -> String {
        let heading = if self.picture == Some(Picture::Scan) { RECOGNISED_PAGE } else { RECOGNISED_PICTURE };
        let seen = match self.recognised.as_ref().map(PlacedText::text).filter(|text| !text.is_empty()) {
            None => self.layer.text.clone(),
            Some(recognised) if self.layer.text.is_empty() => format!("{heading}\n{recognised}"),
            Some(recognised) => format!("{}\n{heading}\n{recognised}", self.layer.text),
        };
        if self.hidden.is_empty() { seen } else { format!("{seen}\n{}", hidden::marked(&self.hidden).trim()) }
    }

    pub(crate) fn text_bytes(&self) -> usize {
        self.layer.text.len()
            + self.hidden.len()
            + self.recognised.as_ref().map_or(0, |recognised| recognised.text.len())
    }
}
