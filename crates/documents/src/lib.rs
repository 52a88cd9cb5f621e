//! Reads documents: their text, the place of each word, the files inside them, and pictures of their pages.
//!
//! Crafted input can make a reader hang, crash or exhaust memory, so call them in a process that may die. Only the
//! functions that recognise a format, and those that decode plain text, are safe anywhere.

mod abridge;
mod colour;
pub mod display;
mod format;
mod hidden;
mod html;
mod layout;
mod note;
pub mod ocr;
mod office;
mod page;
mod pdf;
mod picture;
mod reading;
mod text;
mod xml;

pub use abridge::abridge;
pub use format::{EmbeddedFile, Format, Hints};
pub use hidden::without_hidden_text;
pub use html::decode_html;
pub use note::{Note, NoteKind};
pub use office::{COMPOUND_FILE, is_package};
pub use page::{Bounds, Page, Picture, PlacedText};
pub use pdf::excerpt::{ExcerptError, pdf_excerpt};
pub use picture::{PictureError, picture_size, picture_type};
pub use reading::Reading;
pub use text::{decode_as_is, decode_text};
pub use xml::UnsafeXml;
