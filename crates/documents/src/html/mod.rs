//! Reads the visible text of an HTML page.
//!
//! `html2text` is not used: it matches every style rule against every element, and cannot show a cell's column.

mod render;
mod style;
mod table;

use std::sync::LazyLock;

use html5ever::tendril::TendrilSink;
use regex::bytes::Regex;
use scraper::{Html, HtmlTreeSink};

use crate::Reading;
use crate::text::{decode_text, named_encoding};

/// The parser's work for each tag grows with the depth. Browsers stop nesting at half of this.
const MAX_DEPTH: usize = 1000;
/// The depth is checked after each piece of this size.
const PIECE_BYTES: usize = 4096;
/// Word puts long comments and namespaces before the `meta` element.
const HEAD_BYTES: usize = 16 << 10;

/// Decodes a page by the charset that it came with, or else by the one that it names itself.
pub fn decode_html(bytes: &[u8], charset: Option<&str>) -> String {
    static META: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?i-u)<meta\s[^>]*?charset\s*=\s*["']?([\w-]+)"#).expect("the pattern is valid")
    });
    let in_meta = || {
        let label = str::from_utf8(META.captures(&bytes[..bytes.len().min(HEAD_BYTES)])?.get(1)?.as_bytes()).ok();
        // A label that reads as ASCII is not in UTF-16, whatever it says.
        named_encoding(label).filter(|encoding| encoding.is_ascii_compatible())
    };
    decode_text(bytes, named_encoding(charset).or_else(in_meta).map(|encoding| encoding.name()))
}

pub fn read(html: &str) -> Reading {
    match parse(html) {
        Some(page) => render::text(&page).into(),
        None => Reading::unreadable(format!("its elements nest deeper than the limit of {MAX_DEPTH}")),
    }
}

fn parse(mut html: &str) -> Option<Html> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    while !html.is_empty() {
        let piece;
        (piece, html) = html.split_at(html.floor_char_boundary(PIECE_BYTES));
        parser.process(piece.into());
        let page = parser.tokenizer.sink.sink.0.borrow();
        if page.tree.nodes().next_back().is_some_and(|newest| newest.ancestors().count() > MAX_DEPTH) {
            return None;
        }
    }
    Some(parser.finish())
}
