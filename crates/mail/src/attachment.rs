//! Works out an attachment's name and type.

use std::ops::Range;

use aws_lc_rs::digest::{Context, SHA256};
use despacho_documents::Note;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::part::Leaf;
use crate::role::ShownWidths;
use crate::{Role, TransferEncoding};

const UNKNOWN_TYPE: &str = "application/octet-stream";
/// The content types that mailers declare when they do not know the real one.
const GENERIC_TYPES: [&str; 4] =
    [UNKNOWN_TYPE, "application/octetstream", "binary/octet-stream", "application/unknown"];
const MAX_FILENAME_BYTES: usize = 255;

/// A file that came with an e-mail, or that was unpacked from such a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Attachment {
    /// The `N` of `${{email.attachments.N}}`.
    pub index: usize,
    pub filename: String,
    pub content_type: String,
    pub size: u64,
    pub sha256: String,
    pub role: Role,
    /// The index of the container that it came out of.
    pub parent: Option<usize>,
    /// The inbox's rules did not admit it: the agent does not see it and no step can use it.
    pub dropped: bool,
    /// Why the agent did not see all of it.
    pub notes: Vec<Note>,
}

/// Where an attachment's bytes lie in the stored message, and how they are encoded.
/// It is stored at intake, so that no later change to the parser can move it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// If true, the range is in [`Inventory::unpacked`](crate::Inventory::unpacked) and not in the message.
    pub is_unpacked: bool,
    pub range: Range<u64>,
    pub encoding: TransferEncoding,
    pub charset: Option<String>,
    /// False when the filename was made up.
    pub is_named: bool,
}

impl Placement {
    /// Decodes the attachment out of `raw`, the whole buffer that its range points into.
    pub fn extract(&self, raw: &[u8]) -> Option<Vec<u8>> {
        Some(self.encoding.decode(self.encoded(raw)?))
    }

    /// Decodes enough of the attachment's start to recognise most formats.
    pub fn first_bytes(&self, raw: &[u8]) -> Vec<u8> {
        let encoded = self.encoded(raw).unwrap_or_default();
        self.encoding.decode(&encoded[..encoded.len().min(8 << 10)])
    }

    pub(crate) fn encoded<'a>(&self, raw: &'a [u8]) -> Option<&'a [u8]> {
        raw.get(usize::try_from(self.range.start).ok()?..usize::try_from(self.range.end).ok()?)
    }
}

impl Attachment {
    pub(crate) fn describe(index: usize, leaf: &Leaf, widths: &ShownWidths) -> (Self, Placement) {
        let mut hash = Context::new(&SHA256);
        let mut size = 0;
        leaf.encoding.decode_in_pieces(leaf.encoded, |piece| {
            hash.update(piece);
            size += piece.len() as u64;
        });
        let name = leaf.filename.as_deref().and_then(safe_filename);
        let content_type = content_type(leaf, name.as_deref());
        let placement = Placement {
            is_unpacked: false,
            range: leaf.offset as u64..(leaf.offset + leaf.encoded.len()) as u64,
            encoding: leaf.encoding,
            charset: leaf.charset.clone(),
            is_named: name.is_some(),
        };
        let attachment = Self {
            index,
            filename: name.unwrap_or_else(|| format!("attachment-{index}.{}", extension_for(&content_type))),
            role: Role::of(leaf, &content_type, size, widths),
            content_type,
            size,
            sha256: hex::encode(hash.finish()),
            parent: None,
            dropped: false,
            notes: Vec::new(),
        };
        (attachment, placement)
    }

    pub(crate) fn extension(&self) -> Option<&str> {
        extension(&self.filename)
    }
}

pub(crate) fn extension(filename: &str) -> Option<&str> {
    filename.rsplit_once('.').map(|(_, extension)| extension)
}

/// A backslash is taken for a folder, and a slash for part of the name, as in `NF 09/2026.pdf`.
pub(crate) fn safe_filename(written: &str) -> Option<String> {
    let last = written.rsplit('\\').next().unwrap_or(written);
    let visible = last.nfc().filter(|&character| !character.is_control() && !changes_direction(character));
    let name = visible.collect::<String>().replace(['/', '"'], "_");
    let name = name.trim();
    if name.bytes().all(|byte| byte == b'.') {
        return None;
    }
    let ending = name.rfind('.').map(|dot| &name[dot..]).filter(|ending| ending.len() <= 17).unwrap_or_default();
    let stem = &name[..name.len() - ending.len()];
    Some([&stem[..stem.floor_char_boundary(MAX_FILENAME_BYTES - ending.len())], ending].concat())
}

/// Whether the character changes the writing direction, which can make `fdp.exe` read as `exe.pdf`.
fn changes_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn content_type(leaf: &Leaf, filename: Option<&str>) -> String {
    let declared = Some(leaf.media_type.as_str()).filter(|name| is_media_type(name) && !GENERIC_TYPES.contains(name));
    let by_extension = || mime_guess::from_ext(extension(filename?)?).first_raw().filter(|&name| name != UNKNOWN_TYPE);
    let by_bytes = || infer::get(&leaf.first_bytes()).map(|kind| kind.mime_type());
    // `text/xml` would tell the receiver to doubt the encoding that the file itself declares.
    let guessed =
        || by_extension().or_else(by_bytes).map(|name| if name == "text/xml" { "application/xml" } else { name });
    declared.or(guessed()).unwrap_or(UNKNOWN_TYPE).to_owned()
}

pub(crate) fn is_media_type(name: &str) -> bool {
    let is_token = |word: &str| {
        (1..128).contains(&word.len())
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"!#$&-^_.+".contains(&byte))
    };
    name.split_once('/').is_some_and(|(kind, subtype)| is_token(kind) && is_token(subtype))
}

fn extension_for(content_type: &str) -> &str {
    match content_type {
        "message/rfc822" => "eml",
        "text/calendar" => "ics",
        "text/plain" | "message/delivery-status" | "text/rfc822-headers" => "txt",
        "image/jpeg" => "jpg",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" => "xlsx",
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document" => "docx",
        other => {
            let subtype = other.rsplit(['/', '+']).next().unwrap_or_default();
            if mime_guess::from_ext(subtype).is_empty() { "bin" } else { subtype }
        }
    }
}
