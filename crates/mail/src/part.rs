//! Splits a message into its tree of MIME parts.
//!
//! `mailparse` reads the headers, but the split into parts is ours: it has to stop at a limit before memory is spent,
//! and to know where each part lies so that an attachment can later be streamed out of the stored message.

use std::ops::Range;

use mailparse::{DispositionType, ParsedContentType};

use crate::header_text::decode_words;
use crate::headers::Headers;
use crate::{MAX_NESTING, MAX_PARTS, TransferEncoding, Unreadable};

/// A node of the MIME tree: content, or a multipart with children.
pub(crate) enum Part<'a> {
    Leaf(Leaf<'a>),
    Multipart { are_alternatives: bool, children: Vec<Part<'a>> },
}

/// A MIME part that holds content, still in its transfer encoding.
pub(crate) struct Leaf<'a> {
    /// In lower case, without parameters.
    pub media_type: String,
    pub charset: Option<String>,
    pub filename: Option<String>,
    pub is_marked_attachment: bool,
    /// The message's HTML refers to this part, or could.
    pub is_embedded: bool,
    /// Without its angle brackets.
    pub content_id: Option<String>,
    pub is_in_report: bool,
    pub encoding: TransferEncoding,
    pub encoded: &'a [u8],
    /// Where `encoded` starts in the message.
    pub offset: usize,
}

/// What a part inherits from the multiparts around it: its depth and their kinds.
#[derive(Clone, Copy, Default)]
struct Ancestry {
    depth: usize,
    in_related: bool,
    in_report: bool,
    in_digest: bool,
}

pub(crate) fn read_tree<'a>(raw: &'a [u8], body: Range<usize>, headers: &Headers) -> Result<Part<'a>, Unreadable> {
    TreeReader { raw, parts: 0 }.read(headers, body, Ancestry::default())
}

/// Builds a message's MIME tree, and counts its parts against the limit.
struct TreeReader<'a> {
    raw: &'a [u8],
    parts: usize,
}

impl<'a> TreeReader<'a> {
    fn read(&mut self, headers: &Headers, body: Range<usize>, ancestry: Ancestry) -> Result<Part<'a>, Unreadable> {
        let implied = if ancestry.in_digest { "message/rfc822" } else { "text/plain" };
        let declared = headers.first("content-type").filter(|value| !value.is_empty());
        let content_type = mailparse::parse_content_type(declared.as_deref().unwrap_or(implied));
        let Some(subtype) = content_type.mimetype.strip_prefix("multipart/") else {
            return Ok(Part::Leaf(self.leaf(headers, content_type, body, ancestry)));
        };
        if ancestry.depth == MAX_NESTING {
            return Err(Unreadable::TooDeep);
        }
        let ancestry = Ancestry {
            depth: ancestry.depth + 1,
            in_related: subtype == "related",
            in_report: ancestry.in_report || subtype == "report",
            in_digest: subtype == "digest",
        };
        let boundary = content_type.params.get("boundary").filter(|boundary| !boundary.is_empty());
        let children = self.split(body, boundary.ok_or(Unreadable::NoBoundary)?)?.into_iter().map(|range| {
            let headers = Headers::parse_part(&self.raw[range.clone()])?;
            self.read(&headers, range.start + headers.length..range.end, ancestry)
        });
        Ok(Part::Multipart {
            are_alternatives: subtype == "alternative",
            children: children.collect::<Result<_, _>>()?,
        })
    }

    /// The line end before a boundary belongs to the boundary. Without a closing one, the last part runs to the end.
    fn split(&mut self, body: Range<usize>, boundary: &str) -> Result<Vec<Range<usize>>, Unreadable> {
        let raw = &self.raw[..body.end];
        let delimiter = format!("--{}", boundary.trim_end());
        let mut parts = Vec::new();
        let mut open = None;
        let mut seen = false;
        for at in memchr::memmem::find_iter(&raw[body.start..], &delimiter).map(|at| body.start + at) {
            if at > body.start && raw[at - 1] != b'\n' {
                continue;
            }
            let after = at + delimiter.len();
            let next_line = memchr::memchr(b'\n', &raw[after..]).map_or(raw.len(), |end| after + end + 1);
            let rest_of_line = raw[after..next_line].trim_ascii_end();
            if !matches!(rest_of_line, b"" | b"--") {
                continue;
            }
            seen = true;
            if let Some(start) = open.take() {
                parts.push(start..start + without_line_end(&raw[start..at]).len());
            }
            if rest_of_line == b"--" {
                break;
            }
            self.parts += 1;
            if self.parts > MAX_PARTS {
                return Err(Unreadable::TooManyParts);
            }
            open = Some(next_line);
        }
        parts.extend(open.map(|start| start..body.end));
        if seen { Ok(parts) } else { Err(Unreadable::BoundaryNotFound) }
    }

    fn leaf(&self, headers: &Headers, mut kind: ParsedContentType, body: Range<usize>, ancestry: Ancestry) -> Leaf<'a> {
        let disposition = headers.first("content-disposition");
        let mut disposition = disposition.map(|value| mailparse::parse_content_disposition(&value)).unwrap_or_default();
        let is_marked_attachment = disposition.disposition == DispositionType::Attachment;
        let names = [disposition.params.remove("filename"), kind.params.remove("name")];
        Leaf {
            filename: names.iter().flatten().map(|name| decode_words(name)).find(|name| !name.trim().is_empty()),
            charset: kind.params.remove("charset"),
            media_type: kind.mimetype,
            is_marked_attachment,
            is_embedded: ancestry.in_related || (headers.has("content-id") && !is_marked_attachment),
            content_id: headers.first("content-id").map(|id| id.trim().trim_matches(['<', '>']).to_owned()),
            is_in_report: ancestry.in_report,
            encoding: TransferEncoding::named(&headers.first("content-transfer-encoding").unwrap_or_default()),
            offset: body.start,
            encoded: &self.raw[body],
        }
    }
}

fn without_line_end(text: &[u8]) -> &[u8] {
    text.strip_suffix(b"\r\n").or_else(|| text.strip_suffix(b"\n")).unwrap_or(text)
}

impl<'a> Part<'a> {
    /// Depth first.
    pub fn leaves(&self) -> Vec<&Leaf<'a>> {
        match self {
            Self::Leaf(leaf) => vec![leaf],
            Self::Multipart { children, .. } => children.iter().flat_map(Self::leaves).collect(),
        }
    }
}

impl<'a> Leaf<'a> {
    /// A file out of a container that gives it no headers.
    pub fn without_headers(filename: Option<String>, bytes: &'a [u8]) -> Self {
        Self {
            media_type: String::new(),
            charset: None,
            filename,
            is_marked_attachment: true,
            is_embedded: false,
            content_id: None,
            is_in_report: false,
            encoding: TransferEncoding::Identity,
            encoded: bytes,
            offset: 0,
        }
    }

    pub fn is_message_text(&self) -> bool {
        matches!(self.media_type.as_str(), "text/plain" | "text/html")
            && self.filename.is_none()
            && !self.is_marked_attachment
            && !self.first_bytes().starts_with(b"%PDF-")
    }

    /// Decodes enough of the part's start to recognise a format.
    pub fn first_bytes(&self) -> Vec<u8> {
        self.encoding.decode_start(self.encoded)
    }
}
