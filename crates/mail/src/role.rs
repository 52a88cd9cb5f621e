//! Works out what an attachment is for.

use std::collections::HashMap;
use std::sync::LazyLock;

use despacho_documents::{COMPOUND_FILE, Format, is_package, picture_size};
use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::part::Leaf;
use crate::{container, outlook};

/// An embedded picture with more bytes than this is a pasted scan or screenshot, and no logo or banner.
const MAX_DECORATION_BYTES: u64 = 200 << 10;
/// So is one that is shown with at least this many pixels.
const MIN_PASTED_PIXELS: u64 = 100_000;
/// A strip, which is this many times as long as it is wide, needs twice as many. A till receipt has them.
const STRIP: f64 = 3.8;

/// What an attachment is for, such as a document to read or a container of other files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schemars(inline)]
pub enum Role {
    Document,
    Decoration,
    Signature,
    Container,
    Calendar,
    Report,
}

/// The widths at which a message's HTML shows its embedded pictures, by their Content-ID.
#[derive(Default)]
pub(crate) struct ShownWidths(HashMap<String, u64>);

impl ShownWidths {
    pub fn of(html: &str) -> Self {
        static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
            [r"(?i)<img\s[^<>]*>", r#"(?i)cid:([^"'\s>]+)"#, r#"(?i)[\s"';]width\s*[=:]\s*["']?([0-9]+)(?:px|["'\s>])"#]
                .map(|pattern| Regex::new(pattern).expect("the pattern is valid"))
        });
        let [image, content_id, width] = &*PATTERNS;
        let entry = |tag: &str| Some((content_id.captures(tag)?[1].to_owned(), width.captures(tag)?[1].parse().ok()?));
        Self(image.find_iter(html).filter_map(|tag| entry(tag.as_str())).collect())
    }
}

impl Role {
    pub(crate) fn of(leaf: &Leaf, content_type: &str, size: u64, widths: &ShownWidths) -> Self {
        let head = leaf.first_bytes();
        let whole = || leaf.encoding.decode(leaf.encoded);
        match content_type.replacen("/x-", "/", 1).as_str() {
            _ if leaf.is_in_report => Self::Report,
            _ if head.starts_with(b"%PDF-") || (head.starts_with(b"PK") && is_package(&head)) => Self::Document,
            _ if container::is_archive(&head) || container::is_tnef(&head) => Self::Container,
            _ if head.starts_with(COMPOUND_FILE) && outlook::is_outlook_file(&whole()) => Self::Container,
            "application/pkcs7-signature" | "application/pgp-signature" => Self::Signature,
            "text/calendar" | "application/ics" => Self::Calendar,
            "message/rfc822" | "message/global" | "application/pkcs7-mime" => Self::Container,
            "application/zip" | "application/zip-compressed" | "application/ms-tnef" | "application/vnd.ms-tnef"
                if Format::of(&head, content_type).is_none() =>
            {
                Self::Container
            }
            image if image.starts_with("image/") && leaf.is_embedded && size <= MAX_DECORATION_BYTES => {
                let shown_width = leaf.content_id.as_ref().and_then(|id| widths.0.get(id)).copied();
                if is_shown_large(&whole(), shown_width) { Self::Document } else { Self::Decoration }
            }
            _ => Self::Document,
        }
    }
}

/// A logo is often far larger than it is shown, so that it is sharp on any screen.
fn is_shown_large(picture: &[u8], shown_width: Option<u64>) -> bool {
    let Some((width @ 1.., height)) = picture_size(picture) else { return false };
    let shown_width = shown_width.unwrap_or(width).min(width);
    let shown_height = height.saturating_mul(shown_width) / width;
    let is_strip = width.max(height) as f64 >= STRIP * width.min(height) as f64;
    shown_width.saturating_mul(shown_height) >= MIN_PASTED_PIXELS * if is_strip { 2 } else { 1 }
}
